//! Parsing the position formats of other programs, and links to this game's page.

use super::BoardError;
use crate::{Board, Cell, Size, Tile};

const VERSE_LINK_PREFIX: &str = "2048verse.com/p/";
const BOARD_QUERY_PARAMETER: &str = "board=";

/// Returns `None` if `text` is in none of these formats.
pub(super) fn parse(text: &str) -> Option<Result<Board, BoardError>> {
    if let Some((_, rest)) = text.split_once(VERSE_LINK_PREFIX) {
        let code = rest
            .split(|character: char| !character.is_ascii_alphanumeric())
            .next()?;
        let size = [(2, 4), (3, 3), (3, 4), (4, 4)]
            .into_iter()
            .find(|(rows, columns)| rows * columns == code.len());
        let size = size.and_then(|(rows, columns)| Size::new(rows, columns).ok());
        return Some(
            size.map(|size| parse_exponents(size, code))
                .ok_or(BoardError::Link),
        );
    }
    if let Some((_, rest)) = text.rsplit_once(BOARD_QUERY_PARAMETER) {
        let board = rest.split('&').next()?;
        return Some(board.replace("%2C", ",").replace("%2F", "/").parse());
    }
    if text.contains("grid") && text.contains("cells") {
        return Some(parse_game_state(text).ok_or(BoardError::GameState));
    }
    let is_exponent_code = text.len() == 16
        && text
            .chars()
            .all(|character| character.is_ascii_alphanumeric() || character == '.');
    is_exponent_code.then(|| Ok(parse_exponents(Size::CLASSIC, text)))
}

/// `code` has one base-36 digit for each exponent, in row-major order.
fn parse_exponents(size: Size, code: &str) -> Board {
    let parse_digit = |digit: char| Tile::from_exponent(digit.to_digit(36)? as u8);
    Board::from_tiles(size, code.chars().map(parse_digit))
}

/// Parses the original game's `gameState`. It is tokenized instead of being parsed as JSON, because a
/// browser console may have escaped it once more.
fn parse_game_state(text: &str) -> Option<Board> {
    let tokens = text.split(|character: char| !character.is_ascii_alphanumeric());
    let tokens = Vec::from_iter(tokens.filter(|token| !token.is_empty()));
    let find_numbers = |key: &str| -> Option<Vec<u64>> {
        let pairs = tokens.windows(2).filter(|pair| pair[0] == key);
        pairs.map(|pair| pair[1].parse().ok()).collect()
    };
    let side = usize::try_from(*find_numbers("size")?.first()?).ok()?;
    let mut board = Board::empty(Size::new(side, side).ok()?);
    let [columns, rows, values] = [
        find_numbers("x")?,
        find_numbers("y")?,
        find_numbers("value")?,
    ];
    for ((column, row), value) in columns.into_iter().zip(rows).zip(values) {
        let cell = Cell::new(row.try_into().ok()?, column.try_into().ok()?);
        let tile = Tile::from_value(value).filter(|&tile| tile <= Tile::MAX_START)?;
        if !board.size().contains(cell) {
            return None;
        }
        board.set(cell, Some(tile));
    }
    let null_count = tokens.iter().filter(|&&token| token == "null").count();
    (board.empty_count() == null_count).then_some(board)
}
