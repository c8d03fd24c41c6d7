//! What the game's screen shows.

use twenty48_core::{Origin, Rules};

use super::{Action, sheet};
use crate::play::{Command, Detour, LevelHint, Pace};
use crate::screens::builder::Builder;
use crate::text::{grouped, msg, stopwatch};
use crate::view::{Badge, Block, BoardView, Figure, Icon, KeyHint, Status, Tone, View};

pub(super) fn view(build: &Builder<Action>) -> View {
    let game = build.app.game();
    let second_figure = match game.moves_left() {
        Some(left) => Figure::new(build.say(msg::MOVES_LEFT), left),
        None => Figure::new(
            build.say(msg::BEST),
            build.app.best_score().map_or_default(grouped),
        ),
    };
    let sheet = sheet::sheet(build);
    View {
        name: "play",
        title: game
            .challenge()
            .map_or("2048".into(), |level| build.words.level_title(level)),
        leave: Some(
            build
                .button(msg::MENU, Action::Menu)
                .icon_only(Icon::Menu)
                .key("Esc"),
        ),
        figures: vec![
            Figure::new(build.say(msg::SCORE), grouped(game.score())),
            second_figure,
        ],
        statuses: statuses(build),
        caption: sheet.is_none().then(|| caption(build)),
        facts: facts(build),
        board: Some(board(build)),
        footer: if sheet.is_none() {
            tools(build)
        } else {
            Vec::new()
        },
        sheet,
        keys: keys(build),
        ..View::default()
    }
}

fn keys(build: &Builder<Action>) -> Vec<KeyHint> {
    if build.app.autoplay().is_some() {
        return vec![build.key_hint("+-", msg::DOES_SPEED)];
    }
    let mut keys = vec![
        build.key_hint("←↑↓→", msg::DOES_MOVE),
        build.key_hint("y", msg::DOES_REDO),
    ];
    if build.app.has_coach() {
        keys.extend([
            build.key_hint("p", msg::DOES_AUTOPLAY),
            build.key_hint("r", msg::DOES_REVIEW),
        ]);
    }
    keys
}

fn statuses(build: &Builder<Action>) -> Vec<Status> {
    let app = build.app;
    let plain = |text| Status { text, button: None };
    let not_saving = app
        .save_error()
        .map(|_| plain(Tone::Bad.text(build.say(msg::NOT_SAVING))));
    // Autoplay is a detour from the moment that it is asked for.
    let detour = app
        .detour()
        .or(app.autoplay().map(|_| Detour::Coach))
        .map(|detour| {
            let text = match detour {
                Detour::Coach if app.autoplay().is_some() => build.say(msg::DETOUR_COACH_PLAYING),
                Detour::Coach => build.say(msg::DETOUR_COACH),
                Detour::Level => {
                    let name = app.level().map(|level| level.name(build.words.language()));
                    build.say(msg::DetourLevel {
                        name: name.unwrap_or("–"),
                    })
                }
                Detour::Practice => build.say(msg::DETOUR_PRACTICE),
                Detour::Imported => build.say(msg::DETOUR_IMPORTED),
                Detour::OldLine => build.say(msg::DetourOldLine {
                    line: app.game().cursor().line + 1,
                }),
            };
            let button = build
                .button(msg::BACK_TO_OWN_GAME, Action::BackToOwnGame)
                .key("b");
            Status {
                text: Tone::Plain.text(text),
                button: Some(button),
            }
        });
    not_saving.into_iter().chain(detour).collect()
}

fn caption(build: &Builder<Action>) -> String {
    let app = build.app;
    let words = build.words;
    let game = app.game();
    if let Some(hint) = app.level_hint() {
        return words.level_hint(hint);
    }
    if let Some(challenge) = game.challenge() {
        let task = build.say(msg::Sentence {
            text: words.goal(challenge.goal),
        });
        return words.sentences([task].into_iter().chain(words.level_advice(challenge)));
    }
    if let Some(percent) = app.coach_fetched() {
        return format!("{} {percent}%", build.say(msg::FETCHING_COACH));
    }
    if app.autoplay().is_some() {
        return build.say(msg::ANY_KEY_TAKES_OVER);
    }
    if let Some(hint) = app.hint() {
        return words.advice(hint);
    }
    let tile = game.rules().target;
    match (game.is_won(), build.device.is_touch) {
        (true, _) => build.say(msg::AimAfterWin { tile }),
        (false, true) => build.say(msg::AimBySwipe { tile }),
        (false, false) if build.device.is_live => build.say(msg::AimByKeys { tile }),
        (false, false) => build.say(msg::Aim { tile }),
    }
}

/// Whatever is not as usual, and how far the game has come.
fn facts(build: &Builder<Action>) -> Vec<String> {
    let app = build.app;
    let game = build.app.game();
    let words = build.words;
    if let Some(challenge) = game.challenge() {
        return vec![words.stars_needed(challenge)];
    }
    let rules = (game.rules() != Rules::default()).then(|| words.rules(game.rules()));
    let is_named = matches!(
        game.metadata().origin,
        Origin::ChosenSeed | Origin::Daily { .. } | Origin::DailyAgain { .. }
    );
    let name = is_named.then(|| words.seed_or_day(game));
    let has_clock = app.settings().clock;
    let has_count = has_clock || (game.turn() > 0 && !build.device.is_touch);
    let turn = has_count.then(|| build.say(msg::TurnNumber { turn: game.turn() }));
    let lines = game.lines().len();
    let line = (has_count && lines > 1).then(|| {
        build.say(msg::LineOf {
            line: game.cursor().line + 1,
            lines,
        })
    });
    let time = has_clock.then(|| stopwatch(app.clock()));
    [rules, name, turn, line, time]
        .into_iter()
        .flatten()
        .collect()
}

fn board(build: &Builder<Action>) -> BoardView {
    let app = build.app;
    let game = build.app.game();
    if game.is_over() || game.outcome().is_some() {
        return BoardView::still(build.say(msg::BOARD), *game.board());
    }
    let badges = match (app.hint(), app.level_hint()) {
        (Some(hint), _) => build.badges(hint),
        (_, Some(LevelHint::Play(mv))) => vec![Badge {
            mv,
            text: Tone::Good.text(build.words.direction(mv)),
        }],
        _ => Vec::new(),
    };
    BoardView {
        badges,
        ..build.playable(*game.board(), |mv| Action::Command(Command::Move(mv)))
    }
}

/// What leaves the game comes last, out of reach of a near miss of Undo.
fn tools(build: &Builder<Action>) -> Vec<Block> {
    let app = build.app;
    let game = build.app.game();
    if let Some(pace) = app.autoplay() {
        let paces = Pace::steps().filter(|&pace| pace != Pace::Real);
        let name = |&pace: &Pace| build.words.pace(pace);
        let speed = build.choice(msg::SPEED, paces, pace, name, |pace| {
            Action::Pace(pace.step())
        });
        let stop = build
            .button(msg::STOP, Action::StopAutoplay)
            .icon(Icon::Pause)
            .key("p");
        return vec![speed, Block::Buttons(vec![stop])];
    }
    let tool = |label, icon, key, action| build.button(label, action).tool(icon).key(key);
    let undo =
        tool(msg::UNDO, Icon::Undo, "z", Action::Command(Command::Undo)).enabled(game.can_undo());
    let (hint, leave) = match app.level() {
        Some(_) => (
            msg::HINT_FOR_A_STAR,
            tool(msg::RETRY, Icon::New, "r", Action::RestartLevel),
        ),
        None => (
            msg::HINT,
            tool(msg::NEW_GAME, Icon::New, "n", Action::NewGame),
        ),
    };
    vec![Block::Buttons(vec![
        undo,
        tool(hint, Icon::Hint, "t", Action::Hint),
        leave,
    ])]
}
