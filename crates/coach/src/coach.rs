use std::fmt;
use std::sync::Arc;

use twenty48_core::{Board, FourProbability, Size};
use twenty48_weights::WeightsFile;

use crate::bitboard::BitboardMoveGenerator;
use crate::exact::Solver;
use crate::network::{Header, Network, NetworkKey};
use crate::player_models::{WinProbabilityModels, list_epsilon_greedy_keys};
use crate::search::TranspositionTable;
use crate::tablebase::Tablebase;
use crate::{BundledNetwork, Hint, Strength, WeightsError, is_measured, list_bundled_networks};

/// The engine. It loads its data lazily, and clones share the loaded networks.
#[derive(Default)]
pub struct Coach {
    /// The networks that have been loaded or used.
    networks: Vec<Arc<Network>>,
    /// The result of each network lookup so far.
    resolved_networks: Vec<(NetworkKey, Option<Arc<Network>>)>,
    /// The files passed to [`Coach::supply`], by name.
    supplied_files: Vec<(&'static str, &'static [u8])>,
    tablebase: Option<Arc<Tablebase>>,
    player_models: Option<Arc<WinProbabilityModels>>,
    pub(crate) solver: Solver,
    pub(crate) transposition_table: TranspositionTable,
    /// A network search gets `1 + extra_budget_factor` times its usual node budget.
    pub(crate) extra_budget_factor: u64,
    /// The total number of nodes that this coach has evaluated.
    pub(crate) node_count: u64,
}

/// A required weights file has not been loaded, which happens only on wasm32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the coach needs {file}")]
pub struct MissingWeights {
    /// The file's name in the `weights` directory of this package or of `twenty48-weights`.
    pub file: &'static str,
}

impl Coach {
    /// Creates a coach without loading anything.
    pub fn new() -> Self {
        Self::default()
    }

    /// Builds the move table now, instead of during the first search.
    pub fn prepare() {
        BitboardMoveGenerator::new(Size::CLASSIC);
    }

    /// Creates a coach whose network searches have `factor` times the node budget, as a reference
    /// for evaluation.
    pub fn with_budget_factor(factor: u64) -> Self {
        Self {
            extra_budget_factor: factor.saturating_sub(1),
            ..Self::default()
        }
    }

    /// Returns a file that must be passed to [`Coach::supply`] or [`Coach::load_weights`] before a
    /// query with `size` and `fours`. Call it until it returns `None`, because a network can depend
    /// on a base.
    pub fn missing_weights(&mut self, size: Size, fours: FourProbability) -> Option<&'static str> {
        let mut load_all = || {
            self.network(NetworkKey::coach(size, fours))?;
            self.tablebase(size)?;
            if is_measured(size, fours) {
                self.player_models()?;
                for key in list_epsilon_greedy_keys(size, fours) {
                    self.network(key)?;
                }
            }
            Ok(())
        };
        load_all().err().map(|MissingWeights { file }| file)
    }

    /// Returns every file that [`Coach::missing_weights`] can name for `size` and `fours`.
    pub fn weights_for(size: Size, fours: FourProbability) -> Vec<&'static str> {
        let mut files =
            Vec::from_iter(Tablebase::supports(size).then_some(twenty48_weights::TABLEBASE.name));
        let mut pending = vec![NetworkKey::coach(size, fours)];
        if is_measured(size, fours) {
            files.push(twenty48_weights::PLAYER_MODELS.name);
            pending.extend(list_epsilon_greedy_keys(size, fours));
        }
        while let Some(key) = pending.pop() {
            let distance =
                |candidate: BundledNetwork| Some((candidate.key.distance(key)?, candidate));
            let nearest = list_bundled_networks()
                .filter_map(distance)
                .min_by_key(|(distance, candidate)| (*distance, candidate.key.fours));
            if let Some((_, bundled_network)) = nearest {
                files.push(bundled_network.file.name);
                pending.extend(
                    bundled_network
                        .base
                        .map(|fours| NetworkKey { fours, ..key }),
                );
            }
        }
        files
    }

    /// Provides the `bytes` of a [missing](Coach::missing_weights) `file`, which are used in place.
    /// They are not verified, so they must be intact and aligned to 64 bytes.
    pub fn supply(&mut self, file: &'static str, bytes: &'static [u8]) {
        self.supplied_files.retain(|&(name, _)| name != file);
        self.supplied_files.push((file, bytes));
    }

    fn get_file_bytes(&self, file: &WeightsFile) -> Option<&'static [u8]> {
        let find_supplied = || {
            self.supplied_files
                .iter()
                .find(|&&(name, _)| name == file.name)
        };
        file.bytes
            .or_else(|| find_supplied().map(|&(_, bytes)| bytes))
    }

    /// Verifies and copies a weights file. It replaces any other for the same rules and policy.
    pub fn load_weights(&mut self, bytes: &[u8]) -> Result<(), WeightsError> {
        if WinProbabilityModels::is_file(bytes) {
            self.player_models = Some(Arc::new(WinProbabilityModels::from_bytes(bytes)?));
            return Ok(());
        }
        let Some(header) = Header::from_file(bytes) else {
            self.tablebase = Some(Arc::new(Tablebase::from_bytes(bytes)?));
            return Ok(());
        };
        let base = header.base_key().and_then(|base| self.network(base).ok()?);
        let network = Network::from_bytes(bytes, base.as_deref())?;
        let key = header.key;
        self.networks
            .retain(|other| other.header().key.distance(key) != Some(0));
        self.networks.push(Arc::new(network));
        self.resolved_networks.clear();
        Ok(())
    }

    /// Evaluates every legal move on `board`, where a spawn is a 4 with probability `fours`.
    pub fn hint(
        &mut self,
        board: &Board,
        fours: FourProbability,
        strength: Strength,
    ) -> Result<Hint, MissingWeights> {
        Ok(self.analyse_fully(board, fours, strength)?.hint)
    }

    /// As [`Coach::hint`], but returns `None` after about `node_budget` nodes. The progress is kept,
    /// so the next call resumes. See [`NODES_PER_MILLISECOND`](crate::NODES_PER_MILLISECOND).
    ///
    /// Only the exact solver is interruptible, because a search ends within a few milliseconds.
    pub fn hint_within(
        &mut self,
        board: &Board,
        fours: FourProbability,
        strength: Strength,
        node_budget: u64,
    ) -> Result<Option<Hint>, MissingWeights> {
        let analysis = self.analyse(board, fours, strength, node_budget)?;
        Ok(analysis.map(|analysis| analysis.hint))
    }

    /// Returns the player models, and loads them if necessary.
    pub(crate) fn player_models(&mut self) -> Result<&WinProbabilityModels, MissingWeights> {
        let file = &twenty48_weights::PLAYER_MODELS;
        if self.player_models.is_none() {
            let models = self
                .get_file_bytes(file)
                .and_then(|bytes| WinProbabilityModels::from_bytes(bytes).ok());
            self.player_models = models.map(Arc::new);
        }
        let player_models = self.player_models.as_deref();
        player_models.ok_or(MissingWeights { file: file.name })
    }

    /// Returns the tablebase for `size` if there is one, and loads it if necessary.
    pub(crate) fn tablebase(
        &mut self,
        size: Size,
    ) -> Result<Option<Arc<Tablebase>>, MissingWeights> {
        if !Tablebase::supports(size) {
            return Ok(None);
        }
        if self.tablebase.is_none() {
            let file = &twenty48_weights::TABLEBASE;
            let tablebase = self.get_file_bytes(file).and_then(Tablebase::from_static);
            self.tablebase = Some(Arc::new(
                tablebase.ok_or(MissingWeights { file: file.name })?,
            ));
        }
        Ok(self.tablebase.clone())
    }

    /// Returns the network with the size and policy of `requested` and the nearest probability of a
    /// 4.
    pub(crate) fn network(
        &mut self,
        requested: NetworkKey,
    ) -> Result<Option<Arc<Network>>, MissingWeights> {
        if let Some((_, network)) = self
            .resolved_networks
            .iter()
            .find(|&&(other, _)| other == requested)
        {
            return Ok(network.clone());
        }
        let loaded = self.networks.iter().map(|network| network.header().key);
        let nearest = loaded
            .chain(list_bundled_networks().map(|bundled_network| bundled_network.key))
            .filter_map(|key| Some((key.distance(requested)?, key.fours)))
            .min();
        let network = nearest
            .map(|(_, fours)| self.load_network(NetworkKey { fours, ..requested }))
            .transpose()?;
        self.resolved_networks.push((requested, network.clone()));
        Ok(network)
    }

    /// Returns the loaded or bundled network for exactly `key`, transposed if its size requires
    /// that.
    fn load_network(&mut self, key: NetworkKey) -> Result<Arc<Network>, MissingWeights> {
        let matches_key = |other: NetworkKey| other.distance(key) == Some(0);
        let candidates = self
            .networks
            .iter()
            .filter(|network| matches_key(network.header().key));
        let mut network = match candidates.max_by_key(|network| network.size() == key.size) {
            Some(network) if network.size() == key.size => return Ok(Arc::clone(network)),
            Some(network) => network.transpose(),
            None => self.load_bundled_network(key)?,
        };
        if network.size() != key.size {
            network = network.transpose();
        }
        let network = Arc::new(network);
        self.networks.push(Arc::clone(&network));
        Ok(network)
    }

    fn load_bundled_network(&mut self, key: NetworkKey) -> Result<Network, MissingWeights> {
        let bundled_network =
            list_bundled_networks().find(|candidate| candidate.key.distance(key) == Some(0));
        let BundledNetwork { key, base, file } =
            bundled_network.expect("the network is loaded or bundled");
        let base = base
            .map(|fours| self.load_network(NetworkKey::coach(key.size, fours)))
            .transpose()?;
        let network = self
            .get_file_bytes(file)
            .and_then(|bytes| Network::from_static(bytes, base.as_deref()).ok());
        network.ok_or(MissingWeights { file: file.name })
    }
}

impl Clone for Coach {
    fn clone(&self) -> Self {
        Self {
            networks: self.networks.clone(),
            supplied_files: self.supplied_files.clone(),
            tablebase: self.tablebase.clone(),
            player_models: self.player_models.clone(),
            extra_budget_factor: self.extra_budget_factor,
            ..Self::default()
        }
    }
}

impl fmt::Debug for Coach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Coach")
            .field("node_count", &self.node_count)
            .finish_non_exhaustive()
    }
}
