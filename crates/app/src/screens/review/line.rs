//! The coach's move and what it would do next, played out.

use std::time::Duration;

use twenty48_core::{Game, Move};

use crate::play::{App, Command, Pace, Playback};
use crate::screens::Key;
use crate::screens::builder::Builder;
use crate::screens::context::{Context, spoken_turn};
use crate::screens::screen::Screen;
use crate::text::{Plain, msg};
use crate::view::{Badge, Block, BoardView, Icon, Tone, View};

/// Slow enough to see each move coming.
const PACE: Pace = Pace::Times(0.2);

pub(super) struct LinePage {
    title: Plain,
    playback: Playback,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    Toggle,
    Step,
    StepBack,
}

impl LinePage {
    pub fn new(title: Plain, line: Game, context: &Context) -> Self {
        let mut playback = Playback::new(line);
        playback.pace = PACE;
        if !context.device.is_live {
            playback.seek(0);
        }
        Self { title, playback }
    }
}

impl Screen for LinePage {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let game = self.playback.game();
        let next = game.line_turns().get(game.turn()).map(|turn| Badge {
            mv: turn.mv(),
            text: Tone::Good.text(build.words.direction(turn.mv())),
        });
        let (label, icon) = if self.playback.is_playing() {
            (msg::PAUSE, Icon::Pause)
        } else {
            (msg::PLAY, Icon::Play)
        };
        let back = build.button(msg::PREVIOUS_MOVE, Action::StepBack);
        let toggle = build
            .button(label, Action::Toggle)
            .icon_only(icon)
            .key("Space");
        let on = build.button(msg::NEXT_MOVE, Action::Step);
        let buttons = [
            Some(
                back.icon_only(Icon::Step(Move::Left))
                    .enabled(game.turn() > 0),
            ),
            build.device.is_live.then_some(toggle),
            Some(
                on.icon_only(Icon::Step(Move::Right))
                    .enabled(next.is_some()),
            ),
        ];
        View {
            name: "line",
            title: build.say(self.title),
            caption: Some(build.words.line(game)),
            board: Some(BoardView {
                badges: Vec::from_iter(next),
                ..BoardView::still(build.say(msg::BOARD), *game.board())
            }),
            footer: vec![Block::Buttons(buttons.into_iter().flatten().collect())],
            keys: vec![build.key_hint("←→", msg::DOES_STEP)],
            ..View::default()
        }
    }

    fn key(&self, key: Key, _: &App) -> Option<Action> {
        match (key, key.direction()) {
            (Key::Space, _) => Some(Action::Toggle),
            (_, Some(Move::Left)) => Some(Action::StepBack),
            (_, Some(Move::Right)) => Some(Action::Step),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Toggle => self.playback.toggle(),
            Action::StepBack => {
                self.playback.step_back();
                let game = self.playback.game();
                context.speak(|app| spoken_turn(Command::Undo, &[], game, app.words()));
            }
            Action::Step => context.step(&mut self.playback),
        }
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        if let Some(timed) = self.playback.advance(elapsed) {
            context.show_move(timed, None);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.playback.due_in()
    }
}
