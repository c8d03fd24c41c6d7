//! Finding a game's turning points, and whether a move or a spawn caused the loss.

use twenty48_core::Spawn;

use super::{Grade, TurnReview};
use crate::MoveProbabilities;

/// The minimum [`weight`] of the first, second and third turning point, for a beginner.
const MIN_WEIGHTS: [f32; 3] = [0.0, 0.02, 0.04];
/// The minimum distance between turning points, so that one error is not reported twice.
const TURNING_POINT_GAP: usize = 5;
/// Beyond this many turns before the end, an error's weight is not discounted further.
const MAX_DISCOUNTED_TURNS: usize = 255;
/// If values only rank moves, the losing move must be within this many turns of the end.
const MAX_LOSING_MOVE_DISTANCE: usize = 8;

/// The cause of a loss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LossCause {
    /// The player's moves.
    Mistake {
        /// The costliest error from which the win probability never recovered.
        turn: usize,
    },
    /// No move was found to be the cause. One spawn may have been the main one.
    Luck(Option<BadSpawn>),
}

/// A spawn from which the win probability never recovered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadSpawn {
    /// The turn that it ended.
    pub turn: usize,
    /// The tile and its cell.
    pub spawn: Spawn,
    /// The probability of a spawn that is at least as bad.
    pub odds: f64,
}

/// Returns the turns in reverse order, each with the highest win probability after it.
fn iterate_with_later_maximum(turns: &[TurnReview]) -> impl Iterator<Item = (&TurnReview, f32)> {
    turns.iter().rev().scan(0.0_f32, |best, turn| {
        let later = *best;
        *best = turn
            .chances
            .map_or(0.0, |chances| chances.at_best())
            .max(later);
        Some((turn, later))
    })
}

/// Returns the error that lost a finished game, if any. It is in `unexplained` only if there is no
/// other.
pub(super) fn find_losing_move(turns: &[TurnReview], unexplained: &[usize]) -> Option<usize> {
    let is_lasting = |&(turn, later): &(&TurnReview, f32)| match turn
        .chances
        .filter(MoveProbabilities::has_nonzero)
    {
        // An error is not the cause if the player regained most of its cost.
        Some(chances) => later <= chances.at_best() * (1.0 - turn.lost / 4.0),
        None => turns.len() - turn.turn < MAX_LOSING_MOVE_DISTANCE,
    };
    let errors =
        iterate_with_later_maximum(turns).filter(|entry| entry.0.is_error() && is_lasting(entry));
    let errors = Vec::from_iter(errors.map(|(turn, _)| turn));
    let is_cause = errors.len() > 1 || errors.first()?.grade >= Some(Grade::Mistake);
    let explained = errors
        .iter()
        .filter(|turn| !unexplained.contains(&turn.turn));
    let worst =
        find_costliest(explained.copied()).or_else(|| find_costliest(errors.iter().copied()));
    worst.filter(|_| is_cause).map(|turn| turn.turn)
}

/// Returns the turn whose spawn caused the largest permanent drop in the win probability.
pub(super) fn find_worst_spawn(turns: &[TurnReview]) -> Option<usize> {
    let next_best = |turn: &TurnReview| Some(turns.get(turn.turn)?.chances?.at_best());
    let drops = iterate_with_later_maximum(turns).filter_map(|(turn, later)| {
        let before = turn.chances?.after(turn.mv)?;
        (later < before).then(|| (turn.turn, before - next_best(turn).unwrap_or(0.0)))
    });
    let largest_drop = drops.max_by(|a, b| a.1.total_cmp(&b.1));
    largest_drop
        .map(|(turn, _)| turn)
        .or(turns.last().map(|turn| turn.turn))
}

/// Returns the losing move `lost`, and the errors of highest weight that are not in `unexplained`.
/// `normalized_skill` is as in [`Grade::from_loss`].
pub(super) fn find_turning_points(
    turns: &[TurnReview],
    lost: Option<usize>,
    unexplained: &[usize],
    normalized_skill: f64,
) -> Vec<usize> {
    let weight = |turn: &TurnReview| weight(turn, turns.len());
    let mut points = Vec::from_iter(lost);
    for min_weight in &MIN_WEIGHTS[points.len()..] {
        let min_weight = min_weight * Grade::relative_threshold(normalized_skill) as f32;
        let is_separated = |turn: usize| {
            points
                .iter()
                .all(|point| point.abs_diff(turn) >= TURNING_POINT_GAP)
        };
        let candidates = turns.iter().filter(|turn| {
            turn.is_error()
                && weight(turn) >= min_weight
                && is_separated(turn.turn)
                && !unexplained.contains(&turn.turn)
        });
        let next = candidates.max_by(|a, b| weight(a).total_cmp(&weight(b)));
        points.extend(next.map(|turn| turn.turn));
    }
    let in_order = turns.iter().map(|turn| turn.turn);
    in_order.filter(|turn| points.contains(turn)).collect()
}

/// Returns an error's cost, discounted by the number of later turns. Playouts show that early errors
/// matter less than their cost suggests.
fn weight(error: &TurnReview, last_turn: usize) -> f32 {
    let later_turn_count = (last_turn - error.turn).min(MAX_DISCOUNTED_TURNS);
    error.cost() / (1.0 + later_turn_count as f32).sqrt().sqrt()
}

fn find_costliest<'a>(turns: impl Iterator<Item = &'a TurnReview>) -> Option<&'a TurnReview> {
    turns.max_by(|a, b| a.cost().total_cmp(&b.cost()))
}
