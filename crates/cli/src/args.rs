//! The command line.

use clap::{CommandFactory, Parser, Subcommand};
use twenty48_app::Screens;

use crate::commands::{
    analyse, auto, backup, completions, convert, delete, games, hint, import, levels, play, replay,
    review, stats, verify,
};
use crate::options::{Format, Presentation};

const EXAMPLES: &str = "\
Examples:
  twenty48                              Play, or go on with your game
  twenty48 --size 5 --fours 25          A new 5×5 game in which a quarter of new tiles are 4s
  twenty48 --plain                      Type your moves, and hear every screen in words
  twenty48 games                        List your games
  twenty48 replay 3f2a9c1e              Watch one of them, or any .2048 or .vrs file
  twenty48 review 3f2a9c1e              See where it was lost
  twenty48 practice                     Try those moves again
  twenty48 --level 1                    Play the first level; --daily is today's game
  echo llurd | twenty48 --seed 7 --json --save game.2048
                                        Play from a script

Your games and settings are kept in $TWENTY48_HOME, or else in the system's usual place.";

const PLAY_EXAMPLES: &str = "\
Examples:
  twenty48 play --size 3x5 --no-undo    Arrows, WASD or HJKL move, and ? lists the other keys
  twenty48 play --from game.vrs --at 200
  echo 'left up undo hint' | twenty48 play --seed 7 --json";

/// The 2048 that never loses your game and shows you why you lost
#[derive(Debug, Parser)]
#[command(name = "twenty48", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Options,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play with keys, with typed lines, or from a script (the default)
    #[command(after_help = PLAY_EXAMPLES)]
    Play(play::Options),
    /// Watch a saved game
    Replay(replay::Options),
    /// Replay saved games to check them
    Verify(verify::Options),
    /// Turn a .vrs file into .2048, or back
    Convert(convert::Options),
    /// Show the best move on a board, and how the others compare
    Hint(hint::Options),
    /// Let the coach play, or a program of yours
    Auto(auto::Options),
    /// Show why a game was lost, and grade its moves
    Review(review::Options),
    /// Find the move in positions that you got wrong
    Practice(Presentation),
    /// Set up a board, try moves on it, and see the coach's word on each
    #[command(alias = "analyze")]
    Analyse(analyse::Options),
    /// List your games, last played first
    Games(Format),
    /// Show your statistics for each rule set
    Stats(Format),
    /// List the levels and your stars
    Levels(Format),
    /// Delete games, and say how to get them back
    Delete(delete::Options),
    /// Write one zip of all your games and settings
    Backup(backup::Options),
    /// Merge a backup with your games, or keep single game files
    Import(import::Options),
    /// Print a shell's completion script
    Completions(completions::Options),
}

impl Cli {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self.command.unwrap_or(Command::Play(self.play)) {
            Command::Play(options) => play::run(&options),
            Command::Replay(options) => replay::run(&options),
            Command::Verify(options) => verify::run(&options),
            Command::Convert(options) => convert::run(&options),
            Command::Hint(options) => hint::run(&options),
            Command::Auto(options) => auto::run(&options),
            Command::Review(options) => review::run(&options),
            Command::Practice(style) => style.show(Screens::practising),
            Command::Analyse(options) => analyse::run(&options),
            Command::Levels(format) => levels::run(format),
            Command::Games(format) => games::run(format),
            Command::Stats(format) => stats::run(format),
            Command::Delete(options) => delete::run(&options),
            Command::Backup(options) => backup::run(&options),
            Command::Import(options) => import::run(&options),
            Command::Completions(options) => completions::run(&options, Self::command()),
        }
    }
}
