//! Records of deletions.
//!
//! A tombstone lists the moves that were deleted. A game counts as deleted while tombstones cover all
//! of its moves, so a stale copy stays hidden and a copy with one further move does not, whatever the
//! clocks say. Restoring a game adds a revocation marker. Both kinds of file are immutable and have
//! unique names, so any order of synchronization converges.

mod format;

use std::collections::{HashMap, HashSet};
use std::io;

use twenty48_core::{GameId, Record};

use crate::day::DailyAttempt;
use crate::executor::{BATCH_SIZE, Progress, parallel_map};
use crate::game_key::GameKey;
use crate::host::Host;
use crate::move_tree::{MoveTree, contains_paths, hash_start_board};
use crate::paths::TOMBSTONES;
use crate::store::Store;

const TOMBSTONE_EXTENSION: &str = ".deleted";
const REVOCATION_EXTENSION: &str = ".restored";

/// What remains of a deleted game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tombstone {
    pub key: GameKey,
    pub start_board_hash: u32,
    /// False if it was imported as someone else's.
    pub is_own_game: bool,
    pub level_result: Option<LevelResult>,
    pub daily_attempt: Option<DailyAttempt>,
    pub moves: MoveTree,
}

/// The stars that a game earned in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelResult {
    pub id: u16,
    pub stars: u8,
}

impl Tombstone {
    /// Returns `None` if `bytes` are not a valid tombstone.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        format::decode(bytes)
    }

    pub fn encode(&self) -> Vec<u8> {
        format::encode(self)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TombstoneFile {
    /// The file name without its extension, which its revocation marker shares.
    stem: String,
    pub tombstone: Tombstone,
    is_revoked: bool,
}

impl TombstoneFile {
    /// Gives `tombstone` a unique name, without writing it.
    pub fn new(tombstone: Tombstone, host: &Host) -> Self {
        Self {
            stem: format!("{}.{:016x}", tombstone.key.id, (host.random)()),
            tombstone,
            is_revoked: false,
        }
    }

    pub fn path(&self) -> String {
        format!("{TOMBSTONES}/{}{TOMBSTONE_EXTENSION}", self.stem)
    }

    fn revoke(&mut self, store: &dyn Store) -> io::Result<()> {
        let path = format!("{TOMBSTONES}/{}{REVOCATION_EXTENSION}", self.stem);
        store.write_unsynced(&path, &[])?;
        self.is_revoked = true;
        Ok(())
    }
}

/// Tombstones by game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tombstones(HashMap<GameKey, Vec<TombstoneFile>>);

impl Tombstones {
    /// Reads all tombstones. One that cannot be read is skipped, which hides no game.
    pub async fn load(store: &dyn Store, progress: &Progress) -> Self {
        let listing = Listing::new(store, "");
        let mut tombstones = Self::default();
        for (index, stems) in listing.stems.chunks(BATCH_SIZE).enumerate() {
            let files = parallel_map(stems.to_vec(), |stem| listing.read_file(store, stem));
            tombstones.extend(files.into_iter().flatten());
            progress
                .report(index * BATCH_SIZE, listing.stems.len())
                .await;
        }
        tombstones
    }

    /// As [`Tombstones::load`], for the games with `id` only.
    pub fn load_for_game(store: &dyn Store, id: GameId) -> Self {
        let listing = Listing::new(store, &id.to_string());
        let stems = listing.stems.iter().cloned();
        let mut tombstones = Self::default();
        tombstones.extend(stems.filter_map(|stem| listing.read_file(store, stem)));
        tombstones
    }

    pub fn files(&self) -> impl Iterator<Item = &TombstoneFile> {
        self.0.values().flatten()
    }

    /// Returns all tombstones. The results in a revoked one still count, because the game may have
    /// been restored from an earlier state.
    pub fn all(&self) -> impl Iterator<Item = &Tombstone> {
        self.files().map(|file| &file.tombstone)
    }

    /// Returns the tombstones of the game `key` that have not been revoked.
    pub fn active_for_game(&self, key: GameKey) -> impl Iterator<Item = &Tombstone> {
        let files = self.files_for_game(key);
        files
            .filter(|file| !file.is_revoked)
            .map(|file| &file.tombstone)
    }

    /// Whether the game `key`, whose variations end at `leaf_hashes`, counts as deleted.
    pub fn covers(&self, key: GameKey, leaf_hashes: impl IntoIterator<Item = u64>) -> bool {
        let trees = self.active_for_game(key).map(|tombstone| &tombstone.moves);
        self.active_for_game(key).next().is_some() && contains_paths(trees, leaf_hashes)
    }

    /// As [`Tombstones::covers`], for a whole `record`.
    pub fn covers_record(&self, record: &Record) -> bool {
        !self.0.is_empty()
            && self.covers(
                GameKey::of(record),
                MoveTree::from_record(record).leaf_hashes(),
            )
    }

    /// Returns the moves of the game `key` that were ever deleted, even if it was restored later.
    pub fn deleted_moves(&self, key: GameKey) -> impl Iterator<Item = &MoveTree> {
        self.files_for_game(key).map(|file| &file.tombstone.moves)
    }

    /// Whether `replay`, which has no id or seed, consists of moves of a deleted game of the player's.
    pub fn covers_own_replay(&self, replay: &Record) -> bool {
        let start_board_hash = hash_start_board(&replay.start);
        let candidates = self.all().filter(|tombstone| {
            tombstone.is_own_game && tombstone.start_board_hash == start_board_hash
        });
        contains_paths(
            candidates.map(|tombstone| &tombstone.moves),
            MoveTree::from_record(replay).leaf_hashes(),
        )
    }

    /// Revokes every tombstone of the game `key`.
    pub fn revoke(&mut self, store: &dyn Store, key: GameKey) -> io::Result<()> {
        let files = self.0.get_mut(&key).into_iter().flatten();
        files
            .filter(|file| !file.is_revoked)
            .try_for_each(|file| file.revoke(store))
    }

    /// Stores `tombstone` from a backup unless it is already here. It is revoked at once if
    /// `is_game_present`, so that it contributes its results and deletes nothing.
    pub fn import(
        &mut self,
        store: &dyn Store,
        host: &Host,
        tombstone: Tombstone,
        is_game_present: bool,
    ) -> io::Result<()> {
        if self
            .files_for_game(tombstone.key)
            .any(|file| file.tombstone == tombstone)
        {
            return Ok(());
        }
        let mut file = TombstoneFile::new(tombstone, host);
        if is_game_present {
            file.revoke(store)?;
        }
        store.write_unsynced(&file.path(), &file.tombstone.encode())?;
        self.extend([file]);
        Ok(())
    }

    fn files_for_game(&self, key: GameKey) -> impl Iterator<Item = &TombstoneFile> {
        self.0.get(&key).into_iter().flatten()
    }

    fn extend(&mut self, files: impl IntoIterator<Item = TombstoneFile>) {
        for file in files {
            self.0.entry(file.tombstone.key).or_default().push(file);
        }
    }
}

/// The stems of the files in the tombstone directory.
struct Listing {
    stems: Vec<String>,
    revoked_stems: HashSet<String>,
}

impl Listing {
    /// Lists the files whose names start with `prefix`.
    fn new(store: &dyn Store, prefix: &str) -> Self {
        let mut names = store.list(TOMBSTONES).unwrap_or_default();
        names.retain(|name| name.starts_with(prefix));
        let find_stems = |extension| {
            let stems = names
                .iter()
                .filter_map(move |name| name.strip_suffix(extension));
            stems.map(String::from)
        };
        Self {
            stems: find_stems(TOMBSTONE_EXTENSION).collect(),
            revoked_stems: find_stems(REVOCATION_EXTENSION).collect(),
        }
    }

    fn read_file(&self, store: &dyn Store, stem: String) -> Option<TombstoneFile> {
        let path = format!("{TOMBSTONES}/{stem}{TOMBSTONE_EXTENSION}");
        Some(TombstoneFile {
            tombstone: format::decode(&store.read(&path).ok()?)?,
            is_revoked: self.revoked_stems.contains(&stem),
            stem,
        })
    }
}
