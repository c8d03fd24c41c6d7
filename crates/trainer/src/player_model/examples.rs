//! Training examples: afterstates, labelled by whether a policy reached the next largest tile from
//! them.

use anyhow::Result;
use fastrand::Rng;
use twenty48_coach::Coach;
use twenty48_coach::player_models::FeatureVector;
use twenty48_core::{Board, Game, Move, Rules, Tile};

use crate::policies::{Agent, Policy, find_median_max_tile};

/// The minimum and the maximum number of games from which a policy's skill is measured.
const GAME_COUNT_RANGE: [usize; 2] = [30, 2000];
/// Limits the playouts for each node of the budget, so that cheap policies do not dominate the data.
const MAX_PLAYOUTS_PER_NODE: f64 = 1e-4;
const MIN_PLAYOUTS: usize = 1500;
/// One in this many playouts starts from any policy's board, so that the model does not infer skill
/// from the board.
const OFF_POLICY_INTERVAL: usize = 6;
/// The approximate number of examples from one playout, after the first.
const LATER_EXAMPLE_COUNT: usize = 4;

#[derive(Clone, Copy)]
pub struct Example {
    pub features: FeatureVector,
    pub is_success: bool,
}

/// Generates the examples of one policy.
pub struct ExampleSource {
    agent: Agent,
    rules: Rules,
    /// The exponent of its median largest tile.
    pub usual_exponent: u8,
    /// Sampled uniformly from its games.
    pub boards: Vec<Board>,
    /// The largest exponent of each game.
    max_exponents: Vec<u8>,
}

impl ExampleSource {
    /// Plays whole games for about `node_budget` nodes.
    pub fn new(policy: Policy, rules: Rules, node_budget: u64, rng: Rng) -> Result<Self> {
        let mut agent = Agent::new(policy, rules, rng);
        let mut games = Vec::new();
        while games.len() < GAME_COUNT_RANGE[0]
            || agent.node_count < node_budget && games.len() < GAME_COUNT_RANGE[1]
        {
            games.push(agent.play()?);
        }
        let usual_exponent = find_median_max_tile(&games).exponent();
        let top = |game: &Game| Some(game.board().max_tile()?.exponent());
        let max_exponents = games.iter().filter_map(top).collect();
        let mut boards = Vec::new();
        let samples_per_game = 20_000 / games.len();
        for game in games.iter_mut().filter(|game| game.turn() > 0) {
            let last = game.turn();
            for _ in 0..samples_per_game {
                game.seek(agent.rng.usize(..last));
                boards.push(*game.board());
            }
        }
        Ok(Self {
            agent,
            rules,
            usual_exponent,
            boards,
            max_exponents,
        })
    }

    /// Generates examples from playouts, until the agent has used `node_budget` nodes in total.
    pub fn examples(
        &mut self,
        boards_by_policy: &[Vec<Board>],
        node_budget: u64,
    ) -> Result<Vec<Example>> {
        let mut examples = self.create_whole_game_examples();
        let mut coach = Coach::new();
        let mut rng = self.agent.rng.fork();
        let max_playouts = MIN_PLAYOUTS.max((node_budget as f64 * MAX_PLAYOUTS_PER_NODE) as usize);
        for round in 0..max_playouts {
            if self.agent.node_count >= node_budget {
                break;
            }
            let pool = match round % OFF_POLICY_INTERVAL {
                0 => &boards_by_policy[rng.usize(..boards_by_policy.len())],
                _ => &self.boards,
            };
            let board = choose_fuller([(); 2].map(|()| pool[rng.usize(..pool.len())]));
            let first = rng.choice(Vec::from_iter(board.legal_moves()));
            let (sampled_turns, is_success) =
                self.play_out(&board, first.expect("the game went on"), &mut rng);
            for (board, mv) in sampled_turns {
                let features =
                    coach.extract_features(&board, self.rules.fours, self.usual_exponent)?
                        [mv as usize];
                examples.extend(features.map(|features| Example {
                    features,
                    is_success,
                }));
            }
        }
        Ok(examples)
    }

    /// Returns a sample of the turns of a playout, and whether it reached the next largest tile.
    fn play_out(
        &mut self,
        board: &Board,
        first: Move,
        rng: &mut Rng,
    ) -> (Vec<(Board, Move)>, bool) {
        let afterstate = board.slide(first).expect("the move is legal").board;
        let top = afterstate.max_tile().expect("a tile has moved");
        let goal =
            Tile::from_exponent(top.exponent() + 1).expect("the exponent fits in a bitboard");
        let mut turns = Vec::new();
        let is_success = self.agent.reaches(board, Some(first), goal, |board, mv| {
            turns.push((board, mv))
        });
        // The sampling probability is independent of the outcome, so that the labels are unbiased.
        let sample_rate = LATER_EXAMPLE_COUNT as f64 / (top.value() as f64 / 4.0).max(8.0);
        let unpacked = turns
            .iter()
            .map(|&(bitboard, mv)| (bitboard.unpack(board.size()), mv));
        let is_sampled = |(index, (board, _)): &(usize, (Board, Move))| {
            let weight = if board.empty_count() <= 1 { 3.0 } else { 0.7 };
            *index == 0 || rng.f64() < sample_rate * weight
        };
        let sampled = unpacked.enumerate().filter(is_sampled);
        (sampled.map(|(_, turn)| turn).collect(), is_success)
    }

    /// Returns an example without a board for each largest tile of each game.
    fn create_whole_game_examples(&self) -> Vec<Example> {
        let max_exponents = self
            .max_exponents
            .iter()
            .cycle()
            .take(self.max_exponents.len().max(300));
        let steps = max_exponents.flat_map(|&last| (1..=last).map(move |top| (top, top < last)));
        let example = |(top, is_success)| Example {
            features: FeatureVector::for_player(self.usual_exponent, top, self.rules.fours),
            is_success,
        };
        steps.map(example).collect()
    }
}

/// Oversamples full boards, on which games are decided.
fn choose_fuller([first, second]: [Board; 2]) -> Board {
    std::cmp::min_by_key(first, second, Board::empty_count)
}
