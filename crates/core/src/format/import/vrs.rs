//! 2048verse's text format, which has three symbols of seven bits for each turn.

use crate::format::LoadError;
use crate::{Board, Cell, IllegalGame, MAX_MOVES, Move, Record, Size, Spawn, Tile, Turn};

const MOVES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

/// The start and the step of each range of durations, in milliseconds.
const TIME_RANGES: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16384, 192),
    (65536, 768),
    (266_734, 3072),
    (1_053_166, 12288),
];
const UNKNOWN_TIME: u32 = 0x7ff;

/// Returns the Latin-1 byte for `symbol`, which must be less than 128.
const fn encode_symbol(symbol: u8) -> u8 {
    match symbol {
        0..10 => b'0' + symbol,
        10..36 => b'a' + symbol - 10,
        36..62 => b'A' + symbol - 36,
        62..126 => 0xc0 + (symbol - 62),
        126 => 0xa4,
        _ => 0xbe,
    }
}

/// The symbol of each Latin-1 byte.
const SYMBOLS: [Option<u8>; 256] = {
    let mut symbols = [None; 256];
    let mut symbol = 0;
    while symbol < 128 {
        symbols[encode_symbol(symbol) as usize] = Some(symbol);
        symbol += 1;
    }
    symbols
};

/// The opening is not exactly two tiles of 2 or 4, which `.vrs` requires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(".vrs holds only games that open with two tiles, each a 2 or a 4; save this one as .2048")]
pub struct UnsupportedOpening;

/// Encodes the turns of `game` up to its cursor as a `.vrs` file in Latin-1.
pub fn encode_vrs(game: &impl AsRef<Record>) -> Result<Vec<u8>, UnsupportedOpening> {
    let record = game.as_ref();
    let start = record.start;
    if start.tiles().count() != 2 || start.max_tile() > Some(Tile::FOUR) {
        return Err(UnsupportedOpening);
    }
    let opening = start
        .tiles()
        .map(|(at, tile)| Turn::new(MOVES[0], Spawn { at, tile }, None));
    let mut file = format!("{}-1_", start.size()).into_bytes();
    file.reserve(3 * (record.place.turn + 2));
    for bits in opening
        .chain(record.collect_turns(record.place))
        .map(pack_turn)
    {
        file.extend([14, 7, 0].map(|shift| encode_symbol((bits >> shift & 0x7f) as u8)));
    }
    Ok(file)
}

pub(super) fn decode(text: &[u8]) -> Result<Record, LoadError> {
    let (size, records) = split_header(text)?;
    // Files exist in both UTF-8 and Latin-1.
    let mut turns = match str::from_utf8(records) {
        Ok(records) => read_records(records.chars()),
        Err(_) => read_records(records.iter().copied().map(char::from)),
    }?;
    if turns.len() < 2 {
        return Err(LoadError::Truncated);
    }
    let start = turns
        .drain(..2)
        .map(Turn::spawn)
        .try_fold(Board::empty(size), super::add_opening_tile)?;
    Ok(super::create_record(start, turns))
}

fn split_header(text: &[u8]) -> Result<(Size, &[u8]), LoadError> {
    let end = text
        .iter()
        .take(64)
        .position(|&byte| byte == b'_')
        .ok_or(LoadError::NotAGame)?;
    let header = str::from_utf8(&text[..end]).or(Err(LoadError::NotAGame))?;
    let sides = header.split_once('-').and_then(|(size, _mode)| {
        let (rows, columns) = size.split_once(['x', 'X'])?;
        Some((rows.parse().ok()?, columns.parse().ok()?))
    });
    let (rows, columns) = sides.ok_or(LoadError::NotAGame)?;
    let size = Size::new(rows, columns).or(Err(IllegalGame::Field("size")))?;
    Ok((size, &text[end + 1..]))
}

/// Returns every record, including the two of the opening. Whitespace is skipped, so lines may be wrapped.
fn read_records(text: impl Iterator<Item = char>) -> Result<Vec<Turn>, LoadError> {
    let mut records = Vec::new();
    let mut bits = 0;
    let mut symbol_count = 0;
    for found in text {
        let turn = records.len().saturating_sub(1);
        match SYMBOLS.get(found as usize).copied().flatten() {
            Some(symbol) => {
                bits = bits << 7 | u32::from(symbol);
                symbol_count += 1;
            }
            None if found.is_whitespace() => continue,
            None => return Err(LoadError::Symbol { turn, found }),
        }
        if symbol_count == 3 {
            if turn > MAX_MOVES {
                return Err(IllegalGame::TooLong.into());
            }
            records.push(unpack_turn(bits).ok_or(IllegalGame::SpawnValue { turn })?);
            bits = 0;
            symbol_count = 0;
        }
    }
    if symbol_count == 0 {
        Ok(records)
    } else {
        Err(LoadError::Truncated)
    }
}

fn unpack_turn(bits: u32) -> Option<Turn> {
    let tile = *[Tile::TWO, Tile::FOUR].get(bits as usize >> 2 & 3)?;
    let at = Cell::new((bits >> 7 & 7) as u8, (bits >> 4 & 7) as u8);
    let (base, step) = TIME_RANGES[bits as usize >> 10 & 7];
    let millis = (bits >> 10 != UNKNOWN_TIME).then(|| base + step * (bits >> 13));
    Some(Turn::new(
        MOVES[bits as usize & 3],
        Spawn { at, tile },
        millis,
    ))
}

fn pack_turn(turn: Turn) -> u32 {
    let Spawn { at, tile } = turn.spawn();
    let direction = MOVES
        .iter()
        .position(|&mv| mv == turn.mv())
        .expect("every move is listed");
    direction as u32
        | u32::from(tile == Tile::FOUR) << 2
        | u32::from(at.column) << 4
        | u32::from(at.row) << 7
        | turn.millis().map_or(UNKNOWN_TIME, pack_time) << 10
}

/// Rounds `millis` down. A duration between two ranges maps to the end of the lower one.
fn pack_time(millis: u32) -> u32 {
    let range = TIME_RANGES.partition_point(|&(base, _)| base <= millis) - 1;
    let (base, step) = TIME_RANGES[range];
    let max_steps = if range == TIME_RANGES.len() - 1 {
        254
    } else {
        255
    };
    ((millis - base) / step).min(max_steps) << 3 | range as u32
}
