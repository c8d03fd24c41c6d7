//! The levels of `levels.ini`, and how far a player has come.

mod file;
mod solver;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use twenty48_coach::ReasonKind;
use twenty48_core::{Board, Challenge, Game, Move, Origin, Rules};

pub(crate) use solver::LevelSearch;
pub use solver::solve_level;

use crate::text::Language;
use twenty48_storage::History;

/// A player may leave this many levels unsolved and still go on. Lessons are always open.
const OPEN_AT_ONCE: usize = 3;

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    Level::parse_all(include_str!("../../../levels.ini")).expect("levels.ini is valid")
});

/// A starting board, a seed and a goal.
#[derive(Clone, Debug)]
pub struct Level {
    /// Its place in the order, from 1.
    pub number: usize,
    /// Its terms, and the id that saved games know it by wherever it moves in the order.
    pub challenge: Challenge,
    /// The starting board.
    pub board: Board,
    /// The seed of its spawns.
    pub seed: u64,
    /// Moves that earn three stars.
    pub solution: Vec<Move>,
    /// The kind of fault that it teaches to avoid.
    pub lesson: Option<ReasonKind>,
    /// By keys such as `name` and `name.zh-hans`.
    texts: BTreeMap<String, String>,
}

/// How a player stands with one level.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// The level.
    pub level: &'static Level,
    /// The most stars earned; 0 while it is unsolved.
    pub stars: u8,
    /// Whether it can be played yet.
    pub is_open: bool,
}

impl Level {
    /// Every level, in order.
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    /// The level at a place in the order, from 1.
    pub fn numbered(number: usize) -> Option<&'static Self> {
        Self::all().get(number.checked_sub(1)?)
    }

    /// The level that a saved game's terms came from, if it still exists.
    pub fn of(challenge: &Challenge) -> Option<&'static Self> {
        Self::all()
            .iter()
            .find(|level| level.challenge.level == challenge.level)
    }

    /// The lesson against a kind of fault.
    pub fn teaching(kind: ReasonKind) -> &'static Self {
        let lesson = Self::all().iter().find(|level| level.lesson == Some(kind));
        lesson.expect("every kind has a lesson")
    }

    /// Whether it is part of the course: the first level, or one that teaches against a fault.
    pub fn is_lesson(&self) -> bool {
        self.number == 1 || self.lesson.is_some()
    }

    /// The level after this one.
    pub fn next(&self) -> Option<&'static Self> {
        Self::numbered(self.number + 1)
    }

    /// Its name in `language`, or else in English.
    pub fn name(&self, language: Language) -> &str {
        let translated = self
            .texts
            .get(&format!("name.{}", language.code().to_lowercase()));
        translated
            .or(self.texts.get("name"))
            .map_or("", String::as_str)
    }

    /// The level at its start, with no identity yet.
    pub fn game(&self) -> Game {
        let mut game = Game::with_board(Rules::for_size(self.board.size()), self.board, self.seed);
        game.metadata_mut().origin = Origin::Level(self.challenge);
        game
    }

    /// How the player stands with each level. Every game is judged by the terms that it holds.
    pub fn standings(history: &History) -> Vec<Standing> {
        let best = history.stars_by_level();
        let mut unsolved = 0;
        let standing = |level: &'static Level| {
            let stars = best.get(&level.challenge.level).copied().unwrap_or(0);
            unsolved += usize::from(stars == 0 && !level.is_lesson());
            Standing {
                level,
                stars,
                is_open: stars > 0 || unsolved <= OPEN_AT_ONCE,
            }
        };
        Level::all().iter().map(standing).collect()
    }
}
