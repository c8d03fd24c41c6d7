//! Setting a board's tiles by pointer or keys.

use std::rc::Rc;

use twenty48_core::{Board, Cell, Move, Size, Tile};

use super::boards::neighbour;
use super::builder::Builder;
use super::context::Context;
use super::screen::Screen;
use super::{Effect, Key};
use crate::play::App;
use crate::text::{msg, printable};
use crate::view::{Block, Field, Tone, View};

/// Where the editor leaves its board for the screen beneath.
pub(super) type Edited = Rc<std::cell::Cell<Option<Board>>>;

/// The exponents on each row of buttons, where 0 is an empty cell.
const KEYPAD: [&[u8]; 3] = [
    &[0, 1, 2, 3, 4, 5],
    &[6, 7, 8, 9, 10, 11],
    &[12, 13, 14, 15, 16],
];
const LARGEST_TYPED_EXPONENT: u8 = 20;

pub(super) struct Editor {
    board: Board,
    cursor: Cell,
    /// The digits typed since the cursor came to its cell.
    digits: String,
    /// A whole board as it is being typed.
    typed: String,
    /// It is given every change, so that Back loses none.
    result: Edited,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    Point(Cell),
    Move(Move),
    /// Sets the cell, and goes on to the next.
    Put(Option<Tile>),
    Digit(char),
    Erase,
    Rows(Size),
    Columns(Size),
    Type(String),
    Set(Board),
    Paste,
    Done,
}

/// What `board` has in the cells of `size`.
pub(super) fn resized(board: &Board, size: Size) -> Board {
    Board::from_tiles(size, size.cells().map(|cell| board.get(cell)))
}

/// The smallest tile that begins with `digits`.
fn tile_beginning(digits: &str) -> Option<Tile> {
    let mut tiles = (1..=LARGEST_TYPED_EXPONENT).filter_map(Tile::from_exponent);
    tiles.find(|tile| tile.to_string().starts_with(digits))
}

impl Editor {
    pub fn new(board: Board, result: Edited) -> Self {
        Self {
            board,
            cursor: Cell::new(0, 0),
            digits: String::new(),
            typed: String::new(),
            result,
        }
    }

    fn keypad(build: &Builder<Action>) -> [Block; 3] {
        let button = |&exponent: &u8| {
            let tile = Tile::from_exponent(exponent);
            let label = tile.map_or_else(|| build.say(msg::NO_TILE), |tile| tile.to_string());
            build.button_named(label, Action::Put(tile))
        };
        KEYPAD.map(|row| Block::Buttons(row.iter().map(button).collect()))
    }

    /// A terminal has no pointer, and may not tell a paste from typing.
    fn field(&self, build: &Builder<Action>) -> Vec<Block> {
        let field = Field {
            placeholder: "2,0,0/4,8,0".into(),
            ..build.field(msg::BOARD, &self.typed, Action::Type)
        };
        let fault = self
            .typed
            .parse::<Board>()
            .err()
            .filter(|_| !self.typed.is_empty());
        let fault = fault.map(|it| {
            Tone::Muted.block(build.say(msg::NotABoard {
                cause: printable(&it.to_string()),
            }))
        });
        [Block::Field(field)].into_iter().chain(fault).collect()
    }

    fn point(&mut self, cell: Cell) {
        let size = self.board.size();
        self.cursor = size
            .cells()
            .find(|&it| it == cell)
            .unwrap_or(Cell::new(0, 0));
        self.digits.clear();
    }

    fn type_digit(&mut self, digit: char) {
        self.digits.push(digit);
        if tile_beginning(&self.digits).is_none() {
            self.digits = digit.into();
        }
        self.board.set(self.cursor, tile_beginning(&self.digits));
    }

    fn set(&mut self, board: Board) {
        self.board = board;
        self.point(self.cursor);
    }
}

impl Screen for Editor {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let size = self.board.size();
        let mut blocks = if build.device.has_pointer {
            Self::keypad(build).into()
        } else {
            self.field(build)
        };
        blocks.extend(build.size_choices(size, Action::Rows, Action::Columns));
        let clear = build
            .button(msg::CLEAR, Action::Set(Board::empty(size)))
            .key("c");
        let paste = build
            .device
            .has_pointer
            .then(|| build.button(msg::PASTE, Action::Paste));
        let done = build.button(msg::DONE, Action::Done).primary().key("Enter");
        View {
            name: "editor",
            title: build.say(msg::SET_TILES),
            board: Some(build.pickable(self.board, size.cells(), self.cursor, Action::Point)),
            blocks,
            footer: vec![Block::Buttons(
                [clear].into_iter().chain(paste).chain([done]).collect(),
            )],
            keys: vec![
                build.key_hint("←↑↓→", msg::DOES_CELL),
                build.key_hint("0-9", msg::DOES_TILE),
                build.key_hint("Space", msg::DOES_NEXT_CELL),
            ],
            ..View::default()
        }
    }

    fn key(&self, key: Key, _: &App) -> Option<Action> {
        Some(match key {
            Key::Char(digit @ '0'..='9') => Action::Digit(digit),
            Key::Space | Key::Char(',') => Action::Put(self.board.get(self.cursor)),
            Key::Backspace | Key::Char('.') => Action::Erase,
            Key::Char('c') => Action::Set(Board::empty(self.board.size())),
            Key::Enter => Action::Done,
            _ => Action::Move(key.direction()?),
        })
    }

    fn paste(&self, board: Board) -> Option<Action> {
        Some(Action::Set(board))
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let before = self.board;
        match action {
            Action::Point(cell) => self.point(cell),
            Action::Move(mv) => self.point(neighbour(&self.board, self.cursor, mv)),
            Action::Put(tile) => {
                self.board.set(self.cursor, tile);
                let next = self
                    .board
                    .size()
                    .cells()
                    .skip_while(|&it| it != self.cursor)
                    .nth(1);
                self.point(next.unwrap_or(Cell::new(0, 0)));
            }
            Action::Digit(digit) => self.type_digit(digit),
            Action::Erase => {
                self.board.set(self.cursor, None);
                self.digits.clear();
            }
            Action::Rows(size) | Action::Columns(size) => self.set(resized(&self.board, size)),
            Action::Type(text) => {
                let board = text.parse().ok();
                // A field has one line, and a pasted board may have several.
                let is_pasted = text.contains(char::is_control);
                self.typed = board
                    .filter(|_| is_pasted)
                    .map_or_else(|| printable(&text), |it: Board| it.to_string());
                self.set(board.unwrap_or(self.board));
            }
            Action::Set(board) => self.set(board),
            Action::Paste => return context.effect(Effect::Paste),
            Action::Done => return context.close(),
        }
        if self.board == before {
            context.speak(|app| app.words().cell(&self.board, self.cursor));
        } else {
            self.result.set(Some(self.board));
            context.speak_board(&self.board, |words| words.cell(&self.board, self.cursor));
        }
    }
}
