//! A game together with the file that it will be saved to.

use twenty48_core::Game;

use super::GameFile;

/// A game that is ready to become the active one.
pub struct LoadedGame {
    /// The game, with the moves of all its files.
    pub game: Game,
    /// The argument for [`Library::set_active_game`](crate::Library::set_active_game).
    pub file: GameFile,
    /// Whether another program has locked one of its files.
    pub is_open_elsewhere: bool,
    /// Whether it has been deleted. It is saved again only after a move.
    pub is_deleted: bool,
}

impl LoadedGame {
    /// Wraps a new game that is saved at once, so that it resumes even without a move.
    pub fn new(game: Game) -> Self {
        let file = GameFile::new(game.record().clone());
        Self::with_file(game, file)
    }

    /// Wraps a new game that is saved only when it first changes.
    pub fn new_lazy(game: Game) -> Self {
        let file = GameFile::new_lazy(game.record().clone());
        Self::with_file(game, file)
    }

    pub(crate) fn with_file(game: Game, file: GameFile) -> Self {
        Self {
            game,
            file,
            is_open_elsewhere: false,
            is_deleted: false,
        }
    }
}
