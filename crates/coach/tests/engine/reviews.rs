use twenty48_coach::{Coach, DeadEnd, Grade, LossCause, ReasonKind, Review, ReviewJob, Strength};
use twenty48_core::{Board, FourProbability, Game, Move, Rules, Tile};

use crate::{board, play_random_moves, play_with_coach, rules};

fn review(game: &Game) -> Review {
    Coach::new().review(game, Strength::Normal, None).unwrap()
}

fn grade(start: &str, mv: Move) -> Grade {
    let mut game = Game::with_board(Rules::default(), board(start), 1);
    game.advance(mv).unwrap();
    review(&game).turns[0].grade.unwrap()
}

#[test]
fn exact_luck_and_loss_add_up_to_the_score() {
    for (size, fours) in [("2", 10), ("2x3", 10), ("3x2", 50)] {
        let mut coach = Coach::new();
        for seed in 0..20 {
            let game = play_random_moves(rules(size, fours), seed, usize::MAX);
            let review = coach.review(&game, Strength::Fast, None).unwrap();
            let ledger = review.ledger.unwrap();
            let sum = ledger.expected_at_start + ledger.luck + ledger.skill;
            assert!(
                (sum - game.score() as f64).abs() < 1e-6,
                "{size}, seed {seed}"
            );
            assert_eq!(ledger.skill, -review.loss());
        }
    }
}

#[test]
fn luck_is_never_graded() {
    let review = review(&play_with_coach(
        Game::new(rules("3", 10), 4),
        Strength::Normal,
    ));
    assert_eq!((review.accuracy, review.loss()), (Some(100.0), 0.0));
    assert_eq!(review.turning_points, [0; 0]);
    std::assert_matches!(review.ending, Some(LossCause::Luck(_)));
}

#[test]
fn only_dead_ends_are_errors_if_values_only_rank() {
    for rules in [rules("3x5", 10), rules("4", 37)] {
        let mut faults = 0;
        for seed in 0..10 {
            let mut game = play_random_moves(rules, seed, usize::MAX);
            let review = review(&game);
            assert!(review.sees_only_dead_ends());
            assert_eq!((review.ledger, review.chances().count()), (None, 0));
            for turn in review.turns.iter().filter(|turn| turn.grade.is_some()) {
                game.seek(turn.turn - 1);
                let reasons = turn.reasons(game.board(), rules.fours);
                assert_eq!(reasons[0].fact.kind(), ReasonKind::DeadEnd);
            }
            faults += review.turning_points.len();
        }
        assert!(faults >= 5);
    }
}

#[test]
fn dead_end_probabilities_are_exact() {
    let find = |text, played, better| {
        DeadEnd::find(&board(text), FourProbability::CLASSIC, played, better)
    };
    let at_once = "4,8,4,2/4,2,256,4/256,4,512,2/1024,2048,1024,256";
    assert_eq!(
        find(at_once, Move::Down, Move::Up),
        Some(DeadEnd {
            within: 1,
            chance: 1.0,
            instead: 0.0
        })
    );
    assert_eq!(find(at_once, Move::Up, Move::Down), None);
    assert_eq!(find(at_once, Move::Left, Move::Up), None);
    // Up leaves a gap that only a 4 survives, and right one that only a 2 does.
    let gamble = find("2,16,0/8,32,64/128,256,4", Move::Up, Move::Right);
    assert_eq!(
        gamble,
        Some(DeadEnd {
            within: 1,
            chance: 0.9,
            instead: 0.1
        })
    );
}

#[test]
fn a_game_without_moves_has_a_review() {
    let review = review(&Game::new(Rules::default(), 1));
    assert_eq!(
        (review.accuracy, review.ending, review.turns.len()),
        (Some(100.0), None, 0)
    );
    assert_eq!(review.chances().count(), 1);
}

#[test]
fn incremental_and_parallel_reviews_are_equal() {
    for size in ["4", "3", "2x3", "2x4", "2x5"] {
        let game = play_random_moves(rules(size, 10), 2, 60);
        let mut job = ReviewJob::new(&game, Strength::Normal, None);
        let mut coach = Coach::new();
        assert_eq!(job.step(&mut coach, 1), Ok(None));
        let mut parts = job.clone().split(7);
        for part in parts.iter_mut().rev().skip(1) {
            assert_eq!(part.judge(&mut coach.clone(), u64::MAX), Ok(true));
        }
        let joined = ReviewJob::join(parts)
            .step(&mut coach.clone(), u64::MAX)
            .unwrap();
        let sliced = std::iter::repeat_with(|| job.step(&mut coach, 2000).unwrap())
            .flatten()
            .next();
        assert_eq!(
            [joined, sliced],
            [Some(review(&game)), Some(review(&game))],
            "{size}"
        );
    }
}

#[test]
fn grades_fit_named_scenarios() {
    let one_way = "2,4,8,16/4,8,16,32/8,16,32,64/0,0,0,0";
    assert_eq!(grade(one_way, Move::Down), Grade::Forced);

    let opening = "2,0,0,0/0,0,0,0/0,0,2,0/0,0,0,0";
    assert!(
        Move::ALL
            .iter()
            .all(|&mv| grade(opening, mv) <= Grade::Good)
    );

    let beginner_near_the_end = "256,128,64,16/8,16,32,8/4,4,16,32/8,16,64,0";
    assert!(grade(beginner_near_the_end, Move::Left) <= Grade::Good);
    assert_eq!(grade(beginner_near_the_end, Move::Down), Grade::Blunder);

    let expert_leaves_the_corner = "16384,8192,4096,2048/0,16,64,256/0,2,4,8/0,0,2,2";
    assert!(grade(expert_leaves_the_corner, Move::Left) <= Grade::Good);
    assert!(grade(expert_leaves_the_corner, Move::Down) >= Grade::Mistake);
}

/// A move after which the game is over if a 2 spawns, where some other move is safe.
fn find_losing_move(board: &Board) -> Option<Move> {
    let loses = |&mv: &Move| {
        let afterstate = board.slide(mv).unwrap().board;
        afterstate
            .empty_cells()
            .all(|cell| afterstate.with(cell, Tile::TWO).is_stuck())
    };
    board
        .legal_moves()
        .find(loses)
        .filter(|_| !board.legal_moves().all(|mv| loses(&mv)))
}

#[test]
fn planted_losing_moves_are_turning_points() {
    let planted = (0..).filter_map(|seed| {
        let mut game = play_with_coach(Game::new(Rules::default(), seed), Strength::Fast);
        let mv = (200..game.turn().saturating_sub(100).min(4000)).find_map(|turn| {
            game.seek(turn);
            find_losing_move(game.board())
        })?;
        game.advance(mv).unwrap();
        game.is_over().then_some(game)
    });
    let found = planted
        .take(20)
        .filter(|game| review(game).turning_points.contains(&game.turn()));
    assert!(found.count() >= 18);
}

#[test]
fn the_longest_review_fits_in_a_gigabyte_even_while_its_parts_are_joined() {
    let bytes = size_of::<twenty48_coach::TurnReview>() * twenty48_coach::MAX_REVIEW_MOVES;
    assert!(2 * bytes < 900_000_000, "{bytes}");
}
