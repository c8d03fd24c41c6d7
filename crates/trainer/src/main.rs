//! Trains and evaluates the coach's networks. `docs/coach.md` has the commands.

mod commands;
mod files;
mod player_model;
mod policies;
mod solver;
mod statistics;
mod td;

use clap::{Parser, Subcommand};

use crate::commands::{audit, measure, positions, prospects, solve, train, trial};

#[derive(Parser)]
#[command(about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The number of threads [default: one for each core]
    #[arg(long, global = true)]
    threads: Option<usize>,
}

#[derive(Subcommand)]
enum Command {
    Train(train::Train),
    Solve(solve::Solve),
    Prospects(prospects::Learn),
    Measure(measure::Measure),
    Audit(audit::Audit),
    Trial(trial::Trial),
    Positions(positions::Positions),
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.threads.unwrap_or(0))
        .build_global()?;
    match arguments.command {
        Command::Train(train) => train.run(),
        Command::Solve(solve) => solve.run(),
        Command::Prospects(learn) => learn.run(),
        Command::Measure(measure) => measure.run(),
        Command::Audit(audit) => audit.run(),
        Command::Trial(trial) => trial.run(),
        Command::Positions(positions) => positions.run(),
    }
}
