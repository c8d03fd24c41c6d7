//! The times at which a game first made each largest tile. Its clock starts with its first move.

use serde::{Deserialize, Serialize};
use twenty48_core::{Cursor, Game, Origin, Tile, Turn};

/// The smallest tile for which a record time is kept.
const MIN_RECORD_TILE: u64 = 128;

/// The turn that made a new largest tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    /// The tile.
    pub tile: Tile,
    /// The turn's number.
    pub turn: usize,
    /// The elapsed time; `None` if no move up to `turn` has a time.
    pub millis: Option<u64>,
}

impl Split {
    /// Returns the splits of the current variation of `game`. The cursor is restored.
    pub fn all(game: &mut Game) -> Vec<Self> {
        let milestones = game.milestones().into_iter();
        let splits = milestones.map(|(turn, tile)| Self {
            tile,
            turn,
            millis: elapsed_millis(&game.line_turns()[..turn]),
        });
        splits.collect()
    }

    /// Returns the splits that were made on a random seed, before any help, with every move timed.
    pub(super) fn record_candidates(game: &Game) -> Vec<Self> {
        let first_variation = &game.record().lines[0];
        let later_turns = first_variation.turns.iter().skip(1);
        let timed_count = 1 + later_turns
            .take_while(|turn| turn.millis().is_some())
            .count();
        let eligible_count = timed_count.min(first_variation.last_unaided_turn);
        // A turn adds at most 4 to the sum of the tiles.
        let is_too_short = 4 * eligible_count as u64 <= MIN_RECORD_TILE;
        if game.metadata().origin != Origin::Fresh || is_too_short {
            return Vec::new();
        }
        let mut game = game.clone();
        game.go_to(Cursor::default());
        let mut splits = Self::all(&mut game);
        splits
            .retain(|split| split.turn <= eligible_count && split.tile.value() >= MIN_RECORD_TILE);
        splits
    }
}

/// Returns the time from the first of `turns` to the last, or `None` if none of it is known.
pub fn elapsed_millis(turns: &[Turn]) -> Option<u64> {
    let times = turns.iter().skip(1).filter_map(|turn| turn.millis());
    times.map(u64::from).reduce(|sum, time| sum + time)
}
