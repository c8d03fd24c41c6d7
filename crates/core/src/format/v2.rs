//! Version 2, whose body has a game header, then a header and the turns of each variation.

use serde::{Deserialize, Serialize};

use super::checksum::crc32;
use super::header::{FileKind, HEADER_BYTES, write_header};
use super::stored::{self, Body, Provenance, StoredSetup};
use crate::{
    Cursor, FirstGameOver, IllegalGame, MAX_LINES, Marks, Record, Variation, VariationKind,
};

#[derive(Serialize, Deserialize)]
struct GameHeader<'a> {
    #[serde(borrow)]
    setup: StoredSetup<'a>,
    provenance: Provenance,
    marks: u16,
    line: u32,
    turn: u32,
    first_game_over: Option<(u32, u16)>,
    line_count: u32,
}

#[derive(Serialize, Deserialize)]
struct VariationHeader {
    parent: u32,
    branch_turn: u32,
    kind: u8,
    seeded_from: u32,
    last_unaided_turn: u32,
    turn_count: u32,
}

pub(super) fn decode_variation_kind(discriminant: u8) -> Result<VariationKind, IllegalGame> {
    match discriminant {
        0 => Ok(VariationKind::Played),
        1 => Ok(VariationKind::Autoplay),
        _ => Err(IllegalGame::Field("kind of line")),
    }
}

/// Each header has its own checksum, so that it can be trusted in a file that is damaged elsewhere.
/// Turns need none, because replaying validates them.
fn write_with_crc(header: &impl Serialize, output: &mut Vec<u8>) {
    let start = output.len();
    stored::write(header, output);
    output.extend(crc32(&output[start..]).to_le_bytes());
}

fn take_with_crc<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Option<T> {
    let input = *bytes;
    let header = stored::take(bytes)?;
    let checksum = crc32(&input[..input.len() - bytes.len()]);
    (stored::take::<u32>(bytes)? == checksum).then_some(header)
}

/// Returns a whole file of `kind` for `record`.
pub(super) fn encode(kind: FileKind, record: &Record) -> Vec<u8> {
    let mut file = vec![0; HEADER_BYTES];
    write_body(record, &mut file);
    write_header(kind, &mut file);
    file
}

fn write_body(record: &Record, output: &mut Vec<u8>) {
    let header = GameHeader {
        setup: StoredSetup::from_record(record),
        provenance: Provenance::from_metadata(&record.metadata),
        marks: record.metadata.marks.0,
        line: record.place.line as u32,
        turn: record.place.turn as u32,
        first_game_over: record
            .first_game_over
            .map(|game_over| (game_over.line as u32, game_over.marks.0)),
        line_count: record.lines.len() as u32,
    };
    write_with_crc(&header, output);
    for variation in &record.lines {
        let header = VariationHeader {
            parent: variation.parent as u32,
            branch_turn: variation.branch_turn as u32,
            kind: variation.kind as u8,
            seeded_from: variation.seeded_from as u32,
            last_unaided_turn: variation.last_unaided_turn as u32,
            turn_count: variation.turns.len() as u32,
        };
        write_with_crc(&header, output);
        output.extend(variation.turns.iter().flat_map(|turn| turn.0.to_le_bytes()));
    }
}

pub(super) fn read_body(mut bytes: &[u8]) -> Result<Body, IllegalGame> {
    let header: GameHeader = take_with_crc(&mut bytes).ok_or(IllegalGame::Field("body"))?;
    if header.line_count as usize > MAX_LINES {
        return Err(IllegalGame::TooManyLines);
    }
    let mut record = header
        .setup
        .into_record(header.provenance, Marks(header.marks))?;
    record.place = Cursor {
        line: header.line as usize,
        turn: header.turn as usize,
    };
    record.first_game_over = header.first_game_over.map(|(line, marks)| FirstGameOver {
        line: line as usize,
        marks: Marks(marks),
    });
    for _ in 0..header.line_count {
        let Some(variation) = take_with_crc::<VariationHeader>(&mut bytes) else {
            return Ok(Body {
                record,
                is_complete: false,
            });
        };
        // A `branch_turn` near 2^32 would overflow `last_turn` on a 32-bit target.
        if variation.branch_turn as usize > crate::MAX_MOVES {
            return Err(IllegalGame::TooLong);
        }
        let turns = stored::take_turns(&mut bytes, variation.turn_count as usize);
        let is_truncated = turns.len() < variation.turn_count as usize;
        record.lines.push(Variation {
            parent: variation.parent as usize,
            branch_turn: variation.branch_turn as usize,
            turns,
            kind: decode_variation_kind(variation.kind)?,
            seeded_from: variation.seeded_from as usize,
            last_unaided_turn: variation.last_unaided_turn as usize,
        });
        if is_truncated {
            record
                .first_game_over
                .take_if(|game_over| game_over.line + 1 == record.lines.len());
            return Ok(Body {
                record,
                is_complete: false,
            });
        }
    }
    Ok(Body {
        record,
        is_complete: bytes.is_empty(),
    })
}
