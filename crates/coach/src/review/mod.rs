//! Reviewing a game: each move's effect on the player's win probability, and the cause of the loss.

mod accuracy;
mod ending;
mod grade;
mod grading;
mod job;

use twenty48_core::{Board, FourProbability, Game, Move, Tile};

pub use ending::{BadSpawn, LossCause};
pub use grade::Grade;
pub(crate) use grading::Scale;
pub use job::ReviewJob;

use self::accuracy::Regret;
use crate::{Basis, Coach, Hint, MissingWeights, MoveProbabilities, Reason, Strength};

/// A review of more moves than this could take over a gigabyte.
pub const MAX_REVIEW_MOVES: usize = 2_000_000;

/// A spawn whose tail probability is higher than this is not reported as bad luck.
const MAX_BAD_LUCK_PROBABILITY: f64 = 0.34;

/// The review of one turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnReview {
    /// Its number, from 1.
    pub turn: usize,
    /// The move played.
    pub mv: Move,
    /// The hint for the board before it.
    pub hint: Hint,
    /// The player's probabilities of reaching the review's goal; `None` if values only rank moves.
    pub chances: Option<MoveProbabilities>,
    /// If values only rank moves, it is `None` unless the move is a proven error.
    pub grade: Option<Grade>,
    /// Whether the move evaluates as an error that verification did not confirm.
    pub is_disputed: bool,
    /// The expected final score under optimal play before the move; `None` unless values are exact.
    pub expected: Option<f64>,
    /// The value after the actual spawn, minus the expectation over all spawns.
    pub luck: Option<f64>,
    /// See [`TurnReview::share_lost`].
    lost: f32,
    regret: Regret,
}

impl TurnReview {
    /// The hint's move, or the move played if that is as good.
    pub fn best(&self) -> Move {
        let better = self
            .hint
            .best
            .filter(|_| self.hint.retained_fraction(self.mv) < 1.0);
        better.unwrap_or(self.mv)
    }

    /// The highest value minus that of the played move.
    pub fn loss(&self) -> f64 {
        self.hint.highest() - self.hint.value(self.mv).expect("the move played is legal")
    }

    /// Whether it is graded an inaccuracy or worse.
    pub fn is_error(&self) -> bool {
        self.grade.is_some_and(Grade::is_error)
    }

    /// Returns why the best move was better, if the move is an error. `board` is the one before it.
    pub fn reasons(&self, board: &Board, fours: FourProbability) -> Vec<Reason> {
        if self.is_error() {
            Reason::find(board, fours, self.mv, self.best())
        } else {
            Vec::new()
        }
    }

    /// The fraction of the player's win probability that the move lost, from 0 to 1.
    pub fn share_lost(&self) -> f32 {
        self.lost
    }

    /// The absolute probability of the goal that an error lost, or the proven increase in the
    /// probability of a loss.
    pub fn cost(&self) -> f32 {
        // The lower bound keeps errors comparable when the goal is unreachable.
        let best_probability = self
            .chances
            .map_or(1.0, |chances| chances.at_best().max(1e-9));
        self.lost * best_probability
    }
}

/// The review of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The source of the values.
    pub basis: Basis,
    /// The skill that the grades assume, as the player's median largest tile.
    pub usual: Tile,
    /// The tile that was not reached: twice the game's largest.
    pub goal: Tile,
    /// Whether the board has too few cells to build that.
    pub is_goal_out_of_reach: bool,
    /// The cause of the loss; `None` if the game is not over.
    pub ending: Option<LossCause>,
    /// The turn numbers of up to three most significant errors, in ascending order.
    pub turning_points: Vec<usize>,
    /// From 0 to 100, independent of skill; `None` if values only rank moves.
    pub accuracy: Option<f64>,
    /// The probability of the goal after the last turn; `None` if values only rank moves.
    pub chance_at_end: Option<f32>,
    /// The decomposition of the score; `None` unless values are exact.
    pub ledger: Option<ScoreDecomposition>,
    /// The turns up to the game's cursor.
    pub turns: Vec<TurnReview>,
}

/// A score relative to optimal play. The current expected score is `expected_at_start + luck +
/// skill`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreDecomposition {
    /// The score to expect from the opening.
    pub expected_at_start: f64,
    /// The sum of the spawns' contributions.
    pub luck: f64,
    /// The sum of the moves' contributions, which is at most 0.
    pub skill: f64,
}

impl Review {
    /// Whether values only rank moves, so that dead ends are the only detectable errors.
    pub fn sees_only_dead_ends(&self) -> bool {
        self.accuracy.is_none()
    }

    /// How many moves got `grade`.
    pub fn count(&self, grade: Grade) -> usize {
        self.turns
            .iter()
            .filter(|turn| turn.grade == Some(grade))
            .count()
    }

    /// Returns the turn of the losing move, if the game is over and a move caused that.
    pub fn lost_at(&self) -> Option<usize> {
        match self.ending? {
            LossCause::Mistake { turn } => Some(turn),
            LossCause::Luck(_) => None,
        }
    }

    /// The spawn that ended the game, if it was unlikely enough to be called bad luck.
    pub fn bad_luck(&self) -> Option<BadSpawn> {
        let Some(LossCause::Luck(spawn)) = self.ending else {
            return None;
        };
        spawn.filter(|spawn| spawn.odds <= MAX_BAD_LUCK_PROBABILITY && !self.is_goal_out_of_reach)
    }

    /// Returns the probability of the goal before each turn and after the last. It is empty if
    /// values only rank moves.
    pub fn chances(&self) -> impl Iterator<Item = f32> {
        let before = self.turns.iter().filter_map(|turn| turn.chances);
        before
            .map(|chances| chances.before)
            .chain(self.chance_at_end)
    }

    /// The sum of the turns' losses.
    pub fn loss(&self) -> f64 {
        sum(self.turns.iter().map(TurnReview::loss))
    }
}

impl Coach {
    /// Reviews `game` up to its cursor, for a player whose median largest tile is `usual`, by
    /// default the game's own. [`ReviewJob`] does the same incrementally or in parallel.
    pub fn review(
        &mut self,
        game: &Game,
        strength: Strength,
        usual: Option<Tile>,
    ) -> Result<Review, MissingWeights> {
        let review = ReviewJob::new(game, strength, usual).step(self, u64::MAX)?;
        Ok(review.expect("the budget is unlimited"))
    }
}

/// As `Iterator::sum`, except that the empty sum is 0 instead of -0.
fn sum(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, |sum, value| sum + value)
}
