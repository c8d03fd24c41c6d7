//! Evaluating the moves of one position with the solver, a network or the heuristic. Hints and
//! reviews both start here.

use std::array;

use twenty48_core::{Board, FourProbability, Move};

use crate::bitboard::{Bitboard, BitboardMoveGenerator};
use crate::dead_end::get_loss_probability;
use crate::exact::Frontier;
use crate::hint::find_first_best;
use crate::move_generator::{BoardMoveGenerator, MoveGenerator};
use crate::network::{Network, NetworkKey};
use crate::search::{Evaluator, HeuristicEvaluator, NetworkEvaluator, Search};
use crate::tablebase::Tablebase;
use crate::{Basis, Coach, Hint, MissingWeights, Strength, exact, is_measured};

/// The fixed cost of an analysis, in nodes.
const SETUP_NODE_COUNT: u64 = 20;
/// The risk that is assumed where no network estimates one.
const ASSUMED_RISK: f64 = 0.25;

/// Indexed like `Move::ALL`, with `None` for an illegal move.
type Values = [Option<f64>; 4];

/// The evaluation of a position.
pub(crate) struct Analysis {
    pub hint: Hint,
    /// The probability of losing within the network's horizon after the best move.
    pub risk: f64,
    /// The probability of surviving the network's horizon after each move. Without a network it is
    /// the move's value, normalized to between 0 and 1.
    pub survivals: Values,
}

impl Coach {
    /// Evaluates the moves on `board`, or returns `None` if `node_budget` is exhausted first.
    pub(crate) fn analyse(
        &mut self,
        board: &Board,
        fours: FourProbability,
        strength: Strength,
        node_budget: u64,
    ) -> Result<Option<Analysis>, MissingWeights> {
        self.node_count += SETUP_NODE_COUNT;
        let size = board.size();
        let network = self.network(NetworkKey::coach(size, fours))?;
        let tablebase = self.tablebase(size)?;
        let tablebase =
            tablebase.filter(|_| BoardMoveGenerator.tile_sum(*board) < Tablebase::MAX_TILE_SUM);
        let is_solved = size.area() <= exact::MAX_AREA || tablebase.is_some();
        let (basis, gives_scores) = match &network {
            Some(network) => (Basis::Network, network.header().key.fours == fours),
            None if is_solved && is_measured(size, fours) => (Basis::Exact, true),
            None => (Basis::Heuristic, false),
        };
        let survivals = network.as_deref().map(|network| {
            if board.is_stuck() {
                [None; 4]
            } else if Bitboard::supports(size) {
                self.search_with_network(
                    network,
                    BitboardMoveGenerator::new(size),
                    board,
                    fours,
                    strength,
                )
            } else {
                self.search_with_network(network, BoardMoveGenerator, board, fours, strength)
            }
        });
        let values = match network.zip(survivals) {
            _ if board.is_stuck() => Some([None; 4]),
            Some((network, survivals)) => Some(to_expected_scores(
                board,
                survivals,
                network.expected_score_if_alive(board),
            )),
            None if is_solved => {
                let frontier = tablebase
                    .as_deref()
                    .map_or(Frontier::None, Frontier::Tablebase);
                self.solver
                    .values(board, fours, frontier, node_budget, &mut self.node_count)
            }
            None => {
                let budget = HeuristicEvaluator::budget(strength);
                Some(self.run_search(HeuristicEvaluator::for_root(board), *board, fours, budget))
            }
        };
        let Some(mut values) = values else {
            return Ok(None);
        };
        let best = exclude_certain_loss(board, fours, basis, &mut values);
        let tile_sum = BoardMoveGenerator.tile_sum(*board) as f64;
        let normalized_values =
            values.map(|value| value.map(|value| value / (value + 2.0 * tile_sum)));
        Ok(Some(Analysis {
            hint: Hint {
                best,
                basis,
                gives_scores,
                values,
            },
            risk: survivals
                .and_then(find_first_best)
                .map_or(ASSUMED_RISK, |(_, survival)| 1.0 - survival),
            survivals: survivals.unwrap_or(normalized_values),
        }))
    }

    /// As [`Coach::analyse`], without a node budget.
    pub(crate) fn analyse_fully(
        &mut self,
        board: &Board,
        fours: FourProbability,
        strength: Strength,
    ) -> Result<Analysis, MissingWeights> {
        let analysis = self.analyse(board, fours, strength, u64::MAX)?;
        Ok(analysis.expect("the budget is unlimited"))
    }

    fn search_with_network(
        &mut self,
        network: &Network,
        move_generator: impl MoveGenerator,
        board: &Board,
        fours: FourProbability,
        strength: Strength,
    ) -> Values {
        let root = move_generator.import(board, network.header().ceiling);
        let budget = strength.budget() * (1 + self.extra_budget_factor);
        self.run_search(
            NetworkEvaluator::new(network, move_generator),
            root,
            fours,
            budget,
        )
    }

    fn run_search<D: Evaluator>(
        &mut self,
        domain: D,
        root: <D::MoveGenerator as MoveGenerator>::Board,
        fours: FourProbability,
        budget: u64,
    ) -> Values {
        let mut search = Search::new(domain, fours, &mut self.transposition_table);
        let values = search.run(root, budget);
        self.node_count += search.node_count();
        values
    }
}

/// Returns the best move, which never certainly ends the game if another certainly does not. An
/// evaluator can miss such a loss, so `values` is corrected: the losing move is worth only its
/// merges, and less than the best.
fn exclude_certain_loss(
    board: &Board,
    fours: FourProbability,
    basis: Basis,
    values: &mut Values,
) -> Option<Move> {
    let find_best_move = |values: Values| find_first_best(values).map(|(mv, _)| mv);
    if board.empty_count() > 1 {
        return find_best_move(*values);
    }
    let mut safe_values = [None; 4];
    let mut remaining_values = *values;
    let mut best_losing_value = None::<f64>;
    for mv in Move::ALL {
        let Some(slide) = board.slide(mv) else {
            continue;
        };
        let chance = get_loss_probability(&slide.board, fours, 1);
        if chance == 0.0 {
            safe_values[mv as usize] = values[mv as usize];
        } else if chance >= 1.0 - f64::EPSILON {
            let value = if basis == Basis::Heuristic {
                0.0
            } else {
                slide.points as f64
            };
            remaining_values[mv as usize] = None;
            values[mv as usize] = Some(value);
            best_losing_value = Some(best_losing_value.map_or(value, |best| best.max(value)));
        }
    }
    match find_first_best(safe_values).zip(best_losing_value) {
        Some(_) if basis == Basis::Exact => find_best_move(remaining_values),
        Some(((mv, value), losing_value)) => {
            values[mv as usize] = Some(value.max(losing_value.next_up()));
            find_best_move(*values)
        }
        None => find_best_move(*values),
    }
}

/// Converts each move's survival probability to its expected further score.
///
/// A network does not distinguish immediate merges from later ones. When the game is almost lost, or
/// the tiles exceed its ceiling, the immediate merges can rival its whole prediction, so they count
/// as certain.
fn to_expected_scores(board: &Board, survivals: Values, score_if_alive: f64) -> Values {
    let points = Move::ALL.map(|mv| board.slide(mv).map_or(0.0, |slide| slide.points as f64));
    let predicted_score =
        score_if_alive * find_first_best(survivals).map_or(0.0, |(_, survival)| survival);
    let are_merges_significant = points
        .iter()
        .any(|&points| is_significant(points, predicted_score));
    array::from_fn(|mv| {
        let survival = survivals[mv]?;
        let points = points[mv];
        Some(if are_merges_significant {
            points + survival * (score_if_alive - points).max(0.0)
        } else {
            points.max(survival * score_if_alive)
        })
    })
}

/// Whether the `points` of a merge are too large a part of the `predicted_score` to be ignored.
#[inline]
pub(crate) fn is_significant(points: f64, predicted_score: f64) -> bool {
    2.0 * points >= predicted_score
}
