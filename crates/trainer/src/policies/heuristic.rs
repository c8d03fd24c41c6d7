//! The evaluation functions of the scripted policies, which are independent of the coach.

use twenty48_coach::bitboard::{Bitboard, BitboardMoveGenerator};
use twenty48_coach::move_generator::MoveGenerator;
use twenty48_core::Size;

/// A quantity that a policy maximizes.
#[derive(Clone, Copy, Debug)]
pub enum Heuristic {
    /// The most points so far.
    Points,
    /// The most empty cells.
    EmptyCells,
    /// Neighbours of like size, wherever they lie.
    Smooth,
    /// Large tiles near the top left corner.
    Slope,
    /// Tiles that fall along a path which winds from that corner.
    Snake,
    /// Monotonic rows and columns, empty cells, and pairs.
    Monotonic,
    /// The largest tile in any corner, then empty cells and pairs.
    Corner,
}

impl Heuristic {
    pub fn evaluate(
        self,
        move_generator: BitboardMoveGenerator,
        size: Size,
        board: Bitboard,
    ) -> f32 {
        let cells = board.exponents();
        let coordinates = || size.cells().map(|cell| (cell.row, cell.column));
        let exponent_at = |(row, column): (u8, u8)| cells[usize::from(4 * row + column)];
        let value = |coordinate| ((1_u32 << exponent_at(coordinate)) & !1) as f32;
        let count_empty = || {
            coordinates()
                .filter(|&coordinate| exponent_at(coordinate) == 0)
                .count() as f32
        };
        let lanes = || LaneStatistics::from_board(board, size);
        match self {
            Self::Points => move_generator.implied_score(board) as f32,
            Self::EmptyCells => count_empty(),
            Self::Smooth => 3.0 * count_empty() - lanes().roughness,
            Self::Slope => coordinates()
                .map(|(row, column)| value((row, column)) / f32::from(1_u8 << (row + column)))
                .sum(),
            Self::Snake => {
                let columns = size.columns() as u8;
                let step = |(row, column): (u8, u8)| match row % 2 {
                    0 => row * columns + column,
                    _ => (row + 1) * columns - 1 - column,
                };
                coordinates()
                    .map(|cell| value(cell) / (1_u32 << step(cell)) as f32)
                    .sum()
            }
            Self::Monotonic => {
                let lanes = lanes();
                40.0 * count_empty() + 50.0 * lanes.pairs
                    - lanes.non_monotonicity
                    - lanes.tile_weight / 4.0
            }
            Self::Corner => {
                let top = cells.into_iter().max();
                let is_cornered = size
                    .corners()
                    .iter()
                    .any(|cell| Some(exponent_at((cell.row, cell.column))) == top);
                let lanes = lanes();
                20.0 * f32::from(is_cornered) + 2.0 * count_empty() + lanes.pairs
                    - lanes.roughness / 4.0
            }
        }
    }
}

/// Sums over a board's rows and columns.
#[derive(Default)]
struct LaneStatistics {
    pairs: f32,
    roughness: f32,
    /// The differences of cubed exponents that oppose each lane's dominant direction.
    non_monotonicity: f32,
    tile_weight: f32,
}

impl LaneStatistics {
    fn from_board(board: Bitboard, size: Size) -> Self {
        let mut statistics = Self::default();
        let sides = [size.rows(), size.columns()];
        for (side, board) in [board, board.transposed()].into_iter().enumerate() {
            for lane in board.exponents().chunks(4).take(sides[side]) {
                statistics.add(&lane[..sides[1 - side]]);
            }
        }
        statistics
    }

    fn add(&mut self, lane: &[u8]) {
        let cube = |exponent: u8| i32::from(exponent).pow(3);
        let mut increase = 0;
        let mut decrease = 0;
        for pair in lane.windows(2) {
            increase += (cube(pair[1]) - cube(pair[0])).max(0);
            decrease += (cube(pair[0]) - cube(pair[1])).max(0);
        }
        self.non_monotonicity += increase.min(decrease) as f32;
        let mut previous = 0;
        for &exponent in lane.iter().filter(|&&exponent| exponent > 0) {
            self.tile_weight += cube(exponent) as f32;
            self.pairs += f32::from(exponent == previous);
            self.roughness += f32::from(if previous > 0 {
                exponent.abs_diff(previous)
            } else {
                0
            });
            previous = exponent;
        }
    }
}
