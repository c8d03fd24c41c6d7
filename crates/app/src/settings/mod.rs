//! What a player has chosen, kept in a file that they can edit.

mod fields;
mod file;
mod store;

use strum::{Display, EnumString, VariantArray};
use twenty48_coach::Strength;
use twenty48_core::Rules;
use twenty48_storage::Host;

use crate::text::Language;
use crate::theme::Palette;
pub(crate) use fields::parse_switch;
pub use file::InvalidSetting;
pub use store::SettingsError;
pub(crate) use store::SettingsStore;

/// A player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The colours; none to follow the system.
    pub palette: Option<Palette>,
    /// None to follow the system.
    pub language: Option<Language>,
    /// How quickly tiles move; none to follow the system.
    pub animation: Option<Animation>,
    /// Whether there is any sound.
    pub sound: bool,
    /// Whether that includes music.
    pub music: bool,
    /// Whether the window shows arrow buttons.
    pub arrows: bool,
    /// Whether play shows the move count and a clock.
    pub clock: bool,
    /// How hard the coach thinks.
    pub strength: Strength,
    /// The rules of the next new game.
    pub rules: Rules,
}

/// How the player has asked their system to look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SystemLook {
    /// Whether it is in dark mode.
    pub is_dark: bool,
    /// Whether it is to move as little as it can.
    pub reduces_motion: bool,
}

/// How quickly tiles move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Animation {
    /// They do not: the board just changes.
    Off,
    /// In half the time.
    Fast,
    /// A little quicker than in the original game.
    Normal,
    /// In twice the time.
    Slow,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            palette: None,
            language: None,
            animation: None,
            sound: true,
            music: false,
            arrows: true,
            clock: false,
            strength: Strength::Normal,
            rules: Rules::default(),
        }
    }
}

impl Settings {
    /// The chosen language, or the system's.
    pub fn language_on(&self, host: &Host) -> Language {
        self.language
            .unwrap_or_else(|| Language::for_locale(&(host.locale)()))
    }
}
