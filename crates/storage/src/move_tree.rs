//! The moves of a game without its boards, spawns or times, for comparing sets of moves.
//!
//! A *path hash* identifies the sequence of moves from the start to one turn. One game has all the
//! moves of another if it has the path hash at the end of each of the other's variations.

use std::collections::HashSet;

use twenty48_core::format::crc32;
use twenty48_core::{Board, Move, Record};

/// The path hash of the empty sequence.
const ROOT_HASH: u64 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveTree {
    /// In the order of [`Record::lines`], so a parent precedes its children.
    pub branches: Vec<Branch>,
}

/// The moves of one variation that it does not share with its parent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub parent_index: usize,
    /// The number of moves shared with the parent.
    pub branch_turn: usize,
    pub moves: Vec<Move>,
}

impl MoveTree {
    pub fn from_record(record: &Record) -> Self {
        let branches = record.lines.iter().map(|variation| Branch {
            parent_index: variation.parent,
            branch_turn: variation.branch_turn,
            moves: variation.turns.iter().map(|turn| turn.mv()).collect(),
        });
        Self {
            branches: branches.collect(),
        }
    }

    /// Returns the path hash at the end of each variation.
    pub fn leaf_hashes(&self) -> Vec<u64> {
        let hashes = self.compute_path_hashes();
        let leaves = hashes.iter().map(|branch| branch.last().copied());
        leaves.map(|leaf| leaf.unwrap_or(ROOT_HASH)).collect()
    }

    /// Returns the path hash after each move of each branch.
    fn compute_path_hashes(&self) -> Vec<Vec<u64>> {
        let mut hashes = Vec::<Vec<u64>>::with_capacity(self.branches.len());
        for branch in &self.branches {
            let mut hash = self.find_branch_hash(branch, &hashes).unwrap_or(ROOT_HASH);
            let branch_hashes = branch.moves.iter().map(|&mv| {
                hash = extend_path_hash(hash, mv);
                hash
            });
            hashes.push(branch_hashes.collect());
        }
        hashes
    }

    /// Returns the path hash at which `branch` leaves its parent, or `None` if it shares no move.
    fn find_branch_hash(&self, branch: &Branch, hashes: &[Vec<u64>]) -> Option<u64> {
        let parent = self.branches.get(branch.parent_index)?;
        let index = branch.branch_turn.checked_sub(parent.branch_turn)?;
        let parent_hashes = hashes.get(branch.parent_index)?;
        parent_hashes.get(index.checked_sub(1)?).copied()
    }
}

/// Whether each of `path_hashes` is in at least one of `trees`.
pub(crate) fn contains_paths<'a>(
    trees: impl IntoIterator<Item = &'a MoveTree>,
    path_hashes: impl IntoIterator<Item = u64>,
) -> bool {
    let mut missing = HashSet::<u64>::from_iter(path_hashes);
    missing.remove(&ROOT_HASH);
    for tree in trees {
        // From the leaves, where most matches are.
        for hash in tree.compute_path_hashes().iter().flatten().rev() {
            if missing.is_empty() {
                return true;
            }
            missing.remove(hash);
        }
    }
    missing.is_empty()
}

fn extend_path_hash(hash: u64, mv: Move) -> u64 {
    let mixed = hash
        .wrapping_add(mv as u64 + 1)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 32
}

/// Tombstones store this hash, so its definition is fixed.
pub(crate) fn hash_start_board(board: &Board) -> u32 {
    crc32(board.to_string().as_bytes())
}

/// Returns a hash of the starting board and the first turn for each distinct first turn of `record`.
/// It finds candidates for a replay that has neither the id nor the seed of its game.
pub(crate) fn hash_first_turns(record: &Record) -> Vec<u64> {
    let board_hash = u64::from(hash_start_board(&record.start));
    let first_turns = record
        .lines
        .iter()
        .filter(|variation| variation.branch_turn == 0)
        .filter_map(|variation| variation.turns.first());
    let hashes = first_turns.map(|turn| {
        let cell = turn.spawn().at;
        let turn_bytes = [turn.mv() as u8, cell.row, cell.column, 0];
        board_hash << 32 | u64::from(u32::from_le_bytes(turn_bytes))
    });
    hashes.collect()
}

#[cfg(test)]
mod tests {
    use Move::{Down, Left, Right, Up};

    use super::*;

    fn build_tree(branches: &[(usize, usize, &[Move])]) -> MoveTree {
        let branches = branches
            .iter()
            .map(|&(parent_index, branch_turn, moves)| Branch {
                parent_index,
                branch_turn,
                moves: moves.into(),
            });
        MoveTree {
            branches: branches.collect(),
        }
    }

    #[test]
    fn tree_contains_exactly_the_prefixes_of_its_variations() {
        let tree = build_tree(&[
            (0, 0, &[Left, Up, Right]),
            (0, 1, &[Down, Left]),
            (1, 2, &[Up]),
        ]);
        let contains = |moves| contains_paths([&tree], build_tree(&[(0, 0, moves)]).leaf_hashes());
        assert!(contains(&[]));
        assert!(contains(&[Left, Up]));
        assert!(contains(&[Left, Down, Left]));
        assert!(contains(&[Left, Down, Up]));
        assert!(!contains(&[Up]));
        assert!(!contains(&[Left, Up, Left]));
        assert!(!contains(&[Left, Up, Right, Right]));
    }
}
