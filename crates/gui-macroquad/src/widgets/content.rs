//! A view's blocks.

use macroquad::math::Rect;
use twenty48_app::view::{Block, Diagram, Figure, Slider, Text, Tone, View};

use super::charts::SCALE_WIDTH;
use super::frames::ROW_GAP;
use super::{GAP, Kit, line, paragraph};
use crate::layout::{Gesture, Look, Node, Surface};
use crate::scene::{Grid, Style};

/// No paragraph of ours is as long.
const MOST_LINES: usize = 12;

impl Kit {
    pub(super) fn block(&self, block: &Block, view: &View) -> Node {
        match block {
            Block::Text(text) => self.text(text),
            Block::Figures(figures) => {
                Node::equal_row(GAP, figures.iter().map(|it| self.figure(it)))
            }
            Block::Glossary(terms) => Node::column(6.0, terms.iter().map(|term| self.term(term)))
                .padding(12.0, 10.0)
                .showing(self.plate()),
            Block::Buttons(buttons) => self.buttons(buttons),
            Block::Rows(rows) => self.rows(rows),
            Block::List(list) => {
                let pitch = Self::row_height(list.details) + ROW_GAP;
                Node::leaf(Look::List(list.count, pitch))
                    .height(list.count as f32 * pitch - ROW_GAP)
            }
            Block::Choice(choice) => self.choice(choice),
            Block::Switch(switch) => self.switch(switch),
            Block::Field(field) => self.field(field, view.is_focused(field.id)),
            Block::Slider(slider) => {
                let track = Node::leaf(Look::Slider(slider.clone())).height(24.0);
                Node::column(0.0, [track, line(&slider.value_text, self.small())])
                    .showing(draggable(slider))
            }
            Block::Graph(graph) => {
                let curve = Node::leaf(Look::Graph(graph.clone())).fill();
                let curve = Node::column(0.0, [curve])
                    .fill()
                    .showing(draggable(&graph.slider));
                let plot = Node::equal_row(0.0, [curve])
                    .fill()
                    .padding_left(SCALE_WIDTH);
                self.chart(&graph.plot.label, &graph.plot.note, plot)
                    .min_height(124.0)
                    .grow()
            }
            Block::Diagrams(both) => Node::equal_row(GAP, both.iter().map(|it| self.diagram(it))),
            Block::Bars(bars) => self.chart(
                &bars.label,
                "",
                Node::leaf(Look::Bars(bars.clone())).height(104.0),
            ),
            Block::Progress(progress) => {
                let bar =
                    Node::leaf(Look::Progress(f32::from(progress.percent) / 100.0)).height(6.0);
                Node::column(
                    GAP,
                    [
                        line(&progress.label, Style::plain(15.0, self.colors.muted)),
                        bar,
                    ],
                )
                .padding(0.0, GAP)
            }
        }
    }

    fn text(&self, Text { text, tone }: &Text) -> Node {
        let style = match tone {
            Tone::Plain => Style::plain(15.0, self.colors.text),
            Tone::Muted => Style::plain(14.0, self.colors.muted),
            _ => Style::bold(16.0, self.color(*tone)),
        };
        paragraph(text, style.left(), MOST_LINES)
    }

    fn diagram(&self, diagram: &Diagram) -> Node {
        let Text { text, tone } = &diagram.label;
        let label = line(text, Style::bold(14.0, self.color(*tone))).yields(0.0);
        let room = Rect::new(0.0, 0.0, self.diagram_side, self.diagram_side);
        let height = Grid::fit(diagram.tiles.size(), room).area.h;
        Node::column(
            4.0,
            [
                label,
                Node::leaf(Look::Diagram(diagram.clone())).height(height),
            ],
        )
    }

    fn figure(&self, figure: &Figure) -> Node {
        let value = line(&figure.value, Style::bold(19.0, self.colors.text));
        Node::column(0.0, [line(&figure.label, self.small()), value])
            .padding(5.0, 6.0)
            .showing(self.plate())
    }

    fn term(&self, term: &Figure) -> Node {
        let name = line(&term.label, Style::bold(14.0, self.colors.text).left());
        let meaning = line(&term.value, Style::plain(14.0, self.colors.muted).left());
        Node::equal_row(GAP, [name, meaning])
    }

    fn chart(&self, label: &str, aside: &str, plot: Node) -> Node {
        let label = line(label, Style::bold(13.0, self.colors.text).left()).fill();
        let heading = Node::row(GAP, [label, line(aside, self.small().right())]).padding(10.0, 0.0);
        Node::column(2.0, [heading, plot])
            .padding(2.0, 6.0)
            .showing(self.plate())
    }
}

fn draggable(slider: &Slider) -> Look {
    Look::Surface(Surface {
        control: Some((slider.id, Gesture::Drag)),
        ..Surface::default()
    })
}
