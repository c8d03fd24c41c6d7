//! What the outside world tells the window.

use macroquad::math::{Vec2, vec2};

/// One thing that happened. Places are in physical pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Something that the screens understand as it is, such as a key.
    App(twenty48_app::Input),
    /// The mouse, which has id 0, or a finger.
    Pointer {
        /// Tells fingers apart.
        id: u64,
        /// What it did.
        phase: Phase,
        /// Where.
        at: Vec2,
    },
    /// The wheel turned by so many notches, down being positive.
    Wheel(f32),
    /// The window lost the keyboard, and with it any press in progress.
    Blur,
    /// The window has this size now.
    Resize(Viewport),
}

impl From<twenty48_app::Key> for Input {
    fn from(key: twenty48_app::Key) -> Self {
        Self::App(twenty48_app::Input::Key(key))
    }
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It was pressed.
    Down,
    /// It moved, pressed or not.
    Moved,
    /// It was released.
    Up,
    /// The system took it away.
    Cancelled,
}

/// The window's size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In physical pixels.
    pub pixels: Vec2,
    /// The system's physical pixels to a point.
    pub density: f32,
}

impl Viewport {
    /// Whether the controls go beside the board rather than around it.
    pub fn is_wide(self) -> bool {
        self.pixels.x > 1.25 * self.pixels.y
    }

    /// Physical pixels to a layout unit. A unit is a point, but shrinks so that the smallest
    /// layout fits, and grows so that a large window is filled.
    pub fn scale(self) -> f32 {
        let (smallest, roomy) = if self.is_wide() {
            (vec2(568.0, 320.0), vec2(1040.0, 660.0))
        } else {
            (vec2(320.0, 480.0), vec2(420.0, 640.0))
        };
        let fit = |units: Vec2| (self.pixels.max(Vec2::ONE) / units).min_element();
        fit(roomy).max(self.density).min(fit(smallest))
    }

    /// The size in layout units.
    pub fn units(self) -> Vec2 {
        self.pixels.max(Vec2::ONE) / self.scale()
    }
}
