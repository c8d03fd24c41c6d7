//! The game in hand: it times the moves, and gives each change to whoever saves them.

use std::borrow::Cow;

use twenty48_core::{Change, Cursor, Event, Game, Mark, Marks, Move, Refusal, VariationKind};

use twenty48_storage::Host;

/// What a player can do to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// Slide the tiles.
    Move(Move),
    /// Take a move back.
    Undo,
    /// Restore a move that was taken back.
    Redo,
}

impl Command {
    /// The word that a player types for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Move(mv) => mv.name(),
            Self::Undo => "undo",
            Self::Redo => "redo",
        }
    }
}

pub(crate) struct Session {
    game: Game,
    host: Host,
    events: Vec<Event>,
    /// Whether a person is playing, so that the time a move takes means something.
    is_timed: bool,
    /// When the player first saw this board; unknown just after a resume.
    thinking_since: Option<u64>,
    /// Where the saved game stands, if play is to go on from elsewhere and has not yet.
    saved_place: Option<Cursor>,
    /// Whether any command has been carried out.
    is_touched: bool,
}

impl Session {
    /// A script's, whose moves take no known time, and which keeps only the line that it ends on.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_script(mut game: Game, host: Host) -> Self {
        game.keep_one_line();
        Self::untimed(game, host)
    }

    pub fn of_player(mut game: Game, host: Host) -> Self {
        game.keep_lines();
        // Only a game that has just begun knows how long its next move takes.
        let now = (host.now)();
        let has_just_begun = now.abs_diff(game.metadata().started_at) < 1000;
        let thinking_since = (has_just_begun && game.move_count() == 0).then_some(now);
        Self {
            is_timed: true,
            thinking_since,
            ..Self::untimed(game, host)
        }
    }

    fn untimed(game: Game, host: Host) -> Self {
        Self {
            game,
            host,
            events: Vec::new(),
            is_timed: false,
            thinking_since: None,
            saved_place: None,
            is_touched: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the last command did: no events for undo, redo or a refusal.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How long the player has been thinking about a move that will count on the clock.
    pub fn thought(&self) -> Option<u64> {
        let is_running =
            self.game.turn() > 0 && !self.game.is_over() && self.game.outcome().is_none();
        (self.host.now)().checked_sub(self.thinking_since.filter(|_| is_running)?)
    }

    /// Whether the player has chosen where the game stands, since it was taken up.
    pub fn has_chosen_place(&self) -> bool {
        self.is_touched || self.saved_place.is_some()
    }

    /// Goes to another place. The saved game stays as it is until a command is carried out there.
    pub fn go_to(&mut self, place: Cursor) {
        let saved = self.saved_place.unwrap_or(self.game.cursor());
        self.game.go_to(place);
        self.saved_place = (self.game.cursor() != saved).then_some(saved);
    }

    /// Whether the game has been taken to a place from which nothing has been played yet.
    pub fn is_away_from_saved_place(&self) -> bool {
        self.saved_place.is_some()
    }

    /// Takes where the game stands for the player's choice.
    pub fn keep_place(&mut self) {
        self.is_touched = true;
    }

    /// The game as its file is to have it.
    pub fn saved_game(&self) -> Cow<'_, Game> {
        let mut game = Cow::Borrowed(&self.game);
        if let Some(place) = self.saved_place {
            game.to_mut().go_to(place);
        }
        game
    }

    pub fn apply(&mut self, command: Command) -> Result<Change, Refusal> {
        let now = (self.host.now)();
        let marks = self.game.metadata().marks;
        if self.saved_place.is_some() && self.game.turn() < self.game.last_turn() {
            self.game.metadata_mut().marks.set(Mark::Retry);
        }
        if let Err(refusal) = self.carry_out(command, now) {
            self.game.metadata_mut().marks = marks;
            return Err(refusal);
        }
        self.thinking_since = self.is_timed.then_some(now);
        self.saved_place = None;
        self.is_touched = true;
        self.game.metadata_mut().played_at = now;
        Ok(self.game.take_change())
    }

    /// Plays a move that the coach chose, which takes none of the player's time.
    pub fn play_for_coach(&mut self, mv: Move) -> Result<Change, Refusal> {
        debug_assert_eq!(self.game.line().kind, VariationKind::Autoplay);
        self.thinking_since = None;
        self.apply(Command::Move(mv))
    }

    /// Sets marks; none if they were set already.
    pub fn mark(&mut self, marks: impl IntoIterator<Item = Mark>) -> Option<Change> {
        let before: Marks = self.game.metadata().marks;
        self.game.metadata_mut().marks.extend(marks);
        let place = self.saved_place.unwrap_or(self.game.cursor());
        (self.game.metadata().marks != before).then(|| self.game.take_change().with_cursor(place))
    }

    fn carry_out(&mut self, command: Command, now: u64) -> Result<(), Refusal> {
        self.events.clear();
        match command {
            Command::Move(mv) => {
                let thought = self.thinking_since.and_then(|since| now.checked_sub(since));
                let millis = thought.map(|millis| millis.try_into().unwrap_or(u32::MAX));
                self.events
                    .extend_from_slice(self.game.play_timed(mv, millis)?);
                Ok(())
            }
            Command::Undo => self.game.undo(),
            Command::Redo => self.game.redo(),
        }
    }
}
