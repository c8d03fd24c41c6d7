//! Options that several commands take.

use clap::Args;
use twenty48_app::native::{library, start_standby};
use twenty48_app::{App, Device, Screens};
use twenty48_coach::Strength;
use twenty48_core::{Board, Target, Tile};

use crate::{plain, screen};

/// How hard the coach thinks.
#[derive(Args, Clone, Copy, Debug)]
pub struct Thinking {
    /// How hard the coach thinks: fast, normal (the default) or best
    #[arg(long, value_name = "S")]
    pub strength: Option<Strength>,
}

/// The level of the player whose chances are told.
#[derive(Args, Clone, Copy, Debug)]
pub struct UsualTile {
    /// Judge as for a player whose median game gets to this tile; by default, as for you
    #[arg(long, value_name = "TILE", value_parser = usual_tile)]
    pub usual: Option<Tile>,
}

fn usual_tile(text: &str) -> Result<Tile, &'static str> {
    let tile = text.parse().map(Target::tile);
    tile.or(Err("a top tile is a power of two, such as 512"))
}

/// Text or JSON.
#[derive(Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Output")]
pub struct Format {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

/// A full screen, lines of text, or JSON.
#[derive(Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Output")]
pub struct Mode {
    /// Use plain words, with no colour or cursor movement
    #[arg(long, conflicts_with = "json")]
    pub plain: bool,
    #[command(flatten)]
    pub format: Format,
}

impl Mode {
    /// Shows the screens that `open` makes of `app`, until the player quits.
    pub fn show(self, app: App, open: impl FnOnce(App, Device) -> Screens) -> anyhow::Result<()> {
        if self.is_full_screen() {
            screen::run(open(app, Device::TERMINAL))
        } else {
            plain::run(open(app, Device::PLAIN), self.format)
        }
    }

    /// Whether to take over the terminal.
    pub fn is_full_screen(self) -> bool {
        use std::io::{IsTerminal, stdin, stdout};
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        !(self.plain || self.format.json || is_dumb)
            && stdin().is_terminal()
            && stdout().is_terminal()
    }
}

/// A full screen or lines of text, for a command that only a player uses.
#[derive(Args, Clone, Copy, Debug)]
pub struct Presentation {
    /// Use plain words, with no colour or cursor movement
    #[arg(long)]
    plain: bool,
}

impl Presentation {
    /// Shows the screens that `open` makes, and leaves the player's game alone until they go to it.
    pub fn show(self, open: impl FnOnce(App, Device) -> Screens) -> anyhow::Result<()> {
        let mode = Mode {
            plain: self.plain,
            format: Format { json: false },
        };
        mode.show(start_standby(library())?, open)
    }
}

/// A board with spaces and no quotes around it comes as several words.
pub fn board_in(words: &[String]) -> anyhow::Result<Board> {
    Ok(words.join(" ").parse()?)
}
