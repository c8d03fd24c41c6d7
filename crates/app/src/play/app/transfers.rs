//! Import, backup and deletion, which all run in the background.

use twenty48_core::Origin;
use twenty48_storage::{Day, GameKey, ImportSource, Owner};

use super::App;
use crate::play::transfer::{ImportPurpose, Transfer, TransferResult};
use crate::play::{NewGame, Start};
use crate::settings::Settings;

impl App {
    pub(crate) fn start_import(
        &mut self,
        source: ImportSource,
        owner: Owner,
        purpose: ImportPurpose,
    ) {
        let task = self
            .library
            .import(vec![source], Settings::import_options(owner));
        self.transfers.push_back(Transfer::Import(task, purpose));
    }

    pub(crate) fn start_backup(&mut self) {
        let name = format!("twenty48-backup-{}.zip", Day::today(self.host()));
        match self.create_download.map(|create| create(&name)).transpose() {
            Ok(destination) => {
                let path = destination
                    .as_ref()
                    .map(|file| file.path().display().to_string());
                self.transfers.push_back(Transfer::Backup {
                    task: self.library.back_up(destination),
                    file: path.unwrap_or(name),
                });
            }
            Err(error) => self.transfer_results.push_back(TransferResult::Backup {
                result: Err(error),
                file: name,
            }),
        }
    }

    /// If `key` is the active game, a new one starts.
    pub(crate) fn start_deletion(&mut self, key: GameKey) {
        let is_deleting = |transfer: &Transfer| matches!(transfer, Transfer::Deletion { key: other, .. } if *other == key);
        if self.transfers.iter().any(is_deleting) {
            return;
        }
        let was_active = key == self.key;
        if was_active {
            self.switch(Start::New(NewGame::default()))
                .expect("a new game needs no file");
        }
        let task = self.library.delete(vec![key]);
        self.transfers.push_back(Transfer::Deletion {
            task,
            key,
            was_active,
        });
    }

    /// Whether a game was deleted in this run, and has not been restored.
    pub(crate) fn can_undo_deletion(&self) -> bool {
        !self.undo_archives.is_empty()
    }

    /// Restores the game that was deleted last.
    pub(crate) fn undo_deletion(&mut self) {
        if let Some(archive) = self.undo_archives.pop() {
            let source = ImportSource::Undo(archive.clone());
            self.start_import(source, Owner::Player, ImportPurpose::Undo(archive));
        }
    }

    /// Returns the progress of the oldest transfer, from 0 to 1.
    pub(crate) fn transfer_progress(&self) -> Option<f32> {
        self.transfers.front().map(Transfer::progress)
    }

    /// Returns the next result that has not been shown to the player.
    pub(crate) fn take_transfer_result(&mut self) -> Option<TransferResult> {
        self.transfer_results.pop_front()
    }

    pub(super) fn poll_transfer(&mut self) {
        let transfer = self.transfers.front_mut();
        let Some(result) = transfer.and_then(|transfer| transfer.poll(self.library.host())) else {
            return;
        };
        self.transfers.pop_front();
        self.library.poll_scan();
        let game_to_resume = match &result {
            TransferResult::Import(report, purpose) => {
                if let ImportPurpose::Undo(archive) = purpose
                    && !report.errors.is_empty()
                {
                    self.undo_archives.push(archive.clone());
                }
                self.reload_settings();
                self.catch_up_game();
                report.resumable_game
            }
            TransferResult::Deletion {
                result: Ok(archive),
                ..
            } => {
                self.undo_archives.push(archive.clone());
                None
            }
            TransferResult::Deletion {
                key, was_active, ..
            } => was_active.then_some(*key),
            TransferResult::Backup { .. } => None,
        };
        let game = self.game();
        let is_placeholder = game.move_count() == 0 && game.metadata().origin == Origin::Fresh;
        if let Some(key) = game_to_resume
            && is_placeholder
        {
            _ = self.switch(Start::Resume(key));
        }
        self.transfer_results.push_back(result);
    }
}
