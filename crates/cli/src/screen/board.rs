//! A board as lines of text.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use twenty48_core::{Board, Cell, Tile};

use super::paint::Paint;
use super::text::Lines;

/// How much room each tile gets.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    width: usize,
    gap: usize,
    rows: Rows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rows {
    /// So many, and a row between tiles.
    Apart(usize),
    /// One, and half a row above and below it. It takes colour.
    Halves,
    /// One, and none between tiles.
    Touching,
}

impl Scale {
    /// The ways to draw `board`, largest first.
    pub fn choices(board: &Board, paint: Paint) -> impl Iterator<Item = Self> {
        let digits = board.max_tile().map_or(1, |tile| tile.to_string().len());
        // Two blank columns look as wide as a row is high; a ruled line is one column.
        let gap = if paint.has_color() { 2 } else { 1 };
        let scales = [
            Self {
                width: digits.max(5) + 2,
                gap,
                rows: Rows::Apart(3),
            },
            Self {
                width: digits.max(5),
                gap,
                rows: Rows::Halves,
            },
            Self {
                width: digits.max(5),
                gap: 1,
                rows: Rows::Apart(1),
            },
            Self {
                width: digits.max(4),
                gap: 1,
                rows: Rows::Touching,
            },
        ];
        scales.into_iter().filter(move |scale| {
            scale.rows != Rows::Halves || (paint.has_color() && !crate::ascii::is_needed())
        })
    }

    /// The columns and rows that `board` takes.
    pub fn extent(self, board: &Board) -> (u16, u16) {
        let size = board.size();
        let height = match self.rows {
            Rows::Apart(rows) => size.rows() * (rows + 1) + 1,
            Rows::Halves => size.rows() * 3,
            Rows::Touching => size.rows(),
        };
        (
            (size.columns() * (self.width + self.gap) + self.gap) as u16,
            height as u16,
        )
    }

    pub fn draw(self, board: &Board, cursor: Option<Cell>, paint: Paint) -> Lines {
        let colors = paint.colors();
        let frame = paint.filled(colors.text, colors.board);
        // Without colour, the gaps are ruled instead.
        let [post, joint, rail] = if paint.has_color() {
            [" "; 3]
        } else {
            ["|", "+", "-"]
        };
        let post = Span::styled(post.repeat(self.gap), frame);
        let joint = joint.repeat(self.gap);
        let across = format!("{joint}{}", rail.repeat(self.width)).repeat(board.size().columns());
        let across =
            matches!(self.rows, Rows::Apart(_)).then(|| Line::styled(across + &joint, frame));

        let mut lines = Lines::from_iter(across.clone());
        for row in 0..board.size().rows() as u8 {
            let tile = |column| {
                let cell = Cell::new(row, column);
                self.tile(board.get(cell), cursor == Some(cell), frame, paint)
            };
            let tiles: Vec<_> = (0..board.size().columns() as u8).map(tile).collect();
            for line in 0..tiles[0].len() {
                let spans = tiles
                    .iter()
                    .flat_map(|tile| [tile[line].clone(), post.clone()]);
                lines.push([post.clone()].into_iter().chain(spans).collect());
            }
            lines.extend(across.clone());
        }
        lines
    }

    /// A span for each of its rows.
    fn tile(
        self,
        tile: Option<Tile>,
        has_cursor: bool,
        frame: Style,
        paint: Paint,
    ) -> Vec<Span<'static>> {
        let colors = paint.colors();
        let (label, style) = match tile {
            Some(tile) => (tile.to_string(), paint.tile(tile)),
            None if self.rows == Rows::Touching => {
                (".".into(), paint.filled(colors.muted, colors.empty))
            }
            None => (String::new(), paint.filled(colors.muted, colors.empty)),
        };
        let (label, style) = match self.width - label.len() {
            _ if !has_cursor => (label, style),
            0 => (label, paint.focused().reversed()),
            1 => (format!(">{label}"), paint.focused()),
            _ => (format!("[{label:^1}]"), paint.focused()),
        };
        let row = |text: &str| Span::styled(format!("{text:^0$}", self.width), style);
        let half = |block: &str| {
            Span::styled(
                block.repeat(self.width),
                Style {
                    fg: style.bg,
                    ..frame
                },
            )
        };
        match self.rows {
            Rows::Apart(rows) => (0..rows)
                .map(|at| row(if at == rows / 2 { &label } else { "" }))
                .collect(),
            Rows::Halves => vec![half("▄"), row(&label), half("▀")],
            Rows::Touching => vec![row(&label)],
        }
    }
}
