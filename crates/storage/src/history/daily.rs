//! Which attempt at a daily game counts, and the streak.
//!
//! Two machines can each start a first attempt, and their clocks cannot say which came first. So the
//! first attempt that a store sees end is *pinned*, by a file named for its day that holds its id.

use std::collections::{BTreeMap, HashSet};

use twenty48_core::{GameId, Mark, Marks, VariationKind};

use super::History;
use crate::day::{DailyAttempt, DailyResult, Day};
use crate::game_key::GameKey;
use crate::paths::DAILY_PINS;
use crate::store::Store;

impl History {
    /// Returns the result of the attempt that counts for `day`, even if its game was deleted.
    pub fn daily_result(&self, day: Day) -> Option<DailyResult> {
        let mut result = self.find_counted_attempt(day)?.result;
        if !result.is_final {
            result
                .marks
                .extend(self.help_from_other_games(result.key).help());
            result.is_final = self.game(result.key).is_none();
        }
        Some(result)
    }

    /// Returns the number of consecutive days with an attempt that end `today` or the day before.
    pub fn streak(&self, today: Day) -> usize {
        let played_days: HashSet<u32> = self
            .daily_attempts()
            .map(|attempt| attempt.result.day.0)
            .collect();
        let skipped_count = usize::from(!played_days.contains(&today.0));
        let days = (0..=today.0).rev().skip(skipped_count);
        days.take_while(|day| played_days.contains(day)).count()
    }

    /// Returns the help that other games with the same spawns have given for the game `key`.
    pub fn help_from_other_games(&self, key: GameKey) -> Marks {
        let mut marks = Marks::default();
        for other in self.games() {
            if other.key == key || other.key.initial_state_hash != key.initial_state_hash {
                continue;
            }
            let help = other.metadata.marks.help();
            marks.extend(help.filter(|&mark| mark != Mark::Undo));
            let mut kinds = other.variations.iter().map(|variation| variation.kind);
            if kinds.any(|kind| kind == VariationKind::Played) {
                marks.set(Mark::Retry);
            }
        }
        marks
    }

    /// Pins each day's ended attempt unless the day has a pin, and reads the pins that decide
    /// between several. Errors are ignored, which leaves the decision to the start times.
    pub(super) fn synchronize_daily_pins(&mut self, store: &dyn Store) {
        let mut ended_attempts = BTreeMap::<Day, Vec<DailyAttempt>>::new();
        for attempt in self
            .daily_attempts()
            .filter(|attempt| attempt.result.is_final)
        {
            ended_attempts
                .entry(attempt.result.day)
                .or_default()
                .push(attempt);
        }
        if ended_attempts.is_empty() {
            return;
        }
        let Ok(pin_names) = store.list(DAILY_PINS).map(HashSet::<String>::from_iter) else {
            return;
        };
        for (day, attempts) in ended_attempts {
            let path = format!("{DAILY_PINS}/{day}");
            if !pin_names.contains(&day.to_string()) {
                let first = self
                    .choose_attempt(attempts)
                    .expect("the day has an attempt");
                _ = store.write_unsynced(&path, first.result.key.id.to_string().as_bytes());
            } else if attempts.len() > 1
                && let Some(id) = store.read(&path).ok().as_deref().and_then(parse_daily_pin)
            {
                self.daily_pins.insert(day, id);
            }
        }
    }

    fn find_counted_attempt(&self, day: Day) -> Option<DailyAttempt> {
        self.choose_attempt(
            self.daily_attempts()
                .filter(|attempt| attempt.result.day == day),
        )
    }

    /// Prefers the pinned one of `attempts`, then one that ended, then the one that started first.
    fn choose_attempt(
        &self,
        attempts: impl IntoIterator<Item = DailyAttempt>,
    ) -> Option<DailyAttempt> {
        attempts
            .into_iter()
            .min_by_key(|&DailyAttempt { result, started_at }| {
                let is_pinned = self.daily_pins.get(&result.day) == Some(&result.key.id);
                (!is_pinned, !result.is_final, started_at, result.key)
            })
    }

    /// A game that was deleted and then played on can appear twice: with and without its ending.
    fn daily_attempts(&self) -> impl Iterator<Item = DailyAttempt> {
        let saved = self.games().iter().filter_map(|game| game.daily_attempt());
        let deleted = self.tombstones.all().filter_map(|tombstone| {
            let attempt = tombstone.daily_attempt?;
            (attempt.result.is_final || self.game(tombstone.key).is_none()).then_some(attempt)
        });
        saved.chain(deleted)
    }
}

pub(crate) fn parse_daily_pin(bytes: &[u8]) -> Option<GameId> {
    str::from_utf8(bytes).ok()?.trim().parse().ok()
}
