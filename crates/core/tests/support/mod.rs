//! Fixtures and proptest strategies.
#![allow(dead_code, reason = "each test binary uses only some helpers")]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use twenty48_core::{Board, FourProbability, Game, Move, Rules, Size, Tile};

pub fn create_game_from_board(text: &str) -> Game {
    let board: Board = text.parse().unwrap();
    Game::with_board(Rules::for_size(board.size()), board, 1)
}

/// Plays up to `move_count` moves in a fixed cycle of directions. Each takes 100 ms more than the last.
pub fn play_cycling_moves(game: &mut Game, move_count: usize) {
    let end = game.turn() + move_count;
    for mv in [Move::Left, Move::Down, Move::Right, Move::Up]
        .into_iter()
        .cycle()
    {
        if game.turn() == end || game.is_over() || game.outcome().is_some() {
            break;
        }
        _ = game.play_timed(mv, Some(100 * game.turn() as u32));
    }
}

pub fn create_played_game(size: &str, seed: u64, move_count: usize) -> Game {
    let mut game = Game::new(Rules::for_size(size.parse().unwrap()), seed);
    play_cycling_moves(&mut game, move_count);
    game
}

pub fn seeded_config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2048);
    ProptestConfig {
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_size() -> impl Strategy<Value = Size> {
    let size =
        (Size::SIDES, Size::SIDES).prop_map(|(rows, columns)| Size::new(rows, columns).unwrap());
    prop_oneof![Just(Size::CLASSIC), size]
}

pub fn any_move() -> impl Strategy<Value = Move> {
    prop::sample::select(&Move::ALL[..])
}

/// Boards with few distinct tiles, so that merges are common. Some tiles are over 32768.
pub fn any_board() -> impl Strategy<Value = Board> {
    let exponents =
        prop::collection::vec(prop::sample::select(&[0, 0, 1, 1, 2, 15, 16, 40][..]), 64);
    (any_size(), exponents).prop_map(|(size, exponents)| {
        Board::from_tiles(size, exponents.into_iter().map(Tile::from_exponent))
    })
}

/// A game after some moves, undos and redos.
pub fn any_game() -> impl Strategy<Value = Game> {
    let actions = prop::collection::vec((0..12, any_move(), any::<Option<u32>>()), 0..400);
    let parts = (any_size(), 0..=100u8, any::<u64>(), any::<bool>(), actions);
    parts.prop_map(|(size, fours, seed, keeps_lines, actions)| {
        let rules = Rules {
            fours: FourProbability::new(fours).unwrap(),
            ..Rules::for_size(size)
        };
        let mut game = Game::new(rules, seed);
        if keeps_lines {
            game.keep_lines();
        }
        for (kind, mv, millis) in actions {
            _ = match kind {
                0 | 1 => game.undo(),
                2 => game.redo(),
                _ => game.play_timed(mv, millis).map(drop),
            };
        }
        game
    })
}
