//! What is kept of a game's review, so that it need not be made again.

use serde::{Deserialize, Serialize};
use twenty48_coach::{ReasonKind, Review};
use twenty48_core::Tile;

use super::{Example, Moment};
use twenty48_storage::{Exercise, GameKey};

/// All that a review depends on.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Subject {
    pub game: GameKey,
    pub line: usize,
    pub moves: usize,
    pub usual: Option<Tile>,
    pub strength: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Digest {
    pub subject: Subject,
    pub accuracy: f32,
    /// For each of [`ReasonKind::ALL`]: what its faults cost together, and the worst of them.
    pub faults: [(f32, Option<Example>); ReasonKind::ALL.len()],
    /// The mistakes that can be practised.
    pub exercises: Vec<Exercise>,
}

impl Digest {
    pub fn begun(subject: Subject, review: &Review) -> Self {
        Self {
            subject,
            accuracy: review.accuracy.unwrap_or_default() as f32,
            faults: Default::default(),
            exercises: Vec::new(),
        }
    }

    pub fn add(
        &mut self,
        Moment {
            turn,
            board,
            reasons,
            ..
        }: &Moment,
    ) {
        let Some(main) = reasons.first() else {
            return;
        };
        let (total, worst) = &mut self.faults[main.fact.kind() as usize];
        *total += turn.cost();
        if worst.is_none_or(|worst| worst.cost < turn.cost()) {
            *worst = Some(Example {
                turn: turn.turn,
                board: *board,
                played: turn.mv,
                best: turn.best(),
                cost: turn.cost(),
            });
        }
    }

    /// Of all that the game's faults cost, so that each game has an equal say.
    pub fn share_of(&self, kind: ReasonKind) -> f32 {
        let all: f32 = self.faults.iter().map(|it| it.0).sum();
        self.faults[kind as usize].0 / all.max(f32::MIN_POSITIVE)
    }
}
