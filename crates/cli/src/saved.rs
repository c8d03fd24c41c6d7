//! Reading saved games for a command, and telling what was found damaged.

use std::path::Path;

use twenty48_app::Library;
use twenty48_app::native::{self, GameArgs, LineArg, OpenError, SaveArgs, Script};
use twenty48_core::Game;
use twenty48_storage::History;

use crate::output::{complain, print_damage_reports, print_vrs_losses};

/// The player's history. Each file that does not open is named, and hides no other.
pub fn read_history(library: &mut Library) -> History {
    let history = library.wait_for_history().clone();
    history.read_errors().iter().for_each(complain);
    print_damage_reports(library);
    history
}

/// The game that `given` means, at the line that is asked for.
pub fn read_game(library: &mut Library, given: &Path, line: LineArg) -> Result<Game, OpenError> {
    let game = line.read(library, given);
    print_damage_reports(library);
    game
}

/// Starts the game of a script or a bot, and prints any damage to the game that it continues.
pub fn start_script(game: &GameArgs, save: &SaveArgs) -> Result<Script, OpenError> {
    let mut library = native::library();
    let script = native::start_script(&mut library, game, save);
    print_damage_reports(&mut library);
    let script = script?;
    if save.is_vrs() {
        print_vrs_losses(&library, script.game());
    }
    Ok(script)
}
