//! Reading and opening single games.

use twenty48_core::format::load;
use twenty48_core::{Game, Mark, Record};

use super::Library;
use crate::autosave::{GameFile, LoadedGame};
use crate::backup::is_zip;
use crate::damage::DamageReport;
use crate::game_key::GameKey;
use crate::move_tree::hash_first_turns;
use crate::paths::{GAME_EXTENSION, game_path};
use crate::replay_match::{find_turns, is_anonymous_replay};
use crate::store::{ErrorCause, ReadError, file_exists};
use crate::stored_game::{has_partial_entry, list_game_files, read_current_name, sort_file_names};
use crate::tombstone::Tombstones;

impl Library {
    /// Returns the game `key` with every move in any of its files.
    pub fn read_game(&self, key: GameKey) -> Result<Game, ReadError> {
        self.repository.read_game(key, &self.get_file_names(key))
    }

    /// Decodes the `bytes` of a file outside the store, which is called `name` in errors. Damage is an
    /// error, except for a partial last journal entry, which is reported.
    pub fn decode_external_game(&self, name: &str, bytes: &[u8]) -> Result<Game, ReadError> {
        if is_zip(bytes) {
            return Err(ReadError::new(name, ErrorCause::UnexpectedArchive));
        }
        let loaded = load(bytes).map_err(|error| ReadError::new(name, error))?;
        let move_count = loaded.game.move_count();
        if has_partial_entry(&loaded, bytes) {
            let report = DamageReport::for_external_file(name, move_count);
            self.repository.damage.push(report, self.store());
        }
        let result = loaded.into_intact_game();
        result.map_err(|error| ReadError::new(name, ErrorCause::Recoverable { error, move_count }))
    }

    /// Returns the saved game that has all moves of `game`. A `.vrs` export is matched by its turns,
    /// if the history has been scanned.
    pub fn find_containing_game(&self, game: &Game) -> Option<Game> {
        let record = game.record();
        let mut candidates = vec![GameKey::of(record)];
        if let Some(history) = &self.history
            && is_anonymous_replay(record)
        {
            for hash in hash_first_turns(record) {
                candidates.extend(history.find_by_first_turn(hash));
            }
        }
        let mut games = candidates
            .into_iter()
            .filter_map(|key| self.read_game(key).ok());
        games.find(|saved| {
            find_turns(saved.record(), record).is_some() && !self.is_deleted(saved.record())
        })
    }

    /// Sets `mark` on the game `key`, if it is saved here. It must not be the active game.
    pub fn mark_game(&mut self, key: GameKey, mark: Mark) {
        let Ok(LoadedGame {
            mut game, mut file, ..
        }) = self.load_files(key, &self.get_file_names(key))
        else {
            return;
        };
        game.metadata_mut().marks.set(mark);
        file.apply(&game.take_change());
        self.writer.enqueue(|autosave| autosave.close_files([file]));
        self.update_summary(&game);
    }

    /// Opens the game that was played last, or returns `None` if there is none.
    ///
    /// For a fast start it reads only one file, and lists the others only if that one is missing.
    pub fn load_current_game(&mut self) -> Result<Option<LoadedGame>, ReadError> {
        match read_current_name(self.store()) {
            Some(name) => self.load_game_by_name(&name),
            None => Ok(None),
        }
    }

    /// As [`Library::load_current_game`], for the game whose file has the display name `name`.
    pub fn load_game_by_name(&mut self, name: &str) -> Result<Option<LoadedGame>, ReadError> {
        let mut stored = self
            .repository
            .read_file(&format!("{name}{GAME_EXTENSION}"))?;
        if stored.is_none() {
            // It may have been merged into another file of the game, whose name has the same id.
            let id = name.split('.').next().unwrap_or_default();
            if let Some(file_name) = self.list_files_with_prefix(id).first() {
                stored = self.repository.read_file(file_name)?;
            }
        }
        match stored {
            Some(stored) if !self.is_deleted(stored.game.record()) => {
                let key = GameKey::of(&stored.game);
                self.repository.open_files(key, vec![stored], &[]).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Opens the game `key` to play on. If it is the active game, the caller must pass the result to
    /// [`Library::set_active_game`] before the next change.
    pub fn load_game(&mut self, key: GameKey) -> Result<LoadedGame, ReadError> {
        // The writer may yet create a file of the game.
        self.flush();
        self.load_files(key, &self.list_file_names(key))
    }

    /// Whether another program may have changed or deleted the active game, whose key is `key`.
    pub fn has_external_changes(&mut self, key: GameKey) -> bool {
        let file_names = self.list_file_names(key);
        self.writer
            .flush_and_query(move |autosave| autosave.has_external_changes(&file_names))
    }

    fn load_files(&mut self, key: GameKey, file_names: &[String]) -> Result<LoadedGame, ReadError> {
        let mut released_files = self
            .writer
            .flush_and_query(move |autosave| autosave.release_files(key));
        let has_unsaved_move = released_files.iter().any(GameFile::has_unsaved_move);
        let unsaved = Vec::from_iter(released_files.iter().map(GameFile::record).cloned());
        let repository = &self.repository;
        let result = repository
            .read_files(key, file_names, &unsaved)
            .and_then(|files| repository.open_files(key, files, &unsaved));
        let mut loaded = match (result, released_files.pop()) {
            (Ok(loaded), _) => loaded,
            (Err(error), None) => return Err(error),
            // Moves in memory must survive an error in another copy of the game.
            (Err(_), Some(file)) => {
                self.writer
                    .enqueue(|autosave| autosave.close_files(released_files));
                let game = Game::try_from(file.record().clone());
                LoadedGame::with_file(game.expect("a game that was played is legal"), file)
            }
        };
        if !has_unsaved_move && self.is_deleted(loaded.game.record()) {
            loaded.file.detach();
            loaded.is_deleted = true;
        }
        Ok(loaded)
    }

    fn is_deleted(&self, record: &Record) -> bool {
        Tombstones::load_for_game(self.store(), record.metadata.id).covers_record(record)
    }

    /// As [`Library::list_file_names`], but trusts the last scan where it can, so that reading every
    /// game does not list the directory once for each.
    fn get_file_names(&self, key: GameKey) -> Vec<String> {
        let store = self.store();
        if let Some(game) = self.history.as_ref().and_then(|history| history.game(key))
            && !self.recent_summaries.contains_key(&key)
            && game
                .file_names
                .iter()
                .all(|name| file_exists(store, &game_path(name)))
        {
            return game.file_names.clone();
        }
        self.list_file_names(key)
    }

    /// Returns the files that may hold the game `key`: those that did at the last scan, and those
    /// named for its id.
    fn list_file_names(&self, key: GameKey) -> Vec<String> {
        let mut file_names = self.list_files_with_prefix(&key.id.to_string());
        if let Some(game) = self.history.as_ref().and_then(|history| history.game(key)) {
            let scanned_names = game.file_names.iter();
            let is_missing =
                |name: &String| matches!(self.store().revision(&game_path(name)), Ok(None));
            file_names.extend(scanned_names.filter(|name| !is_missing(name)).cloned());
        }
        sort_file_names(&mut file_names);
        file_names
    }

    fn list_files_with_prefix(&self, prefix: &str) -> Vec<String> {
        let mut file_names = list_game_files(self.store()).unwrap_or_default();
        file_names.retain(|name| !prefix.is_empty() && name.starts_with(prefix));
        sort_file_names(&mut file_names);
        file_names
    }
}
