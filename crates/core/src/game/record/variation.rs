use serde::{Deserialize, Serialize};

use crate::Turn;

/// A sequence of turns that shares a prefix with an earlier variation. Players know it as a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variation {
    /// The index of the variation that stores the last shared turn; 0 if no turn is shared.
    pub parent: usize,
    /// The number of shared turns.
    pub branch_turn: usize,
    /// The turns after `branch_turn`.
    pub turns: Vec<Turn>,
    /// Who played it.
    pub kind: VariationKind,
    /// The first turn whose spawn is generated from the seed; 0 if the opening is too.
    pub seeded_from: usize,
    /// The number of the last turn in `turns` that was played before any help; 0 if there is none.
    pub last_unaided_turn: usize,
}

/// Who played a variation. Files store the discriminant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum VariationKind {
    /// The player made all its moves.
    #[default]
    Played = 0,
    /// The coach made some of its moves.
    Autoplay = 1,
}

/// A position in the variation tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// The index of the variation. Players see it counted from 1.
    pub line: usize,
    /// The number of moves from the opening, including the shared prefix.
    pub turn: usize,
}

impl Variation {
    /// The number of its last turn.
    #[inline]
    pub fn last_turn(&self) -> usize {
        self.branch_turn + self.turns.len()
    }

    /// Returns turn number `turn + 1`, if it is in `turns`.
    #[inline]
    pub(crate) fn get_turn_after(&self, turn: usize) -> Option<Turn> {
        self.turns.get(turn.checked_sub(self.branch_turn)?).copied()
    }
}
