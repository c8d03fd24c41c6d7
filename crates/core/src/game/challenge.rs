use serde::{Deserialize, Serialize};

use crate::{Board, Mark, Marks, Tile};

/// The success condition of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Have this tile, or a larger one.
    Tile(Tile),
    /// Have this tile, or a larger one, in a corner.
    Corner(Tile),
    /// Reach this score.
    Score(u64),
    /// Have at most this many tiles left.
    Clear(u8),
    /// Have at least this many empty cells.
    EmptyCells(u8),
    /// Have this tile, or a larger one, with the largest tile in a corner after every turn.
    Hold(Tile),
}

impl Goal {
    /// Whether `board`, after its spawn, and `score` meet the goal.
    pub fn is_met(self, board: &Board, score: u64) -> bool {
        match self {
            Self::Tile(tile) => board.max_tile() >= Some(tile),
            Self::Corner(tile) => find_max_corner_tile(board) >= Some(tile),
            Self::Hold(tile) => board.max_tile() >= Some(tile) && !self.is_violated(board),
            Self::Score(goal) => score >= goal,
            Self::Clear(tile_count) => {
                board.size().area() - board.empty_count() <= tile_count.into()
            }
            Self::EmptyCells(cell_count) => board.empty_count() >= cell_count.into(),
        }
    }

    /// Whether `board` violates a constraint of the goal, which fails the attempt.
    pub fn is_violated(self, board: &Board) -> bool {
        matches!(self, Self::Hold(_)) && find_max_corner_tile(board) != board.max_tile()
    }
}

fn find_max_corner_tile(board: &Board) -> Option<Tile> {
    let corners = board.size().corners().into_iter();
    corners.filter_map(|cell| board.get(cell)).max()
}

/// A level's parameters. A game stores its own copy, so it stays valid if the level changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The level's id, which stays the same if the levels are reordered.
    pub level: u16,
    /// The success condition.
    pub goal: Goal,
    /// The maximum number of moves for three stars.
    pub par: u32,
    /// The maximum number of moves.
    pub limit: u32,
}

/// How a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The goal was met.
    Solved {
        /// Three within par, two up to halfway from par to the limit, else one.
        stars: u8,
    },
    /// The move limit was reached, no move is legal, or a constraint of the goal was violated.
    Failed,
}

impl Challenge {
    /// Returns the outcome after `move_count` moves, or `None` while the attempt continues.
    pub fn outcome(&self, board: &Board, score: u64, move_count: usize) -> Option<Outcome> {
        if self.goal.is_met(board, score) {
            let is_within = |max_moves: u32| move_count <= max_moves as usize;
            let stars = 1
                + u8::from(is_within(self.max_moves_for_two_stars()))
                + u8::from(is_within(self.par));
            Some(Outcome::Solved { stars })
        } else {
            let is_out_of_moves = move_count >= self.limit as usize || board.is_stuck();
            (is_out_of_moves || self.goal.is_violated(board)).then_some(Outcome::Failed)
        }
    }

    /// The maximum number of moves for two stars.
    pub fn max_moves_for_two_stars(&self) -> u32 {
        self.par.midpoint(self.limit)
    }
}

impl Outcome {
    /// Deducts one star if `marks` has [`Mark::Hints`], down to a minimum of one.
    #[must_use]
    pub fn with_hint_penalty(self, marks: Marks) -> Self {
        match self {
            Self::Solved { stars: stars @ 2.. } if marks.has(Mark::Hints) => {
                Self::Solved { stars: stars - 1 }
            }
            other => other,
        }
    }

    /// The stars earned; 0 for a failure.
    pub fn stars(self) -> u8 {
        if let Self::Solved { stars } = self {
            stars
        } else {
            0
        }
    }
}
