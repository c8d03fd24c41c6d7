//! The rules of 2048: [`Move`]s go in, [`Event`]s come out.
//!
//! ```
//! use twenty48_core::{Event, Game, Move, Rules};
//!
//! let mut game = Game::with_board(Rules::default(), "2,2,0,0/0,0,0,0".parse()?, 7);
//! let events = game.play(Move::Left)?;
//! assert!(matches!(events, [Event::Merged { .. }, Event::Spawned { .. }]));
//! assert_eq!(game.score(), 4);
//!
//! game.undo()?;
//! assert_eq!(game.board().to_string(), "2,2,0,0/0,0,0,0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A bot searches with [`Board::slide`], which does not modify the game, and plays with
//! [`Game::advance`]; `examples/bot.rs` is a complete example. [`format`](mod@format) encodes and
//! decodes games. This crate performs no I/O, and uses no clock or thread.

mod board;
pub mod format;
mod game;
mod rules;

pub use board::{Board, BoardError, Cell, Size, SizeError, Symmetry, Tile};
pub use game::{
    Challenge, Change, Cursor, FirstGameOver, Game, GameId, GameMetadata, Goal, IllegalGame,
    MAX_LINES, MAX_MOVES, Mark, Marks, Origin, Outcome, Record, Refusal, Variation, VariationEnd,
    VariationKind,
};
pub use rules::{
    Event, FourProbability, FourProbabilityError, IllegalTurn, Move, Position, Row, Rules, Slide,
    Spawn, SpawnSample, Spawner, Target, TargetError, Turn, collapse,
};
