//! The positions that a player has practised, and when each is due again. `docs/file-format.md`
//! specifies the file.

use std::collections::{BTreeSet, HashMap};
use std::fmt::{self, Display};
use std::io;

use serde::{Deserialize, Serialize};
use twenty48_core::{Board, FourProbability, Tile};

use crate::paths::DECK;
use crate::store::{Store, none_if_missing};

const HEADER: &str = "# twenty48 practice, version 1";

/// The days until a missed position is due again, by the number of correct answers since the miss.
const REVIEW_INTERVALS: [u32; 3] = [1, 2, 5];

/// A due date further ahead than this was set by a wrong clock. It allows a day for time zones.
const MAX_DAYS_AHEAD: u32 = REVIEW_INTERVALS[2] + 1;

/// A position to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// The board.
    pub board: Board,
    /// The probability that a spawn is a 4.
    pub fours: FourProbability,
    /// The skill, as a player's median largest tile, at which its best move is clear.
    pub median_max_tile: Tile,
}

/// A player's progress with one exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Card {
    exercise: Exercise,
    answer_count: u32,
    /// The number of correct answers, on days when it was due, since the last wrong one.
    streak: usize,
    /// The local day from which to ask again; `None` once it is known.
    due_day: Option<u32>,
    /// In Unix milliseconds. Each update increases it, whatever the clock says.
    updated_at: u64,
}

/// A spaced-repetition deck of exercises.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    cards: Vec<Card>,
    /// Lines that are damaged or from a later release. They are written back unchanged.
    unparsed_lines: BTreeSet<String>,
}

impl Deck {
    /// Returns the number of times that the player has answered `exercise`.
    pub fn answer_count(&self, exercise: &Exercise) -> u32 {
        self.find_index(exercise)
            .map_or(0, |index| self.cards[index].answer_count)
    }

    /// Returns the exercises that are due on the local day `today`.
    pub fn due_exercises(&self, today: u32) -> impl Iterator<Item = Exercise> {
        let due_cards = self.cards.iter().filter(move |card| card.is_due(today));
        due_cards.map(|card| card.exercise)
    }

    /// Records an answer to `exercise` on the local day `today`, at `now` in Unix milliseconds.
    pub fn record_answer(&mut self, exercise: Exercise, is_correct: bool, today: u32, now: u64) {
        let index = self.find_index(&exercise).unwrap_or_else(|| {
            self.cards.push(Card {
                exercise,
                answer_count: 0,
                streak: 0,
                due_day: None,
                updated_at: 0,
            });
            self.cards.len() - 1
        });
        let card = &mut self.cards[index];
        card.answer_count = card.answer_count.saturating_add(1);
        card.advance_timestamp(now);
        // A correct answer before the due day shows only short-term memory.
        if is_correct && !card.is_due(today) {
            return;
        }
        card.streak = if is_correct {
            card.streak.saturating_add(1)
        } else {
            0
        };
        card.due_day = REVIEW_INTERVALS.get(card.streak).map(|days| today + days);
    }

    /// Stops asking `exercise`, because the coach no longer finds its best move clear.
    pub fn retire_exercise(&mut self, exercise: &Exercise, now: u64) {
        if let Some(index) = self.find_index(exercise) {
            self.cards[index].due_day = None;
            self.cards[index].advance_timestamp(now);
        }
    }

    /// Reads the deck, merged with its conflict copies.
    pub(crate) fn load(store: &dyn Store) -> io::Result<Self> {
        let mut deck = Self::read_file(store, DECK)?.unwrap_or_default();
        for (_, copy) in Self::read_conflict_copies(store) {
            deck.merge(&copy);
        }
        Ok(deck)
    }

    /// Merges this deck and any conflict copies into the stored deck, and removes the copies.
    pub(crate) fn merge_into_store(&self, store: &dyn Store) -> io::Result<()> {
        let stored = Self::read_file(store, DECK)?.unwrap_or_default();
        let copies = Self::read_conflict_copies(store);
        let mut merged = stored.clone();
        for (_, copy) in &copies {
            merged.merge(copy);
        }
        merged.merge(self);
        if merged != stored {
            store.write(DECK, merged.to_string().as_bytes())?;
        }
        for (file_name, _) in copies {
            _ = store.remove(&file_name);
        }
        Ok(())
    }

    /// Of two cards for one position, keeps the one with more answers, or else the later one.
    pub(crate) fn merge(&mut self, other: &Self) {
        let positions = self.cards.iter().map(Card::position);
        let mut indices = HashMap::<_, usize>::from_iter(positions.zip(0..));
        let version = |card: &Card| (card.answer_count, card.updated_at);
        for other_card in &other.cards {
            let index = *indices
                .entry(other_card.position())
                .or_insert(self.cards.len());
            match self.cards.get_mut(index) {
                Some(card) if version(card) >= version(other_card) => {}
                Some(card) => *card = *other_card,
                None => self.cards.push(*other_card),
            }
        }
        self.unparsed_lines
            .extend(other.unparsed_lines.iter().cloned());
    }

    /// Whether `file_name` is the deck's, or could be that of a conflict copy of it.
    pub(crate) fn is_candidate_name(file_name: &str) -> bool {
        file_name.starts_with("practice") && file_name.contains(".txt")
    }

    /// Returns `None` for a file that is not named as the deck is and lacks its header.
    pub(crate) fn parse_file(file_name: &str, bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        if file_name != DECK && !text.starts_with(HEADER) {
            return None;
        }
        let mut deck = Self::default();
        for line in text.lines().map(str::trim) {
            match Card::parse(line) {
                Some(card) => deck.cards.push(card),
                None if line.is_empty() || line == HEADER => {}
                None => _ = deck.unparsed_lines.insert(line.into()),
            }
        }
        Some(deck)
    }

    fn read_file(store: &dyn Store, file_name: &str) -> io::Result<Option<Self>> {
        let bytes = none_if_missing(store.read(file_name))?;
        Ok(bytes.and_then(|bytes| Self::parse_file(file_name, &bytes)))
    }

    /// A copy that cannot be read is skipped, and so is never removed.
    fn read_conflict_copies(store: &dyn Store) -> Vec<(String, Self)> {
        let file_names = store.list("").unwrap_or_default().into_iter();
        let copies = file_names
            .filter(|name| name != DECK && Self::is_candidate_name(name))
            .filter_map(|name| {
                let deck = Self::read_file(store, &name).ok()??;
                Some((name, deck))
            });
        copies.collect()
    }

    fn find_index(&self, exercise: &Exercise) -> Option<usize> {
        let position = (exercise.board, exercise.fours);
        self.cards
            .iter()
            .position(|card| card.position() == position)
    }
}

impl Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        for card in &self.cards {
            writeln!(f, "{card}")?;
        }
        for line in &self.unparsed_lines {
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}

impl Card {
    fn position(&self) -> (Board, FourProbability) {
        (self.exercise.board, self.exercise.fours)
    }

    fn is_due(&self, today: u32) -> bool {
        self.due_day
            .is_some_and(|day| day <= today || day - today > MAX_DAYS_AHEAD)
    }

    fn advance_timestamp(&mut self, now: u64) {
        self.updated_at = now.max(self.updated_at.saturating_add(1));
    }

    fn parse(line: &str) -> Option<Self> {
        let fields = Vec::from_iter(line.split_whitespace());
        let [
            board,
            fours,
            tile,
            answer_count,
            streak,
            due_day,
            updated_at,
        ] = fields[..]
        else {
            return None;
        };
        Some(Self {
            exercise: Exercise {
                board: board.parse().ok()?,
                fours: fours.parse().ok()?,
                median_max_tile: Tile::from_value(tile.parse().ok()?)?,
            },
            answer_count: answer_count.parse().ok()?,
            streak: streak.parse().ok()?,
            due_day: match due_day {
                "known" => None,
                day => Some(day.parse().ok()?),
            },
            updated_at: updated_at.parse().ok()?,
        })
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Exercise {
            board,
            fours,
            median_max_tile,
        } = self.exercise;
        let due_day = self.due_day.map_or("known".into(), |day| day.to_string());
        write!(
            f,
            "{board} {fours} {median_max_tile} {} {} {due_day} {}",
            self.answer_count, self.streak, self.updated_at
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GOLDEN: &str = include_str!("../tests/golden/practice-1.txt");

    fn parse_deck(text: &str) -> Deck {
        Deck::parse_file(DECK, text.as_bytes()).unwrap()
    }

    #[test]
    fn version_1_round_trips() {
        let deck = parse_deck(GOLDEN);
        assert_eq!(
            (deck.cards.len(), deck.due_exercises(20_822).count()),
            (3, 1)
        );
        assert_eq!(deck.to_string(), GOLDEN);
        let edited = format!("\u{feff}{}\r\n\r\nnot a card", GOLDEN.replace('\n', "\r\n"));
        assert_eq!(
            parse_deck(&edited).to_string(),
            format!("{GOLDEN}not a card\n")
        );
    }

    #[test]
    fn missed_exercise_is_due_until_answered_correctly_on_three_due_days() {
        let exercise = parse_deck(GOLDEN).cards[0].exercise;
        let mut deck = Deck::default();
        let answers = [
            (false, 0),
            (true, 0),
            (true, 1),
            (false, 3),
            (true, 4),
            (true, 7),
            (true, 12),
        ];
        let due_days = answers.map(|(is_correct, day)| {
            deck.record_answer(exercise, is_correct, day, 0);
            deck.cards[0].due_day
        });
        assert_eq!(
            due_days,
            [Some(1), Some(1), Some(3), Some(4), Some(6), Some(12), None]
        );
    }

    #[test]
    fn merge_keeps_the_newer_answer_whatever_its_clock() {
        let earlier = parse_deck(GOLDEN);
        for now in [0, u64::MAX] {
            let mut later = earlier.clone();
            later.record_answer(earlier.cards[1].exercise, false, 30_000, now);
            for (mut deck, other) in [(earlier.clone(), &later), (later.clone(), &earlier)] {
                deck.merge(other);
                assert_eq!(deck, later);
            }
        }
    }
}
