//! Reading game files. Nothing here modifies one: a file that looks damaged may still be being copied.

use std::hash::Hasher;
use std::io;

use twenty48_core::format::{Journal, LoadError, Loaded, load};
use twenty48_core::{Game, IllegalGame, Mark, Record};
use twox_hash::XxHash64;

use crate::damage::{DamageKind, DamageReport, Receipt};
use crate::paths::{
    CURRENT, DAMAGED, GAME_EXTENSION, GAMES, file_name_order, game_path, is_game_file_name,
    parse_current,
};
use crate::store::{ReadError, Revision, Store, none_if_missing};

/// Identifies the contents of a file, to tell a modification from a change of metadata.
///
/// It is not a CRC-32, because game files embed CRC-32s of their own bytes, which cancel out of a
/// CRC-32 of the whole.
#[derive(Clone)]
pub(crate) struct FileFingerprint {
    pub revision: Revision,
    pub length: usize,
    hasher: XxHash64,
}

impl FileFingerprint {
    pub fn new(revision: Revision, bytes: &[u8]) -> Self {
        let mut fingerprint = Self {
            revision,
            length: 0,
            hasher: XxHash64::with_seed(0),
        };
        fingerprint.append(revision, bytes);
        fingerprint
    }

    /// Updates the fingerprint after `bytes` were appended to the file.
    pub fn append(&mut self, revision: Revision, bytes: &[u8]) {
        self.revision = revision;
        self.length += bytes.len();
        self.hasher.write(bytes);
    }

    pub fn content_hash(&self) -> u64 {
        self.hasher.finish()
    }

    /// Returns the rest of `bytes` if they start with the fingerprinted contents.
    pub fn strip_prefix_of<'a>(&self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        let (prefix, rest) = bytes.split_at_checked(self.length)?;
        (XxHash64::oneshot(0, prefix) == self.content_hash()).then_some(rest)
    }
}

/// The undecoded contents of a file in the games directory.
pub(crate) struct RawGameFile {
    pub file_name: String,
    pub fingerprint: FileFingerprint,
    bytes: Vec<u8>,
}

/// The decoded contents of a file in the games directory.
pub(crate) struct StoredGame {
    pub file_name: String,
    pub fingerprint: FileFingerprint,
    pub game: Game,
    /// `None` unless entries can be appended to the file as it is.
    pub journal: Option<Journal>,
    pub damage: Option<DamageReport>,
}

impl RawGameFile {
    /// Returns `None` if the file does not exist.
    pub fn read(store: &dyn Store, file_name: &str) -> Result<Option<Self>, ReadError> {
        let path = game_path(file_name);
        let to_read_error = |error| ReadError::new(store.locate(&path), error);
        // The revision is read first, so that it is never newer than the bytes.
        let Some(revision) = store.revision(&path).map_err(to_read_error)? else {
            return Ok(None);
        };
        let bytes = none_if_missing(store.read(&path)).map_err(to_read_error)?;
        Ok(bytes.map(|bytes| Self {
            file_name: file_name.into(),
            fingerprint: FileFingerprint::new(revision, &bytes),
            bytes,
        }))
    }

    pub fn decode(self, store: &dyn Store) -> Result<StoredGame, ReadError> {
        let path = game_path(&self.file_name);
        let is_being_written = || matches!(store.claim(&path), Ok(None));
        let decoded = decode_game(&self.bytes, is_being_written)
            .map_err(|error| ReadError::new(store.locate(&path), error))?;
        let damage = decoded.is_damaged.then(|| DamageReport {
            file: store.locate(&path),
            move_count: decoded.game.move_count(),
            kind: DamageKind::Corrupt,
            receipt: Some(Receipt {
                path: format!(
                    "{DAMAGED}/{}.{:016x}{GAME_EXTENSION}",
                    decoded.game.metadata().id,
                    self.fingerprint.content_hash()
                ),
                source_path: Some(path),
            }),
        });
        Ok(StoredGame {
            file_name: self.file_name,
            fingerprint: self.fingerprint,
            game: decoded.game,
            journal: decoded.journal,
            damage,
        })
    }
}

pub(crate) struct DecodedGame {
    pub game: Game,
    pub journal: Option<Journal>,
    pub is_damaged: bool,
}

/// Decodes as much of `bytes` as is intact. A partial last journal entry counts as truncation unless
/// `is_being_written`, in which case its writer will complete it.
pub(crate) fn decode_game(
    bytes: &[u8],
    is_being_written: impl FnOnce() -> bool,
) -> Result<DecodedGame, LoadError> {
    let mut loaded = load(bytes)?;
    let is_partial = has_partial_entry(&loaded, bytes);
    let is_damaged = loaded.damage.is_some() || (is_partial && !is_being_written());
    if is_partial {
        loaded.journal = None;
    }
    if is_damaged {
        loaded.game.metadata_mut().marks.set(Mark::Recovered);
    }
    Ok(DecodedGame {
        game: loaded.game,
        journal: loaded.journal,
        is_damaged,
    })
}

/// Whether `bytes`, which were decoded to `loaded`, end within a journal entry.
pub(crate) fn has_partial_entry(loaded: &Loaded, bytes: &[u8]) -> bool {
    loaded
        .journal
        .as_ref()
        .is_some_and(|journal| journal.end() < bytes.len())
}

/// Returns the names of all game files, in no particular order.
pub(crate) fn list_game_files(store: &dyn Store) -> io::Result<Vec<String>> {
    let mut names = store.list(GAMES)?;
    names.retain(|name| is_game_file_name(name));
    Ok(names)
}

/// Sorts the names of one game's files with the original first, and removes duplicates.
pub(crate) fn sort_file_names(file_names: &mut Vec<String>) {
    file_names.sort_unstable_by(|a, b| file_name_order(a).cmp(&file_name_order(b)));
    file_names.dedup();
}

/// Returns the name of the file that was played last, without its extension.
pub(crate) fn read_current_name(store: &dyn Store) -> Option<String> {
    parse_current(&store.read(CURRENT).ok()?)
}

/// Returns `first` with all moves of `others` added. Its variations keep their indices.
pub(crate) fn merge_games<'a>(
    first: Game,
    others: impl IntoIterator<Item = &'a Record>,
) -> Result<Game, IllegalGame> {
    let mut merged = None;
    for other in others {
        merged = Some(merged.as_ref().unwrap_or(first.record()).merged(other)?);
    }
    match merged {
        Some(record) if record != *first.record() => record.try_into(),
        _ => Ok(first),
    }
}
