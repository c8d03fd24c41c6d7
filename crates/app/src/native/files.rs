//! Resolving the names and paths by which a player refers to games.

use std::fs;
use std::path::Path;

use twenty48_core::Game;
use twenty48_storage::paths::GAMES;
use twenty48_storage::{
    GameKey, Library, ReadError, decode_file_name, parent_directory, read_game_bytes,
};

/// The saved game that `given` means, if it means one: by the path of a file of it, or else by its
/// name as `twenty48 games` lists it.
pub fn find_saved(library: &mut Library, given: &Path) -> Result<Option<GameKey>, ReadError> {
    let file_name = given.file_name().unwrap_or_default();
    let game = if !given.is_file() && given.components().count() == 1 {
        let result = library
            .wait_for_history()
            .find_by_prefix(&file_name.to_string_lossy());
        result.map_err(|cause| ReadError::new(given.display(), cause))?
    } else if is_in_games_directory(library, given) {
        library
            .wait_for_history()
            .find_by_name(&decode_file_name(file_name))
    } else {
        None
    };
    Ok(game.map(|game| game.key))
}

/// Only the directory is resolved, because the file itself may be a link to somewhere else.
fn is_in_games_directory(library: &Library, file: &Path) -> bool {
    let games_directory = fs::canonicalize(library.store().locate(GAMES));
    games_directory.is_ok_and(|games| fs::canonicalize(parent_directory(file)).ok() == Some(games))
}

/// Reads the game that `given` means: a saved one, or a file in either format.
pub fn read_game(library: &mut Library, given: &Path) -> Result<Game, ReadError> {
    if let Some(key) = find_saved(library, given)? {
        return library.read_game(key);
    }
    let name = given.display().to_string();
    let bytes = read_game_bytes(given).map_err(|error| ReadError::new(&name, error))?;
    library.decode_external_game(&name, &bytes)
}
