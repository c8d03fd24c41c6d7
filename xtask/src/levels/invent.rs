//! Looking through games for a position that makes a lesson.

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use twenty48_app::{Level, solve_level};
use twenty48_coach::{Coach, Reason, ReasonKind, Strength};
use twenty48_core::{Board, Cell, FourProbability, Game, Goal, Move, Rules, Symmetry, Tile};

use super::difficulty::{Style, attempts, loosest_par};
use super::pupil::{is_cornered, merit};

const MOST_GAMES: u64 = 200_000;
const SEEDS_TRIED: usize = 3;
const LONGEST: u32 = 30;
/// A lesson must do better than it has to, since it is measured afresh.
const LEAST_PUPIL: f64 = 0.9;
const MOST_RANDOM: f64 = 0.12;
/// With other spawns too, the advice must do this much better than chance.
const LEAST_LEAD: f64 = 0.2;

/// The first position found where the coach agrees with the advice of `kind`, gives that kind of
/// reason against another move, and following the advice reaches a goal that chance does not.
pub fn lesson(kind: ReasonKind, seed: u64) -> Option<Level> {
    let mut coach = Coach::new();
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    for _ in 0..MOST_GAMES {
        for board in positions(&mut coach, &mut random) {
            let goals = goals(kind, &board);
            let Some(advised) = advised(kind, &board) else {
                continue;
            };
            let mut tries = goals.repeat(SEEDS_TRIED).into_iter();
            let found =
                tries.find_map(|goal| level(kind, board, goal, random.random_range(1..1000)));
            if found.is_some() && coach_agrees(kind, &board, &advised, &mut coach) {
                return found;
            }
        }
    }
    None
}

/// Some from a game with many slips, turned so that the top tile is at the bottom left.
fn positions(coach: &mut Coach, random: &mut ChaCha8Rng) -> Vec<Board> {
    let mut game = Game::new(Rules::default(), random.random());
    let mut boards = Vec::new();
    while !game.is_over()
        && game
            .board()
            .max_tile()
            .is_some_and(|top| top.value() <= 256)
    {
        let board = *game.board();
        let best = coach
            .hint(&board, FourProbability::CLASSIC, Strength::Fast)
            .ok()
            .and_then(|hint| hint.best);
        let mv = if random.random_bool(0.25) {
            board.legal_moves().choose(random)
        } else {
            best
        };
        _ = game.advance(mv.expect("the game is not over"));
        let turned = Symmetry::all(board.size()).map(|it| it.transform_board(&board));
        let turned = turned.max_by_key(|it| [0, 1].map(|column| it.get(Cell::new(3, column))));
        boards.extend(turned.filter(|it| is_cornered(it) && it.max_tile() >= Tile::from_value(16)));
    }
    boards
}

/// The moves that follow the advice, if it has anything to say on `board`.
fn advised(kind: ReasonKind, board: &Board) -> Option<Vec<Move>> {
    let top = Move::ALL
        .map(|mv| merit(kind, board, mv))
        .into_iter()
        .max()
        .flatten();
    let advised = Vec::from_iter(
        board
            .legal_moves()
            .filter(|&mv| merit(kind, board, mv) == top),
    );
    let tops = board
        .tiles()
        .filter(|it| Some(it.1) == board.max_tile())
        .count();
    let keeps_corner = |&mv: &Move| {
        board
            .slide(mv)
            .is_some_and(|slide| is_cornered(&slide.board))
    };
    // A lesson about the corner has a choice to make that the first such lesson would not.
    let is_new = matches!(kind, ReasonKind::Corner)
        || board.legal_moves().filter(keeps_corner).count() > advised.len();
    (tops == 1 && is_new && advised.iter().all(keeps_corner)).then_some(advised)
}

fn coach_agrees(kind: ReasonKind, board: &Board, advised: &[Move], coach: &mut Coach) -> bool {
    let advice = coach
        .advise(board, FourProbability::CLASSIC, Strength::Fast, None)
        .expect("the weights are built in");
    let Some(best) = advice.hint.best.filter(|best| advised.contains(best)) else {
        return false;
    };
    let is_about_it = |mv| {
        Reason::find(board, FourProbability::CLASSIC, mv, best)
            .iter()
            .any(|it| it.fact.kind() == kind)
    };
    advice
        .faults
        .iter()
        .all(|fault| !advised.contains(&fault.0))
        && board
            .legal_moves()
            .filter(|mv| !advised.contains(mv))
            .any(is_about_it)
}

fn goals(kind: ReasonKind, board: &Board) -> Vec<Goal> {
    let double = board
        .max_tile()
        .and_then(|top| Tile::from_value(2 * top.value()))
        .expect("the top tile is small");
    let sum: u64 = board.tiles().map(|it| it.1.value()).sum();
    let is_near = sum + u64::from(LONGEST) >= double.value();
    let scores = [50, 100, 150, 200, 300].map(Goal::Score);
    match kind {
        ReasonKind::Corner | ReasonKind::Forced | ReasonKind::Side => {
            Vec::from_iter(is_near.then_some(Goal::Hold(double)))
        }
        ReasonKind::DeadEnd | ReasonKind::NoMerge | ReasonKind::Crowded
            if board.empty_count() > 3 =>
        {
            Vec::new()
        }
        ReasonKind::Crowded => (5..=8).map(Goal::EmptyCells).collect(),
        ReasonKind::DeadEnd | ReasonKind::NoMerge | ReasonKind::MissedMerge => scores.into(),
        _ => Vec::from_iter(is_near.then_some(Goal::Tile(double))),
    }
}

fn level(kind: ReasonKind, board: Board, goal: Goal, seed: u64) -> Option<Level> {
    let mut level = Level::teaching(kind).clone();
    level.board = board;
    level.seed = seed;
    level.challenge.goal = goal;
    level.challenge.limit = LONGEST;
    let share = |level: &Level, style, tries| {
        attempts(level, style, 1, tries).flatten().count() as f64 / tries as f64
    };
    attempts(&level, Style::Pupil(kind), 1, 6).collect::<Option<Vec<_>>>()?;
    let mut solutions = Vec::from_iter(attempts(&level, Style::Pupil(kind), 1, 200).flatten());
    solutions.sort_by_key(Vec::len);
    let needed = solutions.get((LEAST_PUPIL * 200.0) as usize)?.len() as u32;
    // Hints follow it, and must not go against the lesson of the corner.
    level.solution = solutions
        .into_iter()
        .find(|moves| keeps_corner(&level, moves))?;
    level.challenge.limit = needed;
    let lead = |seed| {
        let mut other = level.clone();
        other.seed = seed;
        other.challenge.limit = needed + 2;
        share(&other, Style::Pupil(kind), 4) - share(&other, Style::Random, 4)
    };
    if needed < 3
        || share(&level, Style::Random, 60) > MOST_RANDOM
        || (1000..1040).map(lead).sum::<f64>() / 40.0 < LEAST_LEAD
    {
        return None;
    }
    let shortest = solve_level(&level.game(), 2000)
        .map_or(usize::MAX, |it| it.len())
        .min(level.solution.len());
    level.challenge.par = loosest_par(shortest);
    level.challenge.limit = needed.max(level.challenge.par + 2);
    let is_fair = shortest >= 3 && level.solution.len() <= level.challenge.par as usize;
    (is_fair && share(&level, Style::Random, 300) <= MOST_RANDOM).then_some(level)
}

fn keeps_corner(level: &Level, moves: &[Move]) -> bool {
    let mut game = level.game();
    moves
        .iter()
        .all(|&mv| game.advance(mv).is_ok() && is_cornered(game.board()))
}
