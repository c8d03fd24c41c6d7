//! Undo, spawns, limits and levels.

mod support;

use support::{create_game_from_board, create_played_game};
use twenty48_core::format::{decode, encode_vrs};
use twenty48_core::{
    Board, Challenge, Event, FourProbability, Game, Goal, MAX_MOVES, Mark, Move, Origin, Outcome,
    Refusal, Rules, Size, Spawner, Target, Tile,
};

#[test]
fn undo_works_after_game_over() {
    let mut game = create_played_game("3", 1, usize::MAX / 2);
    assert_eq!(game.play(Move::Left), Err(Refusal::Over));
    game.undo().unwrap();
    assert!(!game.is_over() && game.metadata().marks.has(Mark::Undo));
}

#[test]
fn undo_and_redo_are_rejected_at_the_ends_and_when_forbidden() {
    let mut game = Game::new(Rules::default(), 7);
    assert_eq!(
        (game.undo(), game.redo()),
        (Err(Refusal::NothingToUndo), Err(Refusal::NothingToRedo))
    );
    let mut game_without_undo = Game::new(
        Rules {
            undo: false,
            ..Rules::default()
        },
        7,
    );
    game_without_undo.play(Move::Left).unwrap();
    assert_eq!(
        (game_without_undo.undo(), game_without_undo.turn()),
        (Err(Refusal::UndoForbidden), 1)
    );
}

#[test]
fn an_undone_win_can_be_won_again() {
    let mut game = create_game_from_board("8,8/0,0");
    for _ in 0..2 {
        assert!(
            game.play(Move::Left)
                .unwrap()
                .iter()
                .any(|event| matches!(event, Event::Won { .. }))
        );
        game.undo().unwrap();
        assert!(!game.is_won());
    }
}

#[test]
fn the_default_target_fits_the_board() {
    let target = |size: &str| Target::for_size(size.parse().unwrap()).tile().value();
    assert_eq!(
        ["2", "3", "2x5", "3x4", "8"].map(target),
        [16, 512, 1024, 2048, 2048]
    );
}

#[test]
fn spawns_match_the_four_probability_and_are_uniform_over_cells() {
    for percent in [0, 10, 25, 50, 100] {
        let mut spawner = Spawner::new(3, FourProbability::new(percent).unwrap());
        let mut fours = 0usize;
        let mut cells = [0usize; 16];
        for turn in 1..=160_000 {
            let spawn = spawner
                .sample(turn)
                .resolve_spawn(&Board::empty(Size::CLASSIC))
                .unwrap();
            fours += usize::from(spawn.tile == Tile::FOUR);
            cells[usize::from(spawn.at.row * 4 + spawn.at.column)] += 1;
        }
        assert!(
            fours.abs_diff(1600 * usize::from(percent)) < 800,
            "{fours} at {percent}%"
        );
        assert!(
            cells.iter().all(|count| count.abs_diff(10_000) < 400),
            "{cells:?}"
        );
    }
}

#[test]
fn undo_keeps_an_imported_spawn_and_new_moves_follow_the_seed() {
    let original = create_played_game("4", 5, 30);
    let mut game = decode(&encode_vrs(&original).unwrap()).unwrap();
    game.undo().unwrap();
    game.advance(original.turns()[29].mv()).unwrap();
    assert_eq!(
        (game.board(), game.line().seeded_from),
        (original.board(), 31)
    );

    game.seek(10);
    let other = game
        .board()
        .legal_moves()
        .find(|&mv| mv != original.turns()[10].mv());
    game.advance(other.unwrap()).unwrap();
    assert_eq!(
        (game.line().seeded_from, game.first_unseeded_turn()),
        (11, None)
    );
}

#[test]
fn seed_mismatch_is_detected() {
    let record = create_played_game("4", 5, 30).record().clone();
    let forged = |seeded_from| {
        let mut forged = twenty48_core::Record {
            seed: 6,
            ..record.clone()
        };
        forged.lines[0].seeded_from = seeded_from;
        Game::try_from(forged)
    };
    assert_eq!(forged(0).unwrap().first_unseeded_turn(), Some(0));
    let mut game = forged(4).unwrap();
    assert_eq!(game.first_unseeded_turn(), Some(4));

    game.seek(3);
    let other = game
        .board()
        .legal_moves()
        .find(|&mv| mv != record.lines[0].turns[3].mv());
    game.advance(other.unwrap()).unwrap();
    assert_eq!(
        game.first_unseeded_turn(),
        None,
        "the unseeded turn was replaced"
    );
}

#[test]
fn a_game_stops_at_the_move_limit() {
    let mut game = Game::new(Rules::for_size("8".parse().unwrap()), 1);
    let mut moves = [Move::Left, Move::Down, Move::Right, Move::Up]
        .into_iter()
        .cycle();
    let refusal = moves.find_map(|mv| {
        game.advance(mv)
            .err()
            .filter(|&refusal| refusal != Refusal::Blocked)
    });
    assert_eq!(
        (refusal, game.turn()),
        (Some(Refusal::MoveLimit), MAX_MOVES)
    );
}

#[test]
fn a_level_ends_at_its_goal_or_its_limit() {
    let level = |goal| {
        let mut game = create_game_from_board("4,2,2,0/0,0,4,4");
        game.metadata_mut().origin = Origin::Level(Challenge {
            level: 1,
            goal,
            par: 1,
            limit: 1,
        });
        game.advance(Move::Left).unwrap();
        assert_eq!(game.advance(Move::Down), Err(Refusal::LevelEnded));
        (game.outcome(), game.undo().is_ok())
    };
    let eight = Tile::from_value(8).unwrap();
    for goal in [
        Goal::Tile(eight),
        Goal::Corner(eight),
        Goal::Hold(eight),
        Goal::Score(12),
        Goal::Clear(4),
        Goal::EmptyCells(4),
    ] {
        assert_eq!(level(goal), (Some(Outcome::Solved { stars: 3 }), false));
    }
    for goal in [Goal::Score(13), Goal::Clear(3), Goal::EmptyCells(5)] {
        assert_eq!(level(goal), (Some(Outcome::Failed), true));
    }
}

#[test]
fn stars_decrease_from_par_to_the_limit() {
    let challenge = Challenge {
        level: 1,
        goal: Goal::Score(0),
        par: 10,
        limit: 20,
    };
    let outcome = |moves| {
        challenge
            .outcome(&Board::empty(Size::CLASSIC), 0, moves)
            .unwrap()
    };
    assert_eq!(
        [10, 11, 15, 16, 20].map(outcome),
        [3, 2, 2, 1, 1].map(|stars| Outcome::Solved { stars })
    );
}

#[test]
fn a_held_tile_must_stay_in_a_corner_and_a_hint_costs_a_star() {
    let mut game = create_game_from_board("0,0,0/0,0,0/8,4,4");
    game.metadata_mut().origin = Origin::Level(Challenge {
        level: 1,
        goal: Goal::Hold(Tile::from_value(16).unwrap()),
        par: 2,
        limit: 9,
    });
    game.advance(Move::Right).unwrap();
    game.advance(Move::Right).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Solved { stars: 3 }));
    game.metadata_mut().marks.set(twenty48_core::Mark::Hints);
    assert_eq!(game.outcome(), Some(Outcome::Solved { stars: 2 }));
    let violating_board = "0,0,0/0,0,0/0,8,4".parse().unwrap();
    assert_eq!(
        game.challenge().unwrap().outcome(&violating_board, 0, 1),
        Some(Outcome::Failed)
    );
}
