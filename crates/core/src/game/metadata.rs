use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Challenge, Marks};

/// A game's identity, origin, timestamps and flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameMetadata {
    /// The identifier, which all copies of the file share.
    pub id: GameId,
    /// How the game was started.
    pub origin: Origin,
    /// The game that this one was copied from.
    pub copy_of: Option<GameId>,
    /// In Unix milliseconds, or 0 if unknown.
    pub started_at: u64,
    /// The time of the last move in Unix milliseconds, or 0 if unknown.
    pub played_at: u64,
    /// The flags, which record any help.
    pub marks: Marks,
}

/// A game's identifier. It prints and parses as 16 hexadecimal digits.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// How a game was started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// With a seed that the player did not know.
    Fresh,
    /// With a seed that the player chose.
    #[default]
    ChosenSeed,
    /// From a board that the player entered.
    GivenBoard,
    /// Imported as someone else's game.
    Import,
    /// As the first attempt at a daily game.
    Daily {
        /// Days since 1970-01-01, UTC.
        day: u32,
    },
    /// As a level.
    Level(Challenge),
    /// As a later attempt at a daily game.
    DailyAgain {
        /// Days since 1970-01-01, UTC.
        day: u32,
    },
    /// Imported as the player's own game.
    OwnImport,
}
