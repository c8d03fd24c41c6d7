//! Buttons, rows, choices, switches and fields.

use twenty48_app::Rgb;
use twenty48_app::view::{
    Button, Choice, ControlId, Emphasis, Field, Icon, Picture, Row, Switch, Tone,
};
use twenty48_core::Move;

use super::{GAP, Kit, glyph, line, paragraph};
use crate::layout::{Gesture, Look, Node, Surface};
use crate::scene::{Glyph, Style};

/// In a row of several, a longer label needs more than an equal share.
const LONGEST_EVEN_LABEL: usize = 9;
const LONGEST_ONE_LINE_OPTION: usize = 24;

fn pressable(id: ControlId, fill: Option<Rgb>) -> Surface {
    Surface {
        fill,
        is_raised: false,
        control: Some((id, Gesture::Press)),
    }
}

impl Kit {
    pub(super) fn button(&self, button: &Button) -> Node {
        let colors = self.colors;
        let (fill, ink) = match button.emphasis {
            Emphasis::Primary => (Some(colors.button), colors.on_button),
            Emphasis::Normal | Emphasis::IconOnly => (Some(colors.card), colors.text),
            Emphasis::Tool => (None, colors.text),
        };
        self.button_in(button, fill, ink)
    }

    /// Back or the menu, which needs no panel to be found.
    pub(super) fn leave_button(&self, button: &Button) -> Node {
        self.button_in(button, None, self.colors.text).width(44.0)
    }

    /// A button on a panel of the usual buttons' colour, as wide as its label.
    pub(super) fn inset_button(&self, button: &Button) -> Node {
        let label = line(&button.label, Style::bold(14.0, self.colors.on_button));
        let surface = pressable(button.id, Some(self.colors.button));
        Node::row(0.0, [label])
            .padding(12.0, 0.0)
            .height(self.touch - 8.0)
            .showing(Look::Surface(surface))
    }

    fn button_in(&self, button: &Button, fill: Option<Rgb>, ink: Rgb) -> Node {
        let colors = self.colors;
        let (surface, ink) = if button.is_enabled {
            (pressable(button.id, fill), ink)
        } else {
            let fill = fill.map(|_| colors.page.mix(colors.card, 0.55));
            (
                Surface {
                    fill,
                    ..Surface::default()
                },
                colors.page.mix(colors.text, 0.32),
            )
        };
        let icon = |side| button.icon.map(|icon| glyph(Glyph::from(icon), side, ink));
        let label = |size| line(&button.label, Style::bold(size, ink));
        let face = match button.emphasis {
            Emphasis::IconOnly => Node::row(0.0, icon(18.0)),
            Emphasis::Tool => {
                let icon = Node::row(0.0, icon(18.0)).centered();
                Node::column(3.0, [icon, label(12.0).yields(0.0)])
            }
            _ => Node::row(6.0, icon(13.0).into_iter().chain([label(15.0)])).padding(4.0, 0.0),
        };
        face.centered()
            .height(self.touch)
            .showing(Look::Surface(surface))
    }

    /// An icon takes less of the width than a label.
    pub(super) fn buttons(&self, buttons: &[Button]) -> Node {
        let has_label = buttons
            .iter()
            .any(|button| button.emphasis != Emphasis::IconOnly);
        let is_tools = buttons
            .iter()
            .all(|button| button.emphasis == Emphasis::Tool);
        let is_uneven = buttons
            .iter()
            .any(|button| button.label.len() > LONGEST_EVEN_LABEL)
            && buttons.len() > 2;
        let button = |button: &Button| match button.emphasis {
            Emphasis::IconOnly if has_label => self.button(button).width(self.touch),
            Emphasis::Primary | Emphasis::Normal if is_uneven => {
                self.button(button).grow().yields(1.0)
            }
            _ => self.button(button).fill(),
        };
        Node::row(
            if is_tools { 0.0 } else { 0.75 * GAP },
            buttons.iter().map(button),
        )
    }

    /// The buttons for the moves, laid out like a keyboard's arrows.
    pub(super) fn pad(&self, moves: &[Button], height: f32) -> Node {
        let key = |mv| {
            let button = moves
                .iter()
                .find(|button| button.icon == Some(Icon::Move(mv)));
            button.map_or(Node::empty(), |button| self.button(button).height(height))
        };
        let rows = [
            [Node::empty(), key(Move::Up), Node::empty()],
            [Move::Left, Move::Down, Move::Right].map(key),
        ];
        // A thumb that overshoots Up must not land on Hint.
        let rows = rows.map(|row| Node::equal_row(0.75 * GAP, row));
        Node::column(
            0.75 * GAP,
            [Node::empty().height(10.0)].into_iter().chain(rows),
        )
    }

    /// Rows side by side are tiles, with their pictures on top.
    pub(super) fn rows(&self, rows: &[Row]) -> Node {
        match rows {
            [row] if row.details.is_empty() => self.link(row),
            [row] => self.row(row, Self::row_height(row.details.len()) + 12.0),
            rows => Node::equal_row(GAP, rows.iter().map(|row| self.tile(row))),
        }
    }

    pub fn row_height(details: usize) -> f32 {
        40.0 + 16.0 * details as f32
    }

    /// A card with a picture, a name and its details.
    pub fn row(&self, row: &Row, height: f32) -> Node {
        let name = paragraph(
            &row.label,
            Style::bold(17.0, self.color(row.tone)).left(),
            1,
        );
        let aside = row
            .aside
            .iter()
            .map(|aside| line(aside, self.small().right()).yields(0.0));
        let heading = Node::row(GAP, [name.fill()].into_iter().chain(aside));
        let details = row
            .details
            .iter()
            .map(|detail| paragraph(detail, self.small().left(), 1));
        let words = Node::column(0.0, [heading].into_iter().chain(details)).fill();
        let side = (height - 2.0 * GAP).min(self.picture_side);
        let picture = row.picture.map(|picture| match picture {
            Picture::Board(board) => Node::leaf(Look::Thumbnail(board)).size(side, side),
            Picture::Icon(icon) => {
                Node::row(0.0, [glyph(icon.into(), 20.0, self.color(Tone::Muted))])
                    .centered()
                    .size(side, side)
            }
        });
        let stars = row
            .stars
            .iter()
            .map(|stars| Node::leaf(Look::Stars(stars.earned)).size(54.0, 17.0));
        let face = Node::row(GAP, picture.into_iter().chain([words]).chain(stars));
        face.padding(GAP, 0.0)
            .height(height)
            .showing(self.card(row.id))
    }

    fn tile(&self, row: &Row) -> Node {
        let icon = self
            .row_icon(row, 22.0, self.colors.accent)
            .map(|icon| Node::row(0.0, [icon]).height(28.0));
        let name = line(&row.label, Style::bold(16.0, self.colors.text).left());
        let detail = line(
            row.details.first().map_or("", String::as_str),
            self.small().left(),
        );
        Node::column(1.0, icon.into_iter().chain([name, detail]))
            .padding(12.0, 10.0)
            .showing(self.card(row.id))
    }

    fn link(&self, row: &Row) -> Node {
        let icon = self.row_icon(row, 18.0, self.colors.muted);
        let name = line(&row.label, Style::bold(16.0, self.colors.text).left()).fill();
        let chevron = glyph(Icon::Step(Move::Right).into(), 14.0, self.colors.muted);
        let face = Node::row(12.0, icon.into_iter().chain([name, chevron])).padding(12.0, 0.0);
        face.height(self.touch)
            .showing(Look::Surface(pressable(row.id, None)))
    }

    fn row_icon(&self, row: &Row, side: f32, color: Rgb) -> Option<Node> {
        let Some(Picture::Icon(icon)) = row.picture else {
            return None;
        };
        Some(glyph(icon.into(), side, color))
    }

    pub(super) fn choice(&self, choice: &Choice) -> Node {
        let arrow = |mv, index: Option<usize>| {
            let color = if index.is_some() {
                self.colors.text
            } else {
                self.colors.raised.mix(self.colors.text, 0.2)
            };
            // An arrow that leads nowhere still takes the press, or the choice would go round.
            let gesture = Gesture::Pick(index.unwrap_or(choice.chosen));
            let surface = Surface {
                control: Some((choice.id, gesture)),
                ..Surface::default()
            };
            let face = Node::row(0.0, [glyph(Icon::Step(mv).into(), 15.0, color)]).centered();
            face.size(self.touch, self.touch)
                .showing(Look::Surface(surface))
        };
        let next = Some(choice.chosen + 1).filter(|&next| next < choice.options.len());
        let option = &choice.options[choice.chosen];
        let value = match option.len() {
            ..=LONGEST_ONE_LINE_OPTION => line(option, Style::bold(15.0, self.colors.text)),
            _ => paragraph(option, Style::bold(13.0, self.colors.text), 2).yields(1.0),
        };
        let dial = [
            arrow(Move::Left, choice.chosen.checked_sub(1)),
            value.min_width(84.0),
            arrow(Move::Right, next),
        ];
        self.labelled(choice.id, &choice.label, Node::row(0.0, dial).yields(1.0))
    }

    pub(super) fn switch(&self, switch: &Switch) -> Node {
        let toggle = Node::leaf(Look::Toggle(switch.is_on)).size(42.0, 24.0);
        self.labelled(
            switch.id,
            &switch.label,
            Node::row(0.0, [toggle]).padding(12.0, 0.0),
        )
    }

    /// Long text shows its end, where the typing is.
    pub(super) fn field(&self, field: &Field, has_focus: bool) -> Node {
        const MOST_CHARACTERS: usize = 28;
        let hidden = field.text.chars().count().saturating_sub(MOST_CHARACTERS);
        let shown: String = (hidden > 0)
            .then_some('…')
            .into_iter()
            .chain(field.text.chars().skip(hidden))
            .collect();
        let text = match shown.as_str() {
            "" => line(
                &field.placeholder,
                Style::plain(15.0, self.colors.muted).right(),
            ),
            shown => line(shown, Style::bold(15.0, self.colors.text).right()),
        };
        let caret = has_focus.then(|| Node::leaf(super::panel(self.colors.accent)).size(2.0, 20.0));
        let value = Node::row(2.0, [text].into_iter().chain(caret)).padding(12.0, 0.0);
        self.labelled(field.id, &field.label, value.yields(1.0))
    }

    /// A card with a name at its start and `value` at its end.
    fn labelled(&self, id: ControlId, label: &str, value: Node) -> Node {
        let label = line(label, Style::plain(15.0, self.colors.text).left())
            .yields(0.0)
            .grow();
        Node::row(0.0, [Node::empty().width(12.0), label, value])
            .height(self.touch)
            .showing(self.card(id))
    }

    fn card(&self, id: ControlId) -> Look {
        Look::Surface(Surface {
            is_raised: true,
            ..pressable(id, Some(self.colors.raised))
        })
    }

    pub(super) fn small(&self) -> Style {
        Style::plain(12.5, self.colors.muted)
    }
}
