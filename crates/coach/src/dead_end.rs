//! The exact probability that a move loses the game within a few more moves.

use std::ops::RangeInclusive;

use twenty48_core::{Board, FourProbability, Move};

use crate::bitboard::{Bitboard, BitboardMoveGenerator};
use crate::move_generator::{BoardMoveGenerator, MoveGenerator};
use crate::search::list_spawn_probabilities;

/// The lookahead of [`DeadEnd::find`], in moves.
const MAX_LOOKAHEAD: u8 = 3;
const MAX_DEEP_LOOKAHEAD: u8 = 5;
/// A move leads to a dead end if it raises the probability of a loss by this much, and at least
/// doubles it.
const MIN_ADDED_PROBABILITY: f64 = 0.05;
/// The nearest dead end is reported, unless a later one raises the probability by this much more.
const LATER_DEAD_END_MARGIN: f64 = 0.15;

/// Proof that one move is far more likely than another to end the game soon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DeadEnd {
    /// The number of moves, this one included.
    pub within: u8,
    /// The probability that the game is over by then, with the safest play after the move.
    pub chance: f64,
    /// The same probability after the better move.
    pub instead: f64,
}

impl DeadEnd {
    /// Returns the dead end that `played` leads to on `board` and `better` avoids, or `None` if
    /// either move is illegal.
    pub fn find(board: &Board, fours: FourProbability, played: Move, better: Move) -> Option<Self> {
        let played = board.slide(played)?.board;
        let better = board.slide(better)?.board;
        Self::find_within(1..=MAX_LOOKAHEAD, &played, &better, fours)
    }

    /// As [`DeadEnd::find`] for two afterstates, up to [`MAX_DEEP_LOOKAHEAD`] moves. It is much
    /// slower.
    pub(crate) fn find_deep(
        played: &Board,
        better: &Board,
        fours: FourProbability,
    ) -> Option<Self> {
        Self::find_within(
            MAX_LOOKAHEAD + 1..=MAX_DEEP_LOOKAHEAD,
            played,
            better,
            fours,
        )
    }

    fn find_within(
        distances: RangeInclusive<u8>,
        played: &Board,
        better: &Board,
        fours: FourProbability,
    ) -> Option<Self> {
        let dead_ends = distances.filter_map(|within| {
            let chance = get_loss_probability(played, fours, within);
            if chance < MIN_ADDED_PROBABILITY {
                return None;
            }
            let instead = get_loss_probability(better, fours, within);
            let is_far_worse = chance - instead >= MIN_ADDED_PROBABILITY.max(instead);
            is_far_worse.then_some(Self {
                within,
                chance,
                instead,
            })
        });
        let added_probability = |dead_end: Self| dead_end.chance - dead_end.instead;
        dead_ends.reduce(|near, far| {
            if added_probability(far) >= added_probability(near) + LATER_DEAD_END_MARGIN {
                far
            } else {
                near
            }
        })
    }
}

/// Returns the probability that the game is over within `spawn_count` spawns from `afterstate`, with
/// the safest play.
pub(crate) fn get_loss_probability(
    afterstate: &Board,
    fours: FourProbability,
    spawn_count: u8,
) -> f64 {
    if afterstate.empty_count() > spawn_count.into() {
        return 0.0;
    }
    match Bitboard::try_from_exact(afterstate) {
        Some(bitboard) => compute_loss_probability(
            BitboardMoveGenerator::new(afterstate.size()),
            bitboard,
            fours,
            spawn_count,
        ),
        None => compute_loss_probability(BoardMoveGenerator, *afterstate, fours, spawn_count),
    }
}

fn compute_loss_probability<G: MoveGenerator>(
    move_generator: G,
    afterstate: G::Board,
    fours: FourProbability,
    spawn_count: u8,
) -> f64 {
    if move_generator.empty_count(afterstate) > spawn_count.into() {
        return 0.0;
    }
    mean_over_spawns(move_generator, afterstate, fours, |board| {
        let mut minimum = 1.0_f64;
        for next in move_generator.slides(board) {
            if next != board && minimum > 0.0 {
                minimum = minimum.min(compute_loss_probability(
                    move_generator,
                    next,
                    fours,
                    spawn_count - 1,
                ));
            }
        }
        minimum
    })
}

/// Returns the expectation of `value` over all spawns on `afterstate`.
pub(crate) fn mean_over_spawns<G: MoveGenerator>(
    move_generator: G,
    afterstate: G::Board,
    fours: FourProbability,
    value: impl Fn(G::Board) -> f64,
) -> f64 {
    let mut total = 0.0;
    for (tile, probability) in list_spawn_probabilities(fours) {
        total += probability
            * move_generator
                .spawns(afterstate, tile)
                .map(&value)
                .sum::<f64>();
    }
    total / f64::from(move_generator.empty_count(afterstate))
}

/// Returns each successor of `afterstate` with its probability.
pub(crate) fn list_successors(
    afterstate: &Board,
    fours: FourProbability,
) -> impl Iterator<Item = (Board, f64)> {
    let empty_cell_count = afterstate.empty_count() as f64;
    list_spawn_probabilities(fours).flat_map(move |(tile, probability)| {
        afterstate
            .empty_cells()
            .map(move |cell| (afterstate.with(cell, tile), probability / empty_cell_count))
    })
}
