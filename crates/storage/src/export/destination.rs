//! A file that is written whole and atomically.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use twenty48_core::Record;
use twenty48_core::format::{encode, encode_vrs};

use crate::store::{AtomicFile, ErrorCause, SaveError, resolve_symlinks};

/// A path that was found to be writable.
#[derive(Clone, Debug)]
pub struct Destination {
    /// With symbolic links resolved.
    path: PathBuf,
    is_vrs: bool,
}

impl Destination {
    /// Checks that `path` can be written. An existing file is an error unless `may_replace`.
    pub fn check(path: &Path, may_replace: bool) -> Result<Self, SaveError> {
        let resolved_path = check_path(path, may_replace);
        Ok(Self {
            path: resolved_path.map_err(|cause| SaveError::new(path.display(), cause))?,
            is_vrs: is_vrs_path(path),
        })
    }

    /// Returns the path, with symbolic links resolved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether a game is written as `.vrs`, which holds only the moves up to its cursor.
    pub fn is_vrs(&self) -> bool {
        self.is_vrs
    }

    /// Writes `game` durably: as `.vrs` for that extension, and otherwise as `.2048`.
    pub fn write_game(&self, game: &impl AsRef<Record>) -> Result<(), SaveError> {
        let bytes = if self.is_vrs {
            encode_vrs(game).map_err(|error| self.create_error(error))?
        } else {
            encode(game)
        };
        self.commit_file(self.create_file_with(&bytes)?)
    }

    /// Writes `bytes` and syncs them in the background. Use it only where no file is replaced.
    pub fn write_new_file(&self, bytes: &[u8]) -> Result<(), SaveError> {
        let file = self.create_file_with(bytes)?.commit();
        let file = file.map_err(|error| self.create_error(error))?;
        std::thread::spawn(move || file.sync_data());
        Ok(())
    }

    pub(crate) fn create_file(&self) -> Result<AtomicFile, SaveError> {
        AtomicFile::create(&self.path).map_err(|error| self.create_error(error))
    }

    pub(crate) fn commit_file(&self, file: AtomicFile) -> Result<(), SaveError> {
        let result = file.sync().and_then(|()| file.commit());
        result.map(drop).map_err(|error| self.create_error(error))
    }

    pub(crate) fn create_error(&self, cause: impl Into<ErrorCause>) -> SaveError {
        SaveError::new(self.path.display(), cause)
    }

    fn create_file_with(&self, bytes: &[u8]) -> Result<AtomicFile, SaveError> {
        let mut file = self.create_file()?;
        file.write_all(bytes)
            .map_err(|error| self.create_error(error))?;
        Ok(file)
    }
}

/// Whether a game is written to `path` as `.vrs`.
pub fn is_vrs_path(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("vrs"))
}

/// Returns `path` with symbolic links resolved.
fn check_path(path: &Path, may_replace: bool) -> Result<PathBuf, ErrorCause> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => return Err(ErrorCause::NotRegularFile),
        Ok(_) if !may_replace => return Err(ErrorCause::AlreadyExists),
        Ok(metadata) if metadata.permissions().readonly() => return Err(ErrorCause::ReadOnly),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
        _ => {}
    }
    let resolved_path = resolve_symlinks(path)?;
    match AtomicFile::create(&resolved_path) {
        Ok(_) => Ok(resolved_path),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(ErrorCause::DirectoryNotFound),
        // The full error would name the temporary file.
        Err(error) => Err(std::io::Error::from(error.kind()).into()),
    }
}
