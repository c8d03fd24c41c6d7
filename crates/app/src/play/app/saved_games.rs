//! The library as the player meets it, which includes the game in hand.

use twenty48_core::{Game, Mark, Origin, VariationKind};

use super::App;
use crate::play::study::{is_review_help, record_review};
use twenty48_storage::ReadError;
use twenty48_storage::{GameKey, History, RuleSet, counts_in_statistics};

impl App {
    /// The history, once it has been read. Its entry for the current game may lag.
    pub fn history(&self) -> Option<&History> {
        self.library.history()
    }

    /// Brings the history up to date: at once for the current game, and in the background for what
    /// other programs have played.
    pub(crate) fn rereload_history(&mut self) {
        if self.history().is_some() || !self.is_scanning() {
            self.library.start_scan();
        }
        self.note_game();
    }

    /// Whether the history is being read.
    pub fn is_scanning(&self) -> bool {
        self.scan_progress().is_some()
    }

    /// How far reading the history has come, while it goes on.
    pub(crate) fn scan_progress(&self) -> Option<f32> {
        self.library.scan_progress()
    }

    /// The history with the current game as it stands, waiting for it if it has yet to be read.
    pub fn wait_for_history(&mut self) -> &History {
        self.note_game();
        self.library.wait_for_history()
    }

    /// The best score by the current rule set, once the history has been read.
    pub fn best_score(&self) -> Option<u64> {
        Some(
            self.history()?
                .best_score(RuleSet::of(self.game().rules()))
                .max(self.best_here),
        )
    }

    /// A game of the history, to watch or export.
    pub fn read_game(&self, key: GameKey) -> Result<Game, ReadError> {
        self.library.read_game(key)
    }

    pub(crate) fn decode_external_game(&self, name: &str, bytes: &[u8]) -> Result<Game, ReadError> {
        self.library.decode_external_game(name, bytes)
    }

    /// Whether the board's score beats that of every other game and variation by its rule set.
    pub(crate) fn has_new_best_score(&self) -> bool {
        let game = self.game();
        let variations = game.lines().enumerate();
        let mut other_scores = variations
            .filter(|&(index, (variation, _))| {
                index != game.cursor().line && variation.kind == VariationKind::Played
            })
            .map(|(_, (_, end))| end.position.score);
        self.history().is_some_and(|history| {
            game.score() > history.best_score_excluding(RuleSet::of(game.rules()), self.key)
                && game.score() == self.best_here
                && other_scores.all(|score| score < game.score())
        })
    }

    /// Returns the origin of the saved game that has all the moves of `game`, if there is one.
    pub(crate) fn find_saved_origin(&self, game: &Game) -> Option<Origin> {
        let saved = self.library.find_containing_game(game)?;
        Some(saved.metadata().origin)
    }

    /// Records that the coach has gone through `game`, if that is help for moves still to come.
    pub fn note_review(&mut self, game: &Game) {
        if GameKey::of(game) != self.key {
            record_review(&mut self.library, game);
        } else if is_review_help(game) {
            self.mark([Mark::Review]);
        }
    }

    /// Has the history show the current game as it stands.
    pub(crate) fn note_game(&mut self) {
        if self.is_kept {
            self.library.update_summary(&self.session.saved_game());
        }
    }
}

/// The best score of the player's own lines; 0 unless the game counts.
pub(super) fn best_in(game: &Game) -> u64 {
    let own = game
        .lines()
        .filter(|(line, _)| line.kind == VariationKind::Played);
    let best = own.map(|(_, end)| end.position.score).max();
    best.filter(|_| counts_in_statistics(game.metadata().origin))
        .unwrap_or(0)
}
