//! A weights file: the header, the head and the entries in their in-memory layout, then a CRC-32.
//!
//! A sparse file has a bit for each entry, and then only the entries whose bits are set. The others
//! are those of its [base](Header::base), or else zero.

use std::borrow::Cow;

use bytemuck::{
    Zeroable, bytes_of, cast_slice, pod_collect_to_vec, pod_read_unaligned, try_cast_slice,
};

use super::header::StoredHeader;
use super::{Entry, Head, Header, Network, ScoreCalibrationBucket};
use crate::checksum;

const _: () = assert!(cfg!(target_endian = "little"), "weights are read in place");

/// An error from loading a weights file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    /// The file has another format or version, or is truncated.
    #[error("these are not whole weights for this version of the coach")]
    Foreign,
    /// The checksum or a value is invalid.
    #[error("the coach's weights are damaged")]
    Damaged,
    /// The file depends on a base network that has not been loaded.
    #[error("these weights build on others that the coach does not have")]
    NoBase,
}

impl Header {
    /// Returns the header of `file`, or `None` if it is not a network.
    pub fn from_file(file: &[u8]) -> Option<Self> {
        StoredHeader::split_off(file)?.0.checked()
    }
}

impl Network {
    /// Verifies and copies a weights file. `base` is the network that its header names, if any.
    pub fn from_bytes(bytes: &[u8], base: Option<&Self>) -> Result<Self, WeightsError> {
        let network = Self::read(bytes, base, |entries| {
            Some(pod_collect_to_vec(entries).into())
        })?;
        checksum::verify_crc(bytes)?;
        let is_valid = network
            .head
            .calibration
            .iter()
            .all(ScoreCalibrationBucket::is_valid);
        is_valid.then_some(network).ok_or(WeightsError::Damaged)
    }

    /// The file that [`Network::from_bytes`] reads with the same `base`. It is sparse if it has a
    /// base, or if most entries are zero.
    pub fn to_bytes(&self, base: Option<&Self>) -> Vec<u8> {
        let get_base_entry =
            |index: usize| base.map_or(Entry::zeroed(), |base| base.entries[index]);
        let mut bitmap = vec![0_u8; self.entries.len() / 8];
        let mut stored_entries = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            if entry.0 != get_base_entry(index).0 {
                bitmap[index / 8] |= 1 << (index % 8);
                stored_entries.push(*entry);
            }
        }
        let mut header = self.header.stored();
        header.base_fingerprint = base.map_or(0, Self::fingerprint);
        let entries = if base.is_some() || 2 * stored_entries.len() < self.entries.len() {
            header.is_sparse = 1;
            [&bitmap, cast_slice(&stored_entries)].concat()
        } else {
            cast_slice(&self.entries).to_vec()
        };
        checksum::append_crc([bytes_of(&header), bytes_of(&*self.head), &entries].concat())
    }

    /// Borrows the entries from `file` without verifying it. Unless it is sparse, its pages are
    /// loaded only on first access.
    pub(crate) fn from_static(
        file: &'static [u8],
        base: Option<&Self>,
    ) -> Result<Self, WeightsError> {
        Self::read(file, base, |entries| {
            try_cast_slice(entries).ok().map(Cow::from)
        })
    }

    fn read<'a>(
        bytes: &'a [u8],
        base: Option<&Self>,
        load_entries: impl FnOnce(&'a [u8]) -> Option<Cow<'static, [Entry]>>,
    ) -> Result<Self, WeightsError> {
        let split_sections = || {
            let (stored, rest) = StoredHeader::split_off(bytes)?;
            let (head, rest) = rest.split_at_checked(size_of::<Head>())?;
            let (entries, _checksum) = rest.split_last_chunk::<4>()?;
            Some((stored, stored.checked()?, head, entries))
        };
        let (stored, header, head, entries) = split_sections().ok_or(WeightsError::Foreign)?;
        let is_matching_base = |base: &&Self| {
            base.fingerprint() == stored.base_fingerprint && base.header.slots == header.slots
        };
        let base = header
            .base
            .map(|_| base.filter(is_matching_base).ok_or(WeightsError::NoBase))
            .transpose()?;
        let entries = if stored.is_sparse == 0 {
            load_entries(entries).filter(|_| entries.len() == header.entries() * size_of::<Entry>())
        } else {
            expand_sparse_entries(entries, header.entries(), base).map(Cow::from)
        };
        let entries = entries.ok_or(WeightsError::Foreign)?;
        Ok(Self::new(
            header,
            Box::new(pod_read_unaligned(head)),
            entries,
        ))
    }

    /// Identifies a network without reading its entries. All training changes the head.
    fn fingerprint(&self) -> u32 {
        twenty48_core::format::crc32(bytes_of(&*self.head))
    }
}

/// Expands the bitmap and the stored entries of a sparse file to all `count` entries.
fn expand_sparse_entries(bytes: &[u8], count: usize, base: Option<&Network>) -> Option<Vec<Entry>> {
    let (bitmap, stored_entries) = bytes.split_at_checked(count / 8)?;
    let (stored_entries, trailing_bytes) = stored_entries.as_chunks::<{ size_of::<Entry>() }>();
    let mut stored_entries = stored_entries.iter();
    let mut entries = base.map_or_else(
        || vec![Entry::zeroed(); count],
        |base| base.entries.to_vec(),
    );
    for index in (0..count).filter(|index| bitmap[index / 8] >> (index % 8) & 1 == 1) {
        entries[index] = pod_read_unaligned(stored_entries.next()?);
    }
    (stored_entries.len() == 0 && trailing_bytes.is_empty()).then_some(entries)
}
