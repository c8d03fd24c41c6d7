//! The `train` command. In each round, every thread trains a copy of the weights, and the copies are
//! averaged. A seed and a thread count determine the result, whether or not the run is resumed.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use twenty48_coach::move_generator::MoveGenerator;
use twenty48_coach::network::{Header, Network, NetworkKey};
use twenty48_core::{FourProbability, Size};

use crate::files::{load_base_network, read_network, write};
use crate::td::calibrate::calibrate;
use crate::td::environment::{Environment, with_move_generator};
use crate::td::episode_pool::EpisodePool;
use crate::td::formation::Formation;
use crate::td::layout::Layout;
use crate::td::learner::TdLearner;
use crate::td::weights::TrainingWeights;

/// Moves that one thread plays in a round, for each entry of the network.
const ROUND_MOVES_PER_ENTRY: u64 = 32;
/// Seconds between checkpoints.
const CHECKPOINT_INTERVAL_SECONDS: u64 = 60;

/// Trains a network.
#[derive(Clone, clap::Args)]
pub struct Train {
    /// The board, such as 4 or 3x4
    #[arg(long, default_value = "4")]
    size: Size,
    /// The probability of a 4, in percent
    #[arg(long, default_value = "10")]
    fours: FourProbability,
    /// Evaluate an epsilon-greedy policy with this percentage of random moves
    #[arg(long = "slips", default_value_t = 0, conflicts_with = "use_control_variate", value_parser = clap::value_parser!(u8).range(..=100))]
    epsilon_percent: u8,
    /// The entries in each of the sixteen tables
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    slots: u16,
    /// The mean number of moves that a game must live to count as survived
    #[arg(long, default_value_t = 667, value_parser = clap::value_parser!(u32).range(1..))]
    horizon: u32,
    /// Use a control variate for each spawn, which is slower but has much less variance
    #[arg(long = "without-luck")]
    use_control_variate: bool,
    /// Shape the reward to keep the largest tiles along this kind of edge
    #[arg(long)]
    formation: Option<Formation>,
    /// The initial learning rate
    #[arg(long = "rate", default_value_t = 0.06)]
    learning_rate: f32,
    /// The probability that a lost episode restarts from a slightly earlier board
    #[arg(long = "retry", default_value_t = 0.8)]
    restart_probability: f32,
    /// How many million moves to learn from, over all threads
    #[arg(long)]
    million_moves: u32,
    /// The seed of the initial weights and of all spawns
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Start from this weights file with the same board and slots, not from random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// Keep only this many entries, chosen a tenth of the way through; a file takes 32 bytes for each
    #[arg(long)]
    keep: Option<usize>,
    /// Take the other entries from the bundled network for this probability of a 4, instead of zero
    #[arg(long, requires = "keep")]
    base: Option<FourProbability>,
    /// The weights file to write
    #[arg(long)]
    out: PathBuf,
    /// Saves progress here, and resumes from it if it exists
    #[arg(long)]
    checkpoint: Option<PathBuf>,
    /// How many games measure the scores that the finished network predicts
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..))]
    calibration_games: u32,
}

/// The state of a run, as stored in a checkpoint.
#[derive(Serialize, Deserialize)]
struct Run {
    /// The header and the seed as text, to detect a checkpoint of another run.
    identity: String,
    rounds: u64,
    rng_state: u64,
    weights: TrainingWeights,
    episode_pools: Vec<EpisodePool>,
}

impl Train {
    pub fn run(&self) -> Result<()> {
        let header = self.header()?;
        let base = load_base_network(&header)?;
        with_move_generator!(self.size, |move_generator| {
            let mut network = self
                .learn(header, move_generator, base.as_ref())?
                .quantize(header);
            let games = self.calibration_games as usize;
            let score = calibrate(
                &mut network,
                move_generator,
                games,
                Rng::with_seed(self.seed),
            );
            eprintln!("mean score {score:.0} without search");
            write(&self.out, &network.to_bytes(base.as_ref()))
        })
    }

    fn header(&self) -> Result<Header> {
        let Layout { ceiling, tuples } = Layout::of(self.size)
            .with_context(|| format!("a network can be trained for {}", Layout::sizes()))?;
        let key = NetworkKey {
            size: self.size,
            fours: self.fours,
            epsilon_percent: self.epsilon_percent,
        };
        Ok(Header {
            key,
            base: self.base,
            horizon: self.horizon,
            ceiling,
            slots: self.slots,
            tuples,
        })
    }

    fn learn<G: MoveGenerator>(
        &self,
        header: Header,
        move_generator: G,
        base: Option<&Network>,
    ) -> Result<TrainingWeights> {
        let mut run = self.resume(&header)?;
        let round_moves = round_moves(&header) * run.episode_pools.len() as u64;
        let total = (u64::from(self.million_moves) * 1_000_000).div_ceil(round_moves);
        let mut saved = Instant::now();
        while run.rounds < total {
            if let Some(keep) = self.keep.filter(|_| run.rounds == total / 10) {
                run.weights.prune(
                    keep,
                    base.cloned().unwrap_or_else(|| Network::blank(header)),
                );
            }
            let learning_rate = self.learning_rate
                * learning_rate_schedule(run.rounds * round_moves, total * round_moves);
            run.train_round(header, move_generator, self, learning_rate);
            if saved.elapsed().as_secs() >= CHECKPOINT_INTERVAL_SECONDS {
                self.save(&run)?;
                eprintln!("{:3}%", 100 * run.rounds / total);
                saved = Instant::now();
            }
        }
        Ok(run.weights)
    }

    fn resume(&self, header: &Header) -> Result<Run> {
        let identity = format!("{header:?} from seed {}", self.seed);
        let Some(path) = self.checkpoint.as_ref().filter(|path| path.exists()) else {
            return self.start_run(header, identity);
        };
        let describe_error = || format!("cannot resume from {}", path.display());
        let bytes = std::fs::read(path).with_context(describe_error)?;
        let (run, _): (Run, _) = bincode::serde::decode_from_slice(&bytes, checkpoint_encoding())
            .with_context(describe_error)?;
        ensure!(
            run.identity == identity,
            "{} is of another network or seed",
            path.display()
        );
        Ok(run)
    }

    fn start_run(&self, header: &Header, identity: String) -> Result<Run> {
        let mut rng = Rng::with_seed(self.seed);
        let weights = match &self.from {
            Some(path) => {
                let network = read_network(path)?;
                let has_same_layout = (network.header().tuples, network.header().slots)
                    == (header.tuples, header.slots);
                ensure!(
                    has_same_layout,
                    "{} has another board or number of slots",
                    path.display()
                );
                TrainingWeights::from_network(network)
            }
            None => TrainingWeights::random(header, &mut rng),
        };
        let threads = rayon::current_num_threads();
        let episode_pools = (0..threads)
            .map(|_| EpisodePool::new(header, rng.fork()))
            .collect();
        Ok(Run {
            identity,
            rounds: 0,
            rng_state: rng.get_seed(),
            weights,
            episode_pools,
        })
    }

    fn save(&self, run: &Run) -> Result<()> {
        let Some(path) = &self.checkpoint else {
            return Ok(());
        };
        write(
            path,
            &bincode::serde::encode_to_vec(run, checkpoint_encoding())?,
        )
    }
}

impl Run {
    fn train_round<G: MoveGenerator>(
        &mut self,
        header: Header,
        move_generator: G,
        options: &Train,
        learning_rate: f32,
    ) {
        let mut rng = Rng::with_seed(self.rng_state);
        let jobs: Vec<_> = self
            .episode_pools
            .iter_mut()
            .map(|episode_pool| (episode_pool, rng.fork()))
            .collect();
        let train = |(episode_pool, rng): (&mut EpisodePool, Rng)| {
            let mut weights = self.weights.clone();
            let network = weights.quantize(header);
            let environment = Environment::new(move_generator, header, rng);
            let learner = TdLearner {
                weights: &mut weights,
                network,
                environment,
                learning_rate,
                moves: 0,
                use_control_variate: options.use_control_variate,
                formation: options.formation,
            };
            episode_pool.train(learner, round_moves(&header), options.restart_probability);
            weights
        };
        let mut thread_weights: Vec<_> = jobs.into_par_iter().map(train).collect();
        self.weights = thread_weights.swap_remove(0);
        thread_weights
            .iter()
            .zip(2..)
            .for_each(|(weights, count)| self.weights.average_in(weights, count));
        self.rounds += 1;
        self.rng_state = rng.get_seed();
    }
}

fn round_moves(header: &Header) -> u64 {
    header.entries() as u64 * ROUND_MOVES_PER_ENTRY
}

/// Returns the factor on the initial learning rate. It decays throughout, and linearly to 0 over the
/// second half of the run; until then a run can be resumed with another length.
fn learning_rate_schedule(played: u64, total: u64) -> f32 {
    let final_decay = (2.0 * (total - played) as f32 / total as f32).min(1.0);
    final_decay / (1.0 + played as f32 / 1e9).sqrt()
}

fn checkpoint_encoding() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<{ 1 << 28 }>()
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use twenty48_coach::bitboard::BitboardMoveGenerator;
    use twenty48_coach::{Basis, Coach, Strength};
    use twenty48_core::{Game, Rules};

    use super::*;

    #[derive(Parser)]
    struct TestArguments {
        #[command(flatten)]
        train: Train,
    }

    fn train(options: &str, out: PathBuf) -> Result<Train> {
        let line = format!("train --calibration-games 100 --out unused {options}");
        Ok(Train {
            out,
            ..TestArguments::try_parse_from(line.split(' '))?.train
        })
    }

    #[test]
    fn resumed_run_equals_uninterrupted_run() -> Result<()> {
        let directory = tempfile::tempdir()?;
        let mut train = train(
            "--size 3 --slots 1280 --million-moves 1",
            directory.path().join("out"),
        )?;
        train.checkpoint = Some(directory.path().join("checkpoint"));
        let header = train.header()?;
        let move_generator = BitboardMoveGenerator::new(train.size);
        let calibrated = |run: &Run| {
            let mut network = run.weights.quantize(header);
            let score = calibrate(&mut network, move_generator, 100, Rng::with_seed(1));
            (network.to_bytes(None), score)
        };
        let threads = rayon::ThreadPoolBuilder::new().num_threads(2).build()?;
        let mut uninterrupted = threads.install(|| train.resume(&header))?;
        let untrained = calibrated(&uninterrupted).1;
        uninterrupted.train_round(header, move_generator, &train, 0.06);
        train.save(&uninterrupted)?;
        let mut resumed = train.resume(&header)?;
        let [(first, score), (second, _)] = [&mut uninterrupted, &mut resumed].map(|run| {
            run.train_round(header, move_generator, &train, 0.06);
            calibrated(run)
        });
        assert!(first == second);
        assert!(score > 4.0 * untrained, "from {untrained} to {score}");
        assert!(Train { seed: 8, ..train }.resume(&header).is_err());
        Ok(())
    }

    #[test]
    fn only_the_kept_entries_are_stored() -> Result<()> {
        let directory = tempfile::tempdir()?;
        let out = directory.path().join("out");
        train(
            "--size 3 --slots 200 --million-moves 2 --keep 500",
            out.clone(),
        )?
        .run()?;
        let mut network = read_network(&out)?;
        let used = network
            .weights_mut()
            .1
            .iter()
            .filter(|entry| entry.0 != [0; 32])
            .count();
        assert_eq!(used, 500);
        assert!(std::fs::metadata(&out)?.len() < 40_000);
        Ok(())
    }

    #[test]
    fn coach_loads_a_network_for_a_board_larger_than_a_bitboard() -> Result<()> {
        let directory = tempfile::tempdir()?;
        let out = directory.path().join("out");
        let train = train("--size 5 --slots 500 --million-moves 1", out.clone())?;
        Train {
            calibration_games: 4,
            ..train
        }
        .run()?;
        let mut coach = Coach::new();
        coach.load_weights(&std::fs::read(out)?)?;
        let game = Game::new(Rules::for_size(Size::new(5, 5)?), 1);
        assert_eq!(
            coach
                .hint(game.board(), FourProbability::CLASSIC, Strength::Normal)?
                .basis,
            Basis::Network
        );
        // Random moves score under 10,000.
        assert!(coach.play_out(&game, Strength::Fast)?.score > 20_000);
        Ok(())
    }

    #[test]
    fn initial_network_must_have_the_same_layout() -> Result<()> {
        let directory = tempfile::tempdir()?;
        let first = directory.path().join("first");
        let second = directory.path().join("second");
        train(
            "--size 3 --slots 500 --million-moves 1 --without-luck",
            first.clone(),
        )?
        .run()?;
        let from_first = |options| {
            Train {
                from: Some(first.clone()),
                ..train(options, second.clone())?
            }
            .run()
        };
        from_first("--size 3 --slots 500 --fours 50 --million-moves 0")?;
        let mut source = read_network(&first)?;
        let mut copy = read_network(&second)?;
        assert_eq!(copy.header().key.fours.percent(), 50);
        assert!(
            source
                .weights_mut()
                .1
                .iter()
                .zip(copy.weights_mut().1)
                .all(|(a, b)| a.0 == b.0)
        );
        assert!(from_first("--size 3 --slots 400 --million-moves 0").is_err());
        assert!(from_first("--size 3x4 --slots 500 --million-moves 0").is_err());
        Ok(())
    }
}
