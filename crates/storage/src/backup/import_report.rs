//! The parameters and the result of an import.

use std::io;

use crate::game_key::GameKey;
use crate::store::{ReadError, SaveError, Store};

/// Whose the imported games are. It does not apply to a backup, whose games record that themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// They count in the player's statistics, though never as unaided.
    Player,
    /// They are kept to watch and to play on from.
    SomeoneElse,
}

/// The parameters of [`Library::import`](crate::Library::import).
#[derive(Clone, Copy, Debug)]
pub struct ImportOptions {
    /// Whose the games outside backups are.
    pub owner: Owner,
    /// Called with the contents of the settings file in a zip of the player's own.
    pub import_settings: fn(&dyn Store, &[u8]) -> io::Result<()>,
}

/// The result of an import. Each game is in at most one count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportReport {
    /// The number of new games.
    pub added_count: usize,
    /// The number of games that had been deleted.
    pub restored_count: usize,
    /// The number of existing games that changed.
    pub updated_count: usize,
    /// The number of existing games that did not change.
    pub unchanged_count: usize,
    /// The backup's current game, if the store had no games before.
    pub resumable_game: Option<GameKey>,
    /// The errors, one for each file.
    pub errors: Vec<ImportError>,
}

impl ImportReport {
    /// Whether there were errors and no game was processed.
    pub fn has_only_errors(&self) -> bool {
        let game_count =
            self.added_count + self.restored_count + self.updated_count + self.unchanged_count;
        game_count == 0 && !self.errors.is_empty()
    }
}

/// Why a file was not imported.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ImportError {
    /// It could not be read or decoded.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// It could not be stored.
    #[error(transparent)]
    Save(#[from] SaveError),
}
