//! An exhaustive expectimax for the probabilities of making new tiles within a few moves.

use std::array;

use rustc_hash::FxHashMap;
use twenty48_core::{Board, FourProbability, Tile};

use crate::bitboard::{Bitboard, BitboardMoveGenerator};
use crate::move_generator::{BoardMoveGenerator, MoveGenerator};
use crate::search::list_spawn_probabilities;

/// The number of tile values that are tracked, downwards from twice the largest tile.
const TRACKED_TILE_COUNT: usize = 12;
/// Moves that score less than this cannot make a tracked tile of interest.
const MIN_MERGE_POINTS: u64 = 16;

/// The probability of making each tracked tile, followed by the expected number of empty cells. Each
/// component is maximized separately.
type Expectations = [f64; TRACKED_TILE_COUNT + 1];

/// For each tracked tile, the sum of the tiles of at least that value.
type TileSums = [u64; TRACKED_TILE_COUNT];

/// The result of a lookahead from one afterstate.
pub(super) struct LookaheadResult {
    largest: u8,
    expectations: Expectations,
}

impl LookaheadResult {
    /// Returns the probability of making `tile`, which must be at least 16.
    pub fn tile_probability(&self, tile: Tile) -> f64 {
        let below_largest = self.largest.checked_sub(tile.exponent());
        let tile_probability = below_largest
            .and_then(|index| self.expectations[..TRACKED_TILE_COUNT].get(usize::from(index)));
        tile_probability.copied().unwrap_or(0.0)
    }

    pub fn expected_empty_count(&self) -> f64 {
        self.expectations[TRACKED_TILE_COUNT]
    }
}

/// Searches the afterstates of one root board, with a shared transposition table.
pub(super) struct Lookahead {
    /// The exponent of twice the top tile.
    largest: u8,
    before: TileSums,
    spawns: Vec<(Tile, f64)>,
    table: FxHashMap<(u64, u8), Expectations>,
}

impl Lookahead {
    pub fn new(before: &Board, fours: FourProbability) -> Self {
        let largest = before.max_tile().map_or(0, Tile::exponent) + 1;
        Self {
            largest,
            before: compute_tile_sums(BoardMoveGenerator.exponents(*before), largest),
            spawns: list_spawn_probabilities(fours).collect(),
            table: FxHashMap::default(),
        }
    }

    /// Searches `moves` further moves from `afterstate`.
    pub fn search(&mut self, afterstate: &Board, moves: u8) -> LookaheadResult {
        let made_mask = self.find_made_tiles(BoardMoveGenerator, *afterstate);
        let expectations = match Bitboard::try_from_exact(afterstate) {
            Some(bitboard) => self.evaluate_chance_node(
                BitboardMoveGenerator::new(afterstate.size()),
                bitboard,
                made_mask,
                moves,
            ),
            None => self.evaluate_chance_node(BoardMoveGenerator, *afterstate, made_mask, moves),
        };
        LookaheadResult {
            largest: self.largest,
            expectations,
        }
    }

    /// `made_mask` must be [`Self::find_made_tiles`] of `afterstate`.
    fn evaluate_chance_node<G: MoveGenerator>(
        &mut self,
        move_generator: G,
        afterstate: G::Board,
        made_mask: u16,
        moves: u8,
    ) -> Expectations {
        let key = (move_generator.key(afterstate), moves);
        if let Some(cached) = self.table.get(&key) {
            return *cached;
        }
        let cell_probability = 1.0 / f64::from(move_generator.empty_count(afterstate));
        let mut expectations = Expectations::default();
        for spawn in 0..self.spawns.len() {
            let (tile, probability) = self.spawns[spawn];
            for board in move_generator.spawns(afterstate, tile) {
                let best = self.evaluate_max_node(move_generator, board, made_mask, moves - 1);
                for (expectation, best) in expectations.iter_mut().zip(best) {
                    *expectation += probability * cell_probability * best;
                }
            }
        }
        self.table.insert(key, expectations);
        expectations
    }

    /// Returns the componentwise maximum over the moves on `board`, with `remaining_moves` moves
    /// after each.
    #[inline(always)]
    fn evaluate_max_node<G: MoveGenerator>(
        &mut self,
        move_generator: G,
        board: G::Board,
        made_mask: u16,
        remaining_moves: u8,
    ) -> Expectations {
        let score = move_generator.implied_score(board);
        let mut combined_mask = made_mask;
        let mut max_empty_count = 0;
        let mut best = Expectations::default();
        for afterstate in move_generator
            .slides(board)
            .into_iter()
            .filter(|&afterstate| afterstate != board)
        {
            let made_mask = if move_generator.implied_score(afterstate) - score < MIN_MERGE_POINTS {
                made_mask
            } else {
                self.find_made_tiles(move_generator, afterstate)
            };
            combined_mask |= made_mask;
            if remaining_moves == 0 {
                max_empty_count = max_empty_count.max(move_generator.empty_count(afterstate));
            } else {
                let expectations = self.evaluate_chance_node(
                    move_generator,
                    afterstate,
                    made_mask,
                    remaining_moves,
                );
                best = array::from_fn(|index| best[index].max(expectations[index]));
            }
        }
        for (index, tile_probability) in best[..TRACKED_TILE_COUNT].iter_mut().enumerate() {
            *tile_probability = if combined_mask >> index & 1 == 1 {
                1.0
            } else {
                *tile_probability
            };
        }
        best[TRACKED_TILE_COUNT] += f64::from(max_empty_count);
        best
    }

    /// Returns a bit for each tracked tile that has been made between the root and `board`.
    fn find_made_tiles<G: MoveGenerator>(&self, move_generator: G, board: G::Board) -> u16 {
        let current_sums = compute_tile_sums(move_generator.exponents(board), self.largest);
        (0..TRACKED_TILE_COUNT).fold(0, |made_mask, index| {
            made_mask | u16::from(current_sums[index] > self.before[index]) << index
        })
    }
}

fn compute_tile_sums(exponents: impl Iterator<Item = u8>, largest: u8) -> TileSums {
    let mut tile_sums = [0; TRACKED_TILE_COUNT];
    for exponent in exponents {
        if let Some(tile_sum) = tile_sums.get_mut(usize::from(largest.saturating_sub(exponent))) {
            *tile_sum += 1 << exponent;
        }
    }
    (1..TRACKED_TILE_COUNT).for_each(|index| tile_sums[index] += tile_sums[index - 1]);
    tile_sums
}
