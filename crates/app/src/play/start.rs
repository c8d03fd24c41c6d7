//! The ways to begin or go on with a game.

use twenty48_core::{
    Board, Cursor, FourProbability, Game, GameMetadata, Mark, Origin, Rules, Size, Target,
    VariationKind,
};

use crate::play::Level;
use twenty48_storage::GameKey;
use twenty48_storage::{Host, ReadError};

/// Which game to play.
#[derive(Clone, Debug)]
pub enum Start {
    /// The one played last, or else a new one.
    Current,
    /// The one with this [`App::game_name`](super::App::game_name), or else a new one.
    Reload(String),
    /// None yet: the player came to watch, and another program may have their game.
    Standby,
    /// A new one.
    New(NewGame),
    /// A new one whose rules are not kept for the next.
    Once(NewGame),
    /// The same from someone's link, unless the history has that game already.
    Link(NewGame),
    /// A game of the history, where it stands.
    Resume(GameKey),
    /// A game of the history, at this place or as near as there is.
    At(GameKey, Cursor),
    /// The level at this place in the order, from 1.
    Level(usize),
    /// Today's game: the first attempt if it is unfinished, else one for practice.
    Daily,
    /// This game from its current turn: as a new line if it is in the history, else as a copy.
    From(Box<Game>),
}

impl Start {
    /// Whether it takes the history to know which game this is.
    pub(crate) fn needs_history(&self) -> bool {
        matches!(
            self,
            Self::Link(_) | Self::Level(_) | Self::Daily | Self::From(_)
        )
    }

    /// The rules that later games should have. A given board is a one-off.
    pub(super) fn rules_to_keep(&self) -> Option<Rules> {
        match self {
            Self::New(choice) if choice.board.is_none() => choice.rules,
            _ => None,
        }
    }
}

/// What a player has chosen about a new game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NewGame {
    /// None for those chosen last.
    pub rules: Option<Rules>,
    /// None for a fresh one.
    pub seed: Option<u64>,
    /// None for two random tiles.
    pub board: Option<Board>,
}

/// The rules that a command line or a link names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleChoices {
    pub size: Option<Size>,
    pub fours: Option<FourProbability>,
    pub target: Option<Target>,
    pub undo: Option<bool>,
}

impl RuleChoices {
    /// None if neither a rule nor a seed is named. Naming one gives the rest their defaults and
    /// not the player's last choice, so that it means the same for everyone.
    pub fn rules(self, seed: Option<u64>) -> Option<Rules> {
        let usual = Rules::for_size(self.size.unwrap_or(Size::CLASSIC));
        (self != Self::default() || seed.is_some()).then(|| Rules {
            fours: self.fours.unwrap_or(usual.fours),
            target: self.target.unwrap_or(usual.target),
            undo: self.undo.unwrap_or(usual.undo),
            ..usual
        })
    }
}

/// Why a game could not be started. The one before it goes on.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StartError {
    /// Its file does not open.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// There is no level with this number.
    #[error("there is no level {0}; they run from 1 to {count}", count = Level::all().len())]
    NoSuchLevel(usize),
    /// The player has yet to come as far as this level.
    #[error("level {0} is not open yet; `twenty48 levels` shows which are")]
    Locked(usize),
}

impl NewGame {
    /// The game, by `usual` rules unless others were chosen.
    pub fn begin(self, usual: Rules, host: &Host) -> Game {
        let rules = self.rules.unwrap_or(usual);
        let seed = self.seed.unwrap_or_else(|| host.generate_seed());
        match (self.board, self.seed) {
            (Some(board), _) => stamped(
                Game::with_board(rules, board, seed),
                Origin::GivenBoard,
                host,
            ),
            (None, Some(_)) => stamped(Game::new(rules, seed), Origin::ChosenSeed, host),
            (None, None) => stamped(Game::new(rules, seed), Origin::Fresh, host),
        }
    }
}

/// Gives a game that begins now its identity.
pub(crate) fn stamped(mut game: Game, origin: Origin, host: &Host) -> Game {
    let id = host.generate_id();
    let now = (host.now)();
    *game.metadata_mut() = GameMetadata {
        id,
        origin,
        started_at: now,
        played_at: now,
        ..GameMetadata::default()
    };
    game
}

/// The current line of `game` as another game, which keeps its origin and marks.
pub(crate) fn copy_of(mut game: Game, host: &Host) -> Game {
    let original = *game.metadata();
    game.keep_one_line();
    let mut copy = stamped(game, original.origin, host);
    copy.metadata_mut().copy_of = Some(original.id);
    copy.metadata_mut().marks = original.marks;
    copy.metadata_mut().marks.set(Mark::Retry);
    copy
}

/// A copy of a game from elsewhere, which counts for nothing.
pub(crate) fn imported_copy(game: Game, host: &Host) -> Game {
    let mut copy = copy_of(game, host);
    copy.metadata_mut().origin = Origin::Import;
    copy
}

/// A copy for the coach to play on.
pub(crate) fn coach_copy(game: &Game, host: &Host) -> Game {
    let mut copy = copy_of(game.clone(), host);
    copy.truncate_and_set_kind(VariationKind::Autoplay);
    copy.metadata_mut().marks = game.metadata().marks;
    copy.metadata_mut().marks.set(Mark::Autoplay);
    copy
}

/// A level that begins now.
pub(crate) fn level_game(number: usize, host: &Host) -> Result<Game, StartError> {
    let level = Level::numbered(number).ok_or(StartError::NoSuchLevel(number))?;
    Ok(stamped(level.game(), Origin::Level(level.challenge), host))
}
