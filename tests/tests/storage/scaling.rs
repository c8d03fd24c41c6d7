//! System calls and memory grow no faster than the job needs.

use std::fs::{self, File};
use std::process::Output;

use twenty48_tests::{Player, program};

use crate::support::{create_game, store_game};

#[test]
#[ignore = "needs strace: cargo xtask e2e window"]
fn commands_on_many_games_list_the_directory_a_fixed_number_of_times() {
    let player = Player::default();
    let paths = Vec::from_iter((1..=50).map(|seed| store_game(&player, &create_game(seed, 10))));
    for command in ["verify", "review", "delete"] {
        let mut strace = player.command("strace", "-f -o calls -e trace=openat");
        let output = strace
            .arg(program("twenty48"))
            .arg(command)
            .args(&paths)
            .output();
        assert!(output.unwrap().status.success());
        let calls = fs::read_to_string(player.path("calls")).unwrap();
        let is_listing = |call: &&str| call.contains("/games\"") && call.contains("O_DIRECTORY");
        assert!(calls.lines().filter(is_listing).count() <= 3, "{command}");
    }
}

fn run_with_memory_limit(player: &Player, args: &str) -> Output {
    let mut command = player.command("sh", "-c");
    let script = format!("ulimit -d 200000 && exec \"$0\" {args}");
    command
        .arg(script)
        .arg(program("twenty48"))
        .env("RAYON_NUM_THREADS", "2");
    command.output().unwrap()
}

#[test]
#[ignore = "writes 600 MB: cargo xtask e2e window"]
fn backup_of_600_mb_is_written_and_imported_within_200_mb_of_memory() {
    let player = Player::default();
    store_game(&player, &create_game(1, 10));
    for index in 0..60 {
        let file = File::create(player.path(format!("home/games/{index}.2048"))).unwrap();
        file.set_len(10_000_000).unwrap();
    }
    let output = run_with_memory_limit(&player, "backup all.zip");
    assert!(output.status.success(), "{output:?}");
    assert!(fs::metadata(player.path("all.zip")).unwrap().len() > 600_000_000);

    let other = Player::default();
    let output = run_with_memory_limit(
        &other,
        &format!("import {}", player.path("all.zip").display()),
    );
    assert!(
        String::from_utf8_lossy(&output.stdout).contains("1 new"),
        "{output:?}"
    );
}
