//! `kill -9` at any moment.
#![cfg(unix)]

use std::collections::HashSet;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use twenty48_tests::{Player, Pty, send_signal};

const PLAYERS: u64 = 4;
const KILLS_EACH: usize = 50;
const GRACE: Duration = Duration::from_millis(100);

/// The seed and the turn on the screen. A line caught half drawn shows too small a turn.
fn shown(terminal: &Pty) -> Option<(u64, usize)> {
    let screen = terminal.screen().contents();
    let (seed, turn) = screen
        .split_once("seed ")?
        .1
        .lines()
        .next()?
        .split_once(" · move ")?;
    Some((seed.parse().ok()?, turn.split(' ').next()?.parse().ok()?))
}

/// Plays, now and then starting a new game, and returns what had been shown in good time.
fn play_until_killed(player: &Player, random: &mut ChaCha8Rng) -> Vec<(u64, usize)> {
    // Only a seed that was chosen is shown, and tells one game from another.
    let is_known = |file| player.game(file).metadata().origin == twenty48_core::Origin::ChosenSeed;
    let resumes = player
        .current_file()
        .filter(|file| file.exists())
        .is_some_and(is_known);
    let mut terminal = player.terminal(&if resumes {
        String::new()
    } else {
        format!("--size 6 --seed {}", random.random::<u32>())
    });
    let deadline = Instant::now() + Duration::from_micros(random.random_range(0..300_000));
    let mut sightings = Vec::new();
    while Instant::now() < deadline {
        let key = if random.random_ratio(1, 300) {
            4
        } else {
            random.random_range(0..4)
        };
        terminal.press(&"awdsn"[key..=key]);
        std::thread::sleep(Duration::from_millis(3));
        sightings.extend(shown(&terminal).map(|sight| (sight, Instant::now())));
    }
    let killed_at = Instant::now();
    send_signal(terminal.id(), Signal::KILL);
    terminal.wait();
    sightings
        .into_iter()
        .filter(|&((_, turn), at)| turn > 0 && at + GRACE <= killed_at)
        .map(|(sight, _)| sight)
        .collect()
}

fn kill_repeatedly(seed: u64) -> usize {
    let player = Player::default();
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    player.terminal("--size 6").expect("Score 0").quit();
    let kill = |_| {
        let sightings = play_until_killed(&player, &mut random);
        let files = std::fs::read_dir(player.path("home/games"))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let games: Vec<_> = files
            .filter(|file| {
                file.extension()
                    .is_some_and(|extension| extension == "2048")
            })
            .map(|file| player.game(file))
            .collect();
        for &(seed, turn) in &sightings {
            assert!(
                games
                    .iter()
                    .any(|game| game.seed() == seed && game.turn() >= turn),
                "lost move {turn}"
            );
        }
        assert!(
            games.len() == HashSet::<_>::from_iter(games.iter().map(|it| it.metadata().id)).len(),
            "a dead program held its game"
        );
        usize::from(!sightings.is_empty())
    };
    (0..KILLS_EACH).map(kill).sum()
}

#[test]
#[ignore = "measures real time: cargo xtask e2e window"]
fn every_file_opens_and_holds_every_move_shown_100_ms_before() {
    let players: Vec<_> = (0..PLAYERS)
        .map(|seed| std::thread::spawn(move || kill_repeatedly(seed)))
        .collect();
    let kills_with_moves_to_lose: usize = players
        .into_iter()
        .map(|player| player.join().unwrap())
        .sum();
    assert!(
        kills_with_moves_to_lose > 50,
        "only {kills_with_moves_to_lose} kills tested anything"
    );
}

/// Each kill lands in a burst of keys, after the file is known to hold the moves before the burst.
#[test]
fn kill_during_play_loses_no_saved_move_and_leaves_no_damage() {
    let player = Player::default();
    let mut random = ChaCha8Rng::seed_from_u64(0);
    player.play("--size 8 --seed 7", "asdw");
    for _ in 0..20 {
        let previous_turn = player.current_game_when(|_| true).turn();
        let mut terminal = player.terminal("");
        terminal
            .expect(&format!("move {previous_turn}"))
            .press(&"asdw".repeat(random.random_range(1..40)));
        let saved_turn = player
            .current_game_when(|game| game.turn() > previous_turn)
            .turn();
        send_signal(terminal.id(), Signal::KILL);
        terminal.wait();

        let run = player.run("games --json", "");
        let [game] = &run.lines()[..] else {
            panic!("{run:?}")
        };
        assert!(
            game["moves"].as_u64().unwrap() >= saved_turn as u64,
            "{run:?}"
        );
        assert_eq!(run.err, "");
    }
}
