//! `twenty48`, as a whole process.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Context;
use serde_json::Value;
use twenty48_app::native::HOST;
use twenty48_tests::{Pty, memory, program};

use super::fixtures::{Fixtures, HISTORIES, LENGTHS, VETERAN, forget_caches};
use super::{heading, median, peak_memory, row, time, timed};

/// Where Debian puts 2048.c.
const PEER: &str = "/usr/games/2048";

pub fn run(fixtures: &Fixtures) -> anyhow::Result<()> {
    on_a_terminal(fixtures);
    let by_length = |name, args: &str| {
        series(
            fixtures,
            name,
            &LENGTHS.map(|moves| args.replace('#', &moves.to_string())),
        )
    };
    heading(&[
        "Terminal, 8×8, by moves",
        "1,000",
        "100,000",
        "1,000,000",
        "Peak memory",
    ]);
    by_length("`verify`", "verify #.2048")?;
    by_length("`verify`, .vrs", "verify #.vrs")?;
    by_length("`convert`", "convert #.vrs out.2048 --force")?;
    by_length("`replay --at`", "replay #.2048 --at 999")?;
    let play = format!("--size 8 --seed {}", fixtures.seed);
    by_length("Script", &format!("{play} <#.txt"))?;
    by_length("Script, `--json`", &format!("{play} --json <#.txt"))?;
    by_length(
        "Script, `--json --save`",
        &format!("{play} --json --save out.2048 --force <#.txt"),
    )?;

    heading(&[
        "Terminal, by games in the history",
        "0",
        "10",
        "1,000",
        "10,000",
        "Peak memory",
    ]);
    for (name, args) in [
        ("`games`", "games"),
        ("`games --json`", "games --json"),
        ("`stats`", "stats"),
        ("`stats`, caches lost", "stats !"),
        ("`backup`", "backup #.zip --force"),
    ] {
        series(
            fixtures,
            name,
            &HISTORIES.map(|games| format!("{args} @home-#").replace('#', &games.to_string())),
        )?;
    }
    let imports = HISTORIES.map(|games| format!("import {games}.zip ~"));
    series(fixtures, "`import` of that backup", &imports)?;

    heading(&[
        "Terminal, with 1,000 finished games",
        "First time",
        "Again",
        "Peak memory",
    ]);
    series(
        fixtures,
        "`stats`",
        &[" !", ""].map(|mark| format!("stats @{VETERAN}{mark}")),
    )?;
    bots(fixtures)?;

    heading(&[
        "Terminal, the coach",
        "`fast`",
        "`normal`",
        "`best`",
        "Peak memory",
    ]);
    let board = super::fixtures::opening_of(&fixtures.classics[0], 3000)
        .board()
        .to_string();
    let jobs = [
        ("`hint`, 4×4", format!("hint {board}")),
        ("`hint`, 2×3", "hint 2,0,0/0,0,2".into()),
        (
            "`hint`, 8×8",
            format!(
                "hint {}",
                super::fixtures::long_game(fixtures.seed, 100_000).board()
            ),
        ),
        ("`review`, 400 moves", "review classic-400.2048".into()),
        ("`review`, 4,000 moves", "review classic-4000.2048".into()),
        (
            "`auto`, ten games of 3×3",
            format!("auto --size 3 --games 10 --seed {}", fixtures.seed),
        ),
    ];
    jobs.iter().try_for_each(|(name, args)| {
        series(
            fixtures,
            name,
            &["fast", "normal", "best"].map(|strength| format!("{args} --strength {strength}")),
        )
    })
}

fn bots(fixtures: &Fixtures) -> anyhow::Result<()> {
    const COUNTS: [usize; 3] = [1000, 10_000, 100_000];
    heading(&[
        "Terminal, for bots",
        "1,000",
        "10,000",
        "100,000",
        "Peak memory",
    ]);
    let boards = fixtures.classics.iter().flat_map(|game| {
        let mut game = game.clone();
        (0..game.turn()).step_by(10).map(move |turn| {
            game.seek(turn);
            format!("{}\n", game.board())
        })
    });
    let boards = Vec::from_iter(boards.cycle().take(COUNTS[2]));
    for count in COUNTS {
        let file = fixtures.player.path(format!("boards-{count}.txt"));
        fs::write(file, boards[..count].concat())?;
    }
    let hints = COUNTS.map(|count| format!("hint - --json <boards-{count}.txt"));
    series(fixtures, "`hint -`, by boards", &hints)?;

    let manual = include_str!("../../../docs/bots.md");
    let source = manual
        .split("```rust")
        .nth(1)
        .and_then(|it| it.split("```").next());
    fs::write(
        fixtures.player.path("bot.rs"),
        source.context("the manual has no bot")?,
    )?;
    let built = fixtures.player.command("rustc", "-O bot.rs").status()?;
    anyhow::ensure!(built.success(), "the manual's bot does not build");
    let args = format!("auto --games 1000 --seed {} --json -- ./bot", fixtures.seed);
    let output = fixtures
        .player
        .command(program("twenty48"), &args)
        .output()?;
    let totals = String::from_utf8(output.stdout)?;
    let totals: Value = serde_json::from_str(totals.lines().last().unwrap_or_default())?;
    let [moves, seconds] = ["moves", "seconds"].map(|key| totals[key].as_f64().unwrap_or(f64::NAN));
    println!(
        "\nThe manual's Rust bot plays {:.0} moves a second.",
        moves / seconds
    );
    Ok(())
}

/// A row of times, and the memory of the last. `<FILE` is input, `@FOLDER` the data folder, `!` deletes
/// its caches first, and `~` is a new data folder each time.
fn series(fixtures: &Fixtures, name: &str, cases: &[String]) -> anyhow::Result<()> {
    let prepare = |case: &str| {
        let (marks, args): (Vec<_>, Vec<_>) = case
            .split(' ')
            .partition(|word| word.starts_with(['<', '@', '!', '~']));
        let marked = |mark| {
            marks
                .iter()
                .find_map(|word| word.strip_prefix(mark))
                .map(|name| fixtures.player.path(name))
        };
        let mut command = fixtures
            .player
            .command(program("twenty48"), &args.join(" "));
        command.envs(marked('@').map(|home| ("TWENTY48_HOME", home)));
        if let Some(home) = marked('!').and(marked('@')) {
            forget_caches(&home);
        }
        if let Some(parent) = marked('~') {
            // Emptying the last one instead would time ext4, which is slow to reuse what was just deleted.
            command.env("TWENTY48_HOME", parent.join((HOST.random)().to_string()));
        }
        (
            command,
            marked('<').map_or(Stdio::null(), |file| {
                File::open(file).expect("it was written").into()
            }),
        )
    };
    let once = |case: &str| {
        let (mut command, input) = prepare(case);
        timed(|| {
            assert!(
                command
                    .stdin(input)
                    .stdout(Stdio::null())
                    .status()
                    .is_ok_and(|status| status.success())
            )
        })
    };
    // The cases take turns, so that a slow spell of the machine falls on all of them.
    let began = Instant::now();
    let rounds = (0..21)
        .take_while(|&round| round < 5 || began.elapsed() < Duration::from_secs(5))
        .map(|_| Vec::from_iter(cases.iter().map(|case| once(case))));
    let rounds = Vec::from_iter(rounds);
    let times = (0..cases.len()).map(|case| time(median(rounds.iter().map(|it| it[case]))));
    let (last, input) = prepare(&cases[cases.len() - 1]);
    row(name, times.chain([peak_memory(&last, input)?]));
    Ok(())
}

fn on_a_terminal(fixtures: &Fixtures) {
    let ours = |home: &str, args| {
        let mut command = fixtures.player.command(program("twenty48"), args);
        command.env("TWENTY48_HOME", fixtures.player.path(home));
        command
    };
    let mut copying = Pty::spawn(&ours("home-long", "--from 1000000.2048"));
    // Only a move makes it a game of the history.
    copying.expect("q quit").press("awds").quit();
    let mut cases = vec![
        ("twenty48", ours("home-0", ""), "quit"),
        (
            "twenty48, 10,000 games in the history",
            ours("home-10000", ""),
            "quit",
        ),
        (
            "twenty48, resuming a million moves",
            ours("home-long", ""),
            "quit",
        ),
    ];
    cases.extend(
        fs::exists(PEER)
            .unwrap_or(false)
            .then(|| ("2048.c", fixtures.player.command(PEER, ""), "or q")),
    );
    heading(&[
        "Terminal, on a pty",
        "Start to first board",
        "Key to next board",
        "Peak memory",
    ]);
    let starts: Vec<Vec<_>> = (0..21)
        .map(|_| {
            cases
                .iter()
                .map(|(_, command, end)| first_board(command, end).0)
                .collect()
        })
        .collect();
    for (index, (name, command, end)) in cases.iter().enumerate() {
        let (_, mut terminal) = first_board(command, end);
        let mut keys = "asdw".chars().cycle();
        let answer = median((0..20).map(|_| {
            std::thread::sleep(Duration::from_millis(200));
            let written = terminal.written();
            let key = keys.next().unwrap_or_default().to_string();
            timed(|| {
                terminal
                    .press(&key)
                    .wait_for_output(|output| output.len() > written, Duration::from_millis(500))
            })
        }));
        row(
            name,
            [
                time(median(starts.iter().map(|round| round[index]))),
                time(answer),
                format!("{:.0} MiB", memory(terminal.id(), "VmHWM")),
            ],
        );
    }
}

/// `end` is the last text that the first board has.
fn first_board(command: &Command, end: &str) -> (Duration, Pty) {
    let began = std::time::Instant::now();
    let terminal = Pty::spawn(command);
    assert!(terminal.wait_for_output(
        |output| String::from_utf8_lossy(output).contains(end),
        Duration::from_secs(5)
    ));
    (began.elapsed(), terminal)
}
