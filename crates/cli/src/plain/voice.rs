//! Where plain words go. With `--json`, standard output has only the game's JSON lines.

use std::fmt::Display;
use std::io::{self, Write};

use twenty48_app::view::Tone;
use twenty48_app::{Effect, Screens};

use crate::json::{HintLine, TurnLine};
use crate::options::Format;
use crate::output::{self, OnClosedPipe, Out, complain, json_line};

pub struct Voice {
    out: Out,
    is_json: bool,
    lines_told: usize,
}

impl Voice {
    pub fn new(format: Format) -> Self {
        Self {
            out: output::stdout(OnClosedPipe::Exit),
            is_json: format.json,
            lines_told: 0,
        }
    }

    pub fn is_json(&self) -> bool {
        self.is_json
    }

    pub fn lines_told(&self) -> usize {
        self.lines_told
    }

    pub fn say(&mut self, lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
        for line in lines {
            self.lines_told += 1;
            if self.is_json {
                self.out.flush()?;
                writeln!(io::stderr(), "{line}")?;
            } else {
                writeln!(self.out, "{line}")?;
            }
        }
        Ok(())
    }

    /// Passes on what a screen said: a fault as an error, and no board that JSON has given.
    pub fn tell(&mut self, text: &str, screens: &Screens) -> io::Result<()> {
        let app = screens.app();
        let message = screens.view().message.as_ref();
        if message.is_some_and(|it| it.tone == Tone::Bad && it.text == text) {
            self.lines_told += 1;
            self.out.flush()?;
            complain(text);
            return Ok(());
        }
        let has_board = || {
            app.words()
                .board(app.game().board())
                .iter()
                .all(|row| text.contains(row))
        };
        if self.is_json && screens.depth() == 0 && has_board() {
            Ok(())
        } else {
            self.say([text])
        }
    }

    /// Prints the JSON line for an effect of play, if JSON is wanted.
    pub fn report(&mut self, effect: &Effect, screens: &Screens) -> io::Result<()> {
        if !self.is_json || screens.depth() > 0 {
            return Ok(());
        }
        let game = screens.app().game();
        let out = &mut self.out;
        match effect {
            Effect::Opened => json_line(out, &TurnLine::new(None, &game.opening_events(), game)),
            Effect::Turn {
                command, events, ..
            } => json_line(out, &TurnLine::new(Some(*command), events, game)),
            Effect::Refused(command, _) => {
                json_line(out, &TurnLine::new(Some(*command), &[], game))
            }
            Effect::Hint(hint) => json_line(out, &HintLine::new(hint.as_deref())),
            _ => return Ok(()),
        }?;
        self.lines_told += 1;
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
