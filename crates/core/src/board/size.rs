use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Cell;

/// The dimensions of a board. It prints as `3x4`, rows first, and parses from that or from `4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "[u8; 2]", try_from = "[u8; 2]")]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// A dimension is outside [`Size::SIDES`], or is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 2 to 8 rows and 2 to 8 columns, written like 4 or 3x5")]
pub struct SizeError;

impl Size {
    /// The valid numbers of rows, and of columns.
    pub const SIDES: RangeInclusive<usize> = 2..=8;
    /// 4×4.
    pub const CLASSIC: Self = Self {
        rows: 4,
        columns: 4,
    };

    /// Returns an error unless `rows` and `columns` are both within [`Size::SIDES`].
    pub fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        if !Self::SIDES.contains(&rows) || !Self::SIDES.contains(&columns) {
            return Err(SizeError);
        }
        Ok(Self {
            rows: rows as u8,
            columns: columns as u8,
        })
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether `cell` is on a board of this size.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Returns every cell in row-major order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }

    /// The four corner cells.
    pub const fn corners(self) -> [Cell; 4] {
        let bottom = self.rows - 1;
        let right = self.columns - 1;
        [
            Cell::new(0, 0),
            Cell::new(0, right),
            Cell::new(bottom, 0),
            Cell::new(bottom, right),
        ]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (rows, columns) = text
            .split_once(['x', 'X', '×', '*'])
            .unwrap_or((text, text));
        let parse_side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Self::new(parse_side(rows)?, parse_side(columns)?)
    }
}

impl From<Size> for [u8; 2] {
    fn from(size: Size) -> Self {
        [size.rows, size.columns]
    }
}

impl TryFrom<[u8; 2]> for Size {
    type Error = SizeError;

    fn try_from([rows, columns]: [u8; 2]) -> Result<Self, SizeError> {
        Self::new(rows.into(), columns.into())
    }
}
