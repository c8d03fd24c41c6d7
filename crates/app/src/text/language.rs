use std::str::FromStr;

use super::template::Templates;

/// A language that twenty48 speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(usize);

struct Translation {
    code: &'static str,
    /// What its speakers call it.
    name: &'static str,
    /// The locales that it serves, in lower case. The longest match wins.
    locales: &'static [&'static str],
    templates: Templates,
}

static TRANSLATIONS: &[Translation] = &[
    Translation {
        code: "en",
        name: "English",
        locales: &["en"],
        templates: include!(concat!(env!("OUT_DIR"), "/en.rs")),
    },
    Translation {
        code: "zh-Hans",
        name: "简体中文",
        locales: &["zh"],
        templates: include!(concat!(env!("OUT_DIR"), "/zh-Hans.rs")),
    },
    Translation {
        code: "zh-Hant",
        name: "繁體中文",
        locales: &["zh-hant", "zh-tw", "zh-hk", "zh-mo"],
        templates: include!(concat!(env!("OUT_DIR"), "/zh-Hant.rs")),
    },
];

impl Language {
    /// What scripts get.
    pub const ENGLISH: Self = Self(0);

    /// Every language.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TRANSLATIONS.len()).map(Self)
    }

    /// The language for a locale such as `zh_TW.UTF-8`, or else English.
    pub fn for_locale(locale: &str) -> Self {
        locale.parse().unwrap_or(Self::ENGLISH)
    }

    /// Its BCP 47 tag.
    pub fn code(self) -> &'static str {
        TRANSLATIONS[self.0].code
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        TRANSLATIONS[self.0].name
    }

    pub(super) fn templates(self) -> &'static Templates {
        &TRANSLATIONS[self.0].templates
    }
}

impl FromStr for Language {
    type Err = ();

    fn from_str(locale: &str) -> Result<Self, ()> {
        let locale = locale.to_lowercase().replace(['_', '.', '@'], "-") + "-";
        let fit = |language: Self| {
            let Translation { name, locales, .. } = &TRANSLATIONS[language.0];
            let names = locales
                .iter()
                .chain([name])
                .map(|name| name.to_lowercase() + "-");
            Some((
                names
                    .filter(|name| locale.starts_with(name))
                    .map(|name| name.len())
                    .max()?,
                language,
            ))
        };
        Self::all()
            .filter_map(fit)
            .max_by_key(|&(fit, _)| fit)
            .map(|(_, language)| language)
            .ok_or(())
    }
}

impl std::fmt::Display for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code())
    }
}
