//! Adding games to a store, and deciding whose they are. No move is ever removed.

use std::collections::{HashMap, HashSet};

use twenty48_core::{Game, GameId, Origin, Record, Tile};

use super::import_report::{ImportError, ImportReport, Owner};
use crate::autosave::GameFile;
use crate::executor::parallel_map;
use crate::game_key::GameKey;
use crate::history::History;
use crate::move_tree::hash_first_turns;
use crate::paths::{TOMBSTONES, default_file_name, game_path, generate_sibling_name};
use crate::replay_match::{find_turns, is_anonymous_replay};
use crate::repository::Repository;
use crate::store::{ErrorCause, ReadError, SaveError};
use crate::tombstone::Tombstones;

/// What the import has done to one game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Unchanged,
    Updated,
    Restored,
    Added,
}

struct KnownGame {
    file_names: Vec<String>,
    is_own: bool,
}

pub(super) struct GameImporter<'a> {
    repository: &'a Repository,
    pub tombstones: Tombstones,
    known_games: HashMap<GameKey, KnownGame>,
    keys_by_first_turn: HashMap<u64, Vec<GameKey>>,
    /// In lowercase. Without file locks, two parallel writers of one name would not be kept apart.
    used_file_names: HashSet<String>,
    /// New games, which need no merge and are written in parallel.
    pending_files: Vec<GameFile>,
    outcomes: HashMap<GameKey, Outcome>,
    pub errors: Vec<ImportError>,
}

impl<'a> GameImporter<'a> {
    /// `history` must be up to date.
    pub fn new(repository: &'a Repository, history: &History) -> Self {
        let mut importer = Self {
            repository,
            tombstones: history.tombstones.clone(),
            known_games: HashMap::new(),
            keys_by_first_turn: HashMap::new(),
            used_file_names: HashSet::new(),
            pending_files: Vec::new(),
            outcomes: HashMap::new(),
            errors: Vec::new(),
        };
        for game in history.games() {
            let known = KnownGame {
                file_names: game.file_names.clone(),
                is_own: game.metadata.origin != Origin::Import,
            };
            importer.register_game(game.key, known, &game.first_turn_hashes);
        }
        importer
    }

    pub fn has_game(&self, key: GameKey) -> bool {
        self.known_games.contains_key(&key)
    }

    /// Returns the name of a file of the game `key`.
    pub fn file_name(&self, key: GameKey) -> Option<&str> {
        Some(self.known_games.get(&key)?.file_names.last()?)
    }

    /// Adds a game from a file of unknown provenance, as `owner`'s unless it is recognized as the
    /// player's own.
    pub fn add_external_game(
        &mut self,
        source_name: &str,
        mut record: Record,
        mut owner: Owner,
    ) -> Result<(), ImportError> {
        if record.move_count() == 0 {
            return Err(ReadError::new(source_name, ErrorCause::NoMoves).into());
        }
        let key = GameKey::of(&record);
        if let Some(mut stored) = self.find_containing_game(&record)? {
            // Only the player's claim can add anything to a game that has all these moves.
            if owner == Owner::Player && stored.metadata.origin == Origin::Import {
                stored.metadata.origin = infer_own_origin(&record);
                return self.add_game(stored, None);
            }
            self.record_outcome(GameKey::of(&stored), Outcome::Unchanged);
            return Ok(());
        }
        let was_own = self
            .tombstones
            .active_for_game(key)
            .any(|deleted| deleted.is_own_game);
        if was_own
            && record.metadata.origin != Origin::Import
            && self.tombstones.covers_record(&record)
        {
            return self.add_game(record, None);
        }
        if is_anonymous_replay(&record) && self.tombstones.covers_own_replay(&record) {
            owner = Owner::Player;
        }
        // Nothing shows whether its moves were made without help.
        for variation in &mut record.lines {
            variation.last_unaided_turn = 0;
        }
        if owner == Owner::Player {
            record.metadata.origin = infer_own_origin(&record);
        } else {
            if was_own || self.known_games.get(&key).is_some_and(|known| known.is_own) {
                // Moves that someone else added to the player's game must not count as the player's.
                record.metadata.copy_of = Some(key.id);
                record.metadata.id = GameId(!key.id.0);
            }
            record.metadata.origin = Origin::Import;
        }
        self.add_game(record, None)
    }

    /// Adds `record` as it is. If it is new, its file is named `file_name`, or else for its id.
    pub fn add_game(
        &mut self,
        record: Record,
        file_name: Option<String>,
    ) -> Result<(), ImportError> {
        let key = GameKey::of(&record);
        if self.has_game(key) {
            self.write_pending_files();
        }
        if self.has_game(key) {
            return self.merge_game(&record);
        }
        let mut file_name = file_name.unwrap_or_else(|| default_file_name(key.id));
        if self.used_file_names.contains(&file_name.to_lowercase()) {
            file_name = generate_sibling_name(key.id, &self.repository.host);
        }
        let known = KnownGame {
            file_names: vec![file_name.clone()],
            is_own: record.metadata.origin != Origin::Import,
        };
        self.register_game(key, known, &hash_first_turns(&record));
        self.pending_files
            .push(GameFile::with_file_name(record, file_name));
        Ok(())
    }

    pub fn write_pending_files(&mut self) {
        if self.pending_files.is_empty() {
            return;
        }
        let repository = self.repository;
        let results = parallel_map(std::mem::take(&mut self.pending_files), |mut file| {
            let result = save_file(repository, &mut file);
            (file, result)
        });
        for (file, result) in results {
            let key = file.key();
            let was_deleted = self.tombstones.active_for_game(key).next().is_some();
            if let Err(error) = result.and_then(|()| self.revoke_tombstones(key)) {
                self.known_games.remove(&key);
                self.errors.push(error.into());
                continue;
            }
            let known = self
                .known_games
                .get_mut(&key)
                .expect("a pending game is known");
            known.file_names = vec![file.file_name().into()];
            let outcome = if was_deleted {
                Outcome::Restored
            } else {
                Outcome::Added
            };
            self.record_outcome(key, outcome);
        }
    }

    /// Removes the games that were added, and forgets all outcomes.
    pub fn roll_back(&mut self) {
        for (key, outcome) in self.outcomes.drain() {
            if outcome >= Outcome::Restored {
                for file_name in self
                    .known_games
                    .remove(&key)
                    .map_or_default(|game| game.file_names)
                {
                    _ = self.repository.store.remove(&game_path(&file_name));
                }
            }
        }
    }

    pub fn into_report(self) -> ImportReport {
        let count = |expected| {
            self.outcomes
                .values()
                .filter(|&&outcome| outcome == expected)
                .count()
        };
        ImportReport {
            added_count: count(Outcome::Added),
            restored_count: count(Outcome::Restored),
            updated_count: count(Outcome::Updated),
            unchanged_count: count(Outcome::Unchanged),
            resumable_game: None,
            errors: self.errors,
        }
    }

    /// Returns the stored game that has every move of `record`, if there is one.
    fn find_containing_game(&mut self, record: &Record) -> Result<Option<Record>, ReadError> {
        let mut candidates = vec![GameKey::of(record)];
        if is_anonymous_replay(record) {
            for hash in hash_first_turns(record) {
                candidates.extend(self.keys_by_first_turn.get(&hash).into_iter().flatten());
            }
        }
        candidates.retain(|&key| self.has_game(key));
        if !candidates.is_empty() {
            self.write_pending_files();
        }
        // The player's own copy takes precedence over someone else's.
        candidates.sort_by_key(|key| !self.known_games.get(key).is_some_and(|game| game.is_own));
        for key in candidates {
            if let Some(known) = self.known_games.get(&key) {
                let game = self.repository.read_game(key, &known.file_names)?;
                if find_turns(game.record(), record).is_some() {
                    return Ok(Some(game.into()));
                }
            }
        }
        Ok(None)
    }

    fn merge_game(&mut self, record: &Record) -> Result<(), ImportError> {
        let key = GameKey::of(record);
        let repository = self.repository;
        let known = self.known_games.get_mut(&key).expect("the game is known");
        let unsaved = repository.get_unsaved_records(Some(key));
        let files = repository.read_files(key, &known.file_names, &unsaved)?;
        let mut loaded = repository.open_files(key, files, &unsaved)?;
        let merged = loaded.game.record().merged(record);
        let merged = merged
            .and_then(Game::try_from)
            .map_err(|error| ReadError::new(key.id, error))?;
        if merged.record() == loaded.game.record() {
            self.record_outcome(key, Outcome::Unchanged);
            return Ok(());
        }
        loaded.file.replace_record(merged.record());
        save_file(repository, &mut loaded.file)?;
        known.is_own = merged.metadata().origin != Origin::Import;
        known
            .file_names
            .retain(|name| name != loaded.file.file_name());
        known.file_names.push(loaded.file.file_name().into());
        self.record_outcome(key, Outcome::Updated);
        Ok(())
    }

    fn register_game(&mut self, key: GameKey, known: KnownGame, first_turn_hashes: &[u64]) {
        let lowercase_names = known.file_names.iter().map(|name| name.to_lowercase());
        self.used_file_names.extend(lowercase_names);
        for &hash in first_turn_hashes {
            self.keys_by_first_turn.entry(hash).or_default().push(key);
        }
        self.known_games.insert(key, known);
    }

    fn revoke_tombstones(&mut self, key: GameKey) -> Result<(), SaveError> {
        let store = &*self.repository.store;
        let result = self.tombstones.revoke(store, key);
        result.map_err(|error| SaveError::new(store.locate(TOMBSTONES), error))
    }

    fn record_outcome(&mut self, key: GameKey, outcome: Outcome) {
        let recorded = self.outcomes.entry(key).or_insert(outcome);
        *recorded = outcome.max(*recorded);
    }
}

fn save_file(repository: &Repository, file: &mut GameFile) -> Result<(), SaveError> {
    let store = &*repository.store;
    let result = file.save(store, &repository.host);
    file.unlock();
    result.map_err(|error| SaveError::new(store.locate(&game_path(file.file_name())), error))
}

/// Returns the origin of a game that the player claims as their own.
fn infer_own_origin(record: &Record) -> Origin {
    let start = &record.start;
    let has_ordinary_start = start.tiles().count() == 2 && start.max_tile() <= Some(Tile::FOUR);
    match record.metadata.origin {
        Origin::Import if has_ordinary_start => Origin::OwnImport,
        Origin::Import => Origin::GivenBoard,
        origin => origin,
    }
}
