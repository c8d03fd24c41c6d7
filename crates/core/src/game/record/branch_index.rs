//! Finding the variation that continues from a cursor, in logarithmic time.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Cursor, Variation, VariationKind};
use crate::Turn;

/// The index of each variation except variation 0, by where and how it branches off.
#[derive(Clone, Debug, Default)]
pub(crate) struct BranchIndex(BTreeMap<BranchKey, usize>);

/// `first_turn_key` is last, so that the branches at one cursor form a contiguous range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct BranchKey {
    parent: usize,
    branch_turn: usize,
    kind: VariationKind,
    first_turn_key: u16,
}

impl BranchIndex {
    pub fn new(variations: &[Variation]) -> Self {
        let mut branch_index = Self::default();
        for (index, variation) in variations.iter().enumerate().skip(1) {
            branch_index.insert(index, variation);
        }
        branch_index
    }

    /// `variation` must have a turn. If an equal branch exists, the earlier one is kept.
    pub fn insert(&mut self, index: usize, variation: &Variation) {
        let key = BranchKey {
            parent: variation.parent,
            branch_turn: variation.branch_turn,
            kind: variation.kind,
            first_turn_key: variation.turns[0].key(),
        };
        self.0.entry(key).or_insert(index);
    }

    /// Returns the variation of `kind` whose turn after `cursor` has a key in `turn_keys`, and that
    /// turn. `cursor.line` must be the variation that stores `cursor.turn`.
    #[inline]
    pub fn find_next_turn(
        &self,
        variations: &[Variation],
        cursor: Cursor,
        kind: VariationKind,
        turn_keys: Range<u16>,
    ) -> Option<(usize, Turn)> {
        let variation = &variations[cursor.line];
        if variation.kind == kind
            && let Some(turn) = variation.get_turn_after(cursor.turn)
            && turn_keys.contains(&turn.key())
        {
            return Some((cursor.line, turn));
        }
        let to_branch_key = |first_turn_key| BranchKey {
            parent: cursor.line,
            branch_turn: cursor.turn,
            kind,
            first_turn_key,
        };
        let branch_keys = to_branch_key(turn_keys.start)..to_branch_key(turn_keys.end);
        let (_, &index) = self.0.range(branch_keys).next()?;
        Some((index, variations[index].turns[0]))
    }
}
