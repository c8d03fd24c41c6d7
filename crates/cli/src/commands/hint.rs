use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};

use clap::Args;
use serde::Serialize;
use twenty48_app::native::library;
use twenty48_app::{Library, Words, grouped, msg, printable};
use twenty48_coach::{Basis, Coach};
use twenty48_core::{Board, FourProbability, Size, Tile};

use crate::json::HintLine;
use crate::options::{Format, Thinking, UsualTile, board_in};
use crate::output::{self, OnClosedPipe, Out, json_line};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  twenty48 hint 2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,0
  twenty48 hint 000000001200a953 --json     Sixteen exponents: a is 1024
  twenty48 hint - --json < boards.txt       One board a line")]
pub struct Options {
    /// Rows split by / and cells by commas or spaces, with 0 or . for an empty cell; or - to read one a line
    #[arg(required = true)]
    board: Vec<String>,
    /// How often a new tile is a 4
    #[arg(long, value_name = "PCT", default_value = "10")]
    fours: FourProbability,
    #[command(flatten)]
    judged_as: UsualTile,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    format: Format,
}

/// No board takes as much, however it is written.
const LONGEST_LINE: u64 = 1 << 16;

/// What the hints for all the boards share.
struct Adviser<'a> {
    options: &'a Options,
    library: Library,
    words: Words,
    coach: Coach,
    /// The player's level on each size that has come up.
    levels: BTreeMap<Size, Option<Tile>>,
}

#[derive(Serialize)]
struct Fault {
    error: String,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let library = library();
    let mut adviser = Adviser {
        options,
        words: output::words(&library),
        library,
        coach: Coach::new(),
        levels: BTreeMap::new(),
    };
    let mut out = output::stdout(OnClosedPipe::Exit);
    if options.board == ["-"] {
        let mut invalid_count = 0;
        let result = adviser.answer_lines(&mut out, &mut invalid_count);
        // A closed pipe must not hide the invalid lines that came before it.
        if invalid_count > 0 && result.as_ref().err().is_none_or(output::is_closed_pipe) {
            anyhow::bail!("lines that are not boards: {invalid_count}");
        }
        return result;
    }
    adviser.answer(&board_in(&options.board)?, &mut out)?;
    Ok(out.flush()?)
}

impl Adviser<'_> {
    /// A line that is no board gets its answer too, so that the rest stay in step.
    fn answer_lines(&mut self, out: &mut Out, invalid_count: &mut usize) -> anyhow::Result<()> {
        let mut input = BufReader::with_capacity(64 << 10, io::stdin().lock());
        let mut line = Vec::new();
        for number in 1u64.. {
            if !input.buffer().contains(&b'\n') {
                out.flush()?;
            }
            line.clear();
            match input
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)? as u64
            {
                0 => break,
                LONGEST_LINE => anyhow::bail!("line {number} is over the limit of 64 KiB"),
                _ if line.trim_ascii().is_empty() => continue,
                _ => {}
            }
            match String::from_utf8_lossy(&line).parse() {
                Ok(board) => self.answer(&board, out)?,
                Err(fault) => {
                    *invalid_count += 1;
                    let error = format!("line {number}: {fault}");
                    if self.options.format.json {
                        json_line(out, &Fault { error })?;
                    } else {
                        writeln!(out, "{}", printable(&error))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn answer(&mut self, board: &Board, out: &mut Out) -> anyhow::Result<()> {
        let Options {
            fours,
            judged_as,
            thinking,
            format,
            ..
        } = *self.options;
        let strength = thinking.strength.unwrap_or_default();
        let own_level = || {
            let tile = self
                .library
                .wait_for_history()
                .median_max_tile(board.size(), fours);
            output::print_damage_reports(&mut self.library);
            tile
        };
        let usual = judged_as
            .usual
            .or_else(|| *self.levels.entry(board.size()).or_insert_with(own_level));
        if format.json {
            let advice = self.coach.advise_briefly(board, fours, strength, usual)?;
            return Ok(json_line(out, &HintLine::new(Some(&advice)))?);
        }
        let advice = self.coach.advise(board, fours, strength, usual)?;
        let is_exact = advice.hint.basis == Basis::Exact && advice.hint.best.is_some();
        let points = is_exact.then(|| {
            self.words.say(msg::HintExpect {
                points: grouped(advice.hint.highest().round() as u64),
            })
        });
        Ok(writeln!(
            out,
            "{}",
            self.words
                .sentences([self.words.advice(&advice)].into_iter().chain(points))
        )?)
    }
}
