//! Today's game, the streak, and the line to share.

use twenty48_core::{Game, Rules};

use twenty48_storage::Day;

use super::Effect;
use super::builder::Builder;
use super::context::Context;
use super::screen::Screen;
use crate::play::Start;
use crate::text::msg;
use crate::view::{Block, BoardView, Figure, Tone, View};

pub(super) struct Daily;

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    Play,
    Copy(String),
}

impl Screen for Daily {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let today = Day::today(build.app.host());
        let history = build.app.history();
        let result = history.and_then(|history| history.daily_result(today));
        let attempt = result.and_then(|result| history?.game(result.key));
        let tiles = attempt.map_or_else(
            || *Game::new(Rules::default(), today.seed()).board(),
            |game| game.current_board,
        );
        let play = match result.map(|result| result.is_final) {
            None => msg::PLAY,
            Some(false) => msg::RESUME,
            Some(true) => msg::PRACTISE,
        };
        let line = result.map(|result| build.words.daily_result(&result));
        let copy = line
            .clone()
            .map(|line| build.button(msg::COPY_RESULT, Action::Copy(line)));
        let buttons = [build.button(play, Action::Play).primary()]
            .into_iter()
            .chain(copy);
        View {
            name: "daily",
            title: build.say(msg::DAILY),
            figures: vec![Figure::new(
                build.say(msg::STREAK),
                history.map_or(0, |it| it.streak(today)),
            )],
            caption: Some(build.say(msg::DAILY_ABOUT)),
            board: Some(BoardView::still(build.say(msg::BOARD), tiles)),
            blocks: Vec::from_iter(line.map(|line| Tone::Strong.block(line))),
            footer: vec![Block::Buttons(buttons.collect())],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Play => context.play(Start::Daily),
            Action::Copy(line) => context.effect(Effect::Copy(line)),
        }
    }

    fn enter(&mut self, context: &mut Context) {
        context.app.rereload_history();
    }
}
