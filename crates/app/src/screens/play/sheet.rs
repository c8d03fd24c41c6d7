//! The sheet that tells of a win, or of the end of a game or a level.

use twenty48_core::{Challenge, Mark, Outcome};

use super::Action;
use crate::play::{App, Command, Study, link};
use crate::screens::builder::Builder;
use crate::screens::{Device, Effect};
use crate::text::msg;
use crate::view::Sheet;
use twenty48_storage::counts_in_statistics;

/// What the sheet offers, the default first; nothing while there is no sheet.
fn actions(app: &App) -> Vec<Action> {
    let game = app.game();
    let undo = game.can_undo().then_some(Action::Command(Command::Undo));
    let again = Some(Action::TryAgain);
    let actions = match game.outcome() {
        Some(Outcome::Solved { .. }) => {
            let next = app
                .next_level()
                .map_or(Action::LeaveLevels, |_| Action::NextLevel);
            [Some(next), again, None, None]
        }
        Some(Outcome::Failed) => [again, undo, None, None],
        None if game.is_over() => {
            let review = Study::check_game(game).is_ok().then_some(Action::Review);
            [review, again, undo, Some(Action::Share)]
        }
        None if app.awaits_keep_going() && app.autoplay().is_none() => {
            [Some(Action::KeepGoing), again, undo, Some(Action::Share)]
        }
        None => return Vec::new(),
    };
    actions.into_iter().flatten().collect()
}

/// What Enter does while no control has the focus.
pub(super) fn default_action(app: &App) -> Option<Action> {
    actions(app).into_iter().next()
}

/// `action`, if the sheet has it.
pub(super) fn offers(app: &App, action: Action) -> Option<Action> {
    actions(app).into_iter().find(|offered| *offered == action)
}

/// Copies the result, with a link or a command that starts the same game.
pub(super) fn shared(app: &App, device: Device) -> Effect {
    let game = app.game();
    let words = app.words();
    let text = match app.daily_result() {
        Some((result, _)) => words.daily_result(&result),
        None => {
            let result = words.result(game.score(), game.board().max_tile(), game.turn());
            let help = words.played_with(game).map(|help| format!(" ({help})"));
            format!("twenty48: {result}{}", help.unwrap_or_default())
        }
    };
    match link::query_for(game) {
        Some(query) if device.is_page => Effect::CopyLink {
            text: text + "\n",
            query,
        },
        Some(query) => Effect::Copy(words.say(msg::ShareCommand {
            result: text,
            command: link::command_for(&query),
        })),
        None => Effect::Copy(text),
    }
}

pub(super) fn sheet(build: &Builder<Action>) -> Option<Sheet> {
    let game = build.app.game();
    let button = |action: Action| match action {
        Action::NextLevel => build.button(msg::NEXT_LEVEL, action),
        Action::LeaveLevels => build.button(msg::NEW_GAME, action),
        Action::KeepGoing => build.button(msg::KEEP_GOING, action),
        Action::Share => build.button(msg::SHARE, action).key("c"),
        Action::Review if game.is_won() => build.button(msg::SEE_WHY_IT_ENDED, action),
        Action::Review => build.button(msg::SEE_WHY, action),
        Action::Command(_) => build.button(msg::UNDO, action).key("z"),
        _ if game.challenge().is_some() => build.button(msg::TRY_AGAIN, action).key("r"),
        _ if game.is_over() => build.button(msg::TRY_AGAIN, action).key("Space"),
        _ => build.button(msg::TRY_AGAIN, action),
    };
    let mut buttons = actions(build.app).into_iter().map(button);
    let default = buttons.next()?.primary().key("Enter");
    let sheet = match game.challenge() {
        Some(challenge) => after_level(challenge, build),
        None => after_game(build),
    };
    Some(Sheet {
        buttons: [default].into_iter().chain(buttons).collect(),
        ..sheet
    })
}

fn after_game(build: &Builder<Action>) -> Sheet {
    let app = build.app;
    let game = build.app.game();
    let words = build.words;
    let is_happy = app.awaits_keep_going();
    let title = match (game.is_over(), is_happy) {
        (false, _) => msg::YOU_WIN,
        (true, true) => msg::WON_AND_OVER,
        (true, false) => msg::GAME_OVER,
    };
    let daily = app.daily_result().filter(|_| game.is_over());
    let streak = daily
        .as_ref()
        .map(|&(_, count)| build.say(msg::StreakDays { count }));
    let is_own = counts_in_statistics(game.metadata().origin) && app.detour().is_none();
    let best = (is_own && app.has_new_best_score()).then(|| build.say(msg::NEW_BEST));
    let result = words.result(game.score(), game.board().max_tile(), game.turn());
    // After an undo, the day's result is not that of the board.
    let days = daily
        .filter(|(it, _)| it.score != game.score())
        .map(|(it, _)| words.daily_result(&it));
    Sheet {
        title: build.say(title),
        is_happy,
        feat: streak.or(best),
        lines: [result]
            .into_iter()
            .chain(days.or_else(|| words.played_with(game)))
            .collect(),
        ..Sheet::default()
    }
}

fn after_level(challenge: &Challenge, build: &Builder<Action>) -> Sheet {
    let game = build.app.game();
    let words = build.words;
    let Some(Outcome::Solved { stars }) = game.outcome() else {
        return Sheet {
            title: build.say(msg::NOT_SOLVED),
            lines: vec![words.failure(challenge, game.board())],
            ..Sheet::default()
        };
    };
    let moves = build.say(msg::SolvedIn {
        moves: words.moves(game.turn()),
        par: challenge.par,
    });
    let hinted = game
        .metadata()
        .marks
        .has(Mark::Hints)
        .then(|| build.say(msg::HINT_COSTS));
    Sheet {
        title: build.say(msg::SOLVED),
        is_happy: true,
        stars: Some(build.stars(stars)),
        lines: [moves].into_iter().chain(hinted).collect(),
        ..Sheet::default()
    }
}
