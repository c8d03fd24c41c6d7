//! How to play, and what the keys do.

use super::builder::Builder;
use super::context::Context;
use super::guide::Guide;
use super::screen::Screen;
use crate::text::msg;
use crate::view::{Block, Figure, Tone, View};

pub(super) struct Help;

impl Help {
    pub const NAME: &str = "help";
}

impl Screen for Help {
    type Action = Guide;

    fn view(&self, build: &Builder<Self::Action>) -> View {
        let aim = build.say(msg::HelpAim {
            tile: build.app.game().rules().target,
        });
        let how = if build.device.is_touch {
            msg::HELP_TOUCH
        } else {
            msg::HELP_POINTER
        };
        let pointer = build.device.has_pointer.then(|| build.say(how));
        let about = [aim]
            .into_iter()
            .chain(pointer)
            .chain([build.say(msg::HELP_SAVED)]);
        let mut blocks = vec![Tone::Plain.block(build.words.sentences(about))];
        if !build.device.is_live {
            blocks.push(Tone::Plain.block(build.say(msg::TYPED_HELP)));
        }
        let guide = |guide: Guide| Block::Rows(vec![build.row(build.say(guide.title()), guide)]);
        blocks.extend(Guide::ALL.map(guide));
        if build.device.is_live && !build.device.is_touch {
            blocks.push(Block::Glossary(keys(build)));
        }
        View {
            name: Self::NAME,
            title: build.say(msg::HELP),
            blocks,
            ..View::default()
        }
    }

    fn act(&mut self, guide: Guide, context: &mut Context) {
        context.open(guide);
    }
}

fn keys<A: std::hash::Hash>(build: &Builder<A>) -> Vec<Figure> {
    let arrows = build.say(msg::KEYS_ARROWS);
    let keys = [
        (arrows.as_str(), msg::DOES_MOVE),
        ("Z, Backspace", msg::DOES_UNDO),
        ("Y", msg::DOES_REDO),
        ("N", msg::DOES_NEW),
        ("T", msg::DOES_HINT),
        ("P", msg::DOES_AUTOPLAY),
        ("R", msg::DOES_REVIEW),
        ("B", msg::DOES_BACK_TO_OWN_GAME),
        ("M", msg::DOES_MUTE),
        ("Esc", msg::DOES_MENU),
        ("Tab, Enter", msg::DOES_PRESS),
        ("?", msg::DOES_HELP),
    ];
    let quit = (!build.device.is_page).then_some(("Q", msg::DOES_QUIT));
    keys.into_iter()
        .filter(|&(_, does)| build.device.has_pointer || does != msg::DOES_MUTE)
        .chain(quit)
        .map(|(key, does)| Figure::new(key.into(), build.say(does)))
        .collect()
}
