//! The game, and the screens that are open over it.

mod delay;
mod files;
mod keyboard;
mod opening;
mod pasting;

use std::ops::Range;
use std::time::Duration;

use super::context::{Context, Navigation, Requests};
use super::focus::Stops;
use super::guard::Guard;
use super::messages::Messages;
use super::quit::QuitConfirmation;
use super::screen::{OpenScreen, Value};
use super::{Device, Effect, Input};
use crate::play::{App, Notice, Start};
use crate::text::{msg, printable};
use crate::view::{Button, Control, ControlId, Emphasis, Focus, Icon, Outline, Row, View};

/// A front end's whole dealings with the game.
///
/// Call [`Screens::update`] with each batch of input, and again whenever [`Screens::wake_in`] asks.
/// Then render [`Screens::view`], and say so with [`Screens::drawn`].
pub struct Screens {
    app: App,
    device: Device,
    /// The game first, and the topmost last.
    layers: Vec<Layer>,
    requests: Requests,
    messages: Messages,
    guard: Guard,
    delay: delay::Delay,
    view: View,
    version: u64,
    /// Whether the player's game has yet to be taken up, because they came to see a file.
    is_standing_by: bool,
    has_been_drawn: bool,
}

struct Layer {
    screen: Box<dyn OpenScreen>,
    serial: u64,
    focus: Option<Focus>,
}

impl Screens {
    /// The game, the history and the settings.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// The same, to close it, or for a test to set something up.
    pub fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    /// Lets `elapsed` pass, then takes every input in order.
    pub fn update(
        &mut self,
        elapsed: Duration,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Vec<Effect> {
        let may_change = self
            .wake_in()
            .is_some_and(|wait| wait <= elapsed + Duration::from_millis(20));
        self.guard.advance(elapsed);
        self.messages.advance(elapsed);
        self.wait(elapsed);
        self.advance(
            elapsed,
            may_change || self.app.is_fetching_coach() || self.tick_in().is_some(),
        );
        if self.take_all(inputs) {
            self.advance(Duration::ZERO, true);
        }
        std::mem::take(&mut self.requests.effects)
    }

    /// What to show.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Speaks English, because the player's language cannot be shown.
    pub fn fall_back_to_english(&mut self) {
        self.with_context(|_, context| context.app.fall_back_to_english());
    }

    /// What the front end can do.
    pub fn device(&self) -> Device {
        self.device
    }

    /// A number that changes whenever the view or its rows may have, for those who keep a layout.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// A number that tells the topmost screen from every other that has been open.
    pub fn screen_serial(&self) -> u64 {
        self.top().serial
    }

    /// Whether the player is being asked whether to quit and lose unsaved moves.
    pub fn is_confirming_quit(&self) -> bool {
        self.view.name == QuitConfirmation::NAME
    }

    /// How many screens are open over the game.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    /// Those rows of the view's list that are in `range`.
    pub fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let end = range.end.min(self.view.list().map_or(0, |list| list.count));
        self.top()
            .screen
            .rows(range.start.min(end)..end, &self.app, self.device)
    }

    /// The view with the first of its rows, as text for a developer.
    pub fn outline(&self) -> Outline<'_> {
        Outline {
            view: &self.view,
            rows: self.rows(0..8),
        }
    }

    /// The view is now before the player. Say false while its sheet, if it has one, is not.
    pub fn drawn(&mut self, shows_sheet: bool) {
        self.guard.drawn(&self.view, shows_sheet);
        // Other programs' games are read only now, so that they take nothing from the first frame.
        if !std::mem::replace(&mut self.has_been_drawn, true) {
            self.take(Input::Returned);
        }
    }

    /// Whether a control has been before the player for long enough that a pointer which comes down
    /// on it was aimed at it. If not, the pointer has come down on nothing.
    pub fn was_seen(&self, control: ControlId) -> bool {
        self.guard.was_seen(control)
    }

    /// How soon the view may change with no input; none if it will not.
    pub fn wake_in(&self) -> Option<Duration> {
        let has_effects = (!self.requests.effects.is_empty()).then_some(Duration::ZERO);
        let waits = [
            has_effects,
            self.messages.wake_in(),
            self.tick_in(),
            self.work_due_in(),
        ];
        waits.into_iter().flatten().min()
    }

    /// As [`Screens::wake_in`], but only for work that is under way, such as a hint or a save.
    pub fn work_due_in(&self) -> Option<Duration> {
        [self.top().screen.wake_in(), self.app.wake_in()]
            .into_iter()
            .flatten()
            .min()
    }

    /// How soon the clock of play shows another second.
    fn tick_in(&self) -> Option<Duration> {
        self.app
            .clock_ticks_in()
            .filter(|_| self.depth() == 0 && self.device.is_live)
    }

    fn top(&self) -> &Layer {
        self.layers.last().expect("the game is never closed")
    }

    fn top_mut(&mut self) -> &mut Layer {
        self.layers.last_mut().expect("the game is never closed")
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.press_key(key),
            Input::Press(control) => self.press(control),
            Input::Pick(control, number) => self.give(control, Value::Number(number)),
            Input::Fill(control, text) => self.give(control, Value::Text(text)),
            Input::Focus(control) => {
                self.focus(Stops::of(&self.view).keep(Focus::Control(control)))
            }
            Input::FocusRow(index) => self.focus(Stops::of(&self.view).keep(Focus::Row(index))),
            Input::Back => self.with_context(|_, context| context.close()),
            Input::Returned => self.with_context(|_, context| context.app.catch_up()),
            Input::File(file) => self.receive_file(file),
            Input::Archive(path) => self.receive_archive(path),
            Input::Quit => self.request_quit(),
            Input::NoFileDialog => self.ask_for_path(),
            Input::Exported(result) => {
                self.with_context(|_, context| files::report_export(result, context))
            }
            Input::Copied => self.with_context(|_, context| context.tell(msg::COPIED)),
            Input::NotCopied(text) => self.with_context(|_, context| {
                context.tell(msg::NotCopied {
                    text: printable(&text),
                });
            }),
            Input::BadLink(part) => self.with_context(|_, context| {
                context.warn(context.words().say(msg::BadLink {
                    part: printable(&part),
                }));
            }),
            Input::Paste(text) => self.paste(&text),
            Input::Look(look) => self.with_context(|_, context| context.app.follow_system(look)),
            Input::Downloading(percent) => self.app.note_fetched(percent),
            Input::FontFailed => self.with_context(|_, context| {
                context.app.fall_back_to_english();
                context.tell(msg::FONT_FAILED);
            }),
            Input::DownloadFailed if self.app.is_fetching_coach() => {
                self.with_context(|_, context| {
                    context.app.dismiss_coach();
                    context.close();
                    context.warn(context.words().say(msg::DOWNLOAD_FAILED));
                });
            }
            Input::DownloadFailed => {}
        }
    }

    /// While the question is open, only its own button confirms, so a double press loses nothing.
    fn request_quit(&mut self) {
        match self.app.find_unsaved_games() {
            None => self.requests.effects.push(Effect::Quit),
            Some(_) if self.is_confirming_quit() => {}
            Some((game_count, error)) => {
                self.with_context(|_, context| {
                    context.open(QuitConfirmation::new(game_count, error))
                });
            }
        }
    }

    fn press(&mut self, control: ControlId) {
        match self.view.control(control) {
            _ if self.depth() > 0 && control == self.back_id() => self.take(Input::Back),
            Some(Control::Choice(choice)) => {
                self.give(
                    control,
                    Value::Number((choice.chosen + 1) % choice.options.len()),
                );
            }
            Some(Control::Field(_)) => self.focus(Some(Focus::Control(control))),
            _ => self.give(control, Value::Press),
        }
    }

    /// A control that has gone, or is disabled, does nothing.
    fn give(&mut self, control: ControlId, value: Value) {
        let may_be_row = self.view.list().is_some();
        if self
            .view
            .control(control)
            .map_or(may_be_row, Control::is_enabled)
        {
            self.with_context(|screen, context| screen.give(control, value, context));
        }
    }

    fn focus(&mut self, focus: Option<Focus>) {
        if focus.is_some() {
            self.top_mut().focus = focus;
            self.refresh_view();
        }
    }

    fn advance(&mut self, elapsed: Duration, may_change: bool) {
        self.app.poll();
        self.resume();
        self.run(|screen, context| screen.advance(elapsed, context));
        if self.settle() || may_change {
            self.refresh_view();
        }
    }

    /// Lets the topmost screen act, and sees to what it asks for.
    fn with_context(&mut self, act: impl FnOnce(&mut dyn OpenScreen, &mut Context)) {
        self.run(act);
        self.settle();
        self.refresh_view();
    }

    fn run(&mut self, act: impl FnOnce(&mut dyn OpenScreen, &mut Context)) {
        let layer = self.layers.last_mut().expect("the game is never closed");
        let requests = &mut self.requests;
        act(
            &mut *layer.screen,
            &mut Context {
                app: &mut self.app,
                device: self.device,
                requests,
            },
        );
    }

    /// Whether there was anything to see to.
    fn settle(&mut self) -> bool {
        let mut has_changed = false;
        while let Some(outcome) = self.app.take_transfer_result() {
            self.run(|screen, context| {
                screen.transferred(&outcome, context);
                files::report_transfer(outcome, context);
            });
            has_changed = true;
        }
        while let Some(navigation) = self.requests.navigation.take() {
            self.navigate(navigation);
            has_changed = true;
        }
        while let Some(notice) = self.app.next_notice() {
            if notice == Notice::SaveResumed {
                self.messages.clear();
            }
            self.run(|_, context| {
                let text = context.words().notice(&notice);
                if notice.is_error() {
                    context.warn(text)
                } else {
                    context.remark(text)
                }
            });
        }
        // A report is raised only once, so it must not be taken into a queue that may be cleared.
        if !self.messages.has_error()
            && let Some(report) = self.app.take_damage_report()
        {
            self.run(|_, context| context.warn(context.words().format_damage_report(&report)));
        }
        for message in std::mem::take(&mut self.requests.messages) {
            self.run(|_, context| context.speak(|_| message.text.clone()));
            self.messages.add(message);
            has_changed = true;
        }
        has_changed
    }

    fn navigate(&mut self, navigation: Navigation) {
        let left = self.screen_serial();
        let key = if let Navigation::CloseWith(key) = navigation {
            Some(key)
        } else {
            None
        };
        match navigation {
            Navigation::Open(screen) => {
                self.layers.push(Layer {
                    screen,
                    serial: self.requests.screens_opened,
                    focus: None,
                });
            }
            Navigation::Close | Navigation::CloseWith(_) => {
                self.layers.truncate(self.depth().max(1))
            }
            Navigation::ToGame => {
                self.is_standing_by = false;
                self.layers.truncate(1);
            }
        }
        // In play, Enter and Space belong to the sheet and not to the button last pressed.
        self.layers[0].focus = None;
        if self.screen_serial() != left {
            self.requests.after_scan = None;
            self.app.dismiss_coach();
            self.messages.clear();
            self.guard.screen_changed();
            self.run(|screen, context| screen.enter(context));
        }
        if self.depth() == 0 && std::mem::take(&mut self.is_standing_by) {
            self.run(|_, context| {
                context.play(Start::Current);
                context.app.catch_up();
            });
        }
        if let Some(key) = key {
            self.run(|screen, context| screen.press_key(key, context));
        }
    }

    fn refresh_view(&mut self) {
        // A message takes the caption's place, where a hint is told.
        if self
            .requests
            .effects
            .iter()
            .any(|it| matches!(it, Effect::Hint(_)))
        {
            self.messages.drop_remarks();
        }
        let mut view = self.top().screen.view(&self.app, self.device);
        view.statuses.extend(self.delay_status());
        view.message = self.messages.current().cloned();
        if self.depth() > 0 {
            view.leave = Some(self.back_button());
        }
        let stops = Stops::of(&view);
        let has_new_sheet = view.sheet.is_some() && self.view.sheet.is_none();
        let kept = self
            .top()
            .focus
            .and_then(|focus| stops.keep(focus))
            .filter(|_| !has_new_sheet);
        view.focus = kept.or_else(|| self.first_focus(&view, &stops));
        self.top_mut().focus = view.focus;
        self.guard.view_changed(&view);
        self.view = view;
        self.version += 1;
    }

    fn back_id(&self) -> ControlId {
        ControlId(self.screen_serial())
    }

    fn back_button(&self) -> Button {
        Button {
            id: self.back_id(),
            label: self.app.words().say(msg::BACK),
            icon: Some(Icon::Back),
            emphasis: Emphasis::IconOnly,
            key: Some("Esc"),
            is_enabled: true,
        }
    }
}
