//! The parts of a view as boxes, and the boxes as shapes.

mod charts;
mod content;
mod controls;
mod frames;
mod notes;
mod paint;

use twenty48_app::view::Tone;
use twenty48_app::{Colors, Rgb};

pub use frames::{Frame, LastLayout, ROW_GAP};
pub use paint::{Highlight, Painting, SLIDER_MARGIN};

use crate::layout::{Look, Node, Overflow, Surface};
use crate::scene::{Glyph, Style};

const GAP: f32 = 8.0;

/// Makes the boxes for each part of a view.
#[derive(Clone, Copy)]
pub struct Kit {
    pub colors: Colors,
    /// The height of a control: what a finger needs, where the screen allows it.
    pub touch: f32,
    /// The longer side of each of two boards that stand side by side.
    pub diagram_side: f32,
    /// The most that a row's picture takes from its words.
    pub picture_side: f32,
}

impl Kit {
    fn color(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Plain | Tone::Strong => self.colors.text,
            Tone::Muted => self.colors.muted,
            Tone::Good => self.colors.good,
            Tone::Bad => self.colors.bad,
        }
    }

    /// A raised panel that does nothing.
    fn plate(&self) -> Look {
        Look::Surface(Surface {
            fill: Some(self.colors.raised),
            is_raised: true,
            control: None,
        })
    }
}

/// One line, which shrinks if it must.
fn line(text: &str, style: Style) -> Node {
    Node::leaf(Look::Text(text.into(), style, Overflow::Shrink)).yields(1.0)
}

/// Text of at most so many lines.
fn paragraph(text: &str, style: Style, most_lines: usize) -> Node {
    Node::leaf(Look::Text(text.into(), style, Overflow::Wrap(most_lines)))
}

fn glyph(glyph: Glyph, side: f32, color: Rgb) -> Node {
    Node::leaf(Look::Glyph(glyph, color)).size(side, side)
}

fn panel(fill: Rgb) -> Look {
    Look::Surface(Surface {
        fill: Some(fill),
        ..Surface::default()
    })
}
