//! Statistics of a player's own games. Each counts once, with its best result.

use std::collections::{BTreeMap, HashMap};

use twenty48_core::{FourProbability, Origin, Rules, Size, Target, Tile};

use super::splits::Split;
use super::summary::{BestResult, Summary};
use crate::game_key::GameKey;

/// The length of [`Statistics::recent_scores`].
const RECENT_GAME_COUNT: usize = 30;

/// The rules under which scores are comparable: all except whether undo is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleSet {
    /// The board's size.
    pub size: Size,
    /// The probability that a spawn is a 4.
    pub fours: FourProbability,
    /// The tile that wins.
    pub target: Target,
}

impl RuleSet {
    /// Returns the rule set that `rules` belong to.
    pub fn of(rules: Rules) -> Self {
        Self {
            size: rules.size,
            fours: rules.fours,
            target: rules.target,
        }
    }
}

/// Statistics of a player's own games of one rule set, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    /// The rule set.
    pub rule_set: RuleSet,
    /// The number of games, which is at least 1.
    pub game_count: usize,
    /// The number of games that reached the target.
    pub win_count: usize,
    /// The highest score.
    pub best_score: u64,
    /// The highest score that a game with a random seed reached before any help.
    pub best_unaided_score: Option<u64>,
    /// The mean score, rounded.
    pub mean_score: u64,
    /// The number of games by their largest tile.
    pub max_tile_counts: BTreeMap<Tile, usize>,
    /// The time played, in milliseconds.
    pub millis: u64,
    /// The scores of the latest games, oldest first.
    pub recent_scores: Vec<u64>,
    /// The fastest unaided split for each tile, smallest first.
    pub best_splits: Vec<Split>,
}

/// Returns the statistics of each rule set. Both `games` and the result are last played first.
pub(super) fn compute_statistics(games: &[Summary]) -> Vec<Statistics> {
    let mut copies = group_copies(games);
    let mut results = Vec::<(RuleSet, BestResult)>::new();
    let mut index_by_root = HashMap::new();
    for game in games.iter().filter(|game| game.counts_in_statistics()) {
        let result = game.best_result.expect("a game that counts has a result");
        let root = copies.find_root(game.key);
        let index = *index_by_root.entry(root).or_insert(results.len());
        match results.get_mut(index) {
            Some((_, best)) => *best = best.max(result),
            None => results.push((RuleSet::of(game.rules), result)),
        }
    }
    let mut groups = Vec::<(RuleSet, Vec<BestResult>)>::new();
    for (rule_set, result) in results {
        match groups.iter_mut().find(|(known, _)| *known == rule_set) {
            Some((_, group)) => group.push(result),
            None => groups.push((rule_set, vec![result])),
        }
    }
    let statistics = groups.into_iter().map(|(rule_set, results)| {
        summarize_results(rule_set, &results, find_best_splits(rule_set, games))
    });
    statistics.collect()
}

/// Groups each game with its copies, even through a deleted one, and with imported replays of it.
fn group_copies(games: &[Summary]) -> UnionFind {
    let mut copies = UnionFind::default();
    let mut replays = HashMap::new();
    for game in games {
        if let Some(id) = game.metadata.copy_of {
            copies.union(game.key, GameKey { id, ..game.key });
        }
        if game.metadata.origin == Origin::OwnImport
            && let ([first_turn], [leaf]) = (&game.first_turn_hashes[..], &game.leaf_hashes[..])
        {
            replays.insert((*first_turn, *leaf), game.key);
        }
    }
    for game in games {
        for &first_turn in &game.first_turn_hashes {
            for &leaf in &game.leaf_hashes {
                if let Some(&replay) = replays.get(&(first_turn, leaf)) {
                    copies.union(replay, game.key);
                }
            }
        }
    }
    copies
}

/// Disjoint sets of games, as a map from each key to its parent. A root has no entry.
#[derive(Default)]
struct UnionFind(HashMap<GameKey, GameKey>);

impl UnionFind {
    fn union(&mut self, first: GameKey, second: GameKey) {
        let [first_root, second_root] = [first, second].map(|key| self.find_root(key));
        if first_root != second_root {
            self.0.insert(first_root, second_root);
        }
    }

    /// Compresses the path from `key`.
    fn find_root(&mut self, key: GameKey) -> GameKey {
        let mut path = Vec::new();
        let mut root = key;
        while let Some(&parent) = self.0.get(&root) {
            path.push(root);
            root = parent;
        }
        self.0.extend(path.into_iter().map(|key| (key, root)));
        root
    }
}

fn find_best_splits(rule_set: RuleSet, games: &[Summary]) -> Vec<Split> {
    let mut best_splits = Vec::<Split>::new();
    let games = games
        .iter()
        .filter(|game| RuleSet::of(game.rules) == rule_set);
    // Every game's splits start at the same tile, so equal indices are equal tiles.
    for (index, split) in games.flat_map(|game| game.splits.iter().enumerate()) {
        match best_splits.get_mut(index) {
            Some(best) if best.millis <= split.millis => {}
            Some(best) => *best = *split,
            None => best_splits.push(*split),
        }
    }
    best_splits
}

fn summarize_results(
    rule_set: RuleSet,
    results: &[BestResult],
    best_splits: Vec<Split>,
) -> Statistics {
    let scores = || results.iter().map(|result| result.score);
    let score_sum: f64 = scores().map(|score| score as f64).sum();
    let mut max_tile_counts = BTreeMap::new();
    for tile in results.iter().filter_map(|result| result.max_tile) {
        *max_tile_counts.entry(tile).or_default() += 1;
    }
    let is_win = |result: &&BestResult| result.max_tile >= Some(rule_set.target.tile());
    Statistics {
        rule_set,
        game_count: results.len(),
        win_count: results.iter().filter(is_win).count(),
        best_score: scores().max().unwrap_or(0),
        best_unaided_score: results
            .iter()
            .filter_map(|result| result.unaided_score)
            .max(),
        mean_score: (score_sum / results.len() as f64).round() as u64,
        max_tile_counts,
        millis: results.iter().map(|result| result.millis).sum(),
        recent_scores: scores().take(RECENT_GAME_COUNT).rev().collect(),
        best_splits,
    }
}
