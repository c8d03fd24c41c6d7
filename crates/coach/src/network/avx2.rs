//! [`Features::portable`] with byte shuffles, which the compiler does not generate by itself.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::features::{
    CENTROID_WEIGHTS, HASH_MULTIPLIER, LARGE_BIT, RANKS, compute_bitboard_stage, orientation,
};
use super::{Features, TupleMap};
use crate::bitboard::Bitboard;

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn features(tuple_map: &TupleMap, board: Bitboard) -> Features {
    let word = _mm_cvtsi64_si128(board.0 as i64);
    let exponents = _mm_and_si128(
        _mm_unpacklo_epi8(word, _mm_srli_epi64::<4>(word)),
        _mm_set1_epi8(15),
    );
    let large_tiles = or_bytes(_mm_shuffle_epi8(cast(LARGE_BIT), exponents));
    let ranks = _mm256_broadcastsi128_si256(_mm_shuffle_epi8(
        cast(RANKS[usize::from(large_tiles)]),
        exponents,
    ));
    let [low, high] = tuple_map.key_cells[find_orientation(tuple_map, ranks)];
    let keys = _mm256_or_si256(
        _mm256_shuffle_epi8(ranks, cast(low)),
        _mm256_slli_epi16::<4>(_mm256_shuffle_epi8(ranks, cast(high))),
    );
    let hash = _mm256_mullo_epi16(keys, _mm256_set1_epi16(HASH_MULTIPLIER as i16));
    let slots = _mm256_mulhi_epu16(hash, _mm256_set1_epi16(tuple_map.slots as i16));
    Features {
        slots: cast(slots),
        stage: compute_bitboard_stage(large_tiles),
    }
}

/// Returns the bitwise OR of all `bytes`.
#[inline]
#[target_feature(enable = "avx2")]
fn or_bytes(bytes: __m128i) -> u8 {
    let word = _mm_cvtsi128_si64(_mm_or_si128(bytes, _mm_srli_si128::<8>(bytes)));
    [32, 16, 8]
        .iter()
        .fold(word, |word, shift| word | word >> shift) as u8
}

/// `ranks` has the board in both 128-bit halves, each of which sums one coordinate of the centroid.
#[inline]
#[target_feature(enable = "avx2")]
fn find_orientation(tuple_map: &TupleMap, ranks: __m256i) -> usize {
    let centroid_weights = _mm256_shuffle_epi8(cast([CENTROID_WEIGHTS; 2]), ranks);
    let pairs = _mm256_maddubs_epi16(centroid_weights, cast(tuple_map.bitboard_centroid_offsets));
    let rows = _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
    let halves = _mm256_add_epi32(rows, _mm256_bsrli_epi128::<8>(rows));
    let moments = _mm256_add_epi32(halves, _mm256_bsrli_epi128::<4>(halves));
    orientation(
        _mm256_extract_epi32::<0>(moments),
        _mm256_extract_epi32::<4>(moments),
    )
}
