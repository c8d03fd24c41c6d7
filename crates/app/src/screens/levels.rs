//! The levels, with the stars earned.

use std::ops::Range;

use super::builder::Builder;
use super::context::Context;
use super::screen::Screen;
use crate::play::{App, Level, Standing, Start};
use crate::text::msg;
use crate::view::{Block, Figure, Focus, Icon, List, Row, Tone, View};

pub(super) struct Levels;

#[derive(Clone, Debug, Hash)]
pub(super) struct Play(usize);

fn standings(app: &App) -> Vec<Standing> {
    app.history().map(Level::standings).unwrap_or_default()
}

impl Screen for Levels {
    type Action = Play;

    fn view(&self, build: &Builder<Play>) -> View {
        let count = Level::all().len();
        let stars: usize = standings(build.app)
            .iter()
            .map(|it| usize::from(it.stars))
            .sum();
        View {
            name: "levels",
            title: build.say(msg::LEVELS),
            figures: vec![Figure::new(
                build.say(msg::HEADING_STARS),
                format!("{stars} / {}", 3 * count),
            )],
            blocks: vec![Block::List(List {
                label: build.say(msg::LEVELS),
                count,
                details: 1,
            })],
            ..View::default()
        }
    }

    fn rows(&self, range: Range<usize>, build: &Builder<Play>) -> Vec<Row> {
        let row = |&Standing {
                       level,
                       stars,
                       is_open,
                   }: &Standing| {
            let name = format!("{}. {}", level.number, level.name(build.words.language()));
            let row = build
                .row(name, Play(level.number))
                .detail(match level.lesson {
                    Some(kind) => build.say(msg::LessonAgainst {
                        habit: &build.words.habit(kind)[0],
                    }),
                    None => build.words.goal(level.challenge.goal),
                });
            if is_open {
                Row {
                    stars: Some(build.stars(stars)),
                    ..row.board(level.board)
                }
            } else {
                Row {
                    tone: Tone::Muted,
                    aside: Some(build.say(msg::LOCKED)),
                    ..row.icon(Icon::Locked)
                }
            }
        };
        standings(build.app)[range].iter().map(row).collect()
    }

    fn first_focus(&self, _: &View, app: &App) -> Option<Focus> {
        standings(app)
            .iter()
            .position(|standing| standing.stars == 0)
            .map(Focus::Row)
    }

    fn act(&mut self, Play(number): Play, context: &mut Context) {
        context.play(Start::Level(number));
    }

    fn enter(&mut self, context: &mut Context) {
        context.app.rereload_history();
    }
}
