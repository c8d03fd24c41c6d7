//! Icons, as strokes in a square from -1 to 1.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Vec2, vec2};
use twenty48_app::Rgb;
use twenty48_app::view::Icon;
use twenty48_core::Move;

use super::Canvas;
use crate::motion::direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Icon(Icon),
    Star,
}

impl From<Icon> for Glyph {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

type Stroke = Vec<Vec2>;

fn arc(center: Vec2, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Vec2> {
    let steps = ((to - from).abs() * 2.2).ceil();
    (0..=steps as u8).map(move |step| {
        center + radius * Vec2::from_angle(from + (to - from) * f32::from(step) / steps)
    })
}

fn circle(x: f32, y: f32, radius: f32) -> Stroke {
    arc(vec2(x, y), radius, 0.0, TAU).collect()
}

fn stroke(points: &[(f32, f32)]) -> Stroke {
    points.iter().copied().map(Vec2::from).collect()
}

fn outline(left: f32, top: f32, right: f32, bottom: f32) -> Stroke {
    stroke(&[
        (left, top),
        (right, top),
        (right, bottom),
        (left, bottom),
        (left, top),
    ])
}

fn star() -> Stroke {
    let ray = |step: u8| Vec2::from_angle(TAU * f32::from(step) / 10.0 - PI / 2.0);
    (0..10)
        .map(|step| ray(step) * if step % 2 == 0 { 1.0 } else { 0.48 })
        .collect()
}

/// Those with a direction are drawn pointing right.
fn strokes(icon: Icon) -> Vec<Stroke> {
    let chevron = |tip: f32| stroke(&[(tip - 0.7, -0.7), (tip, 0.0), (tip - 0.7, 0.7)]);
    let across = |y| stroke(&[(-0.9, y), (0.9, y)]);
    match icon {
        Icon::Move(_) => vec![chevron(0.85), stroke(&[(-0.85, 0.0), (0.85, 0.0)])],
        Icon::Step(_) | Icon::Back => vec![chevron(0.35)],
        Icon::Skip(_) => vec![chevron(0.1), stroke(&[(0.65, -0.7), (0.65, 0.7)])],
        Icon::Menu => [-0.65, 0.0, 0.65].map(across).into(),
        Icon::Undo | Icon::Redo => {
            let bend = arc(vec2(-0.25, 0.2), 0.6, 1.5 * PI, 0.5 * PI);
            let shaft = [vec2(0.85, -0.4)]
                .into_iter()
                .chain(bend)
                .chain([vec2(0.3, 0.8)]);
            vec![
                shaft.collect(),
                stroke(&[(0.35, -0.9), (0.85, -0.4), (0.35, 0.1)]),
            ]
        }
        Icon::Hint => {
            let glass = arc(vec2(0.0, -0.3), 0.65, 0.72 * PI, 2.28 * PI);
            let bulb = [vec2(-0.28, 0.52)]
                .into_iter()
                .chain(glass)
                .chain([vec2(0.28, 0.52), vec2(-0.28, 0.52)]);
            vec![bulb.collect(), stroke(&[(-0.2, 0.95), (0.2, 0.95)])]
        }
        Icon::Play => vec![stroke(&[
            (-0.55, -0.8),
            (0.8, 0.0),
            (-0.55, 0.8),
            (-0.55, -0.8),
        ])],
        Icon::Pause => [-0.4, 0.4].map(|x| stroke(&[(x, -0.75), (x, 0.75)])).into(),
        Icon::New => vec![
            stroke(&[(-0.8, 0.0), (0.8, 0.0)]),
            stroke(&[(0.0, -0.8), (0.0, 0.8)]),
        ],
        Icon::Daily => {
            let rings = [-0.4, 0.4].map(|x| stroke(&[(x, -0.95), (x, -0.6)]));
            [
                outline(-0.85, -0.65, 0.85, 0.85),
                stroke(&[(-0.85, -0.15), (0.85, -0.15)]),
            ]
            .into_iter()
            .chain(rings)
            .collect()
        }
        Icon::Practice => vec![circle(0.0, 0.0, 0.9), circle(0.0, 0.0, 0.36)],
        Icon::Analyse => vec![
            circle(-0.2, -0.2, 0.65),
            stroke(&[(0.3, 0.3), (0.85, 0.85)]),
        ],
        Icon::Levels => vec![star().into_iter().chain([Vec2::NEG_Y]).collect()],
        Icon::Custom => vec![
            outline(-0.85, -0.85, 0.85, 0.85),
            stroke(&[(-0.85, 0.0), (0.85, 0.0)]),
            stroke(&[(0.0, -0.85), (0.0, 0.85)]),
        ],
        Icon::History => {
            vec![
                circle(0.0, 0.0, 0.9),
                stroke(&[(0.0, -0.5), (0.0, 0.0), (0.38, 0.25)]),
            ]
        }
        Icon::Statistics => [(-0.65, 0.1), (0.0, -0.8), (0.65, -0.3)]
            .map(|(x, y)| stroke(&[(x, 0.8), (x, y)]))
            .into(),
        Icon::Settings => {
            let knobs = [(-0.35, -0.45), (0.35, 0.45)]
                .map(|(x, y)| stroke(&[(x, y - 0.32), (x, y + 0.32)]));
            [-0.45, 0.45].map(across).into_iter().chain(knobs).collect()
        }
        Icon::Help => {
            let hook = arc(vec2(0.0, -0.42), 0.46, PI, 2.4 * PI).chain([vec2(0.0, 0.3)]);
            vec![hook.collect(), stroke(&[(0.0, 0.85), (0.0, 0.86)])]
        }
        Icon::Link => vec![circle(-0.42, 0.0, 0.52), circle(0.42, 0.0, 0.52)],
        Icon::Locked => vec![
            arc(vec2(0.0, -0.3), 0.45, 0.85 * PI, 2.15 * PI).collect(),
            outline(-0.7, -0.05, 0.7, 0.9),
        ],
    }
}

fn oriented(icon: Icon, point: Vec2) -> Vec2 {
    match icon {
        Icon::Move(mv) | Icon::Step(mv) | Icon::Skip(mv) => direction(mv).rotate(point),
        Icon::Back => direction(Move::Left).rotate(point),
        Icon::Undo => vec2(-point.x, point.y),
        _ => point,
    }
}

impl Canvas<'_> {
    /// A glyph reaching `radius` from `center`.
    pub fn glyph(&mut self, glyph: Glyph, center: Vec2, radius: f32, color: Rgb) {
        let Glyph::Icon(icon) = glyph else {
            return self.polygon(
                star()
                    .into_iter()
                    .map(|point| center + radius * point)
                    .collect(),
                color,
            );
        };
        for mut stroke in strokes(icon) {
            stroke
                .iter_mut()
                .for_each(|point| *point = center + radius * oriented(icon, *point));
            self.path(&stroke, (radius * 0.22).max(1.7), color);
        }
    }
}
