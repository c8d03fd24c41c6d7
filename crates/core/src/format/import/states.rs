//! Replays with 13 bytes for each position: a 4×4 board, its score, and the preceding move.

use crate::format::LoadError;
use crate::{Board, IllegalGame, IllegalTurn, Move, Position, Record, Size, Spawn, Tile, Turn};

/// Indexed by the move code minus 1.
const MOVES: [Move; 4] = [Move::Left, Move::Right, Move::Up, Move::Down];
/// A cell has four bits, so 65536 is written as 32768.
const MAX_EXPONENT: u8 = 15;

type State = [u8; 13];

/// Whether the first state in `bytes` has tiles, a score of 0 and no move.
pub(super) fn starts_with_opening(bytes: &[u8]) -> bool {
    let first: Option<&State> = bytes.first_chunk();
    first.is_some_and(|state| state[..8] != [0; 8] && state[8..] == [0; 5])
}

pub(super) fn decode(bytes: &[u8]) -> Result<Record, LoadError> {
    let ([first, rest @ ..], []) = bytes.as_chunks() else {
        return Err(LoadError::Truncated);
    };
    let start = decode_board(first);
    let mut position = Position::new(start);
    let mut turns = Vec::with_capacity(rest.len());
    for (turn, state) in (1..).zip(rest) {
        let [.., s0, s1, s2, s3, code] = *state;
        let mv = *MOVES
            .get(usize::from(code.wrapping_sub(1)))
            .ok_or(LoadError::InvalidTransition(turn))?;
        let error = IllegalTurn::Move(mv);
        let slide = position
            .board
            .slide(mv)
            .ok_or(IllegalGame::Turn { turn, error })?;
        let recorded_board = decode_board(state);
        let spawn = recorded_board
            .tiles()
            .find(|&(at, tile)| slide.board.get(at).is_none() && tile <= Tile::FOUR);
        let spawn = spawn
            .map(|(at, tile)| Spawn { at, tile })
            .ok_or(LoadError::InvalidTransition(turn))?;
        position = position
            .apply_slide(&slide, spawn)
            .expect("the cell is empty");
        let score = u32::from_le_bytes([s0, s1, s2, s3]);
        if clamp_tiles(&position.board) != recorded_board || position.score != u64::from(score) {
            return Err(LoadError::InvalidTransition(turn));
        }
        turns.push(Turn::new(mv, spawn, None));
    }
    Ok(super::create_record(start, turns))
}

/// The top left cell is in the highest four bits of a little-endian 64-bit integer.
fn decode_board(state: &State) -> Board {
    let exponents = state[..8]
        .iter()
        .rev()
        .flat_map(|pair| [pair >> 4, pair & 0xf]);
    Board::from_tiles(Size::CLASSIC, exponents.map(Tile::from_exponent))
}

fn clamp_tiles(board: &Board) -> Board {
    let clamp_tile = |cell| board.get(cell).min(Tile::from_exponent(MAX_EXPONENT));
    Board::from_tiles(board.size(), board.size().cells().map(clamp_tile))
}
