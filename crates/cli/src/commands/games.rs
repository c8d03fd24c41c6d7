use std::io::Write;

use serde::Serialize;
use twenty48_app::native::{HOST, library};
use twenty48_app::{Library, Words, grouped, msg, printable};
use twenty48_core::{Board, FourProbability, Mark, Origin, Target, VariationKind};
use twenty48_storage::Summary;

use crate::json::{GameLine, max_tile};
use crate::options::Format;
use crate::output::{self, OnClosedPipe, json_line};
use crate::table;

#[derive(Serialize)]
struct Line<'a> {
    id: &'a str,
    file: String,
    moves: usize,
    score: u64,
    max_tile: u64,
    over: bool,
    won: bool,
    size: String,
    fours: FourProbability,
    target: Target,
    seed: u64,
    origin: &'static str,
    copy: bool,
    counts: bool,
    undo_allowed: bool,
    undo: bool,
    hints: bool,
    retry: bool,
    review: bool,
    autoplay: bool,
    recovered: bool,
    started_at: u64,
    played_at: u64,
    time_ms: u64,
    board: &'a Board,
    line: usize,
    lines: Vec<GameLine>,
}

pub fn run(format: Format) -> anyhow::Result<()> {
    let mut library = library();
    let history = crate::saved::read_history(&mut library);
    let mut out = output::stdout(OnClosedPipe::Exit);
    let words = output::words(&library);
    if format.json {
        history
            .games()
            .iter()
            .try_for_each(|game| json_line(&mut out, &line(game, &library)))?;
    } else if history.games().is_empty() {
        writeln!(out, "{}", words.say(msg::NO_GAMES_YET))?;
    } else {
        let left = |heading| words.say(heading);
        let right = |heading| format!(">{}", words.say(heading));
        let headings = [
            left(msg::HEADING_GAME),
            left(msg::HEADING_LAST_PLAYED),
            left(msg::RULES),
            right(msg::SCORE),
            right(msg::HEADING_TOP),
            right(msg::HEADING_MOVES),
            left(msg::HEADING_NOTES),
        ];
        let headings = headings.each_ref().map(String::as_str);
        let games = history.games().iter();
        table::print(
            &mut out,
            headings,
            games.map(|game| row(game, history.abbreviate_name(game), &words)),
        )?;
    }
    Ok(out.flush()?)
}

fn row(game: &Summary, name: &str, words: &Words) -> [String; 7] {
    let best = game.best_variation();
    [
        printable(name),
        HOST.format_local_time(game.metadata.played_at),
        words.rules(game.rules),
        grouped(best.score),
        max_tile(&game.best_board).to_string(),
        grouped(best.move_count as u64),
        words.list(words.notes(game, best)),
    ]
}

fn line<'a>(game: &'a Summary, library: &Library) -> Line<'a> {
    let metadata = game.metadata;
    Line {
        id: game.name(),
        file: library.locate_game(game),
        moves: game.current.move_count,
        score: game.current.score,
        max_tile: max_tile(&game.current_board),
        over: game.current_board.is_stuck(),
        won: game.current.is_won,
        size: game.rules.size.to_string(),
        fours: game.rules.fours,
        target: game.rules.target,
        seed: game.seed,
        origin: match metadata.origin {
            Origin::Fresh => "fresh",
            Origin::ChosenSeed => "seed",
            Origin::GivenBoard => "board",
            Origin::Import | Origin::OwnImport => "import",
            Origin::Daily { .. } | Origin::DailyAgain { .. } => "daily",
            Origin::Level(_) => "level",
        },
        copy: metadata.copy_of.is_some(),
        counts: game.counts_in_statistics(),
        undo_allowed: game.rules.undo,
        undo: metadata.marks.has(Mark::Undo),
        hints: metadata.marks.has(Mark::Hints),
        retry: metadata.marks.has(Mark::Retry),
        review: metadata.marks.has(Mark::Review),
        autoplay: game.current.kind == VariationKind::Autoplay,
        recovered: metadata.marks.has(Mark::Recovered),
        started_at: metadata.started_at,
        played_at: metadata.played_at,
        time_ms: game.current_millis,
        board: &game.current_board,
        line: game.current_index + 1,
        lines: GameLine::all(game.variations.iter().copied()),
    }
}
