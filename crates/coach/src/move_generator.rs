//! Move generation over either board representation: a [bitboard](crate::bitboard), or core's
//! [`Board`].

use twenty48_core::{Board, Move, Size, Spawn, SpawnSample, Tile};

use crate::bitboard::get_implied_score;
use crate::network::{Features, Simd, TupleMap};

/// Generates moves and spawns for boards of one size.
pub trait MoveGenerator: Copy + Send + Sync {
    /// The board representation.
    type Board: Copy + Eq + Send + Sync;

    /// Converts `board` for a network whose largest exponent is `ceiling`.
    fn import(self, board: &Board, ceiling: u8) -> Self::Board;

    /// Converts `board` to core's representation.
    fn export(self, board: Self::Board) -> Board;

    /// Returns the afterstate of each of `Move::ALL`. An illegal move yields `board` itself.
    fn slides(self, board: Self::Board) -> [Self::Board; 4];

    /// Returns `afterstate` with the spawn that `sample` resolves to.
    fn spawn(self, afterstate: Self::Board, sample: SpawnSample) -> Self::Board;

    /// Returns `afterstate` with `tile` on each empty cell in turn.
    fn spawns(self, afterstate: Self::Board, tile: Tile) -> impl Iterator<Item = Self::Board>;

    /// Returns the exponent of each tile. It may also yield 0 for empty cells.
    fn exponents(self, board: Self::Board) -> impl Iterator<Item = u8>;

    /// The number of empty cells.
    fn empty_count(self, board: Self::Board) -> u32;

    /// Returns the sum of the tiles, which only spawns change.
    fn tile_sum(self, board: Self::Board) -> u64;

    /// Returns the score for building all tiles of `board` from 2s.
    fn implied_score(self, board: Self::Board) -> u64;

    /// Returns a 64-bit key. It is unique for bitboards, and a hash otherwise.
    fn key(self, board: Self::Board) -> u64;

    /// Returns the canonical form of `board` under some or all of its symmetries.
    fn canonicalize(self, board: Self::Board) -> Self::Board {
        board
    }

    /// Extracts the features of `board` for the network of `tuple_map`.
    fn features(self, simd: Simd, tuple_map: &TupleMap, board: Self::Board) -> Features;

    /// The cost, in nodes, of generating and evaluating the four afterstates of a board.
    fn expansion_cost(self) -> u64;
}

/// Swaps the rows and columns of `size`.
pub(crate) fn transpose(size: Size) -> Size {
    Size::new(size.columns(), size.rows()).expect("rows and columns have the same limits")
}

/// A [`MoveGenerator`] for core's [`Board`], which supports any size and tile but is slower.
#[derive(Clone, Copy)]
pub struct BoardMoveGenerator;

impl MoveGenerator for BoardMoveGenerator {
    type Board = Board;

    fn import(self, board: &Board, _: u8) -> Board {
        *board
    }

    fn export(self, board: Board) -> Board {
        board
    }

    fn slides(self, board: Board) -> [Board; 4] {
        Move::ALL.map(|mv| board.slide(mv).map_or(board, |slide| slide.board))
    }

    fn spawn(self, afterstate: Board, sample: SpawnSample) -> Board {
        let Spawn { at, tile } = sample
            .resolve_spawn(&afterstate)
            .expect("a move leaves a cell empty");
        afterstate.with(at, tile)
    }

    fn spawns(self, afterstate: Board, tile: Tile) -> impl Iterator<Item = Board> {
        afterstate
            .empty_cells()
            .map(move |cell| afterstate.with(cell, tile))
    }

    fn exponents(self, board: Board) -> impl Iterator<Item = u8> {
        board.tiles().map(|(_, tile)| tile.exponent())
    }

    fn empty_count(self, board: Board) -> u32 {
        board.empty_count() as u32
    }

    fn tile_sum(self, board: Board) -> u64 {
        board.tiles().map(|(_, tile)| tile.value()).sum()
    }

    fn implied_score(self, board: Board) -> u64 {
        board
            .tiles()
            .map(|(_, tile)| get_implied_score(tile.exponent()))
            .sum()
    }

    fn key(self, board: Board) -> u64 {
        board.tiles().fold(0, |key: u64, (cell, tile)| {
            let code = u64::from_le_bytes([cell.row, cell.column, tile.exponent(), 0, 0, 0, 0, 0]);
            (key.rotate_left(29) ^ code).wrapping_mul(0xd6e8_feb8_6659_fd93)
        })
    }

    #[inline(always)]
    fn features(self, _: Simd, tuple_map: &TupleMap, board: Board) -> Features {
        Features::unpacked(tuple_map, &board)
    }

    fn expansion_cost(self) -> u64 {
        32
    }
}
