//! A hand-tuned evaluator for any size, which rewards tiles that decrease away from the top left
//! corner.

use twenty48_core::{Board, Cell, Move, Tile};

use super::Evaluator;
use crate::Strength;
use crate::move_generator::BoardMoveGenerator;

/// The bonus for each empty cell of a lane, and for each pair that could merge.
const EMPTY_BONUS: i32 = 25;
const PAIR_BONUS: i32 = 40;
/// The penalty for each unit of tile weight in a lane, and for each unit by which it increases.
const WEIGHT_PENALTY: i32 = 4;
const INCREASE_PENALTY: i32 = 2;
/// The penalty for each unit of change against the lane's dominant direction.
const NON_MONOTONICITY_PENALTY: i32 = 6;
/// The penalty for a loss, for each unit of the largest tile's weight.
const LOSS_PENALTY: i32 = 128;

pub(crate) struct HeuristicEvaluator {
    /// Added to each board's score, so that a loss is worse than any position near the root.
    offset: f64,
    area: u64,
}

impl HeuristicEvaluator {
    /// Creates the evaluator for a search from `root`.
    pub fn for_root(root: &Board) -> Self {
        let largest = root.max_tile().map_or(0, Tile::exponent);
        Self {
            offset: (LOSS_PENALTY * tile_weight(largest.max(6)) - score_board(root)).into(),
            area: root.size().area() as u64,
        }
    }

    /// The heuristic needs more nodes than a network, and a search even at the lowest strength.
    pub fn budget(strength: Strength) -> u64 {
        3_000 + 3 * strength.budget()
    }

    fn value(&self, board: &Board) -> f64 {
        let value = self.offset + f64::from(score_board(board));
        // Low scores are mapped monotonically into (0, 1), because 0 means a loss.
        if value >= 1.0 {
            value
        } else {
            1.0 / (2.0 - value)
        }
    }
}

impl Evaluator for HeuristicEvaluator {
    type MoveGenerator = BoardMoveGenerator;

    fn move_generator(&self) -> BoardMoveGenerator {
        BoardMoveGenerator
    }

    fn expand(&self, board: Board) -> [Option<(Board, f64)>; 4] {
        Move::ALL.map(|mv| {
            board
                .slide(mv)
                .map(|slide| (slide.board, self.value(&slide.board)))
        })
    }

    fn expansion_cost(&self) -> u64 {
        self.area
    }

    fn pruning_threshold(&self, _: f64) -> f64 {
        0.0
    }
}

fn tile_weight(exponent: u8) -> i32 {
    i32::from(exponent).pow(3)
}

fn score_board(board: &Board) -> i32 {
    let rows = board.size().rows() as u8;
    let columns = board.size().columns() as u8;
    let exponent = |row, column| board.get(Cell::new(row, column)).map_or(0, Tile::exponent);
    let row_scores =
        (0..rows).map(|row| score_lane((0..columns).map(|index| exponent(row, index))));
    let column_scores =
        (0..columns).map(|column| score_lane((0..rows).map(|index| exponent(index, column))));
    row_scores.chain(column_scores).sum()
}

/// Rewards empty cells, pairs and monotonicity, preferably decreasing.
fn score_lane(exponents: impl Iterator<Item = u8>) -> i32 {
    let mut score = 0;
    let mut increase = 0;
    let mut decrease = 0;
    let mut previous_weight = None;
    let mut previous_exponent = 0;
    for exponent in exponents {
        let tile_weight = tile_weight(exponent);
        let step = tile_weight - previous_weight.replace(tile_weight).unwrap_or(tile_weight);
        increase += step.max(0);
        decrease -= step.min(0);
        if exponent == 0 {
            score += EMPTY_BONUS;
        } else {
            score += PAIR_BONUS * i32::from(exponent == previous_exponent)
                - WEIGHT_PENALTY * tile_weight;
            previous_exponent = exponent;
        }
    }
    score - INCREASE_PENALTY * increase - NON_MONOTONICITY_PENALTY * increase.min(decrease)
}
