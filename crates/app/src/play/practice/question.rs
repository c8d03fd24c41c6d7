//! One position as it is put to the player.

use twenty48_coach::{Puzzle, Reason};
use twenty48_core::{Board, Move, Symmetry, Tile};

use twenty48_storage::Exercise;

/// An exercise with its answer, perhaps mirrored or turned.
pub(crate) struct Question {
    pub exercise: Exercise,
    /// As it is shown. Every move here is a move on this board.
    pub board: Board,
    puzzle: Puzzle,
    symmetry: Symmetry,
}

/// What a player is told of their move.
pub(crate) struct Answer {
    pub played: Move,
    pub is_right: bool,
    /// A right move and a wrong one, of which one was played.
    pub better: Move,
    pub worse: Move,
    /// What tells those two apart.
    pub reasons: Vec<Reason>,
}

impl Question {
    /// It is shown as it was played the first time, and after that never so, nor as the last time.
    pub fn new(exercise: Exercise, puzzle: Puzzle, tries: u32) -> Self {
        let mut all = Symmetry::all(exercise.board.size());
        let turned = (tries as usize)
            .checked_sub(1)
            .map(|again| 1 + again % (all.len() - 1));
        let symmetry = turned.and_then(|index| all.nth(index)).unwrap_or_default();
        Self {
            exercise,
            board: symmetry.transform_board(&exercise.board),
            puzzle,
            symmetry,
        }
    }

    /// The tile that the chances are of.
    pub fn goal(&self) -> Tile {
        self.puzzle.chances.goal
    }

    /// The player's chance after `mv`; none if no move leaves any.
    pub fn chance(&self, mv: Move) -> Option<f32> {
        let chances = self.puzzle.chances;
        chances
            .after(self.unturned(mv))
            .filter(|_| chances.has_nonzero())
    }

    /// None if `played` changes nothing.
    pub fn judge(&self, played: Move) -> Option<Answer> {
        self.board.slide(played)?;
        let is_right = self.puzzle.is_right(self.unturned(played));
        let best = self.symmetry.transform_move(self.puzzle.best);
        let runner_up = self.symmetry.transform_move(self.puzzle.runner_up);
        let (better, worse) = if is_right {
            (played, runner_up)
        } else {
            (best, played)
        };
        Some(Answer {
            played,
            is_right,
            better,
            worse,
            reasons: Reason::find(&self.board, self.exercise.fours, worse, better),
        })
    }

    fn unturned(&self, shown: Move) -> Move {
        let original = Move::ALL
            .into_iter()
            .find(|&mv| self.symmetry.transform_move(mv) == shown);
        original.expect("a symmetry maps the moves onto themselves")
    }
}
