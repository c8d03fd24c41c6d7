use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use twenty48_app::native::{find_saved, library};
use twenty48_app::{Library, msg, printable};
use twenty48_storage::GameKey;

use crate::output::{self, complain};

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  twenty48 delete 3f2a9c1e")]
pub struct Options {
    /// Games as `twenty48 games` lists them
    #[arg(value_name = "GAME", required = true)]
    games: Vec<PathBuf>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut library = library();
    let games = find_games(&mut library, &options.games);
    output::print_damage_reports(&mut library);
    let (keys, names): (Vec<_>, Vec<_>) = games?.into_iter().unzip();
    let results = library.delete(keys).wait();
    output::print_damage_reports(&mut library);
    let words = output::words(&library);
    let mut failure_count = 0;
    for (name, result) in names.iter().zip(results) {
        match result {
            Ok(archive) => output::print_report(words.say(msg::DeletedCommand {
                game: printable(&name.to_string_lossy()),
                command: format!("twenty48 import {}", output::shell_word(&archive.file)),
            }))?,
            Err(error) => {
                complain(format_args!("{} is not deleted: {error}", name.display()));
                failure_count += 1;
            }
        }
    }
    library.close()?;
    anyhow::ensure!(
        failure_count == 0,
        "{failure_count} of {} could not be deleted",
        names.len()
    );
    Ok(())
}

/// Returns each game once, with its first name. One unknown name is an error, so nothing is deleted.
fn find_games<'a>(
    library: &mut Library,
    names: &'a [PathBuf],
) -> anyhow::Result<Vec<(GameKey, &'a Path)>> {
    let mut games = Vec::new();
    let mut seen_keys = HashSet::new();
    for name in names {
        let key = find_saved(library, name)?;
        let key = key.with_context(|| format!("{} is not one of your games", name.display()))?;
        if seen_keys.insert(key) {
            games.push((key, name.as_path()));
        }
    }
    Ok(games)
}
