use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use twenty48_app::native::library;
use twenty48_app::{Form, Habit, Job, Language, Level, Settings, Survey, Words, grouped, msg};
use twenty48_coach::Coach;
use twenty48_core::{FourProbability, Move, Target, Tile};
use twenty48_storage::{Statistics, Summary};

use crate::options::Format;
use crate::output::{self, OnClosedPipe, Out, json_line};
use crate::table::{self, sparkline};

const BAR_WIDTH: usize = 24;

#[derive(Serialize)]
struct Line<'a> {
    size: String,
    fours: FourProbability,
    target: Target,
    games: usize,
    wins: usize,
    best: u64,
    unaided_best: Option<u64>,
    mean_score: u64,
    top_tiles: &'a BTreeMap<Tile, usize>,
    time_ms: u64,
    recent: &'a [u64],
    usual: Option<Tile>,
    accuracy: &'a [f32],
    habit: Option<HabitLine<'a>>,
    splits: Vec<SplitLine>,
}

#[derive(Serialize)]
struct SplitLine {
    tile: Tile,
    turn: usize,
    time_ms: Option<u64>,
}

#[derive(Serialize)]
struct HabitLine<'a> {
    kind: &'static str,
    text: String,
    advice: String,
    games: usize,
    examples: Vec<ExampleLine<'a>>,
}

#[derive(Serialize)]
struct ExampleLine<'a> {
    game: &'a str,
    line: usize,
    turn: usize,
    r#move: Move,
    best: Move,
}

pub fn run(format: Format) -> anyhow::Result<()> {
    let mut library = library();
    let history = crate::saved::read_history(&mut library);
    let all = history.statistics();
    let words = output::words(&library);
    let strength = Settings::load(library.store()).0.strength;
    let mut coach = Coach::new();
    let mut out = output::stdout(OnClosedPipe::Exit);
    for (index, stats) in all.iter().enumerate() {
        let mut survey = Survey::new(stats.rule_set, &mut library, strength);
        while !survey.is_done() {
            survey.step(&mut library, &mut coach);
        }
        let form = survey.form(history.median_max_tile(stats.rule_set.size, stats.rule_set.fours));
        if format.json {
            json_line(&mut out, &line(stats, &form))?;
        } else {
            out.write_all(if index == 0 { b"" } else { b"\n" })?;
            print(&mut out, stats, &form, &words)?;
            print_splits(&mut out, stats, &words)?;
            print_habit(&mut out, &form, &words)?;
        }
    }
    if all.is_empty() && !format.json {
        writeln!(out, "{}", words.say(msg::NO_OWN_GAMES_YET))?;
    }
    Ok(out.flush()?)
}

fn print(out: &mut Out, stats: &Statistics, form: &Form, words: &Words) -> io::Result<()> {
    let unaided = stats
        .best_unaided_score
        .map_or(words.say(msg::NONE_YET), grouped);
    let recent = stats.recent_scores.iter().map(|&score| score as f64);
    writeln!(out, "{}", words.rule_set(stats.rule_set))?;
    let mut figures = vec![
        (msg::BEST_SCORE, grouped(stats.best_score)),
        (msg::UNAIDED_BEST, unaided),
        (msg::GAMES, stats.game_count.to_string()),
        (msg::WINS, stats.win_count.to_string()),
        (msg::MEAN_SCORE, grouped(stats.mean_score)),
        (msg::TIME_PLAYED, words.duration(stats.millis)),
        (
            msg::RECENT_SCORES,
            sparkline(recent.clone(), recent.fold(1.0, f64::max)),
        ),
    ];
    figures.extend(form.usual.map(|tile| (msg::USUAL_TILE, tile.to_string())));
    figures.extend(form.accuracy().map(|mean| {
        let each = sparkline(form.accuracies.iter().map(|&it| it.into()), 100.0);
        (msg::ACCURACY, format!("{}% {each}", mean as u8))
    }));
    let figures = figures
        .into_iter()
        .map(|(name, value)| (words.say(name), value));
    table::print_named(out, "  ", &Vec::from_iter(figures))?;
    writeln!(out, "  {}", words.say(msg::TOP_TILES))?;
    stats
        .max_tile_counts
        .iter()
        .rev()
        .try_for_each(|(tile, count)| {
            let bar = "█".repeat((BAR_WIDTH * count).div_ceil(stats.game_count));
            writeln!(out, "  {tile:>13}  {bar} {}", grouped(*count as u64))
        })
}

fn print_splits(out: &mut Out, stats: &Statistics, words: &Words) -> io::Result<()> {
    if !stats.best_splits.is_empty() {
        writeln!(out, "  {}", words.say(msg::BEST_SPLITS))?;
    }
    stats
        .best_splits
        .iter()
        .try_for_each(|split| writeln!(out, "  {:>13}  {}", split.tile, words.split(split)))
}

fn print_habit(out: &mut Out, form: &Form, words: &Words) -> io::Result<()> {
    let Some(habit) = &form.habit else {
        return Ok(());
    };
    let [found, cure] = words.habit_found(habit, form);
    let lesson = format!("twenty48 --level {}", Level::teaching(habit.kind).number);
    let lesson = words.say(msg::Named {
        name: words.say(msg::LESSON),
        value: lesson,
    });
    writeln!(out, "  {found}\n  {cure}\n  {lesson}")?;
    habit.examples.iter().try_for_each(|(game, example)| {
        let name = output::shell_word(game.name());
        let line_option = match game.variations.len() {
            1 if game.current.is_finished => String::new(),
            _ => format!(" --line {}", find_reviewed_line(game)),
        };
        let turn = words.say(msg::Ungraded { turn: example.turn });
        let value = words.example(example);
        let told = words.say(msg::Named { name: turn, value });
        writeln!(out, "    twenty48 review {name}{line_option}  {told}")
    })
}

/// Returns the number, from 1, of the variation of `game` that its examples are from.
fn find_reviewed_line(game: &Summary) -> usize {
    game.best_finished_index().unwrap_or(game.best_index) + 1
}

fn habit_line(habit: &Habit) -> HabitLine<'_> {
    let [text, advice] = Words::new(Language::ENGLISH).habit(habit.kind);
    let examples = habit.examples.iter().map(|(game, example)| ExampleLine {
        game: game.name(),
        line: find_reviewed_line(game),
        turn: example.turn,
        r#move: example.played,
        best: example.best,
    });
    HabitLine {
        kind: habit.kind.name(),
        text,
        advice,
        games: habit.games,
        examples: examples.collect(),
    }
}

fn line<'a>(stats: &'a Statistics, form: &'a Form) -> Line<'a> {
    Line {
        size: stats.rule_set.size.to_string(),
        fours: stats.rule_set.fours,
        target: stats.rule_set.target,
        games: stats.game_count,
        wins: stats.win_count,
        best: stats.best_score,
        unaided_best: stats.best_unaided_score,
        mean_score: stats.mean_score,
        top_tiles: &stats.max_tile_counts,
        time_ms: stats.millis,
        recent: &stats.recent_scores,
        usual: form.usual,
        accuracy: &form.accuracies,
        splits: Vec::from_iter(stats.best_splits.iter().map(|it| SplitLine {
            tile: it.tile,
            turn: it.turn,
            time_ms: it.millis,
        })),
        habit: form.habit.as_ref().map(habit_line),
    }
}
