//! Real faults: a second program, a full disk, a read-only folder and damaged files.
#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use twenty48_tests::{Player, Pty, column, enforce_file_permissions, limit_file_size, program};

fn moves_of_each_game(player: &Player) -> Vec<u64> {
    let mut moves: Vec<_> = player
        .json("games", "")
        .iter()
        .map(|game| game["moves"].as_u64().unwrap())
        .collect();
    moves.sort();
    moves
}

#[test]
fn two_programs_on_one_game_keep_the_moves_of_both() {
    let player = Player::default();
    let mut first = player.terminal("--seed 7");
    first.expect("Score 0").press("aw");
    player.current_game_when(|game| game.turn() == 2);
    player.terminal("").expect("also open elsewhere").quit();
    assert_eq!(
        fs::read_dir(player.path("home/games")).unwrap().count(),
        1,
        "looking leaves no file"
    );

    let mut second = player.terminal("");
    second
        .expect("also open elsewhere")
        .press("s")
        .expect("move 3");
    player.current_game_when(|game| game.turn() == 3);
    first.press("dsa").expect("move 5").quit();
    second.quit();
    let games = player.json("games", "");
    // Neither line has a claim to be the first.
    let lines = column(games[0]["lines"].as_array().unwrap(), "moves");
    assert!(
        [[5, 3], [3, 5]]
            .map(serde_json::Value::from)
            .contains(&lines),
        "{lines}"
    );
    assert_eq!(moves_of_each_game(&player), [5]);
    player.terminal("").expect("move 5").quit();
}

#[test]
fn a_file_changed_or_deleted_under_us_loses_no_move() {
    let player = Player::default();
    let mut terminal = player.terminal("--seed 7");
    terminal.expect("Score 0").press("aw");
    player.current_game_when(|game| game.turn() == 2);
    player.remove_data_directory();
    terminal.press("d");
    player.current_game_when(|game| game.turn() == 3);

    let file = player.current_file().unwrap();
    let newer = b"\x892048\r\n\x1a\x03\x00 of the future";
    fs::write(&file, newer).unwrap();
    terminal.press("s").quit();
    assert_eq!(
        (moves_of_each_game(&player), fs::read(file).unwrap()),
        (vec![4], newer.to_vec())
    );
}

/// Plays on through a fault, and across a new game, then checks that nothing was lost.
fn play_through(terminal: &mut Pty, player: &Player, cause: &str, set_fault: impl Fn(bool)) {
    set_fault(true);
    terminal
        .press(&"awds".repeat(100))
        .expect(cause)
        .expect("move 400")
        .expect("Not saving");
    terminal.press("nasd").expect("Not saving");
    set_fault(false);
    terminal.expect("Saving works again");
    assert_eq!(moves_of_each_game(player)[1..], [400]);
    terminal.quit();
}

fn start(player: &Player) -> Pty {
    let mut terminal = player.terminal("--size 8 --seed 7");
    terminal.expect("Score 0");
    player.current_game_when(|_| true);
    terminal
}

#[test]
fn writes_that_stop_part_way_are_told_and_made_good() {
    let player = Player::default();
    let mut terminal = start(&player);
    let process_id = terminal.id();
    play_through(&mut terminal, &player, "File too large", |is_limited| {
        limit_file_size(process_id, is_limited.then_some(300));
    });
}

#[test]
#[ignore = "mounts a small disk, which needs user namespaces: cargo xtask e2e"]
fn a_full_disk_is_told_and_made_good() {
    let outside = Player::default();
    let mut command = outside.command("unshare", "--map-root-user --mount sh -c");
    let script =
        r#"mkdir disk && mount -t tmpfs -o size=256k none disk && exec "$0" --size 8 --seed 7"#;
    command
        .arg(script)
        .arg(program("twenty48"))
        .env("TWENTY48_HOME", outside.path("disk"));
    let mut terminal = Pty::spawn(&command);
    terminal.expect("Score 0");

    let disk = format!(
        "/proc/{}/root{}",
        terminal.id(),
        outside.path("disk").display()
    );
    let inside = Player::default();
    std::os::unix::fs::symlink(disk, inside.path("home")).unwrap();
    inside.current_game_when(|_| true);
    let filler = inside.path("home/filler");
    play_through(&mut terminal, &inside, "storage is full", |on| {
        if on {
            fs::write(&filler, vec![1; 1 << 20]).unwrap_err();
        } else {
            fs::remove_file(&filler).unwrap()
        }
    });
}

fn set_read_only(path: &Path, on: bool) {
    fs::set_permissions(path, Permissions::from_mode(if on { 0o555 } else { 0o755 })).unwrap();
    fs::read_dir(path)
        .into_iter()
        .flatten()
        .for_each(|entry| set_read_only(&entry.unwrap().path(), on));
}

#[test]
fn a_folder_that_turns_read_only_is_told_and_made_good() {
    enforce_file_permissions();
    let player = Player::default();
    play_through(&mut start(&player), &player, "permission is denied", |on| {
        set_read_only(&player.path("home"), on)
    });
}

#[test]
fn a_read_only_folder_still_resumes_and_quitting_admits_the_loss() {
    enforce_file_permissions();
    let player = Player::default();
    start(&player).press("aw").quit();
    set_read_only(&player.path("home"), true);
    let mut terminal = player.terminal("");
    terminal
        .expect("move 2")
        .press("d")
        .expect("Not saving")
        .press("q")
        .expect("Quit without saving?")
        .press("\x03")
        .expect("cannot save");
    assert_eq!(terminal.wait().exit_code(), 1);
    set_read_only(&player.path("home"), false);
}

#[test]
fn a_damaged_or_newer_game_is_named_left_alone_and_hides_no_other() {
    for (byte, cause) in [(40, "damaged"), (8, "newer twenty48")] {
        let player = Player::default();
        start(&player).press("awnasdw").quit();
        let file = player.current_file().unwrap();
        let mut bytes = fs::read(&file).unwrap();
        bytes[byte] ^= 4;
        fs::write(&file, &bytes).unwrap();

        let name = file.file_name().unwrap().to_str().unwrap();
        player
            .terminal("")
            .expect(name)
            .expect(cause)
            .press("n")
            .quit();
        let games = player.run("games --json", "");
        games.assert_failed(0, name);
        assert_eq!((games.lines().len(), fs::read(&file).unwrap()), (1, bytes));
    }
}

#[test]
fn invalid_setting_is_reported_and_its_line_is_preserved() {
    let player = Player::default();
    fs::create_dir(player.path("home")).unwrap();
    for (text, cause) in [
        ("size = 3\npalette = plaid", "palette cannot be \"plaid\""),
        ("size = 3\nsparkle = on", "\"sparkle\" is not a setting"),
    ] {
        fs::write(player.path("home/settings.ini"), text).unwrap();
        player
            .terminal("--new")
            .expect("settings.ini")
            .expect(cause)
            .expect("3×3")
            .quit();
        player.terminal("--size 5").expect("5×5").quit();
        assert_eq!(
            fs::read_to_string(player.path("home/settings.ini")).unwrap(),
            text.replace("size = 3", "size = 5x5")
        );
    }
}
