//! A board with its score, and the state transition of one turn.

use crate::{Board, Cell, Move, Slide, Spawn, SpawnSample, Turn};

/// A board and a score.
///
/// ```
/// use twenty48_core::{Cell, Move, Position, Spawn, Tile};
///
/// let before = Position::new("2,2/0,0".parse()?);
/// let after = before.play(Move::Left, Spawn { at: Cell::new(1, 1), tile: Tile::FOUR })?;
/// assert_eq!((after.board.to_string().as_str(), after.score), ("4,0/0,4", 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The tiles.
    pub board: Board,
    /// The sum of the tiles made by merging.
    pub score: u64,
}

/// Why a move and a spawn are not valid in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalTurn {
    /// The move does not change the board.
    #[error("moves {0}, which changes nothing")]
    Move(Move),
    /// The spawn's cell is occupied or out of bounds.
    #[error("spawns at {0}, which is not an empty cell")]
    Spawn(Cell),
}

impl Position {
    /// Creates a position with a score of 0.
    pub const fn new(board: Board) -> Self {
        Self { board, score: 0 }
    }

    /// Returns the position after `mv` and `spawn`.
    #[inline]
    pub fn play(&self, mv: Move, spawn: Spawn) -> Result<Self, IllegalTurn> {
        self.apply_slide(&self.board.slide(mv).ok_or(IllegalTurn::Move(mv))?, spawn)
    }

    /// Returns the position after `mv` and the spawn that `sample` resolves to, or `None` if `mv` is illegal.
    #[inline]
    pub fn play_with_sample(&self, mv: Move, sample: SpawnSample) -> Option<Self> {
        let slide = self.board.slide(mv)?;
        self.apply_slide(&slide, sample.resolve_spawn(&slide.board)?)
            .ok()
    }

    /// Returns the position after `turn`.
    #[inline]
    pub fn replay(&self, turn: Turn) -> Result<Self, IllegalTurn> {
        self.play(turn.mv(), turn.spawn())
    }

    /// Returns the position after `slide`, which must be a slide of this board, and `spawn`.
    #[inline]
    pub fn apply_slide(&self, slide: &Slide, spawn: Spawn) -> Result<Self, IllegalTurn> {
        if !slide.board.size().contains(spawn.at) || slide.board.get(spawn.at).is_some() {
            return Err(IllegalTurn::Spawn(spawn.at));
        }
        Ok(Self {
            board: slide.board.with(spawn.at, spawn.tile),
            score: self.score + slide.points,
        })
    }
}
