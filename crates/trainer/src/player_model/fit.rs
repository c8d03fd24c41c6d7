//! Fitting a player model with AdamW on the cross-entropy loss, in minibatches.

use bytemuck::{Zeroable, cast_slice_mut};
use fastrand::Rng;
use twenty48_coach::player_models::{Layer, Layers};

use super::examples::Example;

const BATCH_SIZE: usize = 128;
/// Training stops after this many examples, or after `MAX_EPOCHS`.
const MAX_TRAINING_EXAMPLES: usize = 30_000_000;
const MAX_EPOCHS: usize = 25;
const LEARNING_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.03;

/// Returns the trained layers, and their mean loss on `examples`.
pub fn fit(examples: &mut [Example], rng: &mut Rng) -> (Layers, f64) {
    let mut layers = Layers::zeroed();
    for weight in as_flat_mut(&mut layers) {
        *weight = (rng.f32() - 0.5) * 0.5;
    }
    let mut moments = vec![[0.0_f32; 2]; as_flat_mut(&mut layers).len()];
    let epoch_count = (MAX_TRAINING_EXAMPLES / examples.len()).clamp(1, MAX_EPOCHS);
    let steps = epoch_count * examples.len().div_ceil(BATCH_SIZE);
    let mut step = 0;
    for _ in 0..epoch_count {
        rng.shuffle(examples);
        for batch in examples.chunks(BATCH_SIZE) {
            let mut gradients = Layers::zeroed();
            batch
                .iter()
                .for_each(|example| accumulate_gradients(&layers, example, &mut gradients));
            step += 1;
            let learning_rate =
                LEARNING_RATE * (1.0 - step as f32 / steps as f32) * (step as f32 / 300.0).min(1.0);
            let parameters = as_flat_mut(&mut layers)
                .iter_mut()
                .zip(as_flat_mut(&mut gradients));
            for ((weight, gradient), [mean, square]) in parameters.zip(&mut moments) {
                *mean += 0.1 * (*gradient - *mean);
                *square += 0.002 * (*gradient * *gradient - *square) + 1e-20;
                *mean += 1e-20;
                *weight -=
                    learning_rate * (*mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight);
                // Subnormal weights would slow down the arithmetic.
                *weight = if weight.abs() < 1e-12 { 0.0 } else { *weight };
            }
        }
    }
    let loss = |example: &Example| {
        let probability = f64::from(layers.forward(&example.features).0);
        -(if example.is_success {
            probability
        } else {
            1.0 - probability
        })
        .max(1e-9)
        .ln()
    };
    let loss = examples.iter().map(loss).sum::<f64>() / examples.len() as f64;
    (layers, loss)
}

fn as_flat_mut(layers: &mut Layers) -> &mut [f32] {
    cast_slice_mut(std::slice::from_mut(layers))
}

fn accumulate_gradients(
    layers: &Layers,
    Example {
        features,
        is_success,
    }: &Example,
    gradients: &mut Layers,
) {
    let (probability, first, second) = layers.forward(features);
    let last_gradients = [probability - f32::from(*is_success)];
    let second_gradients = backpropagate(&layers.last, &second, &last_gradients);
    let first_gradients = backpropagate(&layers.second, &first, &second_gradients);
    accumulate_layer_gradients(&mut gradients.last, &second, &last_gradients);
    accumulate_layer_gradients(&mut gradients.second, &first, &second_gradients);
    accumulate_layer_gradients(&mut gradients.first, &features.0, &first_gradients);
}

/// Returns the gradients before the ReLU that produced `inputs`, from the output `gradients` of
/// `layer`.
fn backpropagate<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[f32; IN],
    gradients: &[f32; OUT],
) -> [f32; IN] {
    std::array::from_fn(|index| {
        let products = layer.weights[index]
            .iter()
            .zip(gradients)
            .map(|(a, b)| a * b);
        if inputs[index] > 0.0 {
            products.sum()
        } else {
            0.0
        }
    })
}

fn accumulate_layer_gradients<const IN: usize, const OUT: usize>(
    total: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    gradients: &[f32; OUT],
) {
    let rows = total.weights.iter_mut().zip(inputs);
    for (row, input) in rows.chain([(&mut total.bias, &1.0)]) {
        row.iter_mut()
            .zip(gradients)
            .for_each(|(sum, gradient)| *sum += input * gradient);
    }
}

#[cfg(test)]
mod tests {
    use twenty48_coach::player_models::FeatureVector;
    use twenty48_core::FourProbability;

    use super::*;

    #[test]
    fn model_learns_the_label_probabilities() {
        let mut rng = Rng::with_seed(1);
        let cases = [(7, 0.2), (9, 0.9), (11, 0.5)];
        let features =
            |usual_exponent| FeatureVector::for_player(usual_exponent, 9, FourProbability::CLASSIC);
        let example = |&(usual_exponent, probability): &(u8, f32)| Example {
            features: features(usual_exponent),
            is_success: rng.f32() < probability,
        };
        let mut examples = Vec::from_iter(cases.iter().cycle().take(9000).map(example));
        let (layers, _) = fit(&mut examples, &mut rng);
        for (usual_exponent, probability) in cases {
            let predicted = layers.forward(&features(usual_exponent)).0;
            assert!(
                (predicted - probability).abs() < 0.03,
                "{predicted} for {probability}"
            );
        }
    }
}
