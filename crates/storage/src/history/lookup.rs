//! Indices into the list of games, each built on first use.

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use super::summary::Summary;
use crate::game_key::GameKey;
use crate::paths::to_display_name;

/// Valid only while the keys, the file names and the order of the `games` passed to it stay the same.
#[derive(Clone, Debug, Default)]
pub(super) struct Lookup {
    by_key: OnceLock<HashMap<GameKey, usize>>,
    by_lowercase_name: OnceLock<BTreeSet<(String, usize)>>,
    by_first_turn: OnceLock<HashMap<u64, Vec<GameKey>>>,
}

impl Lookup {
    pub fn find_by_key(&self, games: &[Summary], key: GameKey) -> Option<usize> {
        let build = || HashMap::from_iter(games.iter().map(|game| game.key).zip(0..));
        self.by_key.get_or_init(build).get(&key).copied()
    }

    /// Returns the lowercase name and the game's index for each file whose name starts with `prefix`
    /// in any letter case, in order of name.
    pub fn find_by_prefix(
        &self,
        games: &[Summary],
        prefix: &str,
    ) -> impl Iterator<Item = &(String, usize)> {
        let names = self.by_lowercase_name.get_or_init(|| {
            let mut names = BTreeSet::new();
            for (index, game) in games.iter().enumerate() {
                for file_name in &game.file_names {
                    names.insert((to_display_name(file_name).to_lowercase(), index));
                }
            }
            names
        });
        let prefix = prefix.to_lowercase();
        names
            .range((prefix.clone(), 0)..)
            .take_while(move |(name, _)| name.starts_with(&prefix))
    }

    /// Returns the games that have `hash` among their [`Summary::first_turn_hashes`].
    pub fn find_by_first_turn(&self, games: &[Summary], hash: u64) -> &[GameKey] {
        let keys = self.by_first_turn.get_or_init(|| {
            let mut keys = HashMap::<_, Vec<_>>::new();
            for game in games {
                for &hash in &game.first_turn_hashes {
                    keys.entry(hash).or_default().push(game.key);
                }
            }
            keys
        });
        keys.get(&hash).map_or(&[], Vec::as_slice)
    }
}
