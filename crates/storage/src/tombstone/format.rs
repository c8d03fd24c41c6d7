//! The encoding of a tombstone, which `docs/file-format.md` specifies.

use bincode::config::Config;
use serde::{Deserialize, Serialize};
use twenty48_core::format::{MAX_FILE_BYTES, crc32};
use twenty48_core::{GameId, Marks, Move, Tile};

use super::{LevelResult, Tombstone};
use crate::day::{DailyAttempt, DailyResult, Day};
use crate::game_key::GameKey;
use crate::move_tree::{Branch, MoveTree};

/// The magic bytes, followed by the format version.
const HEADER: &[u8] = b"2048DEL\x01";
const MOVES_PER_BYTE: usize = 4;

#[derive(Serialize, Deserialize)]
struct StoredTombstone {
    id: u64,
    initial_state_hash: u32,
    start_board_hash: u32,
    is_own_game: bool,
    /// The level's id and its stars.
    level_result: Option<(u16, u8)>,
    daily_attempt: Option<StoredDailyAttempt>,
    branches: Vec<StoredBranch>,
}

#[derive(Serialize, Deserialize)]
struct StoredDailyAttempt {
    day: u32,
    started_at: u64,
    score: u64,
    max_tile_value: u64,
    move_count: u32,
    marks: Marks,
    has_ended: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredBranch {
    parent_index: u32,
    branch_turn: u32,
    move_count: u32,
    packed_moves: Vec<u8>,
}

fn bincode_config() -> impl Config {
    bincode::config::legacy().with_limit::<MAX_FILE_BYTES>()
}

pub(super) fn encode(tombstone: &Tombstone) -> Vec<u8> {
    let stored = StoredTombstone {
        id: tombstone.key.id.0,
        initial_state_hash: tombstone.key.initial_state_hash,
        start_board_hash: tombstone.start_board_hash,
        is_own_game: tombstone.is_own_game,
        level_result: tombstone.level_result.map(|level| (level.id, level.stars)),
        daily_attempt: tombstone.daily_attempt.map(StoredDailyAttempt::new),
        branches: Vec::from_iter(tombstone.moves.branches.iter().map(StoredBranch::new)),
    };
    let mut bytes = HEADER.to_vec();
    bincode::serde::encode_into_std_write(stored, &mut bytes, bincode_config())
        .expect("a tombstone is serializable");
    bytes.extend(crc32(&bytes).to_le_bytes());
    bytes
}

/// Returns `None` if `file` is corrupt, incomplete or of another version.
pub(super) fn decode(file: &[u8]) -> Option<Tombstone> {
    let (bytes, checksum) = file.split_last_chunk()?;
    if crc32(bytes).to_le_bytes() != *checksum {
        return None;
    }
    let (stored, _): (StoredTombstone, _) =
        bincode::serde::decode_from_slice(bytes.strip_prefix(HEADER)?, bincode_config()).ok()?;
    let key = GameKey {
        id: GameId(stored.id),
        initial_state_hash: stored.initial_state_hash,
    };
    let branches = stored.branches.iter().map(StoredBranch::to_branch);
    Some(Tombstone {
        key,
        start_board_hash: stored.start_board_hash,
        is_own_game: stored.is_own_game,
        level_result: stored.level_result.map(|(id, stars)| LevelResult {
            id,
            stars: stars.min(3),
        }),
        daily_attempt: stored.daily_attempt.map(|attempt| attempt.to_attempt(key)),
        moves: MoveTree {
            branches: branches.collect(),
        },
    })
}

impl StoredDailyAttempt {
    fn new(DailyAttempt { result, started_at }: DailyAttempt) -> Self {
        Self {
            day: result.day.0,
            started_at,
            score: result.score,
            max_tile_value: result.max_tile.map_or(0, Tile::value),
            move_count: result.move_count as u32,
            marks: result.marks,
            has_ended: result.is_final,
        }
    }

    fn to_attempt(&self, key: GameKey) -> DailyAttempt {
        DailyAttempt {
            result: DailyResult {
                key,
                day: Day(self.day),
                score: self.score,
                max_tile: Tile::from_value(self.max_tile_value),
                move_count: self.move_count as usize,
                marks: self.marks,
                is_final: self.has_ended,
            },
            started_at: self.started_at,
        }
    }
}

impl StoredBranch {
    fn new(branch: &Branch) -> Self {
        let pack_moves = |moves: &[Move]| {
            let moves_from_last = moves.iter().rev();
            moves_from_last.fold(0, |byte, &mv| byte << 2 | mv as u8)
        };
        Self {
            parent_index: branch.parent_index as u32,
            branch_turn: branch.branch_turn as u32,
            move_count: branch.moves.len() as u32,
            packed_moves: Vec::from_iter(branch.moves.chunks(MOVES_PER_BYTE).map(pack_moves)),
        }
    }

    fn to_branch(&self) -> Branch {
        let unpack_moves =
            |&byte: &u8| [0, 2, 4, 6].map(|shift| Move::ALL[usize::from(byte >> shift & 3)]);
        let moves = self.packed_moves.iter().flat_map(unpack_moves);
        Branch {
            parent_index: self.parent_index as usize,
            branch_turn: self.branch_turn as usize,
            moves: moves.take(self.move_count as usize).collect(),
        }
    }
}
