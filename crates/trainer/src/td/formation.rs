//! Reward shaping that keeps the largest tiles along one edge.
//!
//! Without it, a network converges on the first formation that works, and never explores another.

use std::cmp::Reverse;

use twenty48_core::Board;

/// The formation applies to this many largest tiles, once all are at least `MIN_TILE_VALUE`.
const TILE_COUNT: usize = 3;
const MIN_TILE_VALUE: u64 = 32;

/// The kind of edge that the largest tiles should lie along.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Formation {
    Row,
    Column,
}

impl Formation {
    pub fn is_violated(self, board: &Board) -> bool {
        let mut tiles: Vec<_> = board
            .tiles()
            .filter(|(_, tile)| tile.value() >= MIN_TILE_VALUE)
            .collect();
        tiles.sort_by_key(|&(_, tile)| Reverse(tile));
        let Some(largest) = tiles.first_chunk::<TILE_COUNT>() else {
            return false;
        };
        let (lane_indices, lane_count) = match self {
            Self::Row => (largest.map(|(cell, _)| cell.row), board.size().rows()),
            Self::Column => (largest.map(|(cell, _)| cell.column), board.size().columns()),
        };
        lane_indices != [0; TILE_COUNT] && lane_indices != [lane_count as u8 - 1; TILE_COUNT]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_large_tiles_off_the_edge_violate_it() -> anyhow::Result<()> {
        let cases = [
            ("2,0,0,0/4,32,0,0/512,256,64,8", [false, true]),
            ("2,0,0,64/4,32,0,256/2,4,8,512", [true, false]),
            ("2,0,0,0/256,32,0,0/512,128,8,2", [true, true]),
            ("2,0,0,0/256,16,0,0/512,16,8,2", [false, false]),
        ];
        for (text, expected) in cases {
            let board = text.parse()?;
            assert_eq!(
                [Formation::Row, Formation::Column].map(|formation| formation.is_violated(&board)),
                expected
            );
        }
        Ok(())
    }
}
