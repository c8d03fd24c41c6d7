//! Deletions against other programs, synced machines and backups.

use std::fs;

use serde_json::json;
use twenty48_app::Level;
use twenty48_tests::{Player, Pty};

use crate::support::{LONG_GAME, copy_data_directory, list_ids};

fn delete_latest_game(player: &Player) {
    let run = player.run(&format!("delete {}", list_ids(player)[0]), "");
    assert_eq!(run.status, Some(0), "{run:?}");
}

/// Returns a program that has a game of four moves open, after a sync has brought in its deletion.
fn open_game_and_delete_it_elsewhere(player: &Player) -> Pty {
    player.play(LONG_GAME, "asdw");
    let other = player.clone_to_second_machine();
    let mut terminal = player.terminal("");
    terminal.expect("move 4");
    delete_latest_game(&other);
    fs::remove_file(player.current_file().unwrap()).unwrap();
    copy_data_directory(&other, player);
    terminal
}

#[test]
fn idle_program_does_not_restore_a_deleted_game() {
    for keys in ["", "z", "n"] {
        let player = Player::default();
        open_game_and_delete_it_elsewhere(&player)
            .press(keys)
            .quit();
        assert!(list_ids(&player).is_empty(), "after {keys:?}");
    }
}

#[test]
fn move_restores_a_deleted_game() {
    for (keys, move_count) in [("a", 5), ("zw", 4)] {
        let player = Player::default();
        open_game_and_delete_it_elsewhere(&player)
            .press(keys)
            .quit();
        assert_eq!(player.variation_lengths(), [json!([move_count])]);
    }
}

#[test]
fn stale_copy_stays_deleted_unless_it_has_other_moves() {
    for (other_keys, expected) in [("", vec![]), ("d", vec![json!([5])])] {
        let player = Player::default();
        player.play(LONG_GAME, "asdw");
        let other = player.clone_to_second_machine();
        other.play("", other_keys);
        player.play("", "asdw");
        delete_latest_game(&player);
        copy_data_directory(&other, &player);
        assert_eq!(player.variation_lengths(), expected);
        let backup = player.run("backup all.zip", "").out;
        assert!(
            backup.contains(&format!("{} game", expected.len())),
            "{backup}"
        );
        player
            .terminal("")
            .expect(if expected.is_empty() {
                "Score 0"
            } else {
                "move 5"
            })
            .quit();
    }
}

#[test]
fn older_backup_reports_what_it_restored() {
    let player = Player::default();
    player.play(LONG_GAME, "asdw");
    player.run("backup old.zip", "");
    delete_latest_game(&player);
    let other = player.clone_to_second_machine();
    let output = player.run("import old.zip", "").out;
    assert!(
        output.contains("Restored 1 game that you had deleted"),
        "{output}"
    );
    copy_data_directory(&other, &player);
    assert_eq!(player.variation_lengths(), [json!([4])]);
}

#[test]
fn newer_backup_deletes_nothing() {
    let player = Player::default();
    player.play(LONG_GAME, "asdw");
    let other = player.clone_to_second_machine();
    delete_latest_game(&player);
    player.run("backup new.zip", "");
    other.run(&format!("import {}", player.path("new.zip").display()), "");
    assert_eq!(other.variation_lengths(), [json!([4])]);
}

#[test]
fn stars_outlive_deletion_and_reach_a_backup() {
    let player = Player::default();
    let solution = Level::numbered(1).unwrap().solution.iter();
    let keys: String = solution
        .map(|&mv| ['a', 'd', 'w', 's'][mv as usize])
        .collect();
    player.play("--level 1", &keys);
    delete_latest_game(&player);
    player.run("backup all.zip", "");
    let other = Player::default();
    other.run(&format!("import {}", player.path("all.zip").display()), "");
    for player in [player, other] {
        assert_eq!(player.json("levels", "")[0]["stars"], 3);
    }
}
