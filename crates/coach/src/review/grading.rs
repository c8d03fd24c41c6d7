//! Grading one move. It is graded as an error only as far as the values are reliable.

use twenty48_core::{Board, FourProbability, Move, Size};

use super::Grade;
use crate::advice::Assessment;
use crate::bitboard::Bitboard;
use crate::exact::Frontier;
use crate::move_generator::{BoardMoveGenerator, MoveGenerator};
use crate::network::NetworkKey;
use crate::{Basis, Coach, DeadEnd, MissingWeights, Strength};

/// On 3×3, optimal play recovers from many positions that the network considers lost. So an error
/// there must be confirmed by the solver.
const VERIFIED_AREA: usize = 9;
/// The solver searches until the tile sum has grown by this much.
const LOOKAHEAD_TILE_SUM: u64 = 24;
/// If a new largest tile is within this tile sum, the solver searches past it, because the network
/// is least accurate just before it.
const NEW_TILE_DISTANCE: u64 = 64;
/// The fraction of the best value that an optimal move can appear to lose even then.
const ERROR_MARGIN: f64 = 0.2;
/// A move that loses less than this according to the network is not verified.
const MIN_VERIFIED_LOSS: f64 = 0.175;
/// The margin from [`LATE_TILE_SUM`] on. Few games get that far, so the network is least accurate there.
const LATE_ERROR_MARGIN: f64 = 0.475;
const LATE_TILE_SUM: u64 = 896;

/// The quantity that moves are graded by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scale {
    /// The player's win probabilities.
    Probabilities,
    /// The exact values under optimal play.
    Values,
    /// A network's estimates of those, verified by the solver.
    VerifiedValues,
}

impl Scale {
    pub fn new(size: Size, basis: Basis) -> Self {
        match basis {
            Basis::Exact => Self::Values,
            _ if size.area() == VERIFIED_AREA => Self::VerifiedValues,
            _ => Self::Probabilities,
        }
    }
}

/// A grade, and the loss that it is based on.
#[derive(Clone, Copy)]
pub(crate) struct Judgement {
    /// `None` if values only rank moves, unless the move is a proven error.
    pub grade: Option<Grade>,
    /// The fraction of the player's win probability that the move loses.
    pub lost: f64,
    /// Whether the move evaluates as an error that verification did not confirm.
    pub is_disputed: bool,
}

impl Judgement {
    pub fn is_error(&self) -> bool {
        self.grade.is_some_and(Grade::is_error)
    }

    fn new(grade: Option<Grade>, lost: f64) -> Self {
        Self {
            grade,
            lost,
            is_disputed: false,
        }
    }
}

impl Coach {
    /// Grades the legal move `mv` on a board that was assessed at `strength`, or returns `None` if
    /// `node_budget` is exhausted first.
    pub(crate) fn grade(
        &mut self,
        board: &Board,
        fours: FourProbability,
        strength: Strength,
        Assessment { analysis, forecast }: &Assessment,
        mv: Move,
        node_budget: u64,
    ) -> Result<Option<Judgement>, MissingWeights> {
        let hint = &analysis.hint;
        let best = hint.best.expect("a move is legal");
        let is_best = hint.retained_fraction(mv) >= 1.0;
        let dead_end = || DeadEnd::find(board, fours, mv, best);
        let Some(forecast) = forecast else {
            let proof = if is_best { None } else { dead_end() };
            let lost = proof.map_or(0.0, |dead_end| dead_end.chance - dead_end.instead);
            return Ok(Some(Judgement::new(proof.map(Grade::from_dead_end), lost)));
        };
        if is_best {
            let is_forced = hint.values().count() == 1;
            let grade = if is_forced {
                Grade::Forced
            } else {
                Grade::Best
            };
            return Ok(Some(Judgement::new(Some(grade), 0.0)));
        }
        let scale = Scale::new(board.size(), hint.basis);
        let lost = 1.0
            - match scale {
                Scale::Probabilities => forecast.retained[mv as usize].expect("the move is legal"),
                Scale::Values | Scale::VerifiedValues => hint.retained_fraction(mv),
            };
        let grade = Grade::from_loss(lost, forecast.skill.normalized_skill);
        let is_confirmed = match scale {
            _ if !grade.is_error() => true,
            Scale::Values => true,
            Scale::VerifiedValues if lost < MIN_VERIFIED_LOSS => false,
            Scale::VerifiedValues => {
                match self.verify_with_solver(board, fours, [mv, best], node_budget)? {
                    Some(agrees) => agrees,
                    None => return Ok(None),
                }
            }
            Scale::Probabilities => {
                !self.is_hinted_at_other_strength(board, fours, mv, strength)?
                    || dead_end()
                        .is_some_and(|dead_end| Grade::from_dead_end(dead_end) >= Grade::Mistake)
            }
        };
        Ok(Some(Judgement {
            grade: Some(if is_confirmed { grade } else { Grade::Good }),
            lost,
            is_disputed: !is_confirmed,
        }))
    }

    /// Whether any strength other than `excluded` would play `mv`. Following a hint is never an
    /// error without a proof.
    fn is_hinted_at_other_strength(
        &mut self,
        board: &Board,
        fours: FourProbability,
        mv: Move,
        excluded: Strength,
    ) -> Result<bool, MissingWeights> {
        for strength in Strength::ALL
            .into_iter()
            .filter(|&strength| strength != excluded)
        {
            if self.hint(board, fours, strength)?.best == Some(mv) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the solver confirms that `played` is worse than `best` by more than the error margin.
    /// Returns `None` if `node_budget` is exhausted first.
    fn verify_with_solver(
        &mut self,
        board: &Board,
        fours: FourProbability,
        [played, best]: [Move; 2],
        node_budget: u64,
    ) -> Result<Option<bool>, MissingWeights> {
        let network = self.network(NetworkKey::coach(board.size(), fours))?;
        let network = &*network.expect("verified values come from a network");
        let board = &Bitboard::new(board, network.header().ceiling).unpack(network.size());
        let tile_sum = BoardMoveGenerator.tile_sum(*board);
        let margin = if tile_sum < LATE_TILE_SUM {
            ERROR_MARGIN
        } else {
            LATE_ERROR_MARGIN
        };
        let frontier = Frontier::Network {
            network,
            tile_sum: choose_frontier_tile_sum(tile_sum),
        };
        let values = self
            .solver
            .values(board, fours, frontier, node_budget, &mut self.node_count);
        Ok(values.map(|values| {
            let value = |mv: Move| values[mv as usize].expect("both moves are legal");
            value(played) <= (1.0 - margin) * value(best)
        }))
    }
}

/// Returns the tile sum up to which the solver searches from a board with `tile_sum`.
fn choose_frontier_tile_sum(tile_sum: u64) -> u64 {
    let top_tile = tile_sum.next_power_of_two();
    let is_near = top_tile - tile_sum <= NEW_TILE_DISTANCE.min(top_tile / 8);
    LOOKAHEAD_TILE_SUM + if is_near { top_tile } else { tile_sum }
}
