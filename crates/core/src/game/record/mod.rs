//! A game's persistent state: its opening, and the tree of variations played from it.

mod branch_index;
mod change;
mod error;
mod merge;
mod variation;

pub(crate) use branch_index::BranchIndex;
pub(crate) use change::AppendedTurn;
pub use change::Change;
pub use error::IllegalGame;
pub use variation::{Cursor, Variation, VariationKind};

use crate::{Board, GameMetadata, Marks, Rules, Tile, Turn};

/// The maximum number of moves in all variations of a game together.
pub const MAX_MOVES: usize = 10_000_000;

/// The maximum number of variations in a game.
pub const MAX_LINES: usize = 250_000;

/// A game's persistent state, which is not validated. `Game::try_from` validates it by replaying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The metadata.
    pub metadata: GameMetadata,
    /// The rules.
    pub rules: Rules,
    /// The board before the first move.
    pub start: Board,
    /// The seed of future spawns.
    pub seed: u64,
    /// The variations in order of creation. There is at least one.
    pub lines: Vec<Variation>,
    /// The cursor.
    pub place: Cursor,
    /// The first game over in any variation. Later play does not change it.
    pub first_game_over: Option<FirstGameOver>,
}

/// The first time that a game had no legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstGameOver {
    /// The index of the variation.
    pub line: usize,
    /// The game's flags at that time.
    pub marks: Marks,
}

impl Record {
    /// Returns the total number of moves in all variations. A shared prefix counts once.
    pub fn move_count(&self) -> usize {
        self.lines.iter().map(|line| line.turns.len()).sum()
    }

    /// Returns the turns from the opening up to `cursor`.
    pub fn collect_turns(&self, mut cursor: Cursor) -> Vec<Turn> {
        let mut segments = Vec::new();
        while cursor.turn > 0 {
            let variation = &self.lines[cursor.line];
            segments.push(&variation.turns[..cursor.turn.saturating_sub(variation.branch_turn)]);
            cursor = Cursor {
                line: variation.parent,
                turn: cursor.turn.min(variation.branch_turn),
            };
        }
        segments.reverse();
        segments.concat()
    }

    /// Applies `change`. This is the only way in which playing modifies a record, whether that is a
    /// game's own, a copy, or one that is being read from a journal.
    #[inline]
    pub fn apply(&mut self, change: &Change) -> Result<(), IllegalGame> {
        self.metadata.marks = change.marks;
        self.metadata.played_at = change.played_at;
        if let Some(appended) = change.appended_turn {
            self.append_turn(change.cursor, appended)?;
        } else if !self.is_valid_cursor(change.cursor) {
            return Err(IllegalGame::Field("position"));
        }
        self.place = change.cursor;
        Ok(())
    }

    /// Keeps only the first `turn_count` turns. The record must have a single variation.
    pub(crate) fn truncate(&mut self, turn_count: usize) {
        let variation = &mut self.lines[0];
        if turn_count < variation.last_turn() {
            self.first_game_over = None;
        }
        variation.turns.truncate(turn_count);
        variation.seeded_from = variation.seeded_from.min(turn_count + 1);
        variation.last_unaided_turn = variation.last_unaided_turn.min(turn_count);
    }

    /// Checks every invariant that does not require replaying the turns.
    pub(crate) fn check_fields(&self) -> Result<(), IllegalGame> {
        use IllegalGame::Field;
        let require = |condition: bool, error| condition.ok_or(error);
        require(self.lines.len() <= MAX_LINES, IllegalGame::TooManyLines)?;
        require(self.move_count() <= MAX_MOVES, IllegalGame::TooLong)?;
        require(
            self.start.max_tile() <= Some(Tile::MAX_START),
            IllegalGame::StartTile,
        )?;
        require(self.start.size() == self.rules.size, Field("size"))?;
        for (index, variation) in self.lines.iter().enumerate() {
            require(index == 0 || !variation.turns.is_empty(), Field("line"))?;
            require(self.has_valid_branch(index, variation), Field("line"))?;
            require(
                variation.seeded_from <= variation.last_turn() + 1,
                Field("first seeded turn"),
            )?;
            let own_turns = variation.branch_turn + 1..=variation.last_turn();
            let unaided_turn = variation.last_unaided_turn;
            require(
                unaided_turn == 0 || own_turns.contains(&unaided_turn),
                Field("last unaided turn"),
            )?;
        }
        require(self.is_valid_cursor(self.place), Field("position"))?;
        require(
            self.first_game_over
                .is_none_or(|game_over| game_over.line < self.lines.len()),
            Field("ending"),
        )
    }

    /// Whether the parent of `variation` precedes `index`, and stores the branch turn itself.
    pub(crate) fn has_valid_branch(&self, index: usize, variation: &Variation) -> bool {
        if variation.branch_turn == 0 {
            return variation.parent == 0;
        }
        let parent = self.lines[..index].get(variation.parent);
        parent.is_some_and(|parent| parent.get_turn_after(variation.branch_turn - 1).is_some())
    }

    #[inline]
    fn is_valid_cursor(&self, cursor: Cursor) -> bool {
        let variation = self.lines.get(cursor.line);
        variation.is_some_and(|variation| cursor.turn <= variation.last_turn())
    }

    /// `cursor` is at the new turn.
    #[inline]
    fn append_turn(&mut self, cursor: Cursor, appended: AppendedTurn) -> Result<(), IllegalGame> {
        let error = IllegalGame::Field("line");
        let previous_turn = cursor.turn.checked_sub(1).ok_or(error)?;
        if let Some(parent_index) = appended.parent {
            let parent = self.lines.get(parent_index).ok_or(error)?;
            if previous_turn > parent.last_turn() {
                return Err(error);
            }
            self.lines.push(Variation {
                parent: parent_index,
                branch_turn: previous_turn,
                seeded_from: parent.seeded_from.min(cursor.turn),
                ..Variation::default()
            });
        } else if self.lines.len() == 1 && previous_turn < self.lines[0].last_turn() {
            self.discard_undone_turns(previous_turn, appended.turn);
        }
        let variation = self.lines.get_mut(cursor.line).ok_or(error)?;
        if variation.last_turn() != previous_turn {
            return Err(error);
        }
        variation.turns.push(appended.turn);
        variation.kind = appended.kind;
        if variation.last_unaided_turn == previous_turn && !self.metadata.marks.has_help() {
            variation.last_unaided_turn = cursor.turn;
        }
        if appended.ends_game {
            self.first_game_over.get_or_insert(FirstGameOver {
                line: cursor.line,
                marks: self.metadata.marks,
            });
        }
        Ok(())
    }

    /// Truncates the single variation to `turn_count` turns, before `next_turn` is appended.
    fn discard_undone_turns(&mut self, turn_count: usize, next_turn: Turn) {
        // A repeated move keeps its recorded spawn, so only the turn after it is certain to be seeded.
        let is_repeated = self.lines[0].turns[turn_count].mv() == next_turn.mv();
        let seeded_from = self.lines[0]
            .seeded_from
            .min(turn_count + 1 + usize::from(is_repeated));
        self.truncate(turn_count);
        self.lines[0].seeded_from = seeded_from;
    }
}

impl AsRef<Record> for Record {
    fn as_ref(&self) -> &Record {
        self
    }
}
