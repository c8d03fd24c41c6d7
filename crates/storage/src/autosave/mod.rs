//! Saving the active game in the background.

mod game_file;
mod loaded_game;
mod sink;
#[cfg_attr(target_family = "wasm", path = "writer_inline.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "writer_thread.rs")]
mod writer;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use twenty48_core::{Change, Record};

pub use game_file::GameFile;
pub use loaded_game::LoadedGame;
pub(crate) use sink::Sink;
pub(crate) use writer::{Writer, WriterHandle};

use crate::game_key::GameKey;
use crate::history::is_indexed_with_moves;
use crate::host::Host;
use crate::paths::{CURRENT, GAME_EXTENSION, game_path};
use crate::store::{SaveError, Store};
use crate::stored_game::{decode_game, read_current_name};
use crate::tombstone::Tombstones;

/// An upper bound on the size of the file of a game without moves.
const MAX_UNPLAYED_FILE_BYTES: usize = 1024;

const BATCH_DELAY: Duration = Duration::from_millis(5);

/// The [`Sink`] for the games of a store.
pub(crate) struct Autosave {
    store: Arc<dyn Store>,
    host: Host,
    active_file: Option<GameFile>,
    /// The files of games that are no longer active, until they have been saved.
    pending_close: Vec<GameFile>,
}

impl Autosave {
    pub fn new(store: Arc<dyn Store>, host: Host) -> Self {
        Self {
            store,
            host,
            active_file: None,
            pending_close: Vec::new(),
        }
    }

    /// Makes `file` the target of changes, and closes the previous one.
    pub fn set_active_file(&mut self, file: GameFile) {
        self.check_active_file();
        self.pending_close.extend(self.active_file.replace(file));
    }

    pub fn close_files(&mut self, files: impl IntoIterator<Item = GameFile>) {
        self.pending_close.extend(files);
    }

    pub fn is_active(&self, key: GameKey) -> bool {
        self.active_file
            .as_ref()
            .is_some_and(|file| file.key() == key)
    }

    /// Returns the records that may have moves which their files lack.
    pub fn unsaved_records(&self) -> impl Iterator<Item = &Record> {
        let files = self.active_file.iter().chain(&self.pending_close);
        files
            .filter(|file| file.is_dirty() || file.is_modified_externally(&*self.store))
            .map(GameFile::record)
    }

    /// Whether another program may have changed the active game, whose files are `file_names`.
    pub fn has_external_changes(&self, file_names: &[String]) -> bool {
        let Some(file) = &self.active_file else {
            return !file_names.is_empty();
        };
        // Other programs remove unplayed games. Restoring one would make them do so again.
        if file_names.is_empty() && file.record().move_count() == 0 {
            return false;
        }
        file.is_modified_externally(&*self.store)
            || file_names.iter().any(|name| name != file.file_name())
    }

    /// Removes and unlocks all files of the game `key`, the active one last.
    pub fn release_files(&mut self, key: GameKey) -> Vec<GameFile> {
        let mut files = Vec::from_iter(self.pending_close.extract_if(.., |file| file.key() == key));
        files.extend(self.active_file.take_if(|file| file.key() == key));
        files.iter_mut().for_each(GameFile::unlock);
        files
    }

    fn check_active_file(&mut self) {
        if let Some(file) = &mut self.active_file {
            file.mark_dirty_if_modified(&*self.store);
        }
    }

    fn save_file(&self, file: &mut GameFile) -> Result<(), SaveError> {
        let store = &*self.store;
        self.apply_tombstones(file)
            .and_then(|()| file.save(store, &self.host))
            .map_err(|error| SaveError::new(store.locate(&game_path(file.file_name())), error))
    }

    /// A move restores a deleted game. Any other change to it is dropped.
    fn apply_tombstones(&self, file: &mut GameFile) -> io::Result<()> {
        let store = &*self.store;
        if !file.is_dirty() || file.is_as_last_written(store) {
            return Ok(());
        }
        let mut tombstones = Tombstones::load_for_game(store, file.key().id);
        if file.has_unsaved_move() {
            tombstones.revoke(store, file.key())?;
        } else if tombstones.covers_record(file.record()) {
            file.detach();
        }
        Ok(())
    }

    fn save_active_file(&self, file: &mut GameFile) -> Result<(), SaveError> {
        self.save_file(file)?;
        let name = file.name();
        let previous_name = read_current_name(&*self.store);
        if file.exists() && previous_name.as_deref() != Some(name) {
            self.store
                .write_unsynced(CURRENT, name.as_bytes())
                .map_err(|error| SaveError::new(self.store.locate(CURRENT), error))?;
            if let Some(previous_name) = previous_name {
                _ = self.remove_if_unplayed(&format!("{previous_name}{GAME_EXTENSION}"));
            }
        }
        Ok(())
    }

    /// A file that has lost its moves to truncation stays, so that a scan reports it.
    fn remove_if_unplayed(&self, file_name: &str) -> io::Result<()> {
        let path = game_path(file_name);
        let is_unplayed = || {
            self.store.read(&path).is_ok_and(|bytes| {
                bytes.len() < MAX_UNPLAYED_FILE_BYTES
                    && decode_game(&bytes, || false)
                        .is_ok_and(|file| !file.is_damaged && file.game.move_count() == 0)
            })
        };
        // The first check avoids locking a played game. Only the second, under the lock, is reliable.
        if is_unplayed()
            && !is_indexed_with_moves(&*self.store, file_name)
            && let Some(_lock) = self.store.claim(&path)?
            && is_unplayed()
        {
            self.store.remove(&path)?;
        }
        Ok(())
    }
}

impl Sink for Autosave {
    fn apply(&mut self, change: &Change) {
        self.active_file
            .as_mut()
            .expect("a game is activated before it changes")
            .apply(change);
    }

    fn write(&mut self) -> Result<(), SaveError> {
        let mut errors = Vec::new();
        let mut closed_files = Vec::new();
        for mut file in std::mem::take(&mut self.pending_close) {
            if file.record().move_count() == 0 {
                file.unlock();
                _ = self.remove_if_unplayed(file.file_name());
            } else if let Err(error) = self.save_file(&mut file) {
                errors.push(error);
                self.pending_close.push(file);
            } else {
                closed_files.push(file);
            }
        }
        if let Some(mut file) = self.active_file.take() {
            errors.extend(self.save_active_file(&mut file).err());
            self.active_file = Some(file);
        }
        // Compaction waits for the disk, so it comes last. If it fails the file is merely larger.
        for file in closed_files {
            _ = file.compact(&*self.store);
        }
        let combined_error = errors.into_iter().reduce(|first, next| {
            SaveError::new(format!("{}, {}", first.file, next.file), first.cause)
        });
        combined_error.map_or(Ok(()), Err)
    }

    fn close(&mut self) -> Result<(), SaveError> {
        self.check_active_file();
        let result = self.write();
        self.store.sync();
        result
    }

    fn batch_delay(_: Duration) -> Duration {
        BATCH_DELAY
    }
}
