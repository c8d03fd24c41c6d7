//! A view as text that a developer can read, for snapshots and for failures.

use std::fmt::{self, Display, Formatter};

use super::{Block, Control, Emphasis, Figure, Focus, Row, Text, Tone, View};

/// A view with some rows of its list. `>` marks the focus, `*` the primary button, and round
/// brackets one that is disabled.
pub struct Outline<'a> {
    /// The view.
    pub view: &'a View,
    /// The first rows of its list.
    pub rows: Vec<Row>,
}

impl Display for Outline<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let view = self.view;
        let leave = view.leave.iter().map(Control::Button);
        writeln!(f, "{} # {}", self.controls(leave), view.title)?;
        if !view.figures.is_empty() {
            writeln!(f, "{}", figures(&view.figures))?;
        }
        for status in &view.statuses {
            let line = format!(
                "{} {}",
                toned(&status.text),
                self.controls(status.button.iter().map(Control::Button))
            );
            writeln!(f, "status: {}", line.trim_end())?;
        }
        view.message
            .iter()
            .try_for_each(|message| writeln!(f, "message: {}", toned(message)))?;
        view.caption
            .iter()
            .try_for_each(|caption| writeln!(f, "caption: {caption}"))?;
        if !view.facts.is_empty() {
            writeln!(f, "facts: {}", view.facts.join(" · "))?;
        }
        if let Some(board) = &view.board {
            let cursor = board.cursor.map(|cell| format!(" at {cell}"));
            writeln!(f, "board: {}{}", board.tiles, cursor.unwrap_or_default())?;
            board
                .badges
                .iter()
                .try_for_each(|it| writeln!(f, "  {}: {}", it.mv, toned(&it.text)))?;
        }
        if let Some(sheet) = &view.sheet {
            writeln!(f, "sheet: {}", sheet.title)?;
            let stars = sheet.stars.iter().map(|stars| &stars.label);
            sheet
                .feat
                .iter()
                .chain(stars)
                .chain(&sheet.lines)
                .try_for_each(|line| writeln!(f, "  {line}"))?;
            writeln!(
                f,
                "  {}",
                self.controls(sheet.buttons.iter().map(Control::Button))
            )?;
        }
        view.blocks
            .iter()
            .chain(&view.footer)
            .try_for_each(|block| self.block(block, f))
    }
}

impl Outline<'_> {
    fn block(&self, block: &Block, f: &mut Formatter<'_>) -> fmt::Result {
        match block {
            Block::Text(text) => writeln!(f, "{}", toned(text)),
            Block::Figures(all) => writeln!(f, "{}", figures(all)),
            Block::Glossary(terms) => terms
                .chunks(1)
                .try_for_each(|it| writeln!(f, "{}", figures(it))),
            Block::List(list) => {
                writeln!(f, "list of {}: {}", list.count, list.label)?;
                self.rows.iter().enumerate().try_for_each(|(index, row)| {
                    let focus = if self.view.focus == Some(Focus::Row(index)) {
                        '>'
                    } else {
                        ' '
                    };
                    writeln!(f, " {focus}{}", self.controls([Control::Row(row)]))
                })
            }
            Block::Graph(graph) => {
                writeln!(
                    f,
                    "graph: {} Marked: {:?}",
                    graph.plot.summary, graph.plot.marked
                )?;
                writeln!(f, "{}", self.controls(block.controls()))
            }
            Block::Diagrams(both) => both.iter().try_for_each(|it| {
                let marks = String::from_iter(it.marks.iter().map(|cell| format!(" {cell}")));
                writeln!(f, "{}: {}{marks}", toned(&it.label), it.tiles)
            }),
            Block::Bars(bars) => {
                let bar = |bar: &super::Bar| match bar.tile {
                    Some(tile) => format!("{tile}: {}", bar.value),
                    None => bar.value.to_string(),
                };
                writeln!(
                    f,
                    "{}: {}",
                    bars.label,
                    Vec::from_iter(bars.bars.iter().map(bar)).join(", ")
                )
            }
            Block::Progress(progress) => writeln!(f, "{} {}%", progress.label, progress.percent),
            _ => writeln!(f, "{}", self.controls(block.controls())),
        }
    }

    fn controls<'a>(&self, controls: impl IntoIterator<Item = Control<'a>>) -> String {
        let control = |control: Control| {
            let mut text = control.label().to_owned();
            text.extend(control.value().map(|value| format!(": {value}")));
            match control {
                Control::Row(row) => {
                    text.extend(row.description().map(|more| format!(" | {more}")))
                }
                Control::Button(button) if button.emphasis == Emphasis::Primary => text.push('*'),
                _ => {}
            }
            let focus = if self.view.is_focused(control.id()) {
                ">"
            } else {
                ""
            };
            if control.is_enabled() {
                format!("{focus}[{text}]")
            } else {
                format!("({text})")
            }
        };
        Vec::from_iter(controls.into_iter().map(control)).join(" ")
    }
}

fn toned(Text { text, tone }: &Text) -> String {
    if *tone == Tone::Bad {
        format!("! {text}")
    } else {
        text.clone()
    }
}

fn figures(figures: &[Figure]) -> String {
    let figure = |figure: &Figure| format!("{}: {}", figure.label, figure.value);
    Vec::from_iter(figures.iter().map(figure)).join(", ")
}
