//! A review as a line of JSON. docs/scripting.md lists its fields.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use serde::{Serialize, Serializer};
use twenty48_app::{Language, Moment, Words};
use twenty48_coach::{Fact, Grade, LossCause, Reason, Review};
use twenty48_core::{Board, Game, Move, Tile};

use crate::json::chances_by_move;

#[derive(Serialize)]
pub struct Line<'a> {
    file: String,
    goal: Tile,
    usual: Tile,
    lost_at: Option<usize>,
    cause: Option<&'static str>,
    summary: String,
    accuracy: Option<f64>,
    basis: &'static str,
    expected_at_start: Option<f64>,
    luck: Option<f64>,
    loss: f64,
    skill: Option<f64>,
    turning_points: &'a [usize],
    turns: Turns<'a>,
}

/// The line for a file that has no review.
#[derive(Serialize)]
pub struct Fault {
    file: String,
    error: String,
}

/// Each turn's line is made as it is written, since a long game's would not fit in memory.
struct Turns<'a> {
    review: &'a Review,
    game: RefCell<Game>,
    words: Words,
}

#[derive(Serialize)]
struct TurnLine {
    turn: usize,
    board: Board,
    r#move: Move,
    best: Move,
    values: BTreeMap<Move, f64>,
    chance: Option<f32>,
    chances: Option<BTreeMap<Move, f32>>,
    loss: f64,
    luck: Option<f64>,
    grade: Option<&'static str>,
    expected: Option<f64>,
    reasons: Vec<ReasonLine>,
}

#[derive(Serialize)]
struct ReasonLine {
    kind: &'static str,
    #[serde(flatten)]
    dead_end: Option<DeadEndFields>,
    text: String,
}

#[derive(Serialize)]
struct DeadEndFields {
    within: u8,
    chance: f64,
    instead: f64,
}

impl<'a> Line<'a> {
    pub fn new(file: &Path, review: &'a Review, mut game: Game) -> Self {
        let words = Words::new(Language::ENGLISH);
        let verdict = Moment::at(Moment::of_verdict(review), review, &mut game);
        Self {
            file: file.display().to_string(),
            goal: review.goal,
            usual: review.usual,
            lost_at: review.lost_at(),
            cause: review.ending.map(|ending| match ending {
                LossCause::Mistake { .. } => "mistake",
                LossCause::Luck(_) => "luck",
            }),
            summary: words.summary(verdict.as_ref()),
            accuracy: review.accuracy,
            basis: review.basis.name(),
            expected_at_start: review.ledger.map(|it| it.expected_at_start),
            luck: review.ledger.map(|it| it.luck),
            loss: review.loss(),
            skill: review.ledger.map(|it| it.skill),
            turning_points: &review.turning_points,
            turns: Turns {
                review,
                game: game.into(),
                words,
            },
        }
    }
}

impl Fault {
    pub fn new(file: &Path, error: &anyhow::Error) -> Self {
        Self {
            file: file.display().to_string(),
            error: format!("{error:#}"),
        }
    }
}

impl Serialize for Turns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut game = self.game.borrow_mut();
        game.seek(0);
        serializer.collect_seq(std::iter::from_fn(|| {
            let moment = Moment::after(&game, self.review)?;
            game.step();
            Some(TurnLine::new(&moment, &self.words))
        }))
    }
}

impl TurnLine {
    fn new(
        Moment {
            turn,
            board,
            reasons,
            ..
        }: &Moment,
        words: &Words,
    ) -> Self {
        let reason = |&Reason { fact, .. }: &Reason| ReasonLine {
            kind: fact.kind().name(),
            dead_end: match fact {
                Fact::DeadEnd(it) => Some(DeadEndFields {
                    within: it.within,
                    chance: it.chance,
                    instead: it.instead,
                }),
                _ => None,
            },
            text: words.reason(fact, turn.mv, turn.best()),
        };
        Self {
            turn: turn.turn,
            board: *board,
            r#move: turn.mv,
            best: turn.best(),
            values: turn.hint.values().collect(),
            chance: turn.chances.map(|it| it.before),
            chances: turn.chances.map(chances_by_move),
            loss: turn.loss(),
            luck: turn.luck,
            grade: turn.grade.map(Grade::name),
            expected: turn.expected,
            reasons: reasons.iter().map(reason).collect(),
        }
    }
}
