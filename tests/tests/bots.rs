//! What a bot's author uses: legal moves, `new`, hints in bulk, and the harness.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};
use twenty48_tests::{Player, column};

/// The manual's example in `language`, as a file called `name`.
fn example(player: &Player, language: &str, name: &str) {
    let manual = include_str!("../../docs/bots.md");
    let (_, rest) = manual.split_once(&format!("```{language}\n")).unwrap();
    std::fs::write(player.path(name), rest.split_once("```").unwrap().0).unwrap();
}

fn rust_bot() -> Player {
    let player = Player::default();
    example(&player, "rust", "bot.rs");
    assert!(
        player
            .command("rustc", "-D warnings bot.rs")
            .status()
            .unwrap()
            .success()
    );
    player
}

fn scores(player: &Player, program: &str) -> Vec<Value> {
    let run = player.run(&format!("auto --seed 1 --games 5 --json -- {program}"), "");
    assert_eq!(run.status, Some(0), "{run:?}");
    run.lines()
}

#[test]
fn each_line_has_the_legal_moves_and_new_opens_the_next_seed() {
    let player = Player::default();
    let lines = player.json("--seed 7 --size 3", "lurd new");
    assert_eq!(lines[5], player.json("--seed 8 --size 3", "")[0]);
    let legal = |board: &str| player.json(&format!("--board {board}"), "")[0]["legal"].clone();
    assert_eq!(
        [legal("2,4/0,0"), legal("2,4/4,2")],
        [json!(["down"]), json!([])]
    );
}

#[test]
fn hints_in_bulk_come_in_order_and_before_the_next_board_is_sent() {
    let player = Player::default();
    let mut child = player.piped("hint - --json").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |board: &str| -> Value {
        write!(input, "\r\n{board}\r\n").unwrap();
        serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
    };
    for board in ["2,8/4,8", "000000001200a953"] {
        assert_eq!(ask(board), player.json(&format!("hint {board}"), "")[0]);
    }
    assert!(
        ask("2,3/4,8")["error"]
            .as_str()
            .unwrap()
            .starts_with("line 6: ")
    );
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn the_manuals_two_commands_tell_a_bots_strength_and_its_commonest_mistake() {
    let player = rust_bot();
    let lines = scores(&player, "./bot");
    let (totals, games) = lines.split_last().unwrap();
    assert_eq!(column(games, "seed"), json!([1, 2, 3, 4, 5]));
    let points = Vec::from_iter(games.iter().map(|game| game["score"].as_f64().unwrap()));
    let mean = points.iter().sum::<f64>() / 5.0;
    let error = (points.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / 4.0 / 5.0).sqrt();
    assert!((totals["standard_error"].as_f64().unwrap() - error).abs() < 1e-6);
    let made_256 = games
        .iter()
        .filter(|game| game["max_tile"].as_u64() >= Some(256))
        .count();
    assert_eq!(totals["reached"]["256"], json!(made_256 as f64 / 5.0));
    let coach = player.json("auto --seed 1 --games 5 --strength fast", "");
    assert_eq!(totals["coach"]["mean_score"], coach[5]["mean_score"]);

    let saving = "auto --seed 1 --games 2 --save-in games -- ./bot";
    assert!(player.run(saving, "").out.contains("The coach at fast"));
    assert_eq!(
        json!(player.game("games/2.2048").score()),
        games[1]["score"]
    );
    assert!(
        player
            .run("review games/1.2048 games/2.2048", "")
            .out
            .contains("\nCommonest mistake: ")
    );
    player.run(saving, "").assert_failed(1, "already exists");
}

#[test]
#[ignore = "needs Python: cargo xtask e2e window"]
fn the_manuals_python_bot_plays_as_its_rust_bot_does() {
    let player = rust_bot();
    example(&player, "python", "bot.py");
    assert_eq!(
        scores(&player, "python3 bot.py")[..5],
        scores(&player, "./bot")[..5]
    );
}

#[test]
#[cfg(unix)]
fn a_bot_that_goes_wrong_ends_the_run_with_its_seed_and_turn() {
    let player = Player::default();
    for (program, fault) in [
        (
            "yes up",
            "seed 7, turn 0: the program played up, which is not legal",
        ),
        ("echo down", "seed 7, turn 1: the program ended"),
        ("yes", "seed 7, turn 0: the program answered \"y\""),
        ("./absent", "cannot start ./absent"),
    ] {
        player
            .run(
                &format!("auto --seed 7 --board 2,4,8/0,0,0 -- {program}"),
                "",
            )
            .assert_failed(1, fault);
    }
}
