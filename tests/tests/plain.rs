//! Every screen of `twenty48 --plain`, as a screen reader's user meets it.
#![cfg(unix)]

use serde_json::{Value, json};
use twenty48_tests::{Player, Pty, column, program};

fn start(player: &Player, args: &str) -> Pty {
    let mut command = player.command(program("twenty48"), &format!("--plain {args}"));
    let mut terminal = Pty::spawn(
        command
            .env("HOME", player.path(""))
            .env("XDG_CONFIG_HOME", ""),
    );
    terminal.expect("help or quit.");
    terminal
}

#[track_caller]
fn quit(terminal: &mut Pty) {
    assert!(terminal.press("quit\n").wait().success() && !terminal.output().contains('\x1b'));
}

#[test]
fn play_tells_turns_in_words_forgives_slips_and_keeps_the_history() {
    let player = Player::default();
    let mut terminal = start(&player, "--board 2,2/0,0 --seed 1");
    terminal
        .expect("Row 1: 2, 2.")
        .answer("lift down", "Unknown word: lift.");
    terminal
        .answer("left", "Left. Made 4. New 2 at row")
        .answer("hint", "Right is the only move.");
    terminal
        .answer("undo undo", "nothing to undo")
        .answer("REDO", "Redone.");
    terminal
        .answer("9", "Nothing has the number 9")
        .answer("back", "does nothing here");
    quit(&mut terminal);
    player.terminal("--json").expect(r#"{"turn":1,"move":null"#);
}

#[test]
fn a_move_says_only_the_turn_and_a_sheet_adds_its_choices() {
    let player = Player::default();
    let mut terminal = start(&player, "--board 8,8/2,4 --seed 1");
    terminal
        .answer("up", "changes nothing")
        .answer("left", "6: Share");
    terminal
        .answer("look", "0: Menu")
        .answer("undo", "6: New game")
        .answer("4", "Nothing has the number");
    quit(terminal.answer("help", "quit."));
    insta::assert_snapshot!(terminal.output().replace('\r', ""));
}

#[test]
fn typed_json_keeps_standard_output_to_the_lines_that_a_script_gets() {
    let player = Player::default();
    let mut command = player.command("sh", "-c");
    command
        .arg(r#"exec "$0" --seed 7 --json > out"#)
        .arg(program("twenty48"));
    let mut terminal = Pty::spawn(&command);
    terminal
        .expect("help or quit.")
        .answer("lurd undo redo redo lift", "Unknown word");
    terminal
        .answer("menu", "10: Help")
        .answer("history", "Back up")
        .answer("2", "Watch");
    terminal
        .answer("watch", "Next move")
        .answer("next move", "Left.");
    quit(
        terminal
            .answer("menu", "10: Help")
            .answer("back", "New game")
            .press("hint\n"),
    );
    let out = std::fs::read_to_string(player.path("out")).unwrap();
    let lines: Vec<Value> = out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(lines, player.json("--seed 7", "lurd undo redo redo hint"));
}

#[test]
fn a_custom_game_takes_choices_a_switch_and_a_field() {
    let player = Player::default();
    let mut terminal = start(&player, "");
    terminal
        .answer("menu", "5: Custom game")
        .answer("custom", "1: Rows: 4 (one of 2 / 3");
    terminal
        .answer("rows 3", "Rows: 3")
        .answer("2 5", "Columns: 5")
        .answer("2 9", "cannot be 9");
    terminal
        .answer("odds of a 4 25", "4: 25%")
        .answer("allow undo off", "undo: Off");
    terminal
        .answer("allow undo off", "undo: Off")
        .answer("seed 12", "Seed: 12");
    terminal.answer("left", "does nothing here");
    quit(terminal.answer("start", "New game: 3×5, 25% fours, no undo, seed 12."));
}

#[test]
fn settings_statistics_help_and_the_daily_game_are_read_out() {
    let player = Player::default();
    let mut terminal = start(&player, "--seed 7");
    terminal.answer("lurdlurd", "Score").answer("menu", "Menu");
    terminal
        .answer("statistics", "Games: 1, Wins: 0")
        .answer("look", "Top tiles: 8 once");
    terminal
        .answer("back", "10: Help")
        .answer("10", "Equal tiles merge");
    terminal
        .answer("menu", "Daily game")
        .answer("daily game", "Streak: 0")
        .answer("play", "Daily, 2");
    terminal
        .answer(&"lurd".repeat(400), "Share")
        .answer("share", "Copy this yourself");
    terminal
        .answer("menu", "Settings")
        .answer("settings", "Colours: System");
    terminal
        .answer("colours dark", "Colours: Dark")
        .answer("2 简体", "配色：深色");
    quit(terminal.answer("返回", "历史记录"));
    let settings = std::fs::read_to_string(player.path("home/settings.ini")).unwrap();
    assert!(settings.contains("palette = dark") && settings.contains("language = zh-Hans"));
}

#[test]
fn a_long_list_comes_a_page_at_a_time_and_a_level_has_a_way_back() {
    let player = Player::default();
    let mut terminal = start(&player, "--seed 7");
    terminal
        .answer("left", "Score")
        .answer("menu", "Levels")
        .answer("levels", "That is 10 of 30");
    terminal
        .answer("more", "That is 20 of 30")
        .answer("more", "30. ")
        .answer("more", "no more");
    terminal
        .answer("30", "Solve an earlier level")
        .answer("1", "Level: First steps");
    terminal.answer("hint", "Play Left");
    quit(terminal.answer("my game", "Resumed at move 1"));
}

#[test]
fn history_deletes_undoes_backs_up_and_imports() {
    let player = Player::default();
    player.json("--seed 3 --save theirs.vrs", "lurd");
    player.play("--seed 7", "awds");
    let mut terminal = start(&player, "--new");
    terminal
        .answer("menu", "History")
        .answer("history", "4 moves")
        .answer("2", "6: Delete");
    terminal.answer("delete", "Game deleted.");
    assert!(player.json("games", "").is_empty());
    terminal
        .answer("undo", "The game is back.")
        .answer("back up", "twenty48-backup-");
    terminal
        .answer("import", "1: File")
        .answer("file missing.vrs", "2: Import");
    terminal
        .answer("import", "Cannot open missing.vrs")
        .answer("theirs.vrs", "File: theirs.vrs");
    terminal
        .answer("2", "1 new")
        .answer("open a file", "1: File")
        .answer("1 theirs.vrs", "theirs");
    quit(terminal.answer("2", "Replay"));
    let mut origins = Vec::from_iter(
        player
            .json("games", "")
            .iter()
            .map(|it| it["origin"].to_string()),
    );
    origins.sort();
    assert_eq!(origins, [r#""import""#, r#""seed""#]);
}

#[test]
fn a_line_leads_to_its_replay_a_review_and_a_retry() {
    let player = Player::default();
    player.play("--size 3 --seed 7", "awdsawdszzzzd");
    let mut terminal = start(&player, "");
    terminal
        .answer("menu", "History")
        .answer("history", "2 lines")
        .answer("2", "Lines");
    terminal
        .answer("lines", "Line 2")
        .answer("line 1", "8 moves")
        .answer("watch", "move 0 of 8");
    terminal
        .answer("move 2", "move 2 of 8")
        .answer("1 99", "cannot be 99")
        .answer("right", "Right.");
    terminal
        .answer("review", "The chance of ")
        .answer("move 2", "ove 2: ");
    terminal
        .answer("retry from here", "Resumed at move 1")
        .answer("down", "Down.");
    quit(&mut terminal);
    let games = player.json("games", "");
    assert_eq!(
        column(games[0]["lines"].as_array().unwrap(), "moves")[2],
        json!(2)
    );
}
