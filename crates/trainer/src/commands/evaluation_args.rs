//! The arguments that select a coach, rules and seeds for an evaluation.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use twenty48_coach::network::NetworkKey;
use twenty48_coach::{Coach, Strength};
use twenty48_core::{FourProbability, Rules, Size};

use crate::files::read_network;

#[derive(clap::Args)]
pub struct EvaluationArgs {
    /// The board size, such as 4 or 3x5. --weights overrides it
    #[arg(long, default_value = "4")]
    size: Size,
    /// The probability of a 4, in percent. --weights overrides it
    #[arg(long, default_value = "10")]
    fours: FourProbability,
    /// fast, normal or best
    #[arg(long, default_value = "normal")]
    pub strength: Strength,
    /// A weights file to evaluate, under the rules in its header
    #[arg(long)]
    weights: Option<PathBuf>,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// The first game's seed; the others count up from it
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl EvaluationArgs {
    pub fn seeds(&self) -> Vec<u64> {
        (0..self.games)
            .map(|index| self.seed.wrapping_add(index.into()))
            .collect()
    }

    pub fn prepare(&self) -> Result<(Coach, Rules)> {
        let mut coach = Coach::new();
        let mut key = NetworkKey::coach(self.size, self.fours);
        if let Some(path) = &self.weights {
            let network = read_network(path)?;
            key = network.header().key;
            ensure!(
                key.epsilon_percent == NetworkKey::COACH,
                "{} is not for the coach's own play",
                path.display()
            );
            coach.load_weights(&std::fs::read(path)?)?;
        }
        Ok((
            coach,
            Rules {
                fours: key.fours,
                ..Rules::for_size(key.size)
            },
        ))
    }
}

#[cfg(test)]
mod tests {
    use twenty48_coach::network::Network;
    use twenty48_core::Game;

    use super::*;

    #[test]
    fn weights_file_overrides_the_size() -> Result<()> {
        let key = NetworkKey::coach("3".parse()?, FourProbability::CLASSIC);
        let bundled_network =
            twenty48_coach::list_bundled_networks().find(|network| network.key == key);
        let bytes = bundled_network
            .and_then(|network| network.file.bytes)
            .expect("a native program holds 3x3");
        let mut network = Network::from_bytes(bytes, None)?;
        network
            .weights_mut()
            .1
            .iter_mut()
            .for_each(|entry| entry.0.fill(0));
        let directory = tempfile::tempdir()?;
        let path = directory.path().join("blanked");
        std::fs::write(&path, network.to_bytes(None))?;
        let args = EvaluationArgs {
            size: Size::CLASSIC,
            fours: FourProbability::new(50)?,
            strength: Strength::Fast,
            weights: Some(path),
            games: 2,
            seed: 1,
        };
        let (mut coach, rules) = args.prepare()?;
        assert_eq!(NetworkKey::coach(rules.size, rules.fours), key);
        let game = Game::new(rules, 1);
        let zeroed = coach.play_out(&game, Strength::Fast)?;
        assert!(zeroed.score < Coach::new().play_out(&game, Strength::Fast)?.score);
        Ok(())
    }
}
