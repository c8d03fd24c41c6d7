//! Messages as the build leaves them: text with blanks, once for each plural form.

use super::marks::{BLANKS, COUNTS};

/// All the messages of a language.
pub struct Templates {
    pub forms: &'static [&'static str],
    pub form_for_count: [u8; COUNTS],
}

impl Templates {
    pub fn form_for(&self, count: u64) -> usize {
        let alike = if count < 100 {
            count
        } else {
            100 + count % 100
        };
        self.form_for_count[alike as usize].into()
    }
}

pub fn filled(template: &str, values: &[String]) -> String {
    let mut text = String::with_capacity(template.len());
    for character in template.chars() {
        if BLANKS.contains(&character) {
            text += &values[character as usize - BLANKS.start as usize];
        } else {
            text.push(character);
        }
    }
    text
}
