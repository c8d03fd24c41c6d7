//! The full-precision weights, and their gradient step.
//!
//! Training is quantization-aware: moves and errors come from the quantized network. The weights
//! here are in that network's fixed-point units.

use std::array;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use twenty48_coach::move_generator::MoveGenerator;
use twenty48_coach::network::{
    Entry, Header, LOGIT_SCALE, Network, STAGE_COUNT, Simd, TUPLE_COUNT, WIDTH, survival,
};

type Vector = [f32; WIDTH];

/// The fixed-point scale of entries, biases and the accumulator.
const ACCUMULATOR_SCALE: f32 = 96.0;
/// The fixed-point scale of output weights.
const OUTPUT_SCALE: f32 = LOGIT_SCALE as f32 / ACCUMULATOR_SCALE;

/// Learning rates relative to an entry's. A weight that more boards share needs a lower one.
const BIAS_RATE: f32 = 0.06;
const OUTPUT_RATE: f32 = 0.016;
const SHARED_OUTPUT_RATE: f32 = 0.0016;
const OFFSET_RATE: f32 = 0.01;
/// An entry's learning rate starts this much higher, and decays over thousands of visits.
const INITIAL_RATE_MULTIPLIER: f32 = 10.0;
/// The visit count that is assumed for the entries of a loaded network.
const TRAINED_VISITS: f32 = 1e4;

#[derive(Clone, Serialize, Deserialize)]
#[repr(align(64))]
struct Weights(Vector);

/// The trainable parameters and the optimizer's state.
#[derive(Clone, Serialize, Deserialize)]
pub struct TrainingWeights {
    entries: Vec<Weights>,
    visits: Vec<f32>,
    /// Whether each entry is still trained.
    is_trainable: Vec<bool>,
    biases: Vec<Weights>,
    /// Each stage's difference from `shared_output`, so that an unseen stage has a sensible default.
    outputs: Vec<Weights>,
    shared_output: Weights,
    offset: f32,
}

impl TrainingWeights {
    /// Initializes randomly. Most output weights are negative, because there are many ways to lose.
    pub fn random(header: &Header, rng: &mut Rng) -> Self {
        let mut random_weights = || {
            Weights(array::from_fn(|_| {
                (rng.f32() - 0.5) * 0.04 * ACCUMULATOR_SCALE
            }))
        };
        let sign = |unit| if unit % 4 == 0 { 1.0 } else { -1.0 };
        Self {
            entries: (0..header.entries()).map(|_| random_weights()).collect(),
            is_trainable: vec![true; header.entries()],
            visits: vec![0.0; header.entries()],
            biases: vec![Weights([0.0; WIDTH]); STAGE_COUNT],
            outputs: vec![Weights([0.0; WIDTH]); STAGE_COUNT],
            shared_output: Weights(array::from_fn(|unit| sign(unit) * 0.25 * OUTPUT_SCALE)),
            offset: 0.0,
        }
    }

    /// Copies the weights of `network`.
    pub fn from_network(mut network: Network) -> Self {
        let (head, entries) = network.weights_mut();
        Self {
            entries: entries
                .iter()
                .map(|entry| Weights(entry.0.map(f32::from)))
                .collect(),
            is_trainable: vec![true; entries.len()],
            visits: vec![TRAINED_VISITS; entries.len()],
            biases: head
                .stages
                .iter()
                .map(|stage| Weights(stage.bias.map(f32::from)))
                .collect(),
            outputs: head
                .stages
                .iter()
                .map(|stage| Weights(stage.output.map(f32::from)))
                .collect(),
            shared_output: Weights([0.0; WIDTH]),
            offset: head.offset as f32 / LOGIT_SCALE as f32,
        }
    }

    /// Freezes all but the `keep` most important entries at their values in `base`. Importance is
    /// the visit count times the squared distance from `base`.
    pub fn prune(&mut self, keep: usize, mut base: Network) {
        let base = base.weights_mut().1;
        let min_visits = self.visits.iter().copied().fold(f32::INFINITY, f32::min);
        let get_importance = |index: usize| {
            let pairs = self.entries[index].0.iter().zip(base[index].0);
            let distance: f32 = pairs
                .map(|(own, base)| (own - f32::from(base)).powi(2))
                .sum();
            (self.visits[index] - min_visits) * distance
        };
        let mut order: Vec<_> = (0..base.len())
            .map(|index| (get_importance(index), index))
            .collect();
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, index) in order.into_iter().skip(keep) {
            self.entries[index] = Weights(base[index].0.map(f32::from));
            self.is_trainable[index] = false;
        }
    }

    /// Returns the quantized network.
    pub fn quantize(&self, header: Header) -> Network {
        let mut network = Network::blank(header);
        for (entry, weights) in network.weights_mut().1.iter_mut().zip(&self.entries) {
            weights.quantize_into(entry);
        }
        (0..STAGE_COUNT).for_each(|stage| self.quantize_stage(stage, &mut network));
        network
    }

    /// Takes a gradient step for `board` towards `target`, and updates the quantized `network` too.
    #[inline(always)]
    pub fn learn<G: MoveGenerator>(
        &mut self,
        network: &mut Network,
        simd: Simd,
        move_generator: G,
        board: G::Board,
        target: f32,
        learning_rate: f32,
    ) {
        let (logit, features, accumulator) = network.forward(simd, move_generator, board);
        let step = learning_rate * (target - survival(logit) as f32);
        let stage = features.stage();
        let (head, entries) = network.weights_mut();
        let mut input_step = [0.0; WIDTH];
        let mut output_step = [0.0; WIDTH];
        for unit in 0..WIDTH {
            let output = if accumulator[unit] > 0 {
                head.stages[stage].output[unit]
            } else {
                0
            };
            input_step[unit] = f32::from(output) * (step * ACCUMULATOR_SCALE / OUTPUT_SCALE);
            output_step[unit] =
                f32::from(accumulator[unit].max(0)) * (step * OUTPUT_SCALE / ACCUMULATOR_SCALE);
        }
        for tuple in 0..TUPLE_COUNT {
            let index = features.entry(tuple);
            if !self.is_trainable[index] {
                continue;
            }
            self.visits[index] += 1.0;
            let rate_multiplier =
                1.0 + INITIAL_RATE_MULTIPLIER / (1.0 + self.visits[index] * 1e-3).sqrt();
            self.entries[index].add(&input_step, rate_multiplier, i8::MAX.into());
            self.entries[index].quantize_into(&mut entries[index]);
        }
        let limit = i16::MAX as f32 / 2.0;
        self.biases[stage].add(&input_step, BIAS_RATE, limit);
        self.outputs[stage].add(&output_step, OUTPUT_RATE, limit);
        self.shared_output
            .add(&output_step, SHARED_OUTPUT_RATE, limit);
        self.offset += step * OFFSET_RATE;
        self.quantize_stage(stage, network);
    }

    /// Adds `other` to a running mean, which then covers `count` models.
    pub fn average_in(&mut self, other: &Self, count: usize) {
        let update_mean = |own: &mut f32, other: f32| *own += (other - *own) / count as f32;
        let own = (self
            .entries
            .iter_mut()
            .chain(&mut self.biases)
            .chain(&mut self.outputs))
        .chain([&mut self.shared_output]);
        let others = (other
            .entries
            .iter()
            .chain(&other.biases)
            .chain(&other.outputs))
        .chain([&other.shared_output]);
        for (own, other) in own.zip(others) {
            own.0
                .iter_mut()
                .zip(other.0)
                .for_each(|(own, other)| update_mean(own, other));
        }
        self.visits
            .iter_mut()
            .zip(&other.visits)
            .for_each(|(own, &other)| update_mean(own, other));
        update_mean(&mut self.offset, other.offset);
    }

    #[inline(always)]
    fn quantize_stage(&self, stage: usize, network: &mut Network) {
        let head = network.weights_mut().0;
        let bias = self.biases[stage].0;
        let own = self.outputs[stage].0;
        let shared = self.shared_output.0;
        for unit in 0..WIDTH {
            head.stages[stage].bias[unit] = round_to_i16(bias[unit]);
            head.stages[stage].output[unit] = round_to_i16(own[unit] + shared[unit]);
        }
        head.offset = (self.offset * LOGIT_SCALE as f32) as i32;
    }
}

impl Weights {
    #[inline(always)]
    fn add(&mut self, direction: &Vector, distance: f32, limit: f32) {
        for (weight, direction) in self.0.iter_mut().zip(direction) {
            *weight = (*weight + direction * distance).clamp(-limit, limit);
        }
    }

    #[inline(always)]
    fn quantize_into(&self, entry: &mut Entry) {
        let mut quantized = [0; WIDTH];
        for (output, &weight) in quantized.iter_mut().zip(&self.0) {
            *output = round_to_i16(weight) as i8;
        }
        entry.0 = quantized;
    }
}

/// Adding 1.5 × 2^23 leaves the nearest integer in the low bits. Unlike a cast, it vectorizes.
#[inline(always)]
fn round_to_i16(weight: f32) -> i16 {
    (weight + 12_582_912.0).to_bits() as i16
}
