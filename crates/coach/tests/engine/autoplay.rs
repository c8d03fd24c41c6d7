use twenty48_coach::{Coach, Playout, Strength};
use twenty48_core::{Game, Rules};

use crate::{board, play_random_moves, play_with_coach, rules};

/// Plays `game` out, and checks that a hint at each turn of a real game gives the same.
fn check(coach: &mut Coach, game: Game, strength: Strength) -> Playout {
    let start = game.turn();
    let mut moves = Vec::new();
    let playout = coach
        .play_out_with(&game, strength, |mv| moves.push(mv))
        .unwrap();
    let game = play_with_coach(game, strength);
    assert!(game.turns()[start..].iter().map(|turn| turn.mv()).eq(moves));
    assert_eq!(
        playout,
        Playout {
            score: game.score(),
            moves: game.turn(),
            board: *game.board()
        }
    );
    assert!(game.is_over());
    playout
}

fn mean_score(size: &str, fours: u8, strength: Strength, games: u64) -> u64 {
    let mut coach = Coach::new();
    let score = |seed| {
        coach
            .play_out(&Game::new(rules(size, fours), seed), strength)
            .unwrap()
            .score
    };
    (0..games).map(score).sum::<u64>() / games
}

#[test]
fn playout_follows_the_hints_regardless_of_earlier_calls() {
    let mut coach = Coach::new();
    for (size, fours) in [
        ("4", 10),
        ("3", 10),
        ("4", 100),
        ("3", 0),
        ("2", 50),
        ("3x2", 10),
        ("3x4", 25),
        ("4x3", 10),
        ("4", 25),
    ] {
        for seed in 0..3 {
            check(
                &mut coach,
                Game::new(rules(size, fours), seed),
                Strength::Fast,
            );
        }
    }
    for strength in [Strength::Normal, Strength::Best] {
        check(&mut coach, Game::new(rules("3", 10), 1), strength);
        check(&mut coach, Game::new(rules("2x5", 10), 1), strength);
    }
}

#[test]
fn playout_continues_a_game_in_progress() {
    check(
        &mut Coach::new(),
        play_random_moves(rules("4", 50), 3, 40),
        Strength::Fast,
    );
    check(
        &mut Coach::new(),
        play_random_moves(rules("4", 10), 3, usize::MAX),
        Strength::Best,
    );
}

#[test]
fn playout_continues_past_32768() {
    let cases = [
        ("32768,16384,8192,4096/0,0,2,4096/0,0,0,0/0,0,0,0", 1 << 16),
        ("32768,32768,0,0/0,0,0,0/0,0,0,0/0,0,0,2", 1 << 16),
        ("65536,32768,16384,16384/2,0,0,0/0,0,0,0/0,0,0,0", 1 << 17),
        (
            "1099511627776,1099511627776,2,0/0,0,0,0/0,0,0,0/0,0,0,0",
            1 << 41,
        ),
        ("1024,1024,2048/0,0,0/0,0,2", 1 << 12),
    ];
    for (start, largest) in cases {
        let game = Game::with_board(Rules::default(), board(start), 1);
        let playout = check(&mut Coach::new(), game, Strength::Fast);
        assert_eq!(playout.max_tile().unwrap().value(), largest, "{start}");
    }
}

#[test]
fn mean_score_is_high_on_4x4() {
    for (fours, floor) in [(10, 350_000), (25, 165_000), (50, 88_000)] {
        let score = mean_score("4", fours, Strength::Fast, 300);
        assert!(score > floor, "{score} at {fours}%");
    }
}

#[test]
fn mean_score_is_near_the_optimum_on_small_boards() {
    let cases = [
        ("3", 10, 5468, 93),
        ("3", 25, 4182, 93),
        ("3", 50, 3279, 93),
        ("3x4", 10, 50_724, 85),
    ];
    for (size, fours, optimum, percent) in cases {
        let score = mean_score(
            size,
            fours,
            Strength::Normal,
            if size == "3" { 600 } else { 150 },
        );
        assert!(
            100 * score > percent * optimum,
            "{score} on {size} at {fours}%"
        );
    }
}

#[test]
fn heuristic_far_outscores_random_play() {
    assert!(mean_score("3x5", 10, Strength::Fast, 5) > 10_000);
}
