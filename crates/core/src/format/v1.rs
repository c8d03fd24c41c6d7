//! Reading version 1, which stores a single variation.

use serde::Deserialize;

use super::checksum::continue_crc32;
use super::header::read_header_checksum;
use super::stored::{self, Body, Provenance, StoredSetup};
use crate::game::AppendedTurn;
use crate::{Change, Cursor, IllegalGame, Mark, Marks, Record, Turn, Variation, VariationKind};

const ENTRY_BYTES: usize = 18;

#[derive(Deserialize)]
struct GameHeader<'a> {
    #[serde(borrow)]
    setup: StoredSetup<'a>,
    seeded_from: u32,
    provenance: Provenance,
    marks: u8,
    undo_position: u32,
    turn_bytes: u64,
}

#[derive(Deserialize)]
struct Entry {
    has_turn: bool,
    /// The new turn if `has_turn`, otherwise the turn number of the cursor.
    value: u32,
    marks: u8,
    played_at: u64,
}

/// In version 1 a copy counts as help, because it could reveal future spawns.
fn decode_marks(byte: u8, is_copy: bool) -> Marks {
    let mut marks = Marks(u16::from(byte & 0xf));
    if is_copy && !marks.has(Mark::Autoplay) {
        marks.set(Mark::Retry);
    }
    marks
}

/// Version 1 does not store when help was given, so its flags apply to the whole variation.
fn apply_marks(record: &mut Record, byte: u8) {
    let marks = decode_marks(byte, record.metadata.copy_of.is_some());
    let variation = &mut record.lines[0];
    variation.last_unaided_turn = if marks.has_help() {
        0
    } else {
        variation.turns.len()
    };
    variation.kind = if marks.has(Mark::Autoplay) {
        VariationKind::Autoplay
    } else {
        VariationKind::Played
    };
    record.metadata.marks = marks;
}

pub(super) fn read_body(mut bytes: &[u8]) -> Result<Body, IllegalGame> {
    let header: GameHeader = stored::take(&mut bytes).ok_or(IllegalGame::Field("body"))?;
    let is_complete = header.turn_bytes == bytes.len() as u64 && bytes.len().is_multiple_of(4);
    let mut record = header
        .setup
        .into_record(header.provenance, Marks::default())?;
    let turns = stored::take_turns(&mut bytes, usize::MAX);
    record.lines.push(Variation {
        turns,
        seeded_from: header.seeded_from as usize,
        ..Variation::default()
    });
    record.place.turn = header.undo_position as usize;
    apply_marks(&mut record, header.marks);
    Ok(Body {
        record,
        is_complete,
    })
}

/// Applies `entries` to `record`. Returns the bytes from the first entry with an invalid checksum.
pub(super) fn apply_entries<'a>(
    snapshot: &[u8],
    entries: &'a [u8],
    record: &mut Record,
) -> Result<&'a [u8], IllegalGame> {
    for (index, bytes) in entries.as_chunks::<ENTRY_BYTES>().0.iter().enumerate() {
        let (mut entry, checksum) = bytes.split_at(ENTRY_BYTES - 4);
        let offset = snapshot.len() + index * ENTRY_BYTES;
        let expected = continue_crc32(read_header_checksum(snapshot) ^ offset as u32, entry);
        if checksum != expected.to_le_bytes() {
            return Ok(&entries[index * ENTRY_BYTES..]);
        }
        let entry: Entry = stored::take(&mut entry).ok_or(IllegalGame::Field("journal"))?;
        let turn = if entry.has_turn {
            record.place.turn + 1
        } else {
            entry.value as usize
        };
        let appended_turn = AppendedTurn {
            turn: Turn(entry.value),
            parent: None,
            kind: VariationKind::Played,
            ends_game: false,
        };
        record.apply(&Change {
            cursor: Cursor { line: 0, turn },
            appended_turn: entry.has_turn.then_some(appended_turn),
            marks: record.metadata.marks,
            played_at: entry.played_at,
        })?;
        apply_marks(record, entry.marks);
    }
    Ok(&[])
}

/// A power failure can leave one partial entry, followed only by zeros.
pub(super) fn is_interrupted_append(invalid_entries: &[u8]) -> bool {
    invalid_entries
        .iter()
        .skip(ENTRY_BYTES)
        .all(|&byte| byte == 0)
}
