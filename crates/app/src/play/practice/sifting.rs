//! Finding the mistakes of a review that have a clear answer.

use twenty48_coach::{Coach, Grade, Review, TurnReview};
use twenty48_core::{Game, Rules};

use crate::play::Job;
use crate::play::job::STEP_WORK;
use twenty48_storage::{Exercise, Library};

const MOST_TRIED: usize = 10;
const MOST_FOUND: usize = 3;

pub(crate) struct Sifting {
    rules: Rules,
    /// The next to try is last.
    untried: Vec<Exercise>,
    found: Vec<Exercise>,
}

impl Sifting {
    /// It tries the turning points first, and then the costliest mistakes. `game` is moved.
    pub fn new(review: &Review, game: &mut Game) -> Self {
        let is_point = |it: &TurnReview| review.turning_points.contains(&it.turn);
        let faults = review
            .turns
            .iter()
            .filter(|it| is_point(it) || it.grade >= Some(Grade::Mistake));
        let mut worst_first = Vec::from_iter(faults);
        worst_first.sort_by(|a, b| {
            is_point(b)
                .cmp(&is_point(a))
                .then(b.cost().total_cmp(&a.cost()))
        });
        let rules = game.rules();
        let exercise = |fault: &&TurnReview| {
            game.seek(fault.turn - 1);
            Exercise {
                board: *game.board(),
                fours: rules.fours,
                median_max_tile: review.usual,
            }
        };
        Self {
            rules,
            untried: worst_first
                .iter()
                .take(MOST_TRIED)
                .rev()
                .map(exercise)
                .collect(),
            found: Vec::new(),
        }
    }

    /// Those found so far, the worst mistake first.
    pub fn found(&self) -> &[Exercise] {
        &self.found
    }
}

impl Job for Sifting {
    fn rules(&self) -> Option<Rules> {
        (!self.untried.is_empty() && self.found.len() < MOST_FOUND).then_some(self.rules)
    }

    fn step(&mut self, _: &mut Library, coach: &mut Coach) {
        let Some(&next) = self.untried.last() else {
            return;
        };
        let puzzle = coach.puzzle_within(&next.board, next.fours, next.median_max_tile, STEP_WORK);
        if let Some(puzzle) = puzzle.expect("the coach has its weights") {
            self.untried.pop();
            self.found.extend(puzzle.map(|_| next));
        }
    }
}
