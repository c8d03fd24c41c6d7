//! Splitting rows that are delimited by tabs, commas or spaces. A blank field between tabs or commas is
//! an empty cell.

use super::{BoardError, is_empty_marker, trim_cell};

const COMMAS: [char; 2] = [',', ';'];

/// Returns the text of each cell, by row.
pub(super) fn split_cells(text: &str) -> Result<Vec<Vec<&str>>, BoardError> {
    let lines = split_lines(text);
    let is_single_cell = |field: &str| {
        !field.trim().contains(char::is_whitespace) && !field.trim().ends_with(COMMAS)
    };
    let mut fields = lines.iter().flat_map(|line| line.split('\t'));
    let has_tab_delimiter = lines.iter().any(|line| line.trim().contains('\t'))
        || (text.contains('\t') && !text.contains(COMMAS));
    let is_tab_separated = has_tab_delimiter && fields.all(is_single_cell);
    let separators: &[char] = if is_tab_separated { &['\t'] } else { &COMMAS };
    let lines = lines
        .into_iter()
        .filter(|line| !line.trim().is_empty() || (is_tab_separated && line.contains('\t')));
    let mut rows = Vec::from_iter(lines.map(|line| split_row(line, separators)));

    let begins_blank = rows.iter().all(|row| row.first() == Some(&""));
    let ends_blank = |row: &Vec<&str>| row.last() == Some(&"");
    let has_inner_blank = |row: &Vec<&str>| {
        row[..row.len() - 1]
            .iter()
            .skip(begins_blank.into())
            .any(|cell| cell.is_empty())
    };
    // If empty cells have explicit markers, a blank field at the edge is a stray delimiter.
    if !rows.iter().any(has_inner_blank) && rows.iter().flatten().any(|cell| is_empty_marker(cell))
    {
        let may_end_blank = rows.iter().rev().skip(1).all(ends_blank);
        for row in &mut rows {
            row.pop_if(|last| may_end_blank && last.is_empty());
            row.drain(..usize::from(begins_blank).min(row.len()));
        }
        return Ok(rows);
    }
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    // A spreadsheet adds such a column or row for cells that were only selected or once used.
    if !is_square && let [_, .., last] = rows.as_slice() {
        if rows.iter().all(ends_blank) {
            return Err(BoardError::BlankEdge("column"));
        }
        if last.iter().all(|cell| cell.is_empty()) {
            return Err(BoardError::BlankEdge("row"));
        }
    }
    Ok(rows)
}

fn split_lines(text: &str) -> Vec<&str> {
    if text.contains('[') {
        // Nested arrays, as in JSON, where only the brackets delimit rows.
        let rows = text.split(']').filter_map(|part| part.rsplit_once('['));
        return rows.map(|(_, row)| row).collect();
    }
    text.split(['/', '|', '\n', '\r']).collect()
}

fn split_row<'a>(line: &'a str, separators: &[char]) -> Vec<&'a str> {
    let split_field = |field: &'a str| {
        let blank = field.trim().is_empty().then_some("");
        field.split_whitespace().map(trim_cell).chain(blank)
    };
    line.split(separators).flat_map(split_field).collect()
}
