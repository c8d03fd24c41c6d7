//! The `measure` command: scores over seeded games, and speed in CPU time.

use anyhow::Result;
use cpu_time::ThreadTime;
use rayon::prelude::*;
use twenty48_coach::move_generator::{BoardMoveGenerator, MoveGenerator};
use twenty48_coach::{Coach, Playout};
use twenty48_core::Game;

use crate::commands::evaluation_args::EvaluationArgs;
use crate::statistics::{mean, standard_error};

/// Plays seeded games and reports the mean score, where they end, and the speed of one core.
#[derive(clap::Args)]
pub struct Measure {
    #[command(flatten)]
    args: EvaluationArgs,
}

impl Measure {
    pub fn run(&self) -> Result<()> {
        let strength = self.args.strength;
        let (coach, rules) = self.args.prepare()?;
        let play = |coach: &mut Coach, seed| {
            let started = ThreadTime::now();
            let game = Game::new(rules, seed);
            Ok((
                coach.play_out(&game, strength)?,
                started.elapsed().as_secs_f64(),
            ))
        };
        let (games, seconds): (Vec<_>, Vec<_>) = self
            .args
            .seeds()
            .into_par_iter()
            .map_with(coach, play)
            .collect::<Result<_>>()?;
        println!("{} at {} fours, {strength}", rules.size, rules.fours);
        print_summary(&games, seconds.iter().sum());
        print_final_tile_sums(&games);
        Ok(())
    }
}

/// Prints the five most common final tile sums, each rounded to a sixteenth of the next power of
/// two.
fn print_final_tile_sums(games: &[Playout]) {
    let round_tile_sum = |game: &Playout| {
        let tile_sum = BoardMoveGenerator.tile_sum(game.board);
        let step = (tile_sum.next_power_of_two() / 16).max(1);
        (tile_sum + step / 2) / step * step
    };
    let mut sums: Vec<_> = games.iter().map(round_tile_sum).collect();
    sums.sort_unstable();
    let mut groups: Vec<_> = sums.chunk_by(PartialEq::eq).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    for group in groups.into_iter().take(5) {
        let percent = 100.0 * group.len() as f64 / games.len() as f64;
        println!("{percent:5.1}% end as the tiles sum to about {}", group[0]);
    }
}

fn print_summary(games: &[Playout], seconds: f64) {
    let count = games.len() as f64;
    let scores = Vec::from_iter(games.iter().map(|game| game.score as f64));
    let speed = games.iter().map(|game| game.moves as f64).sum::<f64>() / seconds;
    println!(
        "mean score {:.0} ± {:.0} over {count} games",
        mean(&scores),
        standard_error(&scores)
    );
    println!("{speed:.0} moves a second of one core");
    let mut tiles: Vec<_> = games.iter().filter_map(Playout::max_tile).collect();
    tiles.sort_unstable_by(|a, b| b.cmp(a));
    let mut reached = 0;
    for group in tiles.chunk_by(PartialEq::eq).take(3) {
        reached += group.len();
        println!("{:5.1}% reach {}", 100.0 * reached as f64 / count, group[0]);
    }
}
