//! What goes around a view's content: its header, its notes, its keys and its sheet.

use twenty48_app::Rgb;
use twenty48_app::view::{Block, Control, Icon, Sheet, Status, Text, Tone, View};
use twenty48_core::Move;

use super::{GAP, Kit, glyph, line, panel, paragraph};
use crate::layout::{Look, Node};
use crate::scene::Style;

/// No caption of ours is as long, and a path in a message may be.
const MOST_MESSAGE_LINES: usize = 6;
const GOLD: Rgb = Rgb(0xedc850);
const ON_GOLD: Rgb = Rgb(0x4a3420);
const ARROWS: [(char, Move); 4] = [
    ('←', Move::Left),
    ('↑', Move::Up),
    ('↓', Move::Down),
    ('→', Move::Right),
];

impl Kit {
    /// The figures have a fixed width, so a growing score moves nothing.
    pub(super) fn header(&self, view: &View) -> Node {
        let style = if view.name == "play" {
            Style::bold(34.0, self.colors.muted)
        } else {
            Style::bold(22.0, self.colors.text)
        };
        let leave = view.leave.iter().map(|button| self.leave_button(button));
        let figures = view.figures.iter().enumerate().map(|(index, figure)| {
            let label = line(&figure.label, Style::bold(12.0, self.colors.on_button));
            let value = line(&figure.value, Style::bold(18.0, self.colors.on_button)).height(20.0);
            let face = Node::column(0.0, [label, value]).centered().fill();
            let face = if index == 0 {
                face.showing(Look::Score)
            } else {
                face
            };
            Node::column(0.0, [face])
                .padding(4.0, 0.0)
                .size(76.0, 44.0)
                .showing(panel(self.colors.button))
        });
        Node::row(
            6.0,
            leave
                .chain([line(&view.title, style.left()).fill()])
                .chain(figures),
        )
        .height(44.0)
    }

    pub(super) fn status(&self, status: &Status) -> Node {
        let text = line(
            &status.text.text,
            Style::bold(14.0, self.color(status.text.tone)).left(),
        );
        let button = status.button.iter().map(|button| self.inset_button(button));
        let parts = [Node::empty().width(4.0), text.fill()]
            .into_iter()
            .chain(button);
        let face = Node::row(4.0, parts).padding(4.0, 4.0).min_height(30.0);
        face.showing(panel(self.colors.page.mix(self.colors.accent, 0.16)))
    }

    /// It has a place of its own, so it never covers anything.
    pub(super) fn message(&self, Text { text, tone }: &Text) -> Node {
        let fill = if *tone == Tone::Bad {
            self.colors.bad
        } else {
            self.colors.text
        };
        let text = paragraph(
            text,
            Style::plain(13.0, self.colors.page).left(),
            MOST_MESSAGE_LINES,
        );
        Node::column(0.0, [text])
            .centered()
            .padding(10.0, 2.0)
            .min_height(38.0)
            .showing(panel(fill))
    }

    /// The caption and the facts.
    pub(super) fn caption(&self, view: &View) -> Option<Node> {
        let style = Style::plain(14.0, self.colors.text).left();
        let caption = view
            .caption
            .iter()
            .map(|caption| paragraph(caption, style, MOST_MESSAGE_LINES));
        let facts = (!view.facts.is_empty())
            .then(|| paragraph(&view.facts.join(" · "), self.small().left(), 2));
        let parts = Vec::from_iter(caption.chain(facts));
        (view.sheet.is_none() && !parts.is_empty()).then(|| Node::column(1.0, parts))
    }

    /// What the keys do, those of the buttons too.
    pub(super) fn legend(&self, view: &View) -> Node {
        let buttons = view
            .footer
            .iter()
            .flat_map(Block::controls)
            .filter_map(|control| match control {
                Control::Button(button) => Some((button.key?, button.label.to_lowercase())),
                _ => None,
            });
        let keys = view.keys.iter().map(|hint| (hint.key, hint.does.clone()));
        let keys = Vec::from_iter(keys.chain(buttons));
        let entry = |(key, does): &(&str, String)| {
            Node::row(
                GAP,
                [
                    self.keycap(key),
                    line(does, Style::plain(14.0, self.colors.muted).left()),
                ],
            )
        };
        let pair = |pair: &[_]| {
            Node::equal_row(GAP, pair.iter().map(entry).chain([Node::empty()]).take(2))
        };
        Node::column(GAP, keys.chunks(2).map(pair)).padding(0.0, GAP)
    }

    /// The font has no arrows, so they are drawn.
    fn keycap(&self, key: &str) -> Node {
        let arrows = key
            .chars()
            .filter_map(|it| ARROWS.into_iter().find(|arrow| arrow.0 == it));
        let mut face = Vec::from_iter(
            arrows.map(|(_, mv)| glyph(Icon::Move(mv).into(), 10.0, self.colors.text)),
        );
        if face.is_empty() {
            let name = if key.len() == 1 {
                key.to_uppercase()
            } else {
                key.into()
            };
            face.push(line(&name, Style::bold(12.0, self.colors.text)));
        }
        Node::row(3.0, face)
            .centered()
            .padding(6.0, 0.0)
            .min_width(24.0)
            .height(24.0)
            .showing(panel(self.colors.card))
    }

    /// A card whose likeliest button has a row to itself.
    pub(super) fn sheet(&self, sheet: &Sheet) -> Node {
        let color = if sheet.is_happy {
            self.colors.accent
        } else {
            self.colors.text
        };
        let title = line(&sheet.title, Style::bold(24.0, color).left()).grow();
        let feat = sheet.feat.iter().map(|feat| {
            Node::row(0.0, [line(feat, Style::bold(13.0, ON_GOLD))])
                .padding(10.0, 0.0)
                .height(24.0)
                .showing(panel(GOLD))
        });
        let stars = sheet
            .stars
            .iter()
            .map(|stars| Node::leaf(Look::Stars(stars.earned)).size(90.0, 28.0));
        let heading = Node::row(GAP, [title].into_iter().chain(feat).chain(stars));
        let lines = sheet
            .lines
            .iter()
            .map(|text| paragraph(text, Style::plain(14.0, self.colors.text).left(), 3));
        let words = Node::column(1.0, [heading].into_iter().chain(lines));
        let rows = sheet
            .buttons
            .split_at(if sheet.buttons.len() > 2 { 1 } else { 0 });
        let rows = [rows.0, rows.1].into_iter().filter(|row| !row.is_empty());
        let card = Node::column(
            0.75 * GAP,
            [words].into_iter().chain(rows.map(|row| self.buttons(row))),
        );
        Node::column(0.0, [card.padding(10.0, 10.0).showing(self.plate())]).showing(Look::Sheet)
    }
}
