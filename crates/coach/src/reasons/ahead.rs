//! Reasons that depend on future spawns and moves.

use twenty48_core::{Board, Move, Tile};

use super::layout::find_cornered_max_tile;
use super::lookahead::{Lookahead, LookaheadResult};
use super::merges::pairs;
use super::{Fact, MoveComparison, Reason};
use crate::DeadEnd;
use crate::dead_end::mean_over_spawns;
use crate::move_generator::BoardMoveGenerator;

/// A risk is reported if it is this much more probable after the played move, and at least twice as
/// probable.
const MIN_ADDED_RISK: f64 = 0.05;
/// The lack of a merge is reported only with at most this many empty cells, and the following
/// probability.
const MAX_NO_MERGE_EMPTY_CELLS: usize = 4;
const MIN_NO_MERGE_PROBABILITY: f64 = 0.3;
/// The lookahead is not deepened if that could generate more afterstates than this.
const MAX_AFTERSTATES: usize = 150_000;
const MAX_DEPTH: u8 = 5;
/// This depth is affordable on any board that is full enough to need it.
const SHALLOW_DEPTH: u8 = 3;
/// A new tile is reported if it is this much more probable after the better move, and at least twice
/// as probable.
const MIN_ADDED_TILE_PROBABILITY: f64 = 0.25;
/// Smaller tiles are made too often to be worth reporting.
const MIN_NEW_EXPONENT: u8 = 4;
/// The minimum difference in the expected number of empty cells that is reported.
const MIN_ADDED_EMPTY_CELLS: f64 = 0.4;

impl MoveComparison {
    pub(super) fn find_forced_out(&self) -> Option<Reason> {
        let (corner, tile) = find_cornered_max_tile(&self.played)?;
        let (better_corner, _) = find_cornered_max_tile(&self.better)?;
        let is_forced_out = |board: &Board| {
            let mut slides = Move::ALL.into_iter().filter_map(|mv| board.slide(mv));
            !board.is_stuck() && slides.all(|slide| find_cornered_max_tile(&slide.board).is_none())
        };
        let (chance, instead) = self.compare_risk(is_forced_out)?;
        Some(Reason {
            fact: Fact::ForcedOut {
                tile,
                chance,
                instead,
            },
            after_played: vec![corner],
            after_better: vec![better_corner],
        })
    }

    pub(super) fn find_no_merge(&self) -> Option<Reason> {
        let (chance, instead) = self.compare_risk(|board| pairs(board).next().is_none())?;
        (self.played.empty_count() <= MAX_NO_MERGE_EMPTY_CELLS
            && chance >= MIN_NO_MERGE_PROBABILITY)
            .then(|| self.highlight_largest_pair(Fact::NoMerge { chance, instead }))
    }

    pub(super) fn explain_dead_end(&self, dead_end: DeadEnd) -> Reason {
        Reason {
            after_played: self.played.empty_cells().collect(),
            ..self.highlight_largest_pair(Fact::DeadEnd(dead_end))
        }
    }

    /// Compares the numbers of empty cells in the afterstates.
    pub(super) fn find_crowded(&self) -> Option<Reason> {
        let [room, instead] = [self.played, self.better].map(|board| board.empty_count() as f64);
        Some(Reason {
            fact: compare_empty_counts(1, room, instead)?,
            after_played: self.played.empty_cells().collect(),
            after_better: self.better.empty_cells().collect(),
        })
    }

    /// Finds a tile that the better move makes much more probable within [`SHALLOW_DEPTH`] moves.
    pub(super) fn find_near_chain(&self) -> Option<Reason> {
        let mut lookahead = self
            .is_depth_affordable(SHALLOW_DEPTH)
            .then(|| self.create_lookahead())?;
        let fact = find_missed_chain(
            SHALLOW_DEPTH,
            &self.search_both(SHALLOW_DEPTH, &mut lookahead),
        )?;
        Some(self.highlight_largest_pair(fact))
    }

    /// Returns the first reason that iterative deepening finds.
    pub(super) fn find_deep_reason(&self) -> Option<Reason> {
        let is_nearly_full = self.played.empty_count() <= 2;
        let dead_end =
            is_nearly_full.then(|| DeadEnd::find_deep(&self.played, &self.better, self.fours));
        if let Some(dead_end) = dead_end.flatten() {
            return Some(self.explain_dead_end(dead_end));
        }
        let mut lookahead = self.create_lookahead();
        let mut distances = (2..=MAX_DEPTH).take_while(|&moves| self.is_depth_affordable(moves));
        let fact = distances.find_map(|moves| {
            let results = self.search_both(moves, &mut lookahead);
            let [played, better] = &results;
            find_missed_chain(moves, &results).or_else(|| {
                compare_empty_counts(
                    moves,
                    played.expected_empty_count(),
                    better.expected_empty_count(),
                )
            })
        })?;
        Some(self.highlight_largest_pair(fact))
    }

    fn create_lookahead(&self) -> Lookahead {
        Lookahead::new(&self.before, self.fours)
    }

    /// Returns the results for the played move and for the better one.
    fn search_both(&self, moves: u8, lookahead: &mut Lookahead) -> [LookaheadResult; 2] {
        [self.played, self.better].map(|afterstate| lookahead.search(&afterstate, moves - 1))
    }

    fn is_depth_affordable(&self, moves: u8) -> bool {
        let room = self.played.empty_count().max(self.better.empty_count());
        // Two tiles for each empty cell, and about three legal moves after each.
        (6 * room.max(2)).pow(u32::from(moves) - 1) <= MAX_AFTERSTATES
    }

    /// Returns the probabilities that `predicate` holds after the spawn for the played and the
    /// better move, if the first is much higher.
    fn compare_risk(&self, predicate: impl Fn(&Board) -> bool) -> Option<(f64, f64)> {
        let after = |&afterstate| {
            mean_over_spawns(BoardMoveGenerator, afterstate, self.fours, |board| {
                predicate(&board).into()
            })
        };
        let chance = after(&self.played);
        let instead = after(&self.better);
        (chance - instead >= MIN_ADDED_RISK.max(instead)).then_some((chance, instead))
    }
}

fn compare_empty_counts(moves: u8, room: f64, instead: f64) -> Option<Fact> {
    (instead - room >= MIN_ADDED_EMPTY_CELLS).then_some(Fact::Crowded {
        moves,
        room,
        instead,
    })
}

/// The largest tile whose probabilities differ significantly decides.
fn find_missed_chain(moves: u8, [played, better]: &[LookaheadResult; 2]) -> Option<Fact> {
    let is_far_likelier =
        |more: f64, less: f64| more - less >= MIN_ADDED_TILE_PROBABILITY.max(less);
    let tiles = (MIN_NEW_EXPONENT..).map_while(Tile::from_exponent);
    let probabilities = tiles.map(|tile| {
        (
            tile,
            better.tile_probability(tile),
            played.tile_probability(tile),
        )
    });
    let (tile, chance, instead) = probabilities
        .filter(|&(_, a, b)| is_far_likelier(a, b) || is_far_likelier(b, a))
        .last()?;
    (chance > instead).then_some(Fact::ChainMissed {
        tile,
        moves,
        chance,
        instead,
    })
}
