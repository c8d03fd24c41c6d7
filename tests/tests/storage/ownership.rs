//! Whose an imported game is.

use std::fs;

use serde_json::{Value, json};
use twenty48_core::format::encode;
use twenty48_tests::{Player, column};

use crate::support::{LONG_GAME, create_game, list_ids, start_plain_mode, store_game};

fn list_origins(player: &Player) -> Value {
    column(&player.json("games", ""), "origin")
}

#[test]
#[ignore = "needs zip: cargo xtask e2e window"]
fn zip_of_another_program_is_someone_elses_unless_claimed() {
    for zip_command in [
        "zip -r bot.zip .",
        "zip -0 -D -r - games settings.ini | cat > bot.zip",
    ] {
        let player = Player::default();
        fs::create_dir(player.path("games")).unwrap();
        fs::write(player.path("games/1.2048"), encode(&create_game(1, 20))).unwrap();
        fs::write(player.path("settings.ini"), "size = 3").unwrap();
        assert!(
            player
                .command("sh", "-c")
                .arg(zip_command)
                .output()
                .unwrap()
                .status
                .success()
        );
        player.run("import bot.zip", "");
        assert_eq!(list_origins(&player), json!(["import"]));
        assert!(player.json("stats", "").is_empty() && !player.path("home/settings.ini").exists());
        player.run("import bot.zip --mine", "");
        assert_eq!(player.json("stats", "")[0]["games"], 1);
    }
}

#[test]
fn own_export_is_recognized_in_either_format() {
    let player = Player::default();
    player.play(LONG_GAME, "asdwasdw");
    let id = list_ids(&player).remove(0);
    for file in ["g.2048", "g.vrs"] {
        player.run(&format!("convert {id} {file}"), "");
    }
    player.play("", "asdw");
    let statistics = player.json("stats", "");
    for args in ["import g.vrs", "import g.vrs --mine", "import g.2048"] {
        assert!(
            player.run(args, "").out.contains("1 already here"),
            "{args}"
        );
        assert_eq!(
            (list_ids(&player).len(), &player.json("stats", "")),
            (1, &statistics)
        );
    }
}

#[test]
fn export_of_a_deleted_game_comes_back_as_ones_own() {
    for file in ["g.2048", "g.vrs"] {
        let player = Player::default();
        player.play(LONG_GAME, "asdwasdw");
        let id = list_ids(&player).remove(0);
        player.run(&format!("convert {id} {file}"), "");
        player.run(&format!("delete {id}"), "");
        player.run(&format!("import {file}"), "");
        assert_eq!(
            column(&player.json("games", ""), "counts"),
            json!([true]),
            "{file}"
        );
    }
}

#[test]
fn game_counts_once_if_its_vrs_export_was_imported_first() {
    let player = Player::default();
    let game = create_game(1, 20);
    fs::write(player.path("g.2048"), encode(&game)).unwrap();
    player.run("convert g.2048 g.vrs", "");
    player.run("import g.vrs --mine", "");
    store_game(&player, &game);
    assert_eq!(player.json("stats", "")[0]["games"], 1);
}

#[test]
fn screens_can_keep_a_game_as_ones_own() {
    let player = Player::default();
    fs::write(player.path("g.2048"), encode(&create_game(1, 20))).unwrap();
    start_plain_mode(&player, "")
        .answer("menu", "History")
        .answer("history", "Open a file")
        .answer("open a file", "Type the path")
        .answer("g.2048", "File: g.2048")
        .answer("open a file", "Not in your history")
        .answer("keep", "now in your history")
        .answer("look", "It is mine")
        .answer("it is mine", "now in your history");
    assert_eq!(player.json("stats", "")[0]["games"], 1);
}

#[test]
fn backup_into_an_empty_history_resumes_its_game() {
    let source = Player::default();
    source.play(LONG_GAME, "asdw");
    source.run("backup all.zip", "");
    let player = Player::default();
    player.play("", "");
    player.run(&format!("import {}", source.path("all.zip").display()), "");
    player.terminal("").expect("move 4").quit();
}
