//! Other programs' replays. Several formats use the extension `.vrs`, so the contents decide.

mod rpl;
mod states;
mod vrs;

pub use vrs::{UnsupportedOpening, encode_vrs};

use super::{LoadError, crc32};
use crate::{
    Board, Cursor, GameId, GameMetadata, IllegalGame, IllegalTurn, Origin, Record, Rules, Spawn,
    Turn, Variation,
};

pub(super) fn decode(bytes: &[u8]) -> Result<Record, LoadError> {
    let text = bytes
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(bytes)
        .trim_ascii();
    if bytes.starts_with(rpl::MAGIC) {
        rpl::decode(bytes)
    } else if let Some(encoded) = text.strip_prefix(rpl::TEXT_PREFIX) {
        rpl::decode_text(encoded)
    } else if states::starts_with_opening(bytes) {
        states::decode(bytes)
    } else {
        vrs::decode(text)
    }
}

/// Creates the record of a game that has no metadata or seed.
fn create_record(start: Board, turns: Vec<Turn>) -> Record {
    // The id and the seed derive from the turns, so all copies of a file are one game with the same spawns.
    let fingerprint = turns
        .iter()
        .fold(crc32(start.to_string().as_bytes()), |hash, turn| {
            hash.wrapping_mul(0x0100_0193) ^ turn.0
        });
    Record {
        metadata: GameMetadata {
            id: GameId(u64::from(fingerprint) << 32 | turns.len() as u64),
            origin: Origin::Import,
            ..GameMetadata::default()
        },
        rules: Rules::for_size(start.size()),
        start,
        seed: u64::from(fingerprint % 1_000_000),
        place: Cursor {
            line: 0,
            turn: turns.len(),
        },
        lines: vec![Variation {
            seeded_from: turns.len() + 1,
            turns,
            ..Variation::default()
        }],
        first_game_over: None,
    }
}

fn add_opening_tile(board: Board, Spawn { at, tile }: Spawn) -> Result<Board, IllegalGame> {
    if board.size().contains(at) && board.get(at).is_none() {
        Ok(board.with(at, tile))
    } else {
        Err(IllegalGame::Turn {
            turn: 0,
            error: IllegalTurn::Spawn(at),
        })
    }
}
