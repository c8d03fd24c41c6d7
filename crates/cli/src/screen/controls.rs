//! Buttons, choices, switches, fields and sliders.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::core::display_width;
use twenty48_app::view::{Block, Button, Choice, Control, Emphasis, Field, Icon, Slider, Switch};
use twenty48_core::Move;

use super::pen::{FOCUS_MARK, Pen, margin};
use super::text::{Lines, fit, flow, join};

/// The largest seed fits, with the cursor.
const NUMBER_WIDTH: usize = 23;

pub fn buttons(all: &[Button], pen: Pen) -> Lines {
    let are_icons = all.iter().all(|it| it.emphasis == Emphasis::IconOnly);
    flow(
        all.iter().map(|it| button(it, pen)),
        usize::from(!are_icons),
        pen.width,
    )
}

pub fn button(button: &Button, pen: Pen) -> Line<'static> {
    let paint = pen.paint;
    let is_focused = pen.view.is_focused(button.id);
    let style = match button.emphasis {
        _ if is_focused => paint.focused(),
        _ if !button.is_enabled => paint.muted(),
        Emphasis::Primary => paint.chosen(),
        Emphasis::Normal => paint.card(),
        Emphasis::Tool | Emphasis::IconOnly => Style::new(),
    };
    let (open, close) = match (is_focused, paint.has_color(), button.is_enabled) {
        (true, ..) => (FOCUS_MARK, "◂"),
        (_, true, _) => (" ", " "),
        (_, _, true) => ("[", "]"),
        _ => ("(", ")"),
    };
    let label = match button.icon {
        Some(Icon::Step(Move::Left)) if !is_focused => "‹",
        Some(Icon::Step(Move::Right)) if !is_focused => "›",
        Some(Icon::Skip(Move::Left)) if !is_focused => "«",
        Some(Icon::Skip(Move::Right)) if !is_focused => "»",
        _ => &button.label,
    };
    let key_style = match style.bg {
        _ if !button.is_enabled => Style::new(),
        Some(_) => paint.bold(),
        None => paint.accent().patch(paint.bold()),
    };
    let key = Span::styled(
        button.key.map_or(String::new(), |key| format!("{key} ")),
        key_style,
    );
    Line::from(vec![
        open.into(),
        key,
        label.to_owned().into(),
        close.into(),
    ])
    .style(style)
}

/// Every option where there is room, and otherwise the chosen one between arrows.
pub fn choice(choice: &Choice, pen: Pen) -> Line<'static> {
    let control = Control::Choice(choice);
    let option = |(index, option): (usize, &String)| {
        if index == choice.chosen {
            value(option, control, pen)
        } else {
            format!(" {option} ").into()
        }
    };
    let all = labelled(
        control,
        join(choice.options.iter().enumerate().map(option)),
        pen,
    );
    if all.width() <= pen.width {
        return all;
    }
    let arrow = |arrow, is_open: bool| Line::from(if is_open { arrow } else { "  " });
    let chosen = [
        arrow("‹ ", choice.chosen > 0),
        value(&choice.options[choice.chosen], control, pen),
        arrow(" ›", choice.chosen + 1 < choice.options.len()),
    ];
    labelled(control, join(chosen), pen)
}

pub fn switch(switch: &Switch, pen: Pen) -> Line<'static> {
    let control = Control::Switch(switch);
    let state = format!("{} {}", if switch.is_on { '●' } else { '○' }, switch.state);
    labelled(control, value(&state, control, pen), pen)
}

pub fn field(field: &Field, pen: Pen) -> Line<'static> {
    let control = Control::Field(field);
    let room = pen
        .width
        .saturating_sub(labelled(control, Line::default(), pen).width());
    let width = if field.is_numeric {
        room.min(NUMBER_WIDTH)
    } else {
        room
    };
    let inside = width.saturating_sub(2);
    let cursor = if pen.view.is_focused(field.id) {
        "▏"
    } else {
        ""
    };
    let placeholder = if field.text.is_empty() {
        &field.placeholder
    } else {
        ""
    };
    let text = [
        tail(&field.text, inside.saturating_sub(1))
            .to_owned()
            .into(),
        Span::styled(cursor, pen.paint.accent()).into(),
        pen.muted(placeholder),
    ];
    let [open, close] = if pen.paint.has_color() {
        [" ", " "]
    } else {
        ["[", "]"]
    };
    let text = join([open.into(), fit(join(text), inside), close.into()]);
    labelled(control, text.style(pen.paint.card()), pen)
}

pub fn slider(slider: &Slider, pen: Pen) -> Lines {
    let last = pen.width.saturating_sub(1);
    let column = |turn| (slider.share_at(turn) * last as f32).round() as usize;
    let thumb = column(slider.value);
    let cell = |at: usize| {
        let is_milestone = slider
            .milestones
            .iter()
            .any(|&(turn, _)| column(turn) == at);
        match at.cmp(&thumb) {
            std::cmp::Ordering::Less => {
                Span::styled(if is_milestone { "┿" } else { "━" }, pen.paint.accent())
            }
            std::cmp::Ordering::Equal => Span::styled("●", pen.paint.accent()),
            std::cmp::Ordering::Greater => {
                Span::styled(if is_milestone { "┼" } else { "─" }, pen.paint.muted())
            }
        }
    };
    vec![(0..=last).map(cell).collect(), position(slider, pen)]
}

/// The turn that a slider is at, in words.
pub fn position(slider: &Slider, pen: Pen) -> Line<'static> {
    if pen.view.is_focused(slider.id) {
        Line::styled(
            format!("{FOCUS_MARK}{} ", slider.value_text),
            pen.paint.focused(),
        )
    } else {
        slider.value_text.clone().into()
    }
}

/// A control's name and then `value`, which lines up with the other values of the view.
fn labelled(control: Control, value: Line<'static>, pen: Pen) -> Line<'static> {
    let has_name =
        |block: &&Block| matches!(block, Block::Choice(_) | Block::Switch(_) | Block::Field(_));
    let named = pen
        .view
        .blocks
        .iter()
        .chain(&pen.view.footer)
        .filter(has_name);
    let widest = named
        .flat_map(Block::controls)
        .map(|it| display_width(it.label()))
        .max();
    let is_focused = pen.view.is_focused(control.id());
    let label = control.label().to_owned();
    let label = if is_focused {
        pen.bold(label)
    } else {
        label.into()
    };
    join([
        margin(is_focused).style(pen.paint.accent()),
        fit(label, widest.unwrap_or(0) + 2),
        value,
    ])
}

fn value(text: &str, control: Control, pen: Pen) -> Line<'static> {
    let paint = pen.paint;
    let style = if pen.view.is_focused(control.id()) {
        paint.focused()
    } else {
        paint.chosen()
    };
    Line::styled(
        if paint.has_color() {
            format!(" {text} ")
        } else {
            format!("[{text}]")
        },
        style,
    )
}

/// As much of the end of `text` as fits, since that is where the typing is.
fn tail(text: &str, width: usize) -> &str {
    let starts = text.char_indices().rev().map(|(at, _)| at);
    let start = starts
        .take_while(|&at| display_width(&text[at..]) <= width)
        .last();
    &text[start.unwrap_or(text.len())..]
}
