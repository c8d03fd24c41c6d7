//! `review`, and the progress in `stats`.

use serde_json::{Value, json};
use twenty48_tests::Player;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn turns(review: &Value) -> &[Value] {
    review["turns"].as_array().unwrap()
}

/// Saves a lost game of blind play as `SEED.2048`.
fn lose(player: &Player, seed: u64) {
    player.json(
        &format!("--seed {seed} --save {seed}.2048"),
        &"ldru".repeat(200),
    );
}

#[test]
fn a_blind_game_has_a_verdict_and_no_skill_in_points() {
    let player = Player::default();
    lose(&player, 52);
    let review = &player.json("review 52.2048", "")[0];
    assert_eq!(
        [&review["goal"], &review["usual"], &review["cause"]],
        [&json!(512), &json!(256), &json!("mistake")]
    );
    assert!(
        ["luck", "skill", "expected_at_start"]
            .iter()
            .all(|name| review[name].is_null())
    );
    assert!(
        review["turning_points"]
            .as_array()
            .unwrap()
            .contains(&review["lost_at"])
    );
    let lost = &turns(review)[number(&review["lost_at"]) as usize - 1];
    let reason = lost["reasons"][0]["text"].as_str().unwrap();
    assert!(review["summary"].as_str().unwrap().ends_with(reason));
    let hint = &player.json(&format!("hint {} --usual 256", lost["board"]), "")[0];
    for field in ["best", "values", "chances"] {
        assert_eq!(hint[field], lost[field]);
    }
    assert!(
        turns(review)
            .iter()
            .all(|turn| (0.0..=1.0).contains(&number(&turn["chance"])))
    );
    insta::assert_snapshot!(player.run("review 52.2048", "").out);
}

#[test]
fn a_dead_end_has_its_exact_chances() {
    let player = Player::default();
    let board = "4,8,4,2/4,2,256,4/256,4,512,2/1024,2048,1024,256";
    player.json(&format!("--board {board} --seed 1 --save g.2048"), "down");
    assert_eq!(
        player.json("review g.2048", "")[0]["turns"][0]["reasons"][0],
        json!({
            "kind": "dead_end", "within": 1, "chance": 1.0, "instead": 0.0,
            "text": "After Down the next tile ends the game every time, but never after Up.",
        })
    );
}

#[test]
fn each_file_gets_a_line_and_a_bad_one_hides_no_other() {
    let player = Player::default();
    lose(&player, 1);
    player.json("--seed 2 --save 2.2048", "ldru");
    let run = player.run("review 1.2048 missing 2.2048 --json", "");
    run.assert_failed(1, "1 of 3 files");
    let lines: Vec<Value> = run.out.lines().map(|line| line.parse().unwrap()).collect();
    let fields = |name| Vec::from_iter(lines.iter().map(|line| line[name].as_str()));
    assert_eq!(
        fields("file"),
        [Some("1.2048"), Some("missing"), Some("2.2048")]
    );
    assert_eq!(fields("cause"), [Some("mistake"), None, None]);
    assert!(lines[1]["error"].is_string() && lines[2]["lost_at"].is_null());
    player
        .run("review 1.2048 --usual 500", "")
        .assert_failed(2, "power of two");
}

#[test]
fn the_level_comes_from_the_history_for_ones_own_games_alone() {
    let player = Player::default();
    for seed in 1..=3 {
        player.json(
            &format!("--seed {seed} --save own{seed}.2048"),
            &"ldru".repeat(200),
        );
    }
    player.json("--seed 9 --save short.2048", "ldruldru");
    player.json("--seed 8 --save other.2048", "ldruldru");
    player.run("import own1.2048 own2.2048 own3.2048 short.2048 --mine", "");
    player.run("import other.2048", "");
    let mut tops = [1, 2, 3].map(|seed| player.game(format!("own{seed}.2048")).board().max_tile());
    tops.sort();
    let median = json!(tops[1]);
    let usual = |command: &str| player.json(command, "")[0]["usual"].clone();
    assert_eq!(usual("review short.2048"), median);
    assert_eq!(usual("hint 0000000012001234"), median);
    assert_eq!(
        usual("review other.2048"),
        json!(player.game("other.2048").board().max_tile())
    );
    assert_eq!(usual("review short.2048 --usual 4096"), 4096);
}

#[test]
fn stats_tell_of_accuracy_and_the_costliest_habit_as_the_reviews_do() {
    let player = Player::default();
    (1..=4).for_each(|seed| lose(&player, seed));
    player.run("import 1.2048 2.2048 3.2048 4.2048 --mine", "");
    let stats = &player.json("stats", "")[0];
    let reviews = player.json("review 1.2048 2.2048 3.2048 4.2048", "");
    let accuracies = stats["accuracy"].as_array().unwrap();
    assert_eq!(accuracies.len(), 4);
    for accuracy in accuracies {
        assert!(
            reviews
                .iter()
                .any(|it| (number(&it["accuracy"]) - number(accuracy)).abs() < 1e-3)
        );
    }
    let habit = &stats["habit"];
    let example = &habit["examples"][0];
    let review = &player.json(&format!("review {}", example["game"].as_str().unwrap()), "")[0];
    let turn = &turns(review)[number(&example["turn"]) as usize - 1];
    assert_eq!(
        [&turn["reasons"][0]["kind"], &turn["best"]],
        [&habit["kind"], &example["best"]]
    );
    assert!(
        player
            .run("stats", "")
            .out
            .contains(habit["advice"].as_str().unwrap())
    );

    // The file that remembers the reviews only saves time.
    assert_eq!(player.json("stats", "")[0], *stats);
    std::fs::write(player.path("home/reviews"), "damaged").unwrap();
    assert_eq!(player.json("stats", "")[0], *stats);
}

#[test]
fn a_game_too_long_to_review_is_refused() {
    let player = Player::default();
    let moves = "ldru".repeat(twenty48_coach::MAX_REVIEW_MOVES / 4 + 1000);
    let rules = twenty48_core::Rules::for_size("8".parse().unwrap());
    let mut game = twenty48_core::Game::new(rules, 1);
    for mv in moves.chars().filter_map(twenty48_core::Move::from_initial) {
        _ = game.advance(mv);
    }
    std::fs::write(
        player.path("long.2048"),
        twenty48_core::format::encode(&game),
    )
    .unwrap();
    player
        .run("review long.2048 --json", "")
        .assert_failed(1, "at most 2 million moves");
}

#[test]
fn an_exact_review_adds_up_to_the_score() {
    let player = Player::default();
    player.json("--size 2x3 --seed 7 --save g.2048", &"lurd".repeat(100));
    let review = &player.json("review g.2048", "")[0];
    let game = player.game("g.2048");
    let sum =
        number(&review["expected_at_start"]) + number(&review["luck"]) - number(&review["loss"]);
    assert!(game.is_over() && (sum - game.score() as f64).abs() < 0.01);
    assert_eq!(review["turns"].as_array().unwrap().len(), game.turn());

    let retry = format!(
        "twenty48 --from g.2048 --at {}",
        review["turning_points"][0].as_u64().unwrap() - 1
    );
    assert!(player.run("review g.2048", "").out.contains(&retry));
}

#[test]
fn a_review_has_no_figures_or_grades_where_values_only_rank() {
    let player = Player::default();
    player.json("--size 5 --seed 7 --save g.2048", "lurdlurd");
    let review = &player.json("review g.2048", "")[0];
    assert!(
        ["luck", "expected_at_start", "accuracy"]
            .iter()
            .all(|name| review[name].is_null())
    );
    let turns = review["turns"].as_array().unwrap();
    assert!(turns.len() > 4 && turns.iter().all(|turn| turn["grade"].is_null()));
    assert!(
        player
            .run("review g.2048", "")
            .out
            .contains("can only see moves into a dead end")
    );
}

#[test]
fn a_review_is_refused_where_the_screens_offer_none_except_to_a_script() {
    let player = Player::default();
    for (game, moves) in [("--seed 7", ""), ("--level 1", "l")] {
        player.json(&format!("{game} --save g.2048 --force"), moves);
        assert!(
            player
                .run("review g.2048", "")
                .err
                .contains("A review needs")
        );
        assert_eq!(
            player.json("review g.2048", "")[0]["turns"]
                .as_array()
                .unwrap()
                .len(),
            moves.len()
        );
    }
}
