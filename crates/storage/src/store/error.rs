//! Errors of reading and writing files.

use std::io;
use std::sync::Arc;

use twenty48_core::IllegalGame;
use twenty48_core::format::{LoadError, UnsupportedOpening};

/// A file could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct ReadError {
    /// The file's location as it is shown to a player.
    pub file: String,
    /// The cause.
    pub cause: ErrorCause,
}

impl ReadError {
    /// Creates the error for `file`.
    pub fn new(file: impl ToString, cause: impl Into<ErrorCause>) -> Self {
        Self {
            file: file.to_string(),
            cause: cause.into(),
        }
    }
}

/// A file could not be written.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("cannot save {file}: {cause}")]
pub struct SaveError {
    /// The file's location as it is shown to a player. If several failed, it lists them all.
    pub file: String,
    /// The cause.
    pub cause: ErrorCause,
}

impl SaveError {
    /// Creates the error for `file`.
    pub fn new(file: impl ToString, cause: impl Into<ErrorCause>) -> Self {
        Self {
            file: file.to_string(),
            cause: cause.into(),
        }
    }
}

/// The cause of a [`ReadError`] or a [`SaveError`].
///
/// A [`Store`](super::Store) can return one by wrapping it in [`io::Error::other`].
#[derive(Clone, Debug, thiserror::Error)]
pub enum ErrorCause {
    /// The operating system or the browser failed.
    #[error(transparent)]
    Io(Arc<io::Error>),
    /// The contents are not a valid game.
    #[error(transparent)]
    Format(#[from] LoadError),
    /// The contents are a damaged game, of which import would recover `move_count` moves.
    #[error("{error}; `twenty48 import` recovers {move_count} of its moves")]
    Recoverable {
        /// The damage.
        error: LoadError,
        /// The number of moves before the damage.
        move_count: usize,
    },
    /// The contents are not a usable zip.
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    /// The game's starting board cannot be encoded as `.vrs`.
    #[error(transparent)]
    UnsupportedByVrs(#[from] UnsupportedOpening),
    /// A game was expected, but the contents are a zip.
    #[error("not a saved game but a zip; `twenty48 import` takes backups")]
    UnexpectedArchive,
    /// A text file was expected.
    #[error("it is not UTF-8 text")]
    NotText,
    /// The game to import has no moves.
    #[error("the game has no moves")]
    NoMoves,
    /// None of the game's files exists.
    #[error("the game is no longer there")]
    GameNotFound,
    /// A name prefix matches this many games.
    #[error("{0} games have names that begin so; give more of the name")]
    AmbiguousName(usize),
    /// The path is a directory, a pipe or a device.
    #[error("it is not a regular file")]
    NotRegularFile,
    /// The destination exists, and replacing it was not requested.
    #[error("it already exists; --force replaces it")]
    AlreadyExists,
    /// The destination has moves that the game to save lacks, and cannot hold both.
    #[error("it has moves that would be lost; --force replaces it")]
    WouldLoseMoves,
    /// The destination is read-only.
    #[error("it is read-only")]
    ReadOnly,
    /// The destination's directory does not exist.
    #[error("its folder does not exist")]
    DirectoryNotFound,
    /// The browser denies access to storage.
    #[error("the browser blocks storage")]
    BrowserBlocked,
    /// The browser's storage timed out.
    #[error("the browser's storage does not answer")]
    BrowserTimeout,
    /// A later release has upgraded the browser's database.
    #[error("a newer version has the storage, so reload the page")]
    BrowserUpgraded,
    /// Only some of the browser's files have been loaded.
    #[error("the browser's storage has not been read")]
    BrowserNotLoaded,
}

impl From<io::Error> for ErrorCause {
    fn from(error: io::Error) -> Self {
        error
            .downcast()
            .unwrap_or_else(|error| Self::Io(Arc::new(error)))
    }
}

impl From<IllegalGame> for ErrorCause {
    fn from(error: IllegalGame) -> Self {
        Self::Format(error.into())
    }
}

/// Compares messages, because [`io::Error`] has no equality.
impl PartialEq for ErrorCause {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

/// Why a zip cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArchiveError {
    /// Its structure or a checksum is invalid.
    #[error("the zip is damaged or cut short")]
    Corrupt,
    /// It is encrypted, or uses a compression method other than store and deflate.
    #[error(
        "the zip is encrypted, or packed in an unusual way; zip the files again without a password"
    )]
    Unsupported,
    /// Its decompressed size exceeds a limit.
    #[error("the zip unpacks to too much: the limits are 64 MiB a file, and 50 times its own size")]
    DecompressedTooLarge,
    /// It is not in a regular file, and is too large to buffer.
    #[error("the zip is over 1 GiB, which is the limit unless it is read from a file on disk")]
    TooLargeToBuffer,
    /// It has no entry that can be imported.
    #[error("the zip holds no saved game")]
    NoGames,
}
