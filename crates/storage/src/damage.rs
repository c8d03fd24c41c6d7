//! Reports of moves that a file has lost.
//!
//! Whoever reads a file can find damage, but only a front end can tell the player. So a report is
//! raised again on every read, in every run, until it has been delivered and its receipt written.

use std::collections::{HashSet, VecDeque};
use std::sync::Mutex;

use crate::store::{Store, file_exists};

/// A file has lost moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamageReport {
    /// The file's location as it is shown to a player.
    pub file: String,
    /// The number of moves that the file still has.
    pub move_count: usize,
    /// How the loss was detected.
    pub kind: DamageKind,
    /// `None` for a file outside the store.
    pub(crate) receipt: Option<Receipt>,
}

impl DamageReport {
    /// Reports that a file outside the store is corrupt after `move_count` moves.
    pub(crate) fn for_external_file(file: &str, move_count: usize) -> Self {
        Self {
            file: file.into(),
            move_count,
            kind: DamageKind::Corrupt,
            receipt: None,
        }
    }
}

/// How a loss of moves was detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageKind {
    /// The file is corrupt or truncated. The moves before the damage were recovered.
    Corrupt,
    /// The index lists moves that the game's files no longer have.
    MissingMoves {
        /// The number of moves that the index lists.
        previous_move_count: usize,
    },
}

/// A file whose existence records that a report was delivered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Receipt {
    pub path: String,
    /// The path of the file to copy into the receipt; `None` for an empty receipt.
    pub source_path: Option<String>,
}

impl Receipt {
    /// A failure is ignored: the report is then delivered again in the next run.
    pub fn write(&self, store: &dyn Store) {
        let contents = match &self.source_path {
            Some(path) => store.read(path),
            None => Ok(Vec::new()),
        };
        _ = contents.and_then(|bytes| store.write_unsynced(&self.path, &bytes));
    }
}

/// The reports that await delivery, shared between threads.
#[derive(Default)]
pub(crate) struct DamageQueue(Mutex<QueueState>);

#[derive(Default)]
struct QueueState {
    reports: VecDeque<DamageReport>,
    /// The receipt paths of all reports that were queued in this run.
    queued_receipts: HashSet<String>,
}

impl DamageQueue {
    /// Queues `report` unless it is a duplicate. Returns false if `store` has its receipt.
    pub fn push(&self, report: DamageReport, store: &dyn Store) -> bool {
        let receipt_path = report.receipt.as_ref().map(|receipt| receipt.path.clone());
        if let Some(path) = &receipt_path
            && file_exists(store, path)
        {
            return false;
        }
        let mut state = self.0.lock().unwrap();
        if receipt_path.is_none_or(|path| state.queued_receipts.insert(path)) {
            state.reports.push_back(report);
        }
        true
    }

    pub fn pop(&self) -> Option<DamageReport> {
        self.0.lock().unwrap().reports.pop_front()
    }
}
