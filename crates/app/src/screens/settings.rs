//! The settings, which take effect at once.

use strum::VariantArray;
use twenty48_coach::Strength;

use super::builder::Builder;
use super::context::Context;
use super::screen::Screen;
use crate::settings::{Animation, Settings};
use crate::text::{Language, msg};
use crate::theme::Palette;
use crate::view::{Tone, View};

pub(super) struct SettingsPage;

#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Action {
    Palette(Option<Palette>),
    Language(Option<Language>),
    Animation(Option<Animation>),
    Strength(Strength),
    Sound,
    Music,
    Arrows,
    Clock,
}

impl Screen for SettingsPage {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let settings = build.app.settings();
        let palette = |palette: &Option<Palette>| {
            build.say(match palette {
                None => msg::AS_SYSTEM,
                Some(Palette::Classic) => msg::PALETTE_CLASSIC,
                Some(Palette::Vivid) => msg::PALETTE_VIVID,
                Some(Palette::Dark) => msg::PALETTE_DARK,
                Some(Palette::Colorblind) => msg::PALETTE_COLORBLIND,
            })
        };
        let languages = or_system(Language::all());
        let language = |language: &Option<Language>| {
            language.map_or_else(
                || build.say(msg::AS_SYSTEM),
                |language| language.name().into(),
            )
        };
        let animation = |animation: &Option<Animation>| {
            build.say(match animation {
                None => msg::AS_SYSTEM,
                Some(Animation::Off) => msg::ANIMATION_OFF,
                Some(Animation::Fast) => msg::ANIMATION_FAST,
                Some(Animation::Normal) => msg::ANIMATION_NORMAL,
                Some(Animation::Slow) => msg::ANIMATION_SLOW,
            })
        };
        let strength = |strength: &Strength| {
            build.say(match strength {
                Strength::Fast => msg::STRENGTH_FAST,
                Strength::Normal => msg::STRENGTH_NORMAL,
                Strength::Best => msg::STRENGTH_BEST,
            })
        };
        let mut blocks = vec![
            build.choice(
                msg::PALETTE,
                or_system(Palette::VARIANTS.iter().copied()),
                settings.palette,
                palette,
                Action::Palette,
            ),
            build.choice(
                msg::LANGUAGE,
                languages,
                settings.language,
                language,
                Action::Language,
            ),
            build.choice(
                msg::STRENGTH,
                Strength::ALL,
                settings.strength,
                strength,
                Action::Strength,
            ),
            build.switch(msg::CLOCK, settings.clock, Action::Clock),
        ];
        if !build.device.has_pointer {
            blocks.push(Tone::Muted.block(build.say(msg::WINDOW_SETTINGS)));
        }
        blocks.extend([
            build.choice(
                msg::ANIMATION,
                or_system(Animation::VARIANTS.iter().copied()),
                settings.animation,
                animation,
                Action::Animation,
            ),
            build.switch(msg::SOUND, settings.sound, Action::Sound),
            build.switch(msg::MUSIC, settings.music, Action::Music),
            build.switch(msg::ARROW_BUTTONS, settings.arrows, Action::Arrows),
        ]);
        View {
            name: "settings",
            title: build.say(msg::SETTINGS),
            blocks,
            ..View::default()
        }
    }

    /// A switch goes by what the screen shows, because the file may hold something else.
    fn act(&mut self, action: Action, context: &mut Context) {
        let shown = *context.app.settings();
        context
            .app
            .change_settings(move |settings: &mut Settings| match action {
                Action::Palette(palette) => settings.palette = palette,
                Action::Language(language) => settings.language = language,
                Action::Animation(animation) => settings.animation = animation,
                Action::Strength(strength) => settings.strength = strength,
                Action::Sound => settings.sound = !shown.sound,
                Action::Music => settings.music = !shown.music,
                Action::Clock => settings.clock = !shown.clock,
                Action::Arrows => settings.arrows = !shown.arrows,
            });
    }
}

/// Following the system, and then each of `options`.
fn or_system<T>(options: impl Iterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(options.map(Some))
}
