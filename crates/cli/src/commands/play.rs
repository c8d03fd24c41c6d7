use std::io::{self, IsTerminal};

use clap::Args;
use twenty48_app::Screens;
use twenty48_app::native::{GameArgs, SaveArgs, library, start_app};

use crate::options::Mode;
use crate::output::{self, OnClosedPipe};
use crate::{saved, script};

#[derive(Args, Debug)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten)]
    mode: Mode,
}

pub fn run(Options { game, save, mode }: &Options) -> anyhow::Result<()> {
    if !io::stdin().is_terminal() {
        let mut script = saved::start_script(game, save)?;
        let on_closed_pipe = match save.save {
            Some(_) => OnClosedPipe::Continue,
            None => OnClosedPipe::Exit,
        };
        let outcome = script::run(&mut script, mode.format, on_closed_pipe);
        // A game that could not be saved is the greater fault.
        script.close()?;
        return outcome;
    }
    let app = start_app(game, save)?;
    if save.is_vrs() {
        output::print_vrs_losses(&library(), app.game());
    }
    mode.show(app, Screens::new)
}
