//! A view as the elements that a screen reader gets. A control's element has the control's id.

use std::ops::Range;

use twenty48_app::view::{
    Bars, Block, BoardView, Button, Choice, ControlId, Diagram, Field, Figure, Focus, List, Row,
    Sheet, Slider, Switch, View,
};
use twenty48_app::{Words, msg};
use twenty48_core::Board;

use super::markup::{Markup, Tag};

pub const BOARD_ID: &str = "board";

pub struct Elements<'a> {
    pub view: &'a View,
    pub words: &'a Words,
    /// Each screen gets a new landmark, so that a reader names it on the way in.
    pub serial: u64,
    /// The rows of the list that get elements, by their indices.
    pub rows: Vec<(usize, Row)>,
    /// The run of rows that they include.
    pub pages: Range<usize>,
}

impl Elements<'_> {
    pub fn markup(&self) -> String {
        let view = self.view;
        Markup::of(|out| {
            out.tag("header").children(|out| {
                out.tag("h1").with("tabindex", &-1).text(&view.title);
                self.buttons(out, view.leave.as_slice());
                figures(out, &view.figures);
            });
            let main = out
                .tag("main")
                .with("id", &format_args!("screen-{}", self.serial));
            main.label(&view.title).children(|out| self.content(out));
        })
    }

    fn content(&self, out: &mut Markup) {
        let view = self.view;
        out.tag("div").role("status").children(|out| {
            for status in &view.statuses {
                out.tag("p").text(&status.text.text);
            }
        });
        for status in &view.statuses {
            self.buttons(out, status.button.as_slice());
        }
        out.tag("div").children(|out| {
            let message = view.message.iter().map(|message| &message.text);
            for text in view.caption.iter().chain(&view.facts).chain(message) {
                out.tag("p").text(text);
            }
        });
        self.key_taker(out);
        if let Some(board) = &view.board {
            self.board(out, board);
        }
        if let Some(sheet) = &view.sheet {
            self.sheet(out, sheet);
        }
        for block in view.blocks.iter().chain(&view.footer) {
            self.block(out, block);
        }
    }

    /// While this has the focus, a reader hands the arrows and letters on instead of using them.
    fn key_taker(&self, out: &mut Markup) {
        if self.view.keys.is_empty() {
            return;
        }
        let hints = self
            .view
            .keys
            .iter()
            .map(|hint| format!("{} {}", hint.key, hint.does));
        let hints = self.words.list(hints);
        let taker = out
            .tag("div")
            .with("id", &"keys")
            .role("application")
            .with("tabindex", &-1);
        taker
            .label(&self.view.title)
            .with("aria-description", &hints)
            .text(&hints);
    }

    fn board(&self, out: &mut Markup, board: &BoardView) {
        let table = out.tag("table").with("id", &BOARD_ID).label(&board.label);
        self.tiles(table, &board.tiles);
        // The keyboard has the arrows, so Tab passes these.
        for button in board
            .moves
            .iter()
            .chain(board.cells.iter().map(|cell| &cell.1))
        {
            self.button(out, button, false);
        }
    }

    fn tiles(&self, table: Tag, board: &Board) {
        let empty = self.words.say(msg::TOLD_EMPTY);
        let tiles = Vec::from_iter(board.size().cells().map(|cell| board.get(cell)));
        // Without the role, a table with no headings is taken for mere layout.
        table.role("table").children(|out| {
            for row in tiles.chunks(board.size().columns()) {
                out.tag("tr").children(|out| {
                    for tile in row {
                        let number = tile.map(|tile| tile.value().to_string());
                        out.tag("td").text(number.as_ref().unwrap_or(&empty));
                    }
                });
            }
        });
    }

    fn sheet(&self, out: &mut Markup, sheet: &Sheet) {
        out.tag("section")
            .role("dialog")
            .label(&sheet.title)
            .children(|out| {
                out.tag("h2").text(&sheet.title);
                let stars = sheet.stars.iter().map(|stars| &stars.label);
                for text in sheet.feat.iter().chain(stars).chain(&sheet.lines) {
                    out.tag("p").text(text);
                }
                self.buttons(out, &sheet.buttons);
            });
    }

    fn block(&self, out: &mut Markup, block: &Block) {
        match block {
            Block::Text(text) => out.tag("p").text(&text.text),
            Block::Figures(all) | Block::Glossary(all) => figures(out, all),
            Block::Buttons(buttons) => self.buttons(out, buttons),
            Block::Rows(rows) => {
                for row in rows {
                    self.control(out, "button", row.id)
                        .text(&self.row_name(row));
                }
            }
            Block::List(list) => self.list(out, list),
            Block::Choice(choice) => self.choice(out, choice),
            Block::Switch(switch) => self.switch(out, switch),
            Block::Field(field) => self.field(out, field),
            Block::Slider(slider) => self.slider(out, slider),
            Block::Graph(graph) => {
                out.tag("figure")
                    .label(&graph.plot.label)
                    .text(&graph.plot.summary);
                self.slider(out, &graph.slider);
            }
            Block::Diagrams(both) => {
                for Diagram { label, tiles, .. } in both {
                    self.tiles(out.tag("table").label(&label.text), tiles);
                }
            }
            Block::Bars(all) => bars(out, all),
            Block::Progress(progress) => {
                let bar = out.tag("progress").label(&progress.label);
                bar.with("max", &100)
                    .with("value", &progress.percent)
                    .empty();
            }
        }
    }

    fn control<'a>(&self, out: &'a mut Markup, tag: &str, id: ControlId) -> Tag<'a> {
        out.tag(tag)
            .with("id", &id.0)
            .with_if(self.view.is_focused(id), "data-focus", &"")
    }

    fn buttons(&self, out: &mut Markup, buttons: &[Button]) {
        for button in buttons {
            self.button(out, button, button.is_enabled);
        }
    }

    /// One that is `disabled` would lose a reader's place, so it only says that it is.
    fn button(&self, out: &mut Markup, button: &Button, is_tab_stop: bool) {
        let key = button
            .key
            .map(|key| if key == "Esc" { "Escape" } else { key });
        self.control(out, "button", button.id)
            .with("tabindex", &tab_index(is_tab_stop))
            .with_if(!button.is_enabled, "aria-disabled", &true)
            .with_if(key.is_some(), "aria-keyshortcuts", &key.unwrap_or_default())
            .text(&button.label);
    }

    fn row_name(&self, row: &Row) -> String {
        self.words.list(
            [&*row.label]
                .into_iter()
                .chain(row.description())
                .map(String::from),
        )
    }

    /// The list is one stop for Tab. A button at each end leads to the rows that have no elements.
    fn list(&self, out: &mut Markup, list: &List) {
        let focus = if let Some(Focus::Row(index)) = self.view.focus {
            Some(index)
        } else {
            None
        };
        let lead = |out: &mut Markup, id: &str, rows: Range<usize>, nearest: usize| {
            if !rows.is_empty() {
                let button = out.tag("button").with("id", &id).with("tabindex", &-1);
                let name = format!("{} {}–{}", list.label, rows.start + 1, rows.end);
                button.with("data-leads-to", &nearest).text(&name);
            }
        };
        lead(
            out,
            "earlier-rows",
            0..self.pages.start,
            self.pages.start.saturating_sub(1),
        );
        out.tag("ul").label(&list.label).children(|out| {
            for (index, row) in &self.rows {
                let item = out.tag("li").with("id", &format_args!("row-{}", row.id.0));
                let item = item.with("aria-posinset", &(index + 1));
                item.with("aria-setsize", &list.count).children(|out| {
                    self.control(out, "button", row.id)
                        .with("data-row", index)
                        .with(
                            "tabindex",
                            &tab_index(*index == focus.unwrap_or(self.pages.start)),
                        )
                        .with_if(focus == Some(*index), "data-focus", &"")
                        .text(&self.row_name(row));
                });
            }
        });
        lead(
            out,
            "later-rows",
            self.pages.end..list.count,
            self.pages.end,
        );
    }

    fn choice(&self, out: &mut Markup, choice: &Choice) {
        let select = self.control(out, "select", choice.id).label(&choice.label);
        select.with("value", &choice.chosen).children(|out| {
            for (index, option) in choice.options.iter().enumerate() {
                out.tag("option").with("value", &index).text(option);
            }
        });
    }

    fn switch(&self, out: &mut Markup, switch: &Switch) {
        let button = self.control(out, "button", switch.id).role("switch");
        button
            .with("aria-checked", &switch.is_on)
            .text(&switch.label);
    }

    fn field(&self, out: &mut Markup, field: &Field) {
        self.control(out, "input", field.id)
            .label(&field.label)
            .with("autocomplete", &"off")
            .with_if(field.is_numeric, "inputmode", &"numeric")
            .with("placeholder", &field.placeholder)
            .with("value", &field.text)
            .empty();
    }

    fn slider(&self, out: &mut Markup, slider: &Slider) {
        self.control(out, "input", slider.id)
            .label(&slider.label)
            .with("type", &"range")
            .with("min", &slider.first)
            .with("max", &slider.last)
            .with("value", &slider.value)
            .with("aria-valuetext", &slider.value_text)
            .empty();
    }
}

fn tab_index(is_tab_stop: bool) -> i32 {
    if is_tab_stop { 0 } else { -1 }
}

fn figures(out: &mut Markup, figures: &[Figure]) {
    if figures.is_empty() {
        return;
    }
    out.tag("dl").children(|out| {
        for figure in figures {
            out.tag("dt").text(&figure.label);
            out.tag("dd").text(&figure.value);
        }
    });
}

fn bars(out: &mut Markup, bars: &Bars) {
    out.tag("table").label(&bars.label).children(|out| {
        for (place, bar) in (1..).zip(&bars.bars) {
            out.tag("tr").children(|out| {
                let name = bar.tile.map_or(place, |tile| tile.value());
                out.tag("th").with("scope", &"row").text(&name.to_string());
                out.tag("td").text(&bar.value.to_string());
            });
        }
    });
}
