//! Practice, the clock and splits.

use insta::assert_snapshot;
use twenty48_app::{Key, Start, stopwatch};
use twenty48_coach::{Coach, Strength};
use twenty48_core::{Board, FourProbability, Move, Symmetry};

use crate::player::{Player, seeded};

const DAY: u64 = 24 * 3_600_000;

impl Player {
    fn board(&self) -> Board {
        self.screens.view().board.as_ref().unwrap().tiles
    }

    /// Answers with the best move or the worst, and goes on.
    fn answer(&mut self, is_right: bool) -> &mut Self {
        let hint = Coach::new()
            .hint(&self.board(), FourProbability::CLASSIC, Strength::Normal)
            .unwrap();
        let mv = if is_right {
            hint.best
        } else {
            hint.ranking().last()
        };
        self.key(Key::Arrow(mv.unwrap()))
            .expect(if is_right { "Yes, " } else { "No, " })
    }
}

#[test]
fn a_newcomer_gets_our_positions_without_their_answers_and_is_told_why() {
    let mut player = Player::new(Start::Current);
    assert_snapshot!("question", player.press("Menu > Practice").outline());
    assert_snapshot!("wrong_answer", player.answer(false).outline());
    let told = player.outline();
    assert_eq!(
        player.key(Key::Arrow(Move::Up)).outline(),
        told,
        "a second swipe is no second answer"
    );
    assert_snapshot!(
        "right_answer",
        player
            .key(Key::Enter)
            .key(Key::Enter)
            .expect("2 / 5")
            .answer(true)
            .outline()
    );
    for _ in 0..3 {
        player.press("Next").answer(true);
    }
    player
        .press("Next")
        .expect("4 of 5 right")
        .press("Done")
        .expect("# Menu");
    assert!(player.screens.app().history().unwrap().games().is_empty());
}

#[test]
fn a_missed_position_comes_back_turned_on_later_days_until_it_is_known_and_is_in_the_backup() {
    let mut player = Player::new(Start::Current);
    let missed = player.press("Menu > Practice").board();
    let backup = player
        .answer(false)
        .press("Back")
        .expect_no("to try again")
        .press("History > Back up")
        .exported();

    let mut player = Player::new(Start::Current);
    player.send(backup);
    for days in [1, 2, 5] {
        player
            .wait(days * DAY)
            .press("Menu")
            .expect("1 to try again")
            .press("Practice");
        let turned = Vec::from_iter(
            Symmetry::all(missed.size())
                .skip(1)
                .map(|it| it.transform_board(&missed)),
        );
        assert!(turned.contains(&player.board()));
        player.answer(true).press("Back > Continue");
    }
    player
        .wait(100 * DAY)
        .press("Menu")
        .expect_no("to try again");
}

#[test]
fn practice_from_the_menu_begins_with_the_players_own_mistakes_and_touches_no_record() {
    let mut player = Player::new(seeded("4"));
    let lost = player.type_in(&"sdwa".repeat(100)).game().record().clone();
    let from_review = player.press("See why > Practise").board();
    assert_eq!(
        player.press("Back > Back > Menu > Practice").board(),
        from_review
    );
    assert_eq!(player.answer(true).game().record(), &lost);
}

#[test]
fn the_clock_runs_from_the_first_move_and_splits_are_in_the_replay_and_the_statistics() {
    let mut player = Player::new(Start::Current);
    player
        .press("Menu > Settings > Clock > Back > Continue")
        .wait(9000)
        .expect("move 0 · 0:00");
    while player.game().board().max_tile().unwrap().value() < 128 {
        let mv = Coach::new().hint(
            player.game().board(),
            FourProbability::CLASSIC,
            Strength::Fast,
        );
        player.wait(1000).key(Key::Arrow(mv.unwrap().best.unwrap()));
    }
    let turn = player.game().turn();
    let time = |moves: usize| stopwatch(1000 * (moves as u64 - 1));
    let split = format!("128: {}, move {turn}", time(turn));
    player
        .wait(2000)
        .expect(&time(turn + 2))
        .press("Menu > Statistics")
        .expect(&split)
        .press("Back > Continue");
    player
        .open_last_game()
        .press("Watch")
        .key(Key::End)
        .expect(&format!("Time: {}", time(turn)))
        .press("Splits")
        .expect(&split);
}
