use std::io;
use std::path::PathBuf;

use clap::Args;
use twenty48_app::native::{LineArg, OpenError, library, start_standby};
use twenty48_app::{Command, Device, Pace, Screens};
use twenty48_core::Game;

use crate::options::Mode;
use crate::output::OnClosedPipe;
use crate::transcript::Transcript;
use crate::{output, screen};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  twenty48 replay game.2048 --speed 4     Space pauses, the arrows step, + and - change speed
  twenty48 replay game.vrs --at 100 --json")]
pub struct Options {
    /// A saved game in either format, or a game as `twenty48 games` lists it
    file: PathBuf,
    #[command(flatten)]
    line: LineArg,
    /// Show this turn alone, or on a terminal start paused at it
    #[arg(long, value_name = "TURN")]
    at: Option<usize>,
    /// On a terminal, X times four moves a second; `real` for the player's own pace
    #[arg(long, value_name = "X")]
    speed: Option<Pace>,
    #[command(flatten)]
    mode: Mode,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut library = library();
    let game = crate::saved::read_game(&mut library, &options.file, options.line)?;
    let at = options
        .at
        .map(|turn| OpenError::check_turn(&game, turn))
        .transpose()?;
    if options.mode.is_full_screen() {
        let pace = options.speed.unwrap_or(Pace::NORMAL);
        screen::run(Screens::watching(
            start_standby(library)?,
            Device::TERMINAL,
            game,
            at,
            pace,
        ))
    } else {
        let turns = at.map_or(0..=game.turn(), |turn| turn..=turn);
        Ok(print(
            game,
            turns,
            Transcript::new(
                (!options.mode.format.json).then(|| output::words(&library)),
                OnClosedPipe::Exit,
            ),
        )?)
    }
}

fn print(
    mut game: Game,
    turns: std::ops::RangeInclusive<usize>,
    mut transcript: Transcript,
) -> io::Result<()> {
    let mut events = Vec::new();
    game.seek(turns.start().saturating_sub(1));
    for number in turns {
        if number == 0 {
            transcript.opening(&game)?;
        } else if let Some((turn, told)) = game.step() {
            told.clone_into(&mut events);
            transcript.turn(Command::Move(turn.mv()), &events, &game)?;
        }
    }
    transcript.flush()
}
