//! The question before quitting while games cannot be saved.

use std::time::Duration;

use twenty48_storage::SaveError;

use super::Effect;
use super::builder::Builder;
use super::context::Context;
use super::screen::Screen;
use crate::text::msg;
use crate::view::{Block, Tone, View};

pub(super) struct QuitConfirmation {
    /// The number of games with unsaved moves.
    game_count: usize,
    error: SaveError,
    /// Whether the app has reported a save error while this screen was open.
    has_seen_error: bool,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    Cancel,
    BackUp,
    Quit,
}

impl QuitConfirmation {
    pub const NAME: &str = "quit";

    pub fn new(game_count: usize, error: SaveError) -> Self {
        Self {
            game_count,
            error,
            has_seen_error: false,
        }
    }
}

impl Screen for QuitConfirmation {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let warning = build.say(msg::QuitLoses {
            count: self.game_count,
            cause: build.words.format_error_cause(&self.error.cause),
        });
        View {
            name: Self::NAME,
            title: build.say(msg::QUIT_TITLE),
            blocks: vec![
                Tone::Strong.block(warning),
                Tone::Plain.block(build.say(msg::QUIT_ADVICE)),
            ],
            footer: vec![Block::Buttons(vec![
                build.button(msg::KEEP_PLAYING, Action::Cancel).primary(),
                build.button(msg::BACK_UP, Action::BackUp),
                build.button(msg::QUIT_ANYWAY, Action::Quit),
            ])],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Cancel => context.close(),
            Action::BackUp => context.app.start_backup(),
            Action::Quit => context.effect(Effect::Quit),
        }
    }

    /// Closes once saving has recovered, because the warning is then false.
    fn advance(&mut self, _: Duration, context: &mut Context) {
        if context.app.save_error().is_some() {
            self.has_seen_error = true;
        } else if self.has_seen_error {
            context.close();
        }
    }
}
