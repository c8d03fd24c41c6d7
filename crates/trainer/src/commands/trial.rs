//! The `trial` command, which checks reviews of scripted policies' games against playouts.

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use twenty48_coach::{Coach, Review, Strength};
use twenty48_core::{Board, FourProbability, Game, Move, Rules, Size, Tile};

use crate::policies::{Agent, Policy, TEST_POLICIES, VALIDATION_POLICIES, find_median_max_tile};
use crate::statistics::{correlation, mean, rank_correlation, standard_error};

/// Turning points within this many moves of the end are excluded as obvious.
const LAST_MOVES: usize = 5;
/// The number of boards of each game whose predicted probability is checked.
const BOARDS_PER_GAME: usize = 3;

/// Plays out positions from reviews, with the policy that played the game.
#[derive(clap::Args)]
pub struct Trial {
    /// The board, up to 4x4
    #[arg(long, default_value = "4")]
    size: Size,
    /// The probability of a 4, in percent
    #[arg(long, default_value = "10")]
    fours: FourProbability,
    /// Use the test policies instead of the validation policies
    #[arg(long = "strangers")]
    uses_test_policies: bool,
    /// How many games each player plays
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// How often each position is played out
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    playouts: u32,
    /// The seed of all games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The measurements for one policy, each with one element for each sample.
#[derive(Default)]
struct Measurements {
    usual: u64,
    scores: Vec<f64>,
    accuracies: Vec<f64>,
    error_counts: Vec<f64>,
    /// 1 for a game whose loss is attributed to a mistake.
    is_lost_by_mistake: Vec<f64>,
    /// 1 for a turning point that has a reason.
    explained: Vec<f64>,
    /// The increase in the probability of the next largest tile from the better move, at a turning
    /// point.
    gains: Vec<f64>,
    /// The predicted and the observed probability.
    chances: Vec<[f64; 2]>,
}

impl Trial {
    pub fn run(&self) -> Result<()> {
        let policies = if self.uses_test_policies {
            TEST_POLICIES
        } else {
            VALIDATION_POLICIES
        };
        let mut rng = Rng::with_seed(self.seed);
        let jobs = Vec::from_iter(policies.iter().map(|&policy| (policy, rng.fork())));
        let evaluate_policy = |(policy, rng)| self.evaluate_policy(policy, rng);
        let results: Vec<_> = jobs
            .into_par_iter()
            .map(evaluate_policy)
            .collect::<Result<_>>()?;
        println!(
            "player                 usual  score accuracy faults mistake points gain  corr error"
        );
        for (policy, result) in policies.iter().zip(&results) {
            println!(
                "{:22} {:5} {:6.0} {:8.1} {:6.1} {:6.0}% {:6.2} {:4.1} {:5.2} {:5.2}",
                policy.name,
                result.usual,
                mean(&result.scores),
                mean(&result.accuracies),
                mean(&result.error_counts),
                100.0 * mean(&result.is_lost_by_mistake),
                result.gains.len() as f64 / f64::from(self.games),
                100.0 * mean(&result.gains),
                correlation(&result.chances),
                mean(&result.errors()),
            );
        }
        self.print_summary(policies, &results);
        Ok(())
    }

    fn print_summary(&self, policies: &[Policy], results: &[Measurements]) {
        let pool =
            |select: fn(&Measurements) -> Vec<f64>| Vec::from_iter(results.iter().flat_map(select));
        let gains = pool(|result| result.gains.clone());
        println!(
            "gain {:.1} ± {:.1} points at {:.2} turning points a game",
            100.0 * mean(&gains),
            100.0 * standard_error(&gains),
            gains.len() as f64 / pool(|result| result.scores.clone()).len() as f64
        );
        println!(
            "chance: correlation {:.2} within a player, mean error {:.3}",
            mean(&pool(|result| vec![correlation(&result.chances)])),
            mean(&pool(Measurements::errors))
        );
        let explained = mean(&pool(|result| result.explained.clone()));
        println!("{:.1}% of turning points have a reason", 100.0 * explained);
        let blind = policies
            .iter()
            .zip(results)
            .filter(|(policy, _)| policy.is_blind());
        let is_lost_by_mistake =
            Vec::from_iter(blind.flat_map(|(_, result)| result.is_lost_by_mistake.clone()));
        println!(
            "{:.1}% of blind games are lost by a mistake",
            100.0 * mean(&is_lost_by_mistake)
        );
        let by_player = results
            .iter()
            .map(|result| [mean(&result.accuracies), mean(&result.scores)]);
        let by_game = results.iter().flat_map(|result| {
            let strength = mean(&result.scores);
            result
                .accuracies
                .iter()
                .map(move |&accuracy| [accuracy, strength])
        });
        println!(
            "accuracy ranks the players at {:.2}, and from one game at {:.2}",
            rank_correlation(&Vec::from_iter(by_player)),
            rank_correlation(&Vec::from_iter(by_game))
        );
    }

    fn evaluate_policy(&self, policy: Policy, rng: Rng) -> Result<Measurements> {
        let rules = Rules {
            fours: self.fours,
            ..Rules::for_size(self.size)
        };
        let mut agent = Agent::new(policy, rules, rng);
        let games: Vec<_> = (0..self.games)
            .map(|_| agent.play())
            .collect::<Result<_>>()?;
        let usual = find_median_max_tile(&games);
        let mut measurements = Measurements {
            usual: usual.value(),
            ..Measurements::default()
        };
        let mut coach = Coach::new();
        for game in games {
            let review = coach.review(&game, Strength::Normal, Some(usual))?;
            self.measure_review(game, &review, &mut agent, &mut measurements);
        }
        Ok(measurements)
    }

    fn measure_review(
        &self,
        mut game: Game,
        review: &Review,
        agent: &mut Agent,
        measurements: &mut Measurements,
    ) {
        let last = game.turn();
        let errors = review.turns.iter().filter(|turn| turn.is_error());
        measurements.scores.push(game.score() as f64);
        measurements.accuracies.extend(review.accuracy);
        measurements.error_counts.push(errors.count() as f64);
        measurements
            .is_lost_by_mistake
            .push(review.lost_at().is_some().into());
        let last_milestone_turn = game.milestones().last().map_or(0, |&(turn, _)| turn);
        for &number in &review.turning_points {
            let turn = &review.turns[number - 1];
            game.seek(number - 1);
            let board = game.board();
            let has_reason = !turn.reasons(board, self.fours).is_empty();
            measurements.explained.push(has_reason.into());
            if number + LAST_MOVES <= last {
                let top = board.max_tile().map_or(1, Tile::exponent);
                let next = Tile::from_exponent(top + 1).expect("the exponent fits in a bitboard");
                let mut after = |mv| self.measure_success_rate(agent, board, Some(mv), next);
                measurements.gains.push(after(turn.best()) - after(turn.mv));
            }
        }
        for _ in (0..BOARDS_PER_GAME).filter(|_| last_milestone_turn < last) {
            game.seek(agent.rng.usize(last_milestone_turn..last));
            if let Some(predicted) = review.turns[game.turn()].chances {
                let observed = self.measure_success_rate(agent, game.board(), None, review.goal);
                measurements
                    .chances
                    .push([predicted.before.into(), observed]);
            }
        }
    }

    /// Returns the fraction of playouts from `board` that reach `goal`.
    fn measure_success_rate(
        &self,
        agent: &mut Agent,
        board: &Board,
        first: Option<Move>,
        goal: Tile,
    ) -> f64 {
        let successes = (0..self.playouts).filter(|_| agent.reaches(board, first, goal, |_, _| ()));
        successes.count() as f64 / f64::from(self.playouts)
    }
}

impl Measurements {
    fn errors(&self) -> Vec<f64> {
        let error = |[predicted, observed]: &[f64; 2]| (predicted - observed).abs();
        self.chances.iter().map(error).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A small trial, of the test policies that are fastest to simulate.
    #[test]
    fn reviews_generalize_to_the_test_policies() -> Result<()> {
        let trial = Trial {
            size: Size::CLASSIC,
            fours: FourProbability::CLASSIC,
            uses_test_policies: true,
            games: 30,
            playouts: 60,
            seed: 1,
        };
        let evaluate_policy = |&policy| trial.evaluate_policy(policy, Rng::with_seed(trial.seed));
        let results: Vec<_> = TEST_POLICIES[..5]
            .iter()
            .map(evaluate_policy)
            .collect::<Result<_>>()?;
        let mean_over_policies =
            |select: fn(&Measurements) -> f64| mean(&Vec::from_iter(results.iter().map(select)));
        assert!(mean_over_policies(|result| mean(&result.gains)) >= 0.1);
        assert!(mean_over_policies(|result| result.gains.len() as f64) >= 1.5 * 30.0);
        assert!(mean_over_policies(|result| correlation(&result.chances)) >= 0.6);
        assert!(mean_over_policies(|result| mean(&result.errors())) <= 0.2);
        assert!(mean_over_policies(|result| mean(&result.explained)) >= 0.9);
        assert!(mean_over_policies(|result| mean(&result.is_lost_by_mistake)) >= 0.9);
        Ok(())
    }
}
