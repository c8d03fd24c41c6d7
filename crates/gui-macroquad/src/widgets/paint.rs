//! Drawing a box that has its place.

use macroquad::math::{Rect, Vec2, vec2};
use twenty48_app::Rgb;
use twenty48_app::view::{Badge, BoardView, ControlId, Icon, Tone};

use crate::layout::{Gesture, Look, Overflow, Surface};
use crate::motion::{Motion, direction};
use crate::scene::{Canvas, Glyph, Grid, Spot, Style};

const RADIUS: f32 = 9.0;
const GOLD: Rgb = Rgb(0xe8a10c);

/// A slider's ends lie this far within its box.
pub const SLIDER_MARGIN: f32 = 10.0;

/// Which controls stand out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Highlight {
    pub focus: Option<ControlId>,
    pub hovered: Option<(ControlId, Gesture)>,
    pub pressed: Option<(ControlId, Gesture)>,
}

/// What boxes are drawn with, beyond what they hold themselves.
#[derive(Clone, Copy)]
pub struct Painting<'a> {
    pub highlight: Highlight,
    pub board: Option<&'a BoardView>,
    pub motion: &'a Motion,
}

impl Painting<'_> {
    pub fn paint(&self, look: &Look, area: Rect, canvas: &mut Canvas) {
        let colors = canvas.colors;
        match look {
            Look::Surface(surface) => self.surface(surface, area, canvas),
            Look::Text(text, style, Overflow::Shrink) => canvas.text(area, text, *style),
            Look::Text(text, style, Overflow::Wrap(most)) => {
                canvas.paragraph(area, text, *style, *most)
            }
            Look::Glyph(glyph, color) => canvas.glyph(*glyph, area.center(), area.w / 2.0, *color),
            Look::Board => self
                .board
                .into_iter()
                .for_each(|board| self.board(board, area, canvas)),
            Look::Thumbnail(board) => canvas.thumbnail(area, board),
            Look::Diagram(it) => {
                let color = if it.label.tone == Tone::Good {
                    colors.good
                } else {
                    colors.bad
                };
                canvas.diagram(area, &it.tiles, &it.marks, color);
            }
            Look::Stars(earned) => {
                for star in 0..3 {
                    let place = area.column(star.into(), 3, 0.0);
                    let color = if star < *earned {
                        GOLD
                    } else {
                        colors.raised.mix(colors.text, 0.18)
                    };
                    canvas.glyph(
                        Glyph::Star,
                        place.center(),
                        place.size().min_element() / 2.0,
                        color,
                    );
                }
            }
            Look::Toggle(is_on) => {
                let track = if *is_on {
                    colors.accent
                } else {
                    colors.raised.mix(colors.text, 0.28)
                };
                let reach = (area.w - area.h) / 2.0;
                canvas.panel(area, area.h / 2.0, track);
                let knob = area.center() + Vec2::X * if *is_on { reach } else { -reach };
                canvas.disc(knob, area.h / 2.0 - 2.5, colors.on_button);
            }
            Look::Progress(share) => {
                canvas.panel(area, 3.0, colors.card);
                canvas.panel(
                    Rect {
                        w: (area.w * share).max(6.0),
                        ..area
                    },
                    3.0,
                    colors.accent,
                );
            }
            Look::Slider(slider) => {
                super::charts::slider(slider, area.inset(SLIDER_MARGIN, 0.0), canvas)
            }
            Look::Graph(graph) => {
                super::charts::graph(graph, area.inset(SLIDER_MARGIN, 0.0), canvas)
            }
            Look::Bars(bars) => super::charts::bars(bars, area.inset(10.0, 2.0), canvas),
            Look::Score
            | Look::Caption
            | Look::Scroller
            | Look::Content
            | Look::Sheet
            | Look::List(..) => {}
        }
    }

    /// The points of the last move, which sink from the score and fade.
    pub fn gain(&self, score: Rect, canvas: &mut Canvas) {
        if let Some((points, gone)) = self.motion.gain() {
            let style = Style::bold(17.0, canvas.colors.accent);
            let place = score.offset(Vec2::Y * (score.h / 2.0 + 9.0 + 10.0 * gone.sqrt()));
            canvas.faded(1.0 - gone * gone, |canvas| {
                canvas.text(place, &format!("+{points}"), style)
            });
        }
    }

    fn surface(&self, surface: &Surface, area: Rect, canvas: &mut Canvas) {
        let colors = canvas.colors;
        let Highlight {
            focus,
            hovered,
            pressed,
        } = self.highlight;
        let shade = match surface.control {
            None | Some((_, Gesture::Drag)) => 0.0,
            control if control == pressed => 0.18,
            control if control == hovered => 0.07,
            _ => 0.0,
        };
        let is_whole = |(id, gesture)| Some(id) == focus && !matches!(gesture, Gesture::Pick(_));
        if surface.control.is_some_and(is_whole) {
            canvas.frame(area.inset(-2.0, -2.0), RADIUS + 2.0, 2.0, colors.accent);
        } else if surface.is_raised {
            canvas.faded(0.09, |canvas| {
                canvas.panel(area.inset(-0.5, -0.5).offset(Vec2::Y), RADIUS, Rgb(0))
            });
        }
        match surface.fill {
            Some(fill) => {
                canvas.panel(area, RADIUS.min(area.w / 2.0), fill.mix(colors.text, shade))
            }
            None if shade > 0.0 => {
                canvas.faded(shade, |canvas| canvas.panel(area, RADIUS, colors.text))
            }
            None => {}
        }
    }

    fn board(&self, board: &BoardView, area: Rect, canvas: &mut Canvas) {
        let grid = Grid::fit(board.tiles.size(), area);
        canvas.board(grid, self.motion);
        if let Some(cursor) = board.cursor {
            canvas.ring(grid, cursor, canvas.colors.text);
        }
        board
            .badges
            .iter()
            .for_each(|it| badge(it, grid, area, canvas));
    }
}

/// It lies across the rim that its move slides to, and on a seam, which leaves the numerals clear.
fn badge(Badge { mv, text }: &Badge, grid: Grid, room: Rect, canvas: &mut Canvas) {
    let colors = canvas.colors;
    let fill = match text.tone {
        Tone::Good => colors.good,
        Tone::Bad => colors.bad,
        _ => colors.button,
    };
    let is_light_better = colors.on_button.contrast(fill) > colors.page.contrast(fill);
    let style = Style::bold(
        13.0,
        if is_light_better {
            colors.on_button
        } else {
            colors.page
        },
    );
    let size = vec2(canvas.fonts.text_width(&text.text, style) + 34.0, 22.0);
    let reach = (grid.area.size() / 2.0 - size / 2.0 + 5.0).max(size / 2.0 + 2.0);
    // A small board has room at its sides, and none to spare on it.
    let reach = reach + Vec2::X * ((room.w - grid.area.w) / 2.0).min(size.x - 12.0);
    let along = (grid.middle_seam() - grid.area.center()) * direction(*mv).perp().abs();
    let area = Rect::around(grid.area.center() + along + direction(*mv) * reach, size);
    canvas.panel(area.inset(-1.5, -1.5), 13.0, colors.page);
    canvas.panel(area, 11.0, fill);
    canvas.glyph(
        Icon::Move(*mv).into(),
        vec2(area.x + 15.0, area.center().y),
        6.0,
        style.color,
    );
    canvas.text(area.inset(8.0, 0.0), &text.text, style.right());
}
