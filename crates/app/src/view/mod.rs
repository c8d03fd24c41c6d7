//! What a screen shows: roles, labels, values and actions, all in the player's language.
//!
//! A view says what is there, never where. The window, the terminal, plain words and the page's
//! accessible elements each render it in their own way.

mod blocks;
mod controls;
mod outline;
mod review;

use twenty48_core::{Board, Cell, Move};

pub use blocks::{Bar, Bars, Block, Diagram, Figure, Graph, List, Plot, Progress, Text};
pub use controls::{
    Button, Choice, Control, ControlId, Emphasis, Field, Icon, Picture, Row, Slider, Switch,
};
pub use outline::Outline;

/// All that one screen shows. The fields are in reading order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// Which screen it is, such as `play` or `history`. It is not shown.
    pub name: &'static str,
    /// Its heading.
    pub title: String,
    /// Back or, in play, the menu. Esc does the same.
    pub leave: Option<Button>,
    /// The numbers that belong beside the heading.
    pub figures: Vec<Figure>,
    /// What holds for as long as it is shown, such as that the coach is playing.
    pub statuses: Vec<Status>,
    /// Something that has just happened. It goes by itself, or with the screen.
    pub message: Option<Text>,
    /// What to know about the board, which a message may take the place of.
    pub caption: Option<String>,
    /// Details of the game, to show where there is room.
    pub facts: Vec<String>,
    /// The board, if the screen is about one.
    pub board: Option<BoardView>,
    /// How a game or a level has ended.
    pub sheet: Option<Sheet>,
    /// The content, which may need scrolling. At most one block is a [`List`].
    pub blocks: Vec<Block>,
    /// The controls that should stay in view.
    pub footer: Vec<Block>,
    /// What keys do that no button names.
    pub keys: Vec<KeyHint>,
    /// Where the keyboard is.
    pub focus: Option<Focus>,
}

/// What some text says about its subject.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Nothing in particular.
    #[default]
    Plain,
    /// It matters less.
    Muted,
    /// It matters most.
    Strong,
    /// It went well.
    Good,
    /// It went badly.
    Bad,
}

/// A state of affairs, and what can be done about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// The state.
    pub text: Text,
    /// The way out of it.
    pub button: Option<Button>,
}

/// A board, and what is said about its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// What to call it.
    pub label: String,
    /// The tiles. Events tell how they came there.
    pub tiles: Board,
    /// Remarks on moves, which the caption or the blocks also make in words.
    pub badges: Vec<Badge>,
    /// A button for each move, if the board can be played, for those with no keys to press.
    pub moves: Vec<Button>,
    /// A button for each cell that can be chosen.
    pub cells: Vec<(Cell, Button)>,
    /// The cell that the keys act on.
    pub cursor: Option<Cell>,
}

/// A remark on one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    /// The move.
    pub mv: Move,
    /// A word or a figure.
    pub text: Text,
}

/// The end of a game or a level, or a win. It never keeps a move from being played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// What happened.
    pub title: String,
    /// Whether that is good news.
    pub is_happy: bool,
    /// Something to celebrate, such as a new best.
    pub feat: Option<String>,
    /// The stars earned, out of three, and the same in words.
    pub stars: Option<Stars>,
    /// More about it.
    pub lines: Vec<String>,
    /// What to do next, the likeliest first.
    pub buttons: Vec<Button>,
}

/// Stars out of three.
#[derive(Clone, Debug, PartialEq)]
pub struct Stars {
    /// How many are earned.
    pub earned: u8,
    /// The same in words.
    pub label: String,
}

/// A key, and what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    /// As it is printed on the key, such as `←→` or `Space`.
    pub key: &'static str,
    /// A word or two.
    pub does: String,
}

/// What Enter would press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// A control of the view.
    Control(ControlId),
    /// The row of its list with this index.
    Row(usize),
}

impl BoardView {
    /// A board that is only looked at.
    pub(crate) fn still(label: String, tiles: Board) -> Self {
        Self {
            label,
            tiles,
            badges: Vec::new(),
            moves: Vec::new(),
            cells: Vec::new(),
            cursor: None,
        }
    }
}

impl View {
    /// The list, if there is one. Its rows come from [`Screens::rows`](crate::Screens::rows).
    pub fn list(&self) -> Option<&List> {
        self.blocks.iter().find_map(|block| {
            if let Block::List(list) = block {
                Some(list)
            } else {
                None
            }
        })
    }

    /// The work that it shows to be under way.
    pub fn progress(&self) -> Option<&Progress> {
        self.blocks.iter().find_map(|block| match block {
            Block::Progress(progress) => Some(progress),
            _ => None,
        })
    }

    /// Whether a block has boards of its own, which can stand in for the view's where room is short.
    pub fn has_diagrams(&self) -> bool {
        self.blocks
            .iter()
            .any(|block| matches!(block, Block::Diagrams(_)))
    }

    /// Every control but the list's rows, in reading order, whether or not it is enabled.
    pub fn controls(&self) -> impl Iterator<Item = Control<'_>> {
        let statuses = self
            .statuses
            .iter()
            .filter_map(|status| status.button.as_ref());
        let moves = self.board.iter().flat_map(|board| &board.moves);
        let sheet = self.sheet.iter().flat_map(|sheet| &sheet.buttons);
        let cells = self
            .board
            .iter()
            .flat_map(|board| &board.cells)
            .map(|cell| &cell.1);
        let buttons = self
            .leave
            .iter()
            .chain(statuses)
            .chain(moves)
            .chain(cells)
            .chain(sheet);
        let blocks = self
            .blocks
            .iter()
            .chain(&self.footer)
            .flat_map(Block::controls);
        buttons.map(Control::Button).chain(blocks)
    }

    /// The control with this id, unless it is a row of the list.
    pub fn control(&self, id: ControlId) -> Option<Control<'_>> {
        self.controls().find(|control| control.id() == id)
    }

    /// Whether letters go into a field.
    pub fn is_typing(&self) -> bool {
        self.controls().any(|it| matches!(it, Control::Field(field) if !field.is_numeric && self.is_focused(field.id)))
    }

    /// Whether the keyboard is on this control.
    pub fn is_focused(&self, id: ControlId) -> bool {
        self.focus == Some(Focus::Control(id))
    }
}
