use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use twenty48_app::native::{library, read_game};
use twenty48_app::{Words, msg, printable};
use twenty48_core::{Board, Game};
use twenty48_storage::VariationSummary;

use crate::json::{GameLine, max_tile};
use crate::options::Format;
use crate::output::{self, OnClosedPipe, complain, json_line};

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  twenty48 verify *.2048 *.vrs --json")]
pub struct Options {
    /// Saved games in either format, or games as `twenty48 games` lists them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    ok: bool,
    #[serde(flatten)]
    facts: Option<&'a Facts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Facts {
    moves: usize,
    score: u64,
    max_tile: u64,
    over: bool,
    time_ms: u64,
    board: Board,
    seed: Option<u64>,
    seeded_from: Option<usize>,
    follows_seed: Option<bool>,
    first_unseeded_turn: Option<usize>,
    line: usize,
    lines: Vec<GameLine>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut out = output::stdout(OnClosedPipe::Continue);
    let mut failures = 0;
    let mut library = library();
    let words = output::words(&library);
    for path in &options.files {
        let file = path.to_string_lossy();
        let outcome = read_game(&mut library, path).map(|game| Facts::of(&game));
        output::print_damage_reports(&mut library);
        if options.format.json {
            let facts = outcome.as_ref().ok();
            let error = outcome.as_ref().err();
            let error = error.map(|fault| fault.cause.to_string());
            json_line(
                &mut out,
                &Line {
                    file: &file,
                    ok: outcome.is_ok(),
                    facts,
                    error,
                },
            )?;
        } else if let Ok(facts) = &outcome {
            writeln!(out, "{}", facts.in_words(&file, &words))?;
        }
        if let Err(fault) = outcome {
            out.flush()?;
            complain(fault);
            failures += 1;
        }
    }
    out.flush()?;
    anyhow::ensure!(
        failures == 0,
        "{failures} of {} failed",
        options.files.len()
    );
    Ok(())
}

impl Facts {
    fn of(game: &Game) -> Self {
        let seeded_from = Some(game.line().seeded_from).filter(|&first| first <= game.turn());
        let first_unseeded_turn = seeded_from.and_then(|_| game.first_unseeded_turn());
        Self {
            moves: game.turn(),
            score: game.score(),
            max_tile: max_tile(game.board()),
            over: game.is_over(),
            time_ms: game.millis(),
            board: *game.board(),
            seed: seeded_from.map(|_| game.seed()),
            seeded_from,
            follows_seed: seeded_from.map(|_| first_unseeded_turn.is_none()),
            first_unseeded_turn,
            line: game.cursor().line + 1,
            lines: GameLine::all(VariationSummary::all(game)),
        }
    }

    fn in_words(&self, file: &str, words: &Words) -> String {
        let spawns = match (self.seed.zip(self.seeded_from), self.first_unseeded_turn) {
            (None, _) => words.say(msg::SPAWNS_UNSEEDED),
            (Some((seed, _)), Some(turn)) => words.say(msg::SpawnsStray { seed, turn }),
            (Some((seed, 0 | 1)), None) => words.say(msg::SpawnsFollow { seed }),
            (Some((seed, turn)), None) => words.say(msg::SpawnsFollowFrom { seed, turn }),
        };
        let lines = self.lines.len();
        let line = (lines > 1).then(|| {
            words.say(msg::LineOf {
                line: self.line,
                lines,
            })
        });
        let facts = words.list(line.into_iter().chain([
            words.moves(self.moves),
            words.say(msg::VerifiedScore { score: self.score }),
            words.say(msg::TopTile {
                tile: self.max_tile,
            }),
            words.say(if self.over {
                msg::TAG_OVER
            } else {
                msg::TAG_UNFINISHED
            }),
        ]));
        words.say(msg::Verified {
            file: printable(file),
            facts,
            spawns,
        })
    }
}
