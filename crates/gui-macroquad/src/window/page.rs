//! The view as it lies in the window: laid out when it changes, then drawn and hit-tested.

use std::collections::BTreeMap;
use std::ops::Range;

use macroquad::math::{Rect, Vec2};
use twenty48_app::Screens;
use twenty48_app::view::{BoardView, ControlId, Focus, View};

use super::scroll::Scroll;
use crate::layout::{self, Gesture, Layer, Look, Placed, Surface};
use crate::scene::{Canvas, Fonts, Grid, Spot};
use crate::widgets::{Frame, LastLayout, Painting, ROW_GAP};

/// The scroll bar is thin, and lies in the margin. It can be grabbed this far to either side.
const BAR_WIDTH: f32 = 4.0;
const BAR_REACH: f32 = 7.0;
const SHORTEST_THUMB: f32 = 28.0;

/// A control, or a part of one, and where it is now.
#[derive(Clone, Copy)]
pub struct Target {
    pub control: (ControlId, Gesture),
    pub area: Rect,
}

#[derive(Default)]
pub struct Page {
    /// What the boxes were made from.
    made_from: Option<(View, Frame)>,
    version: u64,
    screen: u64,
    boxes: Vec<Placed>,
    /// Where the board lay before it made way for the sheet.
    board_before_sheet: Option<Rect>,
    pub shows_sheet: bool,
    /// The most that this screen's captions have needed.
    caption_height: f32,
    /// The rows in view, each laid out as if it were the first.
    rows: BTreeMap<usize, (ControlId, Vec<Placed>)>,
    pub scroll: Scroll,
    /// Where each screen beneath this one had been scrolled to, by its serial.
    covered: Vec<(u64, f64)>,
    /// The focus that was last brought into view.
    revealed: Option<Focus>,
    is_new: bool,
}

impl Page {
    /// Lays the view out again if it has changed.
    pub fn follow(&mut self, screens: &Screens, frame: Frame, fonts: &Fonts, has_new_font: bool) {
        let view = screens.view();
        let is_same_frame =
            self.made_from.as_ref().is_some_and(|made| made.1 == frame) && !has_new_font;
        if is_same_frame && self.version == screens.version() {
            return;
        }
        self.version = screens.version();
        self.rows.clear();
        if !is_same_frame || self.made_from.as_ref().is_none_or(|made| made.0 != *view) {
            self.lay_out(
                view,
                frame,
                fonts,
                is_same_frame && self.screen == screens.screen_serial(),
            );
        }
        let left_at = self.scroll.offset();
        let content = self
            .find(|look| matches!(look, Look::Content))
            .unwrap_or_default();
        let hidden = content.h - self.scroller().map_or(0.0, |frame| frame.h);
        self.scroll
            .set_most(if hidden > 0.5 { hidden.into() } else { 0.0 });
        let screen = screens.screen_serial();
        if screen != self.screen {
            self.covered.push((self.screen, left_at));
            self.screen = screen;
            let returned_to = self.covered.iter().find(|it| it.0 == screen);
            let returned_to = returned_to.map(|it| it.1);
            self.covered.retain(|it| it.0 < screen);
            self.scroll.jump_to(returned_to.unwrap_or(0.0));
            self.is_new = returned_to.is_none();
            self.revealed = view.focus;
        }
    }

    /// Scrolls to a focus that has moved, and lays out the rows that are then in view.
    pub fn keep_in_view(
        &mut self,
        focus: Option<Focus>,
        is_shown: bool,
        screens: &Screens,
        fonts: &Fonts,
    ) {
        let has_moved = std::mem::replace(&mut self.revealed, focus) != focus && is_shown;
        let is_new = std::mem::take(&mut self.is_new);
        if let Some((frame, (top, bottom))) =
            self.scroller().zip(focus.and_then(|it| self.span_of(it)))
            && (has_moved || is_new)
        {
            // What comes before the first stop, or after the last, should come into view with it.
            let margin = f64::from(frame.h / 4.0).min(64.0);
            self.scroll
                .reveal(top - margin, bottom + margin, frame.h.into());
            if is_new {
                self.scroll.arrive();
            }
        }
        self.lay_out_rows(screens, fonts);
    }

    pub fn paint(&self, painting: Painting, canvas: &mut Canvas) {
        if let Some(frame) = self.scroller() {
            let in_view = self.scrolled().filter(|(_, area)| area.overlaps(&frame));
            in_view.for_each(|(look, area)| painting.paint(look, area, canvas));
            if self.scroll.most() > 0.0 {
                self.paint_edges(frame, canvas);
            }
        }
        let opacity = painting.motion.sheet_opacity();
        for (look, area) in self.layer(Layer::Fixed) {
            let from = self
                .board_before_sheet
                .filter(|_| matches!(look, Look::Board));
            let area = from.map_or(area, |from| {
                Rect::around(
                    from.center().lerp(area.center(), opacity),
                    from.size().lerp(area.size(), opacity),
                )
            });
            painting.paint(look, area, canvas);
        }
        if let Some(score) = self.find(|look| matches!(look, Look::Score)) {
            painting.gain(score, canvas);
        }
        if self.shows_sheet {
            canvas.faded(opacity, |canvas| {
                self.layer(Layer::Sheet)
                    .for_each(|(look, area)| painting.paint(look, area, canvas));
            });
        }
    }

    /// The topmost control at `point`.
    pub fn target_at(&self, point: Vec2) -> Option<Target> {
        self.targets()
            .filter(|target| target.area.contains(point))
            .last()
    }

    pub fn area_of(&self, control: ControlId) -> Option<Rect> {
        self.targets()
            .find(|target| target.control.0 == control)
            .map(|target| target.area)
    }

    /// The control that `focus` means, if it is in view.
    pub fn focused(&self, focus: Option<Focus>) -> Option<ControlId> {
        match focus? {
            Focus::Control(id) => Some(id),
            Focus::Row(index) => self.rows.get(&index).map(|row| row.0),
        }
    }

    pub fn board(&self) -> Option<Rect> {
        self.grid().map(|(grid, _)| grid.area)
    }

    pub fn visible_rows(&self) -> Range<usize> {
        let Some((frame, (list, count, pitch))) = self.scroller().zip(self.list()) else {
            return 0..0;
        };
        let top = self.scroll.offset() - f64::from(list.y - frame.y);
        let row_at = |y: f64| (y / f64::from(pitch)) as usize;
        row_at(top).min(count)..(row_at(top + f64::from(frame.h)) + 1).min(count)
    }

    pub fn scrolls_at(&self, point: Vec2) -> bool {
        self.scroll.most() > 0.0 && self.scroller().is_some_and(|frame| frame.contains(point))
    }

    /// If `point` is on the scroll bar: how far below the thumb's top to hold it.
    pub fn grip_on_bar(&self, point: Vec2) -> Option<f32> {
        let (track, thumb) = self.bar()?;
        let is_on_thumb = (thumb.y..thumb.bottom()).contains(&point.y);
        let grip = if is_on_thumb {
            point.y - thumb.y
        } else {
            thumb.h / 2.0
        };
        track.inset(-BAR_REACH, 0.0).contains(point).then_some(grip)
    }

    pub fn drag_bar_to(&mut self, thumb_top: f32) {
        if let Some((track, thumb)) = self.bar() {
            let share = (thumb_top - track.y) / (track.h - thumb.h).max(1.0);
            self.scroll.jump_to(f64::from(share) * self.scroll.most());
        }
    }

    fn find(&self, is_wanted: impl Fn(&Look) -> bool) -> Option<Rect> {
        self.boxes
            .iter()
            .find(|it| is_wanted(&it.look))
            .map(|it| it.area)
    }

    fn grid(&self) -> Option<(Grid, &BoardView)> {
        let board = self.made_from.as_ref()?.0.board.as_ref()?;
        Some((
            Grid::fit(
                board.tiles.size(),
                self.find(|look| matches!(look, Look::Board))?,
            ),
            board,
        ))
    }

    fn scroller(&self) -> Option<Rect> {
        self.find(|look| matches!(look, Look::Scroller))
    }

    /// Where it lies, its number of rows, and how far apart they are.
    fn list(&self) -> Option<(Rect, usize, f32)> {
        self.boxes.iter().find_map(|it| match it.look {
            Look::List(count, pitch) => Some((it.area, count, pitch)),
            _ => None,
        })
    }

    /// The track and the thumb.
    fn bar(&self) -> Option<(Rect, Rect)> {
        let frame = self.scroller().filter(|_| self.scroll.most() > 0.0)?;
        let track = Rect::new(frame.right() + BAR_WIDTH, frame.y, BAR_WIDTH, frame.h);
        let length =
            (frame.h * frame.h / (frame.h + self.scroll.most() as f32)).max(SHORTEST_THUMB);
        let y = track.y + (track.h - length) * (self.scroll.offset() / self.scroll.most()) as f32;
        Some((
            track,
            Rect {
                y,
                h: length,
                ..track
            },
        ))
    }

    /// From where to where in the content a focus lies; none if it is not in the content.
    fn span_of(&self, focus: Focus) -> Option<(f64, f64)> {
        let (top, height) = match focus {
            Focus::Control(id) => {
                let is_it = |it: &&Placed| {
                    it.layer == Layer::Scrolled && control_of(&it.look).is_some_and(|it| it.0 == id)
                };
                self.boxes
                    .iter()
                    .find(is_it)
                    .map(|it| (f64::from(it.area.y), it.area.h))?
            }
            Focus::Row(index) => {
                let (list, _, pitch) = self.list()?;
                (f64::from(list.y) + index as f64 * f64::from(pitch), pitch)
            }
        };
        let top = top - f64::from(self.scroller()?.y);
        Some((top, top + f64::from(height)))
    }

    fn lay_out(&mut self, view: &View, frame: Frame, fonts: &Fonts, is_same_screen: bool) {
        let last_view = self.made_from.as_ref().map(|made| &made.0);
        let last_board = self.find(|look| matches!(look, Look::Board));
        let board_before_sheet = if last_view.is_some_and(|it| it.sheet.is_some()) {
            self.board_before_sheet
        } else {
            last_board
        };
        self.board_before_sheet =
            board_before_sheet.filter(|_| is_same_screen && view.sheet.is_some());
        // Another level is another title on the same screen.
        if !is_same_screen || last_view.is_some_and(|it| it.title != view.title) {
            self.caption_height = 0.0;
        }
        let last = LastLayout {
            board_width: last_board.map(|area| area.w),
            caption_height: self.caption_height,
        };
        self.boxes = frame.place(view, last, fonts);
        if view.message.is_none() {
            let caption = self.find(|look| matches!(look, Look::Caption));
            self.caption_height = caption.map_or(0.0, |area| area.h);
        }
        self.made_from = Some((view.clone(), frame));
    }

    fn lay_out_rows(&mut self, screens: &Screens, fonts: &Fonts) {
        let visible = self.visible_rows();
        self.rows.retain(|index, _| visible.contains(index));
        let Some(((list, _, pitch), (_, frame))) = self.list().zip(self.made_from.as_ref()) else {
            return;
        };
        let Some(first) = visible.clone().find(|index| !self.rows.contains_key(index)) else {
            return;
        };
        let area = Rect {
            h: pitch - ROW_GAP,
            ..list
        };
        for (index, row) in (first..).zip(screens.rows(first..visible.end)) {
            let place = || {
                (
                    row.id,
                    layout::place(frame.kit().row(&row, area.h), area, fonts),
                )
            };
            self.rows.entry(index).or_insert_with(place);
        }
    }

    fn layer(&self, layer: Layer) -> impl Iterator<Item = (&Look, Rect)> {
        self.boxes
            .iter()
            .filter(move |it| it.layer == layer)
            .map(|it| (&it.look, it.area))
    }

    /// The content's boxes and the rows', where they are now.
    fn scrolled(&self) -> impl Iterator<Item = (&Look, Rect)> {
        let pitch = self.list().map_or(0.0, |(.., pitch)| f64::from(pitch));
        let content = self
            .boxes
            .iter()
            .filter(|it| it.layer == Layer::Scrolled)
            .map(|it| (it, 0.0));
        let rows = self.rows.iter().flat_map(move |(&index, (_, boxes))| {
            boxes.iter().map(move |it| (it, index as f64 * pitch))
        });
        content.chain(rows).map(|(it, down)| {
            (
                &it.look,
                it.area
                    .offset(Vec2::Y * (down - self.scroll.offset()) as f32),
            )
        })
    }

    /// Lowest first, each cut down to what can be seen of it.
    fn targets(&self) -> impl Iterator<Item = Target> {
        let frame = self.scroller().unwrap_or_default();
        let scrolled = self
            .scrolled()
            .filter_map(move |(look, area)| Some((look, area.intersect(frame)?)));
        let sheet = self.layer(Layer::Sheet).filter(|_| self.shows_sheet);
        let all = scrolled.chain(self.layer(Layer::Fixed)).chain(sheet);
        let cells = self.grid().into_iter().flat_map(|(grid, board)| {
            board.cells.iter().map(move |(cell, button)| Target {
                control: (button.id, Gesture::Press),
                area: grid.around(*cell),
            })
        });
        all.filter_map(|(look, area)| {
            Some(Target {
                control: control_of(look)?,
                area,
            })
        })
        .chain(cells)
    }

    /// Hides what has been scrolled out of `frame`, and draws the scroll bar.
    fn paint_edges(&self, frame: Rect, canvas: &mut Canvas) {
        const BEYOND: f32 = 400.0;
        let colors = canvas.colors;
        let wider = frame.inset(-BAR_WIDTH, 0.0);
        canvas.panel(
            Rect {
                y: frame.y - BEYOND,
                h: BEYOND,
                ..wider
            },
            0.0,
            colors.page,
        );
        canvas.panel(
            Rect {
                y: frame.bottom(),
                h: BEYOND,
                ..wider
            },
            0.0,
            colors.page,
        );
        if let Some((track, thumb)) = self.bar() {
            canvas.panel(track, BAR_WIDTH / 2.0, colors.card);
            canvas.panel(thumb, BAR_WIDTH / 2.0, colors.page.mix(colors.text, 0.5));
        }
    }
}

fn control_of(look: &Look) -> Option<(ControlId, Gesture)> {
    if let Look::Surface(Surface { control, .. }) = look {
        *control
    } else {
        None
    }
}
