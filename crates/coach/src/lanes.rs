//! A board's rows and columns, and the adjacent tiles along them.

use twenty48_core::{Board, Cell, Size, Tile};

/// A row or a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lane {
    first: Cell,
    is_row: bool,
    length: u8,
}

/// Returns every row, and then every column.
pub(crate) fn list_lanes(size: Size) -> impl Iterator<Item = Lane> {
    let rows = (0..size.rows() as u8).map(move |row| Lane::row(size, row));
    rows.chain((0..size.columns() as u8).map(move |column| Lane::column(size, column)))
}

impl Lane {
    pub fn row(size: Size, row: u8) -> Self {
        Self {
            first: Cell::new(row, 0),
            is_row: true,
            length: size.columns() as u8,
        }
    }

    pub fn column(size: Size, column: u8) -> Self {
        Self {
            first: Cell::new(0, column),
            is_row: false,
            length: size.rows() as u8,
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { row, column } = self.first;
        (0..self.length).map(move |index| {
            if self.is_row {
                Cell::new(row, index)
            } else {
                Cell::new(index, column)
            }
        })
    }

    pub fn tiles(self, board: &Board) -> impl Iterator<Item = (Cell, Tile)> {
        self.cells()
            .filter_map(|cell| Some((cell, board.get(cell)?)))
    }

    /// Returns each pair of tiles with only empty cells between them.
    #[inline]
    pub fn neighbours(self, board: &Board) -> impl Iterator<Item = [(Cell, Tile); 2]> {
        let mut previous = None;
        self.tiles(board)
            .filter_map(move |next| Some([previous.replace(next)?, next]))
    }
}
