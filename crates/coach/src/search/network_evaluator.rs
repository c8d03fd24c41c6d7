//! Evaluating afterstates by a network's survival probability.

use std::array;

use twenty48_core::Tile;

use super::Evaluator;
use crate::move_generator::MoveGenerator;
use crate::network::{Network, Simd, survival};

/// An afterstate is searched if its survival is below the best one's by at most this fraction of the
/// risk.
const PRUNING_MARGIN: f64 = 0.1;
/// The node count of a one-ply search on any board. With less, safe moves are graded by noise.
const MIN_NODE_BUDGET: u64 = 500;

pub(crate) struct NetworkEvaluator<'a, G> {
    network: &'a Network,
    move_generator: G,
    simd: Simd,
}

impl<'a, G: MoveGenerator> NetworkEvaluator<'a, G> {
    pub fn new(network: &'a Network, move_generator: G) -> Self {
        Self {
            network,
            move_generator,
            simd: Simd::fastest(),
        }
    }
}

impl<G: MoveGenerator> Evaluator for NetworkEvaluator<'_, G> {
    type MoveGenerator = G;

    fn move_generator(&self) -> G {
        self.move_generator
    }

    fn expand(&self, board: G::Board) -> [Option<(G::Board, f64)>; 4] {
        self.simd.run(
            #[inline(always)]
            |simd| {
                let slides = self.move_generator.slides(board);
                let values = self
                    .network
                    .rate(simd, self.move_generator, &slides)
                    .map(survival);
                array::from_fn(|mv| (slides[mv] != board).then_some((slides[mv], values[mv])))
            },
        )
    }

    /// Most of a search is spent here, so it converts only the best logit to a probability.
    fn evaluate_leaf(&self, afterstate: G::Board, tile: Tile) -> (f64, u64) {
        self.simd.run(
            #[inline(always)]
            |simd| {
                let mut total = 0.0;
                let mut count = 0;
                for board in self.move_generator.spawns(afterstate, tile) {
                    let slides = self.move_generator.slides(board);
                    let best = self
                        .network
                        .choose(simd, self.move_generator, board, &slides);
                    total += best.map_or(0.0, |(_, logit)| survival(logit));
                    count += 1;
                }
                (total / count as f64, count)
            },
        )
    }

    fn pruning_threshold(&self, best: f64) -> f64 {
        best - PRUNING_MARGIN * best * (1.0 - best)
    }

    fn scale_budget(&self, budget: u64, best: f64) -> u64 {
        let urgency = (2.0 * (1.0 - best)).sqrt().max(0.125);
        ((budget as f64 * urgency) as u64)
            .max(MIN_NODE_BUDGET)
            .min(budget)
    }
}
