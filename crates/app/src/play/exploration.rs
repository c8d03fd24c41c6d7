//! Trying moves from a position, with the coach's advice on each board.

use twenty48_coach::{Advice, Coach, Strength};
use twenty48_core::{Board, Event, FourProbability, Move, Position, Rules, Spawn, Tile};

use crate::play::Job;
use crate::play::job::STEP_WORK;
use twenty48_storage::Library;

/// A board, and the lines that have been tried from it. None of it is a game, and none is saved.
pub(crate) struct Exploration {
    start: Board,
    fours: FourProbability,
    strength: Strength,
    /// Each from the start: its moves, with the board after each one's new tile.
    lines: Vec<Vec<(Move, Board)>>,
    line: usize,
    /// How many of that line's moves lead to the board.
    depth: usize,
    /// The player's level by these rules, once that has been looked up.
    usual: Option<Option<Tile>>,
    advice: Option<Advice>,
}

impl Exploration {
    pub fn new(start: Board, fours: FourProbability, strength: Strength) -> Self {
        Self {
            start,
            fours,
            strength,
            lines: vec![Vec::new()],
            line: 0,
            depth: 0,
            usual: None,
            advice: None,
        }
    }

    pub fn board(&self) -> Board {
        self.lines[self.line][..self.depth]
            .last()
            .map_or(self.start, |step| step.1)
    }

    /// The usual ones for the board, at the odds chosen.
    pub fn game_rules(&self) -> Rules {
        Rules {
            fours: self.fours,
            ..Rules::for_size(self.start.size())
        }
    }

    pub fn set_fours(&mut self, fours: FourProbability) {
        self.fours = fours;
        self.usual = None;
        self.advice = None;
    }

    /// For the board as it is, once it is ready.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// The moves of each line.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = impl Iterator<Item = Move>> {
        self.lines.iter().map(|line| line.iter().map(|step| step.0))
    }

    /// The index of the line in hand, how many of its moves have been made, and how many it has.
    pub fn place(&self) -> (usize, usize, usize) {
        (self.line, self.depth, self.lines[self.line].len())
    }

    /// Goes to so many moves along a line, or as near as there is.
    pub fn go_to(&mut self, line: usize, depth: usize) {
        let before = self.board();
        self.line = line.min(self.lines.len() - 1);
        self.depth = depth.min(self.lines[self.line].len());
        if self.board() != before {
            self.advice = None;
        }
    }

    /// Plays `mv` and `spawn`, and tells what they did; none if they are illegal. A way that has not
    /// been tried yet becomes a line of its own.
    pub fn play(&mut self, mv: Move, spawn: Spawn) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        let slide = self.board().slide_with_events(mv, &mut events)?;
        let after = Position::new(self.board())
            .apply_slide(&slide, spawn)
            .ok()?
            .board;
        events.push(Event::Spawned {
            at: spawn.at,
            value: spawn.tile,
        });
        let way = [&self.lines[self.line][..self.depth], &[(mv, after)]].concat();
        let known = self.lines.iter().position(|line| line.starts_with(&way));
        self.depth = way.len();
        self.advice = None;
        match known {
            Some(_) if self.lines[self.line].starts_with(&way) => {}
            Some(line) => self.line = line,
            None if way.starts_with(&self.lines[self.line]) => self.lines[self.line] = way,
            None => {
                self.line = self.lines.len();
                self.lines.push(way);
            }
        }
        Some(events)
    }
}

impl Job for Exploration {
    fn rules(&self) -> Option<Rules> {
        self.advice.is_none().then(|| self.game_rules())
    }

    fn step(&mut self, library: &mut Library, coach: &mut Coach) {
        let board = self.board();
        let level = || {
            library
                .wait_for_history()
                .median_max_tile(board.size(), self.fours)
        };
        let usual = *self.usual.get_or_insert_with(level);
        let advice = coach.advise_within(&board, self.fours, self.strength, usual, STEP_WORK);
        self.advice = advice.expect("the coach has its weights");
    }
}
