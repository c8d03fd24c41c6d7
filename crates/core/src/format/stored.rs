//! The serialized types that all versions of `.2048` share. They mirror the file, so that the domain
//! types can change freely. The order of their fields and variants is fixed.

use std::borrow::Cow;

use bincode::config::Config;
use serde::{Deserialize, Serialize};

use super::MAX_FILE_BYTES;
use crate::{
    Board, Challenge, Cursor, FourProbability, GameId, GameMetadata, Goal, IllegalGame, Marks,
    Origin, Record, Rules, Size, Target, Tile, Turn,
};

/// Little-endian integers of fixed width. Without the limit, a corrupt length could exhaust memory.
fn config() -> impl Config {
    bincode::config::legacy().with_limit::<MAX_FILE_BYTES>()
}

pub(super) fn write(value: &impl Serialize, output: &mut Vec<u8>) {
    bincode::serde::encode_into_std_write(value, output, config())
        .expect("writing to a Vec cannot fail");
}

/// Decodes a value from the start of `bytes`, and advances `bytes` past it.
pub(super) fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Option<T> {
    let (value, byte_count) = bincode::serde::borrow_decode_from_slice(bytes, config()).ok()?;
    *bytes = &bytes[byte_count..];
    Some(value)
}

/// As [`take`], for at most `count` turns.
pub(super) fn take_turns(bytes: &mut &[u8], count: usize) -> Vec<Turn> {
    let words = bytes.as_chunks().0.iter().take(count);
    let turns: Vec<_> = words.map(|&word| Turn(u32::from_le_bytes(word))).collect();
    *bytes = &bytes[4 * turns.len()..];
    turns
}

/// A decoded body, which may be partial.
pub(super) struct Body {
    pub record: Record,
    /// Whether the body has all the data that its headers declare, and no trailing bytes.
    pub is_complete: bool,
}

/// A game's id, rules, opening and seed.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredSetup<'a> {
    id: u64,
    rows: u8,
    columns: u8,
    fours: u8,
    target: u8,
    undo: bool,
    #[serde(borrow, with = "serde_bytes")]
    start: Cow<'a, [u8]>,
    seed: u64,
}

/// A game's origin and timestamps.
#[derive(Serialize, Deserialize)]
pub(super) struct Provenance {
    origin: StoredOrigin,
    copy_of: Option<u64>,
    started_at: u64,
    played_at: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum StoredOrigin {
    Fresh,
    ChosenSeed,
    GivenBoard,
    Import,
    Daily {
        day: u32,
    },
    Level {
        level: u16,
        goal: StoredGoal,
        par: u32,
        limit: u32,
    },
    DailyAgain {
        day: u32,
    },
    OwnImport,
}

#[derive(Serialize, Deserialize)]
pub(super) enum StoredGoal {
    Tile(u8),
    Corner(u8),
    Score(u64),
    Clear(u8),
    EmptyCells(u8),
    Hold(u8),
}

impl StoredSetup<'_> {
    pub fn from_record(record: &Record) -> Self {
        let Record {
            metadata,
            rules,
            start,
            seed,
            ..
        } = record;
        let get_exponent = |cell| start.get(cell).map_or(0, Tile::exponent);
        Self {
            id: metadata.id.0,
            rows: rules.size.rows() as u8,
            columns: rules.size.columns() as u8,
            fours: rules.fours.percent(),
            target: rules.target.tile().exponent(),
            undo: rules.undo,
            start: rules.size.cells().map(get_exponent).collect(),
            seed: *seed,
        }
    }

    /// Returns a record without variations.
    pub fn into_record(self, provenance: Provenance, marks: Marks) -> Result<Record, IllegalGame> {
        use IllegalGame::Field;
        let rules = Rules {
            size: Size::new(self.rows.into(), self.columns.into()).or(Err(Field("size")))?,
            fours: FourProbability::new(self.fours).or(Err(Field("chance of a 4")))?,
            target: Target::from_exponent(self.target).or(Err(Field("target")))?,
            undo: self.undo,
        };
        if self.start.len() != rules.size.area() {
            return Err(Field("body"));
        }
        if self
            .start
            .iter()
            .any(|&exponent| exponent > Tile::MAX_START.exponent())
        {
            return Err(IllegalGame::StartTile);
        }
        let tiles = self.start.iter().copied().map(Tile::from_exponent);
        Ok(Record {
            metadata: GameMetadata {
                id: GameId(self.id),
                origin: provenance.origin.try_into()?,
                copy_of: provenance.copy_of.map(GameId),
                started_at: provenance.started_at,
                played_at: provenance.played_at,
                marks,
            },
            rules,
            start: Board::from_tiles(rules.size, tiles),
            seed: self.seed,
            lines: Vec::new(),
            place: Cursor::default(),
            first_game_over: None,
        })
    }
}

impl Provenance {
    pub fn from_metadata(metadata: &GameMetadata) -> Self {
        Self {
            origin: metadata.origin.into(),
            copy_of: metadata.copy_of.map(|id| id.0),
            started_at: metadata.started_at,
            played_at: metadata.played_at,
        }
    }
}

impl From<Origin> for StoredOrigin {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Fresh => Self::Fresh,
            Origin::ChosenSeed => Self::ChosenSeed,
            Origin::GivenBoard => Self::GivenBoard,
            Origin::Import => Self::Import,
            Origin::Daily { day } => Self::Daily { day },
            Origin::DailyAgain { day } => Self::DailyAgain { day },
            Origin::OwnImport => Self::OwnImport,
            Origin::Level(Challenge {
                level,
                goal,
                par,
                limit,
            }) => {
                let goal = match goal {
                    Goal::Tile(tile) => StoredGoal::Tile(tile.exponent()),
                    Goal::Corner(tile) => StoredGoal::Corner(tile.exponent()),
                    Goal::Score(score) => StoredGoal::Score(score),
                    Goal::Clear(tiles) => StoredGoal::Clear(tiles),
                    Goal::EmptyCells(cells) => StoredGoal::EmptyCells(cells),
                    Goal::Hold(tile) => StoredGoal::Hold(tile.exponent()),
                };
                Self::Level {
                    level,
                    goal,
                    par,
                    limit,
                }
            }
        }
    }
}

impl TryFrom<StoredOrigin> for Origin {
    type Error = IllegalGame;

    fn try_from(origin: StoredOrigin) -> Result<Self, IllegalGame> {
        let to_tile = |exponent| Tile::from_exponent(exponent).ok_or(IllegalGame::Field("goal"));
        Ok(match origin {
            StoredOrigin::Fresh => Self::Fresh,
            StoredOrigin::ChosenSeed => Self::ChosenSeed,
            StoredOrigin::GivenBoard => Self::GivenBoard,
            StoredOrigin::Import => Self::Import,
            StoredOrigin::Daily { day } => Self::Daily { day },
            StoredOrigin::DailyAgain { day } => Self::DailyAgain { day },
            StoredOrigin::OwnImport => Self::OwnImport,
            StoredOrigin::Level {
                level,
                goal,
                par,
                limit,
            } => {
                let goal = match goal {
                    StoredGoal::Tile(exponent) => Goal::Tile(to_tile(exponent)?),
                    StoredGoal::Corner(exponent) => Goal::Corner(to_tile(exponent)?),
                    StoredGoal::Score(score) => Goal::Score(score),
                    StoredGoal::Clear(tiles) => Goal::Clear(tiles),
                    StoredGoal::EmptyCells(cells) => Goal::EmptyCells(cells),
                    StoredGoal::Hold(exponent) => Goal::Hold(to_tile(exponent)?),
                };
                Self::Level(Challenge {
                    level,
                    goal,
                    par,
                    limit,
                })
            }
        })
    }
}
