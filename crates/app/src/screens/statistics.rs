//! How a player's games have gone, a rule set at a time.

use std::time::Duration;

use twenty48_coach::ReasonKind;

use super::builder::Builder;
use super::context::Context;
use super::review::{self, Request};
use super::screen::Screen;
use super::splits;
use crate::play::{App, Example, Form, Survey};
use crate::text::{grouped, msg};
use crate::view::{Bar, Bars, Block, Figure, Row, Tone, View};
use twenty48_storage::{GameKey, Statistics, Summary};

/// The chart of top tiles shows the largest so many.
const MOST_TILES: usize = 7;

#[derive(Default)]
pub(super) struct StatisticsPage {
    /// For each rule set, last played first.
    all: Vec<Statistics>,
    /// Whether a scan is under way that may change them.
    may_change: bool,
    shown: usize,
    /// Of the games by that rule set.
    survey: Option<Survey>,
    /// Whether the coach is there to work on it.
    is_working: bool,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    Show(usize),
    Review(GameKey, usize),
    Lesson(ReasonKind),
}

impl StatisticsPage {
    fn gather(&mut self, app: &mut App) {
        let all = app.history().map_or_default(|it| it.statistics());
        if all != self.all {
            self.all = all;
            self.show(self.shown, app);
        }
    }

    fn show(&mut self, index: usize, app: &mut App) {
        self.shown = index.min(self.all.len().saturating_sub(1));
        self.survey = self.all.get(self.shown).map(|it| app.survey(it.rule_set));
        self.is_working = self.survey.as_ref().is_some_and(|it| !it.is_done());
    }
}

impl Screen for StatisticsPage {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let shown = self.all.get(self.shown);
        let mut blocks = Vec::new();
        if let Some(stats) = shown {
            let name = |&index: &usize| build.words.rule_set(self.all[index].rule_set);
            blocks.push(build.choice(
                msg::RULES,
                0..self.all.len(),
                self.shown,
                name,
                Action::Show,
            ));
            blocks.extend(figures(stats, build));
            blocks.extend(charts(stats, build));
        } else {
            blocks.push(Tone::Muted.block(build.say(msg::NO_GAMES)));
        }
        match &self.survey {
            Some(survey) if survey.is_done() => {
                let usual = shown.zip(build.app.history()).and_then(|(it, history)| {
                    history.median_max_tile(it.rule_set.size, it.rule_set.fours)
                });
                blocks.extend(form(&survey.form(usual), build));
            }
            Some(survey) => blocks.push(build.working(survey.progress())),
            None => {}
        }
        if let Some(stats) = shown.filter(|stats| !stats.best_splits.is_empty()) {
            blocks.extend([
                Tone::Strong.block(build.say(msg::BEST_SPLITS)),
                splits::table(&stats.best_splits, build.words),
            ]);
        }
        View {
            name: "statistics",
            title: build.say(msg::STATISTICS),
            blocks,
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show(index) => self.show(index, context.app),
            Action::Lesson(kind) => context.teach(kind),
            Action::Review(key, turn) => {
                let summary = context.app.history().and_then(|history| history.game(key));
                if let Some(index) = summary.and_then(Summary::best_finished_index)
                    && let Some(game) = context.read_variation(key, index)
                {
                    let turn = Some(turn);
                    review::open_with(game, Request { usual: None, turn }, context);
                }
            }
        }
    }

    fn enter(&mut self, context: &mut Context) {
        context.app.rereload_history();
        self.may_change = true;
        self.gather(context.app);
    }

    fn advance(&mut self, _: Duration, context: &mut Context) {
        let is_scanning = context.app.is_scanning();
        if std::mem::replace(&mut self.may_change, is_scanning) && !is_scanning {
            self.gather(context.app);
        }
        if let Some(survey) = &mut self.survey {
            self.is_working = context.app.work_on(survey);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.is_working.then_some(Duration::ZERO)
    }
}

fn form(form: &Form, build: &Builder<Action>) -> Vec<Block> {
    let mut blocks = Vec::new();
    let usual = form
        .usual
        .map(|tile| Figure::new(build.say(msg::USUAL_TILE), tile));
    let accuracy = form.accuracy().map(|it| format!("{}%", it as u8));
    let accuracy = accuracy.map(|it| Figure::new(build.say(msg::ACCURACY), it));
    if usual.is_some() {
        blocks.push(Block::Figures(usual.into_iter().chain(accuracy).collect()));
    }
    if form.accuracies.len() > 1 {
        let bar = |&accuracy: &f32| Bar {
            tile: None,
            value: accuracy as u64,
        };
        blocks.push(Block::Bars(Bars {
            label: build.say(msg::RECENT_ACCURACY),
            bars: form.accuracies.iter().map(bar).collect(),
        }));
    }
    if let Some(habit) = &form.habit {
        let [found, cure] = build.words.habit_found(habit, form);
        blocks.extend([Tone::Strong.block(found), Tone::Plain.block(cure)]);
        blocks.push(Block::Buttons(vec![
            build.button(msg::TAKE_LESSON, Action::Lesson(habit.kind)),
        ]));
        for (game, example) in &habit.examples {
            let row = Row {
                aside: Some(build.app.host().format_local_time(game.metadata.played_at)),
                ..example_row(game.key, example, build)
            };
            blocks.push(Block::Rows(vec![row]));
        }
    }
    blocks
}

fn example_row(game: GameKey, example: &Example, build: &Builder<Action>) -> Row {
    let turn = example.turn;
    let row = build.row(
        build.say(msg::Ungraded { turn }),
        Action::Review(game, turn),
    );
    row.board(example.board)
        .detail(build.words.example(example))
}

fn figures(stats: &Statistics, build: &Builder<Action>) -> [Block; 2] {
    let figure = |label, value: &dyn ToString| Figure::new(build.say(label), value.to_string());
    let unaided = stats.best_unaided_score.map_or("–".into(), grouped);
    let scores = vec![
        figure(msg::BEST, &grouped(stats.best_score)),
        figure(msg::UNAIDED_BEST, &unaided),
        figure(msg::MEAN_SCORE, &grouped(stats.mean_score)),
    ];
    let time = build.words.duration(stats.millis);
    let amounts = vec![
        figure(msg::GAMES, &grouped(stats.game_count as u64)),
        figure(msg::WINS, &grouped(stats.win_count as u64)),
        figure(msg::TIME_PLAYED, &time),
    ];
    [scores, amounts].map(Block::Figures)
}

fn charts(stats: &Statistics, build: &Builder<Action>) -> [Block; 2] {
    let top_tiles = stats.max_tile_counts.iter().rev().take(MOST_TILES).rev();
    let top_tiles = top_tiles.map(|(&tile, &games)| Bar {
        tile: Some(tile),
        value: games as u64,
    });
    let recent = stats
        .recent_scores
        .iter()
        .map(|&value| Bar { tile: None, value });
    [
        Block::Bars(Bars {
            label: build.say(msg::TOP_TILES),
            bars: top_tiles.collect(),
        }),
        Block::Bars(Bars {
            label: build.say(msg::RECENT_SCORES),
            bars: recent.collect(),
        }),
    ]
}
