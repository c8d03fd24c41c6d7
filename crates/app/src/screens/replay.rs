//! Watching a saved game.

use std::time::Duration;

use twenty48_core::{Game, Move, Origin, format};

use super::builder::Builder;
use super::context::Context;
use super::keys::Shortcut;
use super::lines::Lines;
use super::screen::Screen;
use super::splits::Splits;
use super::{Key, analysis, review};
use crate::play::{App, Command, ImportPurpose, Pace, Playback, Start, Study, TransferResult};
use crate::text::{grouped, msg, stopwatch};
use crate::view::{Block, BoardView, Figure, Icon, Slider, Status, Tone, View};
use twenty48_storage::{ImportSource, Owner, elapsed_millis};

pub(super) struct Replay {
    playback: Playback,
    /// Whether any of its moves has a time.
    is_timed: bool,
    /// The game as it was opened. Playback may have discarded or moved past some of it.
    game: Game,
    /// The origin of the saved game that has its moves; `None` if it is not in the history.
    saved_origin: Option<Origin>,
    has_lines_button: bool,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    Toggle,
    Step,
    StepBack,
    NextMilestone,
    PreviousMilestone,
    Seek(usize),
    /// By the bits of its speed, or none for the player's own.
    Pace(Option<u64>),
    Review,
    Explore,
    Splits,
    PlayFromHere,
    Lines,
    Keep,
    KeepAsOwn,
}

fn set_pace(pace: Pace) -> Action {
    Action::Pace(if let Pace::Times(speed) = pace {
        Some(speed.to_bits())
    } else {
        None
    })
}

impl Replay {
    pub fn new(game: Game, context: &mut Context) -> Self {
        let replay = Self {
            is_timed: elapsed_millis(game.turns()).is_some(),
            saved_origin: context.app.find_saved_origin(&game),
            has_lines_button: false,
            playback: Playback::new(game.clone()),
            game,
        };
        replay.paused_at((!context.device.is_live).then_some(0))
    }

    /// For a game that was not opened from its page in the history, which lists its variations.
    pub fn for_file(game: Game, context: &mut Context) -> Self {
        let has_lines_button = game.lines().len() > 1;
        Self {
            has_lines_button,
            ..Self::new(game, context)
        }
    }

    pub fn with_pace(mut self, pace: Pace) -> Self {
        self.playback.pace = pace;
        self
    }

    pub fn paused_at(mut self, turn: Option<usize>) -> Self {
        if let Some(turn) = turn {
            self.playback.seek(turn);
        }
        self
    }

    fn transport(&self, build: &Builder<Action>) -> Block {
        let game = self.playback.game();
        let can_go_back = game.turn() > 0;
        let can_go_on = game.turn() < game.last_turn();
        let step = |label, icon, action, is_possible| {
            build
                .button(label, action)
                .icon_only(icon)
                .enabled(is_possible)
        };
        let (label, icon) = if self.playback.is_playing() {
            (msg::PAUSE, Icon::Pause)
        } else {
            (msg::PLAY, Icon::Play)
        };
        let toggle = step(label, icon, Action::Toggle, game.last_turn() > 0).key("Space");
        let buttons = [
            Some(step(
                msg::PREVIOUS_TOP_TILE,
                Icon::Skip(Move::Left),
                Action::PreviousMilestone,
                can_go_back,
            )),
            Some(step(
                msg::PREVIOUS_MOVE,
                Icon::Step(Move::Left),
                Action::StepBack,
                can_go_back,
            )),
            build.device.is_live.then_some(toggle),
            Some(step(
                msg::NEXT_MOVE,
                Icon::Step(Move::Right),
                Action::Step,
                can_go_on,
            )),
            Some(step(
                msg::NEXT_TOP_TILE,
                Icon::Skip(Move::Right),
                Action::NextMilestone,
                can_go_on,
            )),
            Some(
                step(
                    msg::SPLITS,
                    Icon::History,
                    Action::Splits,
                    !self.playback.splits().is_empty(),
                )
                .key("t"),
            ),
        ];
        Block::Buttons(buttons.into_iter().flatten().collect())
    }

    fn speed(&self, build: &Builder<Action>) -> Block {
        let pace = self.playback.pace;
        let slower = Pace::steps().filter(|&step| step < pace);
        let paces = slower
            .chain([pace])
            .chain(Pace::steps().filter(|&step| step > pace));
        build.choice(
            msg::SPEED,
            paces,
            pace,
            |&pace| build.words.pace(pace),
            set_pace,
        )
    }

    fn speak_position(&self, context: &mut Context) {
        let game = self.playback.game();
        context.speak_board(game.board(), |words| {
            let turn = words.say(msg::TurnOf {
                turn: game.turn(),
                last: game.last_turn(),
            });
            words.list([
                turn,
                words.say(msg::ToldScore {
                    score: game.score(),
                }),
            ])
        });
    }

    fn pause_for_whole_game(&mut self) -> Game {
        self.playback.seek(self.playback.game().turn());
        let mut game = self.playback.game().clone();
        game.seek(usize::MAX);
        game
    }

    fn keep(&self, owner: Owner, context: &mut Context) {
        let source = ImportSource::Bytes {
            name: context.words().say(msg::REPLAY),
            bytes: format::encode(&self.game),
        };
        context
            .app
            .start_import(source, owner, ImportPurpose::Replay);
    }

    fn build_status(&self, build: &Builder<Action>) -> Option<Status> {
        let (text, button) = match self.saved_origin {
            None => (msg::NOT_IN_HISTORY, build.button(msg::KEEP, Action::Keep)),
            Some(Origin::Import) => (
                msg::DETOUR_IMPORTED,
                build.button(msg::KEEP_AS_OWN, Action::KeepAsOwn),
            ),
            Some(_) => return None,
        };
        Some(Status {
            text: Tone::Plain.text(build.say(text)),
            button: Some(button),
        })
    }
}

impl Screen for Replay {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let game = self.playback.game();
        let timeline = Slider {
            milestones: self
                .playback
                .splits()
                .iter()
                .map(|it| (it.turn, it.tile))
                .collect(),
            ..build.slider(0, game.turn(), game.last_turn(), Action::Seek)
        };
        let has_review = Study::check(game.metadata().origin, game.last_turn()).is_ok();
        let review = has_review.then(|| build.button(msg::REVIEW, Action::Review).key("r"));
        let play_on = build
            .button(msg::PLAY_FROM_HERE, Action::PlayFromHere)
            .primary()
            .key("Enter");
        let lines = self
            .has_lines_button
            .then(|| build.button(msg::LINES, Action::Lines));
        let mut footer = vec![Block::Slider(timeline), self.transport(build)];
        footer.extend(build.device.is_live.then(|| self.speed(build)));
        footer.push(Block::Buttons(
            lines
                .into_iter()
                .chain(review)
                .chain([
                    build.button(msg::EXPLORE, Action::Explore).key("e"),
                    play_on,
                ])
                .collect(),
        ));
        let last_move = game
            .turns()
            .last()
            .map(|turn| build.words.direction(turn.mv()));
        let news = if game.is_over() {
            Some(build.say(msg::GAME_OVER))
        } else {
            last_move
        };
        let time = self.is_timed.then(|| {
            Figure::new(
                build.say(msg::TIME),
                stopwatch(elapsed_millis(game.turns()).unwrap_or(0)),
            )
        });
        View {
            name: "replay",
            title: build.say(msg::REPLAY),
            figures: [Figure::new(build.say(msg::SCORE), grouped(game.score()))]
                .into_iter()
                .chain(time)
                .collect(),
            statuses: Vec::from_iter(self.build_status(build)),
            facts: [build.words.rules(game.rules())]
                .into_iter()
                .chain(news)
                .collect(),
            board: Some(BoardView::still(build.say(msg::BOARD), *game.board())),
            footer,
            keys: vec![
                build.key_hint("←→", msg::DOES_STEP),
                build.key_hint("↑↓", msg::DOES_SPEED),
                build.key_hint("PgUp PgDn", msg::DOES_MILESTONE),
                build.key_hint("Home End", msg::DOES_ENDS),
            ],
            ..View::default()
        }
    }

    fn key(&self, key: Key, _: &App) -> Option<Action> {
        let pace = self.playback.pace;
        Some(match (key, key.shortcut()) {
            (Key::Space, _) => Action::Toggle,
            (Key::Enter, _) => Action::PlayFromHere,
            (Key::Home, _) => Action::Seek(0),
            (Key::End, _) => Action::Seek(usize::MAX),
            (Key::PageUp, _) => Action::PreviousMilestone,
            (Key::PageDown, _) => Action::NextMilestone,
            (Key::Char('e'), _) => Action::Explore,
            (Key::Char('t'), _) if !self.playback.splits().is_empty() => Action::Splits,
            (_, Some(Shortcut::Review)) => Action::Review,
            (_, Some(Shortcut::Play(Command::Move(Move::Left) | Command::Undo))) => {
                Action::StepBack
            }
            (_, Some(Shortcut::Play(Command::Move(Move::Right) | Command::Redo))) => Action::Step,
            (_, Some(Shortcut::Play(Command::Move(Move::Up)) | Shortcut::Faster)) => {
                set_pace(pace.faster())
            }
            (_, Some(Shortcut::Play(Command::Move(Move::Down)) | Shortcut::Slower)) => {
                set_pace(pace.slower())
            }
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let turn = self.playback.game().turn();
        match action {
            Action::Toggle => self.playback.toggle(),
            Action::Step => return context.step(&mut self.playback),
            Action::StepBack => self.playback.step_back(),
            Action::NextMilestone => self.playback.next_milestone(),
            Action::PreviousMilestone => self.playback.previous_milestone(),
            Action::Seek(turn) => self.playback.seek(turn),
            Action::Pace(speed) => {
                self.playback.pace =
                    speed.map_or(Pace::Real, |bits| Pace::Times(f64::from_bits(bits)));
            }
            Action::Review => review::open(self.pause_for_whole_game(), context),
            Action::Explore => {
                // The coach's word on a board is as much help as a review.
                context.app.note_review(&self.pause_for_whole_game());
                let game = self.playback.game();
                analysis::open(Some(*game.board()), game.rules().fours, context);
            }
            Action::Splits => context.open(Splits(self.playback.splits().into())),
            Action::PlayFromHere => context.play(Start::From(self.playback.game().clone().into())),
            Action::Lines => {
                self.playback.seek(turn);
                context.open(Lines::new(self.game.clone(), |game, context| {
                    let replay = Self::new(game, context);
                    context.open(replay);
                }));
            }
            Action::Keep => self.keep(Owner::SomeoneElse, context),
            Action::KeepAsOwn => self.keep(Owner::Player, context),
        }
        if self.playback.game().turn() != turn {
            self.speak_position(context);
        }
    }

    fn transferred(&mut self, _: &TransferResult, context: &mut Context) {
        self.saved_origin = context.app.find_saved_origin(&self.game);
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        if let Some(timed) = self.playback.advance(elapsed) {
            context.show_move(timed, self.playback.game().outcome());
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.playback.due_in()
    }
}
