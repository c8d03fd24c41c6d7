//! Sync tools, damage, links, backups, imports and deleting, through the real program.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use serde_json::{Value, json};
use twenty48_tests::{Player, Pty, column, program};

const LONG: &str = "--size 6 --seed 7";

/// `games --json` without the paths.
fn games(player: &Player) -> Vec<Value> {
    let mut games = player.json("games", "");
    for game in &mut games {
        game["file"].take();
    }
    games
}

#[test]
fn a_sync_conflict_is_one_game_with_both_lines() {
    let player = Player::default();
    player.play(LONG, &"asdw".repeat(5));
    let other = player.clone_to_second_machine();
    other.play("", &"asdw".repeat(295));
    player.play("", "d");
    let file = player.current_file().unwrap();
    let conflict = file.with_extension("sync-conflict-20270102-101010-ABCDEFG.2048");
    fs::copy(other.current_file().unwrap(), &conflict).unwrap();

    assert_eq!(player.variation_lengths(), [json!([21, 1200])]);
    assert_eq!(
        player.json("stats", "")[0]["best"],
        other.json("stats", "")[0]["best"]
    );
    let listed = &player.json("games", "")[0];
    for name in [&listed["id"], &listed["file"], &json!(conflict)] {
        assert_eq!(
            player.json(&format!("verify {}", name.as_str().unwrap()), "")[0]["moves"],
            1200
        );
    }
    player.terminal("").expect("move 1200").press("a").quit();
    assert_eq!(
        (player.variation_lengths(), player.list_files("home/games")),
        (vec![json!([21, 1201])], vec![file])
    );
}

#[test]
fn a_file_that_is_only_touched_stays_ours() {
    let player = Player::default();
    let mut terminal = player.terminal(LONG);
    terminal.press("asd");
    player.current_game_when(|game| game.turn() == 3);
    let file = player.current_file().unwrap();
    fs::write(&file, fs::read(&file).unwrap()).unwrap();
    terminal.press("w").quit();
    assert_eq!(
        (player.list_files("home/games"), player.variation_lengths()),
        (vec![file], vec![json!([4])])
    );
}

#[test]
fn a_zeroed_sector_costs_only_the_moves_from_there_on() {
    // A game in play has its moves as entries, and one that was put away has them packed.
    for (put_away, move_bytes) in [("", 28), ("n", 4)] {
        let player = Player::default();
        player.play(LONG, &("asdw".repeat(300) + put_away));
        let file = PathBuf::from(player.json("games", "")[0]["file"].as_str().unwrap());
        let mut bytes = fs::read(&file).unwrap();
        let sector = (bytes.len() / 512 - 1) * 512;
        bytes[sector..sector + 512].fill(0);
        fs::write(&file, &bytes).unwrap();
        fs::write(player.path("outside.2048"), &bytes).unwrap();

        player.terminal("").expect("was damaged").quit();
        let game = &player.json("games", "")[0];
        let sound = 1200 - (bytes.len() - sector).div_ceil(move_bytes) as u64;
        assert!(
            (sound..=sound + 1).contains(&game["moves"].as_u64().unwrap())
                && game["recovered"] == true
        );
        let mut kept_files = player.list_files("home/damaged").into_iter();
        assert!(kept_files.any(|path| fs::read(path).unwrap() == bytes));

        let stranger = Player::default();
        let outside = player.path("outside.2048").display().to_string();
        stranger
            .run(&format!("verify {outside}"), "")
            .assert_failed(1, "`twenty48 import` recovers");
        stranger
            .run(&format!("import {outside}"), "")
            .assert_failed(0, "was damaged");
        assert_eq!(stranger.json("games", "")[0]["moves"], game["moves"]);
    }
}

#[test]
#[ignore = "needs strace: cargo xtask e2e window"]
fn every_game_that_was_played_is_synced_before_the_program_ends_or_soon_after_its_move() {
    for quits in [true, false] {
        let player = Player::default();
        let mut command =
            player.command("strace", "-f -y -o calls -e trace=fdatasync,fsync,syncfs");
        let mut terminal = Pty::spawn(command.arg(program("twenty48")).args(["--seed", "7"]));
        terminal
            .expect("Score 0")
            .press("a")
            .expect("move 1")
            .press("nasdw");
        player.current_game_when(|game| game.seed() != 7 && game.turn() > 0);
        if quits {
            terminal.quit();
        }
        let is_synced = |file: &PathBuf| {
            fs::read_to_string(player.path("calls"))
                .unwrap()
                .contains(file.to_str().unwrap())
        };
        let files = player.list_files("home/games");
        assert_eq!(files.len(), 2);
        assert!(twenty48_tests::eventually(|| files.iter().all(is_synced).then_some(())).is_some());
        if !quits {
            terminal.quit();
        }
    }
}

#[test]
fn a_game_whose_folder_was_deleted_is_saved_again_on_quitting() {
    let player = Player::default();
    let mut terminal = player.terminal(LONG);
    terminal.press("asd");
    player.current_game_when(|game| game.turn() == 3);
    player.remove_data_directory();
    terminal.quit();
    player.terminal("").expect("move 3").quit();
}

#[test]
fn linked_settings_and_games_stay_linked_and_their_changes_are_seen() {
    let player = Player::default();
    player.play(LONG, "asd");
    let game = player.current_file().unwrap();
    let settings = player.path("home/settings.ini");
    for (link, real) in [(&game, "game"), (&settings, "settings")] {
        fs::rename(link, player.path(real)).unwrap();
        symlink(player.path(real), link).unwrap();
    }
    assert_eq!(player.variation_lengths(), [json!([3])]);
    player.play(&format!("--resume {}", game.display()), &"wasd".repeat(5));
    assert_eq!(player.variation_lengths(), [json!([23])]);
    player.play("--size 3", "");
    assert!(game.is_symlink() && settings.is_symlink());
    assert!(
        fs::read_to_string(player.path("settings"))
            .unwrap()
            .contains("size = 3x3")
    );
    assert_eq!(player.game("game").turn(), 23);
}

#[test]
fn every_name_that_is_listed_opens() {
    let player = Player::default();
    fs::create_dir_all(player.path("home/games")).unwrap();
    for (seed, name) in ["ab", "Best", "Best game", "best"].into_iter().enumerate() {
        player.json(&format!("--seed {seed} --save g --force"), "ldru");
        fs::copy(
            player.path("g"),
            player.path(format!("home/games/{name}.2048")),
        )
        .unwrap();
    }
    let games = player.json("games", "");
    assert_eq!(games.len(), 4);
    for game in &games {
        for name in [&game["id"], &game["file"]] {
            let run = player
                .piped("verify --json")
                .arg(name.as_str().unwrap())
                .output()
                .unwrap();
            let verified: Value = serde_json::from_slice(&run.stdout).unwrap();
            assert_eq!(verified["seed"], game["seed"], "{name}");
        }
    }
    player.run("verify BEST", "").assert_failed(1, "3 games");
}

#[test]
fn a_backup_comes_back_as_it_was_and_importing_twice_changes_nothing() {
    let player = Player::default();
    player.play("--level 1", "asd");
    player.play("--size 5", &("asdw".repeat(10) + "zzzd"));
    assert!(player.run("backup all.zip", "").out.contains("2 games"));
    player.run("backup all.zip", "").assert_failed(1, "--force");

    let other = Player::default();
    let import = format!("import {}", player.path("all.zip").display());
    assert!(
        other
            .run(&import, "")
            .out
            .contains("2 new, 0 updated, 0 already")
    );
    assert!(
        other
            .run(&import, "")
            .out
            .contains("0 new, 0 updated, 2 already")
    );
    assert_eq!(games(&other), games(&player));
    for command in ["stats", "levels"] {
        assert_eq!(other.json(command, ""), player.json(command, ""));
    }
    other.terminal("").expect("5×5").press("asdw").quit();
    other.terminal("--new").expect("5×5").quit();

    let further = games(&other);
    other.run(&import, "");
    assert_eq!(games(&other), further, "an older backup removes nothing");
}

#[test]
fn a_single_file_is_someone_elses_unless_it_is_called_mine() {
    let player = Player::default();
    player.json("--new --save theirs.2048", &"ldru".repeat(10));
    player.json("--new --save theirs.vrs", &"ldru".repeat(10));
    for _ in 0..2 {
        player.run("import theirs.2048 theirs.vrs", "");
        assert_eq!(
            column(&player.json("games", ""), "origin"),
            json!(["import", "import"])
        );
        assert!(player.json("stats", "").is_empty());
    }
    player.run("import theirs.2048 theirs.vrs --mine", "");
    let stats = &player.json("stats", "")[0];
    assert_eq!(
        (&stats["games"], &stats["unaided_best"]),
        (&json!(2), &Value::Null)
    );
    assert_eq!(player.json("games", "").len(), 2);
    player
        .run("import missing.vrs", "")
        .assert_failed(1, "missing.vrs");
}

#[test]
fn moves_that_another_made_in_ones_game_do_not_count() {
    let player = Player::default();
    player.play("--seed 7", "asdw");
    let id = player.json("games", "")[0]["id"].clone();
    let stats = player.json("stats", "");
    let id = id.as_str().unwrap();
    player.run(&format!("convert {id} same.2048"), "");
    player.json(
        &format!("--resume {id} --save bot.2048"),
        &"ldru".repeat(10),
    );
    for _ in 0..2 {
        player.run("import same.2048 bot.2048", "");
        assert_eq!(
            (player.json("games", "").len(), &player.json("stats", "")),
            (2, &stats)
        );
    }
}

#[test]
fn a_deleted_game_comes_back_by_the_command_that_is_printed() {
    let player = Player::default();
    player.play("--size 5", "asdwzzd");
    player.play("--seed 7", "asdw");
    let before = games(&player);
    let stats = player.json("stats", "");
    let [current, older] = [0, 1].map(|index| before[index]["id"].as_str().unwrap());
    player
        .run(&format!("delete {older} nonesuch"), "")
        .assert_failed(1, "nonesuch");
    let mut terminal = player.terminal("");
    terminal.expect("move 4");
    player
        .run(&format!("delete {current}"), "")
        .assert_failed(1, "open in another");
    terminal.quit();

    let said = player
        .run(&format!("delete {current} {} {older}", &older[..6]), "")
        .out;
    assert_eq!((said.lines().count(), games(&player)), (2, vec![]));
    player.terminal("").expect("Score 0").quit();
    for line in said.lines() {
        player.run(line.split_once("twenty48 ").unwrap().1, "");
    }
    assert_eq!((games(&player), player.json("stats", "")), (before, stats));
}

/// A zip that Python makes, in which `name` holds `bytes`.
fn zip(player: &Player, entries: &str) {
    let script = format!(
        "import zipfile\nz = zipfile.ZipFile('in.zip', 'w', zipfile.ZIP_DEFLATED)\n\
         for name, data in {entries}: z.writestr(name, data)\nz.close()"
    );
    assert!(
        player
            .command("python3", "-c")
            .arg(script)
            .status()
            .unwrap()
            .success()
    );
}

#[test]
#[ignore = "needs Python: cargo xtask e2e window"]
fn zips_that_other_programs_make_are_read_within_limits() {
    let player = Player::default();
    player.json("--seed 7 --save g.2048", "ldru");
    zip(
        &player,
        "[('Backup/games/../../../g.2048', b'x'), ('__MACOSX/games/._a.2048', b'x'), ('Backup\\\\games\\\\a.2048', open('g.2048', 'rb').read())]",
    );
    player
        .run("import in.zip", "")
        .assert_failed(1, "not a saved game");
    assert_eq!(
        column(&player.json("games", ""), "origin"),
        json!(["import"])
    );

    zip(
        &player,
        "[(f'games/{n}.2048', bytes(30 << 20)) for n in range(3)]",
    );
    player
        .run("import in.zip", "")
        .assert_failed(1, "unpacks to too much");
    zip(&player, "[('notes.txt', b'x')]");
    player
        .run("import in.zip", "")
        .assert_failed(1, "no saved game");
    assert_eq!(player.list_files("home/games").len(), 1);
}
