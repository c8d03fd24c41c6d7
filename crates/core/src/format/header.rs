//! The 24-byte header of a `.2048` file, which has the checksums of the body and of itself.

use super::checksum::crc32;
use super::{LoadError, VERSION, stored};

/// The high bit and the line endings reveal a transfer in text mode.
const MAGIC: [u8; 8] = *b"\x892048\r\n\x1a";
pub(super) const HEADER_BYTES: usize = 24;
const HEADER_CHECKSUM_OFFSET: usize = HEADER_BYTES - 4;

/// Files store the discriminant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileKind {
    /// Nothing may follow the body.
    Sealed = 0,
    /// Journal entries may follow the body.
    Journaled = 1,
}

/// The sections of a file whose header is valid.
pub(super) struct Sections<'a> {
    pub version: u16,
    pub kind: FileKind,
    /// The header and the body.
    pub snapshot: &'a [u8],
    pub entries: &'a [u8],
    /// The damage to the body, if any.
    pub damage: Option<LoadError>,
}

/// Whether `bytes` start with the magic number, allowing for truncation, one corrupt byte, or
/// converted line endings.
pub(super) fn has_magic(bytes: &[u8]) -> bool {
    let match_count = MAGIC
        .iter()
        .zip(bytes)
        .filter(|(expected, actual)| expected == actual)
        .count();
    match_count == bytes.len() || match_count >= MAGIC.len() - 1 || bytes.starts_with(&MAGIC[..5])
}

/// Overwrites the first [`HEADER_BYTES`] of `file` with the header for the rest.
pub(super) fn write_header(kind: FileKind, file: &mut [u8]) {
    let body = &file[HEADER_BYTES..];
    let fields: [&[u8]; 5] = [
        &MAGIC,
        &VERSION.to_le_bytes(),
        &(kind as u16).to_le_bytes(),
        &(body.len() as u32).to_le_bytes(),
        &crc32(body).to_le_bytes(),
    ];
    let mut header = fields.concat();
    header.extend(crc32(&header).to_le_bytes());
    file[..HEADER_BYTES].copy_from_slice(&header);
}

/// Returns the header's own checksum. `file` must have a whole header.
pub(super) fn read_header_checksum(file: &[u8]) -> u32 {
    let checksum = file[HEADER_CHECKSUM_OFFSET..].first_chunk();
    u32::from_le_bytes(*checksum.expect("`file` has a header"))
}

pub(super) fn split_sections(file: &[u8]) -> Result<Sections<'_>, LoadError> {
    // A later version may change everything after the version number.
    let mut rest = file;
    let (magic, version): ([u8; 8], u16) = stored::take(&mut rest).ok_or(LoadError::Truncated)?;
    if magic == MAGIC && version > VERSION {
        return Err(LoadError::UnsupportedVersion(version));
    }
    let (kind, body_length, body_checksum, header_checksum): (u16, u32, u32, u32) =
        stored::take(&mut rest).ok_or(LoadError::Truncated)?;
    if magic != MAGIC || version == 0 || crc32(&file[..HEADER_CHECKSUM_OFFSET]) != header_checksum {
        return Err(LoadError::ChecksumMismatch);
    }
    let kind = match kind {
        0 => FileKind::Sealed,
        1 => FileKind::Journaled,
        _ => return Err(LoadError::ChecksumMismatch),
    };
    let (body, entries) = rest.split_at(rest.len().min(body_length as usize));
    let has_trailing_bytes = kind == FileKind::Sealed && !entries.is_empty();
    let damage = if body.len() < body_length as usize {
        Some(LoadError::Truncated)
    } else if has_trailing_bytes || crc32(body) != body_checksum {
        Some(LoadError::ChecksumMismatch)
    } else {
        None
    };
    Ok(Sections {
        version,
        kind,
        snapshot: &file[..HEADER_BYTES + body.len()],
        entries,
        damage,
    })
}
