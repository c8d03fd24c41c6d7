//! The program's icon: a small board of four tiles.

use macroquad::math::{Vec2, vec2};
use twenty48_app::{Palette, Rgb};
use twenty48_core::Tile;

/// How much of the pixel at `point` a rounded square covers.
fn coverage(point: Vec2, center: Vec2, half: f32, radius: f32) -> f32 {
    let outside = ((point - center).abs() - (half - radius))
        .max(Vec2::ZERO)
        .length()
        - radius;
    (0.5 - outside).clamp(0.0, 1.0)
}

/// The icon as RGBA pixels, `side` to a side.
pub fn icon(side: usize) -> Vec<u8> {
    let palette = Palette::Classic;
    let size = side as f32;
    let tiles = [
        (1, vec2(0.3, 0.3)),
        (3, vec2(0.7, 0.3)),
        (11, vec2(0.3, 0.7)),
        (6, vec2(0.7, 0.7)),
    ];
    let tiles = tiles.map(|(exponent, at)| {
        (
            Tile::from_exponent(exponent).map(|tile| palette.tile(tile).fill),
            at * size,
        )
    });
    let pixel = |index: usize| {
        let point = vec2((index % side) as f32, (index / side) as f32) + 0.5;
        let paint = |under: Rgb, &(fill, center): &(Option<Rgb>, Vec2)| {
            under.mix(
                fill.unwrap_or(under),
                coverage(point, center, 0.17 * size, 0.05 * size),
            )
        };
        let [red, green, blue] = tiles.iter().fold(palette.colors().button, paint).channels();
        [
            red,
            green,
            blue,
            (255.0 * coverage(point, Vec2::splat(size / 2.0), size / 2.0, 0.18 * size)) as u8,
        ]
    };
    (0..side * side).flat_map(pixel).collect()
}
