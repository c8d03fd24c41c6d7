//! A player's win probabilities, in advice and in reviews.

use twenty48_coach::{Coach, LossCause, Strength};
use twenty48_core::{FourProbability, Game, Move, Rules, Tile};

use crate::{board, play_random_moves, play_with_coach, rules};

fn tile(value: u64) -> Option<Tile> {
    Tile::from_value(value)
}

#[test]
fn advice_and_a_review_never_contradict_each_other() {
    let mut coach = Coach::new();
    let mut compared = 0;
    for (size, fours, usual) in [
        ("4", 10, 128),
        ("4", 25, 4096),
        ("3x4", 10, 256),
        ("3", 10, 64),
        ("2x3", 70, 32),
        ("2x5", 10, 64),
    ] {
        let mut game = play_random_moves(rules(size, fours), 3, usize::MAX);
        let review = coach.review(&game, Strength::Normal, tile(usual)).unwrap();
        assert!(review.turns.iter().any(|turn| turn.is_error()), "{size}");
        for turn in &review.turns {
            game.seek(turn.turn - 1);
            let fours = game.rules().fours;
            let advice = coach
                .advise(game.board(), fours, Strength::Normal, tile(usual))
                .unwrap();
            let fault = advice.faults.iter().find(|fault| fault.0 == turn.mv);
            assert_eq!(advice.hint, turn.hint);
            assert_eq!(
                fault.map(|fault| fault.1.clone()),
                turn.is_error().then(|| turn.reasons(game.board(), fours))
            );
            let Some((told, judged)) = advice.chances.zip(turn.chances) else {
                continue;
            };
            if told.goal == judged.goal {
                assert_eq!(told, judged);
                compared += 1;
            }
            assert_eq!(
                judged.after(turn.hint.best.unwrap()),
                Some(judged.at_best())
            );
            assert!((0.0..=judged.at_best()).contains(&judged.before) && judged.at_best() <= 1.0);
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn probability_increases_with_skill() {
    let game = play_random_moves(Rules::default(), 1, usize::MAX);
    let at_start = |usual| {
        let review = Coach::new()
            .review(&game, Strength::Fast, tile(usual))
            .unwrap();
        review.chances().next().unwrap()
    };
    let chances = [2, 128, 256, 1024, 1 << 30].map(at_start);
    assert_eq!(chances[0], chances[1]);
    assert!(
        chances[1] < chances[2] && chances[2] < chances[3] && chances[4] > 0.97,
        "{chances:?}"
    );
}

#[test]
fn certain_loss_has_probability_zero() {
    let full = board("4,8,4,2/4,2,256,4/256,4,512,2/1024,2048,1024,256");
    let advice = Coach::new().advise(&full, FourProbability::CLASSIC, Strength::Fast, None);
    let chances = advice.unwrap().chances.unwrap();
    assert_eq!(
        [Move::Down, Move::Left].map(|mv| chances.after(mv)),
        [Some(0.0), None]
    );
    assert!(chances.has_nonzero());
}

#[test]
fn unreachable_tile_has_probability_zero() {
    for (start, is_out_of_reach) in [
        ("32,0/0,2", true),
        ("16,0/0,2", false),
        ("32,32/0,2", false),
    ] {
        let mut game = Game::with_board(rules("2", 10), board(start), 1);
        game.advance(Move::Down).unwrap();
        let review = Coach::new().review(&game, Strength::Fast, None).unwrap();
        assert_eq!(review.is_goal_out_of_reach, is_out_of_reach, "{start}");
        assert_eq!(
            review.turns[0].chances.unwrap().has_nonzero(),
            !is_out_of_reach,
            "{start}"
        );
    }
}

#[test]
fn random_play_is_lost_by_a_mistake_that_is_a_turning_point() {
    let mut coach = Coach::new();
    for seed in 0..20 {
        let game = play_random_moves(Rules::default(), seed, usize::MAX);
        let review = coach.review(&game, Strength::Normal, None).unwrap();
        assert!(review.turning_points.contains(&review.lost_at().unwrap()));
        assert_eq!(review.chances().last(), Some(0.0));
        assert_eq!(
            Some(review.goal),
            tile(2 * game.board().max_tile().unwrap().value())
        );
    }
}

#[test]
fn coach_loses_by_luck_at_every_review_strength() {
    let mut coach = Coach::new();
    for seed in 0..3 {
        let game = play_with_coach(Game::new(rules("4", 50), seed), Strength::Fast);
        let review = coach.review(&game, Strength::Normal, None).unwrap();
        let Some(LossCause::Luck(Some(bad))) = review.ending else {
            panic!("{:?}", review.ending);
        };
        assert_eq!(game.turns()[bad.turn - 1].spawn(), bad.spawn);
        assert!(bad.odds > 0.0 && bad.odds <= 1.0 + 1e-9);
    }
}

#[test]
fn probability_of_a_losing_spawn_is_exact() {
    // Right leaves one gap, in which a 4 ends the game.
    let start = board("2,16,0/8,32,64/128,256,4");
    let played = |seed| {
        let mut game = Game::with_board(rules("3", 10), start, seed);
        game.advance(Move::Right).unwrap();
        game
    };
    let lost = (0..).map(played).find(Game::is_over).unwrap();
    let review = Coach::new().review(&lost, Strength::Normal, None).unwrap();
    assert_eq!(
        review.bad_luck().map(|it| (it.turn, it.odds)),
        Some((1, 0.1))
    );
}

#[test]
fn unfinished_game_has_no_loss_cause() {
    let review = Coach::new().review(
        &play_random_moves(Rules::default(), 1, 50),
        Strength::Fast,
        None,
    );
    assert_eq!(review.unwrap().ending, None);
}
