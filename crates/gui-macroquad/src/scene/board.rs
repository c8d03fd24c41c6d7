//! The board, at any size from a thumbnail up.

use macroquad::math::{Rect, Vec2, vec2};
use twenty48_app::Rgb;
use twenty48_core::{Board, Cell, Size, Tile};

use super::{Canvas, Shape, Spot, Style};
use crate::motion::{Motion, Pose};

/// The gap between tiles, in tile widths.
const GAP: f32 = 0.14;

/// Below this size in layout units a numeral gives way to a shorter way of writing it.
const LEGIBLE: f32 = 12.0;
/// Only the largest tiles of the largest boards need to go so far below it.
const SMALLEST: f32 = 9.0;

/// Where a board and its cells lie.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub area: Rect,
    size: Size,
    tile: f32,
}

impl Grid {
    /// The largest board of `size` in the middle of `room`.
    pub fn fit(size: Size, room: Rect) -> Self {
        let extent = vec2(size.columns() as f32, size.rows() as f32) * (1.0 + GAP) + GAP;
        let tile = (room.size() / extent).min_element();
        Self {
            area: Rect::around(room.center(), extent * tile),
            size,
            tile,
        }
    }

    pub fn corner_radius(self) -> f32 {
        (self.tile * 0.1).min(10.0)
    }

    /// Where two seams between cells cross, nearest the middle.
    pub fn middle_seam(self) -> Vec2 {
        let before = vec2(
            (self.size.columns() / 2) as f32,
            (self.size.rows() / 2) as f32,
        );
        self.cell(before - 0.5, 1.0).center()
    }

    /// Where a cell lies, with its half of the gaps around it.
    pub fn around(self, cell: Cell) -> Rect {
        self.cell(vec2(cell.column.into(), cell.row.into()), 1.0 + GAP)
    }

    fn cell(self, at: Vec2, scale: f32) -> Rect {
        let center = self.area.point() + self.tile * (at * (1.0 + GAP) + GAP + 0.5);
        Rect::around(center, Vec2::splat(self.tile * scale))
    }
}

/// A tile's value in at most four characters, such as `16K` for 16384.
fn abbreviated(tile: Tile) -> String {
    let unit = ["", "K", "M", "G", "T", "P", "E"][usize::from(tile.exponent() / 10)];
    format!("{}{unit}", 1 << (tile.exponent() % 10))
}

impl Canvas<'_> {
    pub fn board(&mut self, grid: Grid, motion: &Motion) {
        self.cells(grid);
        for pose in motion.poses() {
            self.tile(grid, pose);
            self.numeral(grid, pose);
            self.pips(grid, pose);
        }
    }

    /// A small board: its colours tell enough, and numerals would not be read.
    pub fn thumbnail(&mut self, room: Rect, board: &Board) {
        let grid = Grid::fit(board.size(), room);
        self.cells(grid);
        Motion::still(board)
            .poses()
            .into_iter()
            .for_each(|pose| self.tile(grid, pose));
    }

    /// A board that can be read, with a ring of `color` around each of the `marks`.
    pub fn diagram(&mut self, room: Rect, board: &Board, marks: &[Cell], color: Rgb) {
        let grid = Grid::fit(board.size(), room);
        self.board(grid, &Motion::still(board));
        marks.iter().for_each(|&mark| self.ring(grid, mark, color));
    }

    pub fn ring(&mut self, grid: Grid, cell: Cell, color: Rgb) {
        let ring = grid.cell(vec2(cell.column.into(), cell.row.into()), 1.0 + GAP / 2.0);
        self.frame(
            ring,
            grid.corner_radius(),
            (grid.tile * GAP * 0.6).clamp(2.0, 4.0),
            color,
        );
    }

    /// Dots along the foot of a tile whose colour does not tell it from the next.
    fn pips(&mut self, grid: Grid, Pose { tile, at, scale }: Pose) {
        let colors = self.palette.tile(tile);
        let count = self.palette.pips(tile);
        for pip in 0..count {
            let along = 0.15 * (f32::from(pip) - f32::from(count - 1) / 2.0);
            let center = grid.cell(at, scale).center() + vec2(along, 0.36) * grid.tile * scale;
            self.disc(
                center,
                0.047 * grid.tile * scale,
                colors.fill.mix(colors.ink, 0.62),
            );
        }
    }

    fn cells(&mut self, grid: Grid) {
        self.panel(grid.area, grid.corner_radius(), self.colors.board);
        for cell in grid.size.cells() {
            let area = grid.cell(vec2(cell.column.into(), cell.row.into()), 1.0);
            self.panel(area, grid.corner_radius() * 0.6, self.colors.empty);
        }
    }

    fn tile(&mut self, grid: Grid, Pose { tile, at, scale }: Pose) {
        self.panel(
            grid.cell(at, scale),
            grid.corner_radius() * 0.6 * scale,
            self.palette.tile(tile).fill,
        );
    }

    fn numeral(&mut self, grid: Grid, Pose { tile, at, scale }: Pose) {
        // A small tile gives its numerals more of itself.
        let (height, width) = if grid.tile < 36.0 {
            (0.56, 0.96)
        } else {
            (0.5, 0.82)
        };
        let style = Style::bold(grid.tile * height, self.palette.tile(tile).ink);
        let mut label = self.label(grid.cell(at, width), &tile.to_string(), style);
        if label.size < LEGIBLE.max(grid.tile * 0.16) {
            label = self.label(grid.cell(at, width), &abbreviated(tile), style);
        }
        label.zoom = scale;
        label.is_sound = label.size >= SMALLEST;
        self.scene.shapes.push(Shape::Text(label));
    }
}
