use std::fmt;
use std::num::NonZeroU8;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A tile: a power of two from 2. It prints and serializes as its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The smaller tile that can spawn.
    pub const TWO: Self = Self::from_exponent(1).unwrap();
    /// The larger tile that can spawn.
    pub const FOUR: Self = Self::from_exponent(2).unwrap();
    /// The largest tile that a game may start with, 2^40. A board full of them still cannot
    /// overflow a score.
    pub const MAX_START: Self = Self::from_exponent(40).unwrap();

    /// Returns the tile 2^`exponent`, or `None` unless `exponent` is from 1 to 63.
    #[inline]
    pub const fn from_exponent(exponent: u8) -> Option<Self> {
        match NonZeroU8::new(exponent) {
            Some(exponent) if exponent.get() < 64 => Some(Self(exponent)),
            _ => None,
        }
    }

    /// Returns `None` unless `value` is a power of two, and at least 2.
    pub const fn from_value(value: u64) -> Option<Self> {
        if value.is_power_of_two() {
            Self::from_exponent(value.ilog2() as u8)
        } else {
            None
        }
    }

    /// 1 for a 2, 2 for a 4, 11 for 2048.
    #[inline]
    pub const fn exponent(self) -> u8 {
        self.0.get()
    }

    /// The number on the tile.
    #[inline]
    pub const fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// Returns the result of merging two such tiles.
    #[inline]
    pub(crate) const fn doubled(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// Converts a cell of a board, in which an `exponent` of 0 means empty. The range is not checked.
    #[inline]
    pub(crate) fn unpack(exponent: u8) -> Option<Self> {
        NonZeroU8::new(exponent).map(Self)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.value())
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_value(u64::deserialize(deserializer)?).ok_or(D::Error::custom("not a tile"))
    }
}
