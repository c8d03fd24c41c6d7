use crate::IllegalTurn;

/// Why a record is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalGame {
    /// A turn is not valid in the position before it.
    #[error("turn {turn} {error}")]
    Turn {
        /// The turn's number; 0 for the opening.
        turn: usize,
        /// The cause.
        error: IllegalTurn,
    },
    /// A recorded spawn is neither a 2 nor a 4.
    #[error("turn {turn} spawns a tile that is neither a 2 nor a 4")]
    SpawnValue {
        /// The turn's number; 0 for the opening.
        turn: usize,
    },
    /// There are more than [`MAX_MOVES`](crate::MAX_MOVES) turns.
    #[error("it has more than the limit of 10,000,000 moves")]
    TooLong,
    /// There are more than [`MAX_LINES`](crate::MAX_LINES) variations.
    #[error("it has more than the limit of 250,000 lines")]
    TooManyLines,
    /// A starting tile is over [`Tile::MAX_START`](crate::Tile::MAX_START).
    #[error("it starts with a tile over the limit of 2^40")]
    StartTile,
    /// The named field has an invalid value.
    #[error("its {0} is impossible")]
    Field(&'static str),
}
