use std::path::PathBuf;

use clap::Args;
use twenty48_app::native::library;
use twenty48_app::{grouped, msg, printable};
use twenty48_storage::Destination;

use crate::output::{self, complain};

#[derive(Args, Debug)]
#[command(
    after_help = "Example:\n  twenty48 backup games.zip     `twenty48 import games.zip` takes it in"
)]
pub struct Options {
    /// The zip to write
    file: PathBuf,
    /// Replace FILE if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let destination = Destination::check(&options.file, options.force)?;
    let mut library = library();
    let backup = library.back_up(Some(destination)).wait();
    output::print_damage_reports(&mut library);
    let backup = backup?;
    backup.read_errors.iter().for_each(complain);
    output::print_report(output::words(&library).say(msg::BackedUp {
        count: grouped(backup.game_count as u64),
        file: printable(&options.file.to_string_lossy()),
    }))?;
    anyhow::ensure!(
        backup.read_errors.is_empty(),
        "the backup lacks what could not be read"
    );
    Ok(())
}
