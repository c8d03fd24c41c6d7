//! A review as lines to read: the verdict, the graph, and the other turning points.

use std::io::{self, Write};

use twenty48_app::view::{Diagram, Plot};
use twenty48_app::{Moment, Words, msg};
use twenty48_coach::{Coach, Review, Strength};
use twenty48_core::{Cell, Game};

use crate::output::Out;
use crate::table::{self, labels_along, sparkline};

const GRAPH_WIDTH: usize = 60;

pub struct Printer<'a> {
    pub words: &'a Words,
    pub coach: &'a mut Coach,
    pub strength: Strength,
    /// The command that goes on from the game, but for its turn.
    pub retry: String,
    pub game: Game,
}

impl Printer<'_> {
    pub fn print(&mut self, review: &Review, out: &mut Out) -> io::Result<()> {
        let verdict = Moment::of_verdict(review);
        let milestones = self.game.milestones();
        self.moment(verdict, review, out)?;
        writeln!(out)?;
        let words = self.words;
        if let Some(plot) = Plot::of_chances(review, GRAPH_WIDTH, words) {
            let last = review.turns.len();
            let column = |turn: usize| (turn - 1) * (GRAPH_WIDTH - 1) / (last - 1).max(1);
            let [bottom, _, top] = &plot.scale;
            let bars = sparkline(columns(&plot, column).into_iter(), 1.0);
            writeln!(out, "{}\n{bars}  ▁ {bottom}  █ {top}", plot.summary)?;
            let tiles = milestones
                .iter()
                .map(|(turn, tile)| (column(*turn), tile.to_string()));
            writeln!(out, "{}", labels_along(tiles, GRAPH_WIDTH).trim_end())?;
        }
        match words.review_limit(review) {
            Some(limit) => writeln!(out, "{limit}")?,
            None => {
                let mut totals = words.totals(review);
                totals.push((words.say(msg::MOVES), words.grade_counts(review)));
                table::print_named(out, "", &totals)?;
            }
        }
        for &turn in review
            .turning_points
            .iter()
            .filter(|&&turn| turn != verdict)
        {
            writeln!(out)?;
            self.moment(turn, review, out)?;
        }
        Ok(())
    }

    fn moment(&mut self, turn: usize, review: &Review, out: &mut Out) -> io::Result<()> {
        let words = self.words;
        let Some(moment) = Moment::at(turn, review, &mut self.game) else {
            return Ok(());
        };
        writeln!(out, "{}", words.headline(&moment))?;
        for sentence in words.explanation(&moment) {
            writeln!(out, "{sentence}")?;
        }
        let [first, second] = Diagram::pair(&moment, words).map(|it| diagram_lines(&it));
        table::print_named(out, "  ", &Vec::from_iter(first.into_iter().zip(second)))?;
        if moment.turn.is_error() && moment.reasons.is_empty() {
            let line = moment.better_line(&self.game, self.coach, self.strength);
            writeln!(out, "{}", words.line(&line))?;
        }
        let retry = msg::Named {
            name: words.say(msg::RETRY_FROM_HERE),
            value: format!("{} --at {}", self.retry, self.game.turn()),
        };
        writeln!(out, "{}", words.say(retry))
    }
}

/// A value for each column: that of the last point in it or before it.
fn columns(plot: &Plot, column: impl Fn(usize) -> usize) -> Vec<f64> {
    let value_at = |at: usize| {
        let reached = plot.points.iter().rfind(|point| column(point.0) <= at);
        reached.map_or(0.0, |point| point.1.into())
    };
    (0..GRAPH_WIDTH).map(value_at).collect()
}

/// The label and the rows, with marked cells in brackets.
fn diagram_lines(
    Diagram {
        label,
        tiles,
        marks,
    }: &Diagram,
) -> Vec<String> {
    let width = crate::json::max_tile(tiles).to_string().len();
    let cell = |cell: Cell| {
        let text = tiles.get(cell).map_or(".".into(), |tile| tile.to_string());
        if marks.contains(&cell) {
            format!("{:>1$}", format!("[{text}]"), width + 2)
        } else {
            format!(" {text:>width$} ")
        }
    };
    let cells = Vec::from_iter(tiles.size().cells().map(cell));
    let rows = cells
        .chunks(tiles.size().columns())
        .map(|row| row.concat() + "  ");
    [label.text.clone()].into_iter().chain(rows).collect()
}
