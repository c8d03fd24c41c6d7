//! Loading a game from all the files that hold it.

use std::sync::Arc;

use twenty48_core::{Game, Record};

use crate::autosave::{Autosave, GameFile, LoadedGame, WriterHandle};
use crate::damage::DamageQueue;
use crate::game_key::GameKey;
use crate::host::Host;
use crate::paths::{default_file_name, game_path};
use crate::store::{ErrorCause, ReadError, Store};
use crate::stored_game::{RawGameFile, StoredGame, merge_games};

/// The part of a [`Library`](crate::Library) that its tasks share. All methods block on I/O.
#[derive(Clone)]
pub(crate) struct Repository {
    pub store: Arc<dyn Store>,
    pub host: Host,
    pub writer: WriterHandle<Autosave>,
    pub damage: Arc<DamageQueue>,
}

impl Repository {
    /// Flushes the writer, and returns its unsaved records: those of the game `key`, or else all.
    pub fn get_unsaved_records(&self, key: Option<GameKey>) -> Vec<Record> {
        let records = self.writer.flush_and_query(move |autosave| {
            let records = autosave.unsaved_records();
            let matches_key = |record: &&Record| key.is_none_or(|key| GameKey::of(record) == key);
            records.filter(matches_key).cloned().collect()
        });
        records.unwrap_or_default()
    }

    /// Reads one file, and queues a report if it is damaged. Returns `None` if it does not exist.
    pub fn read_file(&self, file_name: &str) -> Result<Option<StoredGame>, ReadError> {
        let store = &*self.store;
        let Some(raw_file) = RawGameFile::read(store, file_name)? else {
            return Ok(None);
        };
        let stored = raw_file.decode(store)?;
        if let Some(report) = &stored.damage {
            self.damage.push(report.clone(), store);
        }
        Ok(Some(stored))
    }

    /// Reads those of `file_names` that hold the game `key`. It is an error if there are none, unless
    /// there are `unsaved` records of the game.
    pub fn read_files(
        &self,
        key: GameKey,
        file_names: &[String],
        unsaved: &[Record],
    ) -> Result<Vec<StoredGame>, ReadError> {
        let mut first_error = None;
        let mut files = Vec::new();
        for file_name in file_names {
            match self.read_file(file_name) {
                Ok(stored) => files.extend(stored.filter(|file| GameKey::of(&file.game) == key)),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        if files.is_empty() && unsaved.is_empty() {
            let not_found = || self.create_error(key, ErrorCause::GameNotFound);
            return Err(first_error.unwrap_or_else(not_found));
        }
        Ok(files)
    }

    /// Returns the game `key` with the moves of `file_names` and of its unsaved records.
    pub fn read_game(&self, key: GameKey, file_names: &[String]) -> Result<Game, ReadError> {
        let unsaved = self.get_unsaved_records(Some(key));
        let files = self.read_files(key, file_names, &unsaved)?;
        self.merge_files(key, files, &unsaved)
    }

    /// Merges the result of [`Repository::read_files`] with the same `unsaved` records.
    pub fn merge_files(
        &self,
        key: GameKey,
        files: Vec<StoredGame>,
        unsaved: &[Record],
    ) -> Result<Game, ReadError> {
        let mut games = files.into_iter().map(|file| file.game);
        let first = match games.next() {
            Some(game) => Ok(game),
            None => Game::try_from(unsaved[0].clone()),
        };
        let others = Vec::from_iter(games);
        let other_records = others.iter().map(Game::record).chain(unsaved);
        first
            .and_then(|first| merge_games(first, other_records))
            .map_err(|error| self.create_error(key, error.into()))
    }

    /// As [`Repository::merge_files`], and locks the first writable file to continue the game in.
    pub fn open_files(
        &self,
        key: GameKey,
        mut files: Vec<StoredGame>,
        unsaved: &[Record],
    ) -> Result<LoadedGame, ReadError> {
        let mut is_open_elsewhere = false;
        let mut locked_file = None;
        for (index, stored) in files.iter().enumerate() {
            // After an error, locking is tried again when the game is saved.
            match self.store.claim(&game_path(&stored.file_name)) {
                Ok(None) => is_open_elsewhere = true,
                lock if GameFile::is_writable(stored) => {
                    locked_file.get_or_insert((index, lock.ok().flatten()));
                }
                _ => {}
            }
        }
        let (index, lock) = locked_file.unwrap_or_default();
        let existing_file = files.get(index).map(|chosen| {
            let mut file = GameFile::from_stored(chosen, lock);
            let intact_files = files.iter().filter(|stored| stored.damage.is_none());
            for stored in intact_files {
                if stored.file_name != chosen.file_name || !GameFile::is_writable(stored) {
                    file.supersede(stored);
                }
            }
            file
        });
        // The chosen file is merged first, so that it is rewritten only if it gains something.
        if !files.is_empty() {
            files[..=index].rotate_right(1);
        }
        let game = self.merge_files(key, files, unsaved)?;
        let mut file = existing_file.unwrap_or_else(|| GameFile::new(game.record().clone()));
        file.replace_record(game.record());
        Ok(LoadedGame {
            is_open_elsewhere,
            ..LoadedGame::with_file(game, file)
        })
    }

    fn create_error(&self, key: GameKey, cause: ErrorCause) -> ReadError {
        let path = game_path(&default_file_name(key.id));
        ReadError::new(self.store.locate(&path), cause)
    }
}
