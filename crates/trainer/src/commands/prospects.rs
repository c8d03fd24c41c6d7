//! The `prospects` command, which trains the player models.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use twenty48_coach::is_measured;
use twenty48_coach::player_models::{Model, WinProbabilityModels};
use twenty48_core::{FourProbability, Rules, Size};

use crate::files::write;
use crate::player_model::examples::ExampleSource;
use crate::player_model::fit;
use crate::policies::TRAINING_POLICIES;

/// Each board size, with its fraction of the node budget. Games on small boards are short.
const BOARD_SIZES: [(&str, f64); 6] = [
    ("2x2", 0.001),
    ("2x3", 0.004),
    ("2x4", 0.02),
    ("3x3", 0.05),
    ("3x4", 0.15),
    ("4x4", 1.0),
];
/// The probabilities of a 4 that are sampled where values are calibrated, with their relative
/// budgets.
const FOUR_PERCENTS: [(u8, f64); 6] = [
    (10, 1.0),
    (25, 0.2),
    (50, 0.2),
    (0, 0.2),
    (75, 0.2),
    (100, 0.2),
];

/// Trains the models of the probability that a player reaches the next tile.
#[derive(clap::Args)]
pub struct Learn {
    /// The node budget of each policy in the classic game, in millions
    #[arg(long, default_value_t = 150.0)]
    million_boards: f64,
    /// Learn only this board, and take the others from the file that is replaced
    #[arg(long)]
    size: Option<Size>,
    /// The seed of all games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The weights file to write
    #[arg(long)]
    out: PathBuf,
}

impl Learn {
    pub fn run(&self) -> Result<()> {
        let mut models = match self.size {
            Some(_) => WinProbabilityModels::from_bytes(&std::fs::read(&self.out)?)?.0,
            None => Vec::new(),
        };
        for (size, size_fraction) in BOARD_SIZES {
            let size: Size = size.parse()?;
            if self.size.is_none_or(|only| only == size) {
                models.retain(|model| model.sides != <[u8; 2]>::from(size));
                models.push(self.learn(size, size_fraction)?);
            }
        }
        write(&self.out, &WinProbabilityModels(models).to_bytes())
    }

    fn learn(&self, size: Size, size_fraction: f64) -> Result<Model> {
        let mut rng = Rng::with_seed(self.seed);
        let mut examples = Vec::new();
        let mut levels = [u8::MAX, 0];
        for (percent, rules_fraction) in FOUR_PERCENTS {
            let fours = FourProbability::new(percent)?;
            if !is_measured(size, fours) {
                continue;
            }
            let rules = Rules {
                fours,
                ..Rules::for_size(size)
            };
            let node_budget = (1e6 * self.million_boards * size_fraction * rules_fraction) as u64;
            let jobs = Vec::from_iter(TRAINING_POLICIES.iter().map(|&policy| (policy, rng.fork())));
            let create_source =
                |(policy, rng)| ExampleSource::new(policy, rules, node_budget / 4, rng);
            let mut sources: Vec<_> = jobs
                .into_par_iter()
                .map(create_source)
                .collect::<Result<_>>()?;
            let boards_by_policy =
                Vec::from_iter(sources.iter().map(|source| source.boards.clone()));
            let generate_examples =
                |source: &mut ExampleSource| source.examples(&boards_by_policy, node_budget);
            let example_batches: Vec<_> = sources
                .par_iter_mut()
                .map(generate_examples)
                .collect::<Result<_>>()?;
            examples.extend(example_batches.into_iter().flatten());
            if fours == FourProbability::CLASSIC {
                for level in sources.iter().map(|source| source.usual_exponent) {
                    levels = [level.min(levels[0]), level.max(levels[1])];
                }
            }
        }
        let (layers, loss) = fit::fit(&mut examples, &mut rng);
        let [lowest, highest] = levels.map(|level| 1_u64 << level);
        eprintln!(
            "{size}: {} examples of players who usually get to {lowest} to {highest}; loss {loss:.4}",
            examples.len()
        );
        Ok(Model {
            sides: size.into(),
            levels,
            layers,
        })
    }
}
