//! The slide-and-merge rule. All other code that moves tiles derives from it.

use crate::Tile;

/// A row or column after its tiles have slid towards index 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row {
    tiles: [Option<Tile>; 8],
    /// For each tile, its source index, and that of the tile that merged into it.
    sources: [(u8, Option<u8>); 8],
    points: u64,
}

/// Slides and merges `cells` towards index 0. There must be at most eight tiles.
///
/// ```
/// use twenty48_core::{Tile, collapse};
///
/// let row = collapse(&[4, 2, 2, 0].map(Tile::from_value));
/// assert_eq!([0, 1, 2].map(|index| row.tile(index)), [4, 4, 0].map(Tile::from_value));
/// assert_eq!(row.points(), 4);
/// ```
#[inline]
pub fn collapse(cells: &[Option<Tile>]) -> Row {
    let mut row = Row::default();
    let mut tile_count = 0;
    // The last output tile, unless it is the result of a merge: a tile merges at most once per move.
    let mut mergeable = None;
    for (source_index, &cell) in (0..).zip(cells) {
        let Some(tile) = cell else { continue };
        if mergeable == Some(tile) {
            let merged = tile.doubled();
            row.tiles[tile_count - 1] = Some(merged);
            row.sources[tile_count - 1].1 = Some(source_index);
            row.points += merged.value();
            mergeable = None;
        } else {
            row.tiles[tile_count] = Some(tile);
            row.sources[tile_count].0 = source_index;
            tile_count += 1;
            mergeable = Some(tile);
        }
    }
    row
}

impl Row {
    /// Returns the tile at `index`, which must be less than 8.
    #[inline]
    pub fn tile(&self, index: usize) -> Option<Tile> {
        self.tiles[index]
    }

    /// The sum of the tiles made by merging.
    #[inline]
    pub fn points(&self) -> u64 {
        self.points
    }

    /// Returns the source index of the tile at `index`, and that of the tile that merged into it.
    #[inline]
    pub(crate) fn sources(&self, index: usize) -> (u8, Option<u8>) {
        self.sources[index]
    }
}
