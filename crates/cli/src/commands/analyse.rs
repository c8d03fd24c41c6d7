use clap::Args;
use twenty48_app::Screens;
use twenty48_core::FourProbability;

use crate::options::{Presentation, board_in};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  twenty48 analyse                     Press e to set the tiles, or paste a board
  twenty48 analyse 2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,0")]
pub struct Options {
    /// A board as `hint` takes it
    board: Vec<String>,
    /// How often a new tile is a 4
    #[arg(long, value_name = "PCT", default_value = "10")]
    fours: FourProbability,
    #[command(flatten)]
    presentation: Presentation,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let board = (!options.board.is_empty())
        .then(|| board_in(&options.board))
        .transpose()?;
    options
        .presentation
        .show(|app, device| Screens::analysing(app, device, board, options.fours))
}
