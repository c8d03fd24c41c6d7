use std::fmt;
use std::ops::Range;

use crate::{Cell, Move, Spawn, Tile};

/// A move, its spawn and its duration, packed into 32 bits as in a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Turn(pub(crate) u32);

const TIME_SHIFT: u32 = 9;
const UNKNOWN_TIME: u32 = u32::MAX >> TIME_SHIFT;

impl Turn {
    /// Longer durations are clamped to this, which is about two hours and twenty minutes.
    pub const MAX_MILLIS: u32 = UNKNOWN_TIME - 1;

    /// Creates a turn. `millis` is `None` if the duration is unknown.
    ///
    /// # Panics
    /// If `spawn` is not a 2 or a 4 within 8×8.
    #[inline]
    pub fn new(mv: Move, spawn: Spawn, millis: Option<u32>) -> Self {
        assert!(
            spawn.at.row < 8 && spawn.at.column < 8 && spawn.tile <= Tile::FOUR,
            "`spawn` must be a 2 or a 4 within 8×8"
        );
        let time = millis.map_or(UNKNOWN_TIME, |millis| millis.min(Self::MAX_MILLIS));
        Self(
            mv as u32
                | u32::from(spawn.tile == Tile::FOUR) << 2
                | u32::from(spawn.at.column) << 3
                | u32::from(spawn.at.row) << 6
                | time << TIME_SHIFT,
        )
    }

    /// The move played.
    #[inline]
    pub fn mv(self) -> Move {
        Move::ALL[self.0 as usize & 3]
    }

    /// The tile that spawned.
    #[inline]
    pub fn spawn(self) -> Spawn {
        Spawn {
            at: Cell::new((self.0 >> 6 & 7) as u8, (self.0 >> 3 & 7) as u8),
            tile: if self.0 & 4 == 0 {
                Tile::TWO
            } else {
                Tile::FOUR
            },
        }
    }

    /// Identifies the move and the spawn, ignoring the duration. The keys of one move are contiguous.
    #[inline]
    pub(crate) fn key(self) -> u16 {
        Self::keys_of(self.mv()).start | (self.0 >> 2 & 0x7f) as u16
    }

    /// Returns the range of the keys of all turns whose move is `mv`.
    #[inline]
    pub(crate) fn keys_of(mv: Move) -> Range<u16> {
        (mv as u16) << 7..(mv as u16 + 1) << 7
    }

    /// Returns the time that the player took, if it is known.
    #[inline]
    pub fn millis(self) -> Option<u32> {
        let time = self.0 >> TIME_SHIFT;
        (time != UNKNOWN_TIME).then_some(time)
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Turn")
            .field(&self.mv())
            .field(&self.spawn())
            .field(&self.millis())
            .finish()
    }
}
