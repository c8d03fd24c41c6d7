//! Seeded spawns. `docs/file-format.md` specifies the algorithm, which must never change.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::{Board, Cell, FourProbability, Size, Tile};

/// A tile that appears after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    /// The cell, which was empty.
    pub at: Cell,
    /// A 2 or a 4.
    pub tile: Tile,
}

/// The random values of one spawn, which are independent of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpawnSample {
    /// The tile that appears.
    pub tile: Tile,
    cell_word: u32,
}

impl SpawnSample {
    /// Returns the row-major index of the chosen cell among `empty_count` empty cells.
    #[inline]
    pub fn index(self, empty_count: usize) -> usize {
        scale_to_range(self.cell_word, empty_count)
    }

    /// Returns the spawn on `board`, or `None` if `board` is full.
    #[inline]
    pub fn resolve_spawn(self, board: &Board) -> Option<Spawn> {
        let mut empty_mask = board.empty_mask();
        for _ in 0..self.index(empty_mask.count_ones() as usize) {
            empty_mask &= empty_mask - 1;
        }
        let at = Cell::from_offset(empty_mask.trailing_zeros() as usize);
        (empty_mask != 0).then_some(Spawn {
            at,
            tile: self.tile,
        })
    }
}

/// Maps a random `word` to `0..count`. rand's own range sampling may change between its releases.
#[inline]
fn scale_to_range(word: u32, count: usize) -> usize {
    ((u64::from(word) * count as u64) >> 32) as usize
}

/// Generates the samples of one seed. Each depends only on its turn number.
#[derive(Debug)]
pub struct Spawner {
    stream: ChaCha8Rng,
    fours: FourProbability,
    /// The index of the sample that `stream` yields next. Seeking recomputes a ChaCha block, so sequential
    /// reads skip it.
    next_index: usize,
}

impl Spawner {
    /// Creates the spawner for `seed`.
    pub fn new(seed: u64, fours: FourProbability) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self::from_key(key, fours)
    }

    fn from_key(key: [u8; 32], fours: FourProbability) -> Self {
        Self {
            stream: ChaCha8Rng::from_seed(key),
            fours,
            next_index: 0,
        }
    }

    /// Returns the initial board of `size`, which has two tiles.
    pub fn generate_opening(&mut self, size: Size) -> Board {
        (0..2).fold(Board::empty(size), |board, index| {
            let spawn = self
                .sample_at(index)
                .resolve_spawn(&board)
                .expect("a board has at least four cells");
            board.with(spawn.at, spawn.tile)
        })
    }

    /// Returns the sample for the spawn after move number `turn`, counting from 1.
    #[inline]
    pub fn sample(&mut self, turn: usize) -> SpawnSample {
        self.sample_at(turn + 1)
    }

    /// Whether `spawn` is the seed's spawn for move number `turn`. `board` must already contain it.
    #[inline]
    pub(crate) fn is_seeded_spawn(&mut self, turn: usize, spawn: Spawn, board: &Board) -> bool {
        let sample = self.sample(turn);
        let empty_mask = board.empty_mask();
        let empty_index = (empty_mask & ((1 << spawn.at.offset()) - 1)).count_ones() as usize;
        sample.tile == spawn.tile
            && sample.index(empty_mask.count_ones() as usize + 1) == empty_index
    }

    /// Samples 0 and 1 are those of the opening. Each consumes two words of `stream`.
    #[inline]
    fn sample_at(&mut self, index: usize) -> SpawnSample {
        if index != self.next_index {
            self.stream.set_word_pos(2 * index as u128);
        }
        self.next_index = index + 1;
        let cell_word = self.stream.next_u32();
        let is_four =
            scale_to_range(self.stream.next_u32(), 100) < usize::from(self.fours.percent());
        SpawnSample {
            tile: if is_four { Tile::FOUR } else { Tile::TWO },
            cell_word,
        }
    }
}

impl Clone for Spawner {
    fn clone(&self) -> Self {
        Self::from_key(self.stream.get_seed(), self.fours)
    }
}
