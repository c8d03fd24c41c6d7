use crate::{Board, Cell, Move, Size};

/// A reflection or rotation of a board. Symmetric positions have the same value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    reverses_columns: bool,
    reverses_rows: bool,
    /// Applied after the reversals.
    transposes: bool,
}

impl Symmetry {
    /// Returns the symmetries of `size`: eight for a square, otherwise four. The first is the identity.
    pub fn all(size: Size) -> impl ExactSizeIterator<Item = Self> {
        let count = if size.rows() == size.columns() { 8 } else { 4 };
        (0..count).map(|bits: u8| Self {
            reverses_columns: bits & 1 != 0,
            reverses_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// Returns the image of `board`, which must have the size that was passed to [`Symmetry::all`].
    pub fn transform_board(self, board: &Board) -> Board {
        let size = board.size();
        let mut image = Board::empty(size);
        for (cell, tile) in board.tiles() {
            image.set(self.transform_cell(cell, size), Some(tile));
        }
        image
    }

    /// Returns the move on the transformed board that corresponds to `mv` on the original.
    pub fn transform_move(self, mv: Move) -> Move {
        let (is_horizontal, is_increasing) = match mv {
            Move::Left | Move::Right => (true, (mv == Move::Right) != self.reverses_columns),
            Move::Up | Move::Down => (false, (mv == Move::Down) != self.reverses_rows),
        };
        match (is_horizontal != self.transposes, is_increasing) {
            (true, false) => Move::Left,
            (true, true) => Move::Right,
            (false, false) => Move::Up,
            (false, true) => Move::Down,
        }
    }

    fn transform_cell(self, mut cell: Cell, size: Size) -> Cell {
        if self.reverses_rows {
            cell.row = size.rows() as u8 - 1 - cell.row;
        }
        if self.reverses_columns {
            cell.column = size.columns() as u8 - 1 - cell.column;
        }
        if self.transposes {
            Cell::new(cell.column, cell.row)
        } else {
            cell
        }
    }
}
