//! A [`Store`] in a directory.

use std::fs::{self, File, Metadata, OpenOptions, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::atomic_file::{AtomicFile, is_temporary_name, remove_if_abandoned};
use super::file_name::{decode_file_name, encode_path};
use super::syncer::Syncer;
use super::{
    ArchiveError, Claim, MAX_IN_MEMORY_ARCHIVE_BYTES, Revision, Store, none_if_missing,
    read_game_bytes, read_with_limit,
};

/// A lock file's name is truncated to this length, which leaves room under the usual limit of 255.
const MAX_LOCK_NAME_BYTES: usize = 200;

/// A [`Store`] in a directory. Directories are created on the first write to them.
#[derive(Debug)]
pub struct FileSystemStore {
    root: PathBuf,
    syncer: Syncer,
}

impl FileSystemStore {
    /// Creates a store in the directory `root`, without accessing it.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self {
            root: root.into(),
            syncer: Syncer::default(),
        }
    }

    fn resolve_path(&self, path: &str) -> PathBuf {
        self.root.join(encode_path(path))
    }

    /// Resolves `path`, and creates its parent directories.
    fn prepare_path(&self, path: &str) -> io::Result<PathBuf> {
        let path = self.resolve_path(path);
        let directory = path.parent().unwrap_or(&self.root);
        // Unlike `mkdir`, `stat` takes no kernel lock on the parent, so parallel writers scale.
        if !directory.is_dir() {
            fs::create_dir_all(directory)?;
        }
        Ok(path)
    }

    fn replace_file(&self, path: &str, bytes: &[u8], is_durable: bool) -> io::Result<Revision> {
        let path = self.prepare_path(path)?;
        let mut file = AtomicFile::create(&path)?;
        file.write_all(bytes)?;
        if is_durable {
            file.sync()?;
        }
        let file = file.commit()?;
        // The directory has changed too, and so has its parent if the directory is new.
        for changed_path in path.ancestors().take(3) {
            self.syncer.schedule_sync(changed_path);
        }
        Ok(compute_revision(&file.metadata()?))
    }

    fn open_lock_file(&self, path: &str) -> io::Result<(PathBuf, File)> {
        let name = path.replace('/', "-");
        let name = &name[..name.floor_char_boundary(MAX_LOCK_NAME_BYTES)];
        let path = self.prepare_path(&format!("locks/{name}.lock"))?;
        // Another user's lock file may be read-only to us, and can still be locked.
        let file = File::create(&path).or_else(|_| File::open(&path))?;
        Ok((path, file))
    }
}

/// Includes the inode and its change time, because sync tools preserve the length and the
/// modification time.
fn compute_revision(metadata: &Metadata) -> Revision {
    let mut hasher = DefaultHasher::new();
    (metadata.len(), metadata.modified().ok()).hash(&mut hasher);
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
    }
    hasher.finish()
}

/// Whether `file_name` is that of a temporary file of release 0.1.0 or 0.2.0, such as `.tmpAb12Cd`.
fn is_released_temporary_name(file_name: &str) -> bool {
    file_name.strip_prefix(".tmp").is_some_and(|suffix| {
        suffix.len() == 6 && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

impl Store for FileSystemStore {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let resolved_path = self.resolve_path(path);
        if path.ends_with(".zip") {
            let file = File::open(resolved_path)?;
            let too_large = ArchiveError::TooLargeToBuffer.into();
            read_with_limit(file, Vec::new(), MAX_IN_MEMORY_ARCHIVE_BYTES, too_large)
        } else {
            read_game_bytes(&resolved_path)
        }
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<Revision> {
        self.replace_file(path, bytes, true)
    }

    fn write_unsynced(&self, path: &str, bytes: &[u8]) -> io::Result<Revision> {
        self.replace_file(path, bytes, false)
    }

    fn append(
        &self,
        path: &str,
        expected: Revision,
        length: usize,
        bytes: &[u8],
    ) -> io::Result<Option<Revision>> {
        let path = self.resolve_path(path);
        let Some(mut file) = none_if_missing(OpenOptions::new().write(true).open(&path))? else {
            return Ok(None);
        };
        // Checking the open handle, and not the path, excludes a race with a rename.
        let metadata = file.metadata()?;
        if compute_revision(&metadata) != expected {
            return Ok(None);
        }
        if metadata.len() != length as u64 {
            file.set_len(length as u64)?;
        }
        file.seek(SeekFrom::End(0))?;
        file.write_all(bytes)?;
        self.syncer.schedule_sync(&path);
        Ok(Some(compute_revision(&file.metadata()?)))
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        fs::remove_file(self.resolve_path(path))
    }

    /// Temporary files are not listed, and abandoned ones are removed.
    fn list(&self, directory: &str) -> io::Result<Vec<String>> {
        let entries = none_if_missing(fs::read_dir(self.resolve_path(directory)))?;
        let mut names = Vec::new();
        for entry in entries.into_iter().flatten() {
            let entry = entry?;
            let name = decode_file_name(&entry.file_name());
            if is_temporary_name(&name) || is_released_temporary_name(&name) {
                remove_if_abandoned(&entry);
            } else {
                names.push(name);
            }
        }
        Ok(names)
    }

    fn revision(&self, path: &str) -> io::Result<Option<Revision>> {
        let metadata = none_if_missing(fs::metadata(self.resolve_path(path)))?;
        Ok(metadata.as_ref().map(compute_revision))
    }

    fn sync(&self) {
        self.syncer.sync_now();
    }

    /// The lock is on a separate file, because a game file is replaced and must stay readable.
    ///
    /// Where no lock can be taken, this succeeds without one: revisions still detect a second writer.
    fn claim(&self, path: &str) -> io::Result<Option<Claim>> {
        loop {
            let Ok((path, file)) = self.open_lock_file(path) else {
                return Ok(Some(Box::new(())));
            };
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                // The previous holder removed the file between our opening and locking it.
                Ok(()) if !path.exists() => {}
                Ok(()) | Err(TryLockError::Error(_)) => {
                    return Ok(Some(Box::new(FileLock { path, _file: file })));
                }
            }
        }
    }

    fn locate(&self, path: &str) -> String {
        self.resolve_path(path).display().to_string()
    }
}

struct FileLock {
    path: PathBuf,
    _file: File,
}

impl Drop for FileLock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}
