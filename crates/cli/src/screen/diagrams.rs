//! Small boards side by side, with the cells that matter in brackets.

use ratatui::text::{Line, Span};
use twenty48_app::view::{Diagram, Text, Tone};
use twenty48_core::Cell;

use super::pen::Pen;
use super::text::{Lines, side_by_side};

const GAP: usize = 2;

/// The view's own board comes first if there is room, since these take its place. Where there is
/// too little for two, they lie one below the other.
pub fn diagrams(both: &[Diagram; 2], pen: Pen) -> Lines {
    let own = pen
        .view
        .board
        .iter()
        .filter(|it| it.tiles != both[0].tiles)
        .map(|it| Diagram {
            label: Text {
                text: it.label.clone(),
                tone: Tone::Muted,
            },
            tiles: it.tiles,
            marks: Vec::new(),
        });
    let all = Vec::from_iter(own.chain(both.iter().cloned()));
    let digits = all
        .iter()
        .map(|it| crate::json::max_tile(&it.tiles).to_string().len());
    let cell_width = digits.max().unwrap_or(0).max(3) + 2;
    let width = cell_width * both[0].tiles.size().columns();
    let draw = |it: &Diagram, _| diagram(it, cell_width, pen);
    match (pen.width + GAP) / (width + GAP) {
        0 | 1 => both.iter().flat_map(|it| draw(it, 0)).collect(),
        2 => side_by_side(both, GAP, pen.width, draw),
        _ => side_by_side(&all, GAP, pen.width, draw),
    }
}

fn diagram(
    Diagram {
        label,
        tiles,
        marks,
    }: &Diagram,
    cell_width: usize,
    pen: Pen,
) -> Lines {
    let colors = pen.paint.colors();
    let span = |cell: Cell| {
        let (text, style) = match tiles.get(cell) {
            Some(tile) => (tile.to_string(), pen.paint.tile(tile)),
            None => (".".into(), pen.paint.filled(colors.muted, colors.empty)),
        };
        let [open, close] = if marks.contains(&cell) {
            ['[', ']']
        } else {
            [' '; 2]
        };
        Span::styled(format!("{open}{text:^0$}{close}", cell_width - 2), style)
    };
    let spans = Vec::from_iter(tiles.size().cells().map(span));
    let rows = spans
        .chunks(tiles.size().columns())
        .map(|row| Line::from(row.to_vec()));
    let label = Span::styled(label.text.clone(), pen.paint.tone(label.tone));
    [label.into()].into_iter().chain(rows).collect()
}
