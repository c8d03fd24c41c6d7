//! Truncated and damaged game files.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use serde_json::json;
use twenty48_tests::{Player, eventually};

use crate::support::{LONG_GAME, create_game, list_ids, start_plain_mode, store_game};

const JOURNAL_ENTRY_BYTES: usize = 28;

/// Returns the path and the contents of the file of a game of 400 moves.
fn play_400_moves(player: &Player) -> (PathBuf, Vec<u8>) {
    player.play(LONG_GAME, &"asdw".repeat(100));
    assert_eq!(player.variation_lengths(), [json!([400])]);
    let path = player.current_file().unwrap();
    let bytes = fs::read(&path).unwrap();
    (path, bytes)
}

#[test]
fn file_cut_to_4096_bytes_is_reported_at_start() {
    let player = Player::default();
    let (path, bytes) = play_400_moves(&player);
    fs::write(path, &bytes[..4096]).unwrap();
    player
        .terminal("")
        .expect("A saved game")
        .expect("140 moves")
        .quit();
}

#[test]
fn cut_file_outside_the_data_directory_opens_with_a_report() {
    let player = Player::default();
    let (_, bytes) = play_400_moves(&player);
    fs::write(player.path("cut.2048"), &bytes[..4096]).unwrap();
    player
        .run("verify cut.2048", "")
        .assert_failed(0, "Recovered: 140 moves");
}

#[test]
fn reports_that_a_screen_has_not_shown_are_left_for_later() {
    let player = Player::default();
    for seed in 1..=12 {
        let path = store_game(&player, &create_game(seed, 40));
        let bytes = fs::read(&path).unwrap();
        fs::write(path, &bytes[..bytes.len() - 10]).unwrap();
    }
    let mut terminal = start_plain_mode(&player, "");
    terminal.expect("was damaged");
    assert!(terminal.press("quit\n").wait().success());
    let later_count = player.run("games", "").err.lines().count();
    let shown_count = || terminal.output().matches("was damaged").count();
    assert!(eventually(|| (shown_count() + later_count == 12).then_some(())).is_some());
}

#[test]
fn file_cut_between_two_moves_is_reported_once() {
    let player = Player::default();
    let (path, bytes) = play_400_moves(&player);
    fs::write(path, &bytes[..bytes.len() - 260 * JOURNAL_ENTRY_BYTES]).unwrap();
    // A broken link must not look like a file that a merge has just removed.
    std::os::unix::fs::symlink("nowhere", player.path("home/games/link.2048")).unwrap();
    player
        .run("games", "")
        .assert_failed(0, "It had 400 moves, and its file now has 140 moves");
    assert_eq!(player.run("games", "").err, "");
}

#[test]
fn moves_made_just_before_quitting_are_known_to_the_index() {
    let player = Player::default();
    let mut terminal = player.terminal(LONG_GAME);
    // The menu shows the stars only once the history has been read.
    terminal
        .expect("Score 0")
        .press("\x1b")
        .expect("stars")
        .press("\x1b")
        .expect_no("stars");
    terminal.press("asdw").expect("move 4").quit();
    let path = player.current_file().unwrap();
    let bytes = fs::read(&path).unwrap();
    fs::write(path, &bytes[..bytes.len() - JOURNAL_ENTRY_BYTES]).unwrap();
    player.run("games", "").assert_failed(0, "It had 4 moves");
}

#[test]
fn every_command_that_meets_damage_reports_it() {
    for args in [
        "hint 2,2/0,0",
        "--from ID",
        "delete ID nonesuch",
        "auto --size 2",
        "stats",
        "backup all.zip",
    ] {
        let player = Player::default();
        let (path, mut bytes) = play_400_moves(&player);
        let args = args.replace("ID", &list_ids(&player)[0]);
        bytes[5000..5100].fill(0);
        fs::write(path, bytes).unwrap();
        let errors = player.run(&args, "").err;
        let later_errors = player.run("games", "").err;
        // `auto` reads no saved game, so the report is left for the next command.
        let reports = [errors, later_errors].map(|text| text.contains("was damaged"));
        let reads_games = !args.starts_with("auto");
        assert_eq!(reports, [reads_games, !reads_games], "{args}");
    }
}

#[test]
fn file_that_is_still_being_copied_is_left_alone() {
    let source = Player::default();
    source.play(LONG_GAME, &"asdw".repeat(100));
    let id = list_ids(&source).remove(0);
    source.run(&format!("convert {id} whole.2048"), "");
    for source_path in [source.path("whole.2048"), source.current_file().unwrap()] {
        let bytes = fs::read(source_path).unwrap();
        let (head, tail) = bytes.split_at(1001);
        let player = Player::default();
        fs::create_dir_all(player.path("home/games")).unwrap();
        let path = player.path(format!("home/games/{id}.2048"));
        let mut file = fs::File::create(&path).unwrap();
        file.write_all(head).unwrap();
        player.json("games", "");
        player.play(&format!("--resume {id}"), "zw");
        file.write_all(tail).unwrap();

        assert_eq!(fs::read(path).unwrap(), bytes);
        assert_eq!(player.variation_lengths()[0][0], 400);
    }
}
