//! Building the [`History`] from a store. Only games that differ from the index are decoded.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use twenty48_core::Game;

use super::History;
use super::index::{FileVersion, Index, IndexEntry};
use super::summary::Summary;
use crate::damage::{DamageKind, DamageReport, Receipt};
use crate::deck::Deck;
use crate::executor::{BATCH_SIZE, Progress, parallel_map};
use crate::game_key::GameKey;
use crate::move_tree::{MoveTree, contains_paths};
use crate::paths::{DAMAGED, GAMES, file_name_order, game_path};
use crate::repository::Repository;
use crate::store::ReadError;
use crate::stored_game::{RawGameFile, list_game_files};
use crate::tombstone::Tombstones;

/// A snapshot of a store.
pub(crate) struct Scan {
    /// Scans are numbered from 1 as they start. One includes all changes sent before its start.
    pub number: u64,
    pub history: History,
    pub deck: Deck,
}

/// Runs scans, and passes the latest from the task that made it to the library.
#[derive(Clone)]
pub(crate) struct Scanner {
    repository: Repository,
    started_count: Arc<AtomicU64>,
    published_scan: Arc<Mutex<Option<Scan>>>,
}

impl Scanner {
    pub fn new(repository: Repository) -> Self {
        Self {
            repository,
            started_count: Arc::default(),
            published_scan: Arc::default(),
        }
    }

    pub fn started_count(&self) -> u64 {
        self.started_count.load(Ordering::SeqCst)
    }

    pub fn take_published_scan(&self) -> Option<Scan> {
        self.published_scan.lock().unwrap().take()
    }

    pub async fn scan_and_publish(&self, progress: &Progress) {
        let scan = self.scan(progress).await;
        let mut published_scan = self.published_scan.lock().unwrap();
        if published_scan
            .as_ref()
            .is_none_or(|other| other.number < scan.number)
        {
            *published_scan = Some(scan);
        }
    }

    pub async fn scan(&self, progress: &Progress) -> Scan {
        let number = self.started_count.fetch_add(1, Ordering::SeqCst) + 1;
        let repository = &self.repository;
        let store = &*repository.store;
        let unsaved_records = repository.get_unsaved_records(None);
        let mut state = ScanState {
            repository,
            tombstones: Tombstones::load(store, &progress.stage(0.0..0.05)).await,
            index: Index::read(store),
            read_errors: Vec::new(),
            is_consistent: true,
        };
        let files = state.scan_files(&progress.stage(0.05..1.0)).await;
        let summaries = state.summarize_games(files);
        let mut history = History::new(summaries.into_iter(), state.tombstones, state.read_errors);
        for record in unsaved_records {
            let game = Game::try_from(record).expect("a game that was played is legal");
            history.update(Summary::of(&game));
        }
        history.synchronize_daily_pins(store);
        Scan {
            number,
            history,
            deck: Deck::load(store).unwrap_or_default(),
        }
    }
}

struct ScanState<'a> {
    repository: &'a Repository,
    tombstones: Tombstones,
    index: Index,
    read_errors: Vec<ReadError>,
    /// False if a listed file has vanished. Its moves may be in a file that was read too early.
    is_consistent: bool,
}

struct ScannedFile {
    key: GameKey,
    file_name: String,
    version: FileVersion,
    /// `None` if the index has this file's contents.
    decoded: Option<Box<DecodedSummary>>,
}

/// The summary of a game that had to be decoded.
struct DecodedSummary {
    summary: Summary,
    /// Whether it lacks moves that the index lists.
    has_missing_moves: bool,
    has_undelivered_report: bool,
}

impl ScanState<'_> {
    async fn scan_files(&mut self, progress: &Progress) -> Vec<ScannedFile> {
        let store = &*self.repository.store;
        let file_names = list_game_files(store).unwrap_or_else(|error| {
            self.read_errors
                .push(ReadError::new(store.locate(GAMES), error));
            self.is_consistent = false;
            Vec::new()
        });
        let mut files = Vec::with_capacity(file_names.len());
        let mut missing_names = Vec::new();
        for batch in file_names.chunks(BATCH_SIZE) {
            // A thread pool would take longer to start than most scans take in all.
            let mut changed_names = Vec::new();
            for file_name in batch {
                let revision = store.revision(&game_path(file_name)).ok().flatten();
                match self.index.find_file(file_name) {
                    Some((key, version)) if Some(version.revision) == revision => {
                        files.push(ScannedFile {
                            key,
                            file_name: file_name.clone(),
                            version,
                            decoded: None,
                        });
                    }
                    _ => changed_names.push(file_name),
                }
            }
            if !changed_names.is_empty() {
                let results = parallel_map(changed_names, |name| (name, self.read_file(name)));
                for (file_name, result) in results {
                    match result {
                        Ok(Some(file)) => files.push(file),
                        Ok(None) => missing_names.push(file_name),
                        Err(error) => self.read_errors.push(error),
                    }
                }
            }
            progress.report(files.len(), file_names.len()).await;
        }
        // A name that is still listed is a broken link, and not a file that a merge has removed.
        if !missing_names.is_empty() {
            let listed_names =
                HashSet::<String>::from_iter(list_game_files(store).unwrap_or_default());
            self.is_consistent = missing_names
                .iter()
                .all(|&name| listed_names.contains(name));
        }
        files
    }

    fn read_file(&self, file_name: &str) -> Result<Option<ScannedFile>, ReadError> {
        let store = &*self.repository.store;
        let Some(raw_file) = RawGameFile::read(store, file_name)? else {
            return Ok(None);
        };
        let version = FileVersion {
            revision: raw_file.fingerprint.revision,
            content_hash: raw_file.fingerprint.content_hash(),
        };
        let (key, decoded) = match self.index.find_file(file_name) {
            Some((key, indexed)) if indexed.content_hash == version.content_hash => (key, None),
            _ => {
                let stored = raw_file.decode(store)?;
                let mut decoded = self.summarize_game(&stored.game);
                decoded.has_undelivered_report = stored
                    .damage
                    .is_some_and(|report| self.repository.damage.push(report, store));
                (decoded.summary.key, Some(decoded.into()))
            }
        };
        Ok(Some(ScannedFile {
            key,
            file_name: file_name.into(),
            version,
            decoded,
        }))
    }

    fn summarize_game(&self, game: &Game) -> DecodedSummary {
        let summary = Summary::of(game);
        let has_missing_moves = self.index.entries.get(&summary.key).is_some_and(|indexed| {
            let moves = MoveTree::from_record(game.record());
            let known_moves = self.tombstones.deleted_moves(summary.key).chain([&moves]);
            !contains_paths(known_moves, indexed.summary.leaf_hashes.iter().copied())
        });
        DecodedSummary {
            summary,
            has_missing_moves,
            has_undelivered_report: false,
        }
    }

    /// Returns one summary for each game in `files`, and updates the index.
    fn summarize_games(&mut self, files: Vec<ScannedFile>) -> Vec<Summary> {
        let mut files_by_game = HashMap::<GameKey, Vec<ScannedFile>>::with_capacity(files.len());
        for file in files {
            files_by_game.entry(file.key).or_default().push(file);
        }
        let mut entries = Vec::with_capacity(files_by_game.len());
        // A game with an undelivered report keeps its old entry, so that the next scan raises it again.
        let mut retained_entries = Vec::new();
        let mut unindexed_summaries = Vec::new();
        let mut is_index_outdated = false;
        for (key, mut files) in files_by_game {
            files.sort_unstable_by(|a, b| {
                file_name_order(&a.file_name).cmp(&file_name_order(&b.file_name))
            });
            let file_versions = files.iter().map(|file| file.version).collect();
            let decoded = self.decode_if_changed(key, files);
            match (decoded, self.index.entries.remove(&key)) {
                (None, indexed) => entries.extend(indexed.map(|indexed| IndexEntry {
                    file_versions,
                    ..indexed
                })),
                (Some(decoded), indexed)
                    if self.report_missing_moves(&decoded, indexed.as_ref())
                        || decoded.has_undelivered_report =>
                {
                    retained_entries.extend(indexed);
                    unindexed_summaries.push(decoded.summary);
                }
                (Some(DecodedSummary { summary, .. }), _) => {
                    is_index_outdated = true;
                    entries.push(IndexEntry {
                        summary,
                        file_versions,
                    });
                }
            }
        }
        let has_removed_games = !self.index.entries.is_empty();
        if self.is_consistent && (is_index_outdated || has_removed_games) {
            let all_entries = Vec::from_iter(entries.iter().chain(&retained_entries));
            Index::write(&*self.repository.store, &all_entries);
        }
        let indexed_summaries = entries.into_iter().map(|entry| entry.summary);
        indexed_summaries.chain(unindexed_summaries).collect()
    }

    /// Summarizes the game `key` from all its `files`. Returns `None` if its index entry is valid,
    /// or if the files can no longer be read.
    fn decode_if_changed(
        &mut self,
        key: GameKey,
        files: Vec<ScannedFile>,
    ) -> Option<DecodedSummary> {
        let indexed_file_count = self
            .index
            .entries
            .get(&key)
            .map(|entry| entry.file_versions.len());
        let is_unchanged = files.iter().all(|file| file.decoded.is_none());
        if is_unchanged && indexed_file_count == Some(files.len()) {
            return None;
        }
        let (file_names, decoded_files): (Vec<_>, Vec<_>) = files
            .into_iter()
            .map(|file| (file.file_name, file.decoded))
            .unzip();
        let mut decoded_files = Vec::from_iter(decoded_files.into_iter().flatten());
        let mut decoded = if file_names.len() == 1 && !is_unchanged {
            *decoded_files.remove(0)
        } else {
            let game = self.merge_files(key, &file_names)?;
            DecodedSummary {
                has_undelivered_report: decoded_files
                    .iter()
                    .any(|file| file.has_undelivered_report),
                ..self.summarize_game(&game)
            }
        };
        decoded.summary.file_names = file_names;
        Some(decoded)
    }

    /// If the files cannot be merged, records the error and returns the game of the first.
    fn merge_files(&mut self, key: GameKey, file_names: &[String]) -> Option<Game> {
        let repository = self.repository;
        let files = repository
            .read_files(key, file_names, &[])
            .unwrap_or_default();
        self.is_consistent &= files.len() == file_names.len();
        let first_game = files.first()?.game.clone();
        Some(
            repository
                .merge_files(key, files, &[])
                .unwrap_or_else(|error| {
                    self.read_errors.push(error);
                    first_game
                }),
        )
    }

    /// Queues a report if `decoded` lacks moves that `indexed` lists. Returns whether such a report
    /// is undelivered.
    fn report_missing_moves(&self, decoded: &DecodedSummary, indexed: Option<&IndexEntry>) -> bool {
        let (Some(indexed), true) = (indexed, decoded.has_missing_moves) else {
            return false;
        };
        let store = &*self.repository.store;
        // The moves may be in a file that this scan could not see, so the next one decides.
        if !self.is_consistent || store.has_uncommitted_writes() {
            return true;
        }
        let summary = &decoded.summary;
        let content_hashes = indexed
            .file_versions
            .iter()
            .map(|version| version.content_hash);
        let indexed_hash = content_hashes.fold(0, u64::wrapping_add);
        let report = DamageReport {
            file: store.locate(&game_path(&summary.file_names[0])),
            move_count: summary.total_move_count,
            kind: DamageKind::MissingMoves {
                previous_move_count: indexed.summary.total_move_count,
            },
            receipt: Some(Receipt {
                path: format!("{DAMAGED}/{}.{indexed_hash:016x}.reported", summary.key.id),
                source_path: None,
            }),
        };
        self.repository.damage.push(report, store)
    }
}
