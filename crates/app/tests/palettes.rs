//! Every tile can be read, and told from its neighbours.

use std::collections::HashSet;

use strum::VariantArray;
use twenty48_app::{Palette, Rgb};
use twenty48_core::Tile;

fn tiles_up_to(exponent: u8) -> impl Iterator<Item = Tile> {
    (1..=exponent).filter_map(Tile::from_exponent)
}

#[test]
fn numerals_have_their_contrast_on_every_tile() {
    for &palette in Palette::VARIANTS {
        let has_original_tiles = matches!(palette, Palette::Classic | Palette::Vivid);
        let least = if has_original_tiles { 3.0 } else { 4.5 };
        for tile in tiles_up_to(63) {
            let colors = palette.tile(tile);
            assert!(
                colors.ink.contrast(colors.fill) >= least,
                "{tile} in {palette}"
            );
        }
    }
}

#[test]
fn text_has_its_contrast_around_the_board() {
    for colors in Palette::VARIANTS.iter().map(|palette| palette.colors()) {
        assert!(
            colors.text.contrast(colors.card) >= 4.5 && colors.muted.contrast(colors.page) >= 4.5
        );
        assert!(
            colors.on_button.contrast(colors.button) >= 3.0
                && colors.muted.contrast(colors.card) >= 3.0
        );
    }
}

#[test]
fn every_tile_to_131072_has_its_own_colour() {
    for palette in Palette::VARIANTS {
        assert_eq!(
            tiles_up_to(18)
                .map(|tile| palette.tile(tile).fill)
                .collect::<HashSet<_>>()
                .len(),
            18
        );
    }
}

/// Lightness is what every kind of colour blindness leaves. Protanopia also dims red, and
/// deuteranopia green, so the weights of the three channels are varied far past both.
#[test]
fn neighbours_differ_in_lightness_for_the_colour_blind() {
    for weights in [[0.21, 0.72, 0.07], [0.05, 0.85, 0.10], [0.40, 0.55, 0.05]] {
        let lightness = |color: Rgb| {
            color
                .linear()
                .iter()
                .zip(weights)
                .map(|(channel, weight)| channel * weight)
                .sum::<f32>()
                + 0.05
        };
        let fills: Vec<_> = tiles_up_to(17)
            .map(|tile| lightness(Palette::Colorblind.tile(tile).fill))
            .collect();
        for (index, [a, b]) in fills.array_windows().enumerate() {
            assert!(
                a.max(*b) / a.min(*b) >= 1.3,
                "{} and the next under {weights:?}",
                2 << index
            );
        }
    }
}
