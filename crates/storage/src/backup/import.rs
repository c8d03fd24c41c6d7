//! Importing zips and single files.

use std::collections::HashMap;
use std::io;

use super::archive::{ZipEntry, ZipReader};
use super::game_importer::GameImporter;
use super::import_entry::{ImportEntry, PersonalData};
use super::import_report::{ImportError, ImportOptions, ImportReport, Owner};
use super::import_source::{ImportSource, SourceContents};
use crate::damage::DamageReport;
use crate::executor::{BATCH_SIZE, Progress, parallel_map};
use crate::game_key::GameKey;
use crate::history::History;
use crate::paths::{CURRENT, DAILY_PINS, file_name_order, to_display_name};
use crate::repository::Repository;
use crate::store::{ArchiveError, ReadError, SaveError, file_exists};
use crate::stored_game::{DecodedGame, decode_game};
use crate::tombstone::Tombstone;

/// A batch of zip entries ends once it has this many bytes, which bounds the memory in use.
const MAX_BATCH_BYTES: usize = 8 << 20;

/// Imports each of `sources`. `history` must be up to date.
pub(crate) async fn import_sources(
    repository: &Repository,
    history: &History,
    sources: Vec<ImportSource>,
    options: ImportOptions,
    progress: &Progress,
) -> ImportReport {
    let mut importer = Importer {
        repository,
        options,
        games: GameImporter::new(repository, history),
        tombstones: Vec::new(),
        keys_by_name: HashMap::new(),
        current_name: None,
    };
    let mut undo_archive_paths = Vec::new();
    let source_count = sources.len() as f32;
    for (index, source) in sources.into_iter().enumerate() {
        if let ImportSource::Undo(archive) = &source {
            undo_archive_paths.push(archive.path.clone());
        }
        let stage = progress.stage(index as f32 / source_count..(index + 1) as f32 / source_count);
        let result = importer.import_source(source, &stage).await;
        importer.games.errors.extend(result.err());
        importer.games.write_pending_files();
        stage.report(1, 1).await;
    }
    importer.import_tombstones();
    importer.wait_for_commit(progress).await;
    let resumable_game = if history.games().is_empty() {
        importer.import_current_name()
    } else {
        None
    };
    let report = importer.games.into_report();
    if report.errors.is_empty() {
        for path in undo_archive_paths {
            _ = repository.store.remove(&path);
        }
    }
    ImportReport {
        resumable_game,
        ..report
    }
}

struct Importer<'a> {
    repository: &'a Repository,
    options: ImportOptions,
    games: GameImporter<'a>,
    /// They are stored last, when it is known which games are present.
    tombstones: Vec<(String, Tombstone)>,
    /// The imported games by the display names of their files in a zip.
    keys_by_name: HashMap<String, GameKey>,
    current_name: Option<String>,
}

impl Importer<'_> {
    async fn import_source(
        &mut self,
        source: ImportSource,
        progress: &Progress,
    ) -> Result<(), ImportError> {
        let name = source.name();
        let contents = source.open(&*self.repository.store);
        match contents.map_err(|error| ReadError::new(&name, error))? {
            SourceContents::Game(bytes) => {
                let decoded = decode_game(&bytes, || false);
                let decoded = decoded.map_err(|error| ReadError::new(&name, error))?;
                self.report_damage(&name, &decoded);
                self.games
                    .add_external_game(&name, decoded.game.into(), self.options.owner)
            }
            SourceContents::Archive { bytes, length } => {
                let zip = ZipReader::open(bytes, length);
                let zip = zip.map_err(|error| ReadError::new(&name, error))?;
                self.import_zip(&name, &zip, progress).await
            }
        }
    }

    async fn import_zip(
        &mut self,
        zip_name: &str,
        zip: &ZipReader,
        progress: &Progress,
    ) -> Result<(), ImportError> {
        let is_backup = zip.is_backup();
        let accepts_personal_data = is_backup || self.options.owner == Owner::Player;
        let mut has_accepted_entry = is_backup;
        // The original file of a game comes before its conflict copies, and so gives it its name.
        let mut entries = Vec::from_iter(&zip.entries);
        entries.sort_unstable_by_key(|entry| file_name_order(&entry.path));
        let mut remaining = &entries[..];
        while !remaining.is_empty() {
            let batch;
            (batch, remaining) = remaining.split_at(count_batch_entries(remaining));
            let decoded = parallel_map(batch.to_vec(), |entry| ImportEntry::decode(zip, entry));
            for (entry, decoded) in batch.iter().zip(decoded) {
                let name = format!("{zip_name}: {}", entry.path);
                let result = match decoded {
                    Ok(None) => continue,
                    Ok(Some(ImportEntry::Personal(_))) if !accepts_personal_data => continue,
                    Ok(Some(decoded)) => self.import_entry(name, &entry.path, decoded, is_backup),
                    Err(cause) => Err(ReadError::new(name, cause).into()),
                };
                has_accepted_entry = true;
                self.games.errors.extend(result.err());
            }
            self.games.write_pending_files();
            progress
                .report(entries.len() - remaining.len(), entries.len())
                .await;
        }
        if !has_accepted_entry {
            return Err(ReadError::new(zip_name, ArchiveError::NoGames).into());
        }
        Ok(())
    }

    /// `name` is for errors, and `path` is the entry's path in its zip.
    fn import_entry(
        &mut self,
        name: String,
        path: &str,
        entry: ImportEntry,
        is_backup: bool,
    ) -> Result<(), ImportError> {
        match entry {
            ImportEntry::Personal(data) => {
                let result = self.import_personal_data(&name, data);
                result.map_err(|error| SaveError::new(name, error).into())
            }
            // Every data directory has the file of a game that was started and never played.
            ImportEntry::Game {
                decoded,
                is_in_games_directory: true,
                ..
            } if decoded.game.move_count() == 0 => Ok(()),
            ImportEntry::Game {
                decoded,
                is_in_games_directory,
                file_name,
            } => {
                self.report_damage(&name, &decoded);
                let display_name = to_display_name(path.rsplit('/').next().unwrap_or(path));
                self.keys_by_name
                    .insert(display_name.into(), GameKey::of(&decoded.game));
                if is_backup && is_in_games_directory {
                    self.games.add_game(decoded.game.into(), file_name)
                } else {
                    self.games
                        .add_external_game(&name, decoded.game.into(), self.options.owner)
                }
            }
        }
    }

    fn import_personal_data(&mut self, name: &str, data: PersonalData) -> io::Result<()> {
        let store = &*self.repository.store;
        match data {
            PersonalData::Settings(bytes) => (self.options.import_settings)(store, &bytes)?,
            PersonalData::Deck(deck) => deck.merge_into_store(store)?,
            PersonalData::CurrentName(current_name) => self.current_name = Some(current_name),
            PersonalData::Tombstone(tombstone) => self.tombstones.push((name.into(), tombstone)),
            PersonalData::DailyPin { day_name, id } => {
                let path = format!("{DAILY_PINS}/{day_name}");
                if !file_exists(store, &path) {
                    store.write_unsynced(&path, id.to_string().as_bytes())?;
                }
            }
        }
        Ok(())
    }

    fn import_tombstones(&mut self) {
        let Repository { store, host, .. } = self.repository;
        for (name, tombstone) in self.tombstones.drain(..) {
            let is_game_present = self.games.has_game(tombstone.key);
            let tombstones = &mut self.games.tombstones;
            if let Err(error) = tombstones.import(&**store, host, tombstone, is_game_present) {
                self.games.errors.push(SaveError::new(name, error).into());
            }
        }
    }

    /// Makes the backup's current game the store's, and returns it.
    fn import_current_name(&self) -> Option<GameKey> {
        let key = *self.keys_by_name.get(self.current_name.as_ref()?)?;
        let name = to_display_name(self.games.file_name(key)?);
        let result = self
            .repository
            .store
            .write_unsynced(CURRENT, name.as_bytes());
        result.is_ok().then_some(key)
    }

    /// Waits until the games are durable. If they cannot be committed they are removed again, because
    /// they would block the commit of every later move.
    async fn wait_for_commit(&mut self, progress: &Progress) {
        let store = &*self.repository.store;
        store.sync();
        while store.has_uncommitted_writes() {
            if let Some(error) = store.late_failure() {
                self.games.roll_back();
                self.games.errors.push(error.into());
                return;
            }
            progress.report(1, 1).await;
        }
    }

    fn report_damage(&self, name: &str, decoded: &DecodedGame) {
        if decoded.is_damaged {
            let report = DamageReport::for_external_file(name, decoded.game.move_count());
            self.repository.damage.push(report, &*self.repository.store);
        }
    }
}

/// Returns how many of `entries` form the next batch. It is at least one, unless there are none.
fn count_batch_entries(entries: &[&ZipEntry]) -> usize {
    let mut byte_count = 0;
    let batch = entries.iter().take(BATCH_SIZE).take_while(|entry| {
        let has_capacity = byte_count < MAX_BATCH_BYTES;
        byte_count += entry.length;
        has_capacity
    });
    batch.count()
}
