//! Finding positions with an unambiguous answer, for practice.

use twenty48_core::{Board, FourProbability, Move, Tile};

use crate::{
    Coach, Grade, MissingWeights, MoveProbabilities, NODES_PER_MILLISECOND, Reason, Strength,
};

/// A move that loses at most this fraction of the player's win probability counts as correct.
const MAX_CORRECT_LOSS: f64 = 0.08;
/// Fixed, so that a position's answer does not depend on the player's settings.
const STRENGTH: Strength = Strength::Normal;

/// The solution of a position in which every move is either clearly correct, or wrong for a known
/// reason.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    /// The hint's move.
    pub best: Move,
    /// The wrong move with the smallest loss.
    pub runner_up: Move,
    /// The player's win probability after each move.
    pub chances: MoveProbabilities,
    is_correct: [bool; 4],
}

impl Puzzle {
    /// Whether `mv` is the best move, or nearly as good.
    pub fn is_right(&self, mv: Move) -> bool {
        self.is_correct[mv as usize]
    }
}

impl Coach {
    /// Returns the puzzle on `board` for a player whose median largest tile is `usual`, or `None`
    /// unless the answer is unambiguous and some move is a mistake.
    pub fn puzzle(
        &mut self,
        board: &Board,
        fours: FourProbability,
        usual: Tile,
    ) -> Result<Option<Puzzle>, MissingWeights> {
        Ok(self.puzzle_within(board, fours, usual, u64::MAX)?.flatten())
    }

    /// As [`Coach::puzzle`], with a `node_budget` as in [`Coach::hint_within`].
    pub fn puzzle_within(
        &mut self,
        board: &Board,
        fours: FourProbability,
        usual: Tile,
        node_budget: u64,
    ) -> Result<Option<Option<Puzzle>>, MissingWeights> {
        let target = self.choose_target(board, fours, Some(usual))?;
        let Some(assessment) = self.assess(board, fours, STRENGTH, target, node_budget)? else {
            return Ok(None);
        };
        let hint = assessment.analysis.hint;
        let Some((best, forecast)) = hint.best.zip(assessment.forecast) else {
            return Ok(Some(None));
        };
        let mut is_correct = [false; 4];
        let mut wrong_moves = Vec::new();
        for mv in hint.ranking() {
            let Some(judgement) =
                self.grade(board, fours, STRENGTH, &assessment, mv, node_budget)?
            else {
                return Ok(None);
            };
            match judgement.grade.filter(|grade| grade.is_error()) {
                Some(grade) => wrong_moves.push((mv, grade)),
                None if judgement.lost <= MAX_CORRECT_LOSS && !judgement.is_disputed => {
                    is_correct[mv as usize] = true
                }
                None => return Ok(Some(None)),
            }
        }
        self.node_count += NODES_PER_MILLISECOND;
        let is_clear = wrong_moves
            .iter()
            .any(|&(_, grade)| grade >= Grade::Mistake)
            && wrong_moves
                .iter()
                .all(|&(mv, _)| !Reason::find(board, fours, mv, best).is_empty());
        Ok(Some(is_clear.then(|| Puzzle {
            best,
            runner_up: wrong_moves[0].0,
            chances: MoveProbabilities::new(&forecast, target),
            is_correct,
        })))
    }
}
