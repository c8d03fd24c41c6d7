//! Runtime selection of SIMD instructions. All arithmetic is on integers, so every instruction set
//! gives the same results.

use super::{Entry, Features, TupleMap, WIDTH};
use crate::bitboard::Bitboard;

/// An instruction set that this CPU is known to support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(all(target_arch = "wasm32", feature = "simd128"))]
    Simd128,
}

impl Simd {
    /// Every set that this CPU has, from the slowest.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let sets = {
            let avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
            let avx512 = avx2 && is_x86_feature_detected!("avx512bw");
            [
                (InstructionSet::Portable, true),
                (InstructionSet::Avx2, avx2),
                (InstructionSet::Avx512, avx512),
            ]
        };
        // A browser without SIMD rejects the whole module, so there is nothing to detect.
        #[cfg(not(target_arch = "x86_64"))]
        let sets = [
            (InstructionSet::Portable, true),
            #[cfg(all(target_arch = "wasm32", feature = "simd128"))]
            (InstructionSet::Simd128, true),
        ];
        sets.into_iter()
            .filter_map(|(set, present)| present.then_some(Self(set)))
    }

    /// The fastest set that this CPU has.
    pub fn fastest() -> Self {
        Self::available()
            .last()
            .unwrap_or(Self(InstructionSet::Portable))
    }

    /// Runs `function` compiled for this instruction set. Only code that is inlined into it
    /// benefits.
    #[inline(always)]
    pub fn run<T>(self, function: impl FnOnce(Self) -> T) -> T {
        match self.0 {
            InstructionSet::Portable => portable(function),
            // SAFETY: only `available` makes this set, having detected its features.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => unsafe { avx2(function) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => unsafe { avx512(function) },
            #[cfg(all(target_arch = "wasm32", feature = "simd128"))]
            InstructionSet::Simd128 => simd128(function),
        }
    }

    /// Extracts the features of `board` for the network of `tuple_map`.
    #[inline(always)]
    pub(crate) fn features(self, tuple_map: &TupleMap, board: Bitboard) -> Features {
        match self.0 {
            InstructionSet::Portable => Features::portable(tuple_map, board),
            // SAFETY: both sets include AVX2.
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 | InstructionSet::Avx512 => unsafe {
                super::avx2::features(tuple_map, board)
            },
            #[cfg(all(target_arch = "wasm32", feature = "simd128"))]
            InstructionSet::Simd128 => super::simd128::features(tuple_map, board),
        }
    }

    #[inline(always)]
    pub(super) fn add(self, mut accumulator: [i16; WIDTH], entry: &Entry) -> [i16; WIDTH] {
        #[cfg(all(target_arch = "wasm32", feature = "simd128"))]
        if self.0 == InstructionSet::Simd128 {
            return super::simd128::add(accumulator, entry);
        }
        for (sum, &weight) in accumulator.iter_mut().zip(&entry.0) {
            *sum = sum.wrapping_add(weight.into());
        }
        accumulator
    }

    /// Applies a ReLU to `accumulator`, and returns its dot product with `weights`.
    #[inline(always)]
    pub(super) fn apply_output_layer(
        self,
        accumulator: &[i16; WIDTH],
        weights: &[i16; WIDTH],
    ) -> i32 {
        #[cfg(all(target_arch = "wasm32", feature = "simd128"))]
        if self.0 == InstructionSet::Simd128 {
            return super::simd128::apply_output_layer(accumulator, weights);
        }
        let mut total = 0_i32;
        for (&sum, &weight) in accumulator.iter().zip(weights) {
            total = total.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
        }
        total
    }
}

#[inline(never)]
fn portable<T>(function: impl FnOnce(Simd) -> T) -> T {
    function(Simd(InstructionSet::Portable))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn avx2<T>(function: impl FnOnce(Simd) -> T) -> T {
    function(Simd(InstructionSet::Avx2))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw,popcnt")]
fn avx512<T>(function: impl FnOnce(Simd) -> T) -> T {
    function(Simd(InstructionSet::Avx512))
}

#[cfg(all(target_arch = "wasm32", feature = "simd128"))]
#[target_feature(enable = "simd128")]
fn simd128<T>(function: impl FnOnce(Simd) -> T) -> T {
    function(Simd(InstructionSet::Simd128))
}
