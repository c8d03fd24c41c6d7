//! The lines across the top and the bottom of the page.

use ratatui::text::{Line, Span};
use twenty48_app::view::{Control, Figure, Focus, Status, Tone};
use twenty48_app::{Words, msg};

use super::controls::button;
use super::pen::Pen;
use super::text::{Lines, fit, flow, join, spread};

/// The way out, the title and the figures; under them a rule that carries the facts.
pub fn heading(figures: &[Figure], pen: Pen) -> Lines {
    let figure = |it: &Figure| join([format!("  {} ", it.label).into(), pen.bold(&it.value)]);
    let figures = join(figures.iter().map(figure));
    let title = pen.bold(&pen.view.title);
    let leave = pen
        .view
        .leave
        .iter()
        .flat_map(|leave| [button(leave, pen), "  ".into()]);
    let whole = join(leave.chain([title.clone()]));
    let left = if whole.width() + figures.width() <= pen.width {
        whole
    } else {
        title
    };

    let facts = &pen.view.facts;
    let rule = |count: usize| {
        let facts = if count == 0 {
            String::new()
        } else {
            format!(" {} ", facts[..count].join(" · "))
        };
        join([pen.muted("─"), facts.into()])
    };
    let mut rules = (0..=facts.len()).rev().map(rule);
    let rule = rules
        .find(|rule| rule.width() <= pen.width)
        .unwrap_or_default();
    let rest = pen.muted("─".repeat(pen.width - rule.width()));
    vec![spread(left, figures, pen.width), join([rule, rest])]
}

pub fn status(status: &Status, pen: Pen) -> Line<'static> {
    let colors = pen.paint.colors();
    let style = match status.text.tone {
        Tone::Bad => pen.paint.filled(colors.page, colors.bad),
        _ => pen.paint.filled(colors.on_button, colors.button),
    };
    let way_out = join(status.button.iter().map(|it| button(it, pen)));
    let text = fit(
        format!(" {}", status.text.text).into(),
        pen.width.saturating_sub(way_out.width()),
    );
    join([text.style(style), way_out])
}

/// As many of the keys as fit, and always the one that quits.
pub fn key_hints(words: &Words, pen: Pen) -> Line<'static> {
    let hint = |key: &'static str, does: String| {
        Line::from(vec![
            Span::styled(key, pen.paint.bold()),
            Span::styled(format!(" {does}"), pen.paint.muted()),
        ])
    };
    let view = pen.view;
    let focused = match view.focus {
        Some(Focus::Control(id)) => view.control(id),
        _ => None,
    };
    let mut hints: Lines = view
        .keys
        .iter()
        .map(|it| hint(it.key, it.does.clone()))
        .collect();
    if hints.is_empty() && view.focus.is_some() {
        hints.push(hint("←↑↓→", words.say(msg::DOES_CHOOSE)));
    }
    match focused {
        Some(Control::Choice(_) | Control::Switch(_)) => {
            hints.push(hint("Enter", words.say(msg::DOES_CHANGE)));
        }
        Some(Control::Field(_) | Control::Slider(_)) => {}
        _ => hints.extend(
            view.focus
                .map(|_| hint("Enter", words.say(msg::DOES_CONFIRM))),
        ),
    }
    let is_typing = view.is_typing();
    hints.extend((!is_typing).then(|| hint("?", words.say(msg::DOES_HELP))));
    let quit = hint(
        if is_typing { "Ctrl+C" } else { "q" },
        words.say(msg::DOES_QUIT),
    );
    let room = pen.width.saturating_sub(quit.width() + 3);
    let first = flow(hints, 3, room).into_iter().next();
    spread(first.unwrap_or_default(), quit, pen.width)
}
