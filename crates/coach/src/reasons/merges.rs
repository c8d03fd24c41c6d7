//! Reasons that depend on immediate merges, and on pairs that are ready to merge.

use twenty48_core::{Board, Cell, Event, Move, Tile};

use super::{Fact, MoveComparison, Reason};
use crate::advice::double_tile;
use crate::lanes::list_lanes;

/// The merges of a move, and the pairs that it leaves.
struct MergeSummary {
    /// The tiles that it makes.
    merged: Vec<(Cell, Tile)>,
    /// The pairs that the next move could merge.
    pairs: Vec<([Cell; 2], Tile)>,
}

impl MergeSummary {
    fn new(board: &Board, mv: Move) -> Self {
        let mut events = Vec::new();
        let slide = board.slide_with_events(mv, &mut events);
        let to_merge = |event| match event {
            Event::Merged { to, value, .. } => Some((to, value)),
            _ => None,
        };
        Self {
            merged: events.into_iter().filter_map(to_merge).collect(),
            pairs: pairs(&slide.expect("the move is legal").board).collect(),
        }
    }

    fn find_merge(&self, tile: Tile) -> Option<Cell> {
        let (cell, _) = self
            .merged
            .iter()
            .find(|&&(_, result)| result == double_tile(tile))?;
        Some(*cell)
    }

    fn find_pair(&self, tile: Tile) -> Option<[Cell; 2]> {
        let (cells, _) = self.pairs.iter().find(|&&(_, other)| other == tile)?;
        Some(*cells)
    }

    fn merges_or_pairs(&self, tile: Tile) -> bool {
        self.find_merge(tile).is_some() || self.find_pair(tile).is_some()
    }
}

impl MoveComparison {
    /// The largest tile that only one of the moves merges or pairs decides.
    pub(super) fn find_missed_pair(&self, played: Move, better: Move) -> Option<(Tile, Reason)> {
        let [played, better] = [played, better].map(|mv| MergeSummary::new(&self.before, mv));
        let top = self.before.max_tile()?.exponent() + 1;
        let mut values = (1..=top).rev().filter_map(Tile::from_exponent);
        let tile =
            values.find(|&tile| played.merges_or_pairs(tile) != better.merges_or_pairs(tile))?;
        let (fact, after_better) = match better.find_merge(tile) {
            Some(cell) => (Fact::MergeMissed(tile), vec![cell]),
            None => (Fact::PairMissed(tile), better.find_pair(tile)?.into()),
        };
        let remaining = self.played.tiles().filter(|&(_, other)| other == tile);
        let reason = Reason {
            fact,
            after_played: remaining.map(|(cell, _)| cell).collect(),
            after_better,
        };
        Some((tile, reason))
    }

    /// Returns `fact`, illustrated by the largest pair that the better move leaves.
    pub(super) fn highlight_largest_pair(&self, fact: Fact) -> Reason {
        let largest = pairs(&self.better).max_by_key(|&(_, tile)| tile);
        Reason {
            fact,
            after_played: Vec::new(),
            after_better: largest.into_iter().flat_map(|(cells, _)| cells).collect(),
        }
    }
}

/// Returns each pair of equal tiles that one move would merge.
pub(super) fn pairs(board: &Board) -> impl Iterator<Item = ([Cell; 2], Tile)> {
    list_lanes(board.size())
        .flat_map(|lane| lane.neighbours(board))
        .filter(|[first, next]| first.1 == next.1)
        .map(|[first, next]| ([first.0, next.0], first.1))
}
