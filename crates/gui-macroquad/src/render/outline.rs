//! Round shapes as clockwise points, in pixels.

use std::f32::consts::FRAC_PI_2;

use macroquad::math::{Rect, Vec2, vec2};

/// Adds `quarters` of a circle, starting in the direction `from`.
fn arcs(radius: f32, quarters: u8) -> impl Fn(Vec2, Vec2, &mut Vec<Vec2>) {
    let steps = (radius.max(0.0).sqrt() * 1.3).clamp(2.0, 12.0) as u8;
    let turn = Vec2::from_angle(FRAC_PI_2 / f32::from(steps));
    move |center, from, points| {
        let directions =
            std::iter::successors(Some(from), |&direction| Some(turn.rotate(direction)));
        points.extend(
            directions
                .take(usize::from(steps * quarters) + 1)
                .map(|direction| center + radius * direction),
        );
    }
}

/// Arcs must not share a point, or the edge between them would have no direction.
const SHORTEST_EDGE: f32 = 0.02;

pub fn rounded(area: Rect, radius: f32, points: &mut Vec<Vec2>) {
    let radius = radius
        .min((area.size().min_element() - SHORTEST_EDGE) / 2.0)
        .max(SHORTEST_EDGE);
    let reach = area.size() / 2.0 - radius;
    let corner = arcs(radius, 1);
    for (side, from) in [
        (vec2(1.0, 1.0), Vec2::X),
        (vec2(-1.0, 1.0), Vec2::Y),
        (vec2(-1.0, -1.0), Vec2::NEG_X),
        (vec2(1.0, -1.0), Vec2::NEG_Y),
    ] {
        corner(area.center() + reach * side, from, points);
    }
}

pub fn capsule([start, end]: [Vec2; 2], radius: f32, points: &mut Vec<Vec2>) {
    let along = (end - start).try_normalize().unwrap_or(Vec2::X);
    let cap = arcs(radius, 2);
    cap(end + along * SHORTEST_EDGE, -along.perp(), points);
    cap(start, along.perp(), points);
}
