//! The rules of a single turn, and the options that a game can vary.

mod collapse;
mod event;
mod moves;
mod position;
mod slide;
mod spawn;
mod turn;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use collapse::{Row, collapse};
pub use event::Event;
pub use moves::Move;
pub use position::{IllegalTurn, Position};
pub use slide::Slide;
pub use spawn::{Spawn, SpawnSample, Spawner};
pub use turn::Turn;

use crate::{Size, Tile};

/// The options that are fixed when a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// The board's dimensions.
    pub size: Size,
    /// The probability that a spawn is a 4.
    pub fours: FourProbability,
    /// The tile that wins.
    pub target: Target,
    /// Whether undo is allowed.
    pub undo: bool,
}

impl Rules {
    /// Returns the default rules for a board of `size`.
    pub fn for_size(size: Size) -> Self {
        Self {
            size,
            fours: FourProbability::CLASSIC,
            target: Target::for_size(size),
            undo: true,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::for_size(Size::CLASSIC)
    }
}

/// The probability that a spawn is a 4, as a whole percentage. It parses from `25` or `25%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct FourProbability(u8);

/// The value is not an integer from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the odds of a 4 are a whole percentage from 0 to 100")]
pub struct FourProbabilityError;

impl FourProbability {
    /// The original game's 10%.
    pub const CLASSIC: Self = Self(10);
    /// The probabilities in common use.
    pub const COMMON: [Self; 3] = [Self::CLASSIC, Self(25), Self(50)];

    /// Returns an error if `percent` is over 100.
    pub const fn new(percent: u8) -> Result<Self, FourProbabilityError> {
        if percent <= 100 {
            Ok(Self(percent))
        } else {
            Err(FourProbabilityError)
        }
    }

    /// From 0 to 100.
    #[inline]
    pub const fn percent(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for FourProbability {
    type Error = FourProbabilityError;

    fn try_from(percent: u8) -> Result<Self, FourProbabilityError> {
        Self::new(percent)
    }
}

impl fmt::Display for FourProbability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

impl FromStr for FourProbability {
    type Err = FourProbabilityError;

    fn from_str(text: &str) -> Result<Self, FourProbabilityError> {
        let digits = text.trim().trim_end_matches('%').trim();
        Self::new(digits.parse().or(Err(FourProbabilityError))?)
    }
}

/// A tile that wins a game. It is at least 8, because a smaller tile could spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Tile")]
pub struct Target(Tile);

/// The value is not a power of two from 8 to [`Tile::MAX_START`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a target is a power of two from 8 to 2^40")]
pub struct TargetError;

impl Target {
    /// Creates the target 2^`exponent`.
    pub fn from_exponent(exponent: u8) -> Result<Self, TargetError> {
        Tile::from_exponent(exponent).ok_or(TargetError)?.try_into()
    }

    /// Returns 2048, or 2^area on a board of fewer than 11 cells.
    pub fn for_size(size: Size) -> Self {
        Self::from_exponent(size.area().min(11) as u8).expect("a board has four cells or more")
    }

    /// The tile that wins.
    #[inline]
    pub const fn tile(self) -> Tile {
        self.0
    }
}

impl TryFrom<Tile> for Target {
    type Error = TargetError;

    fn try_from(tile: Tile) -> Result<Self, TargetError> {
        if Tile::FOUR < tile && tile <= Tile::MAX_START {
            Ok(Self(tile))
        } else {
            Err(TargetError)
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Target {
    type Err = TargetError;

    fn from_str(text: &str) -> Result<Self, TargetError> {
        let value = text.trim().parse().or(Err(TargetError))?;
        Tile::from_value(value).ok_or(TargetError)?.try_into()
    }
}
