//! A view read out, and the numbers that its controls were given.

use twenty48_app::view::{
    Bar, Block, Button, Control, ControlId, Figure, Row, Sheet, Status, View,
};
use twenty48_app::{Screens, Words, grouped, msg};

/// How many rows of a list are read at a time.
const PAGE_ROWS: usize = 10;

/// A number means what it did when it was read out, whatever has come or gone since.
#[derive(Default)]
pub struct Reading {
    lines: Vec<String>,
    /// From number 1. Back, or the menu, is always 0.
    numbered: Vec<ControlId>,
    /// Those of the list that have been read.
    rows: Vec<Row>,
}

impl Reading {
    /// All of the view but its heading.
    pub fn of(screens: &Screens) -> Self {
        let view = screens.view();
        let words = screens.app().words();
        let mut reading = Self::default();
        let mut lines = Vec::from_iter(view.statuses.iter().map(|status| status.text.text.clone()));
        lines.extend(view.caption.clone());
        lines.extend([
            words.list(view.facts.clone()),
            figures(&view.figures, words),
        ]);
        lines.extend(view.blocks.iter().flat_map(|block| prose(block, words)));
        let named = view.board.iter().filter(|_| view.has_diagrams());
        lines.extend(named.map(|board| board.label.clone()));
        let board = view
            .board
            .iter()
            .flat_map(|board| words.board(&board.tiles));
        lines.extend(board.map(|row| format!("  {row}")));
        if let Some(sheet) = &view.sheet {
            lines.push(sheet.title.clone());
            lines.extend(sheet.feat.clone());
            lines.extend(sheet.stars.iter().map(|stars| stars.label.clone()));
            lines.extend(sheet.lines.clone());
            lines.extend(reading.buttons(&sheet.buttons, words));
        }
        for status in &view.statuses {
            lines.extend(reading.buttons(status.button.as_slice(), words));
        }
        for block in view.blocks.iter().chain(&view.footer) {
            if let Block::List(_) = block {
                lines.extend(reading.more(screens));
            }
            lines.extend(
                block
                    .controls()
                    .into_iter()
                    .map(|it| reading.number(it, words)),
            );
        }
        lines.extend(
            view.leave
                .iter()
                .map(|leave| numbered(0, &leave.label, words)),
        );
        lines.retain(|line| !line.is_empty());
        Self { lines, ..reading }
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// The next rows of the list.
    pub fn more(&mut self, screens: &Screens) -> Vec<String> {
        let words = screens.app().words();
        let rows = screens.rows(self.rows.len()..self.rows.len() + PAGE_ROWS);
        let Some(list) = screens.view().list().filter(|_| !rows.is_empty()) else {
            return vec![words.say(msg::TYPED_NO_MORE)];
        };
        let mut lines =
            Vec::from_iter(rows.iter().map(|row| self.number(Control::Row(row), words)));
        self.rows.extend(rows);
        if self.rows.len() < list.count {
            lines.push(words.say(msg::TypedMore {
                read: self.rows.len(),
                all: list.count,
            }));
        }
        lines
    }

    /// What is new on a screen that was `before`. One with a board tells of that itself.
    pub fn changes(&mut self, before: &View, screens: &Screens) -> Vec<String> {
        let view = screens.view();
        if view.board.is_some() {
            return self.arrivals(before, view, screens.app().words());
        }
        let now = Self::of(screens);
        // A list with a row left out would mislead.
        let is_reordered = !self.rows.starts_with(&now.rows);
        let is_new = |line: &&String| is_reordered || !self.lines.contains(line);
        let changes = Vec::from_iter(now.lines.iter().filter(is_new).cloned());
        if now.lines != self.lines {
            *self = now;
        }
        changes
    }

    /// The controls that can be named: those of the view, and the rows that have been read.
    pub fn controls<'a>(&'a self, view: &'a View) -> impl Iterator<Item = Control<'a>> {
        view.controls().chain(self.rows.iter().map(Control::Row))
    }

    /// The control that was given `number`, if it is still there.
    pub fn control<'a>(&'a self, number: usize, view: &'a View) -> Option<Control<'a>> {
        let id = match number.checked_sub(1) {
            Some(index) => *self.numbered.get(index)?,
            None => view.leave.as_ref()?.id,
        };
        self.controls(view).find(|control| control.id() == id)
    }

    fn arrivals(&mut self, before: &View, view: &View, words: &Words) -> Vec<String> {
        let mut lines = Vec::new();
        for Status { text, button } in view
            .statuses
            .iter()
            .filter(|it| !before.statuses.contains(it))
        {
            lines.push(text.text.clone());
            lines.extend(self.buttons(button.as_slice(), words));
        }
        if let Some(Sheet { buttons, .. }) = &view.sheet
            && before
                .sheet
                .as_ref()
                .is_none_or(|sheet| sheet.buttons != *buttons)
        {
            lines.extend(self.buttons(buttons, words));
        }
        let cells = view
            .board
            .iter()
            .flat_map(|board| &board.cells)
            .map(|cell| Control::Button(&cell.1));
        for control in cells.chain(
            view.blocks
                .iter()
                .chain(&view.footer)
                .flat_map(Block::controls),
        ) {
            if before.control(control.id()).is_none() {
                lines.push(self.number(control, words));
            }
        }
        lines
    }

    fn buttons(&mut self, buttons: &[Button], words: &Words) -> Vec<String> {
        buttons
            .iter()
            .map(|button| self.number(Control::Button(button), words))
            .collect()
    }

    fn number(&mut self, control: Control, words: &Words) -> String {
        let index = self
            .numbered
            .iter()
            .position(|&id| id == control.id())
            .unwrap_or_else(|| {
                self.numbered.push(control.id());
                self.numbered.len() - 1
            });
        numbered(index + 1, &control_in_words(control, words), words)
    }
}

/// Its name, its value, and the values that it takes.
pub fn control_in_words(control: Control, words: &Words) -> String {
    let name = match control.value() {
        Some(value) => words.say(msg::Named {
            name: control.label(),
            value,
        }),
        None => control.label().to_owned(),
    };
    match control {
        Control::Button(button) if !button.is_enabled => words.say(msg::TypedDisabled { name }),
        Control::Row(row) => words.list(
            [name]
                .into_iter()
                .chain(row.description().map(String::from)),
        ),
        Control::Choice(choice) => words.say(msg::TypedChoice {
            name,
            options: choice.options.join(" / "),
        }),
        Control::Field(_) => words.say(msg::TypedField { name }),
        Control::Slider(slider) => words.say(msg::TypedSlider {
            name,
            first: slider.first,
            last: slider.last,
        }),
        Control::Button(_) | Control::Switch(_) => name,
    }
}

fn numbered(number: usize, control: &str, words: &Words) -> String {
    words.say(msg::Named {
        name: number,
        value: control,
    })
}

/// What a block says apart from its controls.
fn prose(block: &Block, words: &Words) -> Vec<String> {
    match block {
        Block::Text(text) => vec![text.text.clone()],
        Block::Figures(all) => vec![figures(all, words)],
        Block::Glossary(terms) => terms.chunks(1).map(|term| figures(term, words)).collect(),
        Block::Graph(graph) => vec![graph.plot.summary.clone()],
        Block::Diagrams(both) => both
            .iter()
            .flat_map(|it| {
                let rows = words.board(&it.tiles).into_iter();
                [it.label.text.clone()]
                    .into_iter()
                    .chain(rows.map(|row| format!("  {row}")))
            })
            .collect(),
        Block::Bars(bars) => {
            let bar = |bar: &Bar| match bar.tile {
                Some(tile) => words.say(msg::TypedBar {
                    tile,
                    count: grouped(bar.value),
                }),
                None => grouped(bar.value),
            };
            let value = words.list(bars.bars.iter().map(bar));
            vec![words.say(msg::Named {
                name: &bars.label,
                value,
            })]
        }
        Block::Progress(progress) => vec![format!("{} {}%", progress.label, progress.percent)],
        _ => Vec::new(),
    }
}

fn figures(figures: &[Figure], words: &Words) -> String {
    let known = figures.iter().filter(|figure| !figure.value.is_empty());
    words.list(known.map(|it| {
        words.say(msg::Named {
            name: &it.label,
            value: &it.value,
        })
    }))
}
