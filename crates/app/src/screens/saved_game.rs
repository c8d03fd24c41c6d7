//! One game of the history, and what can be done with it.

use twenty48_core::{Board, Cursor, Game, format};
use twenty48_storage::{GameKey, Summary};

use super::builder::Builder;
use super::context::Context;
use super::lines::Lines;
use super::replay::Replay;
use super::screen::Screen;
use super::{Effect, review};
use crate::play::{App, Start, Study, TransferResult};
use crate::text::{grouped, msg};
use crate::view::{Block, BoardView, Figure, Tone, View};

pub(super) struct SavedGame {
    key: GameKey,
    /// The index of the variation that the player picked, and its last board; `None` for the best.
    selection: Option<(usize, Board)>,
}

#[derive(Clone, Debug, Hash)]
pub(super) enum Action {
    Resume,
    Watch,
    Review,
    Lines,
    Export,
    ExportVrs,
    Delete,
}

impl SavedGame {
    pub fn new(key: GameKey) -> Self {
        Self {
            key,
            selection: None,
        }
    }

    /// Shows the current variation of `game`, whose cursor must be at its end.
    pub fn for_variation(game: &Game) -> Self {
        Self {
            key: GameKey::of(game),
            selection: Some((game.cursor().line, *game.board())),
        }
    }

    /// Returns the summary, and the index and last board of the variation to show. Returns `None` if
    /// the game has been deleted.
    fn find_variation<'a>(&self, app: &'a App) -> Option<(&'a Summary, usize, Board)> {
        let game = app.history()?.game(self.key)?;
        let (index, board) = match self.selection {
            Some((index, board)) if index < game.variations.len() => (index, board),
            _ => (game.best_index, game.best_board),
        };
        Some((game, index, board))
    }

    fn with_game(&self, context: &mut Context, action: impl FnOnce(Game, &mut Context)) {
        if let Some((_, index, _)) = self.find_variation(context.app)
            && let Some(game) = context.read_variation(self.key, index)
        {
            action(game, context);
        }
    }

    fn build_buttons(&self, game: &Summary, index: usize, build: &Builder<Action>) -> Vec<Block> {
        let move_count = game.variations[index].move_count;
        let is_at_cursor = (game.current_index, game.current.move_count) == (index, move_count);
        let resume_button = if is_at_cursor || self.selection.is_some() {
            build.button(msg::RESUME, Action::Resume)
        } else {
            build.button(
                msg::ResumeAt {
                    turn: game.current.move_count,
                },
                Action::Resume,
            )
        };
        let watch_button = build.button(msg::WATCH, Action::Watch).primary();
        let mut play_buttons = vec![watch_button.enabled(move_count > 0), resume_button];
        if Study::check(game.metadata.origin, move_count).is_ok() {
            play_buttons.push(build.button(msg::REVIEW, Action::Review));
        }
        let mut file_buttons = vec![
            build.button(msg::EXPORT_2048, Action::Export),
            build.button(msg::EXPORT_VRS, Action::ExportVrs),
        ];
        // These two apply to the whole game.
        if self.selection.is_none() {
            if game.variations.len() > 1 {
                play_buttons.push(build.button(msg::LINES, Action::Lines));
            }
            file_buttons.push(build.button(msg::DELETE, Action::Delete));
        }
        vec![Block::Buttons(play_buttons), Block::Buttons(file_buttons)]
    }
}

impl Screen for SavedGame {
    type Action = Action;

    fn view(&self, build: &Builder<Action>) -> View {
        let words = build.words;
        let view = View {
            name: "saved-game",
            title: build.say(msg::SAVED_GAME),
            ..View::default()
        };
        let Some((game, index, board)) = self.find_variation(build.app) else {
            return View {
                blocks: vec![Tone::Muted.block(build.say(msg::GAME_DELETED))],
                ..view
            };
        };
        let variation = &game.variations[index];
        let mut facts = vec![
            words.rules(game.rules),
            words.moves(variation.move_count),
            build.say(msg::SeedNumber { seed: game.seed }),
        ];
        // The time is that of the whole game.
        if self.selection.is_none()
            && let Some(result) = game.best_result
            && result.millis >= 1000
        {
            facts.push(words.duration(result.millis));
        }
        facts.extend(words.notes(game, variation));
        View {
            title: match self.selection {
                Some(_) => build.say(msg::LineNumber { line: index + 1 }),
                None => build.app.host().format_local_time(game.metadata.played_at),
            },
            figures: vec![Figure::new(build.say(msg::SCORE), grouped(variation.score))],
            caption: Some(words.list(facts)),
            board: Some(BoardView::still(build.say(msg::BOARD), board)),
            footer: self.build_buttons(game, index, build),
            ..view
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Resume => context.play(match self.selection {
                Some((line, _)) => Start::At(
                    self.key,
                    Cursor {
                        line,
                        turn: usize::MAX,
                    },
                ),
                None => Start::Resume(self.key),
            }),
            Action::Watch => self.with_game(context, |game, context| {
                let replay = Replay::new(game, context);
                context.open(replay);
            }),
            Action::Review => self.with_game(context, review::open),
            Action::Lines => self.with_game(context, |game, context| {
                context.open(Lines::new(game, |game, context| {
                    context.open(Self::for_variation(&game));
                }));
            }),
            Action::Export => self.with_game(context, |game, context| {
                let bytes = format::encode(&game);
                context.effect(Effect::Export(build_file_name(&game, "2048"), bytes));
            }),
            Action::ExportVrs => self.with_game(context, export_vrs),
            Action::Delete => context.app.start_deletion(self.key),
        }
    }

    fn transferred(&mut self, result: &TransferResult, context: &mut Context) {
        if matches!(result, TransferResult::Deletion { key, result: Ok(_), .. } if *key == self.key)
        {
            context.close();
        }
    }
}

fn export_vrs(game: Game, context: &mut Context) {
    let Ok(bytes) = format::encode_vrs(&game) else {
        return context.warn(context.words().say(msg::EXPORT_UNUSUAL));
    };
    if let Some(losses) = context.words().format_vrs_losses(&game) {
        context.warn(losses);
    }
    context.effect(Effect::Export(build_file_name(&game, "vrs"), bytes));
}

fn build_file_name(game: &Game, extension: &str) -> String {
    let id = game.metadata().id.to_string();
    format!("twenty48-{}-{id:.8}.{extension}", game.score())
}
