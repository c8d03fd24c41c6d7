//! Persistence for twenty48: autosave, the history, backups, import and deletion.
//!
//! A [`Library`] owns the games in a [`Store`]. Nothing here depends on the coach, on settings or on
//! a screen. The crate maintains these invariants:
//!
//! - Reading never modifies a game file.
//! - A file that another program wrote is never overwritten. The game continues in a second file,
//!   and all files of a game are merged when it is read.
//! - No decision about which moves survive depends on a clock.
//! - Every move played is stored, covered by a deletion, or named in a [`DamageReport`] or a
//!   [`SaveError`].
//!
//! `docs/file-format.md` specifies the files.

mod autosave;
mod backup;
mod cache;
mod damage;
mod day;
mod deck;
mod executor;
mod export;
mod game_key;
mod history;
mod host;
mod library;
mod move_tree;
pub mod paths;
mod replay_match;
mod repository;
mod store;
mod stored_game;
mod tombstone;

pub use autosave::{GameFile, LoadedGame};
pub use backup::{
    Backup, DeleteError, ImportError, ImportOptions, ImportReport, ImportSource, Owner,
    UndoArchive, is_zip,
};
pub use cache::Cache;
pub use damage::{DamageKind, DamageReport};
pub use day::{DailyResult, Day};
pub use deck::{Deck, Exercise};
pub use executor::{FrameBudget, Progress, Task};
pub use export::{Destination, SaveFile, is_vrs_path};
pub use game_key::GameKey;
pub use history::{
    BestResult, History, RuleSet, Split, Statistics, Summary, VariationSummary,
    counts_in_statistics, elapsed_millis, go_to_best_variation,
};
pub use host::{Host, to_timestamp};
pub use library::Library;
pub use replay_match::find_turns;
pub use store::{
    ArchiveError, Claim, ErrorCause, FileSystemStore, MemoryStore, ReadError, Revision, SaveError,
    Store, decode_file_name, parent_directory, read_game_bytes,
};
