//! Optimal play on boards of up to nine cells. It is the reference for the coach's solver, so it
//! shares no code with that.

use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;
use twenty48_coach::bitboard::{Bitboard, BitboardMoveGenerator};
use twenty48_coach::move_generator::MoveGenerator;
use twenty48_core::{FourProbability, Size, Tile};

/// 3×3 takes about a gigabyte.
const MAX_AREA: usize = 9;

/// Memoizes the expected further score of canonical afterstates.
pub struct Solver {
    move_generator: BitboardMoveGenerator,
    spawns: [(Tile, f64); 2],
    values: FxHashMap<Bitboard, f32>,
}

impl Solver {
    pub fn new(size: Size, fours: FourProbability) -> Result<Self> {
        ensure!(
            Bitboard::supports(size) && size.area() <= MAX_AREA,
            "{size} is too large to solve"
        );
        let four_probability = f64::from(fours.percent()) / 100.0;
        let spawns = [
            (Tile::TWO, 1.0 - four_probability),
            (Tile::FOUR, four_probability),
        ];
        Ok(Self {
            move_generator: BitboardMoveGenerator::new(size),
            spawns,
            values: FxHashMap::default(),
        })
    }

    /// Solves every game, and returns the expected score from the opening.
    pub fn optimum(&mut self) -> f64 {
        self.average_over_spawns(Bitboard(0), |solver, board| {
            solver.average_over_spawns(board, Self::evaluate_max_node)
        })
    }

    /// The value of each of `Move::ALL` that is legal on `board`, its own merges included.
    pub fn evaluate_moves(&mut self, board: Bitboard) -> [Option<f64>; 4] {
        let implied_score = self.move_generator.implied_score(board);
        self.move_generator.slides(board).map(|afterstate| {
            (afterstate != board).then(|| {
                (self.move_generator.implied_score(afterstate) - implied_score) as f64
                    + self.solve(afterstate)
            })
        })
    }

    /// The value of `afterstate`, if it has been solved.
    #[inline]
    pub fn get_cached_value(&self, afterstate: Bitboard) -> Option<f32> {
        self.values
            .get(&self.move_generator.canonicalize(afterstate))
            .copied()
    }

    /// Returns the canonical form of every solved afterstate.
    pub fn solved(&self) -> impl Iterator<Item = Bitboard> {
        self.values.keys().copied()
    }

    fn evaluate_max_node(&mut self, board: Bitboard) -> f64 {
        self.evaluate_moves(board)
            .into_iter()
            .flatten()
            .fold(0.0, f64::max)
    }

    /// Returns the value of `afterstate`, and solves it if necessary.
    pub fn solve(&mut self, afterstate: Bitboard) -> f64 {
        let value = self.get_cached_value(afterstate).unwrap_or_else(|| {
            let value = self.average_over_spawns(afterstate, Self::evaluate_max_node) as f32;
            self.values
                .insert(self.move_generator.canonicalize(afterstate), value);
            value
        });
        value.into()
    }

    fn average_over_spawns(
        &mut self,
        afterstate: Bitboard,
        value: fn(&mut Self, Bitboard) -> f64,
    ) -> f64 {
        let mut total = 0.0;
        let mut weight = 0.0;
        for (tile, probability) in self.spawns {
            for board in self.move_generator.spawns(afterstate, tile) {
                total += probability * value(self, board);
                weight += probability;
            }
        }
        total / weight
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn optima_match_the_proven_values() -> Result<()> {
        for (size, fours, optimum) in [
            ("2", 10, 66.9641),
            ("3x2", 25, 417.7559),
            ("2x4", 50, 1502.291),
        ] {
            let found = Solver::new(size.parse()?, FourProbability::new(fours)?)?.optimum();
            assert!(
                (found - optimum).abs() < 1e-2,
                "{size} at {fours}%: {found}"
            );
        }
        Ok(())
    }
}
