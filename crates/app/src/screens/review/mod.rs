//! Why a game went as it did.

mod line;
mod moves;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use twenty48_coach::{Grade, MoveProbabilities, ReasonKind, TurnReview};
use twenty48_core::{Game, Move, Tile};

use super::builder::Builder;
use super::context::Context;
use super::screen::Screen;
use super::{Key, analysis, practice};
use crate::phrases::move_value;
use crate::play::{App, BetterLine, Moment, Start, Study};
use crate::text::{Plain, msg};
use crate::view::{
    Badge, Block, BoardView, Diagram, Figure, Graph, Icon, Plot, Slider, Tone, View,
};
use line::LinePage;
use moves::MoveList;

/// The graph has about so many points, however long the game.
const GRAPH_POINTS: usize = 120;

struct ReviewPage {
    /// Shared with the list of moves, which chooses the one to look at.
    study: Rc<RefCell<Study>>,
    /// Whether the review is there, with all that can be practised.
    is_ready: bool,
    /// Made once, when the review is ready.
    plot: Option<Plot>,
    /// One that has been asked for and is still being played out, with its name.
    line: Option<(Plain, BetterLine)>,
}

#[derive(Clone, Debug, Hash)]
enum Action {
    Step { forward: bool },
    Jump { forward: bool },
    LookAt(usize),
    BetterLine,
    AllMoves,
    Retry,
    Practise,
    Explore,
    Lesson(ReasonKind),
}

/// What to open a review with, where it is not the usual.
#[derive(Clone, Copy, Default)]
pub(super) struct Request {
    /// The level to judge it at.
    pub usual: Option<Tile>,
    /// The move to begin on.
    pub turn: Option<usize>,
}

/// Opens a review of the moves that lead to the board of `game`, or says why there is none.
pub(super) fn open(game: Game, context: &mut Context) {
    open_with(game, Request::default(), context);
}

pub(super) fn open_with(game: Game, Request { usual, turn }: Request, context: &mut Context) {
    if let Err(why) = Study::check_game(&game) {
        return context.remark(context.words().no_review(why));
    }
    context.with_history(move |context| {
        let study = Study::new(game, usual, turn, context.app);
        context.open(ReviewPage {
            study: Rc::new(study.into()),
            is_ready: false,
            plot: None,
            line: None,
        });
    });
}

impl ReviewPage {
    fn steps(&self, build: &Builder<Action>) -> Block {
        let study = self.study.borrow();
        let game = study.game();
        let step = |label, forward, is_possible| {
            let icon = Icon::Step(if forward { Move::Right } else { Move::Left });
            let button = build.button(label, Action::Step { forward });
            button.icon_only(icon).enabled(is_possible)
        };
        let jump = |label, forward| {
            let icon = Icon::Skip(if forward { Move::Right } else { Move::Left });
            let button = build.button(label, Action::Jump { forward });
            button
                .icon_only(icon)
                .enabled(study.mistake(forward).is_some())
        };
        let next = match study.exercises().len() {
            0 => build.button(msg::RETRY_FROM_HERE, Action::Retry),
            count => build.button(msg::PractiseThese { count }, Action::Practise),
        };
        Block::Buttons(vec![
            jump(msg::PREVIOUS_MISTAKE, false),
            step(msg::PREVIOUS_MOVE, false, game.turn() > 0),
            step(msg::NEXT_MOVE, true, game.turn() + 1 < game.last_turn()),
            jump(msg::NEXT_MISTAKE, true),
            next.primary().key("Enter"),
        ])
    }

    fn blocks(&self, moment: &Moment, build: &Builder<Action>) -> Vec<Block> {
        let words = build.words;
        let Moment { review, turn, .. } = moment;
        let tone = if turn.grade >= Some(Grade::Mistake) {
            Tone::Bad
        } else {
            Tone::Strong
        };
        let slider = Slider {
            milestones: self.study.borrow().milestones().into(),
            ..build.slider(1, turn.turn, review.turns.len(), Action::LookAt)
        };
        let timeline = match self.plot.clone() {
            Some(plot) => Block::Graph(Graph { plot, slider }),
            None => Block::Slider(slider),
        };
        let mut blocks = vec![
            tone.block(words.headline(moment)),
            Tone::Plain.block(words.sentences(words.explanation(moment))),
            Block::Diagrams(Diagram::pair(moment, words)),
            timeline,
            Block::Buttons(vec![
                build
                    .button(line_name(turn), Action::BetterLine)
                    .key("Space"),
                build.button(msg::ALL_MOVES, Action::AllMoves).key("v"),
                build.button(msg::EXPLORE, Action::Explore).key("e"),
            ]),
        ];
        let can_practise = !self.study.borrow().exercises().is_empty();
        let retry =
            can_practise.then(|| build.button(msg::RETRY_FROM_HERE, Action::Retry).key("r"));
        let lesson = lesson(moment).map(|action| build.button(msg::LESSON, action).key("c"));
        let more = Vec::from_iter(retry.into_iter().chain(lesson));
        blocks.extend((!more.is_empty()).then_some(Block::Buttons(more)));
        blocks.extend(
            words
                .review_limit(review)
                .map(|limit| Tone::Muted.block(limit)),
        );
        blocks
    }

    fn begin_line(&mut self, context: &mut Context) {
        let study = self.study.borrow();
        self.line = study.moment().map(|moment| {
            let line = BetterLine::begin(&moment, study.game().rules(), context.app.strength());
            (line_name(moment.turn), line)
        });
        drop(study);
        self.show_line_when_ready(context);
    }

    fn show_line_when_ready(&mut self, context: &mut Context) {
        if let Some((name, line)) = self.line.take_if(|it| !context.app.work_on(&mut it.1)) {
            context.open(LinePage::new(name, line.game, context));
        }
    }

    fn speak(&self, context: &mut Context) {
        let study = self.study.borrow();
        context.speak_board(study.game().board(), |words| {
            let told = study.moment().map(|moment| {
                let text = words.headline(&moment);
                let headline = words.say(msg::Sentence { text });
                words.sentences([headline].into_iter().chain(words.explanation(&moment)))
            });
            told.unwrap_or_default()
        });
    }
}

impl Screen for ReviewPage {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let study = self.study.borrow();
        let board = BoardView::still(build.say(msg::DIAGRAM_BEFORE), *study.game().board());
        let view = View {
            name: "review",
            title: build.say(msg::REVIEW),
            ..View::default()
        };
        let line = self.line.as_ref().map(|(_, line)| line.progress());
        let Some(moment) = study.moment().filter(|_| self.is_ready && line.is_none()) else {
            return View {
                board: Some(board),
                blocks: vec![build.working(line.unwrap_or(study.progress()))],
                ..view
            };
        };
        let accuracy = build.words.totals(moment.review).into_iter().take(1);
        View {
            figures: accuracy
                .map(|(label, value)| Figure::new(label, value))
                .collect(),
            board: Some(BoardView {
                badges: badges(moment.turn, build),
                ..board
            }),
            blocks: self.blocks(&moment, build),
            footer: vec![self.steps(build)],
            keys: vec![
                build.key_hint("←→", msg::DOES_STEP),
                build.key_hint("↑↓", msg::DOES_MISTAKES),
            ],
            ..view
        }
    }

    fn key(&self, key: Key, _: &App) -> Option<Action> {
        Some(match (key, key.direction()) {
            (Key::Enter, _) if !self.study.borrow().exercises().is_empty() => Action::Practise,
            (Key::Enter | Key::Char('r'), _) => Action::Retry,
            (Key::Char('e'), _) => Action::Explore,
            (Key::Char('c'), _) => lesson(&self.study.borrow().moment()?)?,
            (Key::Space, _) => Action::BetterLine,
            (Key::Char('v'), _) => Action::AllMoves,
            (Key::Home, _) => Action::LookAt(0),
            (Key::End, _) => Action::LookAt(usize::MAX),
            (Key::PageUp, _) | (_, Some(Move::Up)) => Action::Jump { forward: false },
            (Key::PageDown, _) | (_, Some(Move::Down)) => Action::Jump { forward: true },
            (_, Some(mv)) => Action::Step {
                forward: mv == Move::Right,
            },
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if !self.is_ready {
            return;
        }
        self.line = None;
        match action {
            Action::Step { forward } => self.study.borrow_mut().step(forward),
            Action::Jump { forward } => self.study.borrow_mut().jump(forward),
            Action::LookAt(turn) => self.study.borrow_mut().look_at(turn),
            Action::BetterLine => return self.begin_line(context),
            Action::AllMoves => return context.open(MoveList::new(self.study.clone())),
            Action::Practise => {
                return practice::open(Some(self.study.borrow().exercises().into()), context);
            }
            Action::Lesson(kind) => return context.teach(kind),
            Action::Explore => {
                let study = self.study.borrow();
                return analysis::open(
                    Some(*study.game().board()),
                    study.game().rules().fours,
                    context,
                );
            }
            Action::Retry => {
                return context.play(Start::From(self.study.borrow().game().clone().into()));
            }
        }
        self.speak(context);
    }

    fn advance(&mut self, _: Duration, context: &mut Context) {
        if self.is_ready {
            return self.show_line_when_ready(context);
        }
        self.study.borrow_mut().poll(context.app);
        let study = self.study.borrow();
        if let Some(review) = study.review().filter(|_| !study.is_working()) {
            self.is_ready = true;
            self.plot = Plot::of_chances(review, GRAPH_POINTS, context.words());
            self.speak(context);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        (self.study.borrow().is_working() || self.line.is_some()).then_some(Duration::ZERO)
    }
}

fn line_name(turn: &TurnReview) -> Plain {
    if turn.grade.is_some() && turn.best() != turn.mv {
        msg::BETTER_LINE
    } else {
        msg::COACHS_LINE
    }
}

fn lesson(moment: &Moment) -> Option<Action> {
    moment
        .reasons
        .first()
        .map(|reason| Action::Lesson(reason.fact.kind()))
}

/// Every move's chance, with the one played named. Where values only rank, only a proof shows another.
fn badges(turn: &TurnReview, build: &Builder<Action>) -> Vec<Badge> {
    let badge = |mv: Move| {
        let value = turn
            .chances
            .filter(MoveProbabilities::has_nonzero)
            .map(|it| move_value(mv, &turn.hint, Some(it)));
        let is_best = mv == turn.best() && turn.grade.is_some();
        let text = match value {
            Some(value) if mv == turn.mv => format!("{} · {value}", build.say(msg::BADGE_PLAYED)),
            None if mv == turn.mv => build.say(msg::BADGE_PLAYED),
            None if is_best => build.say(msg::BADGE_BEST),
            value => value?,
        };
        let tone = match mv {
            _ if is_best => Tone::Good,
            _ if mv == turn.mv && turn.is_error() => Tone::Bad,
            _ => Tone::Plain,
        };
        Some(Badge {
            mv,
            text: tone.text(text),
        })
    };
    turn.hint.ranking().filter_map(badge).collect()
}
