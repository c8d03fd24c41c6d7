//! The player's settings, and what the system adds to them.

use super::App;
use crate::settings::{Animation, Settings, SystemLook};
use crate::text::{Language, Words};
use crate::theme::Palette;

impl App {
    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, here and in their file.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        let mut settings = self.settings;
        change(&mut settings);
        if settings != self.settings {
            self.use_settings(settings);
            self.settings_store.save_change(&mut self.library, change);
        }
    }

    /// Text in the player's language.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The colours that the player chose, or else those that go with their system's.
    pub fn palette(&self) -> Palette {
        let systems = if self.system_look.is_dark {
            Palette::Dark
        } else {
            Palette::Classic
        };
        self.settings.palette.unwrap_or(systems)
    }

    /// The animation that the player chose, or else what they asked of their system.
    pub fn animation(&self) -> Animation {
        let systems = if self.system_look.reduces_motion {
            Animation::Off
        } else {
            Animation::Normal
        };
        self.settings.animation.unwrap_or(systems)
    }

    /// Follows `look` wherever the player has made no choice.
    pub fn follow_system(&mut self, look: SystemLook) {
        self.system_look = look;
    }

    /// Speaks English until another language is chosen, because the player's cannot be shown.
    pub(crate) fn fall_back_to_english(&mut self) {
        self.words = Words::new(Language::ENGLISH);
    }

    /// An error in the file is reported at the next start.
    pub(super) fn reload_settings(&mut self) {
        if let Some(settings) = self.settings_store.reload(&self.library) {
            self.use_settings(settings);
        }
    }

    fn use_settings(&mut self, settings: Settings) {
        if settings.language != self.settings.language {
            self.words = Words::new(settings.language_on(self.host()));
        }
        self.settings = settings;
    }
}
