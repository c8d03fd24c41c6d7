//! The identity of a game.

use serde::{Deserialize, Serialize};
use twenty48_core::format::crc32;
use twenty48_core::{GameId, Record};

/// Identifies a game. All files with the same key hold the same game, whatever their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameKey {
    /// The id in the game's metadata. Other programs may give many games the same id.
    pub id: GameId,
    /// A hash of the starting board, the seed and the probability of a 4. Tombstones store it, so
    /// its definition is fixed.
    pub initial_state_hash: u32,
}

impl GameKey {
    /// Returns the key of `game`.
    pub fn of(game: &impl AsRef<Record>) -> Self {
        let record = game.as_ref();
        let initial_state = format!("{} {} {}", record.start, record.seed, record.rules.fours);
        Self {
            id: record.metadata.id,
            initial_state_hash: crc32(initial_state.as_bytes()),
        }
    }
}
