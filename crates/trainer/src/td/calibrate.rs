//! Measures a network's expected further score as a function of the tile sum.
//!
//! A population of games advances one bucket at a time, and lost games are replaced by copies of
//! survivors. This resampling measures the rare late game as precisely as the opening.

use fastrand::Rng;
use twenty48_coach::move_generator::MoveGenerator;
use twenty48_coach::network::{CALIBRATION_BUCKET_COUNT, Network, ScoreCalibrationBucket, Simd};
use twenty48_core::Tile;

use crate::td::environment::Environment;

/// Means over the population from one bucket to the next.
#[derive(Default)]
struct BucketStatistics {
    implied_score: f64,
    survival: f64,
    points: f64,
    /// The fraction of games that reached the next bucket.
    pass_rate: f64,
}

/// Fills the calibration table of `network` from `population_size` games, and returns its mean
/// score.
pub fn calibrate(
    network: &mut Network,
    move_generator: impl MoveGenerator,
    population_size: usize,
    rng: Rng,
) -> f32 {
    let mut environment = Environment::new(move_generator, *network.header(), rng);
    let mut boards: Vec<_> = (0..population_size)
        .map(|_| environment.generate_opening())
        .collect();
    let mut buckets = Vec::new();
    while buckets.len() < CALIBRATION_BUCKET_COUNT && !boards.is_empty() {
        for _ in boards.len()..population_size {
            boards.push(boards[environment.rng.usize(..boards.len())]);
        }
        let goal = (buckets.len() as u64 + 1) * network.header().bucket_width();
        buckets.push(advance_population(
            network,
            &mut environment,
            &mut boards,
            goal,
        ));
    }
    let calibration = &mut network.weights_mut().0.calibration;
    let mut further_score = 0.0;
    for (index, bucket) in buckets.iter().enumerate().rev() {
        further_score = bucket.points + bucket.pass_rate * further_score;
        calibration[index] = ScoreCalibrationBucket {
            further_score: further_score.max(1.0) as f32,
            implied_score: bucket.implied_score as f32,
            survival: bucket.survival.clamp(1e-6, 1.0) as f32,
        };
    }
    let last = calibration[buckets.len() - 1];
    calibration[buckets.len()..].fill(last);
    calibration[0].further_score
}

/// Plays each of `boards` until its tile sum reaches `goal`, and removes those that are lost.
fn advance_population<G: MoveGenerator>(
    network: &Network,
    environment: &mut Environment<G>,
    boards: &mut Vec<G::Board>,
    goal: u64,
) -> BucketStatistics {
    let mut bucket = BucketStatistics::default();
    let weight = 1.0 / boards.len() as f64;
    boards.retain_mut(|board| {
        let implied_score = environment.move_generator.implied_score(*board) as f64;
        let mut tile_sum = environment.move_generator.tile_sum(*board);
        let mut four_count = 0;
        let is_alive = Simd::fastest().run(
            #[inline(always)]
            |simd| {
                let mut next = environment.choose_epsilon_greedy(network, simd, *board);
                bucket.survival += weight
                    * next
                        .as_ref()
                        .map_or(0.0, |choice| f64::from(choice.survival));
                while let Some(choice) = next.as_ref().filter(|_| tile_sum < goal) {
                    let (spawned, tile) = environment.spawn(choice.afterstate);
                    *board = spawned;
                    tile_sum += tile.value();
                    four_count += u32::from(tile == Tile::FOUR);
                    next = environment.choose_epsilon_greedy(network, simd, *board);
                }
                next.is_some()
            },
        );
        bucket.implied_score += weight * implied_score;
        bucket.points += weight
            * (environment.move_generator.implied_score(*board) as f64
                - implied_score
                - f64::from(4 * four_count));
        is_alive
    });
    BucketStatistics {
        pass_rate: weight * boards.len() as f64,
        ..bucket
    }
}
