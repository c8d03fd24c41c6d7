//! The way to every other screen.

use twenty48_core::FourProbability;

use super::builder::Builder;
use super::context::Context;
use super::custom_game::CustomGame;
use super::daily::Daily;
use super::help::Help;
use super::history::HistoryList;
use super::levels::Levels;
use super::screen::Screen;
use super::settings::SettingsPage;
use super::statistics::StatisticsPage;
use super::{Effect, Key, analysis, practice};
use crate::play::{Level, link};
use crate::text::{Plain, msg};
use crate::view::{Block, Icon, Row, View};
use twenty48_storage::Day;

pub(super) struct Menu;

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    Continue,
    Daily,
    Practice,
    Levels,
    CustomGame,
    History,
    Statistics,
    Analysis,
    Settings,
    Help,
    /// What this letter does in play.
    InPlay(char),
    CopyLink,
}

fn entry(label: Plain, icon: Icon, action: Action, build: &Builder<Action>) -> Row {
    build.row(build.say(label), action).icon(icon)
}

impl Menu {
    /// The ways to play, each with what is waiting there.
    fn tiles(&self, build: &Builder<Action>) -> [Vec<Row>; 2] {
        let history = build.app.history();
        let today = Day::today(build.app.host());
        let is_played = history
            .and_then(|it| it.daily_result(today))
            .is_some_and(|it| it.is_final);
        let daily = match history.map_or(0, |history| history.streak(today)) {
            0 => build.say(msg::DAILY_DETAIL),
            count if is_played => build.say(msg::StreakDays { count }),
            _ => build.say(msg::DAILY_WAITING),
        };
        let practice = match build.app.positions_due() {
            0 => build.say(msg::PRACTICE_DETAIL),
            count => build.say(msg::PracticeDue { count }),
        };
        let levels = history.map(|history| {
            let stars: usize = Level::standings(history)
                .iter()
                .map(|it| usize::from(it.stars))
                .sum();
            build.say(msg::StarsOf {
                stars,
                all: 3 * Level::all().len(),
            })
        });
        [
            vec![
                entry(msg::DAILY, Icon::Daily, Action::Daily, build).detail(daily),
                entry(msg::PRACTICE, Icon::Practice, Action::Practice, build).detail(practice),
            ],
            vec![
                entry(msg::LEVELS, Icon::Levels, Action::Levels, build)
                    .detail(levels.unwrap_or_default()),
                entry(msg::CUSTOM_GAME, Icon::Custom, Action::CustomGame, build)
                    .detail(build.say(msg::CUSTOM_DETAIL)),
            ],
        ]
    }
}

/// What is seldom done to the game in hand.
fn game_tools(build: &Builder<Action>) -> impl Iterator<Item = Row> {
    let app = build.app;
    let game = build.app.game();
    let can_link = build.device.is_page && link::query_for(game).is_some();
    let tools = [
        (
            app.has_coach() && build.device.is_live,
            msg::AUTOPLAY,
            Icon::Play,
            Action::InPlay('p'),
        ),
        (
            game.turn() < game.last_turn(),
            msg::REDO,
            Icon::Redo,
            Action::InPlay('y'),
        ),
        (can_link, msg::COPY_LINK, Icon::Link, Action::CopyLink),
    ];
    let offered = tools.into_iter().filter(|tool| tool.0);
    offered.map(|(_, label, icon, action)| entry(label, icon, action, build))
}

impl Screen for Menu {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let links = [
            entry(msg::HISTORY, Icon::History, Action::History, build),
            entry(msg::STATISTICS, Icon::Statistics, Action::Statistics, build),
            entry(msg::ANALYSE, Icon::Analyse, Action::Analysis, build),
            entry(msg::SETTINGS, Icon::Settings, Action::Settings, build),
            entry(msg::HELP, Icon::Help, Action::Help, build),
        ];
        let links = links
            .into_iter()
            .chain(game_tools(build))
            .map(|row| vec![row]);
        let groups = [vec![current_game(build)]]
            .into_iter()
            .chain(self.tiles(build))
            .chain(links);
        View {
            name: "menu",
            title: build.say(msg::MENU),
            blocks: groups.map(Block::Rows).collect(),
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Continue => context.close(),
            Action::Daily => context.open_on_history(Daily),
            Action::Practice => practice::open(None, context),
            Action::Levels => context.open_on_history(Levels),
            Action::CustomGame => context.open(CustomGame::new(context.app.settings().rules)),
            Action::History => context.open_on_history(HistoryList::default()),
            Action::Statistics => context.open_on_history(StatisticsPage::default()),
            Action::Analysis => analysis::open(None, FourProbability::CLASSIC, context),
            Action::Settings => context.open(SettingsPage),
            Action::Help => context.open(Help),
            Action::InPlay(letter) => context.close_with(Key::Char(letter)),
            Action::CopyLink => {
                if let Some(query) = link::query_for(context.app.game()) {
                    context.effect(Effect::CopyLink {
                        text: String::new(),
                        query,
                    });
                }
            }
        }
    }

    fn enter(&mut self, context: &mut Context) {
        context.app.note_game();
        context.app.prepare_practice();
    }
}

fn current_game(build: &Builder<Action>) -> Row {
    let game = build.app.game();
    let words = build.words;
    let progress = [words.points(game.score()), words.moves(game.turn())];
    let kind = match game.challenge() {
        Some(challenge) => words.level_title(challenge),
        None => words.list([words.rules(game.rules()), words.seed_or_day(game)]),
    };
    let row = build
        .row(build.say(msg::CONTINUE), Action::Continue)
        .board(*game.board());
    row.detail(words.list(progress)).detail(kind)
}
