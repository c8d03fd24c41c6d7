//! A scene as triangles and one texture. It needs no window.

mod atlas;
mod icon;
mod outline;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, Vec3, vec2};
use macroquad::models::{Mesh, Vertex};

pub use atlas::Atlas;
pub use icon::icon;

use crate::scene::{Fonts, Ink, Label, Scene, Shape};

/// What one draw call can take.
pub const BATCH_VERTICES: usize = 20_000;
pub const BATCH_INDICES: usize = 5 * BATCH_VERTICES;

/// No one shape has more vertices.
const SHAPE_VERTICES: usize = 256;

/// Half the height of a capital, in font sizes.
const HALF_CAP: f32 = 0.35;

/// Turns scenes into meshes, keeping glyphs from one frame to the next.
#[derive(Default)]
pub struct Tessellator {
    pub(crate) atlas: Atlas,
    pub(crate) meshes: Vec<Mesh>,
    points: Vec<Vec2>,
}

impl Tessellator {
    /// The triangles of `scene`, in physical pixels.
    pub(crate) fn tessellate(&mut self, scene: &Scene, fonts: &Fonts, scale: f32) -> &[Mesh] {
        let mut retried = false;
        while self.try_tessellate(scene, fonts, scale).is_none() {
            // Old glyphs go first. The atlas grows only if one frame needs it to.
            if !self.atlas.start_over(std::mem::replace(&mut retried, true)) {
                break;
            }
        }
        &self.meshes
    }

    /// The side of the glyph texture, in pixels.
    pub fn atlas_side(&self) -> u16 {
        self.atlas.side()
    }

    fn try_tessellate(&mut self, scene: &Scene, fonts: &Fonts, scale: f32) -> Option<()> {
        self.meshes.truncate(1);
        for mesh in &mut self.meshes {
            mesh.vertices.clear();
            mesh.indices.clear();
        }
        for shape in &scene.shapes {
            self.points.clear();
            let ink = match shape {
                Shape::Panel(area, radius, ink) => {
                    // Edges on whole pixels are sharp, and equal sizes stay equal.
                    let corner = (area.point() * scale).round();
                    let size = (area.size() * scale).round();
                    outline::rounded(
                        Rect::new(corner.x, corner.y, size.x, size.y),
                        radius * scale,
                        &mut self.points,
                    );
                    ink
                }
                Shape::Line(ends, thickness, ink) => {
                    outline::capsule(
                        ends.map(|end| end * scale),
                        thickness * scale / 2.0,
                        &mut self.points,
                    );
                    ink
                }
                Shape::Polygon(corners, ink) => {
                    self.points
                        .extend(corners.iter().map(|&corner| corner * scale));
                    ink
                }
                Shape::Text(label) => {
                    self.text(label, fonts, scale)?;
                    continue;
                }
            };
            let solid = self.atlas.solid();
            fill(room_in(&mut self.meshes), &self.points, solid, color(*ink));
        }
        Some(())
    }

    fn text(&mut self, label: &Label, fonts: &Fonts, scale: f32) -> Option<()> {
        let size = label.size * scale;
        let center = label.center * scale;
        let vertex = Vertex::new2(Vec3::ZERO, Vec2::ZERO, color(label.ink));
        let mut pen = vec2(
            center.x - label.width * scale / 2.0,
            (center.y + HALF_CAP * size).round(),
        );
        for character in label.text.chars() {
            let (font, letter) = fonts.letter(label.weight, character);
            let glyph = self.atlas.glyph(font, letter.glyph, size)?;
            let origin = if glyph.wants_whole_pixels {
                pen.round()
            } else {
                pen
            };
            let mesh = room_in(&mut self.meshes);
            let first = mesh.vertices.len() as u16;
            mesh.vertices
                .extend([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
                    let at = origin + glyph.quad.point() + glyph.quad.size() * corner;
                    let position = (center + (at - center) * label.zoom).extend(0.0);
                    Vertex {
                        position,
                        uv: glyph.uv.point() + glyph.uv.size() * corner,
                        ..vertex
                    }
                }));
            mesh.indices
                .extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
            pen.x += letter.advance * size;
        }
        Some(())
    }
}

fn color(Ink { color, opacity }: Ink) -> Color {
    Color::from_hex(color.0).with_alpha(opacity)
}

fn room_in(meshes: &mut Vec<Mesh>) -> &mut Mesh {
    if meshes
        .last()
        .is_none_or(|mesh| mesh.vertices.len() + SHAPE_VERTICES >= BATCH_VERTICES)
    {
        meshes.push(Mesh {
            vertices: Vec::new(),
            indices: Vec::new(),
            texture: None,
        });
    }
    meshes.last_mut().expect("one was just made")
}

/// Fills a clockwise outline. A rim one pixel wide fades out, which smooths it without multisampling.
fn fill(mesh: &mut Mesh, outline: &[Vec2], uv: Vec2, color: Color) {
    let middle = mesh.vertices.len() as u16;
    let count = outline.len();
    let inside = Vertex::new2(
        (outline.iter().sum::<Vec2>() / count as f32).extend(0.0),
        uv,
        color,
    );
    let outside = Vertex::new2(inside.position, uv, color.with_alpha(0.0));
    mesh.vertices.push(inside);
    let outward =
        |from: usize, to: usize| -(outline[to] - outline[from]).normalize_or_zero().perp();
    let mut before = outward(count.saturating_sub(1), 0);
    for (index, &point) in outline.iter().enumerate() {
        let next = if index + 1 == count { 0 } else { index + 1 };
        let after = outward(index, next);
        let rim = (before + after) / (2.0 + 2.0 * before.dot(after)).max(0.5);
        mesh.vertices.extend([
            Vertex {
                position: (point - rim).extend(0.0),
                ..inside
            },
            Vertex {
                position: (point + rim).extend(0.0),
                ..outside
            },
        ]);
        let this = middle + 1 + 2 * index as u16;
        let that = middle + 1 + 2 * next as u16;
        mesh.indices.extend([
            middle,
            this,
            that,
            this,
            this + 1,
            that + 1,
            this,
            that + 1,
            that,
        ]);
        before = after;
    }
}
