//! Dates and results of the daily game.

use std::fmt;

use jiff::civil::Date;
use jiff::tz::Offset;
use twenty48_core::{Marks, Tile};

use crate::game_key::GameKey;
use crate::host::{Host, to_timestamp};

const MILLIS_PER_DAY: u64 = 24 * 60 * 60 * 1000;

/// A UTC date in days since 1970-01-01. It displays as `2027-01-02`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub u32);

impl Day {
    /// Returns the current UTC date.
    pub fn today(host: &Host) -> Self {
        Self(((host.now)() / MILLIS_PER_DAY) as u32)
    }

    /// Returns the daily game's seed: the date as a number, such as 20270102.
    pub fn seed(self) -> u64 {
        let date = self.to_date();
        (date.year() as u64 * 100 + date.month() as u64) * 100 + date.day() as u64
    }

    fn to_date(self) -> Date {
        let noon = to_timestamp(u64::from(self.0) * MILLIS_PER_DAY + MILLIS_PER_DAY / 2);
        noon.map_or(Date::MAX, |noon| Offset::UTC.to_datetime(noon).date())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = self.to_date();
        write!(f, "{}-{:02}-{:02}", date.year(), date.month(), date.day())
    }
}

/// The result of an attempt at a daily game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// The game, which may have been deleted.
    pub key: GameKey,
    /// The date of the daily game.
    pub day: Day,
    /// The score.
    pub score: u64,
    /// The largest tile.
    pub max_tile: Option<Tile>,
    /// The number of moves.
    pub move_count: usize,
    /// The help that the player had, in this game or in another with the same spawns.
    pub marks: Marks,
    /// Whether the result can no longer change, because the game ended or was deleted.
    pub is_final: bool,
}

/// An attempt that competes to be the one that counts for its day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyAttempt {
    /// `is_final` is true only if the game ended.
    pub result: DailyResult,
    /// In Unix milliseconds, by the clock of the machine that started it.
    pub started_at: u64,
}
