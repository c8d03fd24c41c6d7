//! `--save` and `convert` to files that hold, or cannot hold, other moves.

use serde_json::json;
use twenty48_tests::{Player, column};

use crate::support::{LONG_GAME, list_ids};

/// Writes `f.2048`, which has variations of 8 and 5 moves and stands at the end of the second.
fn export_two_variations(player: &Player) {
    player.play(LONG_GAME, "asdwasdwzzzzd");
    player.run(&format!("convert {} f.2048", list_ids(player)[0]), "");
}

fn list_variation_lengths(player: &Player, file: &str) -> serde_json::Value {
    let verified = player.json(&format!("verify {file}"), "");
    column(verified[0]["lines"].as_array().unwrap(), "moves")
}

#[test]
fn saving_over_the_resumed_file_keeps_its_other_variations() {
    for options in [
        "--resume f.2048 --force",
        "--resume f.2048",
        "--from f.2048 --force",
    ] {
        let player = Player::default();
        export_two_variations(&player);
        player.json(&format!("{options} --save f.2048"), "left");
        assert_eq!(list_variation_lengths(&player, "f.2048"), json!([8, 6]));
        assert_eq!(player.game("f.2048").turn(), 6);
    }
}

#[test]
fn repeating_a_script_needs_no_force_and_loses_no_move() {
    let player = Player::default();
    for file in ["g.2048", "g.vrs"] {
        for input in ["ldru", "ldru", "ldrul"] {
            player.json(&format!("{LONG_GAME} --save {file}"), input);
        }
        assert_eq!(list_variation_lengths(&player, file), json!([5]));
        player
            .run(&format!("--size 6 --seed 8 --save {file}"), "l")
            .assert_failed(1, "--force");
    }
    player.json(&format!("{LONG_GAME} --save g.2048"), "rd");
    assert_eq!(list_variation_lengths(&player, "g.2048"), json!([5, 2]));
    player
        .run(&format!("{LONG_GAME} --save g.vrs"), "rd")
        .assert_failed(1, "would be lost");
    assert_eq!(list_variation_lengths(&player, "g.vrs"), json!([5]));
}

#[test]
fn vrs_export_reports_the_moves_that_it_omits() {
    let player = Player::default();
    export_two_variations(&player);
    player
        .run("convert f.2048 f.vrs", "")
        .assert_failed(0, "leaves out 4 moves");
    assert_eq!(player.run("convert f.2048 g.vrs --line 1", "").err, "");
    let mut terminal = player.terminal("--size 7 --seed 7 --save h.vrs");
    terminal
        .press("asdwzzzzw")
        .expect("line 2 of 2")
        .expect("leaves out")
        .quit();
}
