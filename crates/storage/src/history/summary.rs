//! What the history keeps of a game, so that listing games does not replay them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use twenty48_core::{
    Board, Cursor, Game, GameMetadata, Marks, Origin, Outcome, Position, Rules, Tile, Variation,
    VariationEnd, VariationKind,
};

use super::splits::Split;
use crate::day::{DailyAttempt, DailyResult, Day};
use crate::game_key::GameKey;
use crate::move_tree::{MoveTree, hash_first_turns};
use crate::paths::{default_file_name, to_display_name};
use crate::tombstone::LevelResult;

/// A longer pause counts as this long in the time played.
const MAX_PAUSE_MILLIS: u32 = 60_000;

/// A saved game without its turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The game's identity.
    pub key: GameKey,
    /// The names of its files, the original first. There is at least one.
    pub(crate) file_names: Vec<String>,
    /// Its metadata.
    pub metadata: GameMetadata,
    /// Its rules.
    pub rules: Rules,
    /// Its seed.
    pub seed: u64,
    /// The current variation up to the cursor, where play resumes.
    pub current: VariationSummary,
    /// The index of the current variation.
    pub current_index: usize,
    /// The board at the cursor.
    pub current_board: Board,
    /// The sum of the known times of the moves up to the cursor.
    pub current_millis: u64,
    /// Each variation at its end, in the order begun.
    pub variations: Vec<VariationSummary>,
    /// The index of the variation that represents the game. See [`go_to_best_variation`].
    pub best_index: usize,
    /// The board at the end of that variation.
    pub best_board: Board,
    /// The number of moves in all variations. Shared moves count once.
    pub total_move_count: usize,
    /// The best result of the player's own variations; `None` if they have played none.
    pub best_result: Option<BestResult>,
    /// The splits that are eligible as records.
    pub(crate) splits: Vec<Split>,
    /// The index of the variation that first ran out of moves, and the game's marks at that time.
    pub(crate) first_game_over: Option<(usize, Marks)>,
    /// The path hash at the end of each variation.
    pub(crate) leaf_hashes: Vec<u64>,
    /// See [`hash_first_turns`].
    pub(crate) first_turn_hashes: Vec<u64>,
}

/// A variation up to one of its turns, usually the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariationSummary {
    /// The number of moves that it shares with an earlier variation.
    pub branch_turn: usize,
    /// The number of moves, including the shared ones.
    pub move_count: usize,
    /// The score.
    pub score: u64,
    /// The largest tile.
    pub max_tile: Option<Tile>,
    /// Who played it.
    pub kind: VariationKind,
    /// Whether the board has the target tile or, in a level, meets the goal.
    pub is_won: bool,
    /// Whether no move is left, or the level has ended.
    pub is_finished: bool,
    /// The stars earned; 0 unless it solves a level.
    pub stars: u8,
}

/// The maximum of each result over some variations, so that later play lowers none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestResult {
    /// The highest score.
    pub score: u64,
    /// The highest score before any help; `None` if the player chose the seed.
    pub unaided_score: Option<u64>,
    /// The largest tile.
    pub max_tile: Option<Tile>,
    /// The most stars in a level.
    pub stars: u8,
    /// The time played, in milliseconds.
    pub millis: u64,
}

/// Whether a game of this `origin` is the player's own from an ordinary start, and can set records.
pub fn counts_in_statistics(origin: Origin) -> bool {
    match origin {
        Origin::Fresh | Origin::ChosenSeed | Origin::OwnImport => true,
        Origin::Daily { .. } | Origin::DailyAgain { .. } => true,
        Origin::GivenBoard | Origin::Import | Origin::Level(_) => false,
    }
}

/// Moves the cursor of `game` to the end of the variation that represents it: the one with the most
/// stars, and then the highest score, among those that the player played, or else among all.
pub fn go_to_best_variation(game: &mut Game) {
    let variations = Vec::from_iter(VariationSummary::all(game));
    game.go_to(Cursor {
        line: find_best_index(variations.iter().enumerate()).unwrap_or(0),
        turn: usize::MAX,
    });
}

/// Of equal variations, a finished one wins, and then the earliest.
fn find_best_index<'a>(
    variations: impl Iterator<Item = (usize, &'a VariationSummary)>,
) -> Option<usize> {
    let best = variations.max_by_key(|&(index, variation)| {
        (
            variation.is_played_by_player(),
            variation.stars,
            variation.score,
            variation.is_finished,
            Reverse(index),
        )
    });
    best.map(|(index, _)| index)
}

impl VariationSummary {
    /// Summarizes each variation of `game` at its end.
    pub fn all(game: &Game) -> impl Iterator<Item = Self> {
        game.lines().map(|(variation, end)| {
            Self::new(game, variation, &end.position, variation.last_turn())
        })
    }

    fn new(game: &Game, variation: &Variation, position: &Position, turn: usize) -> Self {
        let Position { board, score } = position;
        let outcome = game
            .challenge()
            .and_then(|challenge| challenge.outcome(board, *score, turn))
            .map(|outcome| outcome.with_hint_penalty(game.metadata().marks));
        let is_won = match game.challenge() {
            Some(_) => matches!(outcome, Some(Outcome::Solved { .. })),
            None => board.max_tile() >= Some(game.rules().target.tile()),
        };
        Self {
            branch_turn: variation.branch_turn,
            move_count: turn,
            score: *score,
            max_tile: board.max_tile(),
            kind: variation.kind,
            is_won,
            is_finished: outcome.is_some() || board.is_stuck(),
            stars: outcome.map_or(0, Outcome::stars),
        }
    }

    fn is_played_by_player(&self) -> bool {
        self.kind == VariationKind::Played && self.move_count > 0
    }
}

impl BestResult {
    fn new(
        game: &Game,
        variation: &Variation,
        end: &VariationEnd,
        summary: &VariationSummary,
    ) -> Self {
        let move_times = variation.turns.iter().filter_map(|turn| turn.millis());
        let has_random_seed = game.metadata().origin == Origin::Fresh;
        Self {
            score: summary.score,
            unaided_score: if has_random_seed {
                end.unaided_score
            } else {
                None
            },
            max_tile: summary.max_tile,
            stars: summary.stars,
            millis: move_times
                .map(|millis| u64::from(millis.min(MAX_PAUSE_MILLIS)))
                .sum(),
        }
    }

    /// Returns the maximum of each field.
    pub(super) fn max(self, other: Self) -> Self {
        Self {
            score: self.score.max(other.score),
            unaided_score: self.unaided_score.max(other.unaided_score),
            max_tile: self.max_tile.max(other.max_tile),
            stars: self.stars.max(other.stars),
            millis: self.millis.max(other.millis),
        }
    }
}

impl Summary {
    /// Summarizes `game`, as if its only file were named for its id.
    pub fn of(game: &Game) -> Self {
        let variations = Vec::from_iter(VariationSummary::all(game));
        let best_index = find_best_index(variations.iter().enumerate()).unwrap_or(0);
        let (_, best_end) = game
            .lines()
            .nth(best_index)
            .expect("a game has a variation");
        let best_result = game
            .lines()
            .zip(&variations)
            .filter(|(_, summary)| summary.is_played_by_player())
            .map(|((variation, end), summary)| BestResult::new(game, variation, end, summary))
            .reduce(|total, next| BestResult {
                millis: total.millis + next.millis,
                ..total.max(next)
            });
        let record = game.record();
        Self {
            key: GameKey::of(game),
            file_names: vec![default_file_name(record.metadata.id)],
            metadata: record.metadata,
            rules: record.rules,
            seed: record.seed,
            current: VariationSummary::new(game, game.line(), game.position(), game.turn()),
            current_index: record.place.line,
            current_board: *game.board(),
            current_millis: game.millis(),
            variations,
            best_index,
            best_board: best_end.position.board,
            total_move_count: game.move_count(),
            best_result,
            splits: Split::record_candidates(game),
            first_game_over: record
                .first_game_over
                .map(|ending| (ending.line, ending.marks)),
            leaf_hashes: MoveTree::from_record(record).leaf_hashes(),
            first_turn_hashes: hash_first_turns(record),
        }
    }

    /// Returns the name that players see and type: that of its first file, without the extension.
    pub fn name(&self) -> &str {
        to_display_name(&self.file_names[0])
    }

    /// Returns the variation that represents the game.
    pub fn best_variation(&self) -> &VariationSummary {
        &self.variations[self.best_index]
    }

    /// Returns the index of the best variation that the player played to its end. A retry that is
    /// still in progress does not replace it.
    pub fn best_finished_index(&self) -> Option<usize> {
        let variations = self.variations.iter().enumerate();
        find_best_index(
            variations
                .filter(|(_, variation)| variation.is_finished && variation.is_played_by_player()),
        )
    }

    /// Whether it counts in the player's statistics.
    pub fn counts_in_statistics(&self) -> bool {
        self.best_result.is_some() && counts_in_statistics(self.metadata.origin)
    }

    /// Returns the stars that the player earned in it, if it is a level.
    pub(crate) fn level_result(&self) -> Option<LevelResult> {
        let Origin::Level(challenge) = self.metadata.origin else {
            return None;
        };
        Some(LevelResult {
            id: challenge.level,
            stars: self.best_result?.stars,
        })
    }

    /// Returns its result at its first ending or else at its cursor, if it is a first attempt at a
    /// daily game.
    pub(crate) fn daily_attempt(&self) -> Option<DailyAttempt> {
        let (Origin::Daily { day }, None) = (self.metadata.origin, self.metadata.copy_of) else {
            return None;
        };
        let (variation, marks) = match self.first_game_over {
            Some((index, marks)) => (self.variations[index], marks),
            None => (self.current, self.metadata.marks),
        };
        Some(DailyAttempt {
            result: DailyResult {
                key: self.key,
                day: Day(day),
                score: variation.score,
                max_tile: variation.max_tile,
                move_count: variation.move_count,
                marks,
                is_final: self.first_game_over.is_some(),
            },
            started_at: self.metadata.started_at,
        })
    }
}
