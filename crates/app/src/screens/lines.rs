//! The list of a game's variations, to pick one from.

use std::ops::Range;

use twenty48_core::{Cursor, Game, VariationKind};
use twenty48_storage::{GameKey, VariationSummary};

use super::builder::Builder;
use super::context::Context;
use super::screen::Screen;
use crate::play::App;
use crate::text::msg;
use crate::view::{Block, Focus, List, Row, Tone, View};

pub(super) struct Lines {
    game: Game,
    variations: Vec<VariationSummary>,
    on_select: fn(Game, &mut Context),
}

#[derive(Clone, Debug, Hash)]
pub(super) struct Select(usize);

impl Lines {
    /// `on_select` receives `game` with its cursor at the end of the selected variation.
    pub fn new(game: Game, on_select: fn(Game, &mut Context)) -> Self {
        Self {
            variations: VariationSummary::all(&game).collect(),
            game,
            on_select,
        }
    }
}

impl Screen for Lines {
    type Action = Select;

    fn view(&self, build: &Builder<Select>) -> View {
        let list = List {
            label: build.say(msg::LINES),
            count: self.variations.len(),
            details: 2,
        };
        View {
            name: "lines",
            title: build.say(msg::LINES),
            blocks: vec![
                Tone::Muted.block(build.say(msg::LINES_ABOUT)),
                Block::List(list),
            ],
            ..View::default()
        }
    }

    fn rows(&self, range: Range<usize>, build: &Builder<Select>) -> Vec<Row> {
        let saved_game = build
            .app
            .history()
            .and_then(|history| history.game(GameKey::of(&self.game)));
        let current_index = saved_game.map(|game| game.current_index);
        let build_row = |index: usize| {
            let variation = self.variations[index];
            let result =
                build
                    .words
                    .result(variation.score, variation.max_tile, variation.move_count);
            let branch = (index > 0).then(|| {
                build.say(msg::LineFork {
                    turn: variation.branch_turn + 1,
                })
            });
            let autoplay =
                (variation.kind == VariationKind::Autoplay).then(|| build.say(msg::TAG_AUTOPLAY));
            let row = build
                .row(
                    build.say(msg::LineNumber { line: index + 1 }),
                    Select(index),
                )
                .detail(result)
                .detail(build.words.list(branch.into_iter().chain(autoplay)));
            Row {
                aside: (current_index == Some(index)).then(|| build.say(msg::LINE_CURRENT)),
                ..row
            }
        };
        range.map(build_row).collect()
    }

    fn first_focus(&self, _: &View, _: &App) -> Option<Focus> {
        Some(Focus::Row(self.game.cursor().line))
    }

    fn act(&mut self, Select(line): Select, context: &mut Context) {
        let mut game = self.game.clone();
        game.go_to(Cursor {
            line,
            turn: usize::MAX,
        });
        (self.on_select)(game, context);
    }
}
