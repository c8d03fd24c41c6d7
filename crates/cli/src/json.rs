//! JSON that several commands share. docs/scripting.md lists every line.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use twenty48_app::Command;
use twenty48_coach::{Advice, MoveProbabilities};
use twenty48_core::{Board, Event, Game, Move, Outcome, Tile, VariationKind};
use twenty48_storage::VariationSummary;

/// One line of `play` or `replay`.
#[derive(Serialize)]
pub struct TurnLine<'a> {
    turn: usize,
    r#move: Option<&'static str>,
    events: &'a [Event],
    board: &'a Board,
    score: u64,
    over: bool,
    #[serde(serialize_with = "legal_moves")]
    legal: &'a Board,
    /// Only once a level has ended: 0 if it was failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
}

impl<'a> TurnLine<'a> {
    pub fn new(command: Option<Command>, events: &'a [Event], game: &'a Game) -> Self {
        Self {
            turn: game.turn(),
            r#move: command.map(Command::name),
            events,
            board: game.board(),
            score: game.score(),
            over: game.is_over(),
            legal: game.board(),
            stars: game.outcome().map(Outcome::stars),
        }
    }
}

fn legal_moves<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(board.legal_moves())
}

/// One of the `lines` of a game, in `verify` and `games`.
#[derive(Serialize)]
pub struct GameLine {
    line: usize,
    moves: usize,
    score: u64,
    max_tile: u64,
    autoplay: bool,
    shared_moves: usize,
}

impl GameLine {
    pub fn all(lines: impl Iterator<Item = VariationSummary>) -> Vec<Self> {
        let line = |(number, line): (usize, VariationSummary)| Self {
            line: number,
            moves: line.move_count,
            score: line.score,
            max_tile: line.max_tile.map_or(0, Tile::value),
            autoplay: line.kind == VariationKind::Autoplay,
            shared_moves: line.branch_turn,
        };
        (1..).zip(lines).map(line).collect()
    }
}

/// The largest tile's value; 0 on an empty board.
pub fn max_tile(board: &Board) -> u64 {
    board.max_tile().map_or(0, Tile::value)
}

/// The line of `hint`, and of a hint in play.
#[derive(Serialize)]
pub struct HintLine {
    best: Option<Move>,
    basis: Option<&'static str>,
    values: BTreeMap<Move, f64>,
    usual: Option<Tile>,
    goal: Option<Tile>,
    chances: Option<BTreeMap<Move, f32>>,
}

impl HintLine {
    /// With no hint, as in a level, a bot still gets the line that it is waiting for.
    pub fn new(advice: Option<&Advice>) -> Self {
        let hint = advice.map(|advice| &advice.hint);
        let chances = advice.and_then(|advice| advice.chances);
        Self {
            best: hint.and_then(|hint| hint.best),
            basis: hint.map(|hint| hint.basis.name()),
            values: hint.into_iter().flat_map(|hint| hint.values()).collect(),
            usual: chances.map(|it| it.usual),
            goal: chances.map(|it| it.goal),
            chances: chances.map(chances_by_move),
        }
    }
}

/// The chance after each legal move.
pub fn chances_by_move(chances: MoveProbabilities) -> BTreeMap<Move, f32> {
    let legal = Move::ALL.map(|mv| Some((mv, chances.after(mv)?)));
    legal.into_iter().flatten().collect()
}
