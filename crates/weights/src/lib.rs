//! The weights of `twenty48-coach`, except the classic game's network, which that package embeds
//! itself.

/// A file in a package's `weights` directory.
pub struct WeightsFile {
    /// Its name.
    pub name: &'static str,
    /// Its contents, aligned to a cache line. It is `None` on wasm32, where files are fetched.
    pub bytes: Option<&'static [u8]>,
}

/// The fields of a network's header that identify it.
pub struct Label {
    /// The number of rows of its board.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
    /// The probability of a 4, in percent.
    pub fours: u8,
    /// The percentage of random moves of the policy that it evaluates; 0 for the coach's own.
    pub epsilon_percent: u8,
    /// The `fours` of its base network, if it has one.
    pub base: Option<u8>,
}

impl Label {
    /// Creates the label of a network for the coach's own policy, without a base.
    pub const fn new(rows: usize, columns: usize, fours: u8) -> Self {
        Self {
            rows,
            columns,
            fours,
            epsilon_percent: 0,
            base: None,
        }
    }

    /// Creates the label of a network for an epsilon-greedy policy in the classic game.
    const fn epsilon_greedy(epsilon_percent: u8) -> Self {
        Self {
            epsilon_percent,
            ..Self::new(4, 4, 10)
        }
    }
}

#[doc(hidden)]
#[repr(C, align(64))]
pub struct Aligned<Bytes: ?Sized>(pub Bytes);

/// The [`WeightsFile`] of this name in the calling package.
#[macro_export]
macro_rules! weights_file {
    ($name:literal) => {{
        #[cfg(not(target_arch = "wasm32"))]
        let bytes = {
            static FILE: &$crate::Aligned<[u8]> = &$crate::Aligned(*include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/weights/",
                $name
            )));
            Some(&FILE.0)
        };
        #[cfg(target_arch = "wasm32")]
        let bytes = None;
        $crate::WeightsFile { name: $name, bytes }
    }};
}

/// The tablebase for 2×4.
pub static TABLEBASE: WeightsFile = weights_file!("2x4.weights");

/// The player models for all board sizes.
pub static PLAYER_MODELS: WeightsFile = weights_file!("prospects.weights");

/// Every network of this package.
pub static NETWORKS: &[(Label, WeightsFile)] = &[
    (Label::new(3, 3, 10), weights_file!("3x3-10.weights")),
    (Label::new(3, 3, 25), weights_file!("3x3-25.weights")),
    (Label::new(3, 3, 50), weights_file!("3x3-50.weights")),
    (Label::new(3, 4, 10), weights_file!("3x4-10.weights")),
    (
        Label {
            base: Some(10),
            ..Label::new(4, 4, 25)
        },
        weights_file!("4x4-25.weights"),
    ),
    (
        Label {
            base: Some(10),
            ..Label::new(4, 4, 50)
        },
        weights_file!("4x4-50.weights"),
    ),
    (
        Label::epsilon_greedy(100),
        weights_file!("4x4-slips-100.weights"),
    ),
    (
        Label::epsilon_greedy(30),
        weights_file!("4x4-slips-30.weights"),
    ),
    (
        Label::epsilon_greedy(5),
        weights_file!("4x4-slips-5.weights"),
    ),
];
