//! What an installed copy must do with no checkout around it. `cargo xtask e2e install` runs these.
#![cfg(target_os = "linux")]

use twenty48_tests::{Desktop, Player};

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e install"]
fn both_programs_play_and_replay_each_others_games() {
    let player = Player::default();
    let desktop = Desktop::default();
    let window = desktop.open(
        player
            .gui("--seed 7 --save window.2048")
            .env("LC_ALL", "zh_TW.UTF-8"),
    );
    desktop.press("Left Up Right Down");
    window.settled();
    assert!(window.close().success());
    assert_eq!(
        player.json("replay window.2048", ""),
        player.json("--seed 7 --save terminal.2048", "lurd")
    );

    let window = desktop.open(&mut player.gui("terminal.2048"));
    window.settled();
    desktop.press("End Enter z");
    player.current_game_when(|game| game.metadata().copy_of.is_some() && game.turn() == 3);
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e install"]
fn both_programs_have_their_coach_and_levels() {
    let player = Player::default();
    let desktop = Desktop::default();
    for board in ["0000000012001234", "2,4,8/0,0,0/0,0,2"] {
        assert_eq!(
            player.json(&format!("hint {board}"), "")[0]["basis"],
            "network"
        );
    }
    assert!(player.json("levels", "").len() >= 24);
    let _window = desktop.open(&mut player.gui("--seed 7"));
    desktop.press("t");
    player.current_game_when(|game| game.metadata().marks.has(twenty48_core::Mark::Hints));
}
