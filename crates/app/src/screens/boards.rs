//! What the screens that are about a board have in common.

use std::hash::Hash;

use twenty48_coach::{Advice, MoveProbabilities};
use twenty48_core::{Board, Cell, Move};

use super::builder::Builder;
use crate::phrases::move_value;
use crate::text::msg;
use crate::view::{Badge, Block, BoardView, Button, Icon, Progress, Tone};

impl<A: Hash> Builder<'_, A> {
    /// A board with a button for each move.
    pub fn playable(&self, tiles: Board, action: impl Fn(Move) -> A) -> BoardView {
        let button = |mv| {
            self.button_named(self.words.direction(mv), action(mv))
                .icon_only(Icon::Move(mv))
        };
        BoardView {
            moves: [Move::Left, Move::Up, Move::Down, Move::Right]
                .map(button)
                .into(),
            ..BoardView::still(self.say(msg::BOARD), tiles)
        }
    }

    /// A board with a button for each of `cells`.
    pub fn pickable(
        &self,
        tiles: Board,
        cells: impl Iterator<Item = Cell>,
        cursor: Cell,
        action: fn(Cell) -> A,
    ) -> BoardView {
        let button = |cell| -> (Cell, Button) {
            (
                cell,
                self.button_named(self.words.cell(&tiles, cell), action(cell)),
            )
        };
        BoardView {
            cells: cells.map(button).collect(),
            cursor: Some(cursor),
            ..BoardView::still(self.say(msg::BOARD), tiles)
        }
    }

    /// Every move's chance or place, with the best one named.
    pub fn badges(
        &self,
        Advice {
            hint,
            chances,
            faults,
        }: &Advice,
    ) -> Vec<Badge> {
        let badge = |mv| {
            let value = move_value(mv, hint, *chances);
            let text = if hint.best == Some(mv) {
                let best = self.say(msg::BADGE_BEST);
                let hopeful = chances.filter(MoveProbabilities::has_nonzero);
                Tone::Good.text(hopeful.map_or(best.clone(), |_| format!("{best} · {value}")))
            } else if faults.iter().any(|fault| fault.0 == mv) {
                Tone::Bad.text(value)
            } else {
                Tone::Plain.text(value)
            };
            Badge { mv, text }
        };
        hint.ranking().map(badge).collect()
    }

    /// The coach at work, `share` of the way through, or else on its way to a page.
    pub fn working(&self, share: f32) -> Block {
        let (label, percent) = match self.app.coach_fetched() {
            Some(percent) => (msg::FETCHING_COACH, percent),
            None => (msg::REVIEWING, (100.0 * share) as u8),
        };
        Block::Progress(Progress {
            label: self.say(label),
            percent,
        })
    }
}

/// The cell next to `from`, or `from` itself at the edge of `board`.
pub(super) fn neighbour(board: &Board, from: Cell, towards: Move) -> Cell {
    let size = board.size();
    let Cell { row, column } = from;
    match towards {
        Move::Left => Cell::new(row, column.saturating_sub(1)),
        Move::Right => Cell::new(row, (column + 1).min(size.columns() as u8 - 1)),
        Move::Up => Cell::new(row.saturating_sub(1), column),
        Move::Down => Cell::new((row + 1).min(size.rows() as u8 - 1), column),
    }
}
