//! Fixtures and drivers that several modules use.

use std::fs;
use std::path::PathBuf;

use twenty48_core::format::encode;
use twenty48_core::{Game, GameId, Origin, Rules};
use twenty48_tests::{Player, Pty};

/// A board on which the keys `asdw` keep moving for over a thousand turns.
pub const LONG_GAME: &str = "--size 6 --seed 7";

/// Plays the first legal move, in turn from each direction, `move_count` times or until the game ends.
pub fn play_moves(game: &mut Game, move_count: usize) {
    for _ in 0..move_count {
        let legal_moves = Vec::from_iter(game.board().legal_moves());
        if !legal_moves.is_empty() {
            game.advance(legal_moves[game.turn() % legal_moves.len()])
                .unwrap();
        }
    }
}

/// Returns a 4×4 game whose id is its `seed`.
pub fn create_game(seed: u64, move_count: usize) -> Game {
    let mut game = Game::new(Rules::default(), seed);
    game.metadata_mut().id = GameId(seed.reverse_bits());
    game.metadata_mut().origin = Origin::Fresh;
    play_moves(&mut game, move_count);
    game
}

/// Puts `game` in the player's data directory, and returns its path.
pub fn store_game(player: &Player, game: &Game) -> PathBuf {
    fs::create_dir_all(player.path("home/games")).unwrap();
    let path = player.path(format!("home/games/{}.2048", game.metadata().id));
    fs::write(&path, encode(game)).unwrap();
    path
}

/// Returns the names of the listed games, last played first.
pub fn list_ids(player: &Player) -> Vec<String> {
    let games = player.json("games", "");
    games
        .iter()
        .map(|game| game["id"].as_str().unwrap().into())
        .collect()
}

/// Starts plain mode with `args`, and waits for its first screen.
pub fn start_plain_mode(player: &Player, args: &str) -> Pty {
    let mut terminal = player.terminal(&format!("{args} --plain"));
    terminal.expect("help or quit");
    terminal
}

/// Copies the contents of one player's data directory over another's, and removes nothing.
pub fn copy_data_directory(source: &Player, target: &Player) {
    let status = source
        .command("cp", "-R home")
        .arg(target.path(""))
        .status();
    assert!(status.unwrap().success());
}
