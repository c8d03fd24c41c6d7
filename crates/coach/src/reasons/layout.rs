//! Reasons that depend on the positions of the large tiles.

use twenty48_core::{Board, Cell, Tile};

use super::{Fact, MoveComparison, Reason};
use crate::advice::double_tile;
use crate::lanes::Lane;

/// Smaller tiles merge too soon for their positions to matter.
const MIN_LARGE_VALUE: u64 = 16;
/// A tile is buried if each adjacent tile is at least this many times as large.
const BURIED_RATIO: u64 = 4;

impl MoveComparison {
    pub(super) fn find_corner_left(&self) -> Option<Reason> {
        self.compare_corner(Fact::CornerLeft)
            .filter(|_| find_cornered_max_tile(&self.before).is_some())
    }

    pub(super) fn find_corner_missed(&self) -> Option<Reason> {
        self.compare_corner(Fact::CornerMissed)
            .filter(|_| find_cornered_max_tile(&self.before).is_none())
    }

    fn compare_corner(&self, fact: fn(Tile) -> Fact) -> Option<Reason> {
        let (corner, top) = find_cornered_max_tile(&self.better)?;
        let is_same_top =
            [self.before, self.played].map(|board| board.max_tile()) == [Some(top); 2];
        (is_same_top && find_cornered_max_tile(&self.played).is_none()).then(|| Reason {
            fact: fact(top),
            after_played: find_cells(top, &self.played),
            after_better: vec![corner],
        })
    }

    pub(super) fn find_side_left(&self) -> Option<Reason> {
        let (corner, top) = find_cornered_max_tile(&self.before)?;
        if [self.played, self.better].map(|board| board.get(corner)) != [Some(top); 2] {
            return None;
        }
        let size = self.before.size();
        let sides = [
            Lane::row(size, corner.row),
            Lane::column(size, corner.column),
        ];
        let find_on_sides = |tile: Tile, board: &Board| -> Vec<Cell> {
            let tiles = sides.into_iter().flat_map(|side| side.tiles(board));
            tiles
                .filter(|&(_, other)| other == tile)
                .map(|(cell, _)| cell)
                .collect()
        };
        list_large_tiles(&self.before)
            .skip(1)
            .take(3)
            .find_map(|tile| {
                let is_single = |board| find_cells(tile, board).len() == 1;
                let has_left = !find_on_sides(tile, &self.before).is_empty()
                    && find_on_sides(tile, &self.played).is_empty()
                    && is_single(&self.before)
                    && is_single(&self.played);
                let after_better = find_on_sides(tile, &self.better);
                (has_left && !after_better.is_empty()).then(|| Reason {
                    fact: Fact::SideLeft { tile, top },
                    after_played: find_cells(tile, &self.played),
                    after_better,
                })
            })
    }

    pub(super) fn find_buried(&self) -> Option<Reason> {
        let (cell, tile) = list_buried_tiles(&self.played).min_by_key(|&(_, tile)| tile)?;
        list_buried_tiles(&self.better)
            .next()
            .is_none()
            .then(|| Reason {
                fact: Fact::Buried(tile),
                after_played: vec![cell],
                after_better: Vec::new(),
            })
    }

    /// The largest tile that is adjacent to its double after only one of the moves decides.
    pub(super) fn find_stranded(&self) -> Option<Reason> {
        let are_absent =
            |tile, board| [tile, double_tile(tile)].map(|tile| find_cells(tile, board).is_empty());
        let tile = list_large_tiles(&self.better)
            .filter(|&tile| {
                [&self.played, &self.better].map(|board| are_absent(tile, board)) == [[false; 2]; 2]
            })
            .find(|&tile| {
                find_adjacent_double(tile, &self.played).is_some()
                    != find_adjacent_double(tile, &self.better).is_some()
            })?;
        Some(Reason {
            fact: Fact::Stranded(tile),
            after_better: find_adjacent_double(tile, &self.better)?.into(),
            after_played: [tile, double_tile(tile)]
                .map(|tile| find_cells(tile, &self.played))
                .concat(),
        })
    }
}

/// Returns a corner that has the largest tile, if that is at least [`MIN_LARGE_VALUE`].
pub(super) fn find_cornered_max_tile(board: &Board) -> Option<(Cell, Tile)> {
    let top = board
        .max_tile()
        .filter(|tile| tile.value() >= MIN_LARGE_VALUE)?;
    let corners = board.size().corners();
    Some((
        corners
            .into_iter()
            .find(|&cell| board.get(cell) == Some(top))?,
        top,
    ))
}

fn find_cells(tile: Tile, board: &Board) -> Vec<Cell> {
    let equal = board.tiles().filter(|&(_, other)| other == tile);
    equal.map(|(cell, _)| cell).collect()
}

/// Returns the distinct large tiles in descending order.
fn list_large_tiles(board: &Board) -> impl Iterator<Item = Tile> {
    let present = board.tiles().fold(0, |set, (_, tile)| set | tile.value());
    let large = (MIN_LARGE_VALUE.ilog2() as u8..64).rev();
    large
        .filter(move |exponent| present >> exponent & 1 == 1)
        .filter_map(Tile::from_exponent)
}

fn list_adjacent_cells(Cell { row, column }: Cell, board: &Board) -> impl Iterator<Item = Cell> {
    let sides = [
        Cell::new(row.wrapping_sub(1), column),
        Cell::new(row + 1, column),
        Cell::new(row, column.wrapping_sub(1)),
        Cell::new(row, column + 1),
    ];
    sides
        .into_iter()
        .filter(|&cell| board.size().contains(cell))
}

fn list_buried_tiles(board: &Board) -> impl Iterator<Item = (Cell, Tile)> {
    board.tiles().filter(|&(cell, tile)| {
        let min_value = (BURIED_RATIO * tile.value()).max(MIN_LARGE_VALUE);
        list_adjacent_cells(cell, board).all(|next| {
            board
                .get(next)
                .is_some_and(|tile| tile.value() >= min_value)
        })
    })
}

/// Returns a cell with `tile`, and an adjacent one with its double.
fn find_adjacent_double(tile: Tile, board: &Board) -> Option<[Cell; 2]> {
    find_cells(tile, board).into_iter().find_map(|cell| {
        let double = list_adjacent_cells(cell, board)
            .find(|&next| board.get(next) == Some(double_tile(tile)))?;
        Some([cell, double])
    })
}
