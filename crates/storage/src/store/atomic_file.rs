//! Replacing a file atomically, by renaming a temporary file over it.

use std::fs::{self, DirEntry, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const TEMPORARY_PREFIX: &str = ".twenty48-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// A temporary file that has not been modified for this long belongs to a killed process.
const ABANDONED_AFTER: Duration = Duration::from_mins(1);

const MAX_SYMLINK_DEPTH: usize = 40;

/// A file that replaces its destination on [`AtomicFile::commit`], and is removed if dropped.
pub(crate) struct AtomicFile {
    temporary_file: NamedTempFile,
    destination: PathBuf,
}

impl AtomicFile {
    /// Starts to replace `destination` or, if that is a symbolic link, its target.
    pub fn create(destination: &Path) -> io::Result<Self> {
        let destination = resolve_symlinks(destination)?;
        // `File::create_new` gives the default permissions, where tempfile's own are private.
        let temporary_file = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .suffix(TEMPORARY_SUFFIX)
            .make_in(parent_directory(&destination), |path| {
                File::create_new(path)
            })?;
        if let Ok(metadata) = fs::metadata(&destination) {
            temporary_file
                .as_file()
                .set_permissions(metadata.permissions())?;
        }
        Ok(Self {
            temporary_file,
            destination,
        })
    }

    /// Makes the contents durable, so that a power failure after the commit cannot leave an empty file.
    pub fn sync(&self) -> io::Result<()> {
        self.temporary_file.as_file().sync_data()
    }

    pub fn commit(mut self) -> io::Result<File> {
        // On Windows, tempfile's own rename cannot replace a file that is open.
        fs::rename(self.temporary_file.path(), &self.destination)?;
        self.temporary_file.disable_cleanup(true);
        Ok(self.temporary_file.into_file())
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.temporary_file.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Follows `path` to the end of its symbolic links. The target need not exist.
pub(crate) fn resolve_symlinks(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_SYMLINK_DEPTH {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = parent_directory(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Returns the directory of `path`, which is `.` for a bare file name.
pub fn parent_directory(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.is_empty() => parent,
        _ => Path::new("."),
    }
}

/// Whether `file_name` is that of an [`AtomicFile`] before its commit.
pub(super) fn is_temporary_name(file_name: &str) -> bool {
    file_name.starts_with(TEMPORARY_PREFIX) && file_name.ends_with(TEMPORARY_SUFFIX)
}

/// Removes the temporary file `entry` unless its writer may still be running.
pub(super) fn remove_if_abandoned(entry: &DirEntry) {
    let modified = entry.metadata().and_then(|metadata| metadata.modified());
    if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age >= ABANDONED_AFTER)) {
        _ = fs::remove_file(entry.path());
    }
}

/// Removes the temporary files that killed processes left in `directory`.
pub(crate) fn remove_abandoned_files(directory: &Path) {
    for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_temporary_name) {
            remove_if_abandoned(&entry);
        }
    }
}
