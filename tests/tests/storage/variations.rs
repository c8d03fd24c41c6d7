//! A game is represented by its best variation.

use std::fs;

use twenty48_app::grouped;
use twenty48_core::format::encode;
use twenty48_core::{Game, Move};
use twenty48_tests::{Player, Pty, program};

use crate::support::{create_game, start_plain_mode, store_game};

/// Returns a lost game, and the same game after a retry of one move from turn 10.
fn create_retried_game() -> (Game, Game) {
    let lost_game = create_game(7, 10_000);
    let mut game = lost_game.clone();
    game.keep_lines();
    game.seek(10);
    let played_move = game.line_turns()[10].mv();
    let other_move = game.board().legal_moves().find(|&mv| mv != played_move);
    game.advance(other_move.unwrap()).unwrap();
    (lost_game, game)
}

#[test]
fn history_shows_and_exports_the_best_variation_and_any_other_can_be_picked() {
    let player = Player::default();
    let (lost_game, retried_game) = create_retried_game();
    store_game(&player, &retried_game);
    let table = player.run("games", "").out;
    assert!(
        table.contains(&grouped(lost_game.score())) && !table.contains("unfinished"),
        "{table}"
    );
    assert_eq!(player.json("games", "")[0]["moves"], 11);

    fs::create_dir(player.path("Downloads")).unwrap();
    let mut command = player.command(program("twenty48"), "--plain");
    let mut terminal = Pty::spawn(
        command
            .env("HOME", player.path(""))
            .env("XDG_CONFIG_HOME", ""),
    );
    terminal
        .answer("menu", "History")
        .answer("history", &format!("{} moves", lost_game.turn()))
        .answer("2", "Resume at move 11")
        .answer("export .vrs", "Saved as")
        .answer("lines", "Line 2")
        .answer("line 2", "11 moves")
        .answer("export .vrs", "Saved as");
    let exports = player.list_files("Downloads");
    let mut turns = Vec::from_iter(exports.iter().map(|path| player.game(path).turn()));
    turns.sort();
    assert_eq!(turns, [11, lost_game.turn()]);
}

#[test]
fn opened_file_shows_its_best_variation_and_any_other_can_be_picked() {
    let player = Player::default();
    let (lost_game, retried_game) = create_retried_game();
    fs::write(player.path("g.2048"), encode(&retried_game)).unwrap();
    store_game(&player, &retried_game);
    start_plain_mode(&player, "")
        .answer("menu", "History")
        .answer("history", "Open a file")
        .answer("open a file", "Type the path")
        .answer("g.2048", "File: g.2048")
        .answer("open a file", &format!("move 0 of {}", lost_game.turn()))
        .answer("lines", "Line 2")
        .answer("line 2", "move 0 of 11");
}

#[test]
fn retry_keeps_a_lost_game_in_the_statistics_and_in_practice() {
    let (lost_game, retried_game) = create_retried_game();
    let [expected, actual] = [lost_game, retried_game].map(|game| {
        let player = Player::default();
        store_game(&player, &game);
        let statistics = player.json("stats", "").remove(0);
        let mut terminal = player.terminal("practice --plain");
        terminal.expect("help or quit");
        let practice_text = terminal.output();
        let board = &practice_text[practice_text.find("Row 1").unwrap()..];
        (
            statistics["usual"].clone(),
            statistics["habit"].clone(),
            board.to_owned(),
        )
    });
    assert!(expected.0.is_u64() && expected.1.is_object());
    assert_eq!(actual, expected);
}

#[test]
fn new_best_is_not_shown_on_a_tie() {
    let player = Player::default();
    let moves = Move::ALL.map(|mv| &mv.name()[..1]).concat().repeat(20);
    for is_new_best in [true, false] {
        let mut terminal = start_plain_mode(&player, "--size 2 --seed 7");
        terminal
            .answer(&moves, "Game over")
            .press("look\n")
            .answer("help", "help or quit");
        assert_eq!(terminal.output().contains("New best"), is_new_best);
        assert!(terminal.press("quit\n").wait().success());
    }
}
