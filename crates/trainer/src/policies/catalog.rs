//! The training, validation and test sets of policies.

use twenty48_coach::Strength;
use twenty48_core::Move::{Down, Left, Right, Up};

use super::Style::{self, Cycle, Expectimax, Greedy, MonteCarlo, Prefer, Random};
use super::{Heuristic, Policy};

const fn policy(name: &'static str, style: Style, epsilon: f32) -> Policy {
    Policy {
        name,
        style,
        epsilon,
    }
}

/// The policies that the player models are trained on. The last ones use the coach, to approximate
/// experts.
pub const TRAINING_POLICIES: &[Policy] = &[
    policy("random", Random, 0.0),
    policy("circler", Cycle(&[Left, Up, Right, Down]), 0.0),
    policy(
        "rocker",
        Cycle(&[Left, Down, Left, Down, Right, Down]),
        0.05,
    ),
    policy("bottom-left", Prefer([Down, Left, Right, Up]), 0.0),
    policy("greedy", Greedy(Heuristic::Points), 0.0),
    policy("hasty snake", Greedy(Heuristic::Snake), 0.0),
    policy("smoother", Greedy(Heuristic::Smooth), 0.0),
    policy("hasty tidier", Greedy(Heuristic::Monotonic), 0.0),
    policy("sloppy hasty tidier", Greedy(Heuristic::Monotonic), 0.15),
    policy("hasty cornerer", Greedy(Heuristic::Corner), 0.03),
    policy("greedy planner", Expectimax(Heuristic::Points, 1), 0.0),
    policy("smooth planner", Expectimax(Heuristic::Smooth, 1), 0.0),
    policy("slope planner", Expectimax(Heuristic::Slope, 1), 0.0),
    policy("tidier", Expectimax(Heuristic::Monotonic, 1), 0.0),
    policy("sloppy tidier", Expectimax(Heuristic::Monotonic, 1), 0.06),
    policy("roomy thinker", Expectimax(Heuristic::EmptyCells, 2), 0.0),
    policy("tidy thinker", Expectimax(Heuristic::Monotonic, 2), 0.0),
    policy("coach, 20% slips", Style::Coach(Strength::Fast), 0.2),
    policy("coach, 5% slips", Style::Coach(Strength::Fast), 0.05),
    policy("coach, 1.5% slips", Style::Coach(Strength::Fast), 0.015),
    policy("coach, 0.5% slips", Style::Coach(Strength::Fast), 0.005),
    policy("coach, 0.15% slips", Style::Coach(Strength::Fast), 0.0015),
    policy("coach, 0.04% slips", Style::Coach(Strength::Fast), 0.0004),
    policy("coach, fast", Style::Coach(Strength::Fast), 0.0),
    policy("coach, normal", Style::Coach(Strength::Normal), 0.0),
];

/// The policies that thresholds and designs are tuned on.
pub const VALIDATION_POLICIES: &[Policy] = &[
    policy("random", Random, 0.0),
    policy("zigzagger", Cycle(&[Left, Right, Up, Down]), 0.0),
    policy("sloppy top-right", Prefer([Right, Up, Left, Down]), 0.1),
    policy("hasty slope", Greedy(Heuristic::Slope), 0.0),
    policy("sloppy smoother", Greedy(Heuristic::Smooth), 0.08),
    policy("roomy planner", Expectimax(Heuristic::EmptyCells, 1), 0.0),
    policy(
        "sloppy corner planner",
        Expectimax(Heuristic::Corner, 1),
        0.04,
    ),
    policy(
        "careless tidier",
        Expectimax(Heuristic::Monotonic, 1),
        0.015,
    ),
];

/// The policies that are held out from both training and tuning.
pub const TEST_POLICIES: &[Policy] = &[
    policy("left-down-right-up", Cycle(&[Left, Down, Right, Up]), 0.0),
    policy("sloppy see-saw", Cycle(&[Up, Right]), 0.2),
    policy("top-left", Prefer([Left, Up, Down, Right]), 0.0),
    policy("roomy", Greedy(Heuristic::EmptyCells), 0.0),
    policy(
        "very sloppy tidier",
        Expectimax(Heuristic::Monotonic, 1),
        0.25,
    ),
    policy("gambler", MonteCarlo { games: 4, moves: 6 }, 0.0),
    policy("snake planner", Expectimax(Heuristic::Snake, 1), 0.0),
    policy(
        "sloppy snake planner",
        Expectimax(Heuristic::Snake, 1),
        0.05,
    ),
    policy("corner planner", Expectimax(Heuristic::Corner, 1), 0.0),
    policy(
        "patient gambler",
        MonteCarlo {
            games: 12,
            moves: 8,
        },
        0.01,
    ),
    policy("smooth thinker", Expectimax(Heuristic::Smooth, 2), 0.01),
    policy("corner thinker", Expectimax(Heuristic::Corner, 2), 0.0),
];
