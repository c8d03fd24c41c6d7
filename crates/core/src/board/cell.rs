use std::fmt;

use serde::{Serialize, Serializer};

/// The coordinates of a cell. It serializes as `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
}

impl Cell {
    /// Creates the cell at `row` and `column`.
    #[inline]
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Returns its row-major index in an 8×8 grid, whatever the size of the board.
    #[inline]
    pub(crate) const fn offset(self) -> usize {
        8 * self.row as usize + self.column as usize
    }

    #[inline]
    pub(crate) const fn from_offset(offset: usize) -> Self {
        Self::new(offset as u8 / 8, offset as u8 % 8)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.row, self.column)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.column].serialize(serializer)
    }
}
