//! The parts that a screen's content is made of.

use twenty48_core::{Board, Cell, Tile};

use super::{Button, Choice, Control, Field, Row, Slider, Switch, Tone};

/// One part of a screen. Up and down move the focus between blocks, and left and right within one.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A paragraph.
    Text(Text),
    /// Numbers that belong together.
    Figures(Vec<Figure>),
    /// Terms, each with its meaning.
    Glossary(Vec<Figure>),
    /// Buttons that belong together.
    Buttons(Vec<Button>),
    /// Things to open that belong together.
    Rows(Vec<Row>),
    /// Things to open, of which there may be thousands.
    List(List),
    /// One of some options.
    Choice(Choice),
    /// On or off.
    Switch(Switch),
    /// Text to type.
    Field(Field),
    /// A turn of a game.
    Slider(Slider),
    /// A value over a game, and the turn being looked at.
    Graph(Graph),
    /// Two boards to compare.
    Diagrams([Diagram; 2]),
    /// Amounts to compare.
    Bars(Bars),
    /// Work under way.
    Progress(Progress),
}

/// Some words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// The words.
    pub text: String,
    /// What they say about their subject.
    pub tone: Tone,
}

/// A value and its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// The name.
    pub label: String,
    /// The value; empty while it is not known.
    pub value: String,
}

/// Rows that are made only when they are in view, by [`Screens::rows`](crate::Screens::rows).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    /// What they are.
    pub label: String,
    /// How many there are; at least one.
    pub count: usize,
    /// The most details that a row has.
    pub details: usize,
}

/// A board that is only looked at.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// What it shows.
    pub label: Text,
    /// The tiles.
    pub tiles: Board,
    /// The cells that matter, which the words around it also tell of.
    pub marks: Vec<Cell>,
}

/// A value over the turns of a game, and the turn being looked at.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// The value.
    pub plot: Plot,
    /// The turn, and those that made top tiles.
    pub slider: Slider,
}

/// A value over the turns of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// What the value is.
    pub label: String,
    /// More about that.
    pub note: String,
    /// What it shows, for those who cannot see it.
    pub summary: String,
    /// Turns in order, each with its value from 0 to 1. The first, the last and every marked turn
    /// are among them.
    pub points: Vec<(usize, f32)>,
    /// What values of 0, a half and 1 stand for.
    pub scale: [String; 3],
    /// The turns that matter most.
    pub marked: Vec<usize>,
}

/// Amounts to compare.
#[derive(Clone, Debug, PartialEq)]
pub struct Bars {
    /// What they are.
    pub label: String,
    /// In order; at least one.
    pub bars: Vec<Bar>,
}

/// One amount.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// The tile that it is about; none if only its place in the order tells it from the others.
    pub tile: Option<Tile>,
    /// The amount.
    pub value: u64,
}

/// Work under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// What is being done.
    pub label: String,
    /// How much of it is, from 0 to 100.
    pub percent: u8,
}

impl Block {
    /// Its controls, in order. A list's rows are not among them.
    pub fn controls(&self) -> Vec<Control<'_>> {
        match self {
            Self::Buttons(buttons) => buttons.iter().map(Control::Button).collect(),
            Self::Rows(rows) => rows.iter().map(Control::Row).collect(),
            Self::Choice(choice) => vec![Control::Choice(choice)],
            Self::Switch(switch) => vec![Control::Switch(switch)],
            Self::Field(field) => vec![Control::Field(field)],
            Self::Slider(slider) | Self::Graph(Graph { slider, .. }) => {
                vec![Control::Slider(slider)]
            }
            Self::Text(_) | Self::Figures(_) | Self::Glossary(_) | Self::List(_) => Vec::new(),
            Self::Diagrams(_) | Self::Bars(_) | Self::Progress(_) => Vec::new(),
        }
    }
}

impl Tone {
    pub(crate) fn text(self, text: String) -> Text {
        Text { text, tone: self }
    }

    pub(crate) fn block(self, text: String) -> Block {
        Block::Text(self.text(text))
    }
}

impl Figure {
    pub(crate) fn new(label: String, value: impl ToString) -> Self {
        Self {
            label,
            value: value.to_string(),
        }
    }
}
