//! The list of a player's games, with one entry for each game however many files hold it.

mod daily;
mod index;
mod lookup;
mod scan;
mod splits;
mod statistics;
mod summary;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use twenty48_core::{FourProbability, Game, GameId, Origin, Size, Tile, VariationKind};

pub(crate) use daily::parse_daily_pin;
pub(crate) use index::is_indexed_with_moves;
pub(crate) use scan::Scanner;
pub use splits::{Split, elapsed_millis};
pub use statistics::{RuleSet, Statistics};
pub use summary::{
    BestResult, Summary, VariationSummary, counts_in_statistics, go_to_best_variation,
};

use crate::day::Day;
use crate::game_key::GameKey;
use crate::paths::to_display_name;
use crate::store::{ErrorCause, ReadError};
use crate::tombstone::Tombstones;
use lookup::Lookup;

/// The fewest characters to which a name may be abbreviated.
const MIN_PREFIX_LENGTH: usize = 4;

/// The length to which names are abbreviated in a list, where that is unambiguous.
const SHORT_NAME_LENGTH: usize = 8;

/// The number of latest games that a player's skill is estimated from.
const SKILL_GAME_COUNT: usize = 50;

/// Every game that has a move and has not been deleted.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// Last played first.
    games: Vec<Summary>,
    lookup: Lookup,
    best_scores: BTreeMap<RuleSet, u64>,
    read_errors: Vec<ReadError>,
    pub(crate) tombstones: Tombstones,
    /// The files of deleted games that a sync tool or another program has brought back.
    pub(crate) hidden_file_names: Vec<String>,
    daily_pins: HashMap<Day, GameId>,
}

impl History {
    /// The keys of `summaries` must be distinct.
    fn new(
        summaries: impl Iterator<Item = Summary>,
        tombstones: Tombstones,
        mut read_errors: Vec<ReadError>,
    ) -> Self {
        read_errors.sort_unstable_by(|a, b| a.file.cmp(&b.file));
        let mut history = Self {
            read_errors,
            tombstones,
            ..Self::default()
        };
        for summary in summaries.filter(|summary| summary.total_move_count > 0) {
            if history.is_deleted(&summary) {
                history.hidden_file_names.extend(summary.file_names);
            } else {
                history.update_best_score(&summary);
                history.games.push(summary);
            }
        }
        let games = &mut history.games;
        games.sort_by_cached_key(|game| (Reverse(game.metadata.played_at), game.key));
        history
    }

    /// Returns the games, last played first.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// Returns the game `key`.
    pub fn game(&self, key: GameKey) -> Option<&Summary> {
        Some(&self.games[self.lookup.find_by_key(&self.games, key)?])
    }

    /// Returns the game that has a file named exactly `name`, with or without `.2048`.
    pub fn find_by_name(&self, name: &str) -> Option<&Summary> {
        let name = to_display_name(name);
        let lowercase_name = name.to_lowercase();
        self.lookup
            .find_by_prefix(&self.games, name)
            .take_while(|(candidate, _)| *candidate == lowercase_name)
            .map(|&(_, index)| &self.games[index])
            .find(|game| {
                game.file_names
                    .iter()
                    .any(|file| to_display_name(file) == name)
            })
    }

    /// As [`History::find_by_name`], and also accepts an unambiguous prefix in any letter case.
    pub fn find_by_prefix(&self, prefix: &str) -> Result<Option<&Summary>, ErrorCause> {
        let exact_match = self.find_by_name(prefix);
        let prefix = to_display_name(prefix);
        if exact_match.is_some() || prefix.chars().count() < MIN_PREFIX_LENGTH {
            return Ok(exact_match);
        }
        let matches = self.lookup.find_by_prefix(&self.games, prefix);
        let indices = BTreeSet::from_iter(matches.map(|&(_, index)| index));
        if indices.len() > 1 {
            return Err(ErrorCause::AmbiguousName(indices.len()));
        }
        Ok(indices.first().map(|&index| &self.games[index]))
    }

    /// Returns the name of `game`, abbreviated if it is an id and the prefix is unambiguous.
    pub fn abbreviate_name<'a>(&self, game: &'a Summary) -> &'a str {
        let name = game.name();
        if !name.starts_with(&game.key.id.to_string()) {
            return name;
        }
        let prefix = &name[..SHORT_NAME_LENGTH];
        let mut matches = self.lookup.find_by_prefix(&self.games, prefix);
        if matches.all(|&(_, index)| self.games[index].key == game.key) {
            prefix
        } else {
            name
        }
    }

    /// Returns the errors of the game files that cannot be read.
    pub fn read_errors(&self) -> &[ReadError] {
        &self.read_errors
    }

    /// Returns the statistics of each rule set, last played first.
    pub fn statistics(&self) -> Vec<Statistics> {
        statistics::compute_statistics(&self.games)
    }

    /// Returns the player's own games that have a finished variation, last played first, each with
    /// its [`Summary::best_finished_index`].
    pub fn finished_games(&self) -> impl Iterator<Item = (&Summary, usize)> {
        let own_games = self.games.iter().filter(|game| game.counts_in_statistics());
        own_games.filter_map(|game| Some((game, game.best_finished_index()?)))
    }

    /// Returns the median largest tile of the latest finished games with `size` and `fours`.
    pub fn median_max_tile(&self, size: Size, fours: FourProbability) -> Option<Tile> {
        let mut max_tiles: Vec<Tile> = self
            .finished_games()
            .filter(|(game, _)| (game.rules.size, game.rules.fours) == (size, fours))
            .take(SKILL_GAME_COUNT)
            .filter_map(|(game, index)| game.variations[index].max_tile)
            .collect();
        max_tiles.sort_unstable();
        max_tiles.get(max_tiles.len() / 2).copied()
    }

    /// Returns the [`History::median_max_tile`] to judge `game` by, if the player played its current
    /// variation.
    pub fn median_max_tile_for(&self, game: &Game) -> Option<Tile> {
        let summary = self.game(GameKey::of(game))?;
        if summary.metadata.origin == Origin::Import || game.line().kind != VariationKind::Played {
            return None;
        }
        self.median_max_tile(summary.rules.size, summary.rules.fours)
    }

    /// Returns the player's highest score with `rule_set`, or 0.
    pub fn best_score(&self, rule_set: RuleSet) -> u64 {
        self.best_scores.get(&rule_set).copied().unwrap_or(0)
    }

    /// As [`History::best_score`], without the game `excluded_key`. It takes linear time.
    pub fn best_score_excluding(&self, rule_set: RuleSet, excluded_key: GameKey) -> u64 {
        let games = self.games.iter().filter(|game| {
            game.key != excluded_key
                && game.counts_in_statistics()
                && RuleSet::of(game.rules) == rule_set
        });
        let scores = games.filter_map(|game| Some(game.best_result?.score));
        scores.max().unwrap_or(0)
    }

    /// Returns the most stars earned in each level, by its id. Deleted games count too.
    pub fn stars_by_level(&self) -> HashMap<u16, u8> {
        let saved = self.games.iter().filter_map(Summary::level_result);
        let deleted = self
            .tombstones
            .all()
            .filter_map(|tombstone| tombstone.level_result);
        let mut stars_by_level = HashMap::<u16, u8>::new();
        for result in saved.chain(deleted) {
            let stars = stars_by_level.entry(result.id).or_default();
            *stars = result.stars.max(*stars);
        }
        stars_by_level
    }

    /// Returns the games that have `hash` among their [`Summary::first_turn_hashes`].
    pub(crate) fn find_by_first_turn(&self, hash: u64) -> &[GameKey] {
        self.lookup.find_by_first_turn(&self.games, hash)
    }

    /// Inserts or replaces the summary of a game, unless its files are ahead or it is deleted.
    pub(crate) fn update(&mut self, mut summary: Summary) {
        if summary.total_move_count == 0 || self.is_deleted(&summary) {
            return;
        }
        self.update_best_score(&summary);
        let progress = |game: &Summary| (game.total_move_count, game.metadata.played_at);
        if let Some(index) = self.lookup.find_by_key(&self.games, summary.key) {
            let listed = &mut self.games[index];
            if progress(listed) > progress(&summary) {
                return;
            }
            summary.file_names = std::mem::take(&mut listed.file_names);
            if progress(listed) == progress(&summary) {
                *listed = summary;
                return;
            }
            self.games.remove(index);
        }
        let is_later = |game: &Summary| game.metadata.played_at > summary.metadata.played_at;
        self.games
            .insert(self.games.partition_point(is_later), summary);
        self.lookup = Lookup::default();
    }

    fn is_deleted(&self, game: &Summary) -> bool {
        self.tombstones
            .covers(game.key, game.leaf_hashes.iter().copied())
    }

    fn update_best_score(&mut self, game: &Summary) {
        if let Some(result) = game.best_result
            && game.counts_in_statistics()
        {
            let best = self.best_scores.entry(RuleSet::of(game.rules)).or_default();
            *best = result.score.max(*best);
        }
    }
}
