//! `twenty48 play` through pipes.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};
use twenty48_tests::Player;

#[test]
fn json_lines_tell_moves_refusals_undo_and_redo() {
    let run = Player::default().run(
        "--board 2,2/0,4 --seed 1 --json",
        "left undo undo redo redo",
    );
    insta::assert_snapshot!(run.out);
}

#[test]
fn plain_lines_tell_each_turn_in_words() {
    let run = Player::default().run("--board 8,8/2,4 --seed 1", "up left undo");
    insta::assert_snapshot!(run.out);
}

#[test]
fn untidy_input_plays_like_clean_input() {
    let player = Player::default();
    let clean = player.json("--seed 7", "left left up right down undo");
    for input in [
        "llurd undo\n",
        "\u{feff}LEFT,Left\r\n\r\n u,\tR;d\rUndo",
        "l，l、u\u{a0}\"right\" d undo quit left",
    ] {
        assert_eq!(player.json("--seed 7", input), clean, "{input:?}");
    }
}

#[test]
fn an_unknown_word_stops_the_run_after_saving_what_came_before() {
    let player = Player::default();
    let run = player.run(
        "--seed 7 --json --save g.2048",
        "left up\r\n right lurk down",
    );
    run.assert_failed(1, "line 2, column 8: unknown word \"lurk\"");
    assert_eq!((run.lines().len(), player.game("g.2048").turn()), (4, 3));
    player.run("", "l\0e\0f\0t\0").assert_failed(1, "not UTF-8");
    player.run("", "help").assert_failed(1, "unknown word");
    player
        .run("", vec![b'l'; 10_000_100])
        .assert_failed(1, "limit of 10,000,000 moves");
}

#[test]
fn a_script_leaves_the_history_alone() {
    let player = Player::default();
    player.json("--size 3", "lurd");
    assert!(!player.path("home").exists());
}

#[test]
fn a_bot_can_play_a_whole_game_through_two_pipes() {
    let mut child = Player::default().piped("--size 3 --json").spawn().unwrap();
    let mut moves = child.stdin.take().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let turns = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    for (turn, word) in turns.zip(["left", "down", "right", "up"].into_iter().cycle()) {
        writeln!(
            moves,
            "{}",
            if turn["over"] == true { "quit" } else { word }
        )
        .unwrap();
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly_and_saves() {
    let player = Player::default();
    let mut child = player
        .piped("--seed 7 --json --save g.2048")
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    child
        .stdin
        .as_ref()
        .unwrap()
        .write_all(b"left up\n")
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    assert_eq!(player.game("g.2048").turn(), 2);
}

#[cfg(unix)]
#[test]
fn a_signal_saves() {
    use rustix::process::Signal;
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let player = Player::default();
        let mut child = player
            .piped("--seed 7 --json --save g.vrs")
            .spawn()
            .unwrap();
        let mut moves = child.stdin.take().unwrap();
        moves.write_all(b"left up right\n").unwrap();
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .nth(3)
            .unwrap()
            .unwrap();
        twenty48_tests::send_signal(child.id(), signal);
        let ended = twenty48_tests::eventually(|| child.try_wait().unwrap());
        drop(moves);
        let status = child.wait().unwrap();
        assert!(ended.is_some(), "is {signal:?} ignored, as under nohup?");
        assert_eq!((status.code(), player.game("g.vrs").turn()), (None, 3));
    }
}

#[test]
fn save_finds_out_before_play_that_it_cannot_write() {
    let player = Player::default();
    std::fs::write(player.path("taken"), "mine").unwrap();
    for (args, cause) in [
        ("--save taken", "--force"),
        ("--save missing/g.2048", "missing/g.2048"),
        ("--save . --force", "not a regular file"),
        ("--save g.vrs --board 8,8/0,0", "two tiles"),
    ] {
        let run = player.run(args, "left");
        run.assert_failed(1, cause);
        assert_eq!(run.out, "");
    }
    assert_eq!(std::fs::read(player.path("taken")).unwrap(), b"mine");
    player.json("--save taken --force --seed 7", "left");
    assert_eq!(player.game("taken").turn(), 1);
}

#[test]
fn a_game_goes_on_from_a_file_as_if_never_stopped() {
    let player = Player::default();
    let whole = player.json("--seed 7", "lurdlurd");
    player.json("--seed 7 --save half.2048", "lurd lu undo undo");
    for args in ["--from half.2048", "--resume half.2048"] {
        assert_eq!(player.json(args, "lurd")[1..], whole[5..]);
        assert_eq!(player.json(args, "redo")[1]["board"], whole[5]["board"]);
    }
    let earlier = player.json("--from half.2048 --at 2", "redo r");
    assert_eq!(
        (&earlier[0]["turn"], &earlier[0]["move"]),
        (&json!(2), &Value::Null)
    );
    assert_eq!((&earlier[1]["turn"], &earlier[2]), (&json!(2), &whole[3]));
    player
        .run("--from half.2048 --at 5", "")
        .assert_failed(1, "ends at turn 4");
}

#[test]
fn bad_options_have_status_2() {
    for (args, cause) in [
        ("--size 9", "2 to 8"),
        ("--fours 101", "percentage"),
        ("--target 100", "power of two"),
        ("--board 2,3/0,0", "not a tile"),
        ("--size 3 --board 2,2/0,0", "contradicts"),
        ("--from a --seed 1", "cannot be used with"),
        ("--from a --resume b", "cannot be used with"),
        ("--resume a --new", "cannot be used with"),
        ("--resume a --size 3", "cannot be used with"),
        ("--at 3", "--from"),
        ("--plain --json", "cannot be used with"),
    ] {
        Player::default().run(args, "").assert_failed(2, cause);
    }
}

#[test]
fn help_has_examples_and_shells_have_completions() {
    let player = Player::default();
    assert!(player.run("--help", "").out.contains("Examples:"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            player
                .run(&format!("completions {shell}"), "")
                .out
                .contains("no-undo")
        );
    }
}
