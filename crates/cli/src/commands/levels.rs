use std::io::Write;

use serde::Serialize;
use twenty48_app::native::library;
use twenty48_app::{Language, Level, Standing, Words, msg};
use twenty48_core::Board;

use crate::options::Format;
use crate::output::{self, OnClosedPipe, json_line};
use crate::table;

#[derive(Serialize)]
struct Line<'a> {
    level: usize,
    name: &'a str,
    goal: String,
    par: u32,
    limit: u32,
    stars: u8,
    open: bool,
    board: &'a Board,
    seed: u64,
}

pub fn run(format: Format) -> anyhow::Result<()> {
    let mut library = library();
    let mut out = output::stdout(OnClosedPipe::Exit);
    let standings = Level::standings(&crate::saved::read_history(&mut library));
    if format.json {
        let english = Words::new(Language::ENGLISH);
        standings
            .iter()
            .try_for_each(|standing| json_line(&mut out, &line(standing, &english)))?;
    } else {
        let words = output::words(&library);
        let [name, goal, par, stars] = [
            msg::HEADING_NAME,
            msg::HEADING_GOAL,
            msg::HEADING_PAR,
            msg::HEADING_STARS,
        ]
        .map(|it| words.say(it));
        let headings = [">", &name, &goal, &format!(">{par}"), &stars];
        table::print(
            &mut out,
            headings,
            standings.iter().map(|standing| row(standing, &words)),
        )?;
    }
    Ok(out.flush()?)
}

fn row(standing: &Standing, words: &Words) -> [String; 5] {
    let Line {
        level,
        name,
        goal,
        par,
        stars,
        open,
        ..
    } = line(standing, words);
    let stars = if open {
        crate::screen::stars(stars)
    } else {
        words.say(msg::LOCKED)
    };
    [level.to_string(), name.into(), goal, par.to_string(), stars]
}

fn line(
    &Standing {
        level,
        stars,
        is_open,
    }: &Standing,
    words: &Words,
) -> Line<'static> {
    Line {
        level: level.number,
        name: level.name(words.language()),
        goal: words.goal(level.challenge.goal),
        par: level.challenge.par,
        limit: level.challenge.limit,
        stars,
        open: is_open,
        board: &level.board,
        seed: level.seed,
    }
}
