//! The probability that a player of a given skill reaches a tile. This module is public only for the
//! trainer.
//!
//! The coach survives almost any board, so its own values say little about a human. A model combines
//! them with those of networks for epsilon-greedy policies, depending on the player's skill.

mod feature_vector;
mod model;

use std::array;

use twenty48_core::{Board, FourProbability, Move, Size, Tile};

pub use feature_vector::{EPSILON_PERCENTS, FEATURE_COUNT, FeatureVector, NetworkOutputs};
pub use model::{HIDDEN, Layer, Layers, Model, WinProbabilityModels};

use crate::analysis::Analysis;
use crate::bitboard::BitboardMoveGenerator;
use crate::dead_end::get_loss_probability;
use crate::move_generator::{BoardMoveGenerator, MoveGenerator};
use crate::network::{LOGIT_SCALE, NetworkKey, Simd, survival};
use crate::{Coach, MissingWeights, Strength};

/// The index in [`EPSILON_PERCENTS`] of the reference policy for accuracy.
const REFERENCE_POLICY_INDEX: usize = 1;
/// The cost of a forecast, in nodes.
const FORECAST_NODE_COUNT: u64 = 120;

/// The player's skill, and the tile whose probability is predicted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlayerTarget {
    /// The player's median largest tile.
    pub usual: Tile,
    pub goal: Tile,
}

/// A player's skill on one board size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// The exponent of their median largest tile, clamped to the model's range.
    exponent: u8,
    /// The amount by which `exponent` exceeds that of random play.
    exponents_above_random: u8,
    /// From 0 for random play to 1 for the coach.
    pub normalized_skill: f64,
}

/// A player's probability of reaching a tile, after each move on a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forecast {
    pub skill: Skill,
    /// The probability after the best move.
    pub best: f64,
    /// The fraction of `best` that each legal move retains. It does not depend on the goal.
    pub retained: [Option<f64>; 4],
    /// The survival probability of the reference policy after each move, if the size has a network
    /// for it.
    pub epsilon_greedy: Option<[f64; 4]>,
}

impl Forecast {
    /// Returns the probability before the move, assuming that a weaker player moves at random more
    /// often.
    pub fn before_moving(&self) -> f64 {
        let retained = self.retained.iter().flatten();
        let mean_retained = retained.clone().sum::<f64>() / retained.count() as f64;
        let random_move_probability = 0.5_f64.powi(self.skill.exponents_above_random.into());
        self.best * (random_move_probability * mean_retained + 1.0 - random_move_probability)
    }
}

impl Model {
    pub(crate) fn get_skill(&self, usual: Tile) -> Skill {
        let [lowest, highest] = self.levels;
        let exponent = usual.exponent().min(highest).max(lowest);
        Skill {
            exponent,
            exponents_above_random: exponent - lowest,
            normalized_skill: f64::from(exponent - lowest) / f64::from((highest - lowest).max(1)),
        }
    }

    fn predict(&self, features: &FeatureVector) -> f64 {
        self.layers.forward(features).0.into()
    }

    /// Returns the probability of reaching the exponent `goal`, just after reaching the exponent
    /// `top`.
    fn predict_chain(&self, skill: Skill, top: u8, goal: u8, fours: FourProbability) -> f64 {
        (top..goal)
            .map(|top| self.predict(&FeatureVector::for_player(skill.exponent, top, fours)))
            .product()
    }
}

/// An afterstate's largest exponent, and the probability of doubling that tile.
#[derive(Clone, Copy)]
struct Doubling {
    top: u8,
    chance: f64,
}

impl Coach {
    /// Returns the model's input for each legal move on `board`, which must fit in a bitboard.
    pub fn extract_features(
        &mut self,
        board: &Board,
        fours: FourProbability,
        usual_exponent: u8,
    ) -> Result<[Option<FeatureVector>; 4], MissingWeights> {
        let analysis = self.analyse_fully(board, fours, Strength::Normal)?;
        let network_outputs = self.evaluate_networks(board, fours, &analysis)?;
        Ok(Move::ALL.map(|mv| {
            let afterstate = board.slide(mv)?.board;
            Some(FeatureVector::for_afterstate(
                usual_exponent,
                &afterstate,
                fours,
                &network_outputs[mv as usize],
            ))
        }))
    }

    /// Returns [`Skill::normalized_skill`], or 0 if `size` has no model.
    pub(crate) fn normalized_skill(&mut self, size: Size, usual: Tile) -> f64 {
        let model = self.player_models().ok().and_then(|item| item.model(size));
        model.map_or(0.0, |model| model.get_skill(usual).normalized_skill)
    }

    /// Predicts the probability that a player whose median largest tile is `usual` reaches `goal`.
    /// Returns `None` if values only rank moves, or the game is over.
    pub(crate) fn forecast(
        &mut self,
        board: &Board,
        fours: FourProbability,
        analysis: &Analysis,
        PlayerTarget { usual, goal }: PlayerTarget,
    ) -> Result<Option<Forecast>, MissingWeights> {
        let Some(best) = analysis.hint.best.filter(|_| analysis.hint.gives_scores) else {
            return Ok(None);
        };
        let network_outputs = self.evaluate_networks(board, fours, analysis)?;
        let reference_key = NetworkKey {
            epsilon_percent: EPSILON_PERCENTS[REFERENCE_POLICY_INDEX],
            ..NetworkKey::coach(board.size(), fours)
        };
        let survival = |item: NetworkOutputs| {
            survival((item.epsilon_greedy[REFERENCE_POLICY_INDEX] * LOGIT_SCALE as f32) as i32)
        };
        let epsilon_greedy = self
            .network(reference_key)?
            .map(|_| network_outputs.map(survival));
        self.node_count += FORECAST_NODE_COUNT;
        let Some(model) = self.player_models()?.model(board.size()) else {
            return Ok(None);
        };
        let skill = model.get_skill(usual);
        let doublings = Move::ALL.map(|mv| {
            let afterstate = board.slide(mv)?.board;
            let features = FeatureVector::for_afterstate(
                skill.exponent,
                &afterstate,
                fours,
                &network_outputs[mv as usize],
            );
            Some(Doubling {
                top: afterstate.max_tile()?.exponent(),
                chance: model.predict(&features)
                    * (1.0 - get_loss_probability(&afterstate, fours, 1)),
            })
        });
        let best = doublings[best as usize].expect("the hint is legal");
        let retained = doublings.map(|doubling| {
            let doubling = doubling?;
            // A move that makes the next largest tile has reached it with certainty.
            let next_tile_probability = |item: Doubling, other: Doubling| {
                if item.top > other.top {
                    1.0
                } else {
                    item.chance
                }
            };
            // `min` also turns 0/0 into 1.
            Some(
                (next_tile_probability(doubling, best) / next_tile_probability(best, doubling))
                    .min(1.0),
            )
        });
        let chance = if best.top >= goal.exponent() {
            1.0
        } else if is_out_of_reach(goal, board, fours) {
            0.0
        } else {
            best.chance * model.predict_chain(skill, best.top + 1, goal.exponent(), fours)
        };
        Ok(Some(Forecast {
            skill,
            best: chance,
            retained,
            epsilon_greedy,
        }))
    }

    fn evaluate_networks(
        &mut self,
        board: &Board,
        fours: FourProbability,
        analysis: &Analysis,
    ) -> Result<[NetworkOutputs; 4], MissingWeights> {
        let mut network_outputs: [_; 4] = array::from_fn(|mv| NetworkOutputs {
            coach: analysis.survivals[mv].unwrap_or(0.0),
            epsilon_greedy: [0.0; EPSILON_PERCENTS.len()],
        });
        let move_generator = BitboardMoveGenerator::new(board.size());
        for (index, key) in list_epsilon_greedy_keys(board.size(), fours).enumerate() {
            let Some(network) = self.network(key)? else {
                continue;
            };
            let slides =
                move_generator.slides(move_generator.import(board, network.header().ceiling));
            let logits = Simd::fastest().run(
                #[inline(always)]
                |simd| network.rate(simd, move_generator, &slides),
            );
            for (output, logit) in network_outputs.iter_mut().zip(logits) {
                output.epsilon_greedy[index] = logit as f32 / LOGIT_SCALE as f32;
            }
        }
        Ok(network_outputs)
    }
}

/// Returns the keys of the networks for [`EPSILON_PERCENTS`].
pub(crate) fn list_epsilon_greedy_keys(
    size: Size,
    fours: FourProbability,
) -> impl Iterator<Item = NetworkKey> {
    EPSILON_PERCENTS
        .into_iter()
        .map(move |epsilon_percent| NetworkKey {
            size,
            fours,
            epsilon_percent,
        })
}

/// Whether `goal` is unreachable with any spawns and moves. The tile sum must pass just below it,
/// which takes one cell for each smaller exponent.
pub(crate) fn is_out_of_reach(goal: Tile, board: &Board, fours: FourProbability) -> bool {
    let largest_spawn = if fours.percent() == 0 { 1 } else { 2 };
    let values = usize::from(goal.exponent()).saturating_sub(largest_spawn);
    values >= board.size().area() && BoardMoveGenerator.tile_sum(*board) < goal.value()
}
