//! Fitting text to its place.

use macroquad::math::{Rect, vec2};
use twenty48_app::Rgb;

use super::{Canvas, Fonts, Label, Shape, Weight};

/// Text shrinks to fit, but below this size it counts as not fitting.
const SMALLEST: f32 = 11.99;

/// From one line to the next, in font sizes.
const LEADING: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: f32,
    pub color: Rgb,
    pub weight: Weight,
    pub align: Align,
}

impl Style {
    pub fn plain(size: f32, color: Rgb) -> Self {
        Self {
            size,
            color,
            weight: Weight::Medium,
            align: Align::Center,
        }
    }

    pub fn bold(size: f32, color: Rgb) -> Self {
        Self {
            weight: Weight::Bold,
            ..Self::plain(size, color)
        }
    }

    pub fn left(self) -> Self {
        Self {
            align: Align::Left,
            ..self
        }
    }

    pub fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    pub fn height_of(self, lines: usize) -> f32 {
        lines as f32 * self.size * LEADING
    }
}

impl Canvas<'_> {
    /// One line, in the middle of `area` from top to bottom.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) {
        let label = self.label(area, text, style);
        self.scene.shapes.push(Shape::Text(label));
    }

    pub(super) fn label(&self, area: Rect, text: &str, style: Style) -> Label {
        let unit_width = self.fonts.width(style.weight, text);
        let size = style.size.min(area.w.max(0.0) / unit_width);
        let width = size * unit_width;
        let x = match style.align {
            Align::Left => area.x + width / 2.0,
            Align::Center => area.center().x,
            Align::Right => area.right() - width / 2.0,
        };
        let is_sound = size >= SMALLEST && self.fonts.covers(text);
        let center = vec2(x, area.center().y);
        let weight = style.weight;
        let ink = self.ink(style.color);
        Label {
            text: text.into(),
            center,
            width,
            size,
            zoom: 1.0,
            is_sound,
            weight,
            ink,
        }
    }

    /// Wrapped lines from the top of `area`. If there are too many, the last ends in an ellipsis.
    /// A single line shrinks instead, if that is enough.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style, most_lines: usize) {
        let smallest = Style {
            size: SMALLEST + 0.01,
            ..style
        };
        if most_lines == 1 && self.fonts.text_width(text, smallest) <= area.w {
            return self.text(
                Rect {
                    h: style.height_of(1),
                    ..area
                },
                text,
                style,
            );
        }
        // Layout gives text exactly its width, less a rounding error.
        let lines = self.fonts.wrap(text, area.w + 0.01, style);
        for (index, line) in lines.iter().enumerate().take(most_lines) {
            let place = Rect {
                y: area.y + style.height_of(index),
                h: style.height_of(1),
                ..area
            };
            if index + 1 == most_lines && lines.len() > most_lines {
                self.text(place, &self.fonts.cut_short(line, area.w, style), style);
            } else {
                self.text(place, line, style);
            }
        }
    }
}

impl Fonts {
    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        style.size * self.width(style.weight, text)
    }

    fn cut_short(&self, mut line: &str, width: f32, style: Style) -> String {
        let room = width - self.text_width("…", style);
        while let Some((last, _)) = line
            .char_indices()
            .next_back()
            .filter(|_| self.text_width(line, style) > room)
        {
            line = &line[..last];
        }
        format!("{}…", line.trim_end_matches([' ', ',', '，']))
    }

    /// Breaks where Unicode allows, or anywhere in a word that is wider than a line.
    pub fn wrap<'t>(&self, text: &'t str, width: f32, style: Style) -> Vec<&'t str> {
        if self.text_width(text, style) <= width {
            return vec![text];
        }
        let mut lines = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let fits = |&end: &usize| self.text_width(rest[..end].trim_end(), style) <= width;
            let line_end = rest.find('\n').map_or(rest.len(), |end| end + 1);
            let breaks = unicode_linebreak::linebreaks(&rest[..line_end]).map(|(end, _)| end);
            let anywhere = || {
                rest.char_indices()
                    .map(|(at, character)| at + character.len_utf8())
            };
            let end = breaks
                .take_while(fits)
                .last()
                .or_else(|| anywhere().take_while(fits).last());
            let (line, after) = rest.split_at(end.unwrap_or(rest.len()));
            lines.push(line.trim_end());
            rest = after;
        }
        lines
    }
}
