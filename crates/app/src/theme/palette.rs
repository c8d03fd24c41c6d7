//! The sets of colours that a player can choose.

use strum::{Display, EnumString, VariantArray};
use twenty48_core::Tile;

use crate::theme::Rgb;

/// A set of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Palette {
    /// The original game's.
    Classic,
    /// The same, with green and blue from 512.
    Vivid,
    /// For a dark room.
    Dark,
    /// Neighbouring tiles differ in lightness as well as in hue.
    #[strum(
        to_string = "colorblind",
        serialize = "colourblind",
        serialize = "color-blind",
        serialize = "colour-blind"
    )]
    Colorblind,
}

/// A tile's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileColors {
    /// The tile.
    pub fill: Rgb,
    /// Its numerals.
    pub ink: Rgb,
}

/// The colours of everything but the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colors {
    /// Behind everything.
    pub page: Rgb,
    /// A raised part of the page.
    pub raised: Rgb,
    /// A lesser button, or a track.
    pub card: Rgb,
    /// Between the cells.
    pub board: Rgb,
    /// An empty cell.
    pub empty: Rgb,
    /// Text on the page.
    pub text: Rgb,
    /// Lesser text on the page.
    pub muted: Rgb,
    /// A button.
    pub button: Rgb,
    /// Text on a button.
    pub on_button: Rgb,
    /// Whatever should catch the eye.
    pub accent: Rgb,
    /// Whatever went well.
    pub good: Rgb,
    /// Whatever went badly.
    pub bad: Rgb,
}

const LIGHT: Colors = Colors {
    page: Rgb(0xfaf8ef),
    raised: Rgb(0xffffff),
    card: Rgb(0xeee7d9),
    board: Rgb(0xbbada0),
    empty: Rgb(0xcdc1b4),
    text: Rgb(0x4a423a),
    muted: Rgb(0x776e65),
    button: Rgb(0x806a56),
    on_button: Rgb(0xf9f6f2),
    accent: Rgb(0xd9692b),
    good: Rgb(0x2f7d4b),
    bad: Rgb(0xc23b22),
};

const DARK: Colors = Colors {
    page: Rgb(0x1b1a1f),
    raised: Rgb(0x28262e),
    card: Rgb(0x35323d),
    board: Rgb(0x312e38),
    empty: Rgb(0x3d3946),
    text: Rgb(0xe9e4dc),
    muted: Rgb(0xa9a2b0),
    button: Rgb(0x5b5470),
    on_button: Rgb(0xf6f3ee),
    accent: Rgb(0xf0a24f),
    good: Rgb(0x7cc47f),
    bad: Rgb(0xf07868),
};

/// From 2 to 131072.
type Fills = [u32; 17];

#[rustfmt::skip]
const CLASSIC_FILLS: Fills = [
    0xeee4da, 0xede0c8, 0xf2b179, 0xf59563, 0xf67c5f, 0xf65e3b, 0xedcf72, 0xedcc61, 0xedc850,
    0xedc53f, 0xedc22e, 0xaa66cc, 0x8347b5, 0x5756c4, 0x2a73b8, 0x16857f, 0x2f7d3b,
];
#[rustfmt::skip]
const VIVID_FILLS: Fills = [
    0xeee4da, 0xede0c8, 0xf2b179, 0xf59563, 0xf67c5f, 0xf65e3b, 0xedcf72, 0xedcc61, 0x99cc00,
    0x33b5e5, 0x0099cc, 0xaa66cc, 0x9933cc, 0xd6338a, 0xcc1f1f, 0x00897b, 0x3949ab,
];
#[rustfmt::skip]
const DARK_FILLS: Fills = [
    0x5a5468, 0x74655c, 0xa05a24, 0xb84a22, 0xb8323f, 0x96245c, 0xd9b84e, 0xe0a02e, 0x8fbf4a,
    0x3fb59a, 0xffd23f, 0x9a4fc4, 0x6a4fd0, 0x2f66c9, 0x57b8ee, 0xee8fc4, 0xf2efe9,
];
#[rustfmt::skip]
const COLORBLIND_FILLS: Fills = [
    0xf7f4ed, 0x7ab8e8, 0xf7e27a, 0x1f6fb5, 0xe69f00, 0x12365e, 0xc9ecf7, 0x9c4400, 0x56b4e9,
    0x5c1a3d, 0xffd500, 0x006b57, 0xe0b3d1, 0x3f2fa8, 0x9fe0c0, 0x6b5200, 0xc9c2ff,
];

/// Tiles past 131072 take turns at these.
const HUGE_FILLS: [u32; 3] = [0x14120f, 0x0f2440, 0x3a1020];

impl Palette {
    /// The colours around the tiles.
    pub fn colors(self) -> Colors {
        match self {
            Self::Classic | Self::Vivid => LIGHT,
            Self::Dark => DARK,
            Self::Colorblind => Colors {
                button: Rgb(0x6f5f50),
                accent: Rgb(0x1f6fb5),
                good: Rgb(0x1f6fb5),
                bad: Rgb(0x9c4400),
                ..LIGHT
            },
        }
    }

    /// How many dots tell a tile from others of nearly its colour: one for 128, up to five for 2048.
    pub fn pips(self, tile: Tile) -> u8 {
        match (self, tile.exponent()) {
            (Self::Classic, exponent @ 7..=11) | (Self::Vivid, exponent @ 7..=8) => exponent - 6,
            _ => 0,
        }
    }

    /// A tile's colours.
    pub fn tile(self, tile: Tile) -> TileColors {
        let (fills, dark_ink, least_contrast) = match self {
            Self::Classic => (CLASSIC_FILLS, 0x4a3420, 3.1),
            Self::Vivid => (VIVID_FILLS, 0x4a3420, 3.1),
            Self::Dark => (DARK_FILLS, 0x1b1a1f, 4.5),
            Self::Colorblind => (COLORBLIND_FILLS, 0x2b2520, 4.5),
        };
        let rank = usize::from(tile.exponent()) - 1;
        let fill = Rgb(*fills
            .get(rank)
            .unwrap_or(&HUGE_FILLS[rank % HUGE_FILLS.len()]));
        // The original's soft brown and its white, wherever they can be read.
        let soft = (tile <= Tile::FOUR).then_some(LIGHT.muted);
        let mut preferred = soft.into_iter().chain([Rgb(0xffffff)]);
        let ink = preferred.find(|ink| ink.contrast(fill) >= least_contrast);
        TileColors {
            fill,
            ink: ink.unwrap_or(Rgb(dark_ink)),
        }
    }
}
