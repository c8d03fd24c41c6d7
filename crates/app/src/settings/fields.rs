//! The lines of the settings file.

use twenty48_core::Target;

use super::Settings;

pub(super) struct Field {
    pub key: &'static str,
    pub about: &'static str,
    pub choices: &'static str,
    pub get: fn(&Settings) -> String,
    /// None if the text is not one of the choices.
    pub set: fn(&mut Settings, &str) -> Option<()>,
}

const AUTO: &str = "auto";

/// A field whose value prints and parses as itself.
macro_rules! plain {
    ($key:literal, $($path:ident).+, $about:literal, $choices:literal) => {
        Field {
            key: $key,
            about: $about,
            choices: $choices,
            get: |settings| settings.$($path).+.to_string(),
            set: |settings, text| text.parse().ok().map(|value| settings.$($path).+ = value),
        }
    };
}

/// The same, or `auto` to follow the system.
macro_rules! optional {
    ($key:literal, $name:ident, $about:literal, $choices:literal) => {
        Field {
            key: $key,
            about: $about,
            choices: $choices,
            get: |settings| settings.$name.map_or(AUTO.into(), |it| it.to_string()),
            set: |settings, text| {
                let chosen = (!text.eq_ignore_ascii_case(AUTO)).then(|| text.parse());
                chosen.transpose().ok().map(|value| settings.$name = value)
            },
        }
    };
}

macro_rules! switch {
    ($key:literal, $($path:ident).+, $about:literal) => {
        Field {
            key: $key,
            about: $about,
            choices: "on or off",
            get: |settings| if settings.$($path).+ { "on" } else { "off" }.into(),
            set: |settings, text| parse_switch(text).map(|value| settings.$($path).+ = value),
        }
    };
}

/// They are applied in this order, so the target follows the size.
pub(super) const FIELDS: &[Field] = &[
    optional!(
        "palette",
        palette,
        "Colours",
        "auto, classic, vivid, dark or colorblind"
    ),
    optional!(
        "language",
        language,
        "Language",
        "auto, or a code such as en, zh-Hans or zh-Hant"
    ),
    optional!(
        "animation",
        animation,
        "Animation in the window",
        "auto, off, fast, normal or slow"
    ),
    switch!("sound", sound, "Sound"),
    switch!("music", music, "Background music"),
    switch!("arrows", arrows, "Arrow buttons in the window"),
    switch!("clock", clock, "The move count and a clock in play"),
    plain!(
        "strength",
        strength,
        "The coach's strength in play",
        "fast, normal or best"
    ),
    Field {
        key: "size",
        about: "A new game's board",
        choices: "2x2 to 8x8, rows first",
        get: |settings| settings.rules.size.to_string(),
        set: |Settings { rules, .. }, text| {
            text.parse()
                .ok()
                .map(|size| (rules.size, rules.target) = (size, Target::for_size(size)))
        },
    },
    plain!("fours", rules.fours, "Its odds of a 4", "0% to 100%"),
    Field {
        key: "target",
        about: "Its target",
        choices: "auto, or a power of two from 8",
        get: |Settings { rules, .. }| {
            let is_usual = rules.target == Target::for_size(rules.size);
            if is_usual {
                AUTO.into()
            } else {
                rules.target.to_string()
            }
        },
        set: |settings, text| {
            let chosen = (!text.eq_ignore_ascii_case(AUTO)).then(|| text.parse());
            let target = chosen.unwrap_or(Ok(settings.rules.target));
            target.ok().map(|target| settings.rules.target = target)
        },
    },
    switch!("undo", rules.undo, "Whether it allows undo"),
];

pub(crate) fn parse_switch(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "on" | "yes" | "true" | "1" => Some(true),
        "off" | "no" | "false" | "0" => Some(false),
        _ => None,
    }
}
