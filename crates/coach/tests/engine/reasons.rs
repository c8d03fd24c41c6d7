//! Each kind of reason on a fixed board, and each fact checked by an independent implementation.

use std::collections::BTreeSet;

use twenty48_coach::{DeadEnd, Fact, Reason, ReasonKind, Strength};
use twenty48_core::Move::{Down, Left, Right, Up};
use twenty48_core::{Board, Cell, FourProbability, Game, Move, Tile};

use crate::{board, play_random_moves, play_with_coach, rules};

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

fn reasons(text: &str, played: Move, better: Move) -> Vec<Reason> {
    Reason::find(&board(text), FourProbability::CLASSIC, played, better)
}

#[track_caller]
fn assert_main(text: &str, played: Move, better: Move, fact: Fact) {
    let found = reasons(text, played, better);
    assert_eq!(found.first().map(|it| it.fact), Some(fact), "{found:?}");
}

#[test]
fn finds_dead_end() {
    let dead_end = DeadEnd {
        within: 1,
        chance: 1.0,
        instead: 0.0,
    };
    let full = "4,8,4,2/4,2,256,4/256,4,512,2/1024,2048,1024,256";
    assert_main(full, Down, Up, Fact::DeadEnd(dead_end));
}

#[test]
fn finds_corner_left_and_corner_missed() {
    let cornered = "0,0,0,0/0,0,0,0/2,0,4,0/512,64,8,0";
    assert_main(cornered, Right, Left, Fact::CornerLeft(tile(512)));
    let reason = &reasons(cornered, Right, Left)[0];
    assert_eq!(reason.after_played, [Cell::new(3, 1)]);
    assert_eq!(reason.after_better, [Cell::new(3, 0)]);
    let adrift = "0,0,0,0/0,0,0,0/0,0,0,0/0,512,0,0";
    assert!(
        reasons(adrift, Up, Left)
            .iter()
            .any(|it| it.fact == Fact::CornerMissed(tile(512)))
    );
}

#[test]
fn finds_forced_out() {
    // A tile in the gap that Left leaves fills three rows, and then only Up moves.
    let found = reasons("0,0,0,0/8,16,0,8/16,32,16,8/512,128,64,32", Left, Right);
    let Fact::ForcedOut {
        chance, instead, ..
    } = found[0].fact
    else {
        panic!("{found:?}");
    };
    assert!((chance - 0.2).abs() < 1e-9 && instead == 0.0);
}

#[test]
fn finds_side_left() {
    let fact = Fact::SideLeft {
        tile: tile(128),
        top: tile(512),
    };
    assert_main("2,0,0,0/4,0,0,2/8,0,0,0/512,128,0,0", Up, Left, fact);
}

#[test]
fn finds_buried() {
    assert_main(
        "0,0,0,0/0,0,0,0/0,32,0,0/2,128,0,0",
        Left,
        Right,
        Fact::Buried(tile(2)),
    );
}

#[test]
fn finds_merge_missed() {
    assert_main(
        "0,0,0,0/0,0,0,0/0,2,0,0/32,32,0,0",
        Up,
        Left,
        Fact::MergeMissed(tile(32)),
    );
}

#[test]
fn finds_pair_missed() {
    let apart = "0,0,0,0/0,0,0,0/0,32,0,0/32,128,2,0";
    assert_main(apart, Right, Left, Fact::PairMissed(tile(32)));
    assert_eq!(
        reasons(apart, Right, Left)[0].after_better,
        [Cell::new(2, 0), Cell::new(3, 0)]
    );
}

#[test]
fn finds_chain_missed() {
    let found = reasons("8,0,2,0/4,128,16,0/2,4,2,0/8,64,4,16", Right, Up);
    let is_it =
        matches!(found[0].fact, Fact::ChainMissed { tile: new, moves: 3, .. } if new == tile(32));
    assert!(is_it, "{found:?}");
}

#[test]
fn finds_stranded() {
    assert_main(
        "0,2,0,0/128,16,2,0/4,256,8,0/4,4,2,0",
        Right,
        Down,
        Fact::Stranded(tile(128)),
    );
}

#[test]
fn finds_no_merge() {
    let fact = Fact::NoMerge {
        chance: 0.5,
        instead: 0.0,
    };
    assert_main("2,16,4,4/8,4,2,4/2,8,4,2/128,32,8,0", Down, Up, fact);
}

#[test]
fn finds_crowded() {
    let fact = Fact::Crowded {
        moves: 1,
        room: 12.0,
        instead: 14.0,
    };
    assert!(
        reasons("2,2,0,0/4,4,0,0/0,0,0,0/0,0,0,0", Down, Left)
            .iter()
            .any(|it| it.fact == fact)
    );
}

#[test]
fn illegal_move_has_no_reasons() {
    assert_eq!(reasons("2,0/4,0", Left, Right), []);
}

fn slides(board: &Board) -> Vec<Board> {
    Vec::from_iter(board.legal_moves().map(|mv| board.slide(mv).unwrap().board))
}

/// The mean of `value` over the spawns on `afterstate`, at the classic odds.
fn mean(afterstate: &Board, value: &dyn Fn(&Board) -> f64) -> f64 {
    let on = |cell| {
        0.9 * value(&afterstate.with(cell, Tile::TWO))
            + 0.1 * value(&afterstate.with(cell, Tile::FOUR))
    };
    afterstate.empty_cells().map(on).sum::<f64>() / afterstate.empty_count() as f64
}

/// The mean of `value` after so many more `moves`, each chosen to make it greatest.
fn with_best_play(afterstate: &Board, moves: u8, value: &dyn Fn(&Board) -> f64) -> f64 {
    if moves == 0 {
        return value(afterstate);
    }
    mean(afterstate, &|board| {
        let each = slides(board)
            .into_iter()
            .map(|next| with_best_play(&next, moves - 1, value));
        each.reduce(f64::max).unwrap_or(value(board))
    })
}

fn survival_probability(afterstate: &Board, spawns: u8) -> f64 {
    if afterstate.empty_count() > spawns.into() {
        return 1.0;
    }
    mean(afterstate, &|board| {
        slides(board)
            .iter()
            .map(|it| survival_probability(it, spawns - 1))
            .fold(0.0, f64::max)
    })
}

fn find_cells(tile: Tile, board: &Board) -> Vec<Cell> {
    Vec::from_iter(board.tiles().filter(|it| it.1 == tile).map(|it| it.0))
}

fn is_in_corner(tile: Tile, board: &Board) -> bool {
    find_cells(tile, board)
        .iter()
        .any(|it| board.size().corners().contains(it))
}

fn are_adjacent(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
}

fn sum_tiles_from(tile: Tile, board: &Board) -> u64 {
    board
        .tiles()
        .filter(|it| it.1 >= tile)
        .map(|it| it.1.value())
        .sum()
}

/// Whether going from `before` to `after` merged two of `tile`.
fn merges(tile: Tile, before: &Board, after: &Board) -> bool {
    let double = self::tile(2 * tile.value());
    sum_tiles_from(double, after) > sum_tiles_from(double, before)
}

fn can_merge(tile: Tile, board: &Board) -> bool {
    slides(board).iter().any(|next| merges(tile, board, next))
}

fn is_trapped(cell: Cell, board: &Board) -> bool {
    let own = board.get(cell).unwrap().value();
    let mut around = board.size().cells().filter(|&it| are_adjacent(it, cell));
    around.all(|it| {
        board
            .get(it)
            .is_some_and(|it| it.value() >= (4 * own).max(16))
    })
}

/// Whether `fact` holds, as its documentation and its sentence put it.
fn is_fact_true(fact: Fact, before: &Board, played: &Board, better: &Board) -> bool {
    let both_are = |measure: &dyn Fn(&Board) -> f64, of_played: f64, of_better: f64| {
        (measure(played) - of_played).abs() < 1e-9 && (measure(better) - of_better).abs() < 1e-9
    };
    let chance_of = |afterstate: &Board, event: &dyn Fn(&Board) -> bool| {
        mean(afterstate, &|it| event(it).into())
    };
    let serves = |tile, after| merges(tile, before, after) || can_merge(tile, after);
    match fact {
        Fact::DeadEnd(DeadEnd {
            within,
            chance,
            instead,
        }) => {
            chance >= 2.0 * instead
                && both_are(
                    &|it| 1.0 - survival_probability(it, within),
                    chance,
                    instead,
                )
        }
        Fact::CornerLeft(top) | Fact::CornerMissed(top) => {
            let was_in_corner = matches!(fact, Fact::CornerLeft(_));
            before.max_tile() == Some(top)
                && [before, played, better].map(|it| is_in_corner(top, it))
                    == [was_in_corner, false, true]
        }
        Fact::ForcedOut {
            tile,
            chance,
            instead,
        } => {
            let keeps = |it: &Board| is_in_corner(it.max_tile().unwrap(), it);
            let is_forced = |it: &Board| !it.is_stuck() && !slides(it).iter().any(keeps);
            is_in_corner(tile, played)
                && chance >= 2.0 * instead
                && both_are(&|it| chance_of(it, &is_forced), chance, instead)
        }
        Fact::SideLeft { tile, top } => before.size().corners().iter().any(|corner| {
            let is_beside = |it: &Cell| it.row == corner.row || it.column == corner.column;
            let boards = [before, played, better];
            boards.map(|it| it.get(*corner)) == [Some(top); 3]
                && boards.map(|it| find_cells(tile, it).iter().any(is_beside))
                    == [true, false, true]
        }),
        Fact::Buried(tile) => {
            find_cells(tile, played)
                .iter()
                .any(|&it| is_trapped(it, played))
                && !better.tiles().any(|it| is_trapped(it.0, better))
        }
        Fact::MergeMissed(tile) => merges(tile, before, better) && !serves(tile, played),
        Fact::PairMissed(tile) => can_merge(tile, better) && !serves(tile, played),
        Fact::ChainMissed {
            tile,
            moves,
            chance,
            instead,
        } => {
            let is_made =
                |it: &Board| (sum_tiles_from(tile, it) > sum_tiles_from(tile, before)).into();
            chance >= 2.0 * instead
                && both_are(
                    &|it| with_best_play(it, moves - 1, &is_made),
                    instead,
                    chance,
                )
        }
        Fact::Stranded(small) => {
            let is_linked = |board: &Board| {
                let doubles = find_cells(tile(2 * small.value()), board);
                find_cells(small, board)
                    .iter()
                    .any(|&a| doubles.iter().any(|&b| are_adjacent(a, b)))
            };
            is_linked(better) && !is_linked(played) && !find_cells(small, played).is_empty()
        }
        Fact::NoMerge { chance, instead } => {
            let has_none =
                |it: &Board| it.legal_moves().all(|mv| it.slide(mv).unwrap().points == 0);
            chance >= 2.0 * instead && both_are(&|it| chance_of(it, &has_none), chance, instead)
        }
        Fact::Crowded {
            moves,
            room,
            instead,
        } => {
            let empty = |it: &Board| it.empty_count() as f64;
            room < instead && both_are(&|it| with_best_play(it, moves - 1, &empty), room, instead)
        }
    }
}

#[test]
fn every_claim_is_true_of_the_move_played_and_not_of_the_better_one() {
    let mut kinds = BTreeSet::new();
    let mut rng = fastrand::Rng::with_seed(6);
    for (seed, size) in (0..40).zip(["4", "3", "3x4", "2x4"].into_iter().cycle()) {
        let mut game = match seed % 5 {
            0 => play_with_coach(Game::new(rules(size, 10), seed), Strength::Fast),
            _ => play_random_moves(rules(size, 10), seed, usize::MAX),
        };
        let last = game.turn();
        for turn in last.saturating_sub(20)..last {
            game.seek(turn);
            let before = game.board();
            let mut moves = Vec::from_iter(before.legal_moves());
            rng.shuffle(&mut moves);
            let &[played, better, ..] = &moves[..] else {
                continue;
            };
            let [worse_board, better_board] =
                [played, better].map(|mv| before.slide(mv).unwrap().board);
            for Reason { fact, .. } in
                Reason::find(before, FourProbability::CLASSIC, played, better)
            {
                let case = format!("{fact:?} on {before}, {played} against {better}");
                assert!(
                    is_fact_true(fact, before, &worse_board, &better_board),
                    "{case}"
                );
                assert!(
                    !is_fact_true(fact, before, &better_board, &worse_board),
                    "{case}"
                );
                kinds.insert(fact.kind());
            }
        }
    }
    assert_eq!(Vec::from_iter(kinds), ReasonKind::ALL);
}
