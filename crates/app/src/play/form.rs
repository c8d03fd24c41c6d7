//! A player's form: what the reviews of their recent games have in common.

use serde::{Deserialize, Serialize};
use twenty48_coach::ReasonKind;
use twenty48_core::{Board, Move, Tile};

use super::digest::Digest;
use twenty48_storage::Summary;

const EXAMPLES: usize = 3;

/// How a player's recent games by one rule set have been played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    /// The top tile of their median game; none until they have finished one.
    pub usual: Option<Tile>,
    /// The accuracy of each, oldest first. There are none by rules whose values only rank.
    pub accuracies: Vec<f32>,
    /// The kind of fault that has cost them the most.
    pub habit: Option<Habit>,
}

impl Form {
    /// The form that some games show, the last played first.
    pub(super) fn of(digested: &[(&Summary, &Digest)], usual: Option<Tile>) -> Self {
        let cost =
            |kind: ReasonKind| -> f32 { digested.iter().map(|it| it.1.share_of(kind)).sum() };
        let costliest = ReasonKind::ALL
            .into_iter()
            .max_by(|&a, &b| cost(a).total_cmp(&cost(b)));
        let habit = costliest.filter(|&kind| cost(kind) > 0.0).map(|kind| {
            let case = |&(game, digest): &(&Summary, &Digest)| {
                Some((game.clone(), digest.faults[kind as usize].1?))
            };
            let mut examples = Vec::from_iter(digested.iter().filter_map(case));
            examples.sort_by(|(_, a), (_, b)| b.cost.total_cmp(&a.cost));
            let games = examples.len();
            examples.truncate(EXAMPLES);
            Habit {
                kind,
                games,
                examples,
            }
        });
        Self {
            usual,
            accuracies: digested.iter().rev().map(|it| it.1.accuracy).collect(),
            habit,
        }
    }

    /// The mean of the accuracies.
    pub fn accuracy(&self) -> Option<f32> {
        let count = self.accuracies.len();
        (count > 0).then(|| self.accuracies.iter().sum::<f32>() / count as f32)
    }
}

/// A kind of fault, as one player makes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    /// The main reason that reviews give for it.
    pub kind: ReasonKind,
    /// In how many of the games it came up.
    pub games: usize,
    /// The worst cases, each from another game.
    pub examples: Vec<(Summary, Example)>,
}

/// One faulted move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    /// Its number.
    pub turn: usize,
    /// The board before it.
    pub board: Board,
    /// The move played.
    pub played: Move,
    /// The best one.
    pub best: Move,
    pub(super) cost: f32,
}
