//! The n-tuple networks. This module is public only for the trainer.
//!
//! Each of sixteen tuples of cells selects an entry of 32 weights. Their sum is the accumulator, to
//! which a ReLU and a linear output layer are applied. The result is the logit of an afterstate's
//! survival probability. Weights are used in their stored, quantized form.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod calibration;
mod features;
mod file;
mod header;
mod simd;
#[cfg(all(target_arch = "wasm32", feature = "simd128"))]
mod simd128;
mod tuple_map;

use std::borrow::Cow;

use bytemuck::{Pod, Zeroable};
use twenty48_core::Size;

pub use calibration::{CALIBRATION_BUCKET_COUNT, ScoreCalibrationBucket};
pub use features::Features;
pub use file::WeightsError;
pub use header::{Header, NetworkKey};
pub use simd::Simd;
pub use tuple_map::TupleMap;

use crate::move_generator::{MoveGenerator, transpose};

/// The number of tuples.
pub const TUPLE_COUNT: usize = 16;
/// The number of weights in an entry.
pub const WIDTH: usize = 32;
/// The number of values that [`Features::stage`] takes.
pub const STAGE_COUNT: usize = 128;
/// The fixed-point representation of a logit of 1.
pub const LOGIT_SCALE: i32 = 96 * 4096;
/// Logits are clamped to this magnitude, within which [`survival`] is strictly increasing.
const MAX_LOGIT: i32 = 16 * LOGIT_SCALE;

/// The weights that one pattern of tiles in one tuple adds to the accumulator.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Entry(pub [i8; WIDTH]);

/// The weights that are selected by the set of large tiles on the board.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Stage {
    /// The accumulator's initial value.
    pub bias: [i16; WIDTH],
    /// The weights of the output layer.
    pub output: [i16; WIDTH],
}

/// All parameters of a network except its entries.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// Indexed by [`Features::stage`].
    pub stages: [Stage; STAGE_COUNT],
    /// Indexed by the tile sum.
    pub calibration: [ScoreCalibrationBucket; CALIBRATION_BUCKET_COUNT],
    /// The bias of the output layer.
    pub offset: i32,
    padding: [i32; 15],
}

/// A network for one [`NetworkKey`].
#[derive(Clone)]
pub struct Network {
    header: Header,
    tuple_map: TupleMap,
    head: Box<Head>,
    /// As many as `header.entries()`.
    entries: Cow<'static, [Entry]>,
}

impl Network {
    /// A network whose weights are all zero.
    ///
    /// # Panics
    /// If `header` is invalid.
    pub fn blank(header: Header) -> Self {
        assert!(header.stored().checked().is_some(), "`header` is invalid");
        let entries = vec![Entry::zeroed(); header.entries()].into();
        Self::new(header, bytemuck::zeroed_box(), entries)
    }

    fn new(header: Header, head: Box<Head>, entries: Cow<'static, [Entry]>) -> Self {
        Self {
            header,
            tuple_map: TupleMap::new(&header, header.key.size),
            head,
            entries,
        }
    }

    /// Its key and its layout.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The size of the boards that it reads.
    pub(crate) fn size(&self) -> Size {
        self.tuple_map.size
    }

    /// Returns the same network for transposed boards.
    pub(crate) fn transpose(&self) -> Self {
        Self {
            tuple_map: TupleMap::new(&self.header, transpose(self.size())),
            ..self.clone()
        }
    }

    /// Returns its weights for training.
    #[inline(always)]
    pub fn weights_mut(&mut self) -> (&mut Head, &mut [Entry]) {
        (&mut self.head, self.entries.to_mut())
    }

    /// The forward pass. Returns the logit of `board`, its features and the accumulator.
    #[inline(always)]
    pub fn forward<G: MoveGenerator>(
        &self,
        simd: Simd,
        move_generator: G,
        board: G::Board,
    ) -> (i32, Features, [i16; WIDTH]) {
        let features = move_generator.features(simd, &self.tuple_map, board);
        let accumulator = self.accumulate(simd, &features);
        (
            self.apply_output_layer(simd, &features, &accumulator),
            features,
            accumulator,
        )
    }

    /// Returns the logit of each of `boards`.
    #[inline(always)]
    pub fn rate<G: MoveGenerator>(
        &self,
        simd: Simd,
        move_generator: G,
        boards: &[G::Board; 4],
    ) -> [i32; 4] {
        // Extracting all features before loading any entry lets the cache misses overlap.
        let mut batch = [Features::default(); 4];
        let mut logits = [0; 4];
        for (features, &board) in batch.iter_mut().zip(boards) {
            *features = move_generator.features(simd, &self.tuple_map, board);
        }
        for (logit, features) in logits.iter_mut().zip(&batch) {
            *logit = self.apply_output_layer(simd, features, &self.accumulate(simd, features));
        }
        logits
    }

    /// Returns the index and the logit of the first best of the `slides` that differ from `board`.
    #[inline(always)]
    pub fn choose<G: MoveGenerator>(
        &self,
        simd: Simd,
        move_generator: G,
        board: G::Board,
        slides: &[G::Board; 4],
    ) -> Option<(usize, i32)> {
        let logits = self.rate(simd, move_generator, slides);
        // The index is packed into the low bits, so that one maximum finds both without a branch.
        let mut best = i32::MIN;
        for index in 0..4 {
            let key = logits[index] << 2 | (3 - index as i32);
            best = best.max(std::hint::select_unpredictable(
                slides[index] == board,
                i32::MIN,
                key,
            ));
        }
        (best != i32::MIN).then_some((3 - (best & 3) as usize, best >> 2))
    }

    #[inline(always)]
    fn accumulate(&self, simd: Simd, features: &Features) -> [i16; WIDTH] {
        let mut accumulator = self.head.stages[features.stage()].bias;
        for tuple in 0..TUPLE_COUNT {
            // SAFETY: callers pass features made for `self.tuple_map`, whose slots are in range.
            let entry = unsafe { self.entries.get_unchecked(features.entry(tuple)) };
            accumulator = simd.add(accumulator, entry);
        }
        accumulator
    }

    #[inline(always)]
    fn apply_output_layer(
        &self,
        simd: Simd,
        features: &Features,
        accumulator: &[i16; WIDTH],
    ) -> i32 {
        let weights = &self.head.stages[features.stage()].output;
        let logit = self
            .head
            .offset
            .wrapping_add(simd.apply_output_layer(accumulator, weights));
        logit.clamp(-MAX_LOGIT, MAX_LOGIT)
    }
}

/// Converts `logit` to the probability of surviving the network's [`Header::horizon`].
///
/// It approximates the logistic function with basic arithmetic, which rounds identically on every
/// platform.
#[inline(always)]
pub fn survival(logit: i32) -> f64 {
    let root = 1.0 - f64::from(logit) * (1.0 / (64.0 * f64::from(LOGIT_SCALE)));
    1.0 / (1.0 + (0..6).fold(root, |power, _| power * power))
}
