//! `twenty48-gui` under Xvfb, beside an empty macroquad window and GNOME 2048.

use std::process::Command;
use std::time::{Duration, Instant};

use twenty48_tests::{Desktop, eventually, memory};
use xshell::{Shell, cmd};

use super::fixtures::Fixtures;
use super::{heading, median, row, time, timed};

/// Where Debian puts it.
const PEER: &str = "/usr/games/gnome-2048";

pub fn run(sh: &Shell, fixtures: &Fixtures) -> anyhow::Result<()> {
    cmd!(
        sh,
        "cargo build --quiet --release --package twenty48-gui --example empty_window"
    )
    .quiet()
    .run()?;
    let desktop = Desktop::default();
    let player = &fixtures.player;
    let ours = |home: &str, args| {
        let mut command = player.gui(args);
        command.env("TWENTY48_HOME", player.path(home));
        command
    };
    let mut cases = vec![
        (
            "An empty macroquad window",
            player.windowed(
                sh.current_dir()
                    .join("target/release/examples/empty_window"),
                "",
            ),
        ),
        ("twenty48-gui", ours("home-0", "")),
        (
            "twenty48-gui, 10,000 games in the history",
            ours("home-10000", ""),
        ),
        (
            "twenty48-gui, replaying a million moves",
            ours("home-0", "1000000.2048"),
        ),
    ];
    cases.extend(
        sh.path_exists(PEER)
            .then(|| ("GNOME 2048", player.windowed(PEER, ""))),
    );
    let rounds: Vec<Vec<_>> = (0..15)
        .map(|_| {
            cases
                .iter_mut()
                .map(|(_, command)| start(&desktop, command))
                .collect()
        })
        .collect();
    heading(&["Window", "Start to first frame", "Peak memory"]);
    for (index, (name, _)) in cases.iter().enumerate() {
        let samples = || rounds.iter().map(|round| round[index]);
        row(
            name,
            [
                time(median(samples().map(|(took, _)| took))),
                format!("{:.0} MiB", median(samples().map(|(_, memory)| memory))),
            ],
        );
    }
    answers(&desktop, &mut ours("home-0", "--from classic-4000.2048"));
    Ok(())
}

fn start(desktop: &Desktop, command: &mut Command) -> (Duration, f64) {
    let began = Instant::now();
    let window = desktop.open(command.stderr(std::process::Stdio::null()));
    let took = began.elapsed();
    std::thread::sleep(Duration::from_millis(400));
    (took, memory(window.process.0.id(), "VmHWM"))
}

fn answers(desktop: &Desktop, command: &mut Command) {
    let window = desktop.open(command);
    let answer = |keys: &str| {
        let before = window.settled();
        let key = desktop.keycode(keys);
        timed(|| {
            desktop.strike(key);
            eventually(|| (window.picture() != before).then_some(()))
        })
    };
    heading(&["Window, from rest", "Key to frame"]);
    row("First hint", [time(answer("t"))]);
    row(
        "Undo or redo",
        [time(median(["z", "y"].repeat(8).into_iter().map(answer)))],
    );
    row("Autoplay", [time(answer("p"))]);
    desktop.press("Space");
    std::thread::sleep(Duration::from_secs(3));
    window.settled();
    let used = window.processor_time();
    std::thread::sleep(Duration::from_secs(5));
    println!(
        "\nAt rest the window used {} of processor time in 5 s.",
        time(window.processor_time().saturating_sub(used))
    );
}
