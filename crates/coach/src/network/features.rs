//! Feature extraction: large tiles are replaced by their ranks, and the board is oriented so that
//! its centroid is at the top left.

use std::array;

use twenty48_core::Board;

use super::{TUPLE_COUNT, TupleMap};
use crate::bitboard::{Bitboard, get_rank};

/// Tiles from 2^8 are represented by rank, so that what is learned with a 1024 generalizes to a
/// 32768.
const FIRST_LARGE: usize = 8;

/// Of all odd multipliers, it causes the fewest collisions among common keys.
pub(super) const HASH_MULTIPLIER: u16 = 12565;

/// The weight of each rank in the board's centroid.
pub(super) const CENTROID_WEIGHTS: [u8; 16] =
    [0, 0, 1, 1, 2, 3, 4, 6, 9, 14, 22, 35, 56, 92, 152, 255];

/// Each exponent's bit in a set of large tiles.
pub(super) const LARGE_BIT: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128];

/// For each set of large tiles, the rank of each exponent. The large ones are numbered consecutively
/// from 8.
pub(super) static RANKS: [[u8; 16]; 256] = {
    let mut ranks = [[0; 16]; 256];
    let mut index = 0;
    while index < 256 * 16 {
        let set = index / 16;
        let exponent = index % 16;
        let retained = set << FIRST_LARGE | ((1 << FIRST_LARGE) - 1);
        ranks[set][exponent] = get_rank(retained as u64, exponent as u8);
        index += 1;
    }
    ranks
};

/// The indices of the weights that one board selects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Features {
    /// Each is below the map's number of slots.
    pub(super) slots: [u16; TUPLE_COUNT],
    /// Below [`STAGE_COUNT`](super::STAGES).
    pub(super) stage: u8,
}

impl Features {
    /// The scalar implementation, for any CPU.
    #[inline(always)]
    pub(super) fn portable(tuple_map: &TupleMap, board: Bitboard) -> Self {
        let exponents = board.exponents().map(usize::from);
        let large_tiles = exponents
            .iter()
            .fold(0, |set, &exponent| set | LARGE_BIT[exponent]);
        let ranks = exponents.map(|exponent| RANKS[usize::from(large_tiles)][exponent]);
        let centroid_weights =
            ranks.map(|rank| i32::from(CENTROID_WEIGHTS[usize::from(rank & 15)]));
        let moment = |centroid_offsets: &[i8; 16]| {
            (0..16)
                .map(|cell_index| {
                    centroid_weights[cell_index] * i32::from(centroid_offsets[cell_index])
                })
                .sum()
        };
        let [left, up] = &tuple_map.bitboard_centroid_offsets;
        let [low, high] = &tuple_map.key_cells[orientation(moment(left), moment(up))];
        let rank = |cell: u8| ranks.get(usize::from(cell)).copied().unwrap_or(0);
        let byte = |index: usize| rank(low[index]) | rank(high[index]) << 4;
        let slots = array::from_fn(|tuple| {
            let key = u16::from_le_bytes([byte(2 * tuple), byte(2 * tuple + 1)]);
            ((u32::from(key.wrapping_mul(HASH_MULTIPLIER)) * u32::from(tuple_map.slots)) >> 16)
                as u16
        });
        Self {
            slots,
            stage: compute_bitboard_stage(large_tiles),
        }
    }

    /// Extracts the features of a board that does not fit in a bitboard.
    ///
    /// It can have many more large tiles, so each tuple encodes only the relative ranks of its own.
    #[inline(always)]
    pub(crate) fn unpacked(tuple_map: &TupleMap, board: &Board) -> Self {
        const MIN_LARGE_RANK: u8 = FIRST_LARGE as u8;
        let mut ranks = [0; 64];
        let mut retained = (1 << FIRST_LARGE) - 1;
        for (cell, tile) in board.tiles() {
            ranks[usize::from(TupleMap::index(tuple_map.size, cell))] = tile.exponent();
            retained |= tile.value();
        }
        let ranks = ranks.map(|exponent| get_rank(retained, exponent));
        let centroid_weights = ranks.map(|rank| i32::from(rank).pow(4));
        let moment = |centroid_offsets: &[i8; 64]| {
            (0..64)
                .map(|cell_index| {
                    centroid_weights[cell_index] * i32::from(centroid_offsets[cell_index])
                })
                .sum()
        };
        let [left, up] = &tuple_map.centroid_offsets;
        let [low, high] = &tuple_map.key_cells[orientation(moment(left), moment(up))];
        let rank = |cell: u8| ranks.get(usize::from(cell)).copied().unwrap_or(0);
        let slots = array::from_fn(|tuple| {
            let cell_index = 2 * tuple;
            let tuple_ranks = [
                rank(low[cell_index]),
                rank(high[cell_index]),
                rank(low[cell_index + 1]),
                rank(high[cell_index + 1]),
            ];
            let min_rank = tuple_ranks
                .into_iter()
                .filter(|&rank| rank > MIN_LARGE_RANK)
                .min();
            let rank_shift =
                min_rank.map_or(0, |min_rank| (min_rank - MIN_LARGE_RANK).saturating_sub(2));
            let key = tuple_ranks.map(|rank| {
                if rank > MIN_LARGE_RANK {
                    rank - rank_shift
                } else {
                    rank
                }
            });
            let hash = u32::from_le_bytes(key).wrapping_mul(0x9e37_79b1) >> 16;
            ((hash * u32::from(tuple_map.slots)) >> 16) as u16
        });
        let large_tiles = retained >> FIRST_LARGE;
        Self {
            slots,
            stage: (large_tiles & 7) as u8 | ((large_tiles >> 3).count_ones().min(15) as u8) << 3,
        }
    }

    /// Returns the index, among all entries, of the one that `tuple` selects.
    #[inline(always)]
    pub fn entry(&self, tuple: usize) -> usize {
        usize::from(self.slots[tuple]) * TUPLE_COUNT + tuple
    }

    /// Encodes which of the smaller large tiles are present, and how many larger values.
    #[inline(always)]
    pub fn stage(&self) -> usize {
        usize::from(self.stage & 127)
    }
}

/// Returns the stage of a bitboard with the set `large_tiles`.
#[inline(always)]
pub(super) fn compute_bitboard_stage(large_tiles: u8) -> u8 {
    large_tiles & 31 | ((large_tiles >> 5).count_ones() as u8) << 5
}

/// Returns the orientation that maps a centroid at the offsets `left` and `up` into the left half of
/// the top edge.
#[inline(always)]
pub(super) fn orientation(left: i32, up: i32) -> usize {
    usize::from(left < 0) | usize::from(up < 0) << 1 | usize::from(left.abs() > up.abs()) << 2
}
