//! Keeping to ASCII on a terminal whose locale is not UTF-8.

use std::borrow::Cow;
use std::io::IsTerminal;
use std::sync::LazyLock;

/// Each character that we draw with, after the one that stands in for it.
const STAND_INS: [(char, &str); 14] = [
    ('<', "←‹«◂"),
    ('>', "→›»▸"),
    ('^', "↑"),
    ('v', "↓"),
    ('-', "─–·"),
    ('=', "━▃▄▅"),
    ('|', "│┤▏"),
    ('#', "┃█▆▇"),
    ('+', "╭╮╰╯┼┿±"),
    ('*', "★●•"),
    ('.', "☆○…"),
    ('x', "×"),
    ('_', "▁▂"),
    (' ', "\u{2800}"),
];

/// What goes to a file or a pipe is UTF-8 whatever the locale, and Windows has none to go by.
pub fn is_needed() -> bool {
    static IS_NEEDED: LazyLock<bool> = LazyLock::new(|| {
        let locales =
            ["LC_ALL", "LC_CTYPE", "LANG"].map(|name| std::env::var(name).unwrap_or_default());
        let locale = locales
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default();
        cfg!(unix)
            && std::io::stdout().is_terminal()
            && !locale.to_lowercase().replace('-', "").contains("utf8")
    });
    *IS_NEEDED
}

/// `text` as this terminal can show it.
pub fn if_needed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !is_needed() {
        return text.into();
    }
    let stand_in = |character: char| match STAND_INS.iter().find(|it| it.1.contains(character)) {
        Some(&(ascii, _)) => ascii,
        None if character.is_ascii() => character,
        None if ('\u{2800}'..='\u{28ff}').contains(&character) => '.',
        None => '?',
    };
    text.chars().map(stand_in).collect()
}
