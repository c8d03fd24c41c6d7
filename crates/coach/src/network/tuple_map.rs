//! The cell indices of a header's tuples, precomputed for each orientation.

use std::array;

use twenty48_core::{Cell, Size};

use super::{Header, TUPLE_COUNT};
use crate::bitboard::Bitboard;

/// The index of the missing cell of a 3-tuple. A byte shuffle yields zero for it.
const NO_CELL: u8 = 0x80;

/// The lookup tables for feature extraction on one board size. Cells are numbered by
/// [`TupleMap::index`].
#[derive(Clone, Debug)]
#[repr(align(32))]
pub struct TupleMap {
    /// For each orientation, the cells that give the low and the high half of each key byte.
    pub(super) key_cells: [[[u8; 2 * TUPLE_COUNT]; 2]; 8],
    /// Each cell's offset from the center, towards the left and towards the top.
    pub(super) centroid_offsets: [[i8; 64]; 2],
    /// The same offsets for the sixteen cells of a bitboard, contiguous for SIMD.
    pub(super) bitboard_centroid_offsets: [[i8; 16]; 2],
    /// The number of entries in each tuple's table.
    pub(super) slots: u16,
    pub(super) size: Size,
}

impl TupleMap {
    /// Builds the map for `size`, which must be the header's size or its transpose.
    pub(super) fn new(header: &Header, size: Size) -> Self {
        let mut centroid_offsets = [[0; 64]; 2];
        for cell in size.cells() {
            let index = usize::from(Self::index(size, cell));
            centroid_offsets[0][index] = compute_centroid_offset(cell.column, size.columns());
            centroid_offsets[1][index] = compute_centroid_offset(cell.row, size.rows());
        }
        let key_cells = array::from_fn(|orientation| {
            // Only on a square board is transposition a symmetry.
            let is_square = size.rows() == size.columns();
            let transposes = if is_square {
                orientation & 4 != 0
            } else {
                size != header.key.size
            };
            let to_board_index =
                |cell| Self::index(size, orient_cell(cell, size, transposes, orientation));
            array::from_fn(|half| {
                array::from_fn(|byte_index| {
                    header.tuples[byte_index / 2][byte_index % 2 * 2 + half]
                        .map_or(NO_CELL, to_board_index)
                })
            })
        });
        let bitboard_centroid_offsets =
            centroid_offsets.map(|offsets| array::from_fn(|index| offsets[index]));
        Self {
            key_cells,
            centroid_offsets,
            bitboard_centroid_offsets,
            slots: header.slots,
            size,
        }
    }

    /// Returns the row-major index of `cell`, with a stride of four for bitboards and otherwise
    /// eight.
    #[inline(always)]
    pub(super) fn index(size: Size, cell: Cell) -> u8 {
        cell.row * if Bitboard::supports(size) { 4 } else { 8 } + cell.column
    }
}

/// Returns the offset of `position` from the center of a lane towards its start, rounded away from
/// 0.
fn compute_centroid_offset(position: u8, length: usize) -> i8 {
    let half_cell_count = length as i8 - 1 - 2 * position as i8;
    (half_cell_count + half_cell_count.signum()) / 2
}

/// Returns the board cell that a tuple's `cell` maps to. Bit 0 of `orientation` reverses the
/// columns, and bit 1 the rows.
fn orient_cell(cell: Cell, size: Size, transposes: bool, orientation: usize) -> Cell {
    let Cell { row, column } = if transposes {
        Cell::new(cell.column, cell.row)
    } else {
        cell
    };
    let column = if orientation & 1 == 0 {
        column
    } else {
        size.columns() as u8 - 1 - column
    };
    let row = if orientation & 2 == 0 {
        row
    } else {
        size.rows() as u8 - 1 - row
    };
    Cell::new(row, column)
}
