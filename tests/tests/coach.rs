//! The coach, the levels and the daily game through `twenty48`.

use serde_json::{Value, json};
use twenty48_app::Level;
use twenty48_tests::Player;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn initials(level: &Level) -> String {
    level.solution.iter().map(|mv| &mv.name()[..1]).collect()
}

#[test]
fn hint_values_legal_moves_and_names_its_basis() {
    let player = Player::default();
    for (board, basis) in [
        ("2 8 / 4 8", "exact"),
        ("0000000012001234", "network"),
        ("2,4,8,16,0/0,0,0,0,0", "heuristic"),
    ] {
        let hint = &player.json(&format!("hint {board} --strength Best"), "")[0];
        let values = hint["values"].as_object().unwrap();
        assert_eq!(
            (&hint["basis"], values.contains_key("left")),
            (&json!(basis), false)
        );
        assert!(
            values
                .values()
                .all(|value| number(value) <= number(&values[hint["best"].as_str().unwrap()]))
        );
    }
    assert_eq!(
        player.json("hint 2,4/4,2", ""),
        [
            json!({"best": null, "basis": "exact", "values": {}, "usual": null, "goal": null, "chances": null})
        ]
    );
    player
        .run("hint 2,3/0,0", "")
        .assert_failed(1, "not a tile");
}

#[test]
fn a_hint_in_a_script_is_the_commands_line_and_marks_the_game() {
    let player = Player::default();
    let lines = player.json("--board 2,8/4,8 --fours 25 --save g.2048", "down undo hint");
    assert_eq!(lines[3], player.json("hint 2,8/4,8 --fours 25", "")[0]);
    assert!(
        player
            .game("g.2048")
            .metadata()
            .marks
            .has(twenty48_core::Mark::Hints)
    );
    assert_eq!(player.json("--level 1", "hint")[1]["best"], Value::Null);
}

#[test]
fn auto_gives_games_in_seed_order_whatever_the_threads() {
    let player = Player::default();
    let run = |threads| {
        player.json(
            &format!("auto --size 3 --seed 7 --games 9 --strength fast --threads {threads}"),
            "",
        )
    };
    let lines = run(1);
    let parallel = run(4);
    assert_eq!(lines[..9], parallel[..9]);
    assert!(
        lines[..9]
            .iter()
            .zip(7..)
            .all(|(line, seed)| line["seed"] == seed)
    );
    let mean = lines[..9]
        .iter()
        .map(|line| number(&line["score"]))
        .sum::<f64>()
        / 9.0;
    assert!((number(&lines[9]["mean_score"]) - mean).abs() < 1e-6 && lines[9]["games"] == 9);

    assert_eq!(
        player.json("auto --size 3 --seed 8 --strength fast --save g.2048", "")[0],
        lines[1]
    );
    assert!(
        player.game("g.2048").score() == lines[1]["score"]
            && player
                .game("g.2048")
                .metadata()
                .marks
                .has(twenty48_core::Mark::Autoplay)
    );
    player
        .run("auto --games 2 --save h.2048", "")
        .assert_failed(2, "contradicts");
    assert!(!player.path("home").exists() && !player.path("h.2048").exists());
}

#[test]
fn in_a_script_every_level_is_open_and_ends_at_its_goal() {
    let player = Player::default();
    let last = Level::all().last().unwrap();
    let lines = player.json(
        &format!("--level {} --save g.2048", last.number),
        &(initials(last) + " lurd"),
    );
    assert_eq!(
        (
            &lines.last().unwrap()["stars"],
            player.game("g.2048").turn()
        ),
        (&json!(3), last.solution.len())
    );
    player.run("--level 0", "").assert_failed(2, "no level 0");
    player
        .run("--level 1 --daily", "")
        .assert_failed(2, "cannot be used with");
}

#[test]
fn the_daily_seed_ignores_the_time_zone() {
    let player = Player::default();
    let opening = |zone| {
        player
            .piped("--daily --json")
            .env("TZ", zone)
            .output()
            .unwrap()
            .stdout
    };
    let west = opening("<-11>11");
    let east = opening("<+14>-14");
    let west_again = opening("<-11>11");
    // Midnight may fall between two runs, but not between both pairs.
    assert!(!east.is_empty() && (east == west || east == west_again));
}

#[cfg(unix)]
#[test]
fn keys_ask_for_a_hint_autoplay_a_review_and_a_retry() {
    let player = Player::default();
    let mut terminal = player.terminal("--size 3 --seed 7");
    terminal
        .expect("Score 0")
        .press("t")
        .expect("Best:")
        .press("p")
        .expect("The coach is playing a copy")
        .expect("move 2");
    terminal
        .press("+")
        .expect("2×")
        .press(" ")
        .expect("t Hint")
        .press(&"awds".repeat(100))
        .expect("Game over");
    terminal
        .press("r")
        .expect("Accuracy")
        .expect("Better: ")
        .press("c")
        .expect("t Hint")
        .quit();
    assert_eq!(player.json("games", "")[0]["copy"], true);
}

#[cfg(unix)]
#[test]
fn a_player_solves_a_level_and_goes_on_to_the_next() {
    let player = Player::default();
    player.terminal("--level 16").expect("not open yet");
    let keys = initials(&Level::all()[0])
        .replace('l', "a")
        .replace('u', "w")
        .replace('d', "s")
        .replace('r', "d");
    let mut terminal = player.terminal("--level 1");
    terminal
        .expect("Moves left 11")
        .expect("Make 16")
        .press(&keys)
        .expect("★★★")
        .press("\r")
        .expect("Level 2")
        .quit();
    let levels = player.json("levels", "");
    assert_eq!(
        (
            &levels[0]["stars"],
            &levels[14]["open"],
            &levels[15]["open"]
        ),
        (&json!(3), &json!(true), &json!(false))
    );
}

#[cfg(unix)]
#[test]
fn the_daily_result_is_left_on_the_screen_to_copy() {
    let player = Player::default();
    let mut terminal = player.terminal("--daily");
    terminal
        .expect("Daily, 2")
        .press(&"awds".repeat(500))
        .expect("Streak: 1 day")
        .quit();
    assert!(terminal.is_restored());
    terminal.expect("points, top tile");
}
