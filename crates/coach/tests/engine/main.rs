//! The coach through its public interface.

mod autoplay;
mod bitboard;
mod hints;
mod probabilities;
mod reasons;
mod reviews;
mod weights;

use twenty48_coach::{Coach, Strength};
use twenty48_core::{Board, FourProbability, Game, Move, Rules};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn rules(size: &str, fours: u8) -> Rules {
    Rules {
        fours: FourProbability::new(fours).unwrap(),
        ..Rules::for_size(size.parse().unwrap())
    }
}

fn play_with_coach(mut game: Game, strength: Strength) -> Game {
    Coach::new().finish(&mut game, strength).unwrap();
    game
}

/// Plays up to `moves` random moves.
fn play_random_moves(rules: Rules, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(rules, seed);
    let mut rng = fastrand::Rng::with_seed(seed);
    while !game.is_over() && game.turn() < moves {
        let _ = game.advance(Move::ALL[rng.usize(..4)]);
    }
    game
}

/// A board of `size` with tiles up to 2^`largest`, many of them equal.
fn random_board(size: twenty48_core::Size, largest: u8, rng: &mut fastrand::Rng) -> Board {
    let choices: Vec<_> = (0..rng.usize(2..20))
        .map(|_| rng.u8(..=largest))
        .chain([0])
        .collect();
    let exponents = size.cells().map(|_| choices[rng.usize(..choices.len())]);
    Board::from_tiles(size, exponents.map(twenty48_core::Tile::from_exponent))
}
