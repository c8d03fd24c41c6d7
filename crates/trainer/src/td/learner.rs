//! TD(λ) updates from one rollout, towards the probability of surviving the horizon.

use twenty48_coach::move_generator::MoveGenerator;
use twenty48_coach::network::{Network, Simd};

use crate::td::environment::{Choice, Environment};
use crate::td::formation::Formation;
use crate::td::weights::TrainingWeights;

const LAMBDA: f32 = 0.8;
/// The fraction of the target that an afterstate loses for violating the formation.
const FORMATION_COST: f32 = 0.01;
/// With more empty cells than this, the variance of a spawn does not justify the control variate.
const MAX_CONTROL_VARIATE_CELLS: usize = 5;

/// One thread's training state.
pub struct TdLearner<'a, G> {
    pub weights: &'a mut TrainingWeights,
    /// The quantized copy of `weights`, which selects the moves.
    pub network: Network,
    pub environment: Environment<G>,
    pub learning_rate: f32,
    /// The number of moves trained on so far.
    pub moves: u64,
    /// Whether to subtract each spawn's deviation from the expectation over all spawns from the
    /// target.
    pub use_control_variate: bool,
    /// The formation that reward shaping favours.
    pub formation: Option<Formation>,
}

impl<G: MoveGenerator> TdLearner<'_, G> {
    /// Plays up to `length` moves from `board` and trains on them. Returns the final board, or
    /// `None` after a loss.
    #[inline(always)]
    pub fn train_on_rollout(
        &mut self,
        simd: Simd,
        mut board: G::Board,
        length: usize,
    ) -> Option<G::Board> {
        let Self {
            weights,
            network,
            environment,
            learning_rate,
            moves,
            ..
        } = self;
        let survival =
            |choice: &Option<Choice<_>>| choice.as_ref().map_or(0.0, |choice| choice.survival);
        // The control variates are computed before any update, or each update would bias the next
        // target.
        let mut rollout = Vec::with_capacity(length);
        let mut next = environment.choose_epsilon_greedy(network, simd, board);
        while rollout.len() < length
            && let Some(choice) = next
        {
            board = environment.spawn(choice.afterstate).0;
            next = environment.choose_epsilon_greedy(network, simd, board);
            let count_empty_cells =
                || environment.move_generator.empty_count(choice.afterstate) as usize;
            let control_variate =
                if self.use_control_variate && count_empty_cells() <= MAX_CONTROL_VARIATE_CELLS {
                    survival(&next) - environment.mean_survival(network, simd, choice.afterstate)
                } else {
                    0.0
                };
            rollout.push((choice, control_variate));
        }
        let mut target = survival(&next);
        for (choice, control_variate) in rollout.iter().rev() {
            target -= control_variate;
            target += (1.0 - target) / environment.header.horizon as f32;
            if self.formation.is_some_and(|formation| {
                formation.is_violated(&environment.move_generator.export(choice.afterstate))
            }) {
                target *= 1.0 - FORMATION_COST;
            }
            weights.learn(
                network,
                simd,
                environment.move_generator,
                choice.afterstate,
                target,
                *learning_rate,
            );
            target = LAMBDA * target + (1.0 - LAMBDA) * choice.survival;
        }
        *moves += rollout.len() as u64;
        next.map(|_| board)
    }
}
