//! Removing what editors, chat clients and input methods add to a board's text.

use std::borrow::Cow;

/// Strips a byte order mark and Markdown code delimiters from `text`, and converts full-width
/// characters to ASCII.
pub(super) fn normalize(text: &str) -> Cow<'_, str> {
    let text = strip_code_fence(text.trim_start_matches('\u{feff}'));
    if text.is_ascii() {
        return text.into();
    }
    text.chars().map(to_half_width).collect()
}

fn strip_code_fence(text: &str) -> &str {
    let Some(fenced) = text.trim().strip_prefix('`') else {
        return text;
    };
    let code = fenced.trim_matches('`');
    // The opening fence may name a language.
    match code.split_once('\n') {
        Some((language, rest)) if language.trim().chars().all(char::is_alphabetic) => rest,
        _ => code,
    }
}

/// Chinese and Japanese input methods produce full-width digits and punctuation.
fn to_half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        '、' => ',',
        '。' => '.',
        other => other,
    }
}
