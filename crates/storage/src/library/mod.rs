//! The facade over a player's saved games. `games.rs` has the methods that open one game.

mod games;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use twenty48_core::{Change, Game};

use crate::autosave::{Autosave, GameFile, Sink, Writer};
use crate::backup::{
    Backup, DeleteError, ImportOptions, ImportReport, ImportSource, UndoArchive, create_backup,
    delete_games, import_sources,
};
use crate::damage::DamageReport;
use crate::deck::Deck;
use crate::executor::{Progress, Task, block_on};
use crate::export::Destination;
use crate::game_key::GameKey;
use crate::history::{History, Scanner, Summary};
use crate::host::Host;
use crate::paths::{DECK, game_path};
use crate::repository::Repository;
use crate::store::{SaveError, Store};

/// A player's saved games. Saving happens in the background, and long operations return a [`Task`].
pub struct Library {
    repository: Repository,
    writer: Writer<Autosave>,
    scanner: Scanner,
    scan_task: Option<Task<()>>,
    history: Option<History>,
    /// The number of the scan that `history` is from.
    applied_scan_number: u64,
    /// Summaries that a scan may lack, each with the number of scans that had started before it.
    recent_summaries: HashMap<GameKey, (u64, Summary)>,
    /// As of the last scan, with the answers given since.
    deck: Deck,
    deck_errors: Arc<Mutex<Vec<SaveError>>>,
    has_saved_changes: bool,
}

impl Library {
    /// Creates a library of the games in `store`, without reading any.
    pub fn new(store: Arc<dyn Store>, host: Host) -> Self {
        let writer = Writer::new(Autosave::new(store.clone(), host));
        let repository = Repository {
            store,
            host,
            writer: writer.handle(),
            damage: Arc::default(),
        };
        Self {
            scanner: Scanner::new(repository.clone()),
            repository,
            writer,
            scan_task: None,
            history: None,
            applied_scan_number: 0,
            recent_summaries: HashMap::new(),
            deck: Deck::default(),
            deck_errors: Arc::default(),
            has_saved_changes: false,
        }
    }

    /// Returns the store.
    pub fn store(&self) -> &dyn Store {
        &*self.repository.store
    }

    /// Returns the host.
    pub fn host(&self) -> &Host {
        &self.repository.host
    }

    /// Returns the location of the first file of `game`, as it is shown to a player.
    pub fn locate_game(&self, game: &Summary) -> String {
        self.store().locate(&game_path(&game.file_names[0]))
    }

    /// Returns the history, once a scan has completed.
    pub fn history(&self) -> Option<&History> {
        self.history.as_ref()
    }

    /// As [`Library::history`], and starts the first scan if none has been started.
    pub fn request_history(&mut self) -> Option<&History> {
        if self.history.is_none() && self.scan_task.is_none() {
            self.start_scan();
        }
        self.history.as_ref()
    }

    /// Returns the history, and blocks for the first scan if necessary.
    pub fn wait_for_history(&mut self) -> &History {
        if self.history.is_none() {
            match self.scan_task.take() {
                Some(task) => task.wait(),
                None => block_on(self.scanner.scan_and_publish(&Progress::default())),
            }
        }
        self.apply_published_scan();
        self.history.as_ref().expect("a scan has been published")
    }

    /// Blocks for a new scan, and returns its history.
    pub fn reload_history(&mut self) -> &History {
        self.history = None;
        self.scan_task = None;
        self.wait_for_history()
    }

    /// Starts a scan in the background, in place of any that is running.
    pub fn start_scan(&mut self) {
        let scanner = self.scanner.clone();
        self.scan_task = Some(Task::spawn(|progress| async move {
            scanner.scan_and_publish(&progress).await;
        }));
    }

    /// Returns the progress of the running scan, from 0 to 1.
    pub fn scan_progress(&self) -> Option<f32> {
        self.scan_task.as_ref().map(Task::progress)
    }

    /// Applies the latest completed scan, including one that an import or a deletion made. Returns
    /// whether the history changed.
    pub fn poll_scan(&mut self) -> bool {
        let host = &self.repository.host;
        self.scan_task.take_if(|task| task.poll(host).is_some());
        self.apply_published_scan()
    }

    /// Makes the history show `game` as it is now, even if its file is behind.
    pub fn update_summary(&mut self, game: &Game) {
        let summary = Summary::of(game);
        if let Some(history) = &mut self.history {
            history.update(summary.clone());
        }
        let scan_count = self.scanner.started_count();
        self.recent_summaries
            .insert(summary.key, (scan_count, summary));
    }

    /// Returns the next report of damage, which the caller must show to the player: it is recorded as
    /// delivered, and is not raised again.
    pub fn take_damage_report(&mut self) -> Option<DamageReport> {
        let report = self.repository.damage.pop()?;
        if let Some(receipt) = report.receipt.clone() {
            self.enqueue_write(move |store| receipt.write(store));
        }
        Some(report)
    }

    /// Makes `file` the target of [`Library::save_change`], and closes the previous one.
    pub fn set_active_game(&mut self, file: GameFile) {
        self.writer
            .enqueue(|autosave| autosave.set_active_file(file));
    }

    /// Saves a `change` to the active game.
    pub fn save_change(&mut self, change: Change) {
        self.has_saved_changes = true;
        self.writer.apply(change);
    }

    /// Runs `write` on the writer's thread, after all earlier changes.
    pub fn enqueue_write(&mut self, write: impl FnOnce(&dyn Store) + Send + 'static) {
        let store = self.repository.store.clone();
        self.writer.enqueue(move |_| write(&*store));
    }

    /// Returns the error that currently keeps games from being saved.
    pub fn poll_save_error(&mut self) -> Option<SaveError> {
        let error = self.writer.poll_error();
        error.or_else(|| self.store().late_failure())
    }

    /// Whether there is a write whose outcome [`Library::poll_save_error`] has not yet returned.
    pub fn has_pending_writes(&self) -> bool {
        self.writer.has_pending_writes()
    }

    /// Blocks until every change has been written, or has failed to be.
    pub fn flush(&mut self) {
        self.writer.flush_and_query(|_| ());
    }

    /// Tries to save everything now. If a game with moves is not saved, returns the number of such
    /// games and the error.
    pub fn find_unsaved_games(&mut self) -> Option<(usize, SaveError)> {
        self.writer.flush_and_query(|autosave| {
            let error = autosave.close().err()?;
            let records = autosave.unsaved_records();
            let game_count = records.filter(|record| record.move_count() > 0).count();
            (game_count > 0).then_some((game_count, error))
        })
    }

    /// Blocks until every game is durable, or returns the error for those that are not.
    pub fn close(&mut self) -> Result<(), SaveError> {
        self.writer.flush_and_query(Sink::close)?;
        // With the last moves in the index, any later truncation of their file is detected.
        if std::mem::take(&mut self.has_saved_changes) && self.history.is_some() {
            self.reload_history();
        }
        self.store().late_failure().map_or(Ok(()), Err)
    }

    /// Returns a function for a signal handler's thread: it saves everything, and stops all further
    /// writes.
    pub fn shutdown_hook(&self) -> impl Fn() -> Result<(), SaveError> + Send + use<> {
        let writer = self.writer.handle();
        move || writer.shut_down()
    }

    /// Returns the practice deck, which is empty until the first scan.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// Merges `deck` into the stored one, in the background.
    pub fn save_deck(&mut self, deck: Deck) {
        self.deck.merge(&deck);
        let errors = self.deck_errors.clone();
        self.enqueue_write(move |store| {
            if let Err(error) = deck.merge_into_store(store) {
                errors
                    .lock()
                    .unwrap()
                    .push(SaveError::new(store.locate(DECK), error));
            }
        });
    }

    /// Returns the errors of [`Library::save_deck`] since the last call.
    pub fn take_deck_errors(&self) -> Vec<SaveError> {
        std::mem::take(&mut self.deck_errors.lock().unwrap())
    }

    /// Starts to import `sources`.
    pub fn import(&self, sources: Vec<ImportSource>, options: ImportOptions) -> Task<ImportReport> {
        let (repository, scanner) = (self.repository.clone(), self.scanner.clone());
        let is_history_in_use = self.history.is_some() || self.scan_task.is_some();
        Task::spawn(|progress| async move {
            let history = scanner.scan(&progress.stage(0.0..0.1)).await.history;
            let stage = progress.stage(0.1..0.7);
            let report = import_sources(&repository, &history, sources, options, &stage).await;
            if is_history_in_use {
                scanner.scan_and_publish(&progress.stage(0.7..1.0)).await;
            }
            report
        })
    }

    /// Starts a backup, which is streamed to `destination`, or else built in memory.
    pub fn back_up(&self, destination: Option<Destination>) -> Task<Result<Backup, SaveError>> {
        let (repository, scanner) = (self.repository.clone(), self.scanner.clone());
        Task::spawn(|progress| async move {
            let history = scanner.scan(&progress.stage(0.0..0.2)).await.history;
            create_backup(
                &repository,
                &history,
                destination,
                &progress.stage(0.2..1.0),
            )
            .await
        })
    }

    /// Starts to delete the games `keys`, none of which may be active. The results are in their order.
    pub fn delete(&self, keys: Vec<GameKey>) -> Task<Vec<Result<UndoArchive, DeleteError>>> {
        let (repository, scanner) = (self.repository.clone(), self.scanner.clone());
        Task::spawn(|progress| async move {
            let history = scanner.scan(&progress.stage(0.0..0.3)).await.history;
            let results =
                delete_games(&repository, &history, &keys, &progress.stage(0.3..0.7)).await;
            scanner.scan_and_publish(&progress.stage(0.7..1.0)).await;
            results
        })
    }

    fn apply_published_scan(&mut self) -> bool {
        let scan = self.scanner.take_published_scan();
        let Some(mut scan) = scan.filter(|scan| scan.number > self.applied_scan_number) else {
            return false;
        };
        self.recent_summaries
            .retain(|_, (scan_count, _)| *scan_count >= scan.number);
        for (_, summary) in self.recent_summaries.values() {
            scan.history.update(summary.clone());
        }
        self.deck.merge(&scan.deck);
        self.history = Some(scan.history);
        self.applied_scan_number = scan.number;
        true
    }
}
