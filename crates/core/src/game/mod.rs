//! A playable game: a [`Record`], and the state that is derived from it. This file has the constructors
//! and queries of [`Game`], and `commands.rs` the methods that change it.

mod challenge;
mod commands;
mod marks;
mod metadata;
mod path;
mod record;
mod variation_cache;

pub use challenge::{Challenge, Goal, Outcome};
pub use commands::Refusal;
pub use marks::{Mark, Marks};
pub use metadata::{GameId, GameMetadata, Origin};
use path::VariationPath;
pub(crate) use record::AppendedTurn;
use record::BranchIndex;
pub use record::{
    Change, Cursor, FirstGameOver, IllegalGame, MAX_LINES, MAX_MOVES, Record, Variation,
    VariationKind,
};
pub use variation_cache::VariationEnd;
pub(crate) use variation_cache::find_first_invalid_turns;
use variation_cache::{CHECKPOINT_INTERVAL, VariationCache, replay_variations};

use crate::{Board, Event, Position, Rules, Spawner, Tile, Turn};

/// A game of 2048, with unlimited undo.
///
/// A new game has a single variation: a move after an undo replaces the undone turns, so a bot can
/// search by undo in constant memory. After [`Game::keep_lines`], a different move starts a new
/// variation instead.
#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    position: Position,
    /// Indexed like `record.lines`.
    caches: Vec<VariationCache>,
    branch_index: BranchIndex,
    path: VariationPath,
    keeps_lines: bool,
    move_count: usize,
    spawner: Spawner,
    /// The turn that was appended since the last [`Game::take_change`].
    appended_turn: Option<AppendedTurn>,
    /// The last turn's events. The buffer is reused, so that playing does not allocate.
    events: Vec<Event>,
}

impl Game {
    /// Creates a game whose opening is two tiles generated from `seed`.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let start = Spawner::new(seed, rules.fours).generate_opening(rules.size);
        Self::from_opening(rules, start, seed, 0)
    }

    /// Creates a game that starts from `board`, whose size overrides `rules.size`.
    ///
    /// # Panics
    /// If a tile is over [`Tile::MAX_START`]. Parsing never yields such a board.
    pub fn with_board(rules: Rules, board: Board, seed: u64) -> Self {
        let size = board.size();
        let mut game = Self::from_opening(Rules { size, ..rules }, board, seed, 1);
        game.record.metadata.origin = Origin::GivenBoard;
        game
    }

    fn from_opening(rules: Rules, start: Board, seed: u64, seeded_from: usize) -> Self {
        let record = Record {
            metadata: GameMetadata::default(),
            rules,
            start,
            seed,
            lines: vec![Variation {
                seeded_from,
                ..Variation::default()
            }],
            place: Cursor::default(),
            first_game_over: None,
        };
        record.try_into().expect("a starting tile is at most 2^40")
    }

    /// The persistent state of the game.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Returns the last command's effect, for [`Record::apply`] on a copy. Call it after every command.
    pub fn take_change(&mut self) -> Change {
        let GameMetadata {
            marks, played_at, ..
        } = self.record.metadata;
        Change {
            cursor: self.record.place,
            appended_turn: self.appended_turn.take(),
            marks,
            played_at,
        }
    }

    /// The metadata.
    pub fn metadata(&self) -> &GameMetadata {
        &self.record.metadata
    }

    /// The metadata. This crate has no clock or entropy, so the caller sets the id and the timestamps.
    pub fn metadata_mut(&mut self) -> &mut GameMetadata {
        &mut self.record.metadata
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.record.rules
    }

    /// The seed of future spawns.
    pub fn seed(&self) -> u64 {
        self.record.seed
    }

    /// The current variation.
    #[inline]
    pub fn line(&self) -> &Variation {
        &self.record.lines[self.record.place.line]
    }

    /// The current variation index and turn number.
    pub fn cursor(&self) -> Cursor {
        self.record.place
    }

    /// Returns each variation with its final state, in order of creation.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = (&Variation, &VariationEnd)> {
        self.record
            .lines
            .iter()
            .zip(self.caches.iter().map(|cache| &cache.end))
    }

    /// The total number of moves in all variations. A shared prefix counts once.
    pub fn move_count(&self) -> usize {
        self.move_count
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.record.start
    }

    /// The current board and score.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The current board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The current score.
    #[inline]
    pub fn score(&self) -> u64 {
        self.position.score
    }

    /// The current turn number, which is the number of moves up to the cursor.
    #[inline]
    pub fn turn(&self) -> usize {
        self.record.place.turn
    }

    /// The turns up to the cursor.
    pub fn turns(&self) -> &[Turn] {
        &self.line_turns()[..self.turn()]
    }

    /// All turns of the current variation, including its shared prefix and any undone turns.
    #[inline]
    pub fn line_turns(&self) -> &[Turn] {
        self.path.turns(&self.record)
    }

    /// The last turn that redo or seeking can reach.
    #[inline]
    pub fn last_turn(&self) -> usize {
        self.line().last_turn()
    }

    /// Returns the sum of the known durations of [`Game::turns`].
    pub fn millis(&self) -> u64 {
        self.turns()
            .iter()
            .filter_map(|turn| turn.millis())
            .map(u64::from)
            .sum()
    }

    /// Whether the target was reached at or before the current turn.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.current_cache()
            .end
            .won_at
            .is_some_and(|turn| turn <= self.turn())
    }

    /// Whether the current turn first reached the target.
    pub fn has_just_won(&self) -> bool {
        self.turn() > 0 && self.current_cache().end.won_at == Some(self.turn())
    }

    /// Whether there is no legal move.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.board().is_stuck()
    }

    /// Returns the first turn up to the cursor that is recorded as seeded, but whose spawn is not the
    /// seed's. Turn 0 is the opening.
    pub fn first_unseeded_turn(&self) -> Option<usize> {
        self.current_cache()
            .first_unseeded_turn
            .filter(|&turn| turn <= self.turn())
    }

    /// Returns the level's parameters, if the game is a level.
    #[inline]
    pub fn challenge(&self) -> Option<&Challenge> {
        if let Origin::Level(challenge) = &self.metadata().origin {
            Some(challenge)
        } else {
            None
        }
    }

    /// Returns the number of moves until the level's limit, if the game is a level.
    pub fn moves_left(&self) -> Option<usize> {
        Some((self.challenge()?.limit as usize).saturating_sub(self.turn()))
    }

    /// Returns the outcome, if the game is a level that has ended.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let outcome = self
            .challenge()?
            .outcome(self.board(), self.score(), self.turn())?;
        Some(outcome.with_hint_penalty(self.metadata().marks))
    }

    /// Returns events that build the current board from an empty one: a `Spawned` for each tile, then
    /// `GameOver` if there is no legal move.
    pub fn opening_events(&self) -> Vec<Event> {
        let tiles = self.board().tiles();
        let mut events = Vec::from_iter(tiles.map(|(at, value)| Event::Spawned { at, value }));
        if self.is_over() {
            events.push(Event::GameOver {
                score: self.score(),
            });
        }
        events
    }

    #[inline]
    fn target(&self) -> Tile {
        self.rules().target.tile()
    }

    #[inline]
    fn current_cache(&self) -> &VariationCache {
        &self.caches[self.record.place.line]
    }

    /// Returns the position after `turn`, which must be a multiple of [`CHECKPOINT_INTERVAL`].
    fn get_checkpoint(&self, turn: usize) -> Position {
        if turn == 0 {
            return Position::new(self.record.start);
        }
        let line = self.path.find_owner(turn, &self.record.lines);
        let inherited_count = self.record.lines[line].branch_turn / CHECKPOINT_INTERVAL;
        self.caches[line].checkpoints[turn / CHECKPOINT_INTERVAL - inherited_count - 1]
    }
}

impl TryFrom<Record> for Game {
    type Error = IllegalGame;

    /// Validates `record` by replaying every turn of every variation.
    fn try_from(mut record: Record) -> Result<Self, IllegalGame> {
        record.check_fields()?;
        let mut spawner = Spawner::new(record.seed, record.rules.fours);
        let caches = replay_variations(&record, &mut spawner);
        if let Some((turn, error)) = caches.iter().find_map(|cache| cache.first_illegal_turn) {
            return Err(IllegalGame::Turn { turn, error });
        }
        let is_over = |line: usize| {
            !record.lines[line].turns.is_empty() && caches[line].end.position.board.is_stuck()
        };
        match record.first_game_over {
            Some(game_over) if !is_over(game_over.line) => {
                return Err(IllegalGame::Field("ending"));
            }
            Some(_) => {}
            // Version 1 and the imported formats do not store it.
            None => {
                let line = (0..caches.len()).find(|&line| is_over(line));
                record.first_game_over = line.map(|line| FirstGameOver {
                    line,
                    marks: record.metadata.marks,
                });
            }
        }
        let cursor = std::mem::take(&mut record.place);
        let mut game = Self {
            position: Position::new(record.start),
            caches,
            branch_index: BranchIndex::new(&record.lines),
            path: VariationPath::default(),
            keeps_lines: record.lines.len() > 1,
            move_count: record.move_count(),
            spawner,
            appended_turn: None,
            events: Vec::new(),
            record,
        };
        game.go_to(cursor);
        Ok(game)
    }
}

impl AsRef<Record> for Game {
    fn as_ref(&self) -> &Record {
        &self.record
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        game.record
    }
}
