//! Timelines, graphs and bars.

use macroquad::math::{Rect, Vec2, vec2};
use twenty48_app::grouped;
use twenty48_app::view::{Bars, Graph, Slider};

use crate::scene::{Canvas, Spot, Style};

/// The room for the labels of a graph's scale.
pub const SCALE_WIDTH: f32 = 32.0;

/// A track with a mark in its own colour at each new top tile.
pub fn slider(slider: &Slider, track: Rect, canvas: &mut Canvas) {
    let colors = canvas.colors;
    let at = |turn| vec2(track.x + track.w * slider.share_at(turn), track.center().y);
    canvas.line(
        [at(slider.first), vec2(track.right(), track.center().y)],
        6.0,
        colors.card,
    );
    canvas.line([at(slider.first), at(slider.value)], 6.0, colors.board);
    for &(turn, tile) in &slider.milestones {
        let mark = Rect::around(at(turn), vec2(5.0, 18.0));
        canvas.panel(mark.inset(-1.0, -1.0), 3.0, colors.board);
        canvas.panel(mark, 2.0, canvas.palette.tile(tile).fill);
    }
    canvas.disc(at(slider.value), 9.5, colors.page);
    canvas.disc(at(slider.value), 7.5, colors.accent);
}

/// The turns that matter are dots, and the turn in view is a rule. The top tiles are named below,
/// and the scale lies to the left of `area`.
pub fn graph(Graph { plot, slider }: &Graph, area: Rect, canvas: &mut Canvas) {
    const LABEL: f32 = 15.0;
    let colors = canvas.colors;
    let small = Style::plain(12.0, colors.muted);
    let frame = Rect::new(
        area.x,
        area.y + LABEL / 2.0,
        area.w,
        area.h - 1.5 * LABEL - 2.0,
    );
    let x_of = |turn| frame.x + frame.w * slider.share_at(turn);
    let at = |&(turn, value): &(usize, f32)| vec2(x_of(turn), frame.bottom() - frame.h * value);
    let curve = Vec::from_iter(plot.points.iter().map(at));
    let shade = colors.raised.mix(colors.accent, 0.14);
    for &[from, to] in curve.array_windows() {
        let foot = |point: Vec2| vec2(point.x, frame.bottom());
        // A little overlap hides the seams.
        let to = to + Vec2::X * 0.5;
        canvas.polygon(vec![from, to, foot(to), foot(from)], shade);
    }
    let rule = colors.raised.mix(colors.text, 0.14);
    for (share, label) in [0.0, 0.5, 1.0].into_iter().zip(&plot.scale) {
        let y = frame.bottom() - frame.h * share;
        canvas.line([vec2(frame.x, y), vec2(frame.right(), y)], 1.0, rule);
        let place = Rect::new(
            frame.x - SCALE_WIDTH - 8.0,
            y - LABEL / 2.0,
            SCALE_WIDTH + 3.0,
            LABEL,
        );
        canvas.text(place, label, small.right());
    }
    let mut free_until = frame.right() + 8.0;
    for (turn, tile) in slider.milestones.iter().rev() {
        let name = tile.to_string();
        let width = canvas.fonts.text_width(&name, small) + 1.0;
        let x = (x_of(*turn) - width / 2.0).min(frame.right() + 8.0 - width);
        if x + width <= free_until && x >= frame.x {
            let foot = vec2(x_of(*turn), frame.bottom());
            canvas.line([foot, foot + Vec2::Y * 3.0], 1.0, colors.muted);
            canvas.text(Rect::new(x, foot.y + 3.0, width, LABEL), &name, small);
            free_until = x - 6.0;
        }
    }
    let here = x_of(slider.value);
    let ends = [frame.y - 2.0, frame.bottom() + 2.0].map(|y| vec2(here, y));
    canvas.line(ends, 1.5, colors.muted);
    canvas.path(&curve, 1.8, colors.accent);
    let first_at = |&turn: &usize| plot.points.iter().find(|point| point.0 == turn);
    for point in plot.marked.iter().filter_map(first_at) {
        canvas.disc(at(point), 5.5, colors.raised);
        canvas.disc(at(point), 4.0, colors.bad);
    }
}

/// Bars of tiles are each named and numbered. Of others, only the highest is.
pub fn bars(Bars { bars, .. }: &Bars, area: Rect, canvas: &mut Canvas) {
    const LABEL: f32 = 16.0;
    let colors = canvas.colors;
    let highest = bars.iter().map(|bar| bar.value).max().unwrap_or(0);
    let has_tiles = bars.iter().any(|bar| bar.tile.is_some());
    let columns = bars.len().max(if has_tiles { 5 } else { 12 });
    let foot = area.bottom() - if has_tiles { LABEL } else { 0.0 };
    let first_highest = bars.iter().position(|bar| bar.value == highest);
    for (index, bar) in bars.iter().enumerate() {
        let column = area.column(index, columns, 3.0);
        let height = ((foot - area.y - LABEL) * bar.value as f32 / highest.max(1) as f32).max(2.0);
        let body = Rect {
            y: foot - height,
            h: height,
            ..column
        };
        let above = Rect {
            y: body.y - LABEL,
            h: LABEL,
            ..column
        };
        let value = Style::plain(12.0, colors.muted);
        if let Some(tile) = bar.tile {
            // The palest tiles would vanish on the plate.
            let fill = Some(canvas.palette.tile(tile).fill)
                .filter(|fill| fill.contrast(colors.raised) > 1.3);
            canvas.panel(body.inset(3.0, 0.0), 2.5, fill.unwrap_or(colors.board));
            canvas.text(
                Rect {
                    y: foot + 1.0,
                    h: LABEL,
                    ..column
                },
                &tile.to_string(),
                Style::bold(12.0, colors.text),
            );
            canvas.text(above, &grouped(bar.value), value);
        } else if Some(index) == first_highest {
            canvas.panel(body, 2.5, colors.accent);
            let width = canvas.fonts.text_width(&grouped(bar.value), value) + 1.0;
            let x = (above.center().x - width / 2.0).clamp(area.x, area.right() - width);
            canvas.text(
                Rect {
                    x,
                    w: width,
                    ..above
                },
                &grouped(bar.value),
                value,
            );
        } else {
            canvas.panel(body, 2.5, colors.board);
        }
    }
}
