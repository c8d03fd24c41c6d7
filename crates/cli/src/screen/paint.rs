//! Colour, as far as the terminal and the player want it.

use anstream::{AutoStream, ColorChoice};
use anstyle::RgbColor;
use anstyle_lossy::palette::VGA;
use ratatui::style::{Color, Style};
use twenty48_app::view::Tone;
use twenty48_app::{Colors, Palette, Rgb, TileColors};
use twenty48_core::Tile;

const AMBER: Rgb = Rgb(0xc98a00);
/// The exponent of the last tile that has a colour to itself.
const LAST_OWN_COLOR: u8 = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Indexed,
    Full,
}

impl Depth {
    pub fn of_stdout() -> Self {
        match AutoStream::choice(&std::io::stdout()) {
            ColorChoice::Never => Self::None,
            _ if anstyle_query::truecolor() => Self::Full,
            _ => Self::Indexed,
        }
    }
}

/// Plain text keeps the terminal's own colours, and whatever is filled sets both of its own, so all
/// of it reads on a light terminal and on a dark one.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub palette: Palette,
    pub depth: Depth,
}

impl Paint {
    pub fn has_color(self) -> bool {
        self.depth != Depth::None
    }

    pub fn colors(self) -> Colors {
        self.palette.colors()
    }

    pub fn bold(self) -> Style {
        self.if_wanted(Style::new().bold())
    }

    pub fn muted(self) -> Style {
        self.if_wanted(Style::new().dim())
    }

    pub fn accent(self) -> Style {
        self.ink(self.colors().accent)
    }

    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Muted => self.muted(),
            Tone::Strong => self.bold(),
            Tone::Good => self.ink(self.colors().good).patch(self.bold()),
            Tone::Bad => self.ink(self.colors().bad).patch(self.bold()),
        }
    }

    /// A raised part of the page.
    pub fn card(self) -> Style {
        self.filled(self.colors().text, self.colors().card)
    }

    /// What is chosen, or asks to be.
    pub fn chosen(self) -> Style {
        self.filled(self.colors().on_button, self.colors().button)
            .patch(self.bold())
    }

    /// Where the keyboard is.
    pub fn focused(self) -> Style {
        self.filled(self.colors().on_button, self.colors().accent)
            .patch(self.bold())
    }

    pub fn tile(self, tile: Tile) -> Style {
        let TileColors { ink, fill } = self.tile_colors(tile);
        self.filled(ink, fill).patch(self.bold())
    }

    /// A terminal has no room for pips, so their tiles deepen instead. Where 256 colours would give a
    /// tile the colour of a smaller one, it is shaded.
    pub fn tile_colors(self, tile: Tile) -> TileColors {
        let deepened = |tile: Tile| {
            let depth = f32::from(self.palette.pips(tile).saturating_sub(1));
            self.palette.tile(tile).fill.mix(AMBER, 0.22 * depth)
        };
        let mut fill = deepened(tile);
        if self.depth == Depth::Indexed && tile.exponent() <= LAST_OWN_COLOR {
            let mut taken = Vec::new();
            for smaller in (1..=tile.exponent())
                .filter_map(Tile::from_exponent)
                .map(deepened)
            {
                let mut shades = (0..5u8).flat_map(|step| {
                    [Rgb(0), Rgb(0xffffff)].map(|end| smaller.mix(end, 0.08 * f32::from(step)))
                });
                fill = shades
                    .find(|&it| !taken.contains(&self.shown(it)))
                    .unwrap_or(smaller);
                taken.push(self.shown(fill));
            }
        }
        TileColors {
            fill,
            ..self.palette.tile(tile)
        }
    }

    pub fn ink(self, ink: Rgb) -> Style {
        self.if_wanted(Style::new().fg(self.color(ink)))
    }

    /// Text on a fill.
    pub fn filled(self, ink: Rgb, fill: Rgb) -> Style {
        // The nearest of 256 colours can take a tile and its numerals too close together.
        let ink = if self.shown(ink).contrast(self.shown(fill)) < 3.0 {
            Rgb(0)
        } else {
            ink
        };
        self.if_wanted(self.ink(ink).bg(self.color(fill)))
    }

    fn if_wanted(self, style: Style) -> Style {
        if self.has_color() {
            style
        } else {
            Style::new()
        }
    }

    fn color(self, color: Rgb) -> Color {
        let [red, green, blue] = color.channels();
        if self.depth == Depth::Indexed {
            Color::Indexed(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0)
        } else {
            Color::Rgb(red, green, blue)
        }
    }

    fn shown(self, color: Rgb) -> Rgb {
        if let Color::Indexed(index) = self.color(color) {
            of_index(index)
        } else {
            color
        }
    }
}

fn of_index(index: u8) -> Rgb {
    let RgbColor(red, green, blue) = anstyle_lossy::xterm_to_rgb(index.into(), VGA);
    Rgb(u32::from_be_bytes([0, red, green, blue]))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn numerals_stay_legible_and_tiles_differ_in_256_colours() {
        let rgb = |color| match color {
            Some(Color::Indexed(index)) => of_index(index),
            other => panic!("{other:?} is not one of the 256"),
        };
        for &palette in Palette::VARIANTS {
            let paint = Paint {
                palette,
                depth: Depth::Indexed,
            };
            let mut seen = std::collections::HashSet::new();
            for tile in (1..=46).filter_map(Tile::from_exponent) {
                let style = paint.tile(tile);
                let [ink, fill] = [style.fg, style.bg].map(rgb);
                assert!(ink.contrast(fill) >= 3.0, "{tile} in {palette}");
                assert!(
                    seen.insert(fill) || tile.exponent() > LAST_OWN_COLOR,
                    "{tile} in {palette}"
                );
            }
        }
    }
}
