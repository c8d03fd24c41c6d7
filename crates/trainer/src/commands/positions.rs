//! The `positions` command: practice positions for players who have no games yet.

use anyhow::Result;
use fastrand::Rng;
use twenty48_coach::{Coach, Puzzle, Reason, ReasonKind, Strength};
use twenty48_core::{Board, Move, Rules, Tile};

use crate::policies::{Agent, TRAINING_POLICIES};

/// The indices of the training policies that resemble a beginner.
const BEGINNER_POLICIES: std::ops::Range<usize> = 3..10;
/// The answer must be the same for each of these median largest exponents.
const USUAL_EXPONENTS: [u8; 3] = [7, 8, 9];
/// The minimum win probability after the best move.
const MIN_WIN_PROBABILITY: f32 = 0.15;

/// Prints positions from weak players' games, for crates/app/positions.txt.
#[derive(clap::Args)]
pub struct Positions {
    /// The maximum number of positions for each kind of reason
    #[arg(long, default_value_t = 5)]
    each: usize,
    /// How many games to look through
    #[arg(long, default_value_t = 3000)]
    games: usize,
    /// The seed of all games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Positions {
    pub fn run(&self) -> Result<()> {
        let rules = Rules::default();
        let mut rng = Rng::with_seed(self.seed);
        let mut coaches = [
            Coach::new(),
            Coach::with_budget_factor(10),
            Coach::with_budget_factor(80),
        ];
        let mut found = ReasonKind::ALL.map(|_| Vec::new());
        for &policy in TRAINING_POLICIES[BEGINNER_POLICIES]
            .iter()
            .cycle()
            .take(self.games)
        {
            let mut game = Agent::new(policy, rules, rng.fork()).play()?;
            let review = coaches[0].review(&game, Strength::Normal, None)?;
            for turn in review.turns.iter().filter(|turn| turn.share_lost() >= 0.3) {
                game.seek(turn.turn - 1);
                let board = *game.board();
                let Some(kind) = find_main_reason_kind(&board, &mut coaches[0])? else {
                    continue;
                };
                if found[kind as usize].len() < self.each && is_stable(&board, &mut coaches)? {
                    found[kind as usize].push(board);
                    break;
                }
            }
        }
        // Interleave the kinds.
        let rounds = (0..self.each)
            .flat_map(|round| found.iter().filter_map(move |boards| boards.get(round)));
        rounds.for_each(|board| println!("{board}"));
        Ok(())
    }
}

fn find_puzzle(board: &Board, usual_exponent: u8, coach: &mut Coach) -> Result<Option<Puzzle>> {
    let usual = Tile::from_exponent(usual_exponent).expect("the exponent is valid");
    Ok(coach.puzzle(board, Rules::default().fours, usual)?)
}

/// Returns the main reason against the runner-up, if `board` is a suitable puzzle.
fn find_main_reason_kind(board: &Board, coach: &mut Coach) -> Result<Option<ReasonKind>> {
    let puzzle = find_puzzle(board, USUAL_EXPONENTS[1], coach)?
        .filter(|puzzle| puzzle.chances.at_best() >= MIN_WIN_PROBABILITY);
    Ok(puzzle.and_then(|puzzle| {
        let reasons = Reason::find(board, Rules::default().fours, puzzle.runner_up, puzzle.best);
        Some(reasons.first()?.fact.kind())
    }))
}

/// Whether exactly one move is correct, and the same one for every skill and node budget.
fn is_stable(board: &Board, coaches: &mut [Coach]) -> Result<bool> {
    let mut answers = Vec::new();
    for coach in coaches {
        for usual_exponent in USUAL_EXPONENTS {
            let list_correct_moves = |puzzle: Puzzle| {
                Vec::from_iter(Move::ALL.into_iter().filter(|&mv| puzzle.is_right(mv)))
            };
            answers.push(
                find_puzzle(board, usual_exponent, coach)?.map_or_default(list_correct_moves),
            );
        }
    }
    Ok(answers
        .iter()
        .all(|answer| answer.len() == 1 && *answer == answers[0]))
}
