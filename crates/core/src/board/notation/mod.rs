//! Printing and parsing boards: the canonical `2,2,0,0/0,4,0,0`, and the forms that players paste.

mod external_formats;
mod grid;
mod normalize;
mod table;

use std::fmt;
use std::str::FromStr;

use crate::{Board, Size, Tile};

/// An error from parsing a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// There are too few or too many rows or columns.
    #[error(
        "a board has 2 to 8 rows and columns, not {rows} by {columns}; write it like 2,2,0/0,4,0"
    )]
    Size {
        /// The number of rows.
        rows: usize,
        /// The number of cells in the first row.
        columns: usize,
    },
    /// The rows differ in length.
    #[error("row {row} has {found} cells, but row 1 has {expected}")]
    Ragged {
        /// The number of the first row that differs, from 1.
        row: usize,
        /// The number of cells in that row.
        found: usize,
        /// The number of cells in the first row.
        expected: usize,
    },
    /// The last row or column is entirely blank, so it may be either padding or empty cells.
    #[error("the last {0} is blank, so the size is unclear; write 0 in its cells, or remove it")]
    BlankEdge(&'static str),
    /// A link does not contain a position.
    #[error("the link does not end in a position: that is 8, 9, 12 or 16 letters and digits")]
    Link,
    /// The original game's `gameState` JSON is incomplete.
    #[error("the gameState is incomplete: copy all of it, from its first {{ to its last }}")]
    GameState,
    /// A cell is neither a tile nor an empty marker.
    #[error("{0:?} is not a tile: write a power of two from 2, or 0 or . for an empty cell")]
    Tile(String),
    /// A tile is over [`Tile::MAX_START`].
    #[error("{0} is over the limit of 2^40 for a starting tile")]
    TooLarge(String),
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = &*normalize::normalize(text);
        if let Some(board) = external_formats::parse(text.trim()) {
            return board;
        }
        let cells = match table::split_cells(text) {
            Some(cells) => cells,
            None => grid::split_cells(text)?,
        };
        let parse_row = |row: &Vec<&str>| row.iter().copied().map(parse_cell).collect();
        let rows: Vec<Vec<_>> = cells.iter().map(parse_row).collect::<Result<_, _>>()?;
        let columns = rows.first().map_or(0, Vec::len);
        if let Some(index) = rows.iter().position(|row| row.len() != columns) {
            return Err(BoardError::Ragged {
                row: index + 1,
                found: rows[index].len(),
                expected: columns,
            });
        }
        let size = infer_size(rows.len(), columns)?;
        Ok(Board::from_tiles(size, rows.into_iter().flatten()))
    }
}

/// A single row or column of 9 or more values is a flattened square. Four values could be a truncated
/// board, so they are rejected.
fn infer_size(rows: usize, columns: usize) -> Result<Size, BoardError> {
    let side = (rows * columns).isqrt();
    let is_flat = rows.min(columns) == 1 && side * side == rows * columns && side > 2;
    let size = if is_flat {
        Size::new(side, side)
    } else {
        Size::new(rows, columns)
    };
    size.or(Err(BoardError::Size { rows, columns }))
}

/// Whether `word` denotes an empty cell.
fn is_empty_marker(word: &str) -> bool {
    matches!(
        strip_zero_fraction(word),
        "0" | "." | "·" | "-" | "_" | "__" | "null" | "None" | "nan" | "NaN"
    )
}

/// Strips a zero fraction: NumPy writes 2 as `2.`, and a spreadsheet may write `2.00`.
fn strip_zero_fraction(word: &str) -> &str {
    let number = word.trim_end_matches('0').strip_suffix('.');
    number.filter(|text| !text.is_empty()).unwrap_or(word)
}

fn parse_cell(word: &str) -> Result<Option<Tile>, BoardError> {
    let excerpt = || word.chars().take(24).collect();
    if word.is_empty() || is_empty_marker(word) {
        return Ok(None);
    }
    // A spreadsheet may show 1024 as 1,024.
    let is_grouped = strip_zero_fraction(word)
        .split(',')
        .skip(1)
        .all(|group| group.len() == 3);
    let digits = strip_zero_fraction(word).replace(',', "");
    if !is_grouped || digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(BoardError::Tile(excerpt()));
    }
    match digits.parse() {
        Ok(0) => Ok(None),
        Ok(value) if value <= Tile::MAX_START.value() => Tile::from_value(value)
            .map(Some)
            .ok_or_else(|| BoardError::Tile(excerpt())),
        _ => Err(BoardError::TooLarge(excerpt())),
    }
}

/// Strips whitespace and double quotes from `cell`.
fn trim_cell(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().cells().try_for_each(|cell| {
            let separator = match (cell.row, cell.column) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => ",",
            };
            write!(f, "{separator}{}", self.get(cell).map_or(0, Tile::value))
        })
    }
}
