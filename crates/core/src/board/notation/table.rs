//! Splitting a table whose columns are delimited by vertical bars, with optional horizontal rules.

use super::trim_cell;

const VERTICAL_BARS: [char; 4] = ['|', '│', '┃', '║'];

/// Returns the text of each cell by row, or `None` if `text` is not such a table.
pub(super) fn split_cells(text: &str) -> Option<Vec<Vec<&str>>> {
    // Spaces outside the outermost bars, on both sides, are empty cells of a table without a frame.
    let is_padded = text
        .lines()
        .all(|line| line.starts_with(' ') && line.ends_with(' '));
    let lines = text.split(['\n', '\r']).map(str::trim);
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()));
    // In a single line of text, bars delimit rows instead.
    if lines
        .iter()
        .filter(|line| line.contains(VERTICAL_BARS))
        .count()
        < 2
    {
        return None;
    }
    let has_dashes = lines
        .iter()
        .any(|line| has_digit(line) && line.contains('-'));
    let is_horizontal_rule = |line: &&str| is_horizontal_rule(line, has_dashes);
    let sections = Vec::from_iter(
        lines
            .split(is_horizontal_rule)
            .filter(|section| !section.is_empty()),
    );
    // A cell that spans several lines has its value on only one of them.
    let is_one_row = |section: &&[&str]| section.iter().filter(|line| has_digit(line)).count() <= 1;
    let has_rule_per_row = sections.len() > 1
        && sections
            .iter()
            .all(|section| section.len() == sections[0].len() && is_one_row(section));
    let lines: Vec<&str> = if has_rule_per_row {
        sections.iter().copied().map(find_value_line).collect()
    } else {
        sections.concat()
    };
    let is_framed = lines
        .iter()
        .all(|line| line.starts_with(VERTICAL_BARS) && line.ends_with(VERTICAL_BARS));
    let border_width = usize::from(is_framed && !is_padded);
    let mut rows = Vec::from_iter(lines.into_iter().map(|line| {
        let cells = line.split(VERTICAL_BARS).map(trim_cell);
        let count = cells.clone().count().saturating_sub(2 * border_width);
        Vec::from_iter(cells.skip(border_width).take(count))
    }));
    // Markdown requires a header row, which has no values.
    let has_header = matches!(sections[..], [[header], body] if !has_digit(header) && body.len() == rows[0].len());
    rows.drain(..usize::from(has_header));
    Some(rows)
}

fn find_value_line<'a>(section: &[&'a str]) -> &'a str {
    section
        .iter()
        .find(|line| has_digit(line))
        .unwrap_or(&section[0])
}

fn has_digit(line: &str) -> bool {
    line.contains(|character: char| character.is_ascii_digit())
}

/// `|-|-|` is a rule too, unless the table uses dashes for empty cells (`has_dashes`).
fn is_horizontal_rule(line: &str, has_dashes: bool) -> bool {
    let has_rule_characters = ["--", "==", "___", "+", ":", "─", "━", "═"]
        .iter()
        .any(|pattern| line.contains(pattern));
    !has_digit(line) && (has_rule_characters || (!has_dashes && line.contains("|-|")))
}
