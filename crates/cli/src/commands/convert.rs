use std::path::PathBuf;

use clap::Args;
use twenty48_app::native::{LineArg, library};
use twenty48_storage::Destination;

use crate::output::print_vrs_losses;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  twenty48 convert theirs.vrs theirs.2048
  twenty48 convert 3f2a9c1e mine.vrs      Export a game that `twenty48 games` lists")]
pub struct Options {
    /// A saved game in either format, or a game as `twenty48 games` lists it
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .vrs for that extension, else .2048
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    line: LineArg,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let destination = Destination::check(&options.output, options.force)?;
    let mut library = library();
    let mut game = crate::saved::read_game(&mut library, &options.input, options.line)?;
    if options.line.line.is_some() {
        game.keep_one_line();
    }
    destination.write_game(&game)?;
    if destination.is_vrs() {
        print_vrs_losses(&library, &game);
    }
    Ok(())
}
