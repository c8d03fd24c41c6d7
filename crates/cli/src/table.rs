//! Columns of text.

use std::io::{self, Write};

use textwrap::core::display_width;

/// Prints `rows` under `headings`. A heading that starts with `>` has its column set to the right.
pub fn print<const N: usize>(
    out: &mut impl Write,
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let titles = headings.map(|heading| heading.trim_start_matches('>').to_owned());
    let rows: Vec<_> = std::iter::once(titles).chain(rows).collect();
    let widest = |column: usize| {
        rows.iter()
            .map(|row: &[String; N]| display_width(&row[column]))
            .max()
    };
    let widths: [usize; N] = std::array::from_fn(|column| widest(column).unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let cells = row
            .iter()
            .zip(widths)
            .zip(headings)
            .map(|((text, width), heading)| {
                let padding = " ".repeat(width - display_width(text));
                if heading.starts_with('>') {
                    format!("{padding}{text}  ")
                } else {
                    format!("{text}{padding}  ")
                }
            });
        writeln!(out, "{}", cells.collect::<String>().trim_end())
    })
}

/// Prints each value after its name, with the values in line.
pub fn print_named(
    out: &mut impl Write,
    indent: &str,
    values: &[(String, String)],
) -> io::Result<()> {
    let widest = values
        .iter()
        .map(|(name, _)| display_width(name))
        .max()
        .unwrap_or(0);
    values.iter().try_for_each(|(name, value)| {
        writeln!(
            out,
            "{indent}{name}{}  {value}",
            " ".repeat(widest - display_width(name))
        )
    })
}

/// A bar for each value, from nothing up to `top`.
pub fn sparkline(values: impl Iterator<Item = f64>, top: f64) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let bar = |value: f64| BARS[((value / top * 7.0).round() as usize).min(7)];
    values.map(bar).collect()
}

/// A line of `width` with each label about its column. Where they would touch, the later one stays.
pub fn labels_along(
    labels: impl DoubleEndedIterator<Item = (usize, String)>,
    width: usize,
) -> String {
    let mut line = " ".repeat(width);
    let mut free = width;
    for (column, label) in labels.rev() {
        let start = column
            .saturating_sub(label.len() / 2)
            .min(width.saturating_sub(label.len()));
        if start + label.len() <= free {
            line.replace_range(start..start + label.len(), &label);
            free = start.saturating_sub(1);
        }
    }
    line
}
