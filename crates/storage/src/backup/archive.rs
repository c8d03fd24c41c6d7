//! Reading and writing zips, one entry in memory at a time.

use std::io::{self, Write};

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::time::UtcDateTime;
use rawzip::{
    CompressionMethod, CreatorSystem, DataDescriptorOutput, RECOMMENDED_BUFFER_SIZE, ReaderAt,
    ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipLocator,
};
use twenty48_core::Record;
use twenty48_core::format::{MAX_FILE_BYTES, crc32, encode};

use crate::host::Host;
use crate::paths::{CURRENT, DECK, GAME_EXTENSION, GAMES, SETTINGS, game_path};
use crate::store::ArchiveError;

/// The entry that marks a zip as a backup, and its contents.
const MANIFEST_PATH: &str = "twenty48-backup.txt";
const MANIFEST: &str = "# twenty48 backup, version 2\n";

/// Games compress to a quarter at best, so a much higher ratio indicates a decompression bomb.
const MAX_COMPRESSION_RATIO: u64 = 50;
/// The decompressed size that is allowed in addition to that ratio.
const EXTRA_DECOMPRESSED_BYTES: u64 = 4 << 20;

pub(super) type ArchiveBytes = Box<dyn ReaderAt + Send + Sync>;

/// Whether `bytes` start with the signature of a zip.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// A zip whose directory has been checked against the limits.
pub(super) struct ZipReader {
    archive: ZipArchive<ArchiveBytes>,
    pub entries: Vec<ZipEntry>,
}

pub(super) struct ZipEntry {
    /// The path within the zip, separated by `/`. It is untrusted, and never used to write a file.
    pub path: String,
    /// The decompressed length in bytes.
    pub length: usize,
    location: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    checksum: u32,
    /// Whether its header is as release 0.2.0 wrote them: stored, streamed and without Unix attributes.
    has_version_1_header: bool,
}

impl ZipReader {
    /// Reads the directory of the zip in the first `length` of `bytes`.
    pub fn open(bytes: ArchiveBytes, length: u64) -> Result<Self, ArchiveError> {
        let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
        let archive = ZipLocator::new()
            .locate_in_reader(bytes, &mut buffer, length)
            .or(Err(ArchiveError::Corrupt))?;
        let mut byte_budget = EXTRA_DECOMPRESSED_BYTES + MAX_COMPRESSION_RATIO * length;
        let mut entries = Vec::new();
        let mut headers = archive.entries(&mut buffer);
        while let Some(header) = headers.next_entry().or(Err(ArchiveError::Corrupt))? {
            // Many entries can refer to the same compressed bytes, so reading those counts too.
            let cost = header
                .uncompressed_size_hint()
                .max(header.compressed_size_hint());
            if cost > byte_budget || cost > MAX_FILE_BYTES as u64 {
                return Err(ArchiveError::DecompressedTooLarge);
            }
            byte_budget -= cost;
            if header.flags().is_encrypted() {
                return Err(ArchiveError::Unsupported);
            }
            entries.push(ZipEntry {
                path: String::from_utf8_lossy(header.file_path().as_ref()).replace('\\', "/"),
                length: header.uncompressed_size_hint() as usize,
                location: header.wayfinder(),
                method: header.compression_method(),
                checksum: header.crc32(),
                has_version_1_header: header.compression_method() == CompressionMethod::STORE
                    && header.flags().has_data_descriptor()
                    && header.version_made_by().creator_system() == CreatorSystem::FAT,
            });
        }
        Ok(Self { archive, entries })
    }

    /// Whether we wrote this zip. The manifest survives unpacking and zipping again. Version 1 has
    /// none, and is recognized by its headers and paths.
    pub fn is_backup(&self) -> bool {
        let is_manifest = |entry: &ZipEntry| entry.path.rsplit('/').next() == Some(MANIFEST_PATH);
        let is_version_1_entry = |entry: &ZipEntry| {
            let has_known_path = match entry.path.split_once('/') {
                Some((directory, name)) => directory == GAMES && name.ends_with(GAME_EXTENSION),
                None => [CURRENT, SETTINGS, DECK].contains(&entry.path.as_str()),
            };
            has_known_path && entry.has_version_1_header
        };
        self.entries.iter().any(is_manifest) || self.entries.iter().all(is_version_1_entry)
    }

    /// Returns the decompressed contents of `entry`.
    pub fn read_entry(&self, entry: &ZipEntry) -> Result<Vec<u8>, ArchiveError> {
        let located = self.archive.get_entry(entry.location);
        let (start, _) = located
            .or(Err(ArchiveError::Corrupt))?
            .compressed_data_range();
        let mut compressed = vec![0; entry.location.compressed_size_hint() as usize];
        let result = self.archive.get_ref().read_exact_at(&mut compressed, start);
        result.or(Err(ArchiveError::Corrupt))?;
        let bytes = match entry.method {
            CompressionMethod::STORE => compressed,
            CompressionMethod::DEFLATE => decompress_to_vec_with_limit(&compressed, entry.length)
                .or(Err(ArchiveError::Corrupt))?,
            _ => return Err(ArchiveError::Unsupported),
        };
        if bytes.len() != entry.length || crc32(&bytes) != entry.checksum {
            return Err(ArchiveError::Corrupt);
        }
        Ok(bytes)
    }
}

/// Writes a backup. Entries are stored, because games barely compress.
pub(super) struct ZipWriter<'a> {
    archive: ZipArchiveWriter<&'a mut (dyn Write + Send)>,
    created_at: UtcDateTime,
}

impl<'a> ZipWriter<'a> {
    pub fn new(output: &'a mut (dyn Write + Send), host: &Host) -> io::Result<Self> {
        let mut writer = Self {
            archive: ZipArchiveWriter::new(output),
            created_at: UtcDateTime::from_unix((host.now)() as i64 / 1000),
        };
        writer.add_file(MANIFEST_PATH, MANIFEST.as_bytes())?;
        Ok(writer)
    }

    pub fn add_file(&mut self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let builder = self.archive.new_file(path).last_modified(self.created_at);
        let (mut entry, _) = builder.start().map_err(to_io_error)?;
        entry.write_all(bytes)?;
        let descriptor = DataDescriptorOutput::new(crc32(bytes), bytes.len() as u64);
        entry.finish(descriptor).map(drop).map_err(to_io_error)
    }

    /// Adds a game whose own files may lack some of its moves.
    pub fn add_unsaved_record(&mut self, record: &Record) -> io::Result<()> {
        let file_name = format!("{}.unsaved{GAME_EXTENSION}", record.metadata.id);
        self.add_file(&game_path(&file_name), &encode(record))
    }

    pub fn finish(self) -> io::Result<()> {
        self.archive.finish().map_err(to_io_error)?.flush()
    }
}

fn to_io_error(error: rawzip::Error) -> io::Error {
    match error.into_kind() {
        rawzip::ErrorKind::IO(error) => error,
        other => io::Error::other(other.to_string()),
    }
}
