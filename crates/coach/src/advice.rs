//! A hint with a player's own win probabilities, and the reasons against each bad move.

use twenty48_core::{Board, FourProbability, Move, Size, Tile};

use crate::analysis::Analysis;
use crate::player_models::{Forecast, PlayerTarget};
use crate::review::Scale;
use crate::{Coach, Hint, MissingWeights, Reason, Strength, is_measured};

/// A player of unknown skill is assumed to reach this many exponents above random play.
const BEGINNER_EXPONENTS_ABOVE_RANDOM: u8 = 2;

/// A hint, interpreted for a player of a given skill.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The best move and the values, which do not depend on the player.
    pub hint: Hint,
    /// `None` if values only rank moves, or the game is over.
    pub chances: Option<MoveProbabilities>,
    /// Each move that a review would grade as an error, with the reasons. The least bad is first.
    pub faults: Vec<(Move, Vec<Reason>)>,
}

/// A player's probability of reaching a tile after each move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveProbabilities {
    /// The player's median largest tile.
    pub usual: Tile,
    /// The tile to reach.
    pub goal: Tile,
    /// The probability before the move.
    pub before: f32,
    /// Negative for an illegal move. An `Option` would enlarge long reviews.
    after: [f32; 4],
}

impl MoveProbabilities {
    pub(crate) fn new(forecast: &Forecast, PlayerTarget { usual, goal }: PlayerTarget) -> Self {
        let chance = |retained: Option<f64>| {
            retained.map_or(-1.0, |retained| (retained * forecast.best) as f32)
        };
        Self {
            usual,
            goal,
            before: forecast.before_moving() as f32,
            after: forecast.retained.map(chance),
        }
    }

    /// Returns the probability after `mv`, or `None` if it is illegal. The best move has the
    /// highest.
    pub fn after(&self, mv: Move) -> Option<f32> {
        Some(self.after[mv as usize]).filter(|&chance| chance >= 0.0)
    }

    /// Whether any probability is above 0. All are 0 if the board is too small for the goal.
    pub fn has_nonzero(&self) -> bool {
        self.at_best() > 0.0
    }

    /// The probability after the best move.
    pub fn at_best(&self) -> f32 {
        self.after.into_iter().fold(0.0, f32::max)
    }
}

/// The analysis of a position, with the forecast for one player.
pub(crate) struct Assessment {
    pub analysis: Analysis,
    pub forecast: Option<Forecast>,
}

impl Assessment {
    fn into_advice(self, target: PlayerTarget, faults: Vec<(Move, Vec<Reason>)>) -> Advice {
        Advice {
            hint: self.analysis.hint,
            chances: self
                .forecast
                .map(|forecast| MoveProbabilities::new(&forecast, target)),
            faults,
        }
    }
}

impl Coach {
    /// Returns the advice on `board` for a player whose median largest tile is `usual`. The default
    /// is the larger of a beginner's tile and the largest on `board`.
    pub fn advise(
        &mut self,
        board: &Board,
        fours: FourProbability,
        strength: Strength,
        usual: Option<Tile>,
    ) -> Result<Advice, MissingWeights> {
        let advice = self.advise_within(board, fours, strength, usual, u64::MAX)?;
        Ok(advice.expect("the budget is unlimited"))
    }

    /// As [`Coach::advise`], with a `node_budget` as in [`Coach::hint_within`].
    pub fn advise_within(
        &mut self,
        board: &Board,
        fours: FourProbability,
        strength: Strength,
        usual: Option<Tile>,
        node_budget: u64,
    ) -> Result<Option<Advice>, MissingWeights> {
        let target = self.choose_target(board, fours, usual)?;
        let Some(assessment) = self.assess(board, fours, strength, target, node_budget)? else {
            return Ok(None);
        };
        let hint = assessment.analysis.hint;
        let mut faults = Vec::new();
        for mv in hint.ranking() {
            let Some(grade) = self.grade(board, fours, strength, &assessment, mv, node_budget)?
            else {
                return Ok(None);
            };
            if let Some(best) = hint.best.filter(|_| grade.is_error()) {
                faults.push((mv, Reason::find(board, fours, mv, best)));
            }
        }
        Ok(Some(assessment.into_advice(target, faults)))
    }

    /// As [`Coach::advise`] without grading the moves, which makes it about as fast as a hint.
    pub fn advise_briefly(
        &mut self,
        board: &Board,
        fours: FourProbability,
        strength: Strength,
        usual: Option<Tile>,
    ) -> Result<Advice, MissingWeights> {
        let target = self.choose_target(board, fours, usual)?;
        let assessment = self.assess(board, fours, strength, target, u64::MAX)?;
        Ok(assessment
            .expect("the budget is unlimited")
            .into_advice(target, Vec::new()))
    }

    /// Resolves the default of `usual`, and chooses the goal for `board`.
    pub(crate) fn choose_target(
        &mut self,
        board: &Board,
        fours: FourProbability,
        usual: Option<Tile>,
    ) -> Result<PlayerTarget, MissingWeights> {
        let top = board.max_tile().unwrap_or(Tile::TWO);
        let usual = match usual {
            Some(usual) => usual,
            None if is_measured(board.size(), fours) => {
                self.get_beginner_tile(board.size())?.max(top)
            }
            None => top,
        };
        // A tile that one move can make immediately would not discriminate between moves.
        let max_tiles = board
            .legal_moves()
            .filter_map(|mv| board.slide(mv)?.board.max_tile());
        let goal = double_tile(max_tiles.max().unwrap_or(top)).max(usual);
        Ok(PlayerTarget { usual, goal })
    }

    /// Analyses `board` and forecasts for `target`, or returns `None` if `node_budget` is exhausted
    /// first.
    pub(crate) fn assess(
        &mut self,
        board: &Board,
        fours: FourProbability,
        strength: Strength,
        target: PlayerTarget,
        node_budget: u64,
    ) -> Result<Option<Assessment>, MissingWeights> {
        let Some(analysis) = self.analyse(board, fours, strength, node_budget)? else {
            return Ok(None);
        };
        let mut forecast = self.forecast(board, fours, &analysis, target)?;
        let hint = &analysis.hint;
        if let Some(forecast) = &mut forecast {
            for (mv, _) in hint.values() {
                let model_fraction = forecast.retained[mv as usize].unwrap_or(1.0);
                let value_fraction = hint.retained_fraction(mv);
                forecast.retained[mv as usize] = Some(match Scale::new(board.size(), hint.basis) {
                    _ if value_fraction >= 1.0 => 1.0,
                    // No player loses less by a move than the coach would.
                    Scale::Probabilities => model_fraction.min(value_fraction),
                    Scale::Values | Scale::VerifiedValues => model_fraction,
                });
            }
        }
        Ok(Some(Assessment { analysis, forecast }))
    }

    fn get_beginner_tile(&mut self, size: Size) -> Result<Tile, MissingWeights> {
        let levels = self.player_models()?.model(size).map(|model| model.levels);
        let exponent = levels.map_or(1, |[lowest, highest]| {
            (lowest + BEGINNER_EXPONENTS_ABOVE_RANDOM).min((lowest + highest) / 2)
        });
        Ok(Tile::from_exponent(exponent).unwrap_or(Tile::TWO))
    }
}

/// Returns the result of merging two of `tile`.
pub(crate) fn double_tile(tile: Tile) -> Tile {
    Tile::from_exponent(tile.exponent() + 1).expect("no game comes near the largest tile")
}
