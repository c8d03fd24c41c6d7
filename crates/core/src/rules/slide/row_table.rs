//! A lazily filled lookup table of [`collapse`] for the rows of a 4×4 board. Loading a game replays every
//! move, so sliding dominates it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Board, Move, Size, Slide, Tile, collapse};

/// Indexed by a row's exponents, four bits each. An entry has the points in its high half and the
/// collapsed [`PackedRow`] in its low half. It is 0 until it has been computed.
static TABLE: [AtomicU64; 1 << 16] = [const { AtomicU64::new(0) }; 1 << 16];

/// Four exponents in little-endian bytes.
type PackedRow = u32;

/// Whether `board` is 4×4, and each of its exponents fits in four bits.
#[inline(always)]
pub(crate) fn supports_board(board: &Board) -> bool {
    let [a, b, c, d] = board.packed_rows();
    board.size() == Size::CLASSIC && (a | b | c | d) & 0xf0f0_f0f0 == 0
}

/// As [`Board::slide`]. `board` must satisfy [`supports_board`].
#[inline(always)]
pub(crate) fn slide(board: &Board, mv: Move) -> Option<Slide> {
    let is_vertical = matches!(mv, Move::Up | Move::Down);
    let is_reversed = matches!(mv, Move::Right | Move::Down);
    let orient_rows = |rows| if is_vertical { transpose(rows) } else { rows };
    let orient_row = |row: PackedRow| if is_reversed { row.swap_bytes() } else { row };
    let mut rows = orient_rows(board.packed_rows());
    let mut points = 0;
    let mut changed_bits = 0;
    for row in &mut rows {
        let entry = get_entry(orient_row(*row));
        let collapsed_row = orient_row(entry as PackedRow);
        points += entry >> 32;
        changed_bits |= collapsed_row ^ *row;
        *row = collapsed_row;
    }
    (changed_bits != 0).then(|| Slide {
        board: Board::from_packed_rows(orient_rows(rows)),
        points,
    })
}

#[inline(always)]
fn transpose([a, b, c, d]: [PackedRow; 4]) -> [PackedRow; 4] {
    let column = |shift: u32| {
        u32::from_le_bytes([
            (a >> shift) as u8,
            (b >> shift) as u8,
            (c >> shift) as u8,
            (d >> shift) as u8,
        ])
    };
    [column(0), column(8), column(16), column(24)]
}

#[inline(always)]
fn get_entry(row: PackedRow) -> u64 {
    let slot = &TABLE[usize::from((row | row >> 12) as u16)];
    let entry = slot.load(Relaxed);
    if entry == 0 && row != 0 {
        return compute_entry(row, slot);
    }
    entry
}

#[cold]
fn compute_entry(row: PackedRow, slot: &AtomicU64) -> u64 {
    let collapsed_row = collapse(&row.to_le_bytes().map(Tile::unpack));
    let exponents = [0, 1, 2, 3].map(|index| collapsed_row.tile(index).map_or(0, Tile::exponent));
    let entry = collapsed_row.points() << 32 | u64::from(u32::from_le_bytes(exponents));
    slot.store(entry, Relaxed);
    entry
}

#[test]
fn table_matches_collapse_before_and_after_it_is_filled() {
    const ROW_COUNT: u32 = 18u32.pow(4);
    let to_row = |number: u32| [0, 1, 2, 3].map(|index| (number / 18u32.pow(index) % 18) as u8);
    for number in (0..ROW_COUNT).chain(0..ROW_COUNT) {
        // The row under test rotates through the four indices, and the other rows vary too.
        let mut rows = [
            number,
            number % 5 * 19,
            number % 11 * 18,
            number % 13 * 5832,
        ]
        .map(to_row);
        rows.rotate_right(number as usize % 4);
        let tiles = rows.into_iter().flatten().map(Tile::unpack);
        let board = Board::from_tiles(Size::CLASSIC, tiles);
        for mv in Move::ALL {
            assert_eq!(
                board.slide(mv),
                board.slide_with_events(mv, &mut Vec::new())
            );
        }
    }
}
