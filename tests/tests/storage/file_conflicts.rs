//! Game files that are replaced, unwritable or unusually named.

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, SystemTime};

use serde_json::json;
use twenty48_core::format::encode;
use twenty48_tests::{Player, column, enforce_file_permissions};

use crate::support::{LONG_GAME, create_game, list_ids, store_game};

/// A CRC-32 of the whole file is blind to a difference in the last journal entry alone, so the copies
/// must also diverge by exactly one move.
#[test]
fn equal_length_replacement_during_play_is_never_appended_to() {
    for (our_keys, their_keys, later_keys) in
        [("a", "d", "sd"), ("a", "d", ""), ("asd", "dsa", "sd")]
    {
        let player = Player::default();
        player.play(LONG_GAME, &"asdw".repeat(5));
        let other = player.clone_to_second_machine();
        other.play("", their_keys);
        let turn = 20 + our_keys.len();
        let mut terminal = player.terminal("");
        terminal.press(our_keys);
        player.current_game_when(|game| game.turn() == turn);
        let our_file = player.current_file().unwrap();
        let their_bytes = fs::read(other.current_file().unwrap()).unwrap();
        let metadata = fs::metadata(&our_file).unwrap();
        assert_eq!(metadata.len(), their_bytes.len() as u64);
        fs::write(&our_file, &their_bytes).unwrap();
        File::open(&our_file)
            .unwrap()
            .set_modified(metadata.modified().unwrap())
            .unwrap();
        terminal.press(later_keys).quit();

        assert_eq!(fs::read(&our_file).unwrap(), their_bytes);
        assert_eq!(
            player.variation_lengths(),
            [json!([turn, turn + later_keys.len()])]
        );
    }
}

/// Plays four moves, runs `obstruct`, and checks that four more are saved.
fn assert_saving_continues(obstruct: impl Fn(&Player)) -> Player {
    enforce_file_permissions();
    let player = Player::default();
    player.play(LONG_GAME, "asdw");
    obstruct(&player);
    player
        .terminal("")
        .expect("move 4")
        .press("asdw")
        .expect("move 8")
        .quit();
    assert_eq!(player.variation_lengths(), [json!([8])]);
    player.terminal("").expect("move 8").quit();
    player
}

#[test]
fn read_only_game_file_does_not_stop_saving() {
    assert_saving_continues(|player| {
        fs::set_permissions(
            player.current_file().unwrap(),
            Permissions::from_mode(0o444),
        )
        .unwrap();
    });
}

#[test]
fn inaccessible_stale_lock_does_not_stop_saving() {
    for mode in [0o444, 0o000] {
        assert_saving_continues(|player| {
            let path = player.path(format!(
                "home/locks/games-{}.2048.lock",
                list_ids(player)[0]
            ));
            fs::write(&path, "").unwrap();
            fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        });
    }
}

#[test]
fn file_name_of_240_bytes_does_not_stop_saving_or_deletion() {
    let name = "x".repeat(240);
    let player = assert_saving_continues(|player| {
        let path = player.path(format!("home/games/{name}.2048"));
        fs::rename(player.current_file().unwrap(), path).unwrap();
        fs::write(player.path("home/current"), &name).unwrap();
    });
    assert_eq!(player.run(&format!("delete {name}"), "").status, Some(0));
}

#[test]
fn conflict_suffixes_and_non_utf8_names_are_listed_and_backed_up() {
    let player = Player::default();
    let game = create_game(1, 10);
    let path = store_game(&player, &game);
    fs::write(
        path.with_extension("2048.conflict1"),
        encode(&create_game(1, 30)),
    )
    .unwrap();
    let latin1_path = path.with_file_name(OsStr::from_bytes(b"caf\xe9.2048"));
    fs::write(&latin1_path, encode(&create_game(2, 20))).unwrap();
    fs::write(
        path.with_extension("2048.part"),
        encode(&create_game(1, 40)),
    )
    .unwrap();
    let list_move_counts = |player: &Player| {
        let mut games = player.json("games", "");
        games.sort_by_key(|game| game["seed"].as_u64());
        column(&games, "moves")
    };
    assert_eq!(list_move_counts(&player), json!([30, 20]));
    assert!(
        player
            .piped("verify")
            .arg(latin1_path)
            .output()
            .unwrap()
            .status
            .success()
    );
    for id in list_ids(&player) {
        assert_eq!(player.json(&format!("verify {id}"), "")[0]["ok"], true);
    }

    assert!(player.run("backup all.zip", "").out.contains("2 games"));
    let other = Player::default();
    other.run(&format!("import {}", player.path("all.zip").display()), "");
    assert_eq!(list_move_counts(&other), json!([30, 20]));
}

#[test]
fn abandoned_temporary_files_are_removed_and_fresh_ones_are_kept() {
    let player = Player::default();
    let game_path = store_game(&player, &create_game(1, 10));
    let abandoned_names = [
        "home/games/.tmpAb12Cd",
        "home/.tmpAb12Cd",
        "home/games/.twenty48-Ab12Cd.tmp",
    ];
    for name in abandoned_names {
        let file = File::create(player.path(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(1))
            .unwrap();
    }
    let fresh_path = player.path("home/games/.twenty48-Ef34Gh.tmp");
    let fresh_file = File::create(&fresh_path).unwrap();
    fresh_file
        .set_modified(SystemTime::now() + Duration::from_hours(1))
        .unwrap();
    player.json("games", "");
    assert_eq!(player.list_files("home/games"), [fresh_path, game_path]);
    assert!(!player.path("home/.tmpAb12Cd").exists());
}

#[test]
fn index_is_not_rewritten_after_a_sync_that_changed_no_game() {
    let player = Player::default();
    store_game(&player, &create_game(1, 10));
    let games = player.json("games", "");
    let other = player.clone_to_second_machine();
    assert_eq!(other.json("games", "")[0]["board"], games[0]["board"]);
    let [index, other_index] =
        [&player, &other].map(|player| fs::read(player.path("home/index")).unwrap());
    assert_eq!(index, other_index);
}
