//! The game.

mod sheet;
mod view;

use std::time::Duration;

use twenty48_coach::Advice;
use twenty48_core::{Event, Mark, Refusal};

use super::builder::Builder;
use super::context::{Context, spoken_turn};
use super::keys::Shortcut;
use super::menu::Menu;
use super::screen::Screen;
use super::{Effect, Key, review};
use crate::play::{App, Command, LevelHint, Pace};
use crate::text::msg;
use crate::view::View;

#[derive(Default)]
pub(super) struct Play {
    /// The hint that the front end has been given.
    hint_given: Option<Advice>,
    level_hint_given: Option<LevelHint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Command(Command),
    Menu,
    NewGame,
    /// The level from its start, or a new game by the same rules.
    TryAgain,
    RestartLevel,
    NextLevel,
    /// A new game, offered at the end of the last level.
    LeaveLevels,
    KeepGoing,
    Hint,
    Autoplay,
    StopAutoplay,
    /// By its place in [`Pace::steps`].
    Pace(usize),
    Review,
    Share,
    BackToOwnGame,
}

impl Screen for Play {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        view::view(build)
    }

    fn key(&self, key: Key, app: &App) -> Option<Action> {
        if let Some(pace) = app.autoplay() {
            return key_in_autoplay(key, pace);
        }
        Some(match (key, key.shortcut()) {
            (Key::Escape, _) => Action::Menu,
            (Key::Space, _) if app.game().is_over() && app.level().is_none() => Action::TryAgain,
            (Key::Enter | Key::Space, _) => sheet::default_action(app)?,
            (Key::Char('c'), _) => sheet::offers(app, Action::Share)?,
            (_, Some(Shortcut::Play(command))) => Action::Command(command),
            (_, Some(Shortcut::NewGame)) => Action::NewGame,
            (_, Some(Shortcut::Hint)) => Action::Hint,
            (_, Some(Shortcut::Autoplay)) => Action::Autoplay,
            (_, Some(Shortcut::Review)) if app.level().is_some() => Action::RestartLevel,
            (_, Some(Shortcut::Review)) => Action::Review,
            (_, Some(Shortcut::BackToOwnGame)) => app.detour().map(|_| Action::BackToOwnGame)?,
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            // It was aimed at a board that has changed since, so it only stops the coach.
            Action::Command(_) if context.app.autoplay().is_some() => context.app.dismiss_coach(),
            Action::Command(command) => play(command, context),
            Action::Menu => context.open(Menu),
            Action::NewGame | Action::LeaveLevels => {
                context.app.new_game();
                context.show_new_game();
            }
            Action::TryAgain | Action::RestartLevel => context.play(context.app.again()),
            Action::NextLevel => {
                if let Some(next) = context.app.next_level() {
                    context.play(next);
                }
            }
            Action::KeepGoing => context.app.keep_going(),
            Action::Hint => {
                *self = Self::default();
                context.app.ask_hint();
                if !context.app.has_coach() {
                    context.effect(Effect::Hint(None));
                }
            }
            Action::Autoplay if context.device.is_live => context.app.start_autoplay(),
            Action::Autoplay => {}
            Action::StopAutoplay => context.app.dismiss_coach(),
            Action::Pace(step) => context.app.set_autoplay_pace(Pace::at_step(step)),
            Action::Review => review::open(context.app.game().clone(), context),
            Action::Share => context.effect(sheet::shared(context.app, context.device)),
            Action::BackToOwnGame => context.with_history(|context| {
                let start = context.app.way_home();
                context.play(start);
            }),
        }
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        if let Some(timed) = context.app.advance(elapsed) {
            context.show_move(timed, None);
            if context.app.game().is_over() {
                context.speak(|app| app.words().opening(app.game()));
            }
        }
        let hint = context.app.hint().cloned();
        if let Some(advice) = hint.as_ref().filter(|_| hint != self.hint_given) {
            context.effect(Effect::Hint(Some(advice.clone().into())));
            context.speak(|app| app.words().advice(advice));
        }
        self.hint_given = hint;
        let level_hint = context.app.level_hint();
        if let Some(hint) = level_hint.filter(|_| level_hint != self.level_hint_given) {
            context.speak(|app| app.words().level_hint(hint));
        }
        self.level_hint_given = level_hint;
    }
}

/// Any key takes over, but for those that are about something else than the board.
fn key_in_autoplay(key: Key, pace: Pace) -> Option<Action> {
    Some(match (key, key.shortcut()) {
        (_, Some(Shortcut::Faster)) => Action::Pace(pace.faster().step()),
        (_, Some(Shortcut::Slower)) => Action::Pace(pace.slower().step()),
        (_, Some(Shortcut::NewGame)) => Action::NewGame,
        (_, Some(Shortcut::BackToOwnGame)) => Action::BackToOwnGame,
        (Key::Tab | Key::BackTab, _)
        | (_, Some(Shortcut::Help | Shortcut::Mute | Shortcut::Quit)) => {
            return None;
        }
        _ => Action::StopAutoplay,
    })
}

fn play(command: Command, context: &mut Context) {
    let had_win_sheet = context.app.awaits_keep_going();
    let events = match context.app.apply(command).map(<[Event]>::to_vec) {
        Ok(events) => events,
        Err(refusal) => return refuse(command, refusal, context),
    };
    let game = context.app.game();
    // Moves go through the sheet, perhaps before it was read, and a second win has none.
    let is_win_untold =
        (had_win_sheet || game.has_just_won()) && game.metadata().marks.has(Mark::KeptGoing);
    let outcome = game.outcome();
    context.speak(|app| spoken_turn(command, &events, app.game(), app.words()));
    context.effect(Effect::Turn {
        command,
        events,
        outcome,
    });
    if is_win_untold {
        context.tell(msg::YOU_WIN);
    }
    if let Some((result, count)) = context
        .app
        .daily_result()
        .filter(|_| context.app.game().is_over())
    {
        context.speak(|app| {
            format!(
                "{}\n{}",
                app.words().daily_result(&result),
                app.words().say(msg::StreakDays { count })
            )
        });
    }
}

fn refuse(command: Command, refusal: Refusal, context: &mut Context) {
    context.effect(Effect::Refused(command, refusal));
    let text = context.words().refusal(refusal);
    match refusal {
        Refusal::UndoForbidden | Refusal::MoveLimit | Refusal::LineLimit => context.remark(text),
        // Those who see the board see as much.
        _ => context.speak(|_| text),
    }
}
