//! A sparse tablebase for 2×4: the exact values of afterstates at intervals of 64 in the tile sum.
//! It is public only for the trainer.
//!
//! Every game passes through those sums, so a solve needs to reach only the next one.

use std::borrow::Cow;

use bytemuck::{Pod, Zeroable, cast_slice};
use twenty48_core::{FourProbability, Size};

use crate::WeightsError;
use crate::bitboard::Bitboard;
use crate::checksum;
use crate::move_generator::transpose;

/// The file's magic number, which changes with its layout or meaning.
const TAG: &[u8] = b"twenty48 waypoints 1: 2x4 at 10%, 25% and 50% fours\n";
/// A value is stored as its square root times this, which is most precise for small values.
const ROOT_SCALE: f64 = 800.0;

/// One afterstate, with its value for each of [`FourProbability::COMMON`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
struct TablebaseEntry {
    board: u32,
    roots: [u16; FourProbability::COMMON.len()],
}

/// The entries that are reachable from an opening, except those close to a loss.
pub struct Tablebase {
    /// Sorted by board.
    entries: Cow<'static, [TablebaseEntry]>,
}

impl Tablebase {
    /// An upper bound on the tile sum of a 2×4 game.
    pub(crate) const MAX_TILE_SUM: u64 = 1024;

    /// The board size of the entries.
    pub fn size() -> Size {
        Size::new(2, 4).expect("2x4 is a size")
    }

    /// Whether `size` is 2×4 or 4×2.
    pub(crate) fn supports(size: Size) -> bool {
        size == Self::size() || transpose(size) == Self::size()
    }

    /// Whether afterstates with `tile_sum` are stored. A spawned 4 can skip one sum, so two
    /// consecutive ones are.
    #[inline]
    pub fn contains_tile_sum(tile_sum: u64) -> bool {
        tile_sum % 64 >= 60
    }

    /// Builds the tablebase from [canonical](crate::move_generator::MoveGenerator::canonicalize)
    /// afterstates and their values.
    pub fn new(
        solved: impl Iterator<Item = (Bitboard, [f64; FourProbability::COMMON.len()])>,
    ) -> Self {
        let encode_value = |value: f64| (value.sqrt() * ROOT_SCALE).round() as u16;
        let mut entries: Vec<_> = solved
            .map(|(board, values)| TablebaseEntry {
                board: board.0 as u32,
                roots: values.map(encode_value),
            })
            .collect();
        entries.sort_unstable_by_key(|entry| entry.board);
        Self {
            entries: entries.into(),
        }
    }

    /// Encodes the file: a tag, the entries and a CRC-32.
    pub fn to_bytes(&self) -> Vec<u8> {
        checksum::append_crc([TAG, cast_slice(&self.entries)].concat())
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let entries = parse_entries(bytes).ok_or(WeightsError::Foreign)?;
        checksum::verify_crc(bytes)?;
        Ok(Self {
            entries: entries.to_vec().into(),
        })
    }

    pub(crate) fn from_static(file: &'static [u8]) -> Option<Self> {
        Some(Self {
            entries: parse_entries(file)?.into(),
        })
    }

    /// Returns the value of the canonical `afterstate` for the common probability nearest to
    /// `fours`.
    pub(super) fn value(&self, afterstate: Bitboard, fours: FourProbability) -> Option<f64> {
        let index = self
            .entries
            .binary_search_by_key(&(afterstate.0 as u32), |entry| entry.board)
            .ok()?;
        let columns = FourProbability::COMMON
            .into_iter()
            .zip(self.entries[index].roots);
        let (_, root) =
            columns.min_by_key(|(column, _)| column.percent().abs_diff(fours.percent()))?;
        let root = f64::from(root) / ROOT_SCALE;
        Some(root * root)
    }
}

fn parse_entries(bytes: &[u8]) -> Option<&[TablebaseEntry]> {
    let (entries, _checksum) = bytes.strip_prefix(TAG)?.split_last_chunk::<4>()?;
    bytemuck::try_cast_slice(entries).ok()
}
