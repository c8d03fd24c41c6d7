//! Tools for making levels.

mod difficulty;
mod invent;
mod pupil;

use anyhow::Context;
use clap::Args;
use twenty48_app::{Language, Level, solve_level};
use twenty48_core::{Goal, Move};
use xshell::Shell;

use difficulty::{Style, solved_percent};

const SEARCH_WIDTH: usize = 5000;

#[derive(Args)]
pub struct Options {
    /// Search for a solution to this level instead
    #[arg(long, value_name = "N")]
    solve: Option<usize>,
    /// Search for another board for this lesson instead
    #[arg(long, value_name = "N", conflicts_with = "solve")]
    invent: Option<usize>,
    /// Where that search begins
    #[arg(long, default_value_t = 1, requires = "invent")]
    seed: u64,
}

/// Prints how hard each level is, or what is asked about one of them.
pub fn run(sh: &Shell, options: &Options) -> anyhow::Result<()> {
    let levels =
        Level::parse_all(&sh.read_file("crates/app/levels.ini")?).map_err(anyhow::Error::msg)?;
    let level = |number| {
        levels
            .iter()
            .find(|it| it.number == number)
            .context("there is no such level")
    };
    if let Some(number) = options.solve {
        let moves = solve_level(&level(number)?.game(), SEARCH_WIDTH)
            .context("no solution was found within the limit")?;
        println!("# {} moves\nsolution = {}", moves.len(), initials(&moves));
    } else if let Some(number) = options.invent {
        let kind = level(number)?.lesson.context("that level is no lesson")?;
        let Level {
            board,
            seed,
            challenge,
            solution,
            ..
        } = invent::lesson(kind, options.seed).context("none was found")?;
        let goal = match challenge.goal {
            Goal::Tile(tile) => format!("tile {tile}"),
            Goal::Corner(tile) => format!("corner {tile}"),
            Goal::Hold(tile) => format!("hold {tile}"),
            Goal::Score(score) => format!("score {score}"),
            Goal::Clear(tiles) => format!("clear {tiles}"),
            Goal::EmptyCells(cells) => format!("room {cells}"),
        };
        println!("board = {board}\nseed = {seed}\ngoal = {goal}");
        println!(
            "par = {}\nlimit = {}\nsolution = {}",
            challenge.par,
            challenge.limit,
            initials(&solution)
        );
    } else {
        print_table(&levels);
    }
    Ok(())
}

fn initials(moves: &[Move]) -> String {
    moves.iter().map(|mv| &mv.name()[..1]).collect()
}

fn print_table(levels: &[Level]) {
    println!("| Level | Name | Shortest | Par | Limit | Random | Corner-hugging | Its advice |");
    println!("| --: | --- | --: | --: | --: | --: | --: | --: |");
    for level in levels {
        let percent = |style| format!("{:.1}%", solved_percent(level, style));
        let found = solve_level(&level.game(), SEARCH_WIDTH);
        println!(
            "| {} | {} | {} | {} | {} | {} | {} | {} |",
            level.number,
            level.name(Language::ENGLISH),
            found
                .map_or(usize::MAX, |it| it.len())
                .min(level.solution.len()),
            level.challenge.par,
            level.challenge.limit,
            percent(Style::Random),
            percent(Style::Corner),
            level
                .lesson
                .map(Style::Pupil)
                .map(percent)
                .unwrap_or_default(),
        );
    }
}
