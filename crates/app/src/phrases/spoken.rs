//! Play told in words, for `--plain` and for screen readers.

use twenty48_core::{Board, Cell, Event, Game, Move};

use crate::play::Command;
use crate::text::{Words, msg};

impl Words {
    /// A turn, for a screen reader: what merged, what appeared, and the score.
    pub fn turn(&self, command: Command, events: &[Event], game: &Game) -> String {
        let mut sentences = vec![self.say(match command {
            Command::Move(Move::Left) => msg::TOLD_LEFT,
            Command::Move(Move::Right) => msg::TOLD_RIGHT,
            Command::Move(Move::Up) => msg::TOLD_UP,
            Command::Move(Move::Down) => msg::TOLD_DOWN,
            Command::Undo => msg::TOLD_UNDO,
            Command::Redo => msg::TOLD_REDO,
        })];
        let made = events
            .iter()
            .map(Event::points)
            .filter(|&points| points > 0);
        let tiles = self.list(made.map(|points| points.to_string()));
        if !tiles.is_empty() {
            sentences.push(self.say(msg::ToldMerged { tiles }));
        }
        sentences.extend(events.iter().filter_map(|event| self.event(event)));
        if !matches!(events.last(), Some(Event::GameOver { .. })) {
            sentences.push(self.say(msg::ToldScore {
                score: game.score(),
            }));
        }
        sentences.extend(self.level_state(game));
        self.sentences(sentences)
    }

    /// A game as it is taken up, for a screen reader.
    pub fn opening(&self, game: &Game) -> String {
        let rules = self.rules(game.rules());
        let score = game.score();
        let first = match (game.challenge(), game.turn()) {
            (Some(challenge), _) => self.say(msg::ToldLevel {
                level: self.level_title(challenge),
                goal: self.goal(challenge.goal),
                par: challenge.par,
            }),
            (None, 0) => self.say(msg::ToldNew {
                rules,
                seed: game.seed(),
            }),
            (None, turn) => self.say(msg::ToldResumed { turn, rules, score }),
        };
        let over = game.is_over().then(|| self.say(msg::ToldOver { score }));
        let advice = game
            .challenge()
            .and_then(|challenge| self.level_advice(challenge));
        self.sentences(
            [Some(first), over, advice, self.level_state(game)]
                .into_iter()
                .flatten(),
        )
    }

    /// A board read out, a sentence a row.
    pub fn board(&self, board: &Board) -> Vec<String> {
        let size = board.size();
        let empty = self.say(msg::TOLD_EMPTY);
        let cell = |cell| {
            board
                .get(cell)
                .map_or_else(|| empty.clone(), |tile| tile.to_string())
        };
        let row = |row: u8| {
            let cells = self.list((0..size.columns() as u8).map(|at| cell(Cell::new(row, at))));
            self.say(msg::ToldRow {
                row: row + 1,
                cells,
            })
        };
        (0..size.rows() as u8).map(row).collect()
    }

    /// Where a cell is, and what it holds.
    pub(crate) fn cell(&self, board: &Board, cell: Cell) -> String {
        let tile = board
            .get(cell)
            .map_or_else(|| self.say(msg::TOLD_EMPTY), |tile| tile.to_string());
        self.say(msg::ToldCell {
            row: cell.row + 1,
            column: cell.column + 1,
            tile,
        })
    }

    fn event(&self, event: &Event) -> Option<String> {
        Some(match *event {
            Event::Won { value } => self.say(msg::ToldWon { tile: value }),
            Event::Spawned { at, value } => self.say(msg::ToldSpawned {
                tile: value,
                row: at.row + 1,
                column: at.column + 1,
            }),
            Event::GameOver { score } => self.say(msg::ToldOver { score }),
            Event::Slid { .. } | Event::Merged { .. } => return None,
        })
    }
}
