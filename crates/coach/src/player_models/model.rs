//! A multilayer perceptron from a [`FeatureVector`] to a probability, and its file format.

use bytemuck::{Pod, Zeroable, cast_slice, pod_collect_to_vec};
use twenty48_core::Size;

use super::feature_vector::{FEATURE_COUNT, FeatureVector};
use crate::move_generator::transpose;
use crate::{WeightsError, checksum};

/// The file's magic number, which changes with its layout or its features.
const TAG: &[u8] = b"twenty48 prospects 1\n";

/// The widths of the two hidden layers.
pub const HIDDEN: [usize; 2] = [32, 16];

/// A dense layer with `IN` inputs and `OUT` outputs.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Layer<const IN: usize, const OUT: usize> {
    /// Indexed by input, then by output.
    pub weights: [[f32; OUT]; IN],
    /// Indexed by output.
    pub bias: [f32; OUT],
}

// SAFETY: it holds only arrays of `f32`, so it has no padding and any bits will do.
unsafe impl<const IN: usize, const OUT: usize> Zeroable for Layer<IN, OUT> {}
// SAFETY: as above.
unsafe impl<const IN: usize, const OUT: usize> Pod for Layer<IN, OUT> {}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    #[inline]
    fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.bias;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for (output, weight) in outputs.iter_mut().zip(weights) {
                *output += input * weight;
            }
        }
        outputs
    }
}

/// The layers of the model for one board size.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
#[allow(missing_docs, reason = "they are the layers in order")]
pub struct Layers {
    pub first: Layer<FEATURE_COUNT, { HIDDEN[0] }>,
    pub second: Layer<{ HIDDEN[0] }, { HIDDEN[1] }>,
    pub last: Layer<{ HIDDEN[1] }, 1>,
}

impl Layers {
    /// The forward pass. Returns the probability of the next largest tile, and the activations of
    /// both hidden layers.
    #[inline]
    pub fn forward(&self, features: &FeatureVector) -> (f32, [f32; HIDDEN[0]], [f32; HIDDEN[1]]) {
        let first = self.first.apply(&features.0).map(|output| output.max(0.0));
        let second = self.second.apply(&first).map(|output| output.max(0.0));
        let [logit] = self.last.apply(&second);
        (1.0 / (1.0 + libm::expf(-logit)), first, second)
    }
}

/// The player model for one board size.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Model {
    /// The numbers of rows and columns. It also serves the transposed size.
    pub sides: [u8; 2],
    /// The range of skill in its training data, as exponents of the median largest tile.
    pub levels: [u8; 2],
    /// Its weights.
    pub layers: Layers,
}

/// A model for each board size whose values are calibrated.
pub struct WinProbabilityModels(pub Vec<Model>);

impl WinProbabilityModels {
    /// Encodes the file: a tag, the models and a CRC-32.
    pub fn to_bytes(&self) -> Vec<u8> {
        checksum::append_crc([TAG, cast_slice(&self.0)].concat())
    }

    pub(crate) fn is_file(bytes: &[u8]) -> bool {
        bytes.starts_with(TAG)
    }

    /// Verifies and copies the output of [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (models, _checksum) = bytes
            .strip_prefix(TAG)
            .and_then(<[u8]>::split_last_chunk::<4>)
            .filter(|(models, _)| models.len() % size_of::<Model>() == 0)
            .ok_or(WeightsError::Foreign)?;
        checksum::verify_crc(bytes)?;
        Ok(Self(pod_collect_to_vec(models)))
    }

    pub(crate) fn model(&self, size: Size) -> Option<&Model> {
        let sides = [size, transpose(size)].map(<[u8; 2]>::from);
        self.0.iter().find(|model| sides.contains(&model.sides))
    }
}
