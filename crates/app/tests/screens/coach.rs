//! Hints, autoplay and reviews.

use insta::assert_snapshot;
use twenty48_app::{Input, Key, NewGame, Start};
use twenty48_core::{Mark, Move};

use crate::player::{Player, given, seeded};

#[test]
fn a_hint_compares_the_moves_marks_the_game_and_is_never_stale() {
    let mut player = Player::new(given("2,8/4,8"));
    assert_snapshot!(player.press("Hint").outline());
    assert!(player.game().metadata().marks.has(Mark::Hints));
    player.type_in("s").expect_no("Best: Down");
    Player::new(seeded("2x3"))
        .type_in("tas")
        .expect_no("Your chance");
}

#[test]
fn autoplay_keeps_its_pace_and_leaves_the_players_own_score_standing() {
    let mut player = Player::new(seeded("4"));
    let score = player.type_in(&"awds".repeat(10)).game().score();
    let turns_in_a_second = |player: &mut Player| {
        let before = player.game().turn();
        for _ in 0..50 {
            player.wait(20);
        }
        player.game().turn() - before
    };
    assert_eq!(turns_in_a_second(player.type_in("p").wait(10)), 4);
    assert!((15..=17).contains(&turns_in_a_second(
        player.pick("Speed", "2×").type_in("+").expect("4×")
    )));
    assert_eq!(turns_in_a_second(player.press("Stop")), 0);
    player.expect(&format!("Best: {score}"));
}

/// A player who has just lost the classic game by blind play, and opened its review.
fn reviewing() -> Player {
    let mut player = Player::new(seeded("4"));
    player.type_in(&"sdwa".repeat(100)).press("See why");
    player
}

#[test]
fn a_review_opens_on_the_verdict() {
    assert_snapshot!("classic_review", reviewing().outline());
    let mut player = Player::new(seeded("2x3"));
    player.type_in(&"sdwa".repeat(100)).press("See why");
    assert_snapshot!("exact_review", player.outline());
}

#[test]
fn a_review_goes_from_mistake_to_mistake_and_retries_from_one() {
    let mut player = reviewing();
    let lost = player.game().clone();
    let verdict = player.outline();
    let earlier = player.press("Previous mistake").outline();
    assert_ne!(earlier, verdict);
    assert_eq!(player.key(Key::Arrow(Move::Down)).outline(), verdict);
    let turn = player
        .key(Key::Arrow(Move::Up))
        .press("Retry")
        .game()
        .turn();
    assert!(earlier.contains(&format!("move {} of", turn + 1)));
    assert_eq!(player.game().turns(), &lost.turns()[..turn]);
}

#[test]
fn the_list_of_moves_filters_by_grade_and_leads_back_to_a_move() {
    let mut player = reviewing();
    assert_snapshot!(player.press("All moves").outline());
    let all = format!("All moves · {}", player.game().turn());
    player
        .pick("Show", &all)
        .press("Move 2:")
        .expect("# Review")
        .expect("move 2 of");
}

#[test]
fn the_better_line_plays_out_and_leaves_the_game_alone() {
    let mut player = reviewing();
    let lost = player.game().clone();
    let verdict = player.outline();
    let start = player.key(Key::Space).outline();
    assert_snapshot!(start);
    assert_ne!(player.wait(1500).outline(), start);
    player.key(Key::Escape);
    assert_eq!(
        (player.outline(), player.game().record()),
        (verdict, lost.record())
    );
}

#[test]
fn the_better_line_has_spawns_of_its_own_and_so_gives_away_none_of_the_games() {
    let line_after = |seed| {
        let mut player = Player::new(Start::Once(NewGame {
            board: Some(
                "4,8,4,2/4,2,256,4/256,4,512,2/1024,2048,1024,256"
                    .parse()
                    .unwrap(),
            ),
            seed: Some(seed),
            rules: None,
        }));
        let line = player.type_in("s").press("See why").key(Key::Space);
        line.expect("# Better line").outline()
    };
    assert_eq!(line_after(1), line_after(2));
}

#[test]
fn statistics_name_the_costliest_habit_and_open_its_examples() {
    let mut player = Player::new(seeded("4"));
    player
        .type_in(&"sdwa".repeat(100))
        .press("Menu > Statistics");
    player
        .expect("Usual top tile")
        .expect("Your costliest habit");
    player.press("Move ").expect("# Review").expect("Better: ");
}

#[test]
fn a_review_goes_to_any_move_and_no_further() {
    let mut player = Player::new(seeded("4"));
    let timeline = player.type_in(&"awds".repeat(5)).type_in("r").find("Move");
    player
        .send(Input::Pick(timeline, 7))
        .expect("move 7 of 20")
        .key(Key::Arrow(Move::Right))
        .expect("move 8 of");
    player
        .send(Input::Pick(timeline, 99))
        .expect("move 20 of")
        .key(Key::Home)
        .expect("move 1 of");
}

#[test]
fn a_game_without_moves_has_no_review() {
    Player::new(seeded("4"))
        .type_in("r")
        .expect("message: A review needs");
}

#[test]
fn a_failed_download_that_nobody_waits_for_disturbs_nothing() {
    let mut player = Player::new(seeded("4"));
    player
        .press("Menu")
        .send(Input::DownloadFailed)
        .expect("# Menu")
        .expect_no("message");
}

#[test]
fn where_values_only_rank_a_review_faults_only_dead_ends_and_says_so() {
    let mut player = Player::new(seeded("2x5"));
    assert_snapshot!(
        player
            .type_in(&"sdwa".repeat(100))
            .press("See why")
            .outline()
    );
    player
        .key(Key::Home)
        .expect("can only see moves into a dead end");
    player
        .expect_no("Best")
        .expect_no("better")
        .expect_no("Accuracy");
}
