//! A move on a whole board: [`collapse`] applied to each row or each column.

mod row_table;

use crate::{Board, Cell, Event, Move, Row, Size, Tile, collapse};

/// The result of a move before the spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The afterstate: the board after sliding and merging.
    pub board: Board,
    /// The amount that the merges add to the score.
    pub points: u64,
}

impl Board {
    /// Returns the result of `mv` before the spawn, or `None` if `mv` does not change the board.
    ///
    /// ```
    /// use twenty48_core::{Board, Move};
    ///
    /// let board: Board = "2,2,2,2/0,0,0,0".parse()?;
    /// let slide = board.slide(Move::Left).unwrap();
    /// assert_eq!((slide.board.to_string().as_str(), slide.points), ("4,4,0,0/0,0,0,0", 8));
    /// assert_eq!(board.slide(Move::Up), None);
    /// # Ok::<(), twenty48_core::BoardError>(())
    /// ```
    pub fn slide(&self, mv: Move) -> Option<Slide> {
        if row_table::supports_board(self) {
            return row_table::slide(self, mv);
        }
        self.slide_lanes(mv, |_, _| {})
    }

    /// As [`Board::slide`], and appends a `Slid` or a `Merged` for each tile that moves.
    pub fn slide_with_events(&self, mv: Move, events: &mut Vec<Event>) -> Option<Slide> {
        self.slide_lanes(mv, |lane, row| lane.push_events(row, events))
    }

    /// Returns the moves that change the board.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let is_changed = |lane: Lane| {
            let mut buffer = [None; 8];
            let cells = lane.read_tiles(self, &mut buffer);
            let row = collapse(cells);
            (0..lane.length).any(|index| row.tile(index) != cells[index])
        };
        let is_legal = move |&mv: &Move| Lane::all(self.size(), mv).any(is_changed);
        Move::ALL.into_iter().filter(is_legal)
    }

    /// Whether there is no legal move.
    #[inline]
    pub fn is_stuck(&self) -> bool {
        // A board with both a tile and an empty cell always has a legal move.
        let empty_count = self.empty_count();
        let is_partly_filled = 0 < empty_count && empty_count < self.size().area();
        !is_partly_filled && self.legal_moves().next().is_none()
    }

    #[inline(always)]
    fn slide_lanes(&self, mv: Move, mut visit_lane: impl FnMut(Lane, &Row)) -> Option<Slide> {
        let mut slide = Slide {
            board: *self,
            points: 0,
        };
        for lane in Lane::all(self.size(), mv) {
            let mut buffer = [None; 8];
            let row = collapse(lane.read_tiles(self, &mut buffer));
            visit_lane(lane, &row);
            for index in 0..lane.length {
                let offset = lane.offset(index as u8);
                slide.board.set_at_offset(offset, row.tile(index));
            }
            slide.points += row.points();
        }
        (slide.board != *self).then_some(slide)
    }
}

/// A row or a column, indexed from the edge that its tiles slide towards.
#[derive(Clone, Copy)]
struct Lane {
    /// The board offset of the cell at index 0.
    first_offset: isize,
    /// The difference between the offsets of consecutive cells.
    stride: isize,
    length: usize,
}

impl Lane {
    /// Returns the rows from the top, or the columns from the left.
    #[inline]
    fn all(size: Size, mv: Move) -> impl Iterator<Item = Self> {
        const COLUMN_STRIDE: isize = 1;
        const ROW_STRIDE: isize = 8;
        let (count, length, lane_stride, cell_stride) = match mv {
            Move::Left | Move::Right => (size.rows(), size.columns(), ROW_STRIDE, COLUMN_STRIDE),
            Move::Up | Move::Down => (size.columns(), size.rows(), COLUMN_STRIDE, ROW_STRIDE),
        };
        let (first_offset, stride) = match mv {
            Move::Left | Move::Up => (0, cell_stride),
            Move::Right | Move::Down => ((length as isize - 1) * cell_stride, -cell_stride),
        };
        (0..count as isize).map(move |lane_index| Self {
            first_offset: first_offset + lane_index * lane_stride,
            stride,
            length,
        })
    }

    #[inline]
    fn offset(self, index: u8) -> usize {
        (self.first_offset + isize::from(index) * self.stride) as usize
    }

    /// Copies the lane's tiles from `board` to the start of `buffer`, and returns that slice.
    #[inline(always)]
    fn read_tiles<'a>(
        self,
        board: &Board,
        buffer: &'a mut [Option<Tile>; 8],
    ) -> &'a [Option<Tile>] {
        let cells = &mut buffer[..self.length];
        for (index, cell) in (0..).zip(cells.iter_mut()) {
            *cell = board.get_at_offset(self.offset(index));
        }
        cells
    }

    fn push_events(self, row: &Row, events: &mut Vec<Event>) {
        let to_cell = |index| Cell::from_offset(self.offset(index));
        for index in 0..self.length {
            let Some(value) = row.tile(index) else { return };
            let to = to_cell(index as u8);
            match row.sources(index) {
                (near, Some(far)) => {
                    events.push(Event::Merged {
                        from: [to_cell(near), to_cell(far)],
                        to,
                        value,
                    });
                }
                (from, None) if to_cell(from) != to => {
                    events.push(Event::Slid {
                        from: to_cell(from),
                        to,
                        value,
                    });
                }
                (_, None) => {}
            }
        }
    }
}
