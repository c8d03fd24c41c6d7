//! Graphs, bars and progress.

use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{
    self, Axis, BarChart, Chart, Dataset, GraphType, LineGauge, Sparkline, Widget,
};
use twenty48_app::grouped;
use twenty48_app::view::{Bar, Bars, Graph, Progress, Tone};

use super::controls::position;
use super::pen::Pen;
use super::text::{Lines, drawn, join, spread};
use crate::table::labels_along;

const GRAPH_HEIGHT: usize = 4;
const SCALE_WIDTH: usize = 6;
const BARS_HEIGHT: usize = 7;

pub fn graph(Graph { plot, slider }: &Graph, pen: Pen) -> Lines {
    let paint = pen.paint;
    let place = |&(turn, value): &(usize, f32)| (slider.share_at(turn).into(), value.into());
    let points: Vec<(f64, f64)> = plot.points.iter().map(place).collect();
    let first_at = |&turn: &usize| plot.points.iter().find(|point| point.0 == turn);
    let marked: Vec<_> = plot.marked.iter().filter_map(first_at).map(place).collect();
    let here = [0.0, 1.0].map(|value| place(&(slider.value, value)));
    let line = || {
        Dataset::default()
            .marker(Marker::Braille)
            .graph_type(GraphType::Line)
    };
    let chart = Chart::new(vec![
        line().data(&here).style(paint.accent()),
        line().data(&points),
        Dataset::default()
            .marker(Marker::Dot)
            .data(&marked)
            .style(paint.tone(Tone::Bad)),
    ]);
    let axis = || Axis::default().bounds([0.0, 1.0]);
    let chart = chart.x_axis(axis()).y_axis(axis());
    let width = pen.width.saturating_sub(SCALE_WIDTH);
    let curve = drawn(width, GRAPH_HEIGHT, |area, buffer| {
        chart.render(area, buffer)
    });
    let column = |turn| (slider.share_at(turn) * width.saturating_sub(1) as f32).round() as usize;
    let tiles = slider
        .milestones
        .iter()
        .map(|(turn, tile)| (column(*turn), tile.to_string()));
    let rows = curve
        .into_iter()
        .chain([pen.muted(labels_along(tiles, width))]);
    let scaled = rows.enumerate().map(|(row, line)| {
        let label = match row {
            0 => format!("{} ┤", plot.scale[2]),
            row if row + 1 == GRAPH_HEIGHT => format!("{} ┤", plot.scale[0]),
            GRAPH_HEIGHT => String::new(),
            _ => "│".into(),
        };
        join([pen.muted(format!("{label:>SCALE_WIDTH$}")), line])
    });
    let heading = pen.muted(format!("{}, {}", plot.label, plot.note));
    let heading = spread(heading, position(slider, pen), pen.width);
    [heading].into_iter().chain(scaled).collect()
}

/// Amounts that are about tiles lie beside their names, and the others stand in their order.
pub fn bars(Bars { label, bars }: &Bars, pen: Pen) -> Lines {
    let highest = bars.iter().map(|bar| bar.value).max().unwrap_or(0);
    let (scale, chart) = if bars.iter().all(|bar| bar.tile.is_some()) {
        (String::new(), lying(bars, pen))
    } else {
        (grouped(highest), standing(bars, pen))
    };
    [spread(pen.muted(label), pen.muted(scale), pen.width)]
        .into_iter()
        .chain(chart)
        .collect()
}

pub fn progress(progress: &Progress, pen: Pen) -> Lines {
    let gauge = LineGauge::default()
        .ratio(f64::from(progress.percent.min(100)) / 100.0)
        .filled_symbol("━")
        .filled_style(pen.paint.accent())
        .unfilled_style(pen.paint.muted());
    let mut lines = vec![Line::from(progress.label.clone())];
    lines.extend(drawn(pen.width, 1, |area, buffer| {
        gauge.render(area, buffer)
    }));
    lines
}

fn lying(bars: &[Bar], pen: Pen) -> Lines {
    let bar = |bar: &Bar| {
        let tile = bar.tile?;
        let fill = pen.paint.ink(pen.paint.tile_colors(tile).fill);
        let bar =
            widgets::Bar::with_label(format!("{tile:>5} × {}", grouped(bar.value)), bar.value);
        Some(bar.style(fill).text_value(""))
    };
    let chart = BarChart::horizontal(Vec::from_iter(bars.iter().rev().filter_map(bar))).bar_gap(0);
    drawn(pen.width, bars.len(), |area, buffer| {
        chart.render(area, buffer)
    })
}

fn standing(bars: &[Bar], pen: Pen) -> Lines {
    let latest = &bars[bars.len().saturating_sub(pen.width)..];
    let each = (pen.width / latest.len().max(1)).clamp(1, 4);
    // A bar of several columns leaves its last one empty.
    let columns = |bar: &Bar| {
        let value = bar.value;
        (0..each).map(move |at| if at > 0 && at + 1 == each { 0 } else { value })
    };
    let chart = Sparkline::default()
        .data(latest.iter().flat_map(columns))
        .style(pen.paint.accent());
    drawn(pen.width, BARS_HEIGHT, |area, buffer| {
        chart.render(area, buffer)
    })
}
