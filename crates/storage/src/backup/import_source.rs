//! The files to import.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rawzip::FileReader;
use twenty48_core::format::{LoadError, MAX_FILE_BYTES};

use super::archive::{ArchiveBytes, is_zip};
use super::deletion::UndoArchive;
use crate::store::{ArchiveError, MAX_IN_MEMORY_ARCHIVE_BYTES, Store, read_with_limit};

/// A zip or a single game to import.
#[derive(Clone, Debug)]
pub enum ImportSource {
    /// A file in the file system. A zip is streamed from it.
    Path(PathBuf),
    /// A file in memory.
    Bytes {
        /// The name to use in errors.
        name: String,
        /// The contents.
        bytes: Vec<u8>,
    },
    /// The undo archive of a deletion. It is removed after a successful import.
    Undo(UndoArchive),
}

pub(super) enum SourceContents {
    Archive { bytes: ArchiveBytes, length: u64 },
    Game(Vec<u8>),
}

impl ImportSource {
    pub(super) fn name(&self) -> String {
        match self {
            Self::Path(path) => path.display().to_string(),
            Self::Bytes { name, .. } => name.clone(),
            Self::Undo(archive) => archive.file.clone(),
        }
    }

    pub(super) fn open(self, store: &dyn Store) -> io::Result<SourceContents> {
        match self {
            Self::Path(path) => open_path(&path),
            Self::Bytes { bytes, .. } => Ok(bytes.into()),
            Self::Undo(archive) => Ok(store.read(&archive.path)?.into()),
        }
    }
}

impl From<Vec<u8>> for SourceContents {
    fn from(bytes: Vec<u8>) -> Self {
        if is_zip(&bytes) {
            Self::Archive {
                length: bytes.len() as u64,
                bytes: Box::new(bytes),
            }
        } else {
            Self::Game(bytes)
        }
    }
}

fn open_path(path: &Path) -> io::Result<SourceContents> {
    let mut file = File::open(path)?;
    let mut signature = Vec::new();
    Read::by_ref(&mut file)
        .take(4)
        .read_to_end(&mut signature)?;
    let metadata = file.metadata()?;
    let (limit, too_large) = if !is_zip(&signature) {
        (MAX_FILE_BYTES, LoadError::TooLarge.into())
    } else if metadata.is_file() {
        return Ok(SourceContents::Archive {
            bytes: Box::new(FileReader::from(file)),
            length: metadata.len(),
        });
    } else {
        (
            MAX_IN_MEMORY_ARCHIVE_BYTES,
            ArchiveError::TooLargeToBuffer.into(),
        )
    };
    Ok(read_with_limit(file, signature, limit, too_large)?.into())
}
