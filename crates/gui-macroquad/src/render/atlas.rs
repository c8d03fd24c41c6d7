//! Glyphs at the exact sizes in use, in one texture. macroquad's own atlas keeps every size for
//! ever; this one starts over when it is full, so resizing a window never makes it grow.

use etagere::{BucketedAtlasAllocator, size2};
use fontdue::Font;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::Image;
use rustc_hash::FxHashMap;

const FIRST_SIDE: u16 = 512;
const LARGEST_SIDE: u16 = 4096;

/// Smaller glyphs are drawn three times as wide, so that they can start between two pixels.
const OVERSAMPLE_BELOW: f32 = 32.0;

#[derive(Clone, Copy)]
pub struct Glyph {
    /// Relative to the pen, in pixels.
    pub quad: Rect,
    pub uv: Rect,
    pub wants_whole_pixels: bool,
}

pub struct Atlas {
    packer: BucketedAtlasAllocator,
    glyphs: FxHashMap<(usize, u16, u16), Glyph>,
    solid: Vec2,
    /// Pictures that the texture has yet to receive, each with its place.
    pub uploads: Vec<([i32; 2], Image)>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self::with_side(FIRST_SIDE)
    }
}

impl Atlas {
    fn with_side(side: u16) -> Self {
        let packer = BucketedAtlasAllocator::new(size2(side.into(), side.into()));
        let mut atlas = Self {
            packer,
            glyphs: FxHashMap::default(),
            solid: Vec2::ZERO,
            uploads: Vec::new(),
        };
        atlas.solid = atlas
            .place(4, 4, &[u8::MAX; 16])
            .expect("it is empty")
            .center();
        atlas
    }

    pub fn side(&self) -> u16 {
        self.packer.size().width as u16
    }

    /// A point where the texture is opaque.
    pub fn solid(&self) -> Vec2 {
        self.solid
    }

    /// Forgets every glyph. False if it should also grow, and cannot.
    pub fn start_over(&mut self, grow: bool) -> bool {
        let side = self.side() << u8::from(grow);
        if side <= LARGEST_SIDE {
            *self = Self::with_side(side);
        }
        side <= LARGEST_SIDE
    }

    /// None if the atlas is full.
    pub fn glyph(&mut self, font: &Font, index: u16, size: f32) -> Option<Glyph> {
        let quarters = (size * 4.0).round() as u16;
        let key = (font.file_hash(), index, quarters);
        if let Some(&known) = self.glyphs.get(&key) {
            return Some(known);
        }
        let glyph = self.rasterize(font, index, f32::from(quarters.max(1)) / 4.0)?;
        self.glyphs.insert(key, glyph);
        Some(glyph)
    }

    /// The quad reaches a pixel past the glyph, so that its edge fades wherever it lands.
    fn rasterize(&mut self, font: &Font, index: u16, size: f32) -> Option<Glyph> {
        let (samples, (metrics, coverage)) = if size < OVERSAMPLE_BELOW {
            (3, font.rasterize_indexed_subpixel(index, size))
        } else {
            (1, font.rasterize_indexed(index, size))
        };
        let width = metrics.width * samples;
        let height = metrics.height;
        let opacity = softened(&coverage, width, height, samples);
        let uv = self.place(width + 2 * samples, height + 2, &opacity)?;
        let extent = vec2(metrics.width as f32, height as f32) + 2.0;
        let quad = Rect::new(
            metrics.xmin as f32 - 1.0,
            1.0 - metrics.ymin as f32 - extent.y,
            extent.x,
            extent.y,
        );
        Some(Glyph {
            quad,
            uv,
            wants_whole_pixels: samples == 1,
        })
    }

    /// A clear margin goes around it, since filtering reads half a pixel past the edge.
    fn place(&mut self, width: usize, height: usize, opacity: &[u8]) -> Option<Rect> {
        let at = self
            .packer
            .allocate(size2(width as i32 + 2, height as i32 + 2))?
            .rectangle
            .min;
        let mut bytes = [u8::MAX, u8::MAX, u8::MAX, 0].repeat((width + 2) * (height + 2));
        for y in 0..height {
            for x in 0..width {
                bytes[4 * ((y + 1) * (width + 2) + x + 1) + 3] = opacity[y * width + x];
            }
        }
        self.uploads.push((
            [at.x, at.y],
            Image {
                bytes,
                width: width as u16 + 2,
                height: height as u16 + 2,
            },
        ));
        let area = [
            at.x as f32 + 1.0,
            at.y as f32 + 1.0,
            width as f32,
            height as f32,
        ];
        let [x, y, w, h] = area.map(|pixels| pixels / f32::from(self.side()));
        Some(Rect::new(x, y, w, h))
    }
}

/// `coverage` with a pixel of room on every side, and each sample the mean of a pixel's width.
fn softened(coverage: &[u8], width: usize, height: usize, samples: usize) -> Vec<u8> {
    let full_width = width + 2 * samples;
    let mut opacity = vec![0; full_width * (height + 2)];
    let mut row = vec![0; full_width + samples];
    for y in 0..height {
        row[samples + samples / 2..][..width].copy_from_slice(&coverage[y * width..][..width]);
        for x in 0..full_width {
            let sum: usize = row[x..][..samples].iter().map(|&it| usize::from(it)).sum();
            opacity[(y + 1) * full_width + x] = (sum / samples) as u8;
        }
    }
    opacity
}
