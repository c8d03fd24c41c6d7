//! The list of bundled networks. The web build needs it before it has fetched any of their files.

use twenty48_core::{FourProbability, Size};
use twenty48_weights::{Label, NETWORKS, WeightsFile, weights_file};

use crate::network::NetworkKey;

/// It is in this crate because all networks together exceed the size limit of one package.
static CLASSIC: (Label, WeightsFile) = (Label::new(4, 4, 10), weights_file!("4x4-10.weights"));

/// A network's file, with the fields of its header that identify it.
#[derive(Clone, Copy)]
pub struct BundledNetwork {
    /// The rules and the policy that it was trained for.
    pub key: NetworkKey,
    /// As [`Header::base`](crate::network::Header::base).
    pub base: Option<FourProbability>,
    /// The file.
    pub file: &'static WeightsFile,
}

/// Returns every bundled network.
pub fn list_bundled_networks() -> impl Iterator<Item = BundledNetwork> {
    [&CLASSIC].into_iter().chain(NETWORKS).map(|(label, file)| {
        let to_probability =
            |percent| FourProbability::new(percent).expect("a network has a valid probability");
        let size = Size::new(label.rows, label.columns).expect("a network has a valid size");
        let key = NetworkKey {
            size,
            fours: to_probability(label.fours),
            epsilon_percent: label.epsilon_percent,
        };
        BundledNetwork {
            key,
            base: label.base.map(to_probability),
            file,
        }
    })
}
