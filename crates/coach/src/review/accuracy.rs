//! Accuracy: the actual regret of the moves, relative to the maximum possible.
//!
//! It is independent of the player's skill, so that all games are comparable. The coach recovers
//! from many moves that hurt a human, so where an epsilon-greedy network exists, its regret has
//! equal weight.

use twenty48_core::Move;

use super::{TurnReview, sum};
use crate::advice::Assessment;

/// Added to every risk, so that doubling a negligible one causes no regret.
const RISK_OFFSET: f64 = 0.003;
/// Regret is the relative increase in risk, clamped to these bounds. The upper one limits the
/// influence of a single move, and the lower one filters out the noise of a small network.
const COACH_BOUNDS: [f64; 2] = [0.0, 1.0];
const EPSILON_GREEDY_BOUNDS: [f64; 2] = [0.1, 1.1];

/// The regret of one turn, according to the coach and to the epsilon-greedy network.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Regret([RegretTerm; 2]);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct RegretTerm {
    actual: f32,
    /// The regret of the worst legal move.
    worst: f32,
}

impl Regret {
    pub fn new(played: Move, Assessment { analysis, forecast }: &Assessment) -> Self {
        let hint = &analysis.hint;
        let compute_term = |retained: &dyn Fn(Move) -> f64, risk: f64, [lower, upper]: [f64; 2]| {
            let added_risk = |mv| (1.0 - retained(mv)) / (risk + RISK_OFFSET);
            let regret = |mv| (added_risk(mv).clamp(lower, upper) - lower) as f32;
            let worse = hint
                .ranking()
                .filter(|&mv| hint.retained_fraction(mv) < 1.0);
            worse.fold(RegretTerm::default(), |term, mv| RegretTerm {
                actual: if mv == played {
                    regret(mv)
                } else {
                    term.actual
                },
                worst: regret(mv).max(term.worst),
            })
        };
        let epsilon_greedy = forecast
            .and_then(|forecast| forecast.epsilon_greedy)
            .zip(hint.best);
        let epsilon_greedy_term = epsilon_greedy.map(|(survivals, best)| {
            let best = survivals[best as usize];
            compute_term(
                &|mv| survivals[mv as usize] / best,
                1.0 - best,
                EPSILON_GREEDY_BOUNDS,
            )
        });
        let coach_term = compute_term(
            &|mv| hint.retained_fraction(mv),
            analysis.risk,
            COACH_BOUNDS,
        );
        Self([coach_term, epsilon_greedy_term.unwrap_or(coach_term)])
    }
}

pub(super) fn accuracy(turns: &[TurnReview]) -> f64 {
    let relative_regret = |index: usize| {
        let terms = || turns.iter().map(|turn| turn.regret.0[index]);
        let actual = sum(terms().map(|term| term.actual.into()));
        let worst = sum(terms().map(|term| term.worst.into()));
        if actual > 0.0 { actual / worst } else { 0.0 }
    };
    100.0 - 50.0 * (relative_regret(0) + relative_regret(1))
}
