mod bot;
mod bot_process;
mod coach;
mod results;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use clap::Args;
use twenty48_app::native::{GameArgs, OpenError, SaveArgs, library};

use crate::options::{Format, Thinking};
use crate::output::{self, OnClosedPipe};
use results::Results;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  twenty48 auto --seed 7 --save coach.2048     Then watch it with `twenty48 replay`
  twenty48 auto --games 1000 --strength fast --json
  twenty48 auto --games 20 --save-in games -- python3 bot.py")]
pub struct Options {
    /// How many games to play, with seeds counting up
    #[arg(long, value_name = "N", default_value = "1")]
    games: NonZero<u32>,
    /// How many the coach plays at once; one a core by default
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), conflicts_with = "program")]
    threads: Option<u16>,
    /// Write each game of a program to this folder, named by its seed
    #[arg(long, value_name = "FOLDER", requires = "program")]
    save_in: Option<PathBuf>,
    /// A program to play instead of the coach: it reads `play`'s JSON lines and answers each with a move
    #[arg(last = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten)]
    format: Format,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let count = options.games.get();
    let is_single = options.save.save.is_some() || options.game.fixes_the_seed();
    if is_single && count > 1 {
        let other = "--save, --resume, --from, --level and --daily, which are about one game";
        return Err(OpenError::Contradiction(format!("--games {count}"), other.into()).into());
    }
    let mut script = crate::saved::start_script(&options.game, &options.save)?;
    let on_closed_pipe = if options.save_in.is_some() {
        OnClosedPipe::Continue
    } else {
        OnClosedPipe::Exit
    };
    let mut results = Results::new(
        count,
        options.format,
        output::words(&library()),
        on_closed_pipe,
    );
    let strength = options.thinking.strength;
    if !options.program.is_empty() {
        let yardstick =
            (!options.game.fixes_the_seed()).then(|| coach::yardstick(&script, count, strength));
        let directory = options.save_in.clone().map(|path| bot::SaveDirectory {
            path,
            force: options.save.force,
        });
        results.restart_clock();
        bot::play_all(&options.program, script, count, directory, &mut results)?;
        return Ok(results.finish(yardstick.flatten())?);
    }
    if is_single {
        coach::play_in_script(&mut script, strength.unwrap_or_default(), &mut results)?;
    } else {
        coach::play_all(
            &script,
            count,
            strength.unwrap_or_default(),
            options.threads,
            &mut results,
        )?;
    }
    Ok(results.finish(None)?)
}
