//! One way that a board could go on: the best move, and then the coach's.

use twenty48_coach::{Coach, Strength};
use twenty48_core::format::crc32;
use twenty48_core::{Game, Rules};

use super::job::STEP_WORK;
use super::{Job, Moment};
use twenty48_storage::Library;

const LINE_MOVES: usize = 12;

/// Its spawns are its own, so it gives away nothing about the game that the board is from.
pub(crate) struct BetterLine {
    pub game: Game,
    strength: Strength,
}

impl BetterLine {
    pub fn begin(moment: &Moment, rules: Rules, strength: Strength) -> Self {
        let seed = crc32(moment.board.to_string().as_bytes());
        let mut game = Game::with_board(rules, moment.board, seed.into());
        let first = game.advance(moment.turn.best());
        first.expect("the best move is legal");
        Self { game, strength }
    }

    pub fn finish(mut self, coach: &mut Coach) -> Game {
        while self.rules().is_some() {
            self.extend(coach);
        }
        self.game
    }

    pub fn progress(&self) -> f32 {
        self.game.turn() as f32 / LINE_MOVES as f32
    }

    fn extend(&mut self, coach: &mut Coach) {
        let fours = self.game.rules().fours;
        let hint = coach.hint_within(self.game.board(), fours, self.strength, STEP_WORK);
        let hint = hint.expect("the coach has its weights");
        if let Some(mv) = hint.and_then(|hint| hint.best) {
            self.game.advance(mv).expect("a hint is legal");
        }
    }
}

impl Job for BetterLine {
    fn rules(&self) -> Option<Rules> {
        (self.game.turn() < LINE_MOVES && !self.game.is_over()).then(|| self.game.rules())
    }

    fn step(&mut self, _: &mut Library, coach: &mut Coach) {
        self.extend(coach);
    }
}
