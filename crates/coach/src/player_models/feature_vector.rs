//! The input of a [`Model`](super::Model): features of a player and of an afterstate.

use twenty48_core::{Board, FourProbability, Tile};

use crate::lanes::list_lanes;
use crate::move_generator::{BoardMoveGenerator, MoveGenerator};

/// The percentages of random moves of the epsilon-greedy policies whose networks are inputs.
pub const EPSILON_PERCENTS: [u8; 3] = [100, 30, 5];

const PLAYER_FEATURE_COUNT: usize = 4;
const BOARD_FEATURE_COUNT: usize = 14;
/// The number of features.
pub const FEATURE_COUNT: usize =
    PLAYER_FEATURE_COUNT + BOARD_FEATURE_COUNT + EPSILON_PERCENTS.len();

/// The range, in the training data, of the largest exponent relative to the player's median.
const MAX_EXPONENTS_ABOVE: i32 = 4;
const MAX_EXPONENTS_BELOW: i32 = 8;

/// Features that are scaled to a magnitude of about 1.
#[derive(Clone, Copy, Debug)]
pub struct FeatureVector(pub [f32; FEATURE_COUNT]);

/// The networks' evaluations of an afterstate.
#[derive(Clone, Copy, Debug)]
pub struct NetworkOutputs {
    /// The coach's survival probability, or the normalized value where values are exact.
    pub coach: f64,
    /// The survival logit for each of [`EPSILON_PERCENTS`]; 0 for a size without such networks.
    pub epsilon_greedy: [f32; EPSILON_PERCENTS.len()],
}

impl FeatureVector {
    /// Returns the features of a player whose median largest exponent is `usual_exponent`, and who
    /// has just reached the exponent `top`. The board features are 0.
    pub fn for_player(usual_exponent: u8, top: u8, fours: FourProbability) -> Self {
        let relative_exponent = (i32::from(top) - i32::from(usual_exponent))
            .clamp(-MAX_EXPONENTS_BELOW, MAX_EXPONENTS_ABOVE);
        let mut features = [0.0; FEATURE_COUNT];
        features[..PLAYER_FEATURE_COUNT].copy_from_slice(&[
            f32::from(usual_exponent) / 3.0 - 3.0,
            relative_exponent as f32 / 2.0,
            relative_exponent.max(-2) as f32,
            f32::from(fours.percent()) / 25.0,
        ]);
        Self(features)
    }

    /// As [`Self::for_player`], with the features of `afterstate`.
    pub fn for_afterstate(
        usual_exponent: u8,
        afterstate: &Board,
        fours: FourProbability,
        network_outputs: &NetworkOutputs,
    ) -> Self {
        let top = afterstate.max_tile().unwrap_or(Tile::TWO);
        let Self(mut features) = Self::for_player(usual_exponent, top.exponent(), fours);
        let (board, epsilon_greedy) =
            features[PLAYER_FEATURE_COUNT..].split_at_mut(BOARD_FEATURE_COUNT);
        board.copy_from_slice(&extract_board_features(
            afterstate,
            top,
            network_outputs.coach,
        ));
        epsilon_greedy.copy_from_slice(&network_outputs.epsilon_greedy.map(|logit| logit / 2.0));
        Self(features)
    }
}

fn extract_board_features(afterstate: &Board, top: Tile, coach: f64) -> [f32; BOARD_FEATURE_COUNT] {
    let relative_to_top = |value: u64| value as f32 / top.value() as f32;
    let values = || afterstate.tiles().map(|(_, tile)| tile.value());
    let others = BoardMoveGenerator.tile_sum(*afterstate) - top.value();
    let large = values()
        .filter(|&value| 8 * value >= top.value())
        .sum::<u64>()
        - top.value();
    let second = large.checked_ilog2().map_or(0, |exponent| 1 << exponent);
    let to_spawn = top.value().saturating_sub(others).min(1 << 15);
    let empty_cell_count = afterstate.empty_count() as f32;
    let corners = afterstate.size().corners();
    let is_cornered = corners
        .iter()
        .any(|&cell| afterstate.get(cell) == Some(top));
    let LaneStatistics {
        pairs,
        top_pairs,
        roughness,
        non_monotonicity,
    } = LaneStatistics::from_board(afterstate, top);
    let survival = coach.clamp(1e-3, 1.0 - 1e-4) as f32;
    [
        1.0,
        relative_to_top(others).min(1.5) * 2.0 - 1.0,
        relative_to_top(large).min(1.5),
        relative_to_top(second).min(1.0),
        libm::log2f(1.0 + to_spawn as f32 / 8.0) / 4.0,
        empty_cell_count.min(10.0) / 4.0 - 1.0,
        1.0 / empty_cell_count,
        f32::from(is_cornered),
        f32::from(pairs.min(6)) / 3.0,
        f32::from(top_pairs.min(1)),
        f32::from(roughness.min(120)) / 30.0 - 1.0,
        f32::from(non_monotonicity.min(40)) / 10.0,
        libm::logf(survival) / 2.0,
        libm::logf(1.0 - survival) / 3.0 + 1.0,
    ]
}

/// Statistics of adjacent tiles, summed over all rows and columns.
#[derive(Default)]
struct LaneStatistics {
    /// The number of adjacent tiles that are equal.
    pairs: u16,
    top_pairs: u16,
    /// The sum of the absolute differences between adjacent exponents.
    roughness: u16,
    /// The part of `roughness` that opposes the dominant direction of its lane.
    non_monotonicity: u16,
}

impl LaneStatistics {
    fn from_board(board: &Board, top: Tile) -> Self {
        let mut statistics = Self::default();
        for lane in list_lanes(board.size()) {
            let mut increase = 0;
            let mut decrease = 0;
            for [(_, first), (_, next)] in lane.neighbours(board) {
                increase += u16::from(next.exponent().saturating_sub(first.exponent()));
                decrease += u16::from(first.exponent().saturating_sub(next.exponent()));
                statistics.pairs += u16::from(first == next);
                statistics.top_pairs += u16::from(first == top && next == top);
            }
            statistics.roughness += increase + decrease;
            statistics.non_monotonicity += increase.min(decrease);
        }
        statistics
    }
}
