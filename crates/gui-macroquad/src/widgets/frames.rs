//! The two shapes of screen: a page, and a board with the rest around it or beside it.

use macroquad::math::{Rect, Vec2, vec2};
use twenty48_app::view::{Block, BoardView, View};
use twenty48_app::{Colors, Screens};

use super::{GAP, Kit};
use crate::input::Viewport;
use crate::layout::{self, Look, Node, Placed};
use crate::scene::{Fonts, Grid, Spot};

pub const ROW_GAP: f32 = 6.0;

/// Everything is designed to fit this, which is what the smallest upright screen leaves.
const NARROWEST: f32 = 296.0;
const PAGE_WIDTH: f32 = 480.0;
/// What the header and the tools take.
const AROUND_BOARD: f32 = 148.0;
/// A window this high has room beside the board to name the keys.
const LEGEND_HEIGHT: f32 = 600.0;
const SIDE_WIDTH: f32 = 480.0;

/// What a view's layout depends on, apart from the view.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    units: Vec2,
    is_wide: bool,
    shows_arrows: bool,
    has_keyboard: bool,
    colors: Colors,
}

/// What a screen's last layout passes on to the next.
#[derive(Clone, Copy, Default)]
pub struct LastLayout {
    /// It is usually right again, and then saves a second pass.
    pub board_width: Option<f32>,
    /// A caption keeps the room that it once needed, so that the board does not go up and down.
    pub caption_height: f32,
}

impl Frame {
    pub fn new(viewport: Viewport, screens: &Screens) -> Self {
        Self {
            units: viewport.units(),
            is_wide: viewport.is_wide(),
            shows_arrows: screens.app().settings().arrows,
            has_keyboard: !screens.device().is_touch,
            colors: screens.app().palette().colors(),
        }
    }

    pub fn kit(&self) -> Kit {
        let roomy = if self.is_wide { 340.0 } else { 520.0 };
        Kit {
            colors: self.colors,
            touch: if self.units.y >= roomy { 44.0 } else { 38.0 },
            diagram_side: ((self.bounds().w.min(SIDE_WIDTH) - GAP) / 2.0)
                .min(0.27 * self.units.y)
                .max(130.0),
            picture_side: self.bounds().w - 260.0,
        }
    }

    /// All of `view` but the rows of its list.
    pub fn place(&self, view: &View, last: LastLayout, fonts: &Fonts) -> Vec<Placed> {
        let caption_height = last.caption_height.max(self.usual_caption_height());
        let bounds = self.bounds();
        let centered =
            |width: f32| Rect::around(bounds.center(), vec2(width.min(bounds.w), bounds.h));
        // Upright, only a tall screen has room for a board above those of the content, and a graph takes that.
        let has_room = self.units.y >= 720.0
            && !view
                .blocks
                .iter()
                .any(|block| matches!(block, Block::Graph(_)));
        let Some(board) = view
            .board
            .as_ref()
            .filter(|_| self.is_wide || !view.has_diagrams() || has_room)
        else {
            return layout::place(self.page(view), centered(PAGE_WIDTH), fonts);
        };
        let size = board.tiles.size();
        if self.is_wide {
            let beside = NARROWEST + 3.0 * GAP;
            let extent = Grid::fit(
                size,
                Rect {
                    w: bounds.w - beside,
                    ..bounds
                },
            )
            .area
            .size();
            let side = self
                .column(view, board, None, caption_height)
                .fill()
                .height(extent.y.max(bounds.h.min(420.0)));
            let stage = Node::row(
                3.0 * GAP,
                [Node::leaf(Look::Board).size(extent.x, extent.y), side],
            );
            return layout::place(stage, centered(extent.x + 3.0 * GAP + SIDE_WIDTH), fonts);
        }
        let unbounded = Rect {
            h: f32::MAX,
            ..bounds
        };
        let tallest_board = Grid::fit(size, unbounded).area.h;
        let upright = |width: f32| {
            let column = self.column(view, board, Some(tallest_board), caption_height);
            layout::place(column, centered(width), fonts)
        };
        // Where the height holds the board back, all else lines up with its sides.
        let guess = last
            .board_width
            .unwrap_or(bounds.w)
            .clamp(NARROWEST.min(bounds.w), bounds.w);
        let placed = upright(if view.blocks.is_empty() {
            guess
        } else {
            bounds.w
        });
        let room = placed
            .iter()
            .find(|it| matches!(it.look, Look::Board))
            .map_or(bounds, |it| it.area);
        let width = Grid::fit(
            size,
            Rect {
                w: bounds.w,
                ..room
            },
        )
        .area
        .w
        .max(NARROWEST.min(bounds.w));
        if !view.blocks.is_empty() || view.sheet.is_some() || (width - guess).abs() < 0.5 {
            placed
        } else {
            upright(width)
        }
    }

    /// Room for a hint: three lines, or two on a small screen.
    fn usual_caption_height(&self) -> f32 {
        if self.units.y >= 540.0 { 56.0 } else { 38.0 }
    }

    /// The window less its margins.
    fn bounds(&self) -> Rect {
        let margin = if self.units.min_element() > 400.0 {
            16.0
        } else {
            12.0
        };
        Rect::around(self.units / 2.0, self.units).inset(margin, margin)
    }

    fn page(&self, view: &View) -> Node {
        let kit = self.kit();
        let statuses = view.statuses.iter().map(|status| kit.status(status));
        let message = view.message.iter().map(|message| kit.message(message));
        let footer = view.footer.iter().map(|block| kit.block(block, view));
        let parts = [kit.header(view)]
            .into_iter()
            .chain(statuses)
            .chain([self.scroller(view).fill()]);
        Node::column(GAP, parts.chain(message).chain(footer))
    }

    /// `board_height` is the most that the board can use, if it is in this column.
    fn column(
        &self,
        view: &View,
        board: &BoardView,
        board_height: Option<f32>,
        caption_height: f32,
    ) -> Node {
        let kit = self.kit();
        let mut parts = vec![kit.header(view)];
        parts.extend(view.statuses.iter().map(|status| kit.status(status)));
        let message = view.message.as_ref().map(|message| kit.message(message));
        parts.extend(message.or_else(|| kit.caption(view)).map(|caption| {
            let room = Node::column(0.0, [caption]).centered();
            room.min_height(caption_height).showing(Look::Caption)
        }));
        let has_blocks = !view.blocks.is_empty();
        match board_height {
            Some(height) if has_blocks => {
                let least = height.min(0.36 * self.units.y);
                parts.push(
                    Node::leaf(Look::Board)
                        .height(height)
                        .min_height(least)
                        .yields(1000.0),
                );
            }
            Some(_) => parts.push(Node::leaf(Look::Board).fill()),
            None => {}
        }
        if has_blocks {
            parts.push(self.scroller(view).grow().yields(1.0));
        } else if board_height.is_none() {
            let has_room =
                self.has_keyboard && view.sheet.is_none() && self.units.y >= LEGEND_HEIGHT;
            parts.push(Node::column(0.0, has_room.then(|| kit.legend(view))).grow());
        }
        parts.extend(view.sheet.iter().map(|sheet| kit.sheet(sheet)));
        parts.extend((self.is_wide && view.sheet.is_some()).then(|| Node::empty().grow()));
        parts.extend(view.footer.iter().map(|block| kit.block(block, view)));
        if self.shows_arrows && !board.moves.is_empty() {
            // What a tall screen has to spare goes to the thumbs.
            let spare = self.bounds().h
                - board_height.unwrap_or(0.0)
                - AROUND_BOARD
                - self.usual_caption_height()
                - 40.0 * view.statuses.len() as f32;
            let has_room = spare >= 2.0 * kit.touch + GAP && !has_blocks && view.sheet.is_none();
            let tallest = if self.has_keyboard { 64.0 } else { 84.0 };
            parts.push(if has_room {
                kit.pad(&board.moves, ((spare - GAP) / 2.0).min(tallest))
            } else {
                kit.buttons(&board.moves)
            });
        }
        Node::column(0.75 * GAP, parts)
    }

    /// The padding keeps the focus ring and the shadows of its first and last boxes in view.
    fn scroller(&self, view: &View) -> Node {
        let blocks = view
            .blocks
            .iter()
            .map(|block| self.kit().block(block, view));
        let content = Node::column(GAP, blocks)
            .padding(0.0, 3.0)
            .grow()
            .showing(Look::Content);
        Node::column(0.0, [content]).showing(Look::Scroller)
    }
}
