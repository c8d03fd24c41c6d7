//! The turns of the current variation as one slice, although they are stored in several variations.

use crate::{Record, Turn, Variation};

/// The path through the variation tree from the opening to the end of the current variation.
#[derive(Clone, Debug, Default)]
pub(super) struct VariationPath {
    /// The variations on the path after variation 0, in ascending order. Each is a child of the
    /// previous one.
    descendants: Vec<usize>,
    /// The turns on the path. They are stale while `descendants` is empty.
    turns: Vec<Turn>,
    /// While `descendants` is empty, the length of the prefix of `turns` that is still valid.
    valid_prefix_length: usize,
}

impl VariationPath {
    #[inline]
    pub fn turns<'a>(&'a self, record: &'a Record) -> &'a [Turn] {
        if self.descendants.is_empty() {
            &record.lines[0].turns
        } else {
            &self.turns
        }
    }

    /// Returns the index of the variation that stores turn number `turn`.
    #[inline]
    pub fn find_owner(&self, turn: usize, variations: &[Variation]) -> usize {
        let started_count = self
            .descendants
            .partition_point(|&index| variations[index].branch_turn < turn);
        self.descendants[..started_count]
            .last()
            .copied()
            .unwrap_or(0)
    }

    /// Returns the last turn on the path that was played without help, or 0.
    pub fn last_unaided_turn(&self, variations: &[Variation]) -> usize {
        let descendants = self.descendants.iter().map(|&index| &variations[index]);
        let exit_turns = descendants.clone().map(|child| child.branch_turn);
        std::iter::once(&variations[0])
            .chain(descendants)
            .zip(exit_turns.chain([usize::MAX]))
            .map(|(variation, exit_turn)| variation.last_unaided_turn.min(exit_turn))
            .fold(0, usize::max)
    }

    /// Updates the path after `turn` was appended to the current variation.
    #[inline]
    pub fn push(&mut self, turn: Turn) {
        if !self.descendants.is_empty() {
            self.turns.push(turn);
        }
    }

    /// Makes the path end with the variation `target`, and returns the length of the prefix that the
    /// old and the new path share. It copies only the turns after that prefix.
    pub fn switch_to(&mut self, target: usize, variations: &[Variation]) -> usize {
        let mut added = Vec::new();
        let mut ancestor = target;
        while ancestor != 0 && self.descendants.binary_search(&ancestor).is_err() {
            added.push(ancestor);
            ancestor = variations[ancestor].parent;
        }
        added.reverse();

        let retained_count = self.descendants.partition_point(|&index| index <= ancestor);
        let children = self
            .descendants
            .get(retained_count)
            .into_iter()
            .chain(added.first());
        let shared_length = children
            .map(|&child| variations[child].branch_turn)
            .fold(variations[ancestor].last_turn(), usize::min);
        let valid_length = if self.descendants.is_empty() {
            shared_length.min(self.valid_prefix_length)
        } else {
            shared_length
        };

        self.descendants.truncate(retained_count);
        self.descendants.extend(&added);
        if self.descendants.is_empty() {
            self.valid_prefix_length = valid_length;
            return shared_length;
        }
        self.turns.truncate(valid_length);
        let mut parent = &variations[ancestor];
        for child in added.iter().map(|&index| &variations[index]) {
            self.copy_turns(parent, child.branch_turn);
            parent = child;
        }
        self.copy_turns(parent, parent.last_turn());
        shared_length
    }

    /// Extends `turns` up to turn number `end` from the turns that `variation` stores.
    fn copy_turns(&mut self, variation: &Variation, end: usize) {
        let offset = variation.branch_turn;
        self.turns
            .extend(&variation.turns[self.turns.len() - offset..end - offset]);
    }
}
