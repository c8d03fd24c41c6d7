//! A view's content as a column of lines.

use ratatui::layout::Margin;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, BorderType, Widget};
use textwrap::core::display_width;
use twenty48_app::Screens;
use twenty48_app::view::{Badge, Block, Figure, Focus, Sheet};
use twenty48_core::Move;

use super::column::Column;
use super::pen::Pen;
use super::text::{Lines, drawn, fit, flow, join, put, side_by_side, spread, stars, wrap};
use super::{charts, controls, diagrams, rows};

/// Two charts stand side by side in this width.
const TWO_CHARTS_WIDTH: usize = 60;

/// All that goes beside or under the board, or in its place.
pub struct Content<'a> {
    pub screens: &'a Screens,
    /// Whether the view's figures are here, and not in the heading.
    pub has_figures: bool,
    /// The lines that there is room for.
    pub height: usize,
    /// The line at which the footer should end.
    pub foot: usize,
}

impl Content<'_> {
    /// `first_row` is the first of the list's rows that is in view.
    pub fn column(&self, first_row: &mut usize, is_airy: bool, pen: Pen) -> Column {
        let view = pen.view;
        let mut column = Column::new(is_airy);
        if self.has_figures {
            column.push(
                view.figures
                    .iter()
                    .map(|figure| card(figure, pen))
                    .collect(),
                false,
            );
        }
        if let Some(it) = &view.sheet {
            column.push(sheet(it, pen), true);
        } else if let Some(caption) = &view.caption {
            column.push(wrap(caption, pen.width, Style::new()), false);
        }
        if let Some(board) = view.board.as_ref().filter(|_| view.blocks.is_empty()) {
            column.push(
                flow(board.badges.iter().map(|it| badge(it, pen)), 3, pen.width),
                false,
            );
        }
        let mut footer = Column::new(is_airy);
        for block in &view.footer {
            footer.push(lines(block, pen), has_focus(block, pen));
        }
        let below = if footer.lines.is_empty() {
            0
        } else {
            footer.next_line()
        };
        for group in view.blocks.chunk_by(|a, b| belong_together(a, b, pen)) {
            let part = match group {
                [Block::List(list)] => {
                    let room = self.height.saturating_sub(column.next_line() + below);
                    rows::list(list, self.screens, first_row, room, pen)
                }
                [Block::Bars(_), ..] => side_by_side(group, 4, pen.width, |it, width| {
                    lines(it, pen.with_width(width))
                }),
                _ => group.iter().flat_map(|block| lines(block, pen)).collect(),
            };
            column.push(part, group.iter().any(|block| has_focus(block, pen)));
        }
        column.end_with(footer, self.foot);
        column
    }
}

fn belong_together(first: &Block, second: &Block, pen: Pen) -> bool {
    match (first, second) {
        (Block::Text(_), Block::Text(_)) => true,
        (Block::Bars(_), Block::Bars(_)) => pen.width >= TWO_CHARTS_WIDTH,
        _ => false,
    }
}

fn has_focus(block: &Block, pen: Pen) -> bool {
    match block {
        Block::List(_) => matches!(pen.view.focus, Some(Focus::Row(_))),
        _ => block
            .controls()
            .iter()
            .any(|control| pen.view.is_focused(control.id())),
    }
}

fn lines(block: &Block, pen: Pen) -> Lines {
    match block {
        Block::Text(text) => pen.paragraph(text),
        Block::Figures(figures) => side_by_side(figures, 1, pen.width, |figure, _| {
            vec![pen.muted(&figure.label), pen.bold(&figure.value)]
        }),
        Block::Glossary(terms) => glossary(terms, pen),
        Block::Buttons(buttons) => controls::buttons(buttons, pen),
        Block::Rows(rows) => rows::cards(rows, pen),
        // It takes the room that the others leave, which only their column knows.
        Block::List(_) => Lines::new(),
        Block::Choice(choice) => vec![controls::choice(choice, pen)],
        Block::Switch(switch) => vec![controls::switch(switch, pen)],
        Block::Field(field) => vec![controls::field(field, pen)],
        Block::Slider(slider) => controls::slider(slider, pen),
        Block::Graph(graph) => charts::graph(graph, pen),
        Block::Diagrams(both) => diagrams::diagrams(both, pen),
        Block::Bars(bars) => charts::bars(bars, pen),
        Block::Progress(progress) => charts::progress(progress, pen),
    }
}

fn card(figure: &Figure, pen: Pen) -> Line<'static> {
    let value = pen.bold(format!("{} ", figure.value));
    spread(format!(" {}", figure.label).into(), value, pen.width).style(pen.paint.card())
}

fn glossary(terms: &[Figure], pen: Pen) -> Lines {
    let widest = terms
        .iter()
        .map(|term| display_width(&term.label))
        .max()
        .unwrap_or(0);
    let line = |term: &Figure| {
        join([
            fit(pen.bold(&term.label), widest + 3),
            term.value.clone().into(),
        ])
    };
    terms.iter().map(line).collect()
}

fn badge(badge: &Badge, pen: Pen) -> Line<'static> {
    let arrow = match badge.mv {
        Move::Left => '←',
        Move::Right => '→',
        Move::Up => '↑',
        Move::Down => '↓',
    };
    Span::styled(
        format!("{arrow} {}", badge.text.text),
        pen.paint.tone(badge.text.tone),
    )
    .into()
}

fn sheet(sheet: &Sheet, pen: Pen) -> Lines {
    let inner = pen.with_width(pen.width.saturating_sub(4));
    let style = if sheet.is_happy {
        pen.paint.accent()
    } else {
        Style::new()
    };
    let earned = sheet
        .stars
        .iter()
        .map(|it| Line::styled(stars(it.earned), pen.paint.accent()));
    let feat = sheet
        .feat
        .iter()
        .map(|it| Line::styled(it.clone(), pen.paint.accent()));
    let mut lines: Lines = earned.chain(feat).collect();
    lines.extend(
        sheet
            .lines
            .iter()
            .flat_map(|line| wrap(line, inner.width, Style::new())),
    );
    lines.push(Line::default());
    lines.extend(controls::buttons(&sheet.buttons, inner));
    let frame = widgets::Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(style)
        .title(pen.bold(format!(" {} ", sheet.title)));
    drawn(pen.width, lines.len() + 2, |area, buffer| {
        frame.render(area, buffer);
        put(&lines, area.inner(Margin::new(2, 1)), buffer);
    })
}
