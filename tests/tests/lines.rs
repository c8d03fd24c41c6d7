//! Lines and what counts, as a player at a terminal meets them.
#![cfg(unix)]

use serde_json::{Value, json};
use twenty48_tests::{Player, column};

const WINNER: &str = "--size 5 --target 64 --seed 7";

fn stats(player: &Player) -> Value {
    let mut stats = player.json("stats", "").remove(0);
    stats["time_ms"].take();
    stats
}

fn line_lengths(game: &Value) -> Value {
    column(game["lines"].as_array().unwrap(), "moves")
}

#[test]
fn a_move_after_an_undo_keeps_the_old_line_with_its_win_and_its_score() {
    let player = Player::default();
    player.play(WINNER, &"asdw".repeat(25));
    let before = stats(&player);
    assert_eq!(before["wins"], 1);
    let best = format!("Best {}", before["best"]);
    player
        .terminal("")
        .press(&"z".repeat(80))
        .expect("move 20")
        .press("d")
        .expect(&best)
        .quit();

    let game = &player.json("games", "")[0];
    assert_eq!(
        (line_lengths(game), &game["moves"]),
        (json!([100, 21]), &json!(21))
    );
    assert_eq!(stats(&player), before);

    let id = game["id"].as_str().unwrap();
    assert_eq!(
        player.json(&format!("verify {id}"), "")[0]["lines"],
        game["lines"]
    );
    assert_eq!(player.json(&format!("replay {id}"), "").len(), 22);
    assert_eq!(player.json(&format!("replay {id} --line 1"), "").len(), 101);
    let review = player.json(&format!("review {id} --line 1 --strength fast"), "");
    assert_eq!(review[0]["turns"].as_array().unwrap().len(), 100);
    player.run(&format!("convert {id} one.2048 --line 1"), "");
    player.run(&format!("convert {id} all.2048"), "");
    let converted = player.json("verify one.2048 all.2048", "");
    assert_eq!(
        Vec::from_iter(converted.iter().map(line_lengths)),
        [json!([100]), json!([100, 21])]
    );
    player
        .run(&format!("replay {id} --line 3"), "")
        .assert_failed(1, "no line 3");
    player.run("--line 1", "").assert_failed(2, "--resume");

    player
        .terminal(&format!("--resume {id} --line 1"))
        .expect("move 100")
        .press("a")
        .quit();
    player.play(&format!("--from {id} --line 2 --at 10"), "w");
    assert_eq!(
        line_lengths(&player.json("games", "")[0]),
        json!([101, 21, 11])
    );
}

#[test]
fn a_script_keeps_only_the_line_that_it_ends_on() {
    let player = Player::default();
    player.json("--seed 7 --save bot.2048", "ldru undo undo l undo u");
    assert_eq!(
        line_lengths(&player.json("verify bot.2048", "")[0]),
        json!([3])
    );
}

#[test]
fn going_on_from_a_game_leaves_no_trace_until_a_move_and_never_counts_it_twice() {
    let player = Player::default();
    player.play(WINNER, &"asdw".repeat(25));
    let games = player.json("games", "");
    let before = stats(&player);
    let id = games[0]["id"].as_str().unwrap();
    for at in ["", "", "--at 50"] {
        player.play(&format!("--from {id} {at}"), "");
    }
    assert_eq!(player.json("games", ""), games);
    player.play(&format!("--from {id} --at 90"), "w");
    assert_eq!(
        (stats(&player), &player.json("games", "")[0]["retry"]),
        (before, &json!(true))
    );
}

#[test]
fn the_coach_plays_only_on_a_copy_even_from_the_start() {
    let player = Player::default();
    player.play("--new", &"asdw".repeat(10));
    let before = stats(&player);
    let mut terminal = player.terminal("");
    terminal
        .press(&"z".repeat(50))
        .expect("Score 0")
        .press("p")
        .expect("move 3")
        .press("x")
        .quit();
    let games = player.json("games", "");
    assert_eq!(column(&games, "autoplay"), json!([true, false]));
    assert_eq!(games[1]["lines"][0]["score"], before["best"]);
    assert_eq!(stats(&player), before);
}

#[test]
fn autoplay_that_made_no_move_leaves_no_trace() {
    let player = Player::default();
    player.play("--new", "asdw");
    let games = player.json("games", "");
    player.play("", "px");
    assert_eq!(player.json("games", ""), games);
}

#[test]
fn later_help_does_not_take_the_unaided_best_away() {
    let player = Player::default();
    player.play("--size 3", &"asdw".repeat(200));
    let finished = stats(&player);
    assert_eq!(finished["unaided_best"], finished["best"]);
    player.play("", "zy");
    assert_eq!(stats(&player), finished);

    let helped = Player::default();
    helped.play("--size 6", &"asdw".repeat(5));
    let before_help = stats(&helped)["best"].clone();
    helped.play("", &format!("zy{}", "asdw".repeat(5)));
    assert_eq!(stats(&helped)["unaided_best"], before_help);
    assert_ne!(stats(&helped)["best"], before_help);
}

#[test]
fn a_game_begun_beside_an_idle_program_is_the_players_own_and_unaided() {
    let player = Player::default();
    let mut idle = player.terminal("--new");
    player.current_game_when(|_| true);
    player.play("", &"asdw".repeat(3));
    idle.quit();
    assert_eq!(column(&player.json("games", ""), "copy"), json!([false]));
    assert_eq!(stats(&player)["unaided_best"], stats(&player)["best"]);
}

#[test]
fn a_pause_counts_for_a_minute_at_most() {
    let player = Player::default();
    let mut game = twenty48_core::Game::new(twenty48_core::Rules::default(), 7);
    for (mv, millis) in twenty48_core::Move::ALL
        .into_iter()
        .zip([1000, 8_000_000, 2000, 60_001])
    {
        game.play_timed(mv, Some(millis)).unwrap();
    }
    std::fs::write(
        player.path("night.2048"),
        twenty48_core::format::encode(&game),
    )
    .unwrap();
    player.run("import night.2048 --mine", "");
    assert_eq!(player.json("stats", "")[0]["time_ms"], 123_000);
    assert_eq!(player.json("games", "")[0]["time_ms"], 8_063_001);
}

/// What a player would share, as the next attempt is told of it.
fn shared_line(player: &Player) -> String {
    let mut terminal = player.terminal("--daily --plain");
    terminal.expect("Your result stands").press("quit\n").wait();
    let output = terminal.output();
    output
        .split_once("stands: ")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap()
        .into()
}

#[test]
fn the_days_result_names_help_from_copies_and_stands_once_the_game_has_ended() {
    let unaided = Player::default();
    let helped = Player::default();
    let to_the_end = "asdw".repeat(400);
    unaided.play("--daily", &to_the_end);
    let result = shared_line(&unaided);
    assert!(result.ends_with("moves"), "{result}");
    let id = unaided.json("games", "")[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    unaided.play(
        &format!("--resume {id}"),
        &format!("{}{}", "z".repeat(30), "wdsa".repeat(400)),
    );
    assert_eq!(shared_line(&unaided), result);

    // The coach goes first, and does not use up the attempt.
    helped
        .terminal("--daily")
        .press("p")
        .expect("move 2")
        .press("x")
        .quit();
    helped.json("--daily --save today.2048", "");
    helped.play(
        &format!("--seed {}", helped.game("today.2048").seed()),
        &to_the_end,
    );
    let copy = helped.json("games", "")[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    helped.json(&format!("review {copy} --strength fast"), "");
    helped.play("--daily", &to_the_end);
    assert_eq!(
        shared_line(&helped),
        format!("{result} (retry, review, saw autoplay)")
    );
}

#[test]
fn naming_a_seed_gives_the_other_rules_their_defaults() {
    let player = Player::default();
    player.play("--size 5 --fours 25", "");
    player.terminal("--seed 7").expect("─ seed 7 ─").quit();
}

#[test]
fn a_refused_command_leaves_the_current_game_and_the_rules_alone() {
    let player = Player::default();
    player.play("--size 5 --seed 7", "asdw");
    for refused in [
        "--board 8,8/0,0 --save b.vrs",
        "--level 1 --save l.vrs",
        "--level 19",
        "--size 3 --save no/g",
    ] {
        assert!(!player.terminal(refused).wait().success(), "{refused}");
        player.terminal("").expect("seed 7 · move 4").quit();
    }
    player.terminal("--new").expect("5×5").quit();
}

#[test]
fn a_game_without_undo_is_shown_as_one() {
    let player = Player::default();
    player
        .terminal("--no-undo")
        .expect("no undo")
        .press("asdw")
        .quit();
    assert!(player.run("games", "").out.contains("no undo"));
    assert_eq!(player.json("games", "")[0]["undo_allowed"], false);
}
