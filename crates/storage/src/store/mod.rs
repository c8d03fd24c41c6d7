//! The interface to a directory or to a browser's storage.

mod atomic_file;
mod error;
mod file_name;
mod file_system;
mod limited_read;
mod memory;
mod syncer;

use std::any::Any;
use std::io;

pub use atomic_file::parent_directory;
pub(crate) use atomic_file::{AtomicFile, remove_abandoned_files, resolve_symlinks};
pub use error::{ArchiveError, ErrorCause, ReadError, SaveError};
pub use file_name::decode_file_name;
pub use file_system::FileSystemStore;

pub use limited_read::read_game_bytes;
pub(crate) use limited_read::{MAX_IN_MEMORY_ARCHIVE_BYTES, read_with_limit};
pub use memory::MemoryStore;

/// An exclusive advisory lock on one file, released on drop.
pub type Claim = Box<dyn Any + Send>;

/// An opaque version number that changes whenever a file does. It may also change when the contents
/// do not, and is not comparable between machines.
pub type Revision = u64;

/// A player's data. Paths are relative and use `/`, as in `games/a.2048`.
pub trait Store: Send + Sync {
    /// Returns the contents of `path`. An implementation may refuse a file that is too large.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// Creates or replaces `path` atomically.
    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<Revision>;

    /// As [`Store::write`], but not durable until the next [`Store::sync`].
    fn write_unsynced(&self, path: &str, bytes: &[u8]) -> io::Result<Revision> {
        self.write(path, bytes)
    }

    /// Truncates `path` to `length` and appends `bytes`, in time independent of the file's size.
    /// Returns `None` and changes nothing unless the file's revision is `expected`.
    fn append(
        &self,
        path: &str,
        expected: Revision,
        length: usize,
        bytes: &[u8],
    ) -> io::Result<Option<Revision>>;

    /// Removes `path`.
    fn remove(&self, path: &str) -> io::Result<()>;

    /// Returns the file names in `directory`, which is empty for the root. A missing directory has
    /// none.
    fn list(&self, directory: &str) -> io::Result<Vec<String>>;

    /// Returns the revision of `path`, or `None` if it does not exist.
    fn revision(&self, path: &str) -> io::Result<Option<Revision>>;

    /// Tries to lock `path`. Returns `None` if it is already locked.
    fn claim(&self, path: &str) -> io::Result<Option<Claim>>;

    /// Blocks, where that is possible, until all writes are durable.
    fn sync(&self) {}

    /// Whether accepted writes have yet to be committed. Only an asynchronous store has any.
    fn has_uncommitted_writes(&self) -> bool {
        false
    }

    /// Returns the error that currently keeps accepted writes from being committed.
    fn late_failure(&self) -> Option<SaveError> {
        None
    }

    /// Returns the location of `path` as it is shown to a player.
    fn locate(&self, path: &str) -> String;
}

/// Maps a `NotFound` error to `Ok(None)`.
pub(crate) fn none_if_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// Whether `path` is known to exist in `store`.
pub(crate) fn file_exists(store: &dyn Store, path: &str) -> bool {
    matches!(store.revision(path), Ok(Some(_)))
}
