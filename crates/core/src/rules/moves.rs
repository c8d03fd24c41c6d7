use std::fmt;

use serde::{Deserialize, Serialize};

/// The direction in which a player slides the tiles. It prints and serializes in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// Towards column 0.
    Left,
    /// Towards the last column.
    Right,
    /// Towards row 0.
    Up,
    /// Towards the last row.
    Down,
}

impl Move {
    /// Every move, such that `ALL[mv as usize] == mv`.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// `left`, `right`, `up` or `down`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }

    /// Returns the move whose name starts with `letter`, ignoring case.
    pub fn from_initial(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|mv| mv.name().starts_with(letter.to_ascii_lowercase()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
