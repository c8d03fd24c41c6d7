//! Where each part of a view goes in a terminal of a given size.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use twenty48_app::view::{Focus, Tone};
use twenty48_app::{Screens, msg};
use twenty48_core::Board;

use super::bands;
use super::blocks::Content;
use super::board::Scale;
use super::column::{SCROLL_BAR_WIDTH, reveal, scroll_bar};
use super::paint::{Depth, Paint};
use super::pen::Pen;
use super::text::{Lines, put, wrap};

/// A larger terminal has the page in its middle.
const MOST_COLUMNS: u16 = 84;
const MOST_ROWS: u16 = 28;

/// The least that the content needs beside a board, and under one that could be smaller.
const SIDE_COLUMNS: u16 = 26;
const UNDER_ROWS: u16 = 10;
/// Before the board takes its smallest form, the content makes do with this, and scrolls.
const FEWEST_UNDER_ROWS: u16 = 5;
const GUTTER: u16 = 3;

/// The least body of a page without a board.
const LEAST_BODY: (u16, u16) = (24, 3);

/// The heading and its rule.
const HEADING_ROWS: u16 = 2;

/// Draws views, and remembers how far each open screen is scrolled.
pub struct Page {
    depth: Depth,
    /// The game's first, and the topmost screen's last.
    scrolls: Vec<Scroll>,
}

#[derive(Default)]
struct Scroll {
    screen: u64,
    first_line: usize,
    first_row: usize,
    /// The focus that has been brought into view, and whether there was a sheet.
    revealed: Option<(Option<Focus>, bool)>,
}

/// Where the board and the content go.
struct Body {
    board: Option<(Scale, Rect)>,
    content: Rect,
    is_beside: bool,
}

impl Page {
    pub fn new(depth: Depth) -> Self {
        Self {
            depth,
            scrolls: Vec::new(),
        }
    }

    pub fn scroll_by(&mut self, lines: isize) {
        if let Some(scroll) = self.scrolls.last_mut() {
            scroll.first_line = scroll.first_line.saturating_add_signed(lines);
        }
    }

    /// False if the terminal is too small, which it then says.
    pub fn draw(&mut self, screens: &Screens, buffer: &mut Buffer) -> bool {
        let view = screens.view();
        let words = screens.app().words();
        let area = centred(buffer.area);
        let paint = Paint {
            palette: screens.app().palette(),
            depth: self.depth,
        };
        let pen = Pen {
            view,
            paint,
            width: area.width.into(),
        };
        let board = view.board.as_ref().filter(|_| !view.has_diagrams());
        let cursor = board.and_then(|board| board.cursor);
        let board = board.map(|board| &board.tiles);

        let mut foot = message(pen);
        foot.push(bands::key_hints(words, pen));
        let above = HEADING_ROWS + view.statuses.len() as u16;
        let body_above = |foot_rows: usize| {
            let height = area
                .height
                .saturating_sub(above)
                .saturating_sub(foot_rows as u16);
            Body::within(
                Rect {
                    y: area.y + above,
                    height,
                    ..area
                },
                board,
                paint,
            )
        };
        // In a tiny terminal a long message takes the foot of the board, rather than go unread.
        let body = match body_above(foot.len()).or_else(|_| body_above(2)) {
            Ok(body) => body,
            Err((columns, rows)) => {
                let needs = words.say(msg::TerminalTooSmall {
                    columns,
                    rows: rows + above + 2,
                });
                put(&wrap(&needs, pen.width, Style::new()), area, buffer);
                return false;
            }
        };

        let mut head = bands::heading(if body.is_beside { &[] } else { &view.figures }, pen);
        head.extend(
            view.statuses
                .iter()
                .map(|status| bands::status(status, pen)),
        );
        put(&head, area, buffer);
        if let (Some((scale, place)), Some(board)) = (body.board, board) {
            put(&scale.draw(board, cursor, paint), place, buffer);
        }
        self.draw_content(screens, &body, pen, buffer);
        let height = area.height.min(foot.len() as u16);
        let place = Rect {
            y: area.bottom() - height,
            height,
            ..area
        };
        place.positions().for_each(|cell| buffer[cell].reset());
        put(&foot, place, buffer);
        true
    }

    /// It closes up before it scrolls.
    fn draw_content(&mut self, screens: &Screens, body: &Body, pen: Pen, buffer: &mut Buffer) {
        let scroll = self.scroll_of(screens);
        let area = body.content;
        let height = usize::from(area.height);
        let foot = match body.board {
            Some((_, board)) if body.is_beside => board.height.max(UNDER_ROWS).into(),
            Some(_) => 0,
            None => height,
        };
        let content = Content {
            screens,
            has_figures: body.is_beside,
            height,
            foot: foot.min(height),
        };
        let mut lay_out = |is_airy, width: u16| {
            content.column(&mut scroll.first_row, is_airy, pen.with_width(width.into()))
        };
        let mut fitting = [true, false]
            .into_iter()
            .map(|is_airy| lay_out(is_airy, area.width));
        let fitting = fitting.find(|column| column.lines.len() <= height);
        let column =
            fitting.unwrap_or_else(|| lay_out(false, area.width.saturating_sub(SCROLL_BAR_WIDTH)));

        let focus = (pen.view.focus, pen.view.sheet.is_some());
        if scroll.revealed.replace(focus) != Some(focus) {
            reveal(&mut scroll.first_line, column.focus.unwrap_or(0..0), height);
        }
        let first = scroll
            .first_line
            .min(column.lines.len().saturating_sub(height));
        scroll.first_line = first;
        put(&column.lines[first..], area, buffer);
        scroll_bar(
            first..first + height,
            column.lines.len(),
            pen.paint,
            area,
            buffer,
        );
    }

    fn scroll_of(&mut self, screens: &Screens) -> &mut Scroll {
        self.scrolls
            .resize_with(screens.depth() + 1, Scroll::default);
        let scroll = &mut self.scrolls[screens.depth()];
        if scroll.screen != screens.screen_serial() {
            *scroll = Scroll {
                screen: screens.screen_serial(),
                ..Scroll::default()
            };
        }
        scroll
    }
}

impl Body {
    /// The largest board that leaves the content its room, or else the least room that is needed.
    /// It does not go by what the content is, so that the board stays put.
    fn within(area: Rect, board: Option<&Board>, paint: Paint) -> Result<Self, (u16, u16)> {
        let holds = |(width, height): (u16, u16)| width <= area.width && height <= area.height;
        let Some(board) = board else {
            let content = below_a_gap(area, UNDER_ROWS);
            return holds(LEAST_BODY)
                .then_some(Self {
                    board: None,
                    content,
                    is_beside: false,
                })
                .ok_or(LEAST_BODY);
        };
        let scales = Vec::from_iter(Scale::choices(board, paint));
        let (&smallest, larger) = scales.split_last().expect("every board has a scale");
        let tries = larger.iter().map(|&scale| (scale, UNDER_ROWS));
        let last_tries = larger.iter().map(|&scale| (scale, FEWEST_UNDER_ROWS));
        for (scale, under_rows) in tries.chain(last_tries).chain([(smallest, 0)]) {
            let (width, height) = scale.extent(board);
            if holds((width + GUTTER + SIDE_COLUMNS, height)) {
                return Ok(Self::beside(area, scale, board));
            }
            if holds((width, height + under_rows)) {
                return Ok(Self::under(area, scale, board));
            }
        }
        Err(smallest.extent(board))
    }

    fn beside(area: Rect, scale: Scale, board: &Board) -> Self {
        let (width, height) = scale.extent(board);
        let area = below_a_gap(area, height);
        // A small board is in the middle of the left half.
        let half = width
            .max((area.width - GUTTER) / 2)
            .min(area.width - GUTTER - SIDE_COLUMNS);
        let place = Rect {
            x: area.x + (half - width) / 2,
            width,
            height,
            ..area
        };
        let content = Rect {
            x: area.x + half + GUTTER,
            width: area.width - half - GUTTER,
            ..area
        };
        Self {
            board: Some((scale, place)),
            content,
            is_beside: true,
        }
    }

    fn under(area: Rect, scale: Scale, board: &Board) -> Self {
        let (width, height) = scale.extent(board);
        let place = Rect {
            x: area.x + (area.width - width) / 2,
            width,
            height,
            ..area
        };
        let rest = Rect {
            y: place.bottom(),
            height: area.height - height,
            ..area
        };
        Self {
            board: Some((scale, place)),
            content: below_a_gap(rest, 4),
            is_beside: false,
        }
    }
}

/// `area` without its first row, if that leaves it `least_rows`.
fn below_a_gap(area: Rect, least_rows: u16) -> Rect {
    let gap = u16::from(area.height > least_rows);
    Rect {
        y: area.y + gap,
        height: area.height - gap,
        ..area
    }
}

fn centred(terminal: Rect) -> Rect {
    let margins = if terminal.width >= 60 { 2 } else { 0 };
    let width = (terminal.width - margins).min(MOST_COLUMNS);
    let height = terminal.height.min(MOST_ROWS);
    Rect::new(
        (terminal.width - width) / 2,
        (terminal.height - height) / 3,
        width,
        height,
    )
}

/// A row is kept for it, so that a short one moves nothing.
fn message(pen: Pen) -> Lines {
    let Some(message) = &pen.view.message else {
        return vec![Default::default()];
    };
    let tone = if message.tone == Tone::Plain {
        Tone::Strong
    } else {
        message.tone
    };
    wrap(&message.text, pen.width, pen.paint.tone(tone))
}
