//! A 2048 engine: hints, autoplay and reviews for boards of 2×2 to 8×8.
//!
//! ```
//! use twenty48_coach::{Coach, Strength};
//! use twenty48_core::{Game, Move, FourProbability, Rules};
//!
//! let mut coach = Coach::new();
//! let hint = coach.hint(&"2,8/4,8".parse()?, FourProbability::CLASSIC, Strength::Normal)?;
//! assert_eq!(hint.best, Some(Move::Down));
//!
//! let mut game = Game::new(Rules::for_size("3x3".parse()?), 7);
//! coach.finish(&mut game, Strength::Fast)?;
//! let review = coach.review(&game, Strength::Fast, None)?;
//! assert_eq!(review.accuracy, Some(100.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Results depend only on the arguments: not on the CPU, on earlier calls, or on how the work was
//! divided. This crate performs no I/O, and uses no clock or thread. Give each thread its own clone
//! of the [`Coach`]; on a single thread, use [`Coach::hint_within`] and [`ReviewJob`] to bound the
//! time of each call.
//!
//! Native builds embed the networks. On wasm32, ask [`Coach::missing_weights`] which file to fetch,
//! and pass its bytes to [`Coach::load_weights`], or to [`Coach::supply`] to avoid a copy.

mod advice;
mod analysis;
mod autoplay;
pub mod bitboard;
mod bundled;
mod checksum;
mod coach;
mod dead_end;
mod exact;
mod hint;
mod lanes;
pub mod move_generator;
pub mod network;
pub mod player_models;
mod puzzle;
mod reasons;
mod review;
mod search;
mod strength;

pub use advice::{Advice, MoveProbabilities};
pub use autoplay::Playout;
pub use bundled::{BundledNetwork, list_bundled_networks};
pub use coach::{Coach, MissingWeights};
pub use dead_end::DeadEnd;
pub use exact::tablebase;
pub use hint::{Basis, Hint, is_measured};
pub use network::WeightsError;
pub use puzzle::Puzzle;
pub use reasons::{Fact, Reason, ReasonKind};
pub use review::{
    BadSpawn, Grade, LossCause, MAX_REVIEW_MOVES, Review, ReviewJob, ScoreDecomposition, TurnReview,
};
pub use strength::{Strength, StrengthError};

/// The node count that takes about a millisecond natively, and a few in a browser. One node is the
/// cost of one network evaluation.
pub const NODES_PER_MILLISECOND: u64 = 40_000;
