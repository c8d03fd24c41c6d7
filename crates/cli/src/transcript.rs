//! A game as a stream of lines, for a script and for a printed replay.

use std::io::{self, Write};

use twenty48_app::{Command, Notice, Words};
use twenty48_coach::Advice;
use twenty48_core::{Event, Game, Refusal};

use crate::json::{HintLine, TurnLine};
use crate::output::{self, OnClosedPipe, Out, json_line};

pub struct Transcript {
    out: Out,
    /// None for JSON, which is never translated.
    words: Option<Words>,
}

impl Transcript {
    pub fn new(words: Option<Words>, on_closed_pipe: OnClosedPipe) -> Self {
        Self {
            out: output::stdout(on_closed_pipe),
            words,
        }
    }

    pub fn opening(&mut self, game: &Game) -> io::Result<()> {
        match &self.words {
            None => json_line(
                &mut self.out,
                &TurnLine::new(None, &game.opening_events(), game),
            ),
            Some(words) => tell(
                &mut self.out,
                &words.opening(game),
                &words.board(game.board()),
            ),
        }
    }

    pub fn turn(&mut self, command: Command, events: &[Event], game: &Game) -> io::Result<()> {
        match &self.words {
            None => json_line(&mut self.out, &TurnLine::new(Some(command), events, game)),
            Some(words) => tell(
                &mut self.out,
                &words.turn(command, events, game),
                &words.board(game.board()),
            ),
        }
    }

    pub fn refusal(&mut self, command: Command, why: Refusal, game: &Game) -> io::Result<()> {
        match &self.words {
            None => self.turn(command, &[], game),
            Some(words) => writeln!(self.out, "{}", words.refusal(why)),
        }
    }

    /// None is a level's refusal to give one.
    pub fn hint(&mut self, hint: Option<&Advice>) -> io::Result<()> {
        match &self.words {
            None => json_line(&mut self.out, &HintLine::new(hint)),
            Some(words) => writeln!(
                self.out,
                "{}",
                hint.map_or_else(
                    || words.notice(&Notice::NoCoachInLevel),
                    |hint| words.advice(hint)
                )
            ),
        }
    }

    pub fn is_json(&self) -> bool {
        self.words.is_none()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn tell(out: &mut Out, news: &str, rows: &[String]) -> io::Result<()> {
    writeln!(out, "{news}")?;
    rows.iter().try_for_each(|row| writeln!(out, "  {row}"))
}
