//! The parts of a view that do something.

use twenty48_core::{Board, Move, Tile};

use super::{Stars, Tone};

/// Names a control for as long as its screen is open, and never names another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ControlId(pub u64);

/// A control of any kind.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is described by its type")]
pub enum Control<'a> {
    Button(&'a Button),
    Row(&'a Row),
    Choice(&'a Choice),
    Switch(&'a Switch),
    Field(&'a Field),
    Slider(&'a Slider),
}

/// It takes [`Input::Press`](crate::Input::Press).
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Which control it is.
    pub id: ControlId,
    /// What it does. Even a button that is drawn as an icon has one.
    pub label: String,
    /// A picture of that.
    pub icon: Option<Icon>,
    /// How much it asks to be pressed.
    pub emphasis: Emphasis,
    /// The key that does the same, as it is printed.
    pub key: Option<&'static str>,
    /// Whether it can be pressed now.
    pub is_enabled: bool,
}

/// How much a button asks to be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// It is what most players want next.
    Primary,
    /// It is one of the choices.
    Normal,
    /// It is always at hand, and should not draw the eye.
    Tool,
    /// Its icon says enough.
    IconOnly,
}

/// What an icon stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are named for what they stand for")]
pub enum Icon {
    Move(Move),
    /// One step that way.
    Step(Move),
    /// As far as the next place of note.
    Skip(Move),
    Back,
    Menu,
    Undo,
    Redo,
    Hint,
    Play,
    Pause,
    New,
    Daily,
    Practice,
    Levels,
    Analyse,
    Custom,
    History,
    Statistics,
    Settings,
    Help,
    Link,
    Locked,
}

/// A thing that can be opened, such as a game or another screen. It takes
/// [`Input::Press`](crate::Input::Press).
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Which control it is.
    pub id: ControlId,
    /// Its name.
    pub label: String,
    /// What the name says about it.
    pub tone: Tone,
    /// Something short that goes with the name, such as a date.
    pub aside: Option<String>,
    /// Up to two lines more.
    pub details: Vec<String>,
    /// A picture, which adds nothing that the words need.
    pub picture: Option<Picture>,
    /// The stars earned in it.
    pub stars: Option<Stars>,
}

/// A picture beside a name.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is described by its type")]
pub enum Picture {
    Board(Board),
    Icon(Icon),
}

/// One of some options. It takes [`Input::Pick`](crate::Input::Pick) with an option's index, and
/// a press goes on to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Which control it is.
    pub id: ControlId,
    /// What is being chosen.
    pub label: String,
    /// The options, in order.
    pub options: Vec<String>,
    /// The index of the one that holds.
    pub chosen: usize,
}

/// On or off. A press changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    /// Which control it is.
    pub id: ControlId,
    /// What it turns on.
    pub label: String,
    /// Whether that is on.
    pub is_on: bool,
    /// The same in a word.
    pub state: String,
}

/// Text to type. It takes [`Input::Fill`](crate::Input::Fill), or keys while it has the focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Which control it is.
    pub id: ControlId,
    /// What to type.
    pub label: String,
    /// What has been typed.
    pub text: String,
    /// What it means while it is empty.
    pub placeholder: String,
    /// Whether it takes only digits.
    pub is_numeric: bool,
}

/// A turn of a game. It takes [`Input::Pick`](crate::Input::Pick) with the turn's number.
#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    /// Which control it is.
    pub id: ControlId,
    /// What it moves through.
    pub label: String,
    /// The first turn.
    pub first: usize,
    /// The last turn.
    pub last: usize,
    /// The turn that it is at.
    pub value: usize,
    /// The same in words.
    pub value_text: String,
    /// The turns that made a new top tile.
    pub milestones: Vec<(usize, Tile)>,
}

impl Slider {
    /// How far along `turn` is, from 0 to 1.
    pub fn share_at(&self, turn: usize) -> f32 {
        turn.saturating_sub(self.first) as f32 / (self.last - self.first).max(1) as f32
    }

    /// The turn that is `share` of the way along.
    pub fn turn_at(&self, share: f32) -> usize {
        self.first
            + (f64::from(share.clamp(0.0, 1.0)) * (self.last - self.first) as f64).round() as usize
    }
}

impl<'a> Control<'a> {
    /// Which control it is.
    pub fn id(self) -> ControlId {
        match self {
            Self::Button(Button { id, .. })
            | Self::Row(Row { id, .. })
            | Self::Choice(Choice { id, .. })
            | Self::Switch(Switch { id, .. })
            | Self::Field(Field { id, .. })
            | Self::Slider(Slider { id, .. }) => *id,
        }
    }

    /// Its name.
    pub fn label(self) -> &'a str {
        match self {
            Self::Button(Button { label, .. })
            | Self::Row(Row { label, .. })
            | Self::Choice(Choice { label, .. })
            | Self::Switch(Switch { label, .. })
            | Self::Field(Field { label, .. })
            | Self::Slider(Slider { label, .. }) => label,
        }
    }

    /// Its value in words, if it has one.
    pub fn value(self) -> Option<&'a str> {
        match self {
            Self::Button(_) | Self::Row(_) => None,
            Self::Choice(choice) => Some(&choice.options[choice.chosen]),
            Self::Switch(switch) => Some(&switch.state),
            Self::Field(field) if field.text.is_empty() => Some(&field.placeholder),
            Self::Field(field) => Some(&field.text),
            Self::Slider(slider) => Some(&slider.value_text),
        }
    }

    /// Whether it can be used now.
    pub fn is_enabled(self) -> bool {
        !matches!(
            self,
            Self::Button(Button {
                is_enabled: false,
                ..
            })
        )
    }
}

impl Button {
    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub(crate) fn primary(self) -> Self {
        Self {
            emphasis: Emphasis::Primary,
            ..self
        }
    }

    pub(crate) fn tool(self, icon: Icon) -> Self {
        Self {
            emphasis: Emphasis::Tool,
            ..self.icon(icon)
        }
    }

    pub(crate) fn icon_only(self, icon: Icon) -> Self {
        Self {
            emphasis: Emphasis::IconOnly,
            ..self.icon(icon)
        }
    }

    pub(crate) fn key(self, key: &'static str) -> Self {
        Self {
            key: Some(key),
            ..self
        }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

impl Row {
    /// All that it says but its name.
    pub fn description(&self) -> impl Iterator<Item = &str> {
        let stars = self.stars.iter().map(|stars| &stars.label);
        self.aside
            .iter()
            .chain(&self.details)
            .chain(stars)
            .map(String::as_str)
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self {
            picture: Some(Picture::Icon(icon)),
            ..self
        }
    }

    pub(crate) fn board(self, board: Board) -> Self {
        Self {
            picture: Some(Picture::Board(board)),
            ..self
        }
    }

    pub(crate) fn detail(mut self, detail: String) -> Self {
        self.details
            .extend(Some(detail).filter(|detail| !detail.is_empty()));
        self
    }
}
