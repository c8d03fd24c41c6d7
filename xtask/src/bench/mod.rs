//! Times all that a player waits for, through each interface, and prints Markdown tables.

mod fixtures;
mod library;
mod screens;
mod terminal;
mod window;

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use xshell::{Shell, cmd};

use fixtures::Fixtures;

#[derive(Args)]
pub struct Options {
    /// All of them by default
    interfaces: Vec<Interface>,
    /// A peer's command that prints its moves a second, to run between our own runs
    #[arg(long, value_name = "COMMAND")]
    peer: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Interface {
    Library,
    Terminal,
    Window,
    Browser,
}

pub fn run(sh: &Shell, options: &Options) -> anyhow::Result<()> {
    if cfg!(debug_assertions) {
        let arguments = std::env::args_os().skip(1);
        return Ok(cmd!(
            sh,
            "cargo run --quiet --release --package xtask -- {arguments...}"
        )
        .quiet()
        .run()?);
    }
    let programs = crate::build_release(sh)?;
    let fixtures = Fixtures::fresh()?;
    let wanted =
        |interface| options.interfaces.is_empty() || options.interfaces.contains(&interface);
    if wanted(Interface::Library) {
        library::run(&fixtures, options.peer.as_deref())?;
        screens::run(&fixtures)?;
    }
    if wanted(Interface::Terminal) {
        terminal::run(&fixtures)?;
    }
    if wanted(Interface::Window) {
        window::run(sh, &fixtures)?;
    }
    if wanted(Interface::Browser) {
        crate::web::build(sh)?;
        cmd!(sh, "npm ci --silent --prefix tests/browser")
            .quiet()
            .run()?;
        let veteran = fixtures.player.path(fixtures::VETERAN);
        cmd!(sh, "node tests/browser/bench.js {veteran}")
            .env("TWENTY48_BIN", programs)
            .quiet()
            .run()?;
    }
    Ok(())
}

fn heading(columns: &[&str]) {
    println!(
        "\n| {} |\n| --- |{}",
        columns.join(" | "),
        " --: |".repeat(columns.len() - 1)
    );
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!("| {name} | {} |", Vec::from_iter(cells).join(" | "));
}

fn median<T: PartialOrd>(samples: impl IntoIterator<Item = T>) -> T {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by(|a, b| a.partial_cmp(b).expect("samples are numbers"));
    samples.swap_remove(samples.len() / 2)
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed()
}

fn median_time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    median((0..runs).map(|_| timed(&mut work)))
}

/// To about three figures.
fn time(duration: Duration) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs"), (1.0, "ns")];
    let nanos = duration.as_nanos() as f64;
    let (scale, unit) = units
        .into_iter()
        .find(|&(scale, _)| nanos >= scale)
        .unwrap_or(units[3]);
    format!(
        "{:.*} {unit}",
        usize::from(nanos / scale < 100.0),
        nanos / scale
    )
}

/// One more run under GNU time, whose own start would count in a timed one.
fn peak_memory(command: &Command, input: Stdio) -> anyhow::Result<String> {
    let mut timer = Command::new("time");
    timer
        .args(["--format", "%M"])
        .arg(command.get_program())
        .args(command.get_args());
    timer.envs(
        command
            .get_envs()
            .filter_map(|(key, value)| Some((key, value?))),
    );
    let output = timer
        .current_dir(command.get_current_dir().unwrap_or(".".as_ref()))
        .stdin(input)
        .stdout(Stdio::null())
        .output()?;
    Ok(format!(
        "{:.0} MiB",
        String::from_utf8(output.stderr)?.trim().parse::<f64>()? / 1024.0
    ))
}
