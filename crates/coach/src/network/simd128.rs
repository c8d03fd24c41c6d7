//! [`Features::portable`] and the forward pass in WebAssembly SIMD. The web build is optimized for
//! size, which disables auto-vectorization.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::features::{
    CENTROID_WEIGHTS, HASH_MULTIPLIER, LARGE_BIT, RANKS, compute_bitboard_stage, orientation,
};
use super::{Entry, Features, TupleMap, WIDTH};
use crate::bitboard::Bitboard;

type Accumulator = [i16; WIDTH];

#[target_feature(enable = "simd128")]
pub(super) fn features(tuple_map: &TupleMap, board: Bitboard) -> Features {
    let pairs = u16x8_extend_low_u8x16(u64x2_splat(board.0));
    let exponents = v128_and(v128_or(pairs, u16x8_shl(pairs, 4)), u8x16_splat(15));
    let [low, high]: [u64; 2] = cast(u8x16_swizzle(cast(LARGE_BIT), exponents));
    let large_tiles = [32, 16, 8]
        .iter()
        .fold(low | high, |word, shift| word | word >> shift) as u8;
    let ranks = u8x16_swizzle(cast(RANKS[usize::from(large_tiles)]), exponents);
    let centroid_weights = u8x16_swizzle(cast(CENTROID_WEIGHTS), ranks);
    let [left, up] = &tuple_map.bitboard_centroid_offsets;
    let orientation_index = orientation(
        compute_moment(centroid_weights, cast(*left)),
        compute_moment(centroid_weights, cast(*up)),
    );
    let [low, high]: [[v128; 2]; 2] = cast(tuple_map.key_cells[orientation_index]);
    let count = u16x8_splat(tuple_map.slots);
    let slots = [
        slots(ranks, low[0], high[0], count),
        slots(ranks, low[1], high[1], count),
    ];
    Features {
        slots: cast(slots),
        stage: compute_bitboard_stage(large_tiles),
    }
}

#[inline]
#[target_feature(enable = "simd128")]
fn compute_moment(centroid_weights: v128, centroid_offsets: v128) -> i32 {
    sum_lanes(i32x4_add(
        i32x4_dot_i16x8(
            u16x8_extend_low_u8x16(centroid_weights),
            i16x8_extend_low_i8x16(centroid_offsets),
        ),
        i32x4_dot_i16x8(
            u16x8_extend_high_u8x16(centroid_weights),
            i16x8_extend_high_i8x16(centroid_offsets),
        ),
    ))
}

/// Returns the slots of eight tuples.
#[inline]
#[target_feature(enable = "simd128")]
fn slots(ranks: v128, low_cells: v128, high_cells: v128, count: v128) -> v128 {
    let high = u16x8_shl(u8x16_swizzle(ranks, high_cells), 4);
    let keys = v128_or(u8x16_swizzle(ranks, low_cells), high);
    let hash = u16x8_mul(keys, u16x8_splat(HASH_MULTIPLIER));
    u16x8_shuffle::<1, 3, 5, 7, 9, 11, 13, 15>(
        u32x4_extmul_low_u16x8(hash, count),
        u32x4_extmul_high_u16x8(hash, count),
    )
}

#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn add(accumulator: Accumulator, entry: &Entry) -> Accumulator {
    let [a, b, c, d]: [v128; 4] = cast(accumulator);
    let [first, second]: [v128; 2] = cast(entry.0);
    cast([
        i16x8_add(a, i16x8_extend_low_i8x16(first)),
        i16x8_add(b, i16x8_extend_high_i8x16(first)),
        i16x8_add(c, i16x8_extend_low_i8x16(second)),
        i16x8_add(d, i16x8_extend_high_i8x16(second)),
    ])
}

/// Applies a ReLU to `accumulator`, and returns its dot product with `weights`.
#[inline]
#[target_feature(enable = "simd128")]
pub(super) fn apply_output_layer(accumulator: &Accumulator, weights: &Accumulator) -> i32 {
    let accumulator: [v128; 4] = cast(*accumulator);
    let weights: [v128; 4] = cast(*weights);
    let dot_product = |index: usize| {
        i32x4_dot_i16x8(
            i16x8_max(accumulator[index], i16x8_splat(0)),
            weights[index],
        )
    };
    sum_lanes(i32x4_add(
        i32x4_add(dot_product(0), dot_product(1)),
        i32x4_add(dot_product(2), dot_product(3)),
    ))
}

#[inline]
fn sum_lanes(lanes: v128) -> i32 {
    let [a, b, c, d]: [i32; 4] = cast(lanes);
    a.wrapping_add(b).wrapping_add(c).wrapping_add(d)
}
