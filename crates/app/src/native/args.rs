//! The options that both programs take.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, Parser};
use twenty48_core::{Board, Cursor, FourProbability, Game, Rules, Size, Target};

use twenty48_storage::{Day, Library, ReadError, SaveError, SaveFile, is_vrs_path};

use super::signals::save_before_signal_exit;
use super::{HOST, find_saved, read_game};
use crate::play::{
    NewGame, RuleChoices, Start, StartError, copy_of, create_daily_game, level_game,
};
use crate::text::printable;

const NEW_GAME: [&str; 6] = ["size", "seed", "fours", "target", "board", "no_undo"];
const SAVED_GAME: [&str; 4] = ["resume", "from", "at", "line"];

/// The command line, or else its fault or its help and an exit. A fault spells control characters out.
pub fn parse_arguments<T: Parser>() -> T {
    T::try_parse().unwrap_or_else(|fault| {
        let printable = std::env::args_os().map(|it| printable(&it.to_string_lossy()));
        T::try_parse_from(printable).err().unwrap_or(fault).exit()
    })
}

/// Which game to play. With none of these, a player's current game resumes.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Game", group = ArgGroup::new("saved").args(["resume", "from"]))]
pub struct GameArgs {
    /// Rows and columns, 2 to 8 each: 4, or 3x5
    #[arg(long, value_name = "RxC|N")]
    size: Option<Size>,
    /// The same seed and moves always give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How often a new tile is a 4: 10 as in the original game, or 25, 50 or any other
    #[arg(long, value_name = "PCT")]
    fours: Option<FourProbability>,
    /// The tile that wins: 2048, or less on a small board
    #[arg(long, value_name = "TILE")]
    target: Option<Target>,
    /// Start from this board: 2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,0
    #[arg(long)]
    board: Option<Board>,
    /// Allow no undo
    #[arg(long)]
    no_undo: bool,
    /// Start a new game; the old one stays in the history
    #[arg(long)]
    new: bool,
    /// Play a level; `twenty48 levels` lists them
    #[arg(long, value_name = "N", conflicts_with_all = NEW_GAME, conflicts_with_all = SAVED_GAME)]
    level: Option<usize>,
    /// Play today's game, which is the same for everyone and changes at 00:00 UTC
    #[arg(long, conflicts_with_all = NEW_GAME, conflicts_with_all = SAVED_GAME, conflicts_with_all = ["level", "new"])]
    daily: bool,
    /// Go on with a game from the history
    #[arg(long, value_name = "FILE", conflicts_with_all = NEW_GAME, conflicts_with_all = ["new", "from", "at"])]
    resume: Option<PathBuf>,
    /// Go on from any saved game: in a new line if it is yours, else in a copy
    #[arg(long, value_name = "FILE", conflicts_with_all = NEW_GAME, conflicts_with = "new")]
    from: Option<PathBuf>,
    /// With --from, the turn to go on from
    #[arg(long, value_name = "TURN", requires = "from", conflicts_with_all = NEW_GAME, conflicts_with = "new")]
    at: Option<usize>,
    /// With --resume or --from, the line of the game to go on with
    #[arg(long, value_name = "N", requires = "saved", conflicts_with_all = NEW_GAME, conflicts_with = "new")]
    line: Option<NonZero<usize>>,
}

/// Which of a game's lines is meant.
#[derive(Args, Clone, Copy, Debug, Default, PartialEq)]
pub struct LineArg {
    /// The line of the game, from 1; the current one by default
    #[arg(long, value_name = "N")]
    pub line: Option<NonZero<usize>>,
}

impl LineArg {
    /// Reads the game that `given` means, standing at the end of the line if one is named.
    pub fn read(self, library: &mut Library, given: &Path) -> Result<Game, OpenError> {
        let mut game = read_game(library, given)?;
        if let Some(number) = self.line {
            if number.get() > game.lines().len() {
                return Err(OpenError::NoSuchLine(number.get(), game.lines().len()));
            }
            game.go_to(end_of(number));
        }
        Ok(game)
    }
}

fn end_of(line: NonZero<usize>) -> Cursor {
    Cursor {
        line: line.get() - 1,
        turn: usize::MAX,
    }
}

/// Where to keep a copy of the game.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Saving")]
pub struct SaveArgs {
    /// Write the game to FILE: as .vrs for that extension, else as .2048
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let --save replace a file that holds something else
    #[arg(long)]
    pub force: bool,
}

/// Why the game that a command line asks for cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Two options disagree in a way that only their values show.
    #[error("{0} contradicts {1}")]
    Contradiction(String, String),
    /// `--at` is past the end.
    #[error("there is no turn {0}: the game ends at turn {1}")]
    NoSuchTurn(usize, usize),
    /// `--line` is past the last.
    #[error("there is no line {0}: the game's last is line {1}")]
    NoSuchLine(usize, usize),
    /// `--resume` names a file from elsewhere.
    #[error("{} is not in the history; --from plays on in a copy of it", .0.display())]
    NotInHistory(PathBuf),
    /// A file does not open.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The game does not start.
    #[error(transparent)]
    Start(#[from] StartError),
    /// `--save` cannot write.
    #[error(transparent)]
    Save(#[from] SaveError),
}

impl OpenError {
    /// 2 for bad options, 1 for a bad file.
    pub fn exit_status(&self) -> u8 {
        if let Self::Contradiction(..) | Self::Start(StartError::NoSuchLevel(_)) = self {
            2
        } else {
            1
        }
    }

    /// Refuses a turn that `game` does not have.
    pub fn check_turn(game: &Game, turn: usize) -> Result<usize, Self> {
        if turn <= game.turn() {
            Ok(turn)
        } else {
            Err(Self::NoSuchTurn(turn, game.turn()))
        }
    }
}

impl SaveArgs {
    /// Starts to save `game` to the file of `--save`, which is flushed if a signal ends the program.
    pub(super) fn create_save_file(&self, game: &Game) -> Result<Option<SaveFile>, SaveError> {
        let Some(path) = &self.save else {
            return Ok(None);
        };
        let save_file = SaveFile::create(path, self.force, game)?;
        save_before_signal_exit(save_file.shutdown_hook());
        Ok(Some(save_file))
    }

    /// Whether `--save` names a `.vrs` file.
    pub fn is_vrs(&self) -> bool {
        self.save.as_deref().is_some_and(is_vrs_path)
    }
}

impl GameArgs {
    /// The game for a player.
    pub(super) fn start(&self, library: &mut Library) -> Result<Start, OpenError> {
        if let Some(given) = &self.resume {
            let saved = find_saved(library, given)?;
            if saved.is_none() || self.line.is_some() {
                self.saved_game(library, given)?;
            }
            let key = saved.ok_or_else(|| OpenError::NotInHistory(given.into()))?;
            return Ok(self
                .line
                .map_or(Start::Resume(key), |line| Start::At(key, end_of(line))));
        }
        Ok(match self {
            Self {
                from: Some(given), ..
            } => Start::From(Box::new(self.saved_game(library, given)?)),
            Self {
                level: Some(number),
                ..
            } => Start::Level(*number),
            Self { daily: true, .. } => Start::Daily,
            _ if *self == Self::default() => Start::Current,
            _ => Start::New(self.new_game()?),
        })
    }

    /// The game for a script, which owes nothing to a player's history or settings.
    pub(super) fn game(&self, library: &mut Library) -> Result<Game, OpenError> {
        Ok(match self {
            Self {
                resume: Some(given),
                ..
            } => self.saved_game(library, given)?,
            Self {
                from: Some(given), ..
            } => copy_of(self.saved_game(library, given)?, &HOST),
            Self {
                level: Some(number),
                ..
            } => level_game(*number, &HOST)?,
            Self { daily: true, .. } => create_daily_game(Day::today(&HOST), &HOST),
            _ => self.new_game()?.begin(Rules::default(), &HOST),
        })
    }

    /// Whether the options name one game, which no other seed could stand in for.
    pub fn fixes_the_seed(&self) -> bool {
        self.resume.is_some() || self.from.is_some() || self.level.is_some() || self.daily
    }

    fn saved_game(&self, library: &mut Library, given: &Path) -> Result<Game, OpenError> {
        let mut game = LineArg { line: self.line }.read(library, given)?;
        if let Some(turn) = self.at {
            game.seek(OpenError::check_turn(&game, turn)?);
            game.discard_redo();
        }
        Ok(game)
    }

    fn new_game(&self) -> Result<NewGame, OpenError> {
        let size = match (self.size, self.board.map(|board| board.size())) {
            (Some(size), Some(shape)) if size != shape => {
                return Err(OpenError::Contradiction(
                    format!("--size {size}"),
                    format!("a --board of {shape}"),
                ));
            }
            (size, shape) => size.or(shape),
        };
        let choices = RuleChoices {
            size,
            fours: self.fours,
            target: self.target,
            undo: self.no_undo.then_some(false),
        };
        Ok(NewGame {
            rules: choices.rules(self.seed),
            seed: self.seed,
            board: self.board,
        })
    }
}
