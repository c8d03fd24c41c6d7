//! The next move of a level, for a player who is stuck.

use std::ops::ControlFlow;

use twenty48_core::{Game, Mark, Move, Outcome};

use super::App;
use crate::play::levels::LevelSearch;
use twenty48_storage::FrameBudget;
use twenty48_storage::Summary;

/// What a player is told who asks for help in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelHint {
    /// This move leads to the goal.
    Play(Move),
    /// No way was found from here.
    GoBack,
}

impl App {
    /// None while a way is still being searched for.
    pub(super) fn hint_for_level(&mut self, search: &mut LevelSearch) -> Option<LevelHint> {
        let game = self.game();
        let solution = self.level().map(|level| level.solution.clone());
        // Following one hint must never leave the player without the next.
        let mut known = [self.level_plan.clone()].into_iter().chain(solution);
        if let Some(plan) = known.find(|plan| solves(plan, game)) {
            return Some(self.follow(plan));
        }
        let budget = FrameBudget::start(self.host());
        let mut steps = std::iter::from_fn(|| budget.has_time().then(|| search.step()));
        let Some(rest) = steps.find_map(ControlFlow::break_value)? else {
            return Some(LevelHint::GoBack);
        };
        let played = game.turns().iter().map(|turn| turn.mv());
        Some(self.follow(played.chain(rest).collect()))
    }

    /// A move costs a star, unless the player has solved the level in this game already.
    fn follow(&mut self, plan: Vec<Move>) -> LevelHint {
        let next = plan[self.game().turn()];
        let best_result = Summary::of(self.game()).best_result;
        if best_result.is_none_or(|result| result.stars == 0) {
            self.mark([Mark::Hints]);
        }
        self.level_plan = plan;
        LevelHint::Play(next)
    }
}

/// Whether the rest of `plan`, which has every move from the start, solves the level from here.
fn solves(plan: &[Move], game: &Game) -> bool {
    let mut game = game.clone();
    for &mv in plan.get(game.turn()..).unwrap_or_default() {
        if game.advance(mv).is_err() {
            return false;
        }
    }
    matches!(game.outcome(), Some(Outcome::Solved { .. }))
}
