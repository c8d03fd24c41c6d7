//! The board, and the values that describe it.

mod cell;
mod notation;
mod size;
mod symmetry;
mod tile;

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use cell::Cell;
pub use notation::BoardError;
pub use size::{Size, SizeError};
pub use symmetry::Symmetry;
pub use tile::Tile;

/// A grid of tiles. It prints and parses as `2,2/0,4`, and serializes as rows of values.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Exponents by [`Cell::offset`], with 0 for an empty cell. Those outside `size` are always 0.
    cells: [u8; 64],
}

impl Board {
    /// Creates a board without tiles.
    #[inline]
    pub const fn empty(size: Size) -> Self {
        Self {
            size,
            cells: [0; 64],
        }
    }

    /// Creates a board from `tiles` in row-major order. Any remaining cells are empty.
    pub fn from_tiles(size: Size, tiles: impl IntoIterator<Item = Option<Tile>>) -> Self {
        let mut board = Self::empty(size);
        size.cells()
            .zip(tiles)
            .for_each(|(cell, tile)| board.set(cell, tile));
        board
    }

    /// The board's dimensions.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Returns the tile at `cell`, or `None` if `cell` is empty or out of bounds.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        if self.size.contains(cell) {
            self.get_at_offset(cell.offset())
        } else {
            None
        }
    }

    /// Sets or clears the tile at `cell`.
    ///
    /// # Panics
    /// If `cell` is out of bounds.
    #[inline]
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        assert!(self.size.contains(cell), "the cell is out of bounds");
        self.set_at_offset(cell.offset(), tile);
    }

    /// As [`Board::set`], by value.
    #[inline]
    #[must_use]
    pub fn with(mut self, cell: Cell, tile: Tile) -> Self {
        self.set(cell, Some(tile));
        self
    }

    /// Returns every tile with its cell, in row-major order.
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + use<> {
        let board = *self;
        let occupied_cells = iterate_cells(self.build_mask(|occupancy| occupancy));
        occupied_cells.filter_map(move |cell| Some((cell, board.get_at_offset(cell.offset())?)))
    }

    /// Returns every empty cell in row-major order.
    #[inline]
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        iterate_cells(self.empty_mask())
    }

    /// The number of empty cells.
    #[inline]
    pub fn empty_count(&self) -> usize {
        self.empty_mask().count_ones() as usize
    }

    /// Returns the largest tile, or `None` if the board is empty.
    #[inline]
    pub fn max_tile(&self) -> Option<Tile> {
        Tile::unpack(self.cells.into_iter().fold(0, u8::max))
    }

    #[inline]
    pub(crate) fn get_at_offset(&self, offset: usize) -> Option<Tile> {
        Tile::unpack(self.cells[offset % 64])
    }

    #[inline]
    pub(crate) fn set_at_offset(&mut self, offset: usize, tile: Option<Tile>) {
        self.cells[offset % 64] = tile.map_or(0, Tile::exponent);
    }

    /// Returns the rows of a 4×4 board, each as four exponents in little-endian bytes.
    #[inline(always)]
    pub(crate) fn packed_rows(&self) -> [u32; 4] {
        let rows = self.cells.as_chunks().0;
        let row = |index: usize| u64::from_le_bytes(rows[index]) as u32;
        [row(0), row(1), row(2), row(3)]
    }

    /// The inverse of [`Board::packed_rows`].
    #[inline(always)]
    pub(crate) fn from_packed_rows(rows: [u32; 4]) -> Self {
        let mut board = Self::empty(Size::CLASSIC);
        for (cells, row) in board.cells.as_chunks_mut().0.iter_mut().zip(rows) {
            *cells = u64::from(row).to_le_bytes();
        }
        board
    }

    /// Returns a mask in which the bit at the offset of each empty cell is set.
    #[inline]
    pub(crate) fn empty_mask(&self) -> u64 {
        self.build_mask(|occupancy| !occupancy)
    }

    /// Builds a mask by cell offset. `select` maps the occupancy bits of a row to its bits in the mask.
    #[inline]
    fn build_mask(&self, select: impl Fn(u64) -> u64) -> u64 {
        let column_mask = 0xff >> (8 - self.size.columns());
        let rows = self.cells.as_chunks().0[..self.size.rows()].iter().rev();
        rows.fold(0, |mask, &row| {
            mask << 8 | column_mask & select(find_nonzero_bytes(u64::from_le_bytes(row)))
        })
    }
}

/// Returns the cell at the offset of each set bit of `mask`, in ascending order.
#[inline]
fn iterate_cells(mut mask: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let offset = (mask != 0).then_some(mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(Cell::from_offset(offset as usize))
    })
}

/// Returns a mask in which bit `i` is set if byte `i` of `word` is not zero.
#[inline]
fn find_nonzero_bytes(word: u64) -> u64 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let high_bits = (((word & LOW_BITS) + LOW_BITS) | word) & !LOW_BITS;
    // The multiplication gathers the eight high bits in the top byte.
    high_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct RowValues<'a>(&'a [u8]);
        impl Serialize for RowValues<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let tiles = self.0.iter().copied().map(Tile::unpack);
                serializer.collect_seq(tiles.map(|tile| tile.map_or(0, Tile::value)))
            }
        }
        let rows = self.cells.chunks(8).take(self.size.rows());
        serializer.collect_seq(rows.map(|row| RowValues(&row[..self.size.columns()])))
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<u64>>::deserialize(deserializer)?;
        let columns = rows.first().map_or(0, Vec::len);
        let size = Size::new(rows.len(), columns).map_err(D::Error::custom)?;
        let is_valid_value = |&value: &u64| value == 0 || Tile::from_value(value).is_some();
        if !rows
            .iter()
            .all(|row| row.len() == columns && row.iter().all(is_valid_value))
        {
            return Err(D::Error::custom("not a grid of tiles"));
        }
        Ok(Self::from_tiles(
            size,
            rows.into_iter().flatten().map(Tile::from_value),
        ))
    }
}
