//! Keys, and what the letters stand for.

use twenty48_core::Move;

use crate::play::Command;

/// The keys that mean something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are named for what is printed on them")]
pub enum Key {
    Arrow(Move),
    /// A key that types this, on the player's own layout.
    Char(char),
    Enter,
    Space,
    Escape,
    Backspace,
    Tab,
    BackTab,
    Home,
    End,
    PageUp,
    PageDown,
}

impl From<Command> for Key {
    fn from(command: Command) -> Self {
        match command {
            Command::Move(mv) => Self::Arrow(mv),
            Command::Undo => Self::Char('z'),
            Command::Redo => Self::Char('y'),
        }
    }
}

impl Key {
    /// The key as shortcuts know it: a small letter, and on a layout that is not Latin the one in its place.
    #[must_use]
    pub fn plain(self) -> Self {
        let Self::Char(typed) = self else { return self };
        let typed = typed.to_lowercase().next().unwrap_or(typed);
        let mut keys = LAYOUTS
            .iter()
            .flat_map(|layout| layout.chars().zip(LATIN.chars()));
        Self::Char(
            keys.find(|&(key, _)| key == typed && key != ' ')
                .map_or(typed, |key| key.1),
        )
    }

    pub(super) fn shortcut(self) -> Option<Shortcut> {
        match self {
            Self::Arrow(mv) => Some(Shortcut::Play(Command::Move(mv))),
            Self::Backspace => Some(Shortcut::Play(Command::Undo)),
            Self::Char(typed) => Shortcut::for_char(typed),
            _ => None,
        }
    }

    /// The way that an arrow points, or a letter that stands for one.
    pub(super) fn direction(self) -> Option<Move> {
        if let Some(Shortcut::Play(Command::Move(mv))) = self.shortcut() {
            Some(mv)
        } else {
            None
        }
    }
}

/// What a letter key does in play, in the window and the terminal alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortcut {
    /// WASD, HJKL and the keypad move, `z` undoes and `y` redoes.
    Play(Command),
    /// `n`
    NewGame,
    /// `t`
    Hint,
    /// `p`
    Autoplay,
    /// `r`
    Review,
    /// `b`
    BackToOwnGame,
    /// `m`
    Mute,
    /// `+`
    Faster,
    /// `-`
    Slower,
    /// `?`
    Help,
    /// `q`
    Quit,
}

/// Layouts that are not Latin, by the keys of [`LATIN`]: Russian, Ukrainian, Greek, Hebrew, Arabic,
/// Thai and Korean. A space stands for a key that types no letter of its own. A terminal and X11 tell
/// only what a key types, never where it is.
const LAYOUTS: [&str; 7] = [
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    " 'קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
];
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";

impl Shortcut {
    fn for_char(typed: char) -> Option<Self> {
        let slide = |mv| Self::Play(Command::Move(mv));
        Some(match typed {
            'a' | 'h' | '4' => slide(Move::Left),
            'd' | 'l' | '6' => slide(Move::Right),
            'w' | 'k' | '8' => slide(Move::Up),
            's' | 'j' | '2' => slide(Move::Down),
            'z' => Self::Play(Command::Undo),
            'y' => Self::Play(Command::Redo),
            'n' => Self::NewGame,
            't' => Self::Hint,
            'p' => Self::Autoplay,
            'r' => Self::Review,
            'b' => Self::BackToOwnGame,
            'm' => Self::Mute,
            '+' | '=' => Self::Faster,
            '-' => Self::Slower,
            '?' | '？' => Self::Help,
            'q' => Self::Quit,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_and_other_alphabets_give_the_same_keys() {
        assert!(
            LAYOUTS
                .iter()
                .all(|layout| layout.chars().count() == LATIN.len())
        );
        for keys in [
            "WASDZNT",
            "цфывяте",
            "ЦФІВЯТЕ",
            "ςασδζντ",
            "'שדגזמא",
            "صشسيئىف",
        ] {
            let keys = Vec::from_iter(keys.chars().map(|typed| Key::Char(typed).plain()));
            assert_eq!(keys, Vec::from_iter("wasdznt".chars().map(Key::Char)));
        }
    }
}
