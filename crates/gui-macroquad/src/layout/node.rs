//! One box: what it shows, and how it shares the room with its neighbours.

use taffy::prelude::{length, zero};
use taffy::{AlignItems, FlexDirection, JustifyContent, Rect};
use twenty48_app::Rgb;
use twenty48_app::view::{Bars, ControlId, Diagram, Graph, Slider};
use twenty48_core::Board;

use crate::scene::{Glyph, Style};

/// What a box shows.
#[derive(Clone, Debug)]
pub enum Look {
    Surface(Surface),
    Text(String, Style, Overflow),
    Glyph(Glyph, Rgb),
    /// The view's board, with its motion and its badges.
    Board,
    Thumbnail(Board),
    Diagram(Diagram),
    /// So many out of three.
    Stars(u8),
    Toggle(bool),
    /// From 0 to 1.
    Progress(f32),
    Slider(Slider),
    Graph(Graph),
    Bars(Bars),
    /// The figure that points float up from.
    Score,
    /// A frame through which its one child, the content, is seen.
    Scroller,
    Content,
    /// What holds the caption, or a message in its place.
    Caption,
    /// What holds the sheet, which fades in.
    Sheet,
    /// So many rows, so far apart, which are laid out only while they are in view.
    List(usize, f32),
}

/// What to do with text that is wider than its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overflow {
    Shrink,
    /// Break it into at most so many lines, and end the last with an ellipsis if need be.
    Wrap(usize),
}

/// A panel, which may be a control.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surface {
    /// None for one that shows only while it is pointed at.
    pub fill: Option<Rgb>,
    /// Whether it casts a shadow.
    pub is_raised: bool,
    pub control: Option<(ControlId, Gesture)>,
}

/// What a pointer does on a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    /// Chooses the option with this index.
    Pick(usize),
    /// Drags a slider.
    Drag,
}

/// A box and those within it. It keeps its size unless it is told to fill or to yield.
pub struct Node {
    pub(super) style: taffy::Style,
    pub(super) look: Option<Look>,
    pub(super) children: Vec<Node>,
}

impl Node {
    pub fn empty() -> Self {
        let style = taffy::Style {
            flex_shrink: 0.0,
            min_size: zero(),
            ..taffy::Style::default()
        };
        Self {
            style,
            look: None,
            children: Vec::new(),
        }
    }

    pub fn leaf(look: Look) -> Self {
        Self::empty().showing(look)
    }

    /// Side by side, and level in the middle.
    pub fn row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::of(FlexDirection::Row, gap, children)
            .styled(|style| style.align_items = AlignItems::CENTER)
    }

    /// One below the other, each at the full width.
    pub fn column(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::of(FlexDirection::Column, gap, children)
    }

    /// Side by side, all of one width and height.
    pub fn equal_row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::of(
            FlexDirection::Row,
            gap,
            children.into_iter().map(Self::fill),
        )
    }

    fn of(direction: FlexDirection, gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let node = Self {
            children: children.into_iter().collect(),
            ..Self::empty()
        };
        node.styled(|style| (style.flex_direction, style.gap) = (direction, length(gap)))
    }

    pub fn showing(self, look: Look) -> Self {
        Self {
            look: Some(look),
            ..self
        }
    }

    pub fn width(self, width: f32) -> Self {
        self.styled(|style| style.size.width = length(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.styled(|style| style.size.height = length(height))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    pub fn min_width(self, width: f32) -> Self {
        self.styled(|style| style.min_size.width = length(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.styled(|style| style.min_size.height = length(height))
    }

    pub fn padding(self, x: f32, y: f32) -> Self {
        let x = length(x);
        let y = length(y);
        self.styled(|style| {
            style.padding = Rect {
                left: x,
                right: x,
                top: y,
                bottom: y,
            }
        })
    }

    pub fn padding_left(self, left: f32) -> Self {
        self.styled(|style| style.padding.left = length(left))
    }

    /// Takes an equal share of the room that its neighbours leave, whatever it holds.
    pub fn fill(self) -> Self {
        self.grow().styled(|style| style.flex_basis = zero())
    }

    /// Takes the room that its neighbours leave, beyond its own size.
    pub fn grow(self) -> Self {
        self.styled(|style| style.flex_grow = 1.0)
    }

    /// Gives up room when there is too little, the more so the greater its `readiness`.
    pub fn yields(self, readiness: f32) -> Self {
        self.styled(|style| style.flex_shrink = readiness)
    }

    /// Keeps its children in the middle along its direction.
    pub fn centered(self) -> Self {
        self.styled(|style| style.justify_content = JustifyContent::CENTER)
    }

    fn styled(mut self, change: impl FnOnce(&mut taffy::Style)) -> Self {
        change(&mut self.style);
        self
    }
}
