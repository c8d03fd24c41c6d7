//! A beam search for a short solution. Unlike a player, it knows the seed.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow;

use twenty48_core::{Cell, Challenge, Game, Goal, Move, Outcome, Position, Spawner, Tile};

struct Attempt {
    position: Position,
    moves: Vec<Move>,
}

/// A search that goes one turn further at each step.
pub(crate) struct LevelSearch {
    terms: Challenge,
    spawner: Spawner,
    /// How many positions it keeps a turn.
    width: usize,
    turn: usize,
    beam: Vec<Attempt>,
}

/// The fewest moves that it finds to solve a level from where `game` stands. It keeps `width`
/// positions a turn; while there are no more than that, the solution is the shortest there is.
pub fn solve_level(game: &Game, width: usize) -> Option<Vec<Move>> {
    let mut search = LevelSearch::new(game, width)?;
    loop {
        if let ControlFlow::Break(solution) = search.step() {
            return solution;
        }
    }
}

impl LevelSearch {
    /// None unless `game` is a level.
    pub fn new(game: &Game, width: usize) -> Option<Self> {
        Some(Self {
            terms: *game.challenge()?,
            spawner: Spawner::new(game.seed(), game.rules().fours),
            width,
            turn: game.turn(),
            beam: vec![Attempt {
                position: *game.position(),
                moves: Vec::new(),
            }],
        })
    }

    pub fn step(&mut self) -> ControlFlow<Option<Vec<Move>>> {
        let limit = self.terms.limit as usize;
        if self.turn >= limit || self.beam.is_empty() {
            return ControlFlow::Break(None);
        }
        self.turn += 1;
        let draw = self.spawner.sample(self.turn);
        let mut seen = HashSet::new();
        let mut open = Vec::new();
        for attempt in &self.beam {
            for mv in Move::ALL {
                let next = attempt.position.play_with_sample(mv, draw);
                let Some(position) = next.filter(|it| seen.insert(it.board)) else {
                    continue;
                };
                let moves = [&attempt.moves[..], &[mv]].concat();
                match self
                    .terms
                    .outcome(&position.board, position.score, self.turn)
                {
                    Some(Outcome::Solved { .. }) => return ControlFlow::Break(Some(moves)),
                    Some(Outcome::Failed) => {}
                    None => open.push((
                        promise(&position, self.terms.goal),
                        Attempt { position, moves },
                    )),
                }
            }
        }
        open.sort_by_key(|&(score, _)| Reverse(score));
        open.truncate(self.width);
        self.beam = open.into_iter().map(|(_, attempt)| attempt).collect();
        ControlFlow::Continue(())
    }
}

/// The points scored, and those that neighbours of like size make likely.
fn promise(position: &Position, goal: Goal) -> u64 {
    let pair = |(cell, tile): (Cell, Tile)| {
        let neighbours = [
            Cell::new(cell.row + 1, cell.column),
            Cell::new(cell.row, cell.column + 1),
        ];
        let others = neighbours
            .into_iter()
            .filter_map(|cell| position.board.get(cell));
        others
            .map(|other| tile.min(other).value() >> tile.exponent().abs_diff(other.exponent()))
            .sum::<u64>()
    };
    let room = if matches!(goal, Goal::Clear(_) | Goal::EmptyCells(_)) {
        64
    } else {
        4
    };
    position.score
        + position.board.tiles().map(pair).sum::<u64>()
        + room * position.board.empty_count() as u64
}
