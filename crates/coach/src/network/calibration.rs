//! Converts a network's survival probability to an expected score, by statistics from self-play.

use bytemuck::{Pod, Zeroable};
use twenty48_core::Board;

use super::{Header, Network};
use crate::bitboard::{compress_exponents, get_implied_score, get_rank};
use crate::move_generator::{BoardMoveGenerator, MoveGenerator};

/// The number of equal buckets into which the range of the tile sum is divided.
pub const CALIBRATION_BUCKET_COUNT: usize = 512;

/// Means over self-play games, at the point where their tile sum reached one bucket.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct ScoreCalibrationBucket {
    /// The score that was gained afterwards.
    pub further_score: f32,
    /// The [implied score](MoveGenerator::implied_score) of the board.
    pub implied_score: f32,
    /// The survival probability after the best move.
    pub survival: f32,
}

impl ScoreCalibrationBucket {
    pub(super) fn is_valid(&self) -> bool {
        (1.0..1e9).contains(&self.further_score)
            && (0.0..1e9).contains(&self.implied_score)
            && (1e-9..=1.0).contains(&self.survival)
    }

    fn score_if_alive(&self, implied_score: u64) -> f64 {
        // Merges that the average board has made, and this one has not, are still to be scored.
        let further_score =
            f64::from(self.further_score + self.implied_score) - implied_score as f64;
        (further_score / f64::from(self.survival)).max(self.min_expected_score())
    }

    fn min_expected_score(&self) -> f64 {
        f64::from(self.further_score) / 2.0 / f64::from(self.survival)
    }
}

impl Header {
    /// The width of a bucket, as a tile sum.
    pub fn bucket_width(&self) -> u64 {
        1 << self.bucket_shift()
    }

    fn bucket_shift(&self) -> u32 {
        u32::from(self.ceiling) + 1 - CALIBRATION_BUCKET_COUNT.ilog2()
    }
}

impl Network {
    /// Returns the factor that converts a move's survival probability on `board` to its expected
    /// further score.
    pub(crate) fn expected_score_if_alive(&self, board: &Board) -> f64 {
        let tile_sum = BoardMoveGenerator.tile_sum(*board);
        let implied_score = BoardMoveGenerator.implied_score(*board);
        let compressed_sum = compress_tile_sum(tile_sum, self.header.ceiling);
        if compressed_sum == tile_sum {
            return self.expected_score_within_ceiling(tile_sum, implied_score);
        }
        // Beyond the last bucket, the estimate is that of a compressed board with as many tiles.
        let pending_points = compute_merged_score(tile_sum) - implied_score;
        self.get_bucket(compressed_sum)
            .score_if_alive(compute_merged_score(compressed_sum))
            + pending_points as f64
    }

    /// As [`Self::expected_score_if_alive`], for a board within the ceiling.
    #[inline]
    pub(crate) fn expected_score_within_ceiling(&self, tile_sum: u64, implied_score: u64) -> f64 {
        self.get_bucket(tile_sum).score_if_alive(implied_score)
    }

    /// A cheaper lower bound on [`Self::expected_score_if_alive`] for any board with `tile_sum`.
    #[inline]
    pub(crate) fn min_expected_score(&self, tile_sum: u64) -> f64 {
        self.get_bucket(tile_sum).min_expected_score()
    }

    #[inline]
    fn get_bucket(&self, tile_sum: u64) -> &ScoreCalibrationBucket {
        &self.head.calibration[(tile_sum >> self.header.bucket_shift())
            .min(CALIBRATION_BUCKET_COUNT as u64 - 1) as usize]
    }
}

/// Returns the exponents of the fewest tiles that add up to `tile_sum`.
fn list_merged_exponents(tile_sum: u64) -> impl Iterator<Item = u8> {
    (1..64).filter(move |exponent| tile_sum >> exponent & 1 == 1)
}

fn compute_merged_score(tile_sum: u64) -> u64 {
    list_merged_exponents(tile_sum).map(get_implied_score).sum()
}

/// Returns the sum of [`list_merged_exponents`] after compression to `ceiling`.
fn compress_tile_sum(tile_sum: u64, ceiling: u8) -> u64 {
    let retained = compress_exponents(tile_sum, ceiling);
    list_merged_exponents(tile_sum).fold(0, |sum, exponent| {
        sum | 1 << get_rank(retained, exponent).min(ceiling)
    })
}
