//! Parsing and editing the settings file, one line at a time, so that an invalid line affects no other
//! and an edit preserves comments. Lines stay bytes, because comments may be in any encoding.

use configparser::ini::Ini;

use super::Settings;
use super::fields::{FIELDS, Field};
use crate::text::excerpt;

const HEADER: &str = "# twenty48's settings. They are read when it starts.\n";

/// A line of the settings file that is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InvalidSetting {
    /// The line, or its key, is not a setting. This is an excerpt of it.
    UnknownKey(String),
    /// The value is not valid for its key.
    InvalidValue {
        /// The key.
        key: &'static str,
        /// An excerpt of the value.
        value: String,
        /// A description of the valid values.
        choices: &'static str,
    },
}

/// The lines of a settings file, each with its line ending.
pub(super) struct SettingsFile(Vec<Vec<u8>>);

impl Default for SettingsFile {
    /// Returns a file that lists and explains every setting.
    fn default() -> Self {
        let mut file = Self(vec![HEADER.into()]);
        for field in FIELDS {
            file.set_value(field, &(field.get)(&Settings::default()));
        }
        file
    }
}

impl SettingsFile {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        Self(lines.map(Vec::from).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.concat()
    }

    /// Returns the settings, and the first invalid line. Of two lines with one key, the last counts.
    pub fn parse(&self) -> (Settings, Option<InvalidSetting>) {
        let mut entries = Vec::from_iter(self.0.iter().filter_map(|line| parse_line(line)));
        let mut settings = Settings::default();
        let mut first_error = None;
        for field in FIELDS {
            let Some((_, value)) = entries.extract_if(.., |(key, _)| key == field.key).last()
            else {
                continue;
            };
            if (field.set)(&mut settings, value.trim_matches(['"', '\''])).is_none() {
                first_error.get_or_insert(InvalidSetting::InvalidValue {
                    key: field.key,
                    value: excerpt(&value),
                    choices: field.choices,
                });
            }
        }
        let unknown_key = entries
            .first()
            .map(|(key, _)| InvalidSetting::UnknownKey(excerpt(key)));
        (settings, first_error.or(unknown_key))
    }

    /// Changes only the values that must change for the file to parse as `settings`.
    pub fn update(&mut self, settings: &Settings) {
        // The file is parsed again for each field, because the default target depends on the size.
        for field in FIELDS {
            let value = (field.get)(settings);
            if (field.get)(&self.parse().0) != value {
                self.set_value(field, &value);
            }
        }
    }

    fn set_value(&mut self, field: &Field, value: &str) {
        let has_key =
            |line: &&mut Vec<u8>| parse_line(line).is_some_and(|(key, _)| key == field.key);
        let Some(line) = self.0.iter_mut().rfind(has_key) else {
            let Field {
                key,
                about,
                choices,
                ..
            } = field;
            let addition = format!("\n# {about}: {choices}\n{key} = {value}\n");
            return self.0.extend(Self::from_bytes(addition.as_bytes()).0);
        };
        let comment_start = line.iter().position(|byte| b"#;".contains(byte));
        let entry_length = line[..comment_start.unwrap_or(line.len())]
            .trim_ascii_end()
            .len();
        line.splice(..entry_length, format!("{} = {value}", field.key).bytes());
    }
}

/// Returns the lowercase key and the value, or `None` for a blank line, a comment or a section header.
/// A line with a syntax error is returned as a key.
fn parse_line(line: &[u8]) -> Option<(String, String)> {
    let text = String::from_utf8_lossy(line);
    let text = text.trim_start_matches('\u{feff}').trim();
    let Ok(sections) = Ini::new().read(text.into()) else {
        return Some((text.into(), String::new()));
    };
    let (key, value) = sections.into_values().flatten().next()?;
    Some((key, value.unwrap_or_default()))
}
