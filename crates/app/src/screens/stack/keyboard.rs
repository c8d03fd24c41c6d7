//! Who gets a key: the control that has the focus, then the screen, then the stack.

use twenty48_core::Move;

use super::Screens;
use crate::screens::focus::{PAGE_ROWS, Stops};
use crate::screens::help::Help;
use crate::screens::keys::Shortcut;
use crate::screens::screen::Value;
use crate::screens::{Effect, Input, Key};
use crate::text::msg;
use crate::view::{Control, Field, Focus, View};

impl Screens {
    pub(super) fn press_key(&mut self, key: Key) {
        let key = if self.view.is_typing() {
            key
        } else {
            key.plain()
        };
        let is_undrawn = |button: &crate::view::Button| !self.guard.was_drawn(button.id);
        let is_sheet_unseen = self
            .view
            .sheet
            .iter()
            .flat_map(|it| &it.buttons)
            .any(is_undrawn);
        if self.guard.is_echo(key) || (is_sheet_unseen && matches!(key, Key::Enter | Key::Space)) {
            return;
        }
        let screen = self.screen_serial();
        if self.key_for_focus(key) {
            // The control has had it.
        } else if self.top().screen.takes_key(key, &self.app) {
            self.with_context(|screen, context| screen.press_key(key, context));
        } else {
            self.key_anywhere(key);
        }
        // With no focus to show what the key would do there, it may do something unforeseen.
        if self.screen_serial() != screen && self.view.focus.is_none() {
            self.guard.led_here(key);
        }
    }

    /// A screen that takes the arrows has no focus until Tab gives it one.
    pub(super) fn first_focus(&self, view: &View, stops: &Stops) -> Option<Focus> {
        let screen = &self.top().screen;
        if screen.takes_key(Key::Arrow(Move::Down), &self.app) {
            return None;
        }
        screen
            .first_focus(view, &self.app)
            .and_then(|it| stops.keep(it))
            .or_else(|| stops.first(view))
    }

    fn key_for_focus(&mut self, key: Key) -> bool {
        let is_press = matches!(key, Key::Enter | Key::Space);
        let id = match self.view.focus {
            Some(Focus::Control(id)) => id,
            Some(Focus::Row(index)) if is_press => self.rows(index..index + 1)[0].id,
            _ => return false,
        };
        // A screen that takes digits takes the keypad's too.
        let is_digit =
            matches!(key, Key::Char('0'..='9')) && self.top().screen.takes_key(key, &self.app);
        let direction = key.direction().filter(|_| !is_digit);
        let value = match (self.view.control(id), direction) {
            (Some(Control::Field(field)), _) => edited(field, key).map(Value::Text),
            (Some(Control::Slider(_)), _) => None,
            (Some(Control::Choice(choice)), Some(Move::Left)) => {
                Some(Value::Number(choice.chosen.saturating_sub(1)))
            }
            (Some(Control::Choice(choice)), Some(Move::Right)) => {
                Some(Value::Number(choice.chosen + 1))
            }
            (Some(Control::Switch(_)), Some(Move::Left | Move::Right)) => Some(Value::Press),
            _ if is_press => {
                self.press(id);
                return true;
            }
            _ => None,
        };
        value.map(|value| self.give(id, value)).is_some()
    }

    fn key_anywhere(&mut self, key: Key) {
        let stops = Stops::of(&self.view);
        let focus = self.view.focus;
        let page = PAGE_ROWS as isize;
        match (key, key.shortcut()) {
            (Key::Escape | Key::Backspace, _) => self.take(Input::Back),
            (Key::Tab | Key::BackTab, _) => self.focus(stops.tab(focus, key == Key::Tab)),
            (Key::Home, _) => self.move_focus(stops.leap(focus, isize::MIN), -1000),
            (Key::End, _) => self.move_focus(stops.leap(focus, isize::MAX), 1000),
            (Key::PageUp, _) => self.move_focus(stops.leap(focus, -page), -page),
            (Key::PageDown, _) => self.move_focus(stops.leap(focus, page), page),
            (_, Some(Shortcut::Help)) if self.view.name == Help::NAME => self.take(Input::Back),
            (_, Some(Shortcut::Help)) => self.with_context(|_, context| context.open(Help)),
            (_, Some(Shortcut::Mute)) => self.with_context(|_, context| {
                let is_on = !context.app.settings().sound;
                context
                    .app
                    .change_settings(move |settings| settings.sound = is_on);
                context.tell(if is_on { msg::SOUND_ON } else { msg::SOUND_OFF });
            }),
            (_, Some(Shortcut::Quit)) if !self.device.is_page => self.take(Input::Quit),
            _ => {
                let Some(mv) = key.direction() else { return };
                let lines = isize::from(mv == Move::Down) - isize::from(mv == Move::Up);
                self.move_focus(focus.and_then(|from| stops.step(from, mv)), 2 * lines);
            }
        }
    }

    /// Where the focus has nowhere to go, there may still be something to read.
    fn move_focus(&mut self, to: Option<Focus>, lines: isize) {
        self.focus(to);
        self.requests
            .effects
            .extend((to.is_none() && lines != 0).then_some(Effect::Scroll(lines)));
    }
}

/// The text of `field` after `key`; none if the key does not edit it.
fn edited(field: &Field, key: Key) -> Option<String> {
    let mut text = field.text.clone();
    match key {
        // Backspace stays with the field when that is empty, or holding it would close the screen.
        Key::Backspace => _ = text.pop(),
        Key::Char(typed) if typed.is_ascii_digit() || !field.is_numeric => text.push(typed),
        Key::Space if !field.is_numeric => text.push(' '),
        _ => return None,
    }
    Some(text)
}
