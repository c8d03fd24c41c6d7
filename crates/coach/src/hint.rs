use twenty48_core::{FourProbability, Move, Size};

use crate::network::NetworkKey;
use crate::tablebase::Tablebase;
use crate::{exact, list_bundled_networks};

/// The source of the values of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Basis {
    /// Exact values under optimal play, on up to six cells and on 2×4.
    Exact,
    /// A search with a trained network as its evaluator.
    Network,
    /// A search with a heuristic evaluator, whose values only rank the moves.
    Heuristic,
}

impl Basis {
    /// `exact`, `network` or `heuristic`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Network => "network",
            Self::Heuristic => "heuristic",
        }
    }
}

/// Whether the values for `size` and `fours` are calibrated expected scores. Otherwise they only
/// rank moves, and a review reports only proven errors.
pub fn is_measured(size: Size, fours: FourProbability) -> bool {
    size.area() <= exact::MAX_AREA
        || Tablebase::supports(size) && FourProbability::COMMON.contains(&fours)
        || find_nearest_network_distance(size, fours) == Some(0)
}

/// Returns the distance, in percentage points, from `fours` to the nearest network for `size`.
fn find_nearest_network_distance(size: Size, fours: FourProbability) -> Option<u8> {
    list_bundled_networks()
        .filter_map(|network| network.key.distance(NetworkKey::coach(size, fours)))
        .min()
}

/// The best move on a board, and how the others compare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    /// The move with the highest value, excluding one that certainly ends the game if another
    /// certainly does not. It is `None` if no move is legal.
    pub best: Option<Move>,
    /// The source of the values.
    pub basis: Basis,
    /// Whether a value is the expected further score, the move's own merges included.
    pub gives_scores: bool,
    pub(crate) values: [Option<f64>; 4],
}

impl Hint {
    /// Returns the value of `mv`, which is never negative, or `None` if `mv` is illegal.
    pub fn value(&self, mv: Move) -> Option<f64> {
        self.values[mv as usize]
    }

    /// Each legal move with its value, in the order of [`Move::ALL`].
    pub fn values(&self) -> impl Iterator<Item = (Move, f64)> {
        Move::ALL
            .into_iter()
            .filter_map(|mv| Some((mv, self.value(mv)?)))
    }

    /// Returns the legal moves, the best first.
    pub fn ranking(&self) -> impl Iterator<Item = Move> + use<> {
        let mut remaining = self.values;
        std::iter::successors(self.best, move |&last| {
            remaining[last as usize] = None;
            find_first_best(remaining).map(|(mv, _)| mv)
        })
    }

    /// The highest value; 0 if no move is legal.
    pub fn highest(&self) -> f64 {
        find_first_best(self.values).map_or(0.0, |(_, value)| value)
    }

    /// Returns the value of `mv` as a fraction of the best move's, at most 1.
    pub(crate) fn retained_fraction(&self, mv: Move) -> f64 {
        let best = self.best.and_then(|best| self.value(best));
        // `min` also turns 0/0 into 1.
        self.value(mv)
            .zip(best)
            .map_or(0.0, |(value, best)| (value / best).min(1.0))
    }
}

/// Returns the first move with the highest value, and that value.
pub(crate) fn find_first_best(values: [Option<f64>; 4]) -> Option<(Move, f64)> {
    let legal = Move::ALL
        .into_iter()
        .filter_map(|mv| Some((mv, values[mv as usize]?)));
    legal.reduce(|best, next| if next.1 > best.1 { next } else { best })
}
