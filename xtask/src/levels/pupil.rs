//! Players who do what one lesson says and know nothing else: where it leaves a choice, they toss a coin.

use twenty48_coach::ReasonKind;
use twenty48_core::{Board, Cell, Move, Tile};

/// How well `mv` follows the advice of `lesson`, the first figure counting most; none if it is illegal.
pub fn merit(lesson: ReasonKind, board: &Board, mv: Move) -> Option<[u64; 2]> {
    let slide = board.slide(mv)?;
    let after = &slide.board;
    let towards_corner = matches!(mv, Move::Left | Move::Down).into();
    Some(match lesson {
        ReasonKind::DeadEnd => [spawns(after).all(|it| has_merge(&it)).into(), 0],
        ReasonKind::Corner => [is_cornered(after).into(), 0],
        ReasonKind::Forced => [
            is_cornered(after).into(),
            spawns(after).all(|it| has_safe_move(&it)).into(),
        ],
        ReasonKind::Side => [is_cornered(after).into(), tiles_in_top_row(after)],
        ReasonKind::Buried => [u64::MAX - buried(after), 0],
        ReasonKind::MissedMerge => [slide.points, towards_corner],
        ReasonKind::MissedPair => [slide.points + best_merge(after), 0],
        ReasonKind::MissedChain => [
            if slide.points > 0 {
                pairs(after, |a, b| a == b)
            } else {
                0
            },
            slide.points,
        ],
        ReasonKind::Stranded => [
            slide.points + pairs(after, |a, b| a.exponent().abs_diff(b.exponent()) <= 1),
            0,
        ],
        ReasonKind::NoMerge => [has_merge(after).into(), 0],
        ReasonKind::Crowded => [after.empty_count() as u64, towards_corner],
    })
}

pub fn is_cornered(board: &Board) -> bool {
    board
        .size()
        .corners()
        .into_iter()
        .any(|cell| board.get(cell) == board.max_tile())
}

fn spawns(board: &Board) -> impl Iterator<Item = Board> {
    board
        .empty_cells()
        .flat_map(|cell| [Tile::TWO, Tile::FOUR].map(|tile| board.with(cell, tile)))
}

fn best_merge(board: &Board) -> u64 {
    let points = [Move::Left, Move::Down].map(|mv| board.slide(mv).map_or(0, |slide| slide.points));
    points[0].max(points[1])
}

fn has_merge(board: &Board) -> bool {
    best_merge(board) > 0
}

fn has_safe_move(board: &Board) -> bool {
    Move::ALL
        .into_iter()
        .filter_map(|mv| board.slide(mv))
        .any(|slide| is_cornered(&slide.board))
}

fn tiles_in_top_row(board: &Board) -> u64 {
    let top = board.tiles().max_by_key(|it| it.1).map(|it| it.0.row);
    board.tiles().filter(|it| Some(it.0.row) == top).count() as u64
}

/// The smaller of each two neighbours that `belong` together, summed.
fn pairs(board: &Board, belong: impl Fn(Tile, Tile) -> bool) -> u64 {
    let with_next = |(cell, tile): (Cell, Tile)| {
        let next = [
            Cell::new(cell.row + 1, cell.column),
            Cell::new(cell.row, cell.column + 1),
        ];
        let others = next.into_iter().filter_map(|cell| board.get(cell));
        others
            .filter(|&other| belong(tile, other))
            .map(|other| tile.min(other).value())
            .sum::<u64>()
    };
    board.tiles().map(with_next).sum()
}

/// How deep small tiles lie between bigger ones, or between a bigger one and the wall on the big side.
fn buried(board: &Board) -> u64 {
    let depth = |(Cell { row, column }, tile): (Cell, Tile)| {
        let rise = |row: u8, column: u8| {
            board
                .get(Cell::new(row, column))
                .map_or(0, |other| other.exponent().saturating_sub(tile.exponent()))
        };
        let across = rise(row, column.wrapping_sub(1)).min(rise(row, column + 1));
        let is_at_foot = usize::from(row) + 1 == board.size().rows();
        let below = if is_at_foot {
            u8::MAX
        } else {
            rise(row + 1, column)
        };
        u64::from(across + rise(row.wrapping_sub(1), column).min(below))
    };
    board.tiles().map(depth).sum()
}
