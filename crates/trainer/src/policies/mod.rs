//! Scripted policies of many styles and strengths, which approximate human players.

mod catalog;
mod heuristic;

use anyhow::Result;
use fastrand::Rng;
use twenty48_coach::bitboard::{Bitboard, BitboardMoveGenerator};
use twenty48_coach::move_generator::MoveGenerator;
use twenty48_coach::{Coach, Strength};
use twenty48_core::{Board, Game, Move, Rules, Spawner, Tile};

pub use catalog::{TEST_POLICIES, TRAINING_POLICIES, VALIDATION_POLICIES};
use heuristic::Heuristic;

/// With more empty cells than this, no policy searches deeper than one spawn.
const MAX_DEEP_SEARCH_EMPTY_CELLS: usize = 3;
/// The value of a lost board, which is below that of any other.
const LOSS_VALUE: f32 = -1e6;

#[derive(Clone, Copy)]
pub struct Policy {
    pub name: &'static str,
    pub style: Style,
    /// The probability of a random move.
    epsilon: f32,
}

#[derive(Clone, Copy)]
pub enum Style {
    Random,
    /// Repeats these moves in order, or plays a random one if none is legal.
    Cycle(&'static [Move]),
    /// The first of these that is legal.
    Prefer([Move; 4]),
    /// Maximizes the heuristic over the afterstates.
    Greedy(Heuristic),
    /// Expectimax to this depth, over spawns of a 2 only.
    Expectimax(Heuristic, u8),
    /// Maximizes the empty cells after short random rollouts.
    MonteCarlo {
        games: u8,
        moves: u8,
    },
    Coach(Strength),
}

impl Policy {
    /// Whether the policy ignores the board, apart from legality.
    pub fn is_blind(&self) -> bool {
        matches!(
            self.style,
            Style::Random | Style::Cycle(_) | Style::Prefer(_)
        )
    }
}

/// A policy with its state.
pub struct Agent {
    policy: Policy,
    rules: Rules,
    move_generator: BitboardMoveGenerator,
    coach: Coach,
    spawner: Spawner,
    /// The position in a [`Style::Cycle`].
    cycle_index: usize,
    pub rng: Rng,
    /// The number of spawns so far.
    moves: usize,
    pub node_count: u64,
}

impl Agent {
    pub fn new(policy: Policy, rules: Rules, mut rng: Rng) -> Self {
        Self {
            policy,
            rules,
            move_generator: BitboardMoveGenerator::new(rules.size),
            coach: Coach::new(),
            spawner: Spawner::new(rng.u64(..), rules.fours),
            cycle_index: 0,
            rng,
            moves: 0,
            node_count: 0,
        }
    }

    /// Plays a whole game.
    pub fn play(&mut self) -> Result<Game> {
        let mut game = Game::new(self.rules, self.rng.u64(..));
        while let Some(mv) = self.choose(Bitboard::new(game.board(), Bitboard::MAX_EXPONENT)) {
            game.advance(mv)?;
        }
        Ok(game)
    }

    /// Whether a playout from `board` reaches `goal`. It starts with `first` if that is given, and
    /// calls `on_turn` with each board and its move.
    pub fn reaches(
        &mut self,
        board: &Board,
        first: Option<Move>,
        goal: Tile,
        mut on_turn: impl FnMut(Bitboard, Move),
    ) -> bool {
        let mut board = Bitboard::new(board, Bitboard::MAX_EXPONENT);
        let mut next = first.or_else(|| self.choose(board));
        while let Some(mv) = next {
            let afterstate = self.move_generator.slides(board)[mv as usize];
            // On a bitboard, two of the largest tile merge into one of the same value.
            if afterstate.exponents().contains(&goal.exponent())
                || self.has_saturated_merge(afterstate, board)
            {
                return true;
            }
            on_turn(board, mv);
            board = self.spawn(afterstate);
            next = self.choose(board);
        }
        false
    }

    /// Returns the policy's move, or `None` if the game is over.
    pub fn choose(&mut self, board: Bitboard) -> Option<Move> {
        self.node_count += 4;
        let slides = self.move_generator.slides(board);
        let is_legal = |mv: &Move| slides[*mv as usize] != board;
        let mut shuffled = Move::ALL;
        self.rng.shuffle(&mut shuffled);
        let random_move = shuffled.into_iter().find(is_legal)?;
        let maximize = |evaluate: &mut dyn FnMut(Bitboard) -> f32| {
            let evaluated = shuffled
                .into_iter()
                .filter(is_legal)
                .map(|mv| (mv, evaluate(slides[mv as usize])));
            evaluated
                .max_by(|a, b| a.1.total_cmp(&b.1))
                .map(|best| best.0)
        };
        let chosen = match self.policy.style {
            _ if self.rng.f32() < self.policy.epsilon => None,
            Style::Random => None,
            Style::Cycle(moves) => (0..moves.len()).find_map(|_| {
                self.cycle_index += 1;
                Some(moves[self.cycle_index % moves.len()]).filter(is_legal)
            }),
            Style::Prefer(moves) => moves.into_iter().find(is_legal),
            Style::Greedy(heuristic) => {
                maximize(&mut |afterstate| self.search(heuristic, afterstate, 0))
            }
            Style::Expectimax(heuristic, depth) => {
                let is_nearly_full =
                    self.move_generator.empty_count(board) as usize <= MAX_DEEP_SEARCH_EMPTY_CELLS;
                maximize(&mut |afterstate| {
                    self.search(
                        heuristic,
                        afterstate,
                        if is_nearly_full { depth } else { 1 },
                    )
                })
            }
            Style::MonteCarlo { games, moves } => maximize(&mut |afterstate| {
                (0..games)
                    .map(|_| self.count_empty_after_rollout(afterstate, moves))
                    .sum()
            }),
            Style::Coach(strength) => {
                self.node_count += if strength == Strength::Fast { 12 } else { 100 };
                let board = self.move_generator.export(board);
                self.coach
                    .hint(&board, self.rules.fours, strength)
                    .ok()?
                    .best
            }
        };
        Some(chosen.unwrap_or(random_move))
    }

    fn has_saturated_merge(&self, afterstate: Bitboard, board: Bitboard) -> bool {
        board.exponents().contains(&Bitboard::MAX_EXPONENT)
            && self.move_generator.tile_sum(afterstate) < self.move_generator.tile_sum(board)
    }

    fn spawn(&mut self, afterstate: Bitboard) -> Bitboard {
        self.moves += 1;
        self.move_generator
            .spawn(afterstate, self.spawner.sample(self.moves))
    }

    fn search(&mut self, heuristic: Heuristic, afterstate: Bitboard, depth: u8) -> f32 {
        let Some(remaining_depth) = depth.checked_sub(1) else {
            self.node_count += 1;
            return heuristic.evaluate(self.move_generator, self.rules.size, afterstate);
        };
        let mut total = 0.0;
        let mut count = 0.0;
        for board in self.move_generator.spawns(afterstate, Tile::TWO) {
            let slides = self
                .move_generator
                .slides(board)
                .into_iter()
                .filter(|&next| next != board);
            total += slides.fold(LOSS_VALUE, |best, next| {
                self.search(heuristic, next, remaining_depth).max(best)
            });
            count += 1.0;
        }
        total / count
    }

    fn count_empty_after_rollout(&mut self, mut afterstate: Bitboard, moves: u8) -> f32 {
        for _ in 0..moves {
            self.node_count += 1;
            let board = self.spawn(afterstate);
            let slides = self.move_generator.slides(board);
            let start = self.rng.usize(..4);
            match (0..4)
                .map(|offset| slides[(start + offset) % 4])
                .find(|&next| next != board)
            {
                Some(next) => afterstate = next,
                None => return -4.0,
            }
        }
        self.move_generator.empty_count(afterstate) as f32
    }
}

/// Returns the median of the largest tiles of `games`.
pub fn find_median_max_tile(games: &[Game]) -> Tile {
    let mut max_tiles = Vec::from_iter(games.iter().filter_map(|game| game.board().max_tile()));
    max_tiles.sort_unstable();
    max_tiles[max_tiles.len() / 2]
}
