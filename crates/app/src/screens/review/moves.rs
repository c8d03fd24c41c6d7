//! The moves of a review as a list, all of them or those of one grade.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use twenty48_coach::{Grade, Review};
use twenty48_core::Move;

use crate::play::{Moment, Study};
use crate::screens::builder::Builder;
use crate::screens::context::Context;
use crate::screens::screen::Screen;
use crate::text::msg;
use crate::view::{Block, Figure, List, Row, Tone, View};

pub(super) struct MoveList {
    study: Rc<RefCell<Study>>,
    filter: Filter,
    /// The numbers of the moves that it lets through.
    turns: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Filter {
    TurningPoints,
    Graded(Grade),
    All,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    Show(Filter),
    LookAt(usize),
}

impl Filter {
    /// Those that let some move through.
    fn all(review: &Review) -> impl Iterator<Item = Self> {
        let graded = Grade::ALL.into_iter().rev().map(Self::Graded);
        let all = [Self::TurningPoints]
            .into_iter()
            .chain(graded)
            .chain([Self::All]);
        all.filter(|filter| filter.turns(review).next().is_some())
    }

    fn turns(self, review: &Review) -> impl Iterator<Item = usize> {
        let passed = review.turns.iter().filter(move |it| match self {
            Self::TurningPoints => review.turning_points.contains(&it.turn),
            Self::Graded(grade) => it.grade == Some(grade),
            Self::All => true,
        });
        passed.map(|it| it.turn)
    }
}

impl MoveList {
    pub fn new(study: Rc<RefCell<Study>>) -> Self {
        let first = study
            .borrow()
            .review()
            .and_then(|it| Filter::all(it).next());
        let mut list = Self {
            study,
            filter: Filter::All,
            turns: Vec::new(),
        };
        list.show(first.unwrap_or(Filter::All));
        list
    }

    fn show(&mut self, filter: Filter) {
        let study = self.study.borrow();
        self.filter = filter;
        self.turns = study
            .review()
            .into_iter()
            .flat_map(|it| filter.turns(it))
            .collect();
    }
}

impl Screen for MoveList {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let study = self.study.borrow();
        let review = study.review().expect("the list opens on a review");
        let words = build.words;
        let name = |&filter: &Filter| match filter {
            Filter::TurningPoints => build.say(msg::TURNING_POINTS),
            Filter::Graded(grade) => words.grade(grade),
            Filter::All => build.say(msg::ALL_MOVES),
        };
        let counted =
            |filter: &Filter| format!("{} · {}", name(filter), filter.turns(review).count());
        let about = words.review_limit(review).unwrap_or_else(|| {
            let counts = build.say(msg::MovesByGrade {
                counts: words.grade_counts(review),
            });
            let key = (!review.is_goal_out_of_reach)
                .then(|| build.say(msg::MovesAbout { tile: review.goal }));
            words.sentences([counts].into_iter().chain(key))
        });
        let mut blocks = vec![Tone::Muted.block(about)];
        let totals = words.totals(review).into_iter();
        let totals = totals.map(|(label, value)| Figure::new(label, value));
        blocks.extend(review.ledger.map(|_| Block::Figures(totals.collect())));
        blocks.extend([
            build.choice(
                msg::SHOW,
                Filter::all(review),
                self.filter,
                counted,
                Action::Show,
            ),
            Block::List(List {
                label: name(&self.filter),
                count: self.turns.len(),
                details: 2,
            }),
        ]);
        View {
            name: "moves",
            title: build.say(msg::MOVES),
            blocks,
            ..View::default()
        }
    }

    fn rows(&self, range: Range<usize>, build: &Builder<Action>) -> Vec<Row> {
        let mut study = self.study.borrow_mut();
        let turns = self.turns.iter().take(range.end).skip(range.start);
        turns
            .filter_map(|&turn| Some(row(&study.moment_at(turn)?, build)))
            .collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show(filter) => self.show(filter),
            Action::LookAt(turn) => {
                self.study.borrow_mut().look_at(turn);
                context.close();
            }
        }
    }
}

fn row(
    Moment {
        turn,
        board,
        reasons,
        ..
    }: &Moment,
    build: &Builder<Action>,
) -> Row {
    let words = build.words;
    let label = build.say(msg::MoveNamed {
        turn: turn.turn,
        direction: words.direction(turn.mv),
    });
    let reason = reasons.first().map(|it| {
        let [name, _] = words.habit(it.fact.kind());
        name
    });
    let row = Row {
        tone: if turn.grade >= Some(Grade::Mistake) {
            Tone::Bad
        } else {
            Tone::Plain
        },
        aside: turn.grade.map(|grade| words.grade(grade)),
        ..build.row(label, Action::LookAt(turn.turn))
    };
    row.board(*board)
        .detail(words.move_values(&turn.hint, turn.chances, Move::ALL.into_iter()))
        .detail(reason.unwrap_or_default())
}
