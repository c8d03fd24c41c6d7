//! Reading a whole file with a size limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use twenty48_core::format::{LoadError, MAX_FILE_BYTES};

use super::ErrorCause;

/// The limit for a zip that must be held in memory, because it is not in a seekable file.
pub(crate) const MAX_IN_MEMORY_ARCHIVE_BYTES: usize = 1 << 30;

/// Reads the file at `path`, which must not be larger than a game file may be.
pub fn read_game_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = LoadError::TooLarge.into();
    read_with_limit(File::open(path)?, Vec::new(), MAX_FILE_BYTES, too_large)
}

/// Appends the rest of `file` to `bytes`, or fails with `too_large` if that exceeds `limit` bytes.
pub(crate) fn read_with_limit(
    file: File,
    mut bytes: Vec<u8>,
    limit: usize,
    too_large: ErrorCause,
) -> io::Result<Vec<u8>> {
    // A pipe reports a length of 0, so the bytes are counted as well.
    let length = file.metadata()?.len();
    if length <= limit as u64 {
        bytes.reserve_exact(length as usize + 1);
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() <= limit {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(too_large))
}
