//! The cache of summaries.
//!
//! An entry is valid if its files have the recorded revisions, or else the recorded contents. Only a
//! change of contents causes a rewrite, so machines that share the index leave it alone after a sync.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::summary::Summary;
use crate::cache::Cache;
use crate::game_key::GameKey;
use crate::store::{Revision, Store};

const INDEX: Cache = Cache {
    path: "index",
    schema_version: 4,
};

/// The state of a game file when it was summarized.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct FileVersion {
    pub revision: Revision,
    pub content_hash: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct IndexEntry {
    pub summary: Summary,
    /// For each of the summary's file names.
    pub file_versions: Vec<FileVersion>,
}

pub(super) struct Index {
    pub entries: HashMap<GameKey, IndexEntry>,
    files: HashMap<String, (GameKey, FileVersion)>,
}

impl Index {
    pub fn read(store: &dyn Store) -> Self {
        let entries = INDEX.read::<IndexEntry>(store);
        let mut files = HashMap::with_capacity(entries.len());
        for entry in &entries {
            for (name, &version) in entry.summary.file_names.iter().zip(&entry.file_versions) {
                files.insert(name.clone(), (entry.summary.key, version));
            }
        }
        let entries = entries.into_iter().map(|entry| (entry.summary.key, entry));
        Self {
            entries: entries.collect(),
            files,
        }
    }

    pub fn write(store: &dyn Store, entries: &[&IndexEntry]) {
        INDEX.write(store, entries);
    }

    /// Returns the game that `file_name` held, and the file's state at that time.
    pub fn find_file(&self, file_name: &str) -> Option<(GameKey, FileVersion)> {
        self.files.get(file_name).copied()
    }
}

/// Whether the index lists a game with moves in the file `file_name`.
pub(crate) fn is_indexed_with_moves(store: &dyn Store, file_name: &str) -> bool {
    INDEX.read::<IndexEntry>(store).iter().any(|entry| {
        entry.summary.total_move_count > 0
            && entry
                .summary
                .file_names
                .iter()
                .any(|name| name == file_name)
    })
}
