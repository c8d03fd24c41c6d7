//! What a typed line asks for.

use twenty48_app::view::{Block, Choice, Control, ControlId, View};
use twenty48_app::{Input, Key, Screens, Typed, TypedError, TypedReader, Words, msg, printable};

use twenty48_core::Board;

use super::reading::{Reading, control_in_words};

#[derive(Debug, PartialEq)]
pub enum Request {
    /// Input that is for no one control.
    Give(Vec<Input>),
    /// A control is used; with no input, it has the value that was asked for already.
    Use(ControlId, Option<Input>),
    /// Read the screen again.
    Look,
    /// Read on in the list.
    More,
    /// Only an answer is needed.
    Say(String),
    Quit,
}

/// Only the words of play can be several to a line.
pub fn parse(line: &str, screens: &Screens, reading: &Reading) -> Vec<Request> {
    let line = line.trim();
    let view = screens.view();
    let words = screens.app().words();
    if let Some(request) = keyword(line, screens) {
        return vec![request];
    }
    if line.contains('/') && line.parse::<Board>().is_ok() {
        return vec![Request::Give(vec![Input::Paste(line.into())])];
    }
    let mut reader = TypedReader::for_player();
    reader.feed(line.as_bytes());
    reader.finish();
    let mut typed = Vec::from_iter(reader);
    let Some(slip) = typed.iter().position(Result::is_err) else {
        return typed
            .into_iter()
            .map(|word| word_of_play(word, view, words))
            .collect();
    };
    if let Some(request) = control_request(line, view, reading, words) {
        return vec![request];
    }
    if let Some(field) = waiting_field(view) {
        return vec![use_control(field, line, words)];
    }
    // The rest of the line was meant to follow the slip, so it is not played.
    typed.truncate(slip + 1);
    typed
        .into_iter()
        .map(|word| word_of_play(word, view, words))
        .collect()
}

/// The field of a screen that opens by asking for some text.
fn waiting_field(view: &View) -> Option<Control<'_>> {
    let first = view.blocks.iter().flat_map(Block::controls).next();
    first.filter(|it| matches!(it, Control::Field(_)))
}

fn keyword(line: &str, screens: &Screens) -> Option<Request> {
    Some(match line.to_lowercase().as_str() {
        "look" => Request::Look,
        "more" => Request::More,
        "back" => Request::Give(vec![Input::Back]),
        "menu" => {
            let to_game = vec![Input::Back; screens.depth()];
            Request::Give(
                to_game
                    .into_iter()
                    .chain([Input::Key(Key::Escape)])
                    .collect(),
            )
        }
        _ => return None,
    })
}

fn word_of_play(word: Result<Typed, TypedError>, view: &View, words: &Words) -> Request {
    let key = match word {
        Ok(Typed::Play(command)) => command.into(),
        Ok(Typed::Hint) => Key::Char('t'),
        Ok(Typed::NewGame) => Key::Char('n'),
        Ok(Typed::Help) => return Request::Say(words.say(msg::TYPED_HELP)),
        Ok(Typed::Quit) => return Request::Quit,
        Err(slip) => {
            return Request::Say(words.say(msg::TypedUnknown {
                word: printable(&slip.word),
            }));
        }
    };
    let has_key = |control| match (control, key) {
        (Control::Button(button), Key::Char(letter)) => button.key == Some(&letter.to_string()),
        _ => false,
    };
    // Where a screen has no keys of its own, arrows would move a focus that no one can hear.
    if !view.keys.is_empty() || view.controls().any(has_key) {
        Request::Give(vec![Input::Key(key)])
    } else {
        Request::Say(words.say(msg::TYPED_NOT_HERE))
    }
}

/// A control by its number or its name, and any value after that.
fn control_request(line: &str, view: &View, reading: &Reading, words: &Words) -> Option<Request> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if let Ok(number) = first.parse() {
        return Some(match reading.control(number, view) {
            Some(control) => use_control(control, rest.trim(), words),
            None => Request::Say(words.say(msg::TypedNoNumber { number })),
        });
    }
    let named = reading
        .controls(view)
        .filter_map(|it| Some((it, after_words(line, it.label())?)));
    let fitting = named.filter(|(control, value)| value.is_empty() || control.value().is_some());
    let begun = || {
        only(
            reading
                .controls(view)
                .filter(|it| after_words(it.label(), line).is_some()),
        )
    };
    let (control, value) = fitting
        .min_by_key(|(_, value)| value.len())
        .or_else(|| Some((begun()?, "")))?;
    Some(use_control(control, value, words))
}

fn use_control(control: Control, value: &str, words: &Words) -> Request {
    let id = control.id();
    let is = |message, english| same(value, &words.say(message)) || same(value, english);
    let input = match control {
        _ if !control.is_enabled() => None,
        Control::Field(_) => Some(Input::Fill(id, value.into())),
        Control::Slider(slider) => {
            let turn = value
                .parse()
                .ok()
                .filter(|turn| (slider.first..=slider.last).contains(turn));
            turn.map(|turn| Input::Pick(id, turn))
        }
        _ if value.is_empty() => Some(Input::Press(id)),
        Control::Choice(choice) => option(choice, value).map(|index| Input::Pick(id, index)),
        Control::Switch(switch) if is(msg::ON, "on") || is(msg::OFF, "off") => {
            return Request::Use(
                id,
                (is(msg::ON, "on") != switch.is_on).then_some(Input::Press(id)),
            );
        }
        Control::Switch(_) | Control::Button(_) | Control::Row(_) => None,
    };
    if input.is_some() {
        return Request::Use(id, input);
    }
    let is_refused = control.is_enabled() && !value.is_empty();
    let refusal = is_refused.then(|| {
        words.say(msg::TypedBadValue {
            value: printable(value),
        })
    });
    Request::Say(
        words.sentences(
            refusal
                .into_iter()
                .chain([control_in_words(control, words)]),
        ),
    )
}

/// The option with this name, or the only one whose name begins so.
fn option(choice: &Choice, value: &str) -> Option<usize> {
    let options = &choice.options;
    let begun = (0..options.len()).filter(|&at| folded(&options[at]).starts_with(&folded(value)));
    options
        .iter()
        .position(|option| same(option, value))
        .or_else(|| only(begun))
}

/// What follows in `text`, if it begins with the whole words of `start`.
fn after_words<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let mut ends = text
        .match_indices(char::is_whitespace)
        .map(|(at, _)| at)
        .chain([text.len()]);
    ends.find(|&end| same(&text[..end], start))
        .map(|end| text[end..].trim())
}

fn same(first: &str, second: &str) -> bool {
    folded(first) == folded(second)
}

/// A keyboard has no key for the × of `4×4`.
fn folded(text: &str) -> String {
    text.to_lowercase().replace('×', "x")
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
