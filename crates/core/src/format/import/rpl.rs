//! The binary `RPL1` format, and its Base64 form.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use crate::format::{LoadError, crc32};
use crate::{Board, Cell, IllegalGame, MAX_MOVES, Mark, Move, Record, Size, Spawn, Tile, Turn};

pub(super) const MAGIC: &[u8] = b"RPL1";
pub(super) const TEXT_PREFIX: &[u8] = b"REPLAY_v1RPL_B64_";

const MOVES: [Move; 4] = [Move::Up, Move::Right, Move::Down, Move::Left];
const UNKNOWN_TIME: u64 = 0xffff_ffff;

const HAS_START_TIME: u8 = 1;
const HAS_WIDE_OPENING: u8 = 8;

const UNDO: u8 = 0x80;
const MULTIPLE_UNDO: u8 = 0x81;
const BOARD: u8 = 0x82;
const EXTENSION: u8 = 0x83;
const END: u8 = 0x84;
const WIDE_MOVE: u8 = 0x85;

const RULES_EXTENSION: u64 = 2;
const LARGE_SPAWN_EXTENSION: u64 = 8;

pub(super) fn decode_text(text: &[u8]) -> Result<Record, LoadError> {
    let config =
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
    let base64_text = Vec::from_iter(
        text.iter()
            .copied()
            .filter(|byte| !byte.is_ascii_whitespace()),
    );
    let bytes = GeneralPurpose::new(&base64::alphabet::STANDARD, config).decode(base64_text);
    decode(&bytes.or(Err(LoadError::ChecksumMismatch))?)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Record, LoadError> {
    let (body, checksum) = bytes.split_last_chunk().ok_or(LoadError::Truncated)?;
    if crc32(body).to_le_bytes() != *checksum {
        return Err(LoadError::ChecksumMismatch);
    }
    let mut reader = Reader(body.strip_prefix(MAGIC).ok_or(LoadError::NotAGame)?);
    let sides = usize::from(reader.read_byte()?);
    let size = Size::new(sides >> 4, sides & 0xf).or(Err(IllegalGame::Field("size")))?;
    let flags = reader.read_byte()?;
    let opening_tile_count = reader.read_byte()?;
    let started_at = if flags & HAS_START_TIME == 0 {
        0
    } else {
        reader.read_varint()?
    };
    let mut start = Board::empty(size);
    for _ in 0..opening_tile_count {
        let spawn = if flags & HAS_WIDE_OPENING == 0 {
            let packed = reader.read_byte()?;
            decode_spawn(size, (packed & 0xf).into(), packed >> 4)
        } else {
            let packed = reader.read_varint()?;
            decode_spawn(size, packed >> 1, packed as u8)
        };
        start = super::add_opening_tile(start, spawn?)?;
    }
    let mut state = ReplayState {
        start,
        turns: Vec::new(),
        has_undone: false,
    };
    while !reader.0.is_empty() {
        state.read_entry(&mut reader)?;
    }
    let mut record = super::create_record(state.start, state.turns);
    record.metadata.started_at = started_at;
    record.metadata.played_at = started_at;
    record
        .metadata
        .marks
        .extend(state.has_undone.then_some(Mark::Undo));
    Ok(record)
}

struct ReplayState {
    start: Board,
    turns: Vec<Turn>,
    has_undone: bool,
}

impl ReplayState {
    fn read_entry(&mut self, reader: &mut Reader) -> Result<(), LoadError> {
        let size = self.start.size();
        match reader.read_byte()? {
            packed @ ..UNDO => {
                let spawn = decode_spawn(size, (packed >> 2 & 0xf).into(), packed >> 6)?;
                self.push_turn(packed & 3, spawn, reader.read_varint()?)?;
            }
            WIDE_MOVE => {
                let direction = reader.read_byte()?;
                let spawn = decode_spawn(size, reader.read_varint()?, reader.read_byte()?)?;
                self.push_turn(direction, spawn, reader.read_varint()?)?;
            }
            kind @ (UNDO | MULTIPLE_UNDO) => {
                let count = if kind == UNDO {
                    1
                } else {
                    reader.read_varint()?
                };
                let _time = reader.read_varint()?;
                let retained_count = (self.turns.len() as u64).checked_sub(count);
                self.turns
                    .truncate(retained_count.ok_or(IllegalGame::Field("undo"))? as usize);
                self.has_undone = true;
            }
            BOARD if self.turns.is_empty() => {
                let packed = reader.read_bytes((5 * size.area()).div_ceil(8) as u64)?;
                let get_bit = |index: usize| packed[index / 8] >> (index % 8) & 1;
                let get_exponent =
                    |cell: usize| (0..5).map(|bit| get_bit(5 * cell + bit) << bit).sum();
                self.start = Board::from_tiles(
                    size,
                    (0..size.area()).map(get_exponent).map(Tile::from_exponent),
                );
            }
            BOARD => return Err(LoadError::Variant("a board that is set in mid-game")),
            EXTENSION => {
                let kind = reader.read_varint()?;
                let length = reader.read_varint()?;
                match (kind, reader.read_bytes(length)?) {
                    (RULES_EXTENSION, rules) if rules != b"pow2" => {
                        return Err(LoadError::Variant("tiles that are not powers of two"));
                    }
                    (LARGE_SPAWN_EXTENSION, _) => {
                        return Err(LoadError::Variant("new tiles above 4"));
                    }
                    _ => {}
                }
            }
            END if reader.0.is_empty() => {}
            END => return Err(LoadError::ChecksumMismatch),
            _ => return Err(LoadError::Variant("entries of an unknown kind")),
        }
        Ok(())
    }

    fn push_turn(&mut self, direction: u8, spawn: Spawn, millis: u64) -> Result<(), LoadError> {
        let mv = MOVES
            .get(usize::from(direction))
            .ok_or(LoadError::Variant("diagonal moves"))?;
        let millis = (millis != UNKNOWN_TIME).then(|| millis.min(UNKNOWN_TIME) as u32);
        self.turns.push(Turn::new(*mv, spawn, millis));
        if self.turns.len() > MAX_MOVES {
            return Err(IllegalGame::TooLong.into());
        }
        Ok(())
    }
}

/// `index` is the row-major cell index. The lowest bit of `is_four` selects the tile.
fn decode_spawn(size: Size, index: u64, is_four: u8) -> Result<Spawn, IllegalGame> {
    if index >= size.area() as u64 {
        return Err(IllegalGame::Field("new tile's cell"));
    }
    let columns = size.columns() as u8;
    Ok(Spawn {
        at: Cell::new(index as u8 / columns, index as u8 % columns),
        tile: [Tile::TWO, Tile::FOUR][usize::from(is_four & 1)],
    })
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn read_byte(&mut self) -> Result<u8, LoadError> {
        self.0
            .split_off_first()
            .copied()
            .ok_or(LoadError::Truncated)
    }

    fn read_varint(&mut self) -> Result<u64, LoadError> {
        leb128::read::unsigned(&mut self.0).or(Err(LoadError::Truncated))
    }

    fn read_bytes(&mut self, count: u64) -> Result<&'a [u8], LoadError> {
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        self.0.split_off(..count).ok_or(LoadError::Truncated)
    }
}
