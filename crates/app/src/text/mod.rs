//! Messages in the player's language.

mod language;
mod marks;
mod template;

use std::fmt::Display;

pub use language::Language;

/// Every message of `locales/en`. `game-over` is the constant `GAME_OVER`, and `told-score`, which
/// has a variable, is the struct `ToldScore { score }`.
#[allow(missing_docs, reason = "the English file says what each means")]
pub mod msg {
    use super::{Display, Message, Plain, Words};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// One of [`msg`], with its variables.
pub trait Message {
    /// Its text.
    fn say(&self, words: &Words) -> String;
}

/// A message without variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plain(u16);

impl Message for Plain {
    fn say(&self, words: &Words) -> String {
        words.format(self.0, &[])
    }
}

/// The messages of one language.
pub struct Words {
    language: Language,
    /// For each plural form, every message's template.
    forms: Vec<Vec<&'static str>>,
}

impl Words {
    /// The messages of `language`.
    pub fn new(language: Language) -> Self {
        let forms = language.templates().forms.iter();
        let forms = forms
            .map(|form| form.split(marks::SEPARATOR).collect())
            .collect();
        Self { language, forms }
    }

    /// The language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The text of a message. A variable called `count` also chooses the plural form.
    pub fn say(&self, message: impl Message) -> String {
        message.say(self)
    }

    /// Sentences run together.
    pub fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(&self.say(msg::BETWEEN_SENTENCES))
    }

    /// Items run together.
    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(items).join(&self.say(msg::BETWEEN_ITEMS))
    }

    /// A message's count comes first. Without one, its forms are all alike.
    fn format(&self, message: u16, variables: &[&dyn Display]) -> String {
        let values = Vec::from_iter(variables.iter().map(ToString::to_string));
        let count = values
            .first()
            .and_then(|count| count.parse().ok())
            .unwrap_or(0);
        let form = &self.forms[self.language.templates().form_for(count)];
        template::filled(form[usize::from(message)], &values)
    }
}

/// Whether a terminal would act on `character`, or reorder the text around it.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from a file or a path with its control characters spelled out, so that it stays text.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| {
            if is_control(c) {
                c.escape_default().collect()
            } else {
                String::from(c)
            }
        })
        .collect()
}

/// Enough of some text to know it by in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

/// An amount with its thousands set apart, such as `6,720`. Tiles and seeds are names, and have none.
pub fn grouped(amount: u64) -> String {
    match amount / 1000 {
        0 => amount.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), amount % 1000),
    }
}

/// A time as a stopwatch shows it, such as `3:07` or `1:03:07`.
pub fn stopwatch(millis: u64) -> String {
    let minutes = millis / 60_000;
    let seconds = millis / 1000 % 60;
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_and_times_are_set_apart() {
        assert_eq!(
            [0, 999, 1000, 3_932_100].map(grouped),
            ["0", "999", "1,000", "3,932,100"]
        );
        assert_eq!(
            [999, 187_000, 3_787_000].map(stopwatch),
            ["0:00", "3:07", "1:03:07"]
        );
    }
}
