//! The header of a weights file: the network's key and its layout.

use bytemuck::{Pod, Zeroable};
use twenty48_core::{Cell, FourProbability, Size};

use super::TUPLE_COUNT;
use crate::bitboard::Bitboard;
use crate::move_generator::transpose;

/// Changes whenever the layout or the meaning of the weights does.
const TAG: [u8; 20] = *b"twenty48 weights 2\n\0";
/// The stored value of the missing cell of a 3-tuple.
const NO_CELL: [u8; 2] = [u8::MAX; 2];

/// The rules and the policy that a network was trained for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NetworkKey {
    /// The board size. The network also serves the transposed size.
    pub size: Size,
    /// The probability of a 4 during training.
    pub fours: FourProbability,
    /// The percentage of random moves in the epsilon-greedy policy that it evaluates.
    pub epsilon_percent: u8,
}

impl NetworkKey {
    /// The `epsilon_percent` of the coach's own, greedy policy.
    pub const COACH: u8 = 0;

    /// The key of the coach's own network for `size` and `fours`.
    pub const fn coach(size: Size, fours: FourProbability) -> Self {
        Self {
            size,
            fours,
            epsilon_percent: Self::COACH,
        }
    }

    /// Returns the difference in percentage points from `requested.fours`, or `None` if the size or
    /// the policy differs.
    pub(crate) fn distance(self, requested: Self) -> Option<u8> {
        let has_same_size = self.size == requested.size || transpose(self.size) == requested.size;
        (has_same_size && self.epsilon_percent == requested.epsilon_percent)
            .then(|| self.fours.percent().abs_diff(requested.fours.percent()))
    }
}

/// A network's hyperparameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// The rules and the policy that it was trained for.
    pub key: NetworkKey,
    /// If the file stores only the differences from another network: the probability of a 4 of that
    /// network, which is the coach's own for this size.
    pub base: Option<FourProbability>,
    /// The mean of the random number of moves that counts as survival.
    pub horizon: u32,
    /// The largest exponent that it was trained with.
    pub ceiling: u8,
    /// The number of entries in each tuple's table.
    pub slots: u16,
    /// The cells that select each table's entry.
    pub tuples: [[Option<Cell>; 4]; TUPLE_COUNT],
}

/// The serialized header. Its size keeps the following entries aligned to cache lines.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct StoredHeader {
    tag: [u8; 20],
    rows: u8,
    columns: u8,
    fours: u8,
    epsilon_percent: u8,
    horizon: u32,
    pub base_fingerprint: u32,
    slots: u16,
    ceiling: u8,
    pub is_sparse: u8,
    /// The percentage plus one, or 0 for none.
    base: u8,
    padding: [u8; 27],
    tuples: [[[u8; 2]; 4]; TUPLE_COUNT],
}

impl Header {
    /// The number of entries in all its tables.
    pub const fn entries(&self) -> usize {
        TUPLE_COUNT * self.slots as usize
    }

    /// The key of its [base](Header::base).
    pub fn base_key(&self) -> Option<NetworkKey> {
        self.base
            .map(|fours| NetworkKey::coach(self.key.size, fours))
    }

    pub(super) fn stored(&self) -> StoredHeader {
        let stored_cell = |cell: Option<Cell>| cell.map_or(NO_CELL, |cell| [cell.row, cell.column]);
        StoredHeader {
            tag: TAG,
            rows: self.key.size.rows() as u8,
            columns: self.key.size.columns() as u8,
            fours: self.key.fours.percent(),
            epsilon_percent: self.key.epsilon_percent,
            horizon: self.horizon,
            base_fingerprint: 0,
            slots: self.slots,
            ceiling: self.ceiling,
            is_sparse: 0,
            base: self.base.map_or(0, |fours| fours.percent() + 1),
            padding: [0; 27],
            tuples: self.tuples.map(|tuple| tuple.map(stored_cell)),
        }
    }
}

impl StoredHeader {
    /// Splits `file` into its header and the rest.
    pub fn split_off(file: &[u8]) -> Option<(Self, &[u8])> {
        let (header, rest) = file.split_at_checked(size_of::<Self>())?;
        Some((bytemuck::pod_read_unaligned(header), rest))
    }

    /// Returns `None` unless the fields are valid for this release.
    pub fn checked(&self) -> Option<Header> {
        let size = Size::new(self.rows.into(), self.columns.into()).ok()?;
        let key = NetworkKey {
            size,
            fours: FourProbability::new(self.fours).ok()?,
            epsilon_percent: self.epsilon_percent,
        };
        let base = self
            .base
            .checked_sub(1)
            .map(FourProbability::new)
            .transpose()
            .ok()?;
        let cell = |stored: [u8; 2]| (stored != NO_CELL).then(|| Cell::new(stored[0], stored[1]));
        let tuples = self.tuples.map(|tuple| tuple.map(cell));
        let max_ceiling = if Bitboard::supports(size) { 15 } else { 24 };
        let is_valid = self.tag == TAG
            && self.slots > 0
            && (9..=max_ceiling).contains(&self.ceiling)
            && tuples
                .iter()
                .flatten()
                .flatten()
                .all(|&cell| size.contains(cell));
        is_valid.then_some(Header {
            base,
            key,
            horizon: self.horizon,
            ceiling: self.ceiling,
            slots: self.slots,
            tuples,
        })
    }
}
