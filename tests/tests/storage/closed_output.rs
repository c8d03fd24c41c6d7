//! Commands whose standard output is a pipe without a reader.

use std::fs;
use std::io::Write;

use twenty48_tests::Player;

use crate::support::{create_game, list_ids, store_game};

/// Returns the exit status.
fn run_with_closed_output(player: &Player, args: &str, input: &str) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut process = player.piped(args).stdout(writer).spawn().unwrap();
    // The program may exit without reading its input.
    _ = process.stdin.take().unwrap().write_all(input.as_bytes());
    process.wait().unwrap().code()
}

fn create_player_with_games() -> Player {
    let player = Player::default();
    for seed in 1..=3 {
        store_game(&player, &create_game(seed, 20));
    }
    player
}

#[test]
fn delete_deletes_every_game() {
    let player = create_player_with_games();
    let args = format!("delete {}", list_ids(&player).join(" "));
    assert_eq!(run_with_closed_output(&player, &args, ""), Some(0));
    assert!(list_ids(&player).is_empty());
}

#[test]
fn status_still_reports_bad_input() {
    let player = create_player_with_games();
    let id = list_ids(&player).remove(0);
    player.run(&format!("convert {id} good"), "");
    fs::write(player.path("bad"), "?").unwrap();
    for args in [
        "verify good bad",
        "review good bad --json",
        "import good bad",
        "hint -",
    ] {
        assert_eq!(
            run_with_closed_output(&player, args, "?\n2,2/0,0\n"),
            Some(1),
            "{args}"
        );
    }
    for args in ["verify good", "games", "replay good", "--seed 7"] {
        assert_eq!(
            run_with_closed_output(&player, args, "l"),
            Some(0),
            "{args}"
        );
    }
}

#[test]
fn script_with_save_plays_all_its_input() {
    let player = Player::default();
    assert_eq!(
        run_with_closed_output(&player, "--size 6 --seed 7 --save g", "ldru"),
        Some(0)
    );
    assert_eq!(player.game("g").turn(), 4);
}
