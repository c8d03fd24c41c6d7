//! Iterative-deepening expectimax within a node budget.
//!
//! Depth is measured in spawns. The search has no access to the game's seed.

mod heuristic_evaluator;
mod network_evaluator;
mod transposition_table;

use std::array;

use twenty48_core::{FourProbability, Tile};

pub(crate) use heuristic_evaluator::HeuristicEvaluator;
pub(crate) use network_evaluator::NetworkEvaluator;
pub(crate) use transposition_table::TranspositionTable;

use crate::hint::find_first_best;
use crate::move_generator::MoveGenerator;

const MAX_DEPTH: u8 = 12;
/// The survival bonus for each move made, so that the search prolongs a lost game.
const MOVE_BONUS: f64 = 1e-4;

/// The board representation of the evaluator `E`.
type BoardOf<E> = <<E as Evaluator>::MoveGenerator as MoveGenerator>::Board;

/// A static evaluation function. A lost board has the value 0, and every other a positive one.
pub(crate) trait Evaluator {
    type MoveGenerator: MoveGenerator;

    fn move_generator(&self) -> Self::MoveGenerator;

    /// Returns the afterstate of each of `Move::ALL` with its static value, or `None` for an illegal
    /// move.
    fn expand(&self, board: BoardOf<Self>) -> [Option<(BoardOf<Self>, f64)>; 4];

    /// Returns the mean static value of the best move over all spawns of `tile` on `afterstate`, and
    /// the number of those spawns.
    fn evaluate_leaf(&self, afterstate: BoardOf<Self>, tile: Tile) -> (f64, u64) {
        let mut total = 0.0;
        let mut count = 0;
        for board in self.move_generator().spawns(afterstate, tile) {
            total += find_best_value(&self.expand(board));
            count += 1;
        }
        (total / count as f64, count)
    }

    /// The cost, in nodes, of one call of [`Evaluator::expand`].
    fn expansion_cost(&self) -> u64 {
        self.move_generator().expansion_cost()
    }

    /// Returns the minimum static value of a move that is searched, if the best one has `best`.
    fn pruning_threshold(&self, best: f64) -> f64;

    /// Returns the part of `budget` to spend on a root whose best value is `_best`.
    fn scale_budget(&self, budget: u64, _best: f64) -> u64 {
        budget
    }
}

fn find_best_value<B>(slides: &[Option<(B, f64)>; 4]) -> f64 {
    slides
        .iter()
        .flatten()
        .fold(0.0, |best, (_, value)| value.max(best))
}

/// Returns each tile that can spawn, with its probability.
pub(crate) fn list_spawn_probabilities(
    fours: FourProbability,
) -> impl Iterator<Item = (Tile, f64)> {
    let percents = [
        (Tile::TWO, 100 - fours.percent()),
        (Tile::FOUR, fours.percent()),
    ];
    let possible = percents.into_iter().filter(|&(_, percent)| percent > 0);
    possible.map(|(tile, percent)| (tile, f64::from(percent) / 100.0))
}

/// A tile that can spawn.
#[derive(Clone, Copy)]
struct SpawnOutcome {
    tile: Tile,
    probability: f64,
    /// The amount by which it reduces the remaining depth.
    depth: u8,
}

/// A searcher, which can be reused for successive positions.
pub(crate) struct Search<'a, E> {
    evaluator: E,
    outcomes: [SpawnOutcome; 2],
    transposition_table: &'a mut TranspositionTable,
    expansion_count: u64,
}

impl<'a, E: Evaluator> Search<'a, E> {
    pub fn new(
        evaluator: E,
        fours: FourProbability,
        transposition_table: &'a mut TranspositionTable,
    ) -> Self {
        // A rare tile is searched less deeply. A 4 then costs as much depth as two 2s, so that
        // transpositions occur at equal depths and hit the table.
        let outcome = |tile, percent: u8| SpawnOutcome {
            tile,
            probability: f64::from(percent) / 100.0,
            depth: 1 + u8::from(percent <= 25),
        };
        let outcomes = [
            outcome(Tile::TWO, 100 - fours.percent()),
            outcome(Tile::FOUR, fours.percent()),
        ];
        Self {
            evaluator,
            outcomes,
            transposition_table,
            expansion_count: 0,
        }
    }

    /// The number of nodes evaluated so far.
    pub fn node_count(&self) -> u64 {
        self.expansion_count * self.evaluator.expansion_cost()
    }

    /// Evaluates each legal move on `board`, all to the greatest depth that is predicted to fit in
    /// `budget`.
    pub fn run(&mut self, board: BoardOf<E>, budget: u64) -> [Option<f64>; 4] {
        self.transposition_table.clear();
        let slides = self.expand(board);
        let start = self.node_count();
        let mut values = slides.map(|slide| Some(slide?.1));
        let mut depth = 0;
        let spawns = slides.iter().flatten().map(|&(afterstate, _)| {
            self.evaluator.move_generator().empty_count(afterstate) as usize
        });
        let mut previous_cost = 0;
        let mut predicted_cost = 2 * spawns.sum::<usize>() as u64 * self.evaluator.expansion_cost();
        while let Some((_, best)) = find_first_best(values).filter(|_| depth < MAX_DEPTH) {
            let before = self.node_count();
            if before - start + predicted_cost > self.evaluator.scale_budget(budget, best) {
                break;
            }
            depth += 1;
            values = array::from_fn(|mv| Some(self.evaluate_chance_node(slides[mv]?.0, depth)));
            let iteration_cost = self.node_count() - before;
            predicted_cost = iteration_cost
                * iteration_cost
                    .checked_div(previous_cost)
                    .unwrap_or(4)
                    .clamp(2, 8);
            previous_cost = iteration_cost;
        }
        values
    }

    fn expand(&mut self, board: BoardOf<E>) -> [Option<(BoardOf<E>, f64)>; 4] {
        self.expansion_count += 1;
        self.evaluator.expand(board)
    }

    /// Returns the expected value of the afterstate `board` over all spawns. `depth` must be at
    /// least 1.
    fn evaluate_chance_node(&mut self, board: BoardOf<E>, depth: u8) -> f64 {
        let key = self.evaluator.move_generator().key(board);
        if let Some(value) = self.transposition_table.get(key, depth) {
            return value;
        }
        let outcomes = self
            .outcomes
            .into_iter()
            .filter(|outcome| outcome.probability > 0.0);
        let value = outcomes
            .map(|outcome| outcome.probability * self.average_over_cells(board, outcome, depth))
            .sum();
        self.transposition_table.insert(key, depth, value);
        value
    }

    /// Returns the mean value over all spawns of `outcome.tile` on `afterstate`.
    fn average_over_cells(
        &mut self,
        afterstate: BoardOf<E>,
        outcome: SpawnOutcome,
        depth: u8,
    ) -> f64 {
        if depth <= outcome.depth {
            let (value, count) = self.evaluator.evaluate_leaf(afterstate, outcome.tile);
            self.expansion_count += count;
            return value;
        }
        let mut total = 0.0;
        let mut count = 0.0;
        for board in self
            .evaluator
            .move_generator()
            .spawns(afterstate, outcome.tile)
        {
            total += self.evaluate_max_node(board, depth - outcome.depth);
            count += 1.0;
        }
        total / count
    }

    /// Returns the value of the best move on `board`, among those that are not pruned.
    fn evaluate_max_node(&mut self, board: BoardOf<E>, depth: u8) -> f64 {
        let slides = self.expand(board);
        let best = find_best_value(&slides);
        if depth == 0 {
            return best;
        }
        let threshold = self.evaluator.pruning_threshold(best);
        let candidates = slides
            .into_iter()
            .flatten()
            .filter(|&(_, value)| value >= threshold);
        let best = candidates
            .map(|(afterstate, _)| self.evaluate_chance_node(afterstate, depth))
            .reduce(f64::max);
        best.map_or(0.0, |best| best + MOVE_BONUS * (1.0 - best))
    }
}
