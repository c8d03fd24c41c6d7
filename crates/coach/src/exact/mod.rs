//! Exact values for the smallest boards, by memoized expectimax over every reachable position.

pub mod tablebase;

use rustc_hash::FxHashMap;
use twenty48_core::{Board, FourProbability, Size, Tile};

use self::tablebase::Tablebase;
use crate::bitboard::{Bitboard, BitboardMoveGenerator};
use crate::move_generator::{BoardMoveGenerator, MoveGenerator, transpose};
use crate::network::{Network, Simd, survival};
use crate::search::list_spawn_probabilities;

/// Boards of up to this many cells are solved to the end of the game.
pub(crate) const MAX_AREA: usize = 6;
/// The memo table is cleared between queries once it has more entries than this.
const MAX_MEMO_ENTRIES: usize = 1 << 19;
/// The initial capacity for a solve with a frontier, which usually avoids rehashing.
const INITIAL_MEMO_CAPACITY: usize = 200_000;

/// The positions at which a solve takes values from another source.
#[derive(Clone, Copy)]
pub(crate) enum Frontier<'a> {
    /// The solve continues to the end of the game.
    None,
    /// The positions that the tablebase has.
    Tablebase(&'a Tablebase),
    /// The positions with a tile sum of at least `tile_sum`, which take the estimates of `network`.
    /// The board must be square, and within the network's ceiling.
    Network { network: &'a Network, tile_sum: u64 },
}

/// The parameters that the memoized values depend on.
#[derive(Clone, Copy, PartialEq)]
struct Problem {
    size: Size,
    fours: FourProbability,
    is_packed: bool,
    frontier_tile_sum: Option<u64>,
}

/// Memoizes the values of afterstates, for one [`Problem`] at a time.
#[derive(Default)]
pub(crate) struct Solver {
    problem: Option<Problem>,
    /// The expected further score before the spawn.
    values: FxHashMap<u64, f64>,
    /// Whether the last query ran out of budget, so that its entries must be kept.
    is_unfinished: bool,
}

impl Solver {
    /// Returns each move's expected further score, or `None` if that takes more than `node_budget`
    /// nodes. Adds the nodes used to `node_count`.
    pub fn values(
        &mut self,
        board: &Board,
        fours: FourProbability,
        frontier: Frontier,
        node_budget: u64,
        node_count: &mut u64,
    ) -> Option<[Option<f64>; 4]> {
        let size = board.size();
        // On so few cells, a smaller sum cannot grow beyond the largest tile of a bitboard.
        let is_packed = BoardMoveGenerator.tile_sum(*board) < 1 << Bitboard::MAX_EXPONENT;
        let frontier_tile_sum = if let Frontier::Network { tile_sum, .. } = frontier {
            Some(tile_sum)
        } else {
            None
        };
        let problem = Some(Problem {
            size,
            fours,
            is_packed,
            frontier_tile_sum,
        });
        if self.problem != problem || self.values.len() > MAX_MEMO_ENTRIES && !self.is_unfinished {
            self.problem = problem;
            self.values.clear();
        }
        if size.area() > MAX_AREA && self.values.is_empty() {
            self.values.reserve(INITIAL_MEMO_CAPACITY);
        }
        let nodes_per_position = if is_packed { 8 } else { 48 };
        let initial_entry_count = self.values.len();
        let limit = initial_entry_count as u64 + node_budget.div_ceil(nodes_per_position).max(1);
        let spawns: Vec<_> = list_spawn_probabilities(fours).collect();
        let mut solve_state = BoundedSolve {
            values: &mut self.values,
            fours,
            spawns: &spawns,
            frontier,
            limit,
        };
        let bitboard = Bitboard::new(board, Bitboard::MAX_EXPONENT);
        let values = if !is_packed {
            solve_state.evaluate_moves(BoardMoveGenerator, *board)
        } else if size.rows() <= size.columns() {
            solve_state.evaluate_moves(BitboardMoveGenerator::new(size), bitboard)
        } else {
            let values = solve_state.evaluate_moves(
                BitboardMoveGenerator::new(transpose(size)),
                bitboard.transposed(),
            );
            values.map(|[left, right, up, down]| [up, down, left, right])
        };
        *node_count += (self.values.len() - initial_entry_count) as u64 * nodes_per_position;
        self.is_unfinished = values.is_none();
        values
    }
}

/// A depth-first solve that stops once `values` has `limit` entries. Restarting is cheap, because
/// only the current path is lost.
struct BoundedSolve<'a> {
    values: &'a mut FxHashMap<u64, f64>,
    fours: FourProbability,
    spawns: &'a [(Tile, f64)],
    frontier: Frontier<'a>,
    limit: u64,
}

impl BoundedSolve<'_> {
    fn evaluate_moves<G: MoveGenerator>(
        &mut self,
        move_generator: G,
        board: G::Board,
    ) -> Option<[Option<f64>; 4]> {
        let mut values = [None; 4];
        for (value, afterstate) in values.iter_mut().zip(move_generator.slides(board)) {
            if afterstate != board {
                let points =
                    move_generator.implied_score(afterstate) - move_generator.implied_score(board);
                *value = Some(
                    points as f64
                        + self.evaluate_chance_node(
                            move_generator,
                            afterstate,
                            move_generator.tile_sum(board),
                        )?,
                );
            }
        }
        Some(values)
    }

    /// Returns the maximum of [`Self::evaluate_moves`]. This is the hot path.
    #[inline(always)]
    fn evaluate_max_node<G: MoveGenerator>(
        &mut self,
        move_generator: G,
        board: G::Board,
        tile_sum: u64,
    ) -> Option<f64> {
        let slides = move_generator.slides(board);
        let score = move_generator.implied_score(board);
        let mut legal_mask = (0..4).fold(0_u8, |set, mv| set | u8::from(slides[mv] != board) << mv);
        let mut best = 0.0_f64;
        while legal_mask != 0 {
            let afterstate = slides[legal_mask.trailing_zeros() as usize % 4];
            best = best.max(
                (move_generator.implied_score(afterstate) - score) as f64
                    + self.evaluate_chance_node(move_generator, afterstate, tile_sum)?,
            );
            legal_mask &= legal_mask - 1;
        }
        Some(best)
    }

    #[inline(always)]
    fn evaluate_chance_node<G: MoveGenerator>(
        &mut self,
        move_generator: G,
        afterstate: G::Board,
        tile_sum: u64,
    ) -> Option<f64> {
        // Rounding depends on the order of summation, so that must not depend on which symmetry came
        // first.
        let canonical = move_generator.canonicalize(afterstate);
        self.values
            .get(&move_generator.key(canonical))
            .copied()
            .or_else(|| self.solve(move_generator, canonical, tile_sum))
    }

    fn solve<G: MoveGenerator>(
        &mut self,
        move_generator: G,
        canonical: G::Board,
        tile_sum: u64,
    ) -> Option<f64> {
        if self.values.len() as u64 >= self.limit {
            return None;
        }
        let value = self
            .get_frontier_value(move_generator, canonical, tile_sum)
            .or_else(|| self.average_over_spawns(move_generator, canonical, tile_sum))?;
        self.values.insert(move_generator.key(canonical), value);
        Some(value)
    }

    fn get_frontier_value<G: MoveGenerator>(
        &self,
        move_generator: G,
        canonical: G::Board,
        tile_sum: u64,
    ) -> Option<f64> {
        match self.frontier {
            Frontier::Tablebase(tablebase) if Tablebase::contains_tile_sum(tile_sum) => {
                tablebase.value(Bitboard(move_generator.key(canonical)), self.fours)
            }
            Frontier::Network {
                network,
                tile_sum: frontier,
            } if tile_sum >= frontier => {
                let logit = Simd::fastest().run(
                    #[inline(always)]
                    |simd| network.forward(simd, move_generator, canonical).0,
                );
                Some(
                    survival(logit)
                        * network.expected_score_within_ceiling(
                            tile_sum,
                            move_generator.implied_score(canonical),
                        ),
                )
            }
            _ => None,
        }
    }

    fn average_over_spawns<G: MoveGenerator>(
        &mut self,
        move_generator: G,
        afterstate: G::Board,
        tile_sum: u64,
    ) -> Option<f64> {
        let mut mean = 0.0;
        for &(tile, probability) in self.spawns {
            let mut total = 0.0;
            let mut count = 0.0;
            for board in move_generator.spawns(afterstate, tile) {
                total += self.evaluate_max_node(move_generator, board, tile_sum + tile.value())?;
                count += 1.0;
            }
            mean += probability * total / count;
        }
        Some(mean)
    }
}
