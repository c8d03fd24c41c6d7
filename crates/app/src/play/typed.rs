//! Commands as they are typed or piped: `left`, `llurd`, `undo`.

use std::collections::VecDeque;

use twenty48_core::{MAX_MOVES, Move};

use crate::play::Command;

/// One typed instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A move, `undo` or `redo`.
    Play(Command),
    /// `hint`
    Hint,
    /// `new`
    NewGame,
    /// `help`
    Help,
    /// `quit`
    Quit,
}

/// A word that is not an instruction.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
pub struct TypedError {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The word, or its beginning.
    pub word: String,
    fault: String,
}

/// Reads instructions from bytes as they arrive. A word counts only once it is whole, so a slip
/// such as `lurk` plays none of its letters.
#[derive(Debug, Default)]
pub struct TypedReader {
    /// Whether a person is typing, who may also ask for `help`.
    for_player: bool,
    word: Vec<u8>,
    /// Whether the rest of an overlong word is being passed over.
    skipping: bool,
    lines_done: usize,
    columns_done: usize,
    after_return: bool,
    /// None stands for the next of `faults`, which keeps a long run of initials at a byte a move.
    ready: VecDeque<Option<Typed>>,
    faults: VecDeque<TypedError>,
}

impl TypedReader {
    /// A reader that knows `help`, as the default one for scripts does not.
    pub fn for_player() -> Self {
        Self {
            for_player: true,
            ..Self::default()
        }
    }

    /// Takes more input, cut anywhere.
    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if !(byte.is_ascii_whitespace() || matches!(byte, b',' | b';')) {
                self.extend_word(byte);
            } else if byte == b'\n' && self.after_return {
                // The second half of a Windows line end.
            } else {
                self.finish();
                self.columns_done += 1;
                if matches!(byte, b'\n' | b'\r') {
                    self.lines_done += 1;
                    self.columns_done = 0;
                }
            }
            self.after_return = byte == b'\r';
        }
    }

    /// Ends the word in hand, as the end of the input does.
    pub fn finish(&mut self) {
        let bytes = std::mem::take(&mut self.word);
        let text = String::from_utf8_lossy(&bytes);
        // Separators beyond ASCII come from input methods, and a byte-order mark from editors.
        for word in text.split(|c: char| c.is_whitespace() || matches!(c, '，' | '、' | '\u{feff}'))
        {
            self.read_word(word.trim_matches('"'));
            self.columns_done += word.chars().count() + 1;
        }
        self.columns_done -= 1;
        self.word = bytes;
        self.skipping = false;
        self.word.clear();
    }

    fn extend_word(&mut self, byte: u8) {
        if self.word.len() > MAX_MOVES {
            let word = String::from_utf8_lossy(&self.word[..24]).into_owned();
            self.refuse(&word, "a word is over the limit of 10,000,000 moves".into());
            self.word.clear();
            self.skipping = true;
        }
        if !self.skipping {
            self.word.push(byte);
        }
    }

    fn read_word(&mut self, word: &str) {
        let slide = |mv| Typed::Play(Command::Move(mv));
        let mut known = WORDS.iter().chain(if self.for_player {
            &PLAYER_WORDS[..]
        } else {
            &[]
        });
        if word
            .chars()
            .all(|letter| Move::from_initial(letter).is_some())
        {
            self.ready.extend(
                word.chars()
                    .filter_map(Move::from_initial)
                    .map(slide)
                    .map(Some),
            );
        } else if let Some(&(_, typed)) = known.find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            self.ready.push_back(Some(typed));
        } else if word.contains('\0') {
            self.refuse(word, "the input is not UTF-8 text".into());
        } else {
            let shown: String = word.chars().take(24).collect();
            self.refuse(&shown, format!("unknown word {shown:?}; use {CHOICES}"));
        }
    }

    fn refuse(&mut self, word: &str, fault: String) {
        let line = self.lines_done + 1;
        let column = self.columns_done + 1;
        self.ready.push_back(None);
        self.faults.push_back(TypedError {
            line,
            column,
            word: word.into(),
            fault,
        });
    }
}

impl Iterator for TypedReader {
    type Item = Result<Typed, TypedError>;

    /// The next instruction that has been fed whole.
    fn next(&mut self) -> Option<Self::Item> {
        self.ready
            .pop_front()?
            .map(Ok)
            .or_else(|| self.faults.pop_front().map(Err))
    }
}

const CHOICES: &str = "left, right, up, down or their initials, undo, redo, hint, new or quit";

const WORDS: [(&str, Typed); 9] = [
    ("left", Typed::Play(Command::Move(Move::Left))),
    ("right", Typed::Play(Command::Move(Move::Right))),
    ("up", Typed::Play(Command::Move(Move::Up))),
    ("down", Typed::Play(Command::Move(Move::Down))),
    ("undo", Typed::Play(Command::Undo)),
    ("redo", Typed::Play(Command::Redo)),
    ("hint", Typed::Hint),
    ("new", Typed::NewGame),
    ("quit", Typed::Quit),
];

const PLAYER_WORDS: [(&str, Typed); 2] = [("help", Typed::Help), ("?", Typed::Help)];
