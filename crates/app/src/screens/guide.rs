//! The pages of Help that are only read.

use super::builder::Builder;
use super::context::Context;
use super::screen::Screen;
use crate::text::{Plain, msg};
use crate::view::{Tone, View};

#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Guide {
    Strategy,
    Numbers,
}

impl Guide {
    pub const ALL: [Self; 2] = [Self::Strategy, Self::Numbers];

    pub fn title(self) -> Plain {
        match self {
            Self::Strategy => msg::HELP_STRATEGY,
            Self::Numbers => msg::HELP_NUMBERS,
        }
    }

    fn paragraphs(self) -> &'static [Plain] {
        match self {
            Self::Strategy => &[
                msg::CURE_CORNER,
                msg::CURE_SIDE,
                msg::CURE_STRANDED,
                msg::CURE_BURIED,
                msg::CURE_DEAD_END,
                msg::HELP_LEARN,
            ],
            Self::Numbers => &[
                msg::HELP_CHANCE,
                msg::HELP_USUAL,
                msg::HELP_GRADES,
                msg::HELP_ACCURACY,
                msg::HELP_LEDGER,
            ],
        }
    }
}

impl Screen for Guide {
    type Action = !;

    fn view(&self, build: &Builder<Self::Action>) -> View {
        let paragraph = |&text| Tone::Plain.block(build.say(text));
        View {
            name: "guide",
            title: build.say(self.title()),
            blocks: self.paragraphs().iter().map(paragraph).collect(),
            ..View::default()
        }
    }

    fn act(&mut self, action: Self::Action, _: &mut Context) {
        match action {}
    }
}
