//! Boards of up to 4×4 in a `u64`, with moves by a lookup table that is built from [`collapse`].

use std::sync::LazyLock;
use std::{array, iter};

use twenty48_core::{Board, Cell, Size, SpawnSample, Tile, collapse};

use crate::move_generator::{BoardMoveGenerator, MoveGenerator};
use crate::network::{Features, Simd, TupleMap};

/// The lowest bit of every cell.
const CELL_BITS: u64 = 0x1111_1111_1111_1111;

/// Sixteen 4-bit exponents in row-major order from the lowest bits. Smaller boards use the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// The exponent of 32768, the largest that fits in a cell.
    pub const MAX_EXPONENT: u8 = 15;

    /// Whether boards of `size` fit in a bitboard.
    #[inline(always)]
    pub const fn supports(size: Size) -> bool {
        size.rows() <= 4 && size.columns() <= 4
    }

    /// Converts `board`, which must fit and have a legal move, so that no exponent exceeds
    /// `ceiling`.
    ///
    /// Larger exponents are compressed by removing unused exponents below them, the highest first.
    /// That preserves order and equality, so the same moves are legal and the same tiles merge.
    pub fn new(board: &Board, ceiling: u8) -> Self {
        let retained = compress_exponents(
            board.tiles().fold(0, |set, (_, tile)| set | tile.value()),
            ceiling,
        );
        Self(board.tiles().fold(0, |word, (cell, tile)| {
            let exponent = get_rank(retained, tile.exponent()).min(Self::MAX_EXPONENT);
            word | u64::from(exponent) << get_bit_offset(cell)
        }))
    }

    /// Converts `board` without compression. Returns `None` unless its successors within a few moves
    /// fit too.
    pub(crate) fn try_from_exact(board: &Board) -> Option<Self> {
        const MAX_SPAWNED_SUM: u64 = 32;
        let fits = BoardMoveGenerator.tile_sum(*board) + MAX_SPAWNED_SUM < 2 << Self::MAX_EXPONENT;
        (fits && Self::supports(board.size())).then(|| Self::new(board, Self::MAX_EXPONENT))
    }

    /// Converts to a [`Board`] of `size`.
    pub fn unpack(self, size: Size) -> Board {
        let tile_at = |cell| Tile::from_exponent((self.0 >> get_bit_offset(cell) & 15) as u8);
        Board::from_tiles(size, size.cells().map(tile_at))
    }

    /// Each cell's exponent, 0 where it is empty.
    #[inline(always)]
    pub fn exponents(self) -> [u8; 16] {
        array::from_fn(|cell| (self.0 >> (4 * cell) & 15) as u8)
    }

    /// Returns the transposed board.
    #[inline(always)]
    #[must_use]
    pub fn transposed(self) -> Self {
        let swap = |word: u64, mask: u64, distance: u32| {
            let differing = (word ^ word >> distance) & mask;
            word ^ differing ^ differing << distance
        };
        Self(swap(
            swap(self.0, 0x0000_f0f0_0000_f0f0, 12),
            0x0000_0000_ff00_ff00,
            24,
        ))
    }
}

/// Returns the score for building the tile with `exponent` from 2s.
pub(crate) const fn get_implied_score(exponent: u8) -> u64 {
    (exponent.saturating_sub(1) as u64) << exponent
}

/// The implied score of the two cells in each byte.
static IMPLIED_SCORES_BY_BYTE: [u32; 256] = {
    let mut scores = [0; 256];
    let mut pair = 0;
    while pair < 256 {
        scores[pair] =
            (get_implied_score(pair as u8 & 15) + get_implied_score(pair as u8 >> 4)) as u32;
        pair += 1;
    }
    scores
};

/// Returns the bit set of all exponents up to the largest in `present`, with absent ones removed
/// from the top until the rank of the largest is at most `ceiling`.
pub(crate) fn compress_exponents(present: u64, ceiling: u8) -> u64 {
    let present = present | 1;
    let mut retained = u64::MAX >> present.leading_zeros();
    while retained.count_ones() > u32::from(ceiling) + 1 && retained != present {
        retained ^= 1 << (retained ^ present).ilog2();
    }
    retained
}

/// Returns the number of members of the bit set `retained` that are below `exponent`.
pub(crate) const fn get_rank(retained: u64, exponent: u8) -> u8 {
    (retained & ((1 << exponent) - 1)).count_ones() as u8
}

fn get_bit_offset(cell: Cell) -> u8 {
    16 * cell.row + 4 * cell.column
}

/// Returns the lowest bit of each cell of `word` that is zero.
#[inline(always)]
fn find_zero_cells(word: u64) -> u64 {
    let pairs = word | word >> 2;
    !(pairs | pairs >> 1) & CELL_BITS
}

/// For each row, the results of sliding it left and right.
type RowTable = [[u16; 2]; 1 << 16];

static ROW_TABLE: LazyLock<Box<RowTable>> = LazyLock::new(|| {
    let mut rows = bytemuck::zeroed_box::<RowTable>();
    for row in 0..=u16::MAX {
        let afterstate = slide_left(row);
        rows[usize::from(row)][0] = afterstate;
        rows[usize::from(reverse_row(row))][1] = reverse_row(afterstate);
    }
    rows
});

/// Two 32768s merge into 32768. That frees the correct cell and remains the largest tile, which
/// suffices for a search. Autoplay leaves the bitboard before such a merge is possible.
fn slide_left(row: u16) -> u16 {
    let tile_at = |shift: u8| Tile::from_exponent((row >> shift & 15) as u8);
    let collapsed = collapse(&[tile_at(0), tile_at(4), tile_at(8), tile_at(12)]);
    (0..4).fold(0, |afterstate, index| {
        let exponent = collapsed.tile(index).map_or(0, Tile::exponent);
        afterstate | u16::from(exponent.min(Bitboard::MAX_EXPONENT)) << (4 * index)
    })
}

fn reverse_row(row: u16) -> u16 {
    ((row & 0x0f0f) << 4 | row >> 4 & 0x0f0f).swap_bytes()
}

/// A [`MoveGenerator`] for bitboards of one size.
#[derive(Clone, Copy)]
pub struct BitboardMoveGenerator {
    rows: &'static RowTable,
    /// The lowest bit of each cell that is on the board.
    cells: u64,
    size: Size,
}

impl BitboardMoveGenerator {
    /// Creates the generator for `size`, which must satisfy [`Bitboard::supports`].
    pub fn new(size: Size) -> Self {
        let cells = size.cells().map(|cell| 1 << get_bit_offset(cell)).sum();
        Self {
            rows: &ROW_TABLE,
            cells,
            size,
        }
    }

    /// Returns the results of sliding rows of `length` cells left and right.
    #[inline(always)]
    fn slide_horizontally(self, board: Bitboard, length: usize) -> [Bitboard; 2] {
        let mut left = 0;
        let mut right = 0;
        for shift in [0, 16, 32, 48] {
            let afterstate = &self.rows[usize::from((board.0 >> shift) as u16)];
            left |= u64::from(afterstate[0]) << shift;
            right |= u64::from(afterstate[1]) << shift;
        }
        [Bitboard(left), Bitboard(right >> (4 * (4 - length)))]
    }

    /// Returns the minimum of `word` and its horizontal, vertical and combined reflections.
    #[inline(always)]
    fn find_min_reflection(self, word: u64) -> u64 {
        let swap = |word: u64, mask: u64, bits: u32| (word & mask) << bits | word >> bits & mask;
        let mirrored = swap(
            swap(word, 0x0f0f_0f0f_0f0f_0f0f, 4),
            0x00ff_00ff_00ff_00ff,
            8,
        ) >> (4 * (4 - self.size.columns()));
        let flip_vertically = |word: u64| {
            swap(word.rotate_left(32), 0x0000_ffff_0000_ffff, 16) >> (16 * (4 - self.size.rows()))
        };
        word.min(mirrored)
            .min(flip_vertically(word))
            .min(flip_vertically(mirrored))
    }

    /// The lowest bit of each empty cell.
    #[inline(always)]
    fn empty_cells(self, board: Bitboard) -> u64 {
        find_zero_cells(board.0) & self.cells
    }
}

impl MoveGenerator for BitboardMoveGenerator {
    type Board = Bitboard;

    fn import(self, board: &Board, ceiling: u8) -> Bitboard {
        Bitboard::new(board, ceiling)
    }

    fn export(self, board: Bitboard) -> Board {
        board.unpack(self.size)
    }

    #[inline(always)]
    fn slides(self, board: Bitboard) -> [Bitboard; 4] {
        let [left, right] = self.slide_horizontally(board, self.size.columns());
        let [up, down] = self.slide_horizontally(board.transposed(), self.size.rows());
        [left, right, up.transposed(), down.transposed()]
    }

    #[inline(always)]
    fn spawn(self, afterstate: Bitboard, sample: SpawnSample) -> Bitboard {
        // The product has in each cell the prefix count of empty cells, which avoids branching.
        let empty = self.empty_cells(afterstate);
        let counts = empty.wrapping_mul(CELL_BITS);
        let ordinal = sample.index((counts >> 60) as usize) as u64 + 1;
        let cell = find_zero_cells(counts ^ (ordinal * CELL_BITS)) & empty;
        Bitboard(afterstate.0 | (cell * u64::from(sample.tile.exponent())))
    }

    #[inline(always)]
    fn spawns(self, afterstate: Bitboard, tile: Tile) -> impl Iterator<Item = Bitboard> {
        let mut empty = self.empty_cells(afterstate);
        iter::from_fn(move || {
            let cell = empty.isolate_lowest_one();
            empty ^= cell;
            (cell != 0).then(|| Bitboard(afterstate.0 | (cell * u64::from(tile.exponent()))))
        })
    }

    #[inline(always)]
    fn exponents(self, board: Bitboard) -> impl Iterator<Item = u8> {
        board.exponents().into_iter()
    }

    #[inline(always)]
    fn empty_count(self, board: Bitboard) -> u32 {
        self.empty_cells(board).count_ones()
    }

    #[inline]
    fn tile_sum(self, board: Bitboard) -> u64 {
        board
            .exponents()
            .iter()
            .map(|&exponent| 1 << exponent & !1)
            .sum()
    }

    #[inline]
    fn implied_score(self, board: Bitboard) -> u64 {
        board
            .0
            .to_le_bytes()
            .iter()
            .map(|&pair| u64::from(IMPLIED_SCORES_BY_BYTE[usize::from(pair)]))
            .sum()
    }

    #[inline(always)]
    fn key(self, board: Bitboard) -> u64 {
        board.0
    }

    #[inline(always)]
    fn canonicalize(self, board: Bitboard) -> Bitboard {
        let minimum = self.find_min_reflection(board.0);
        if self.size.rows() == self.size.columns() {
            Bitboard(minimum.min(self.find_min_reflection(board.transposed().0)))
        } else {
            Bitboard(minimum)
        }
    }

    #[inline(always)]
    fn features(self, simd: Simd, tuple_map: &TupleMap, board: Bitboard) -> Features {
        simd.features(tuple_map, board)
    }

    fn expansion_cost(self) -> u64 {
        4
    }
}
