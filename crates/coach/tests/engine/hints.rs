use twenty48_coach::{Basis, Coach, Hint, Strength, is_measured};
use twenty48_core::{Board, FourProbability, Move, Size, Tile};

use crate::{board, random_board};

fn hint(text: &str, fours: u8) -> Hint {
    Coach::new()
        .hint(
            &board(text),
            FourProbability::new(fours).unwrap(),
            Strength::Normal,
        )
        .unwrap()
}

/// The mean of `value` over every board that a spawn makes of `board`.
fn average_over_spawns(board: Board, fours: u8, value: &mut dyn FnMut(Board) -> f64) -> f64 {
    let four = f64::from(fours) / 100.0;
    let mut on = |cell| {
        (1.0 - four) * value(board.with(cell, Tile::TWO))
            + four * value(board.with(cell, Tile::FOUR))
    };
    board.empty_cells().map(&mut on).sum::<f64>() / board.empty_count() as f64
}

#[test]
fn exact_values_give_the_proven_optima() {
    let mut coach = Coach::new();
    let solved = [
        ("2", 10, 66.9641),
        ("2", 50, 55.8977),
        ("3x2", 25, 417.7559),
    ];
    let by_waypoints = [
        ("2x4", 10, 2641.873),
        ("4x2", 25, 2003.5292),
        ("2x4", 50, 1502.291),
    ];
    let cases = solved
        .map(|case| (case, 1e-4))
        .into_iter()
        .chain(by_waypoints.map(|case| (case, 0.07)));
    for ((size, fours, optimum), rounding) in cases {
        let odds = FourProbability::new(fours).unwrap();
        let mut value = |board| coach.hint(&board, odds, Strength::Fast).unwrap().highest();
        let empty = Board::empty(size.parse().unwrap());
        let mean = average_over_spawns(empty, fours, &mut |one| {
            average_over_spawns(one, fours, &mut value)
        });
        assert!(
            (mean - optimum).abs() < rounding,
            "{size} at {fours}%: {mean}"
        );
    }
}

#[test]
fn every_legal_move_has_a_value_on_every_size() {
    let mut coach = Coach::new();
    let mut rng = fastrand::Rng::with_seed(2);
    let sizes =
        Size::SIDES.flat_map(|rows| Size::SIDES.map(move |at| Size::new(rows, at).unwrap()));
    for size in sizes {
        let fours = FourProbability::new([0, 10, 37, 100][rng.usize(..4)]).unwrap();
        let has_network = size.area() > 8 && is_measured(size, FourProbability::CLASSIC);
        for round in 0..if has_network { 600 } else { 6 } {
            let board = random_board(size, [5, 17, 40][round / 3 % 3], &mut rng);
            let hint = coach.hint(&board, fours, Strength::ALL[round % 3]).unwrap();
            assert!(
                hint.values().map(|(mv, _)| mv).eq(board.legal_moves()),
                "{board}"
            );
            assert_eq!(hint.best.is_none(), board.is_stuck());
            for (mv, value) in hint.values() {
                assert!((0.0..=hint.highest()).contains(&value), "{board}: {hint:?}");
                let merges = board.slide(mv).unwrap().points as f64;
                assert!(
                    hint.basis == Basis::Heuristic || value >= merges,
                    "{board}: {hint:?}"
                );
            }
        }
    }
}

#[test]
fn sixteen_different_tiles_have_no_move() {
    assert_eq!(hint("23456789abcdefgh", 10).best, None);
    assert!(
        hint("03456789abcdefgh", 10)
            .values()
            .map(|(mv, _)| mv)
            .eq([Move::Left, Move::Up])
    );
}

#[test]
fn values_are_scores_only_where_they_are_known() {
    let classic = "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
    let cases = [
        ("2,2/0,0", 50, Basis::Exact, true),
        (classic, 10, Basis::Network, true),
        (classic, 25, Basis::Network, true),
        (classic, 37, Basis::Network, false),
        ("2,2,0/0,0,0/0,0,0/0,0,0", 10, Basis::Network, true),
        ("2,2,0,0/0,0,0,0", 10, Basis::Exact, true),
        ("2,2,0,0/0,0,0,0", 37, Basis::Heuristic, false),
        ("2,2,0,0,0/0,0,0,0,0", 10, Basis::Heuristic, false),
    ];
    for (board, fours, basis, gives_scores) in cases {
        let hint = hint(board, fours);
        assert_eq!(
            (hint.basis, hint.gives_scores),
            (basis, gives_scores),
            "{board} at {fours}%"
        );
        assert_eq!(
            is_measured(
                crate::board(board).size(),
                FourProbability::new(fours).unwrap()
            ),
            gives_scores
        );
    }
}

#[test]
fn search_uses_the_four_probability() {
    // Right leaves a gap that only a 2 survives, and up one that only a 4 does.
    let boards = [
        "2,16,0/8,32,64/128,256,4",
        "2,16,128,0/8,32,256,64/512,1024,16,4",
    ];
    for board in boards {
        assert_eq!(hint(board, 0).best, Some(Move::Right), "{board}");
        assert_eq!(hint(board, 100).best, Some(Move::Up), "{board}");
    }
}

#[test]
fn node_budget_does_not_change_the_result() {
    let start = board("2,0,16/0,32,4");
    let mut coach = Coach::new();
    let mut slices = (1..).map(|count| {
        (
            count,
            coach
                .hint_within(&start, FourProbability::CLASSIC, Strength::Normal, 500)
                .unwrap(),
        )
    });
    let (count, sliced) = slices.find(|(_, hint)| hint.is_some()).unwrap();
    assert!(count > 10);
    assert_eq!(sliced, Some(hint("2,0,16/0,32,4", 10)));
}

#[test]
fn strengths_parse_as_they_print() {
    assert!(
        Strength::ALL
            .iter()
            .all(|strength| strength.to_string().parse() == Ok(*strength))
    );
    assert_eq!(" Best".parse(), Ok(Strength::Best));
    assert!("strong".parse::<Strength>().is_err());
}

#[test]
fn transposed_board_has_the_same_values() {
    let cases = [
        ("256,64,8,2/16,8,4,0/2,0,0,2", "256,16,2/64,8,0/8,4,0/2,0,2"),
        ("64,16,8,2/4,2,0,0", "64,4/16,2/8,0/2,0"),
    ];
    for (wide, tall) in cases {
        let wide = hint(wide, 10);
        let tall = hint(tall, 10);
        for (mv, turned) in
            Move::ALL
                .into_iter()
                .zip([Move::Up, Move::Down, Move::Left, Move::Right])
        {
            let gap = wide.value(mv).unwrap_or(0.0) - tall.value(turned).unwrap_or(0.0);
            assert!(gap.abs() < 1e-6, "{wide:?} and {tall:?}");
        }
    }
}

#[test]
fn no_strength_picks_a_certain_loss_over_a_safe_move() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut boards = vec![board("4,8,4,2/4,2,256,4/256,4,512,2/1024,2048,1024,256")];
    let ends = |board: &Board, mv| {
        let afterstate = board.slide(mv).unwrap().board;
        average_over_spawns(afterstate, 50, &mut |next| {
            f64::from(u8::from(next.is_stuck()))
        })
    };
    let has_both = |board: &Board| {
        [0.0, 1.0].map(|end| board.legal_moves().any(|mv| ends(board, mv) == end)) == [true; 2]
    };
    for size in ["4", "3", "4x3", "5", "2x5", "2x3"] {
        let size: Size = size.parse().unwrap();
        let crowded = || {
            Board::from_tiles(
                size,
                size.cells().map(|_| Tile::from_exponent(rng.u8(..12))),
            )
        };
        boards.extend(std::iter::repeat_with(crowded).filter(has_both).take(150));
    }
    let mut coach = Coach::new();
    for (board, fours) in boards
        .iter()
        .zip(FourProbability::COMMON.into_iter().cycle())
    {
        for strength in Strength::ALL {
            let best = coach.hint(board, fours, strength).unwrap().best.unwrap();
            assert!(ends(board, best) < 1.0, "{board} at {fours}, {strength}");
        }
    }
}
