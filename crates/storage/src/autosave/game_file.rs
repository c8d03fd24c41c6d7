//! The file that a game is saved to.

use std::io::{self, ErrorKind};

use twenty48_core::format::Journal;
use twenty48_core::{Change, Record};

use crate::game_key::GameKey;
use crate::host::Host;
use crate::paths::{
    GAME_EXTENSION, default_file_name, game_path, generate_sibling_name, to_display_name,
};
use crate::store::{Claim, Revision, Store};
use crate::stored_game::{FileFingerprint, StoredGame};

/// A copy of a game's record, and the state of the file that it is saved to.
///
/// If that file is locked, modified by another program, damaged or unwritable, the game continues in
/// a new file. All files of a game are merged when it is next read.
pub struct GameFile {
    key: GameKey,
    file_name: String,
    record: Record,
    lock: Option<Claim>,
    /// The file as we last read or wrote it; `None` until it exists.
    fingerprint: Option<FileFingerprint>,
    /// Whether the file must not be written, even if it is unmodified.
    is_frozen: bool,
    /// `None` while the next write must replace the whole file.
    journal: Option<Journal>,
    /// The journal entries that the file lacks.
    pending_entries: Vec<u8>,
    is_dirty: bool,
    has_unsaved_move: bool,
    has_been_written: bool,
    /// Other files of the game, which are removed once this one holds all their moves.
    superseded_files: Vec<(String, Revision)>,
}

impl GameFile {
    /// For a game that has no file yet.
    pub(crate) fn new(record: Record) -> Self {
        let file_name = default_file_name(record.metadata.id);
        Self::with_file_name(record, file_name)
    }

    pub(crate) fn with_file_name(record: Record, file_name: String) -> Self {
        Self {
            key: GameKey::of(&record),
            file_name,
            record,
            lock: None,
            fingerprint: None,
            is_frozen: false,
            journal: None,
            pending_entries: Vec::new(),
            is_dirty: true,
            has_unsaved_move: false,
            has_been_written: false,
            superseded_files: Vec::new(),
        }
    }

    /// For a game whose file is created only when it first changes.
    pub(crate) fn new_lazy(record: Record) -> Self {
        Self {
            is_dirty: false,
            ..Self::new(record)
        }
    }

    /// Continues in the file of `stored`, under `lock` if that is already held.
    pub(crate) fn from_stored(stored: &StoredGame, lock: Option<Claim>) -> Self {
        Self {
            lock,
            fingerprint: Some(stored.fingerprint.clone()),
            is_frozen: !Self::is_writable(stored),
            journal: stored.journal.clone(),
            is_dirty: false,
            ..Self::with_file_name(stored.game.record().clone(), stored.file_name.clone())
        }
    }

    /// A damaged file is evidence, and earlier releases would not find one with another extension.
    pub(crate) fn is_writable(stored: &StoredGame) -> bool {
        stored.damage.is_none() && stored.file_name.ends_with(GAME_EXTENSION)
    }

    /// Returns the name of the file without its extension.
    pub fn name(&self) -> &str {
        to_display_name(&self.file_name)
    }

    /// Whether the game has a file, or is about to get one.
    pub fn is_persistent(&self) -> bool {
        self.is_dirty || self.exists()
    }

    /// Applies `change`, which the game that this is a copy of has made.
    pub fn apply(&mut self, change: &Change) {
        let previous_turn = self.record.place.turn;
        self.record
            .apply(change)
            .expect("a change is valid for a copy of its game");
        self.has_unsaved_move |= self.record.place.turn > previous_turn;
        self.journal.take_if(|journal| journal.is_full());
        if let Some(journal) = &mut self.journal {
            self.pending_entries.extend(journal.entry(change));
        }
        self.is_dirty = true;
    }

    pub(crate) fn key(&self) -> GameKey {
        self.key
    }

    pub(crate) fn file_name(&self) -> &str {
        &self.file_name
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn exists(&self) -> bool {
        self.fingerprint.is_some()
    }

    pub(crate) fn is_dirty(&self) -> bool {
        self.is_dirty
    }

    /// Whether a move or a redo was applied since the last successful save.
    pub(crate) fn has_unsaved_move(&self) -> bool {
        self.has_unsaved_move
    }

    /// Whether the next save merely continues our own last write.
    pub(super) fn is_as_last_written(&self, store: &dyn Store) -> bool {
        self.has_been_written && !self.is_modified_externally(store)
    }

    /// Whether the file has been modified or removed since we last read or wrote it.
    pub(super) fn is_modified_externally(&self, store: &dyn Store) -> bool {
        self.fingerprint.as_ref().is_some_and(|fingerprint| {
            let revision = store.revision(&game_path(&self.file_name));
            revision.ok().flatten() != Some(fingerprint.revision)
        })
    }

    /// Makes the next save restore whatever an external modification removed.
    pub(super) fn mark_dirty_if_modified(&mut self, store: &dyn Store) {
        self.is_dirty |= self.is_modified_externally(store);
    }

    /// Forgets the file and all unsaved changes, because the game was deleted.
    pub(crate) fn detach(&mut self) {
        *self = Self::new_lazy(self.record.clone());
    }

    pub(crate) fn unlock(&mut self) {
        self.lock = None;
    }

    /// Replaces the record by `record`, which must have all its moves.
    pub(crate) fn replace_record(&mut self, record: &Record) {
        if self.record != *record {
            self.record.clone_from(record);
            self.journal = None;
            self.is_dirty = true;
        }
    }

    /// Schedules the removal of the file of `stored`, whose moves the record must have.
    pub(crate) fn supersede(&mut self, stored: &StoredGame) {
        let revision = stored.fingerprint.revision;
        self.superseded_files
            .push((stored.file_name.clone(), revision));
    }

    /// Writes all unsaved changes, to a new file if necessary.
    pub(crate) fn save(&mut self, store: &dyn Store, host: &Host) -> io::Result<()> {
        if let Err(error) = self.write_changes(store, host) {
            let is_out_of_space = matches!(
                error.kind(),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
            );
            if is_out_of_space || self.replace_unwritable_file(store, host).is_err() {
                return Err(error);
            }
        }
        self.remove_superseded_files(store);
        Ok(())
    }

    /// Rewrites a saved file without its journal, if that makes it much smaller.
    pub(super) fn compact(mut self, store: &dyn Store) -> io::Result<()> {
        let needs_compaction = self.journal.as_ref().is_some_and(Journal::needs_compaction);
        if needs_compaction && self.try_acquire(store)? {
            self.write_whole_file(store)?;
        }
        Ok(())
    }

    fn write_changes(&mut self, store: &dyn Store, host: &Host) -> io::Result<()> {
        while self.is_dirty {
            if !self.try_acquire(store)? {
                self.switch_to_new_file(host);
            } else if self.try_write(store)? {
                self.is_dirty = false;
                self.has_unsaved_move = false;
                self.has_been_written = true;
            }
        }
        Ok(())
    }

    /// Saves to a new file, which supersedes this one. Changes nothing if that fails too.
    fn replace_unwritable_file(&mut self, store: &dyn Store, host: &Host) -> io::Result<()> {
        let file_name = generate_sibling_name(self.key.id, host);
        let mut replacement = Self::with_file_name(self.record.clone(), file_name);
        replacement.superseded_files = self.superseded_files.clone();
        if let Some(fingerprint) = &self.fingerprint {
            let unwritable_file = (self.file_name.clone(), fingerprint.revision);
            replacement.superseded_files.push(unwritable_file);
        }
        replacement.write_changes(store, host)?;
        *self = replacement;
        Ok(())
    }

    fn switch_to_new_file(&mut self, host: &Host) {
        self.file_name = if self.file_name.ends_with(GAME_EXTENSION) {
            generate_sibling_name(self.key.id, host)
        } else {
            default_file_name(self.key.id)
        };
        self.lock = None;
        self.fingerprint = None;
        self.is_frozen = false;
        self.journal = None;
    }

    /// Locks the file, and returns whether we may write it: it is missing, or has only our bytes.
    fn try_acquire(&mut self, store: &dyn Store) -> io::Result<bool> {
        if self.is_frozen {
            return Ok(false);
        }
        let path = game_path(&self.file_name);
        let mut revision = store.revision(&path)?;
        if revision.is_none() && self.exists() {
            // The lock file may have been removed along with the directory.
            self.lock = None;
        }
        if self.lock.is_none() {
            self.lock = store.claim(&path)?;
            if self.lock.is_none() {
                return Ok(false);
            }
            // The previous holder may have written since the first check.
            revision = store.revision(&path)?;
        }
        let Some(revision) = revision else {
            self.fingerprint = None;
            return Ok(true);
        };
        let Some(fingerprint) = &mut self.fingerprint else {
            return Ok(false);
        };
        if revision != fingerprint.revision {
            // Sync tools change metadata, and a failed append may have written some of its bytes.
            let bytes = store.read(&path)?;
            let appended = fingerprint.strip_prefix_of(&bytes);
            if !appended.is_some_and(|appended| self.pending_entries.starts_with(appended)) {
                return Ok(false);
            }
            fingerprint.revision = revision;
        }
        Ok(true)
    }

    /// Returns false if the file has changed since [`GameFile::try_acquire`].
    fn try_write(&mut self, store: &dyn Store) -> io::Result<bool> {
        let (Some(fingerprint), Some(_)) = (&mut self.fingerprint, &self.journal) else {
            self.write_whole_file(store)?;
            return Ok(true);
        };
        let path = game_path(&self.file_name);
        let entries = &self.pending_entries;
        let revision = store.append(&path, fingerprint.revision, fingerprint.length, entries)?;
        let Some(revision) = revision else {
            return Ok(false);
        };
        fingerprint.append(revision, entries);
        self.pending_entries.clear();
        Ok(true)
    }

    fn write_whole_file(&mut self, store: &dyn Store) -> io::Result<()> {
        let path = game_path(&self.file_name);
        let (journal, bytes) = Journal::begin(&self.record);
        // A power failure can lose saved moves only if this write replaces another file.
        let revision = if self.exists() || !self.superseded_files.is_empty() {
            store.write(&path, &bytes)?
        } else {
            store.write_unsynced(&path, &bytes)?
        };
        self.fingerprint = Some(FileFingerprint::new(revision, &bytes));
        self.journal = Some(journal);
        self.pending_entries.clear();
        Ok(())
    }

    /// Skips a file that is locked or has changed. It is merged again on the next read.
    fn remove_superseded_files(&mut self, store: &dyn Store) {
        if self.superseded_files.is_empty()
            || self.is_frozen
            || !self.exists()
            || self.is_modified_externally(store)
        {
            return;
        }
        store.sync();
        for (file_name, revision) in self.superseded_files.drain(..) {
            let path = game_path(&file_name);
            if let Ok(Some(_lock)) = store.claim(&path)
                && store.revision(&path).ok().flatten() == Some(revision)
            {
                _ = store.remove(&path);
            }
        }
    }
}
