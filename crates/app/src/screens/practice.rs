//! Finding the move in positions that the player has got wrong.

use std::time::Duration;

use twenty48_coach::ReasonKind;
use twenty48_core::Move;

use super::builder::Builder;
use super::context::Context;
use super::screen::Screen;
use super::{Key, analysis};
use crate::play::{Answer, App, Drill, Question};
use crate::text::{Words, msg};
use crate::view::{Block, BoardView, Diagram, Figure, Tone, View};
use twenty48_storage::Exercise;

struct Practice {
    drill: Drill,
    /// Whether the coach is there to work on it.
    is_working: bool,
}

#[derive(Clone, Debug, Hash)]
enum Action {
    Answer(Move),
    Next,
    Lesson(ReasonKind),
    Explore,
    More,
    Done,
}

/// Opens a round of `exercises`, or else of what the player most needs.
pub(super) fn open(exercises: Option<Vec<Exercise>>, context: &mut Context) {
    context.with_history(move |context| {
        let drill = context.app.drill(exercises.as_deref());
        context.open(Practice {
            drill,
            is_working: true,
        });
    });
}

fn lesson(answer: &Answer) -> Option<Action> {
    answer
        .reasons
        .first()
        .map(|reason| Action::Lesson(reason.fact.kind()))
}

fn answered(question: &Question, answer: &Answer, build: &Builder<Action>) -> View {
    let [headline, why] = build.words.answer(answer);
    let tone = if answer.is_right {
        Tone::Good
    } else {
        Tone::Bad
    };
    let chances = question.chance(answer.played).map(|_| {
        build.say(msg::MovesAbout {
            tile: question.goal(),
        })
    });
    let again = (!answer.is_right).then(|| build.say(msg::PRACTICE_AGAIN));
    let lesson = lesson(answer).map(|action| build.button(msg::LESSON, action).key("c"));
    let others = [
        build.button(msg::EXPLORE, Action::Explore).key("e"),
        build.button(msg::NEXT, Action::Next).primary().key("Enter"),
    ];
    View {
        blocks: vec![
            tone.block(headline),
            Tone::Plain.block(why),
            Block::Diagrams(Diagram::of_answer(question, answer, build.words)),
            Tone::Muted.block(build.words.sentences(chances.into_iter().chain(again))),
        ],
        board: Some(BoardView::still(
            build.say(msg::DIAGRAM_BEFORE),
            question.board,
        )),
        footer: vec![Block::Buttons(lesson.into_iter().chain(others).collect())],
        ..View::default()
    }
}

/// How a round went, and what comes of that.
fn summary(results: &[bool], words: &Words) -> [String; 2] {
    let right = results.iter().filter(|&&is_right| is_right).count();
    match results.len() {
        0 => [
            words.say(msg::PRACTICE_NOTHING),
            words.say(msg::PRACTICE_NOTHING_ABOUT),
        ],
        all => [
            words.say(msg::PracticeScore { right, all }),
            words.say(if right < all {
                msg::PRACTICE_MISSED
            } else {
                msg::PRACTICE_ALL_RIGHT
            }),
        ],
    }
}

fn finished(results: &[bool], build: &Builder<Action>) -> View {
    let [score, next] = summary(results, build.words);
    let more = (!results.is_empty()).then(|| build.button(msg::PRACTISE_MORE, Action::More));
    let done = build.button(msg::DONE, Action::Done).primary();
    View {
        blocks: vec![Tone::Strong.block(score), Tone::Plain.block(next)],
        footer: vec![Block::Buttons([done].into_iter().chain(more).collect())],
        ..View::default()
    }
}

impl Practice {
    fn answer(&mut self, mv: Move, context: &mut Context) {
        if self.drill.answer().is_some() || self.drill.question().is_none() {
            return;
        }
        context.app.answer(&mut self.drill, mv);
        match self.drill.answer() {
            Some(answer) => context.speak(|app| app.words().answer(answer).join("\n")),
            None => context.refuse_blocked(mv),
        }
    }
}

impl Screen for Practice {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let view = match (
            self.drill.results(),
            self.drill.question(),
            self.drill.answer(),
        ) {
            (Some(results), ..) => finished(results, build),
            (_, Some(question), Some(answer)) => answered(question, answer, build),
            (_, Some(question), None) => View {
                caption: Some(build.say(msg::PRACTICE_TASK)),
                board: Some(build.playable(question.board, Action::Answer)),
                keys: vec![build.key_hint("←↑↓→", msg::DOES_MOVE)],
                ..View::default()
            },
            _ => View {
                blocks: vec![build.working(self.drill.progress().unwrap_or(1.0))],
                ..View::default()
            },
        };
        let (number, count) = self.drill.place();
        let place = Figure::new(build.say(msg::POSITION), format!("{number} / {count}"));
        View {
            name: "practice",
            title: build.say(msg::PRACTICE),
            figures: Vec::from_iter(self.drill.question().map(|_| place)),
            ..view
        }
    }

    fn key(&self, key: Key, _: &App) -> Option<Action> {
        let answer = self.drill.answer();
        match key {
            _ if self.drill.results().is_some() => None,
            Key::Enter | Key::Space => Some(Action::Next),
            Key::Char('c') => lesson(answer?),
            Key::Char('e') => answer.map(|_| Action::Explore),
            _ => key.direction().map(Action::Answer),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Answer(mv) => self.answer(mv, context),
            Action::Next if self.drill.answer().is_none() => {}
            Action::Next => {
                self.drill.next();
                self.is_working = true;
            }
            Action::Lesson(kind) => context.teach(kind),
            Action::Explore => {
                if let Some(question) = self.drill.question() {
                    analysis::open(Some(question.board), question.exercise.fours, context);
                }
            }
            Action::More => {
                self.drill = context.app.drill(None);
                self.is_working = true;
            }
            Action::Done => context.close(),
        }
    }

    fn advance(&mut self, _: Duration, context: &mut Context) {
        if !self.is_working && !context.app.is_fetching_coach() {
            return;
        }
        self.is_working = context.app.work_on(&mut self.drill);
        if let Some(question) = self.drill.question() {
            context.speak_board(&question.board, |words| words.say(msg::PRACTICE_TASK));
        } else if let Some(results) = self.drill.results() {
            context.speak(|app| summary(results, app.words()).join("\n"));
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.is_working.then_some(Duration::ZERO)
    }
}
