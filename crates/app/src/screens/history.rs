//! The list of a player's games.

use std::cmp::Reverse;
use std::ops::Range;

use super::Key;
use super::builder::Builder;
use super::context::{Context, FileUse};
use super::saved_game::SavedGame;
use super::screen::Screen;
use crate::play::{App, Command};
use crate::text::{msg, printable};
use crate::view::{Block, Focus, List, Row, Status, Tone, View};
use twenty48_storage::ReadError;
use twenty48_storage::{GameKey, History, Summary};

#[derive(Default)]
pub(super) struct HistoryList {
    is_by_score: bool,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    OrderByScore(bool),
    Open(GameKey),
    Explain(String),
    Restore,
    Pick(FileUse),
    BackUp,
}

impl Screen for HistoryList {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let count = build
            .app
            .history()
            .map_or(0, |it| it.games().len() + it.read_errors().len());
        let order = |&by_score: &bool| {
            build.say(if by_score {
                msg::BY_SCORE
            } else {
                msg::BY_DATE
            })
        };
        let blocks = if count == 0 {
            vec![Tone::Muted.block(build.say(msg::NO_GAMES))]
        } else {
            vec![
                build.choice(
                    msg::ORDER,
                    [false, true],
                    self.is_by_score,
                    order,
                    Action::OrderByScore,
                ),
                Block::List(List {
                    label: build.say(msg::GAMES),
                    count,
                    details: 2,
                }),
            ]
        };
        let deleted = build.app.can_undo_deletion().then(|| Status {
            text: Tone::Plain.text(build.say(msg::GAME_DELETED)),
            button: Some(build.button(msg::UNDO, Action::Restore).key("z")),
        });
        let files = vec![
            build.button(msg::OPEN_FILE, Action::Pick(FileUse::Watch)),
            build.button(msg::IMPORT, Action::Pick(FileUse::Import)),
            build.button(msg::BACK_UP, Action::BackUp),
        ];
        View {
            name: "history",
            title: build.say(msg::HISTORY),
            statuses: Vec::from_iter(deleted),
            blocks,
            footer: vec![Block::Buttons(files)],
            ..View::default()
        }
    }

    fn rows(&self, range: Range<usize>, build: &Builder<Action>) -> Vec<Row> {
        let Some(history) = build.app.history() else {
            return Vec::new();
        };
        let games = self.ordered(history);
        let row = |index: usize| match games.get(index) {
            Some(game) => game_row(game, build),
            None => fault_row(&history.read_errors()[index - games.len()], build),
        };
        range.map(row).collect()
    }

    fn first_focus(&self, _: &View, _: &App) -> Option<Focus> {
        Some(Focus::Row(0))
    }

    fn key(&self, key: Key, app: &App) -> Option<Action> {
        let is_undo = key == Command::Undo.into();
        (is_undo && app.can_undo_deletion()).then_some(Action::Restore)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::OrderByScore(is_by_score) => self.is_by_score = is_by_score,
            Action::Open(key) => context.open(SavedGame::new(key)),
            Action::Explain(fault) => context.warn(fault),
            Action::Restore => context.app.undo_deletion(),
            Action::Pick(file_use) => context.pick_file(file_use),
            Action::BackUp => context.app.start_backup(),
        }
    }

    fn enter(&mut self, context: &mut Context) {
        context.app.rereload_history();
    }
}

impl HistoryList {
    fn ordered<'a>(&self, history: &'a History) -> Vec<&'a Summary> {
        let mut games = Vec::from_iter(history.games());
        if self.is_by_score {
            games.sort_by_key(|game| Reverse(game.best_variation().score));
        }
        games
    }
}

/// A game goes by its best line, so that an undo does not hide a record.
fn game_row(game: &Summary, build: &Builder<Action>) -> Row {
    let words = build.words;
    let best = game.best_variation();
    let row = build
        .row(words.points(best.score), Action::Open(game.key))
        .board(game.best_board);
    let row = row.detail(words.list([words.rules(game.rules), words.moves(best.move_count)]));
    let aside = Some(build.app.host().format_local_time(game.metadata.played_at));
    Row {
        aside,
        ..row.detail(words.list(words.notes(game, best)))
    }
}

fn fault_row(fault: &ReadError, build: &Builder<Action>) -> Row {
    let name = fault.file.rsplit(['/', '\\']).next().unwrap_or_default();
    let row = build.row(
        printable(name),
        Action::Explain(build.words.format_read_error(fault)),
    );
    Row {
        tone: Tone::Bad,
        ..row.detail(build.words.format_error_cause(&fault.cause))
    }
}
