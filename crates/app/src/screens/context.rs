//! What a screen can do beyond its own state.

use twenty48_coach::ReasonKind;
use twenty48_core::{Board, Cursor, Event, Game, Move, Outcome, Refusal};

use super::screen::{self, OpenScreen, Screen};
use super::{Device, Effect, Key};
use crate::play::{App, Command, Level, Playback, Start, TimedMove};
use crate::text::{Message, Words};
use crate::view::{Text, Tone};
use twenty48_storage::GameKey;

/// Where to go once the action in hand is done.
pub(super) enum Navigation {
    Open(Box<dyn OpenScreen>),
    Close,
    /// Closes the screen, and presses this key on the one beneath.
    CloseWith(Key),
    /// Closes every screen over the game, which is another than before.
    ToGame,
}

/// What to do with a file that the player chooses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum FileUse {
    #[default]
    Watch,
    Import,
}

type Deferred = Box<dyn FnOnce(&mut Context)>;

/// What screens have asked for, and the stack has yet to see to.
#[derive(Default)]
pub(super) struct Requests {
    pub navigation: Option<Navigation>,
    pub messages: Vec<Text>,
    pub effects: Vec<Effect>,
    pub file_use: FileUse,
    pub screens_opened: u64,
    /// What to do once the history has been read.
    pub after_scan: Option<Deferred>,
}

pub(super) struct Context<'a> {
    pub app: &'a mut App,
    pub device: Device,
    pub(super) requests: &'a mut Requests,
}

impl Context<'_> {
    pub fn words(&self) -> &Words {
        self.app.words()
    }

    /// Opens another screen over this one.
    pub fn open(&mut self, screen: impl Screen) {
        self.requests.screens_opened += 1;
        let screen = screen::open(screen, self.requests.screens_opened);
        self.requests.navigation = Some(Navigation::Open(screen));
    }

    pub fn close(&mut self) {
        self.requests.navigation = Some(Navigation::Close);
    }

    pub fn close_with(&mut self, key: Key) {
        self.requests.navigation = Some(Navigation::CloseWith(key));
    }

    /// Goes to the lesson against a kind of fault.
    pub fn teach(&mut self, kind: ReasonKind) {
        self.play(Start::Level(Level::teaching(kind).number));
    }

    /// Goes to a game, or says why it does not start.
    pub fn play(&mut self, start: Start) {
        let needs_history = start.needs_history();
        let is_daily = matches!(start, Start::Daily);
        let switch = |context: &mut Context| match context.app.switch(start) {
            Ok(()) => context.show_new_game(),
            Err(error) => context.warn(context.words().start_error(&error)),
        };
        if is_daily {
            // Another program may have begun today's game.
            self.after_scan(switch);
        } else if needs_history {
            self.with_history(switch);
        } else {
            switch(self);
        }
    }

    /// Opens a screen that shows the history.
    pub fn open_on_history(&mut self, screen: impl Screen) {
        self.with_history(|context| context.open(screen));
    }

    /// Does `act` at once if the history has been read, and otherwise as soon as it has.
    pub fn with_history(&mut self, act: impl FnOnce(&mut Context) + 'static) {
        if self.app.history().is_some() {
            act(self);
        } else {
            self.after_scan(act);
        }
    }

    fn after_scan(&mut self, act: impl FnOnce(&mut Context) + 'static) {
        self.app.rereload_history();
        self.requests.after_scan = Some(Box::new(act));
    }

    /// Goes to the game, which is another than before.
    pub fn show_new_game(&mut self) {
        self.requests.navigation = Some(Navigation::ToGame);
        self.effect(Effect::Opened);
        self.speak(|app| {
            with_board(
                app.words().opening(app.game()),
                app.game().board(),
                app.words(),
            )
        });
    }

    /// Returns the saved game `key` at the end of its variation `index`, or `None` after showing the error.
    pub fn read_variation(&mut self, key: GameKey, index: usize) -> Option<Game> {
        match self.app.read_game(key) {
            Ok(mut game) => {
                let line = index.min(game.lines().len() - 1);
                game.go_to(Cursor {
                    line,
                    turn: usize::MAX,
                });
                Some(game)
            }
            Err(error) => {
                self.warn(self.words().format_read_error(&error));
                None
            }
        }
    }

    pub fn pick_file(&mut self, file_use: FileUse) {
        self.requests.file_use = file_use;
        self.effect(Effect::PickFile);
    }

    /// Tells the player something in passing.
    pub fn tell(&mut self, message: impl Message) {
        self.remark(self.words().say(message));
    }

    pub fn remark(&mut self, text: String) {
        self.requests.messages.push(Tone::Plain.text(text));
    }

    /// Tells the player of a fault.
    pub fn warn(&mut self, text: String) {
        self.requests.messages.push(Tone::Bad.text(text));
    }

    pub fn effect(&mut self, effect: Effect) {
        self.requests.effects.push(effect);
    }

    /// Shows and tells that `mv` changes nothing.
    pub fn refuse_blocked(&mut self, mv: Move) {
        self.effect(Effect::Refused(Command::Move(mv), Refusal::Blocked));
        self.speak(|app| app.words().refusal(Refusal::Blocked));
    }

    /// Shows a move that a playback or autoplay has made.
    pub fn show_move(&mut self, timed: TimedMove, outcome: Option<Outcome>) {
        self.effect(Effect::Turn {
            command: Command::Move(timed.mv),
            events: if timed.is_hurried {
                Vec::new()
            } else {
                timed.events
            },
            outcome,
        });
    }

    /// Takes a playback one move on, and shows and tells that move.
    pub fn step(&mut self, playback: &mut Playback) {
        if let Some(timed) = playback.step() {
            let game = playback.game();
            let command = Command::Move(timed.mv);
            self.speak(|app| spoken_turn(command, &timed.events, game, app.words()));
            self.show_move(timed, game.outcome());
        }
    }

    /// Says some news and then a board to a screen reader.
    pub fn speak_board(&mut self, board: &Board, news: impl FnOnce(&Words) -> String) {
        self.speak(|app| with_board(news(app.words()), board, app.words()));
    }

    /// Says something to a screen reader, if there may be one.
    pub fn speak(&mut self, text: impl FnOnce(&App) -> String) {
        if self.device.speaks {
            self.effect(Effect::Say(text(self.app)));
        }
    }
}

/// A turn of `game`, for a screen reader.
pub(super) fn spoken_turn(
    command: Command,
    events: &[Event],
    game: &Game,
    words: &Words,
) -> String {
    with_board(words.turn(command, events, game), game.board(), words)
}

fn with_board(news: String, board: &Board, words: &Words) -> String {
    words
        .board(board)
        .iter()
        .fold(news, |text, row| text + "\n  " + row)
}
