//! Serializing games: the `.2048` format, and the replay formats called `.vrs`. `docs/file-format.md`
//! specifies them.
//!
//! ```
//! use twenty48_core::{Game, Move, Rules, format};
//!
//! let mut game = Game::new(Rules::default(), 7);
//! game.play(Move::Left)?;
//! let copy = format::decode(&format::encode(&game))?;
//! assert_eq!(copy.record(), game.record());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checksum;
mod container;
mod header;
mod import;
mod journal;
mod recovery;
mod stored;
mod v1;
mod v2;

pub use checksum::crc32;
pub use import::{UnsupportedOpening, encode_vrs};
pub use journal::Journal;

use crate::{Game, IllegalGame, Record};

/// The version of `.2048` that this release writes, and the newest that it reads.
pub const VERSION: u16 = 2;

/// The maximum size of a file. A larger one is rejected without being decoded.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// An error from decoding a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// The input has no bytes.
    #[error("the file is empty")]
    Empty,
    /// They begin like no format that we read.
    #[error(
        "not a saved game: it is neither a .2048 file nor a .vrs replay (text must be UTF-8 or Latin-1)"
    )]
    /// The input matches no supported format.
    NotAGame,
    /// The input is longer than [`MAX_FILE_BYTES`].
    #[error("the file is over the limit of 64 MiB")]
    TooLarge,
    /// The input ends prematurely.
    #[error("the file is cut short")]
    Truncated,
    /// A checksum does not match, or there are trailing bytes.
    #[error("the file is damaged: it was altered after it was saved")]
    ChecksumMismatch,
    /// The format version is higher than [`VERSION`].
    #[error("the file is from a newer twenty48 (format version {0}); upgrade to open it")]
    UnsupportedVersion(u16),
    /// A `.vrs` record contains a character outside its alphabet.
    #[error("turn {turn} holds {found:?}, which is not a .vrs symbol")]
    Symbol {
        /// The turn's number; 0 for the opening.
        turn: usize,
        /// The character.
        found: char,
    },
    /// A replay of positions has one that does not follow from the one before, at this turn.
    #[error(
        "not a legal game: turn {0} does not follow from the one before by a move and a new tile"
    )]
    /// In a replay of positions, no move and spawn lead to the position at this turn.
    InvalidTransition(usize),
    /// The replay uses this unsupported feature.
    #[error("the replay is of another kind of 2048, with {0}")]
    Variant(&'static str),
    /// The input is well formed, but the game is invalid.
    #[error("not a legal game: {0}")]
    Illegal(IllegalGame),
}

impl From<IllegalGame> for LoadError {
    fn from(error: IllegalGame) -> Self {
        Self::Illegal(error)
    }
}

/// A decoded game, and the state of its file.
#[derive(Debug)]
pub struct Loaded {
    /// The game, up to any damage.
    pub game: Game,
    /// `Some` if the file is an intact journal of the current version, which can be appended to.
    pub journal: Option<Journal>,
    /// The damage, if any.
    pub damage: Option<LoadError>,
    /// Whether the damage is what release 0.1.0 accepted as an interrupted append.
    is_interrupted_v1_append: bool,
}

impl Loaded {
    /// Returns the game, or the damage as an error.
    pub fn into_intact_game(self) -> Result<Game, LoadError> {
        match self.damage {
            Some(error) if !self.is_interrupted_v1_append => Err(error),
            _ => Ok(self.game),
        }
    }
}

/// Encodes `game` as a sealed `.2048` file, in which any truncation or modification is detected.
pub fn encode(game: &impl AsRef<Record>) -> Vec<u8> {
    v2::encode(header::FileKind::Sealed, game.as_ref())
}

/// Decodes any supported format, which is detected from the contents, and validates the game.
pub fn decode(bytes: &[u8]) -> Result<Game, LoadError> {
    load(bytes)?.into_intact_game()
}

/// As [`decode`], but recovers the moves before the damage in a `.2048` file, if there are any.
pub fn load(bytes: &[u8]) -> Result<Loaded, LoadError> {
    match bytes.len() {
        0 => Err(LoadError::Empty),
        length if length > MAX_FILE_BYTES => Err(LoadError::TooLarge),
        _ if header::has_magic(bytes) => container::load(bytes),
        _ => {
            let game = import::decode(bytes)?.try_into()?;
            Ok(Loaded {
                game,
                journal: None,
                damage: None,
                is_interrupted_v1_append: false,
            })
        }
    }
}
