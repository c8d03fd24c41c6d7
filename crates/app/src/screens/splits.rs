//! When each top tile of a game came.

use super::builder::Builder;
use super::context::Context;
use super::screen::Screen;
use crate::text::{Words, msg};
use crate::view::{Block, Figure, Tone, View};
use twenty48_storage::Split;

pub(super) struct Splits(pub Vec<Split>);

/// Each tile with its time and its move.
pub(super) fn table(splits: &[Split], words: &Words) -> Block {
    let row = |split: &Split| Figure::new(split.tile.to_string(), words.split(split));
    Block::Glossary(splits.iter().map(row).collect())
}

impl Screen for Splits {
    type Action = !;

    fn view(&self, build: &Builder<!>) -> View {
        View {
            name: "splits",
            title: build.say(msg::SPLITS),
            blocks: vec![
                Tone::Muted.block(build.say(msg::SPLITS_ABOUT)),
                table(&self.0, build.words),
            ],
            ..View::default()
        }
    }

    fn act(&mut self, action: !, _: &mut Context) {
        match action {}
    }
}
