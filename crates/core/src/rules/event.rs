use std::fmt;

use serde::Serialize;

use crate::{Board, Cell, Tile};

/// One effect of a turn. The events are all that a front end needs to render the turn.
///
/// A turn emits its slides and merges by row or column, each from the destination edge backwards, and
/// then `Won`, `Spawned` and `GameOver`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A tile moved and did not merge.
    Slid {
        /// The source cell.
        from: Cell,
        /// The destination cell.
        to: Cell,
        /// The tile.
        value: Tile,
    },
    /// Two equal tiles became one. Neither has a `Slid`.
    Merged {
        /// The source cells, the one nearer the destination edge first.
        from: [Cell; 2],
        /// The destination cell.
        to: Cell,
        /// The new tile, which is added to the score.
        value: Tile,
    },
    /// The target was reached for the first time.
    Won {
        /// The target.
        value: Tile,
    },
    /// A tile appeared.
    Spawned {
        /// The cell, which was empty.
        at: Cell,
        /// The tile.
        value: Tile,
    },
    /// No legal move remains.
    GameOver {
        /// The final score.
        score: u64,
    },
}

impl Event {
    /// Applies the event to `board`. Applying a turn's events in order yields the next board.
    pub fn apply(&self, board: &mut Board) {
        let (sources, destination, value) = match self {
            Self::Slid { from, to, value } => (std::slice::from_ref(from), to, value),
            Self::Merged { from, to, value } => (&from[..], to, value),
            Self::Spawned { at, value } => (&[][..], at, value),
            Self::Won { .. } | Self::GameOver { .. } => return,
        };
        for &cell in sources {
            board.set(cell, None);
        }
        board.set(*destination, Some(*value));
    }

    /// Returns the amount that the event adds to the score.
    pub fn points(&self) -> u64 {
        if let Self::Merged { value, .. } = self {
            value.value()
        } else {
            0
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slid { from, to, value } => write!(f, "slid {value} {from} -> {to}"),
            Self::Merged {
                from: [near, far],
                to,
                value,
            } => {
                write!(f, "merged {value} {near} + {far} -> {to}")
            }
            Self::Won { value } => write!(f, "won {value}"),
            Self::Spawned { at, value } => write!(f, "spawned {value} at {at}"),
            Self::GameOver { score } => write!(f, "game over with {score}"),
        }
    }
}
