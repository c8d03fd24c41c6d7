//! The `audit` command, which checks a review's errors against a solver.

use std::fmt;

use anyhow::Result;
use fastrand::Rng;
use twenty48_coach::bitboard::Bitboard;
use twenty48_coach::{Coach, Strength};
use twenty48_core::{Board, Game, Move};

use crate::commands::evaluation_args::EvaluationArgs;
use crate::solver::Solver;

/// The games cycle through these probabilities of a random move. All other moves are optimal.
const EPSILONS: [f64; 5] = [0.0, 0.01, 0.03, 0.1, 0.5];
/// A move within this fraction of the best value is optimal, because the solver stores `f32`.
const TOLERANCE: f64 = 1e-6;
/// A move that loses this fraction of the best value should be graded as an error.
const COSTLY_LOSS: f64 = 0.2;

/// Reviews epsilon-greedy optimal play, and compares the errors with a solver's values.
#[derive(clap::Args)]
pub struct Audit {
    #[command(flatten)]
    args: EvaluationArgs,
    /// Begin each game from this board, not from an opening
    #[arg(long)]
    board: Option<Board>,
}

/// Counts of moves.
#[derive(Debug, Default)]
struct ConfusionCounts {
    flagged: u32,
    false_positives: u32,
    costly: u32,
    true_positives: u32,
}

impl Audit {
    pub fn run(&self) -> Result<()> {
        let (mut coach, rules) = self.args.prepare()?;
        let mut solver = Solver::new(rules.size, rules.fours)?;
        println!(
            "{} at {} fours: the optimum is {:.2}",
            rules.size,
            rules.fours,
            solver.optimum()
        );
        let games = self.args.seeds().into_iter().map(|seed| match self.board {
            Some(board) => Game::with_board(rules, board, seed),
            None => Game::new(rules, seed),
        });
        println!(
            "{}",
            audit(&mut coach, &mut solver, games, self.args.strength)?
        );
        Ok(())
    }
}

fn audit(
    coach: &mut Coach,
    solver: &mut Solver,
    games: impl Iterator<Item = Game>,
    strength: Strength,
) -> Result<ConfusionCounts> {
    let mut counts = ConfusionCounts::default();
    for (mut game, epsilon) in games.zip(EPSILONS.into_iter().cycle()) {
        let losses = play_epsilon_greedy(&mut game, solver, epsilon)?;
        for (turn, loss) in coach
            .review(&game, strength, None)?
            .turns
            .iter()
            .zip(losses)
        {
            let flagged = turn.is_error();
            counts.flagged += u32::from(flagged);
            counts.false_positives += u32::from(flagged && loss <= TOLERANCE);
            counts.costly += u32::from(loss >= COSTLY_LOSS);
            counts.true_positives += u32::from(flagged && loss >= COSTLY_LOSS);
        }
    }
    Ok(counts)
}

/// Plays `game` to its end, and returns the fraction of the best value that each move lost.
fn play_epsilon_greedy(game: &mut Game, solver: &mut Solver, epsilon: f64) -> Result<Vec<f64>> {
    let mut rng = Rng::with_seed(game.seed());
    let mut losses = Vec::new();
    loop {
        let moves = evaluate_legal_moves(solver, game.board());
        let Some(&best) = moves.iter().max_by(|a, b| a.1.total_cmp(&b.1)) else {
            return Ok(losses);
        };
        let (mv, value) = if rng.f64() < epsilon {
            moves[rng.usize(..moves.len())]
        } else {
            best
        };
        losses.push(if value < best.1 {
            1.0 - value / best.1
        } else {
            0.0
        });
        game.advance(mv)?;
    }
}

fn evaluate_legal_moves(solver: &mut Solver, board: &Board) -> Vec<(Move, f64)> {
    let values = solver.evaluate_moves(Bitboard::new(board, Bitboard::MAX_EXPONENT));
    Move::ALL
        .into_iter()
        .filter_map(|mv| Some((mv, values[mv as usize]?)))
        .collect()
}

impl fmt::Display for ConfusionCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{} of {} faulted moves are perfect",
            self.false_positives, self.flagged
        )?;
        write!(
            f,
            "{} of {} moves that throw away a fifth are faulted",
            self.true_positives, self.costly
        )
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::{FourProbability, Rules};

    use super::*;

    fn assert_review_matches_solver(size: &str, fours: FourProbability, games: u64) -> Result<()> {
        let rules = Rules {
            fours,
            ..Rules::for_size(size.parse()?)
        };
        let game = |seed| Game::new(rules, seed);
        let mut solver = Solver::new(rules.size, fours)?;
        let counts = audit(
            &mut Coach::new(),
            &mut solver,
            (0..games).map(game),
            Strength::Normal,
        )?;
        let case = format!("{size} at {fours}: {counts:?}");
        assert!(counts.costly >= 5, "{case}");
        assert!(50 * counts.false_positives <= counts.flagged, "{case}");
        assert!(5 * counts.true_positives >= 4 * counts.costly, "{case}");
        Ok(())
    }

    #[test]
    fn errors_on_2x4_match_the_solver() -> Result<()> {
        FourProbability::COMMON
            .into_iter()
            .try_for_each(|fours| assert_review_matches_solver("2x4", fours, 15))
    }

    /// Solving 3×3 is slow, so the other probabilities are left to the command.
    #[test]
    fn errors_on_3x3_match_the_solver() -> Result<()> {
        assert_review_matches_solver("3x3", FourProbability::CLASSIC, 60)
    }
}
