use std::path::PathBuf;

use clap::Args;
use twenty48_app::Settings;
use twenty48_app::native::library;
use twenty48_storage::{ImportSource, Owner};

use crate::output::{self, complain};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  twenty48 import games.zip           Merge a backup with your games
  twenty48 import theirs.vrs          Keep someone else's game
  twenty48 import mine.vrs --mine     Count a game that you played elsewhere")]
pub struct Options {
    /// Backups, or saved games in either format
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Count games that are not in a backup as your own, though never as unaided
    #[arg(long)]
    mine: bool,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let sources = options
        .files
        .iter()
        .cloned()
        .map(ImportSource::Path)
        .collect();
    let owner = if options.mine {
        Owner::Player
    } else {
        Owner::SomeoneElse
    };
    let mut library = library();
    let report = library
        .import(sources, Settings::import_options(owner))
        .wait();
    output::print_damage_reports(&mut library);
    report.errors.iter().for_each(complain);
    if !report.has_only_errors() {
        output::print_report(output::words(&library).format_import_report(&report))?;
    }
    let error_count = report.errors.len();
    anyhow::ensure!(error_count == 0, "{error_count} could not be imported");
    Ok(())
}
