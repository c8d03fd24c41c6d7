//! Autosave, history, statistics and settings, as a player at a terminal meets them.
#![cfg(unix)]

use std::fs;

use serde_json::json;
use twenty48_tests::{Player, Pty, column, program};

#[test]
fn starting_again_resumes_with_the_undo_history() {
    let player = Player::default();
    player.play("--seed 7", "awdsz");
    player
        .terminal("")
        .expect("seed 7 · move 3")
        .press("y")
        .expect("move 4")
        .press("zzzz")
        .expect("Score 0")
        .quit();
    assert_eq!(column(&player.json("games", ""), "moves"), json!([0]));
}

#[test]
fn a_game_left_by_mistake_can_be_found_and_resumed() {
    let player = Player::default();
    player.play("--size 5 --seed 7", &("awds".repeat(13) + "nnn"));
    let listed = player.run("games", "").out;
    let short_name = listed.lines().nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(
        fs::read_dir(player.path("home/games")).unwrap().count(),
        2,
        "unplayed games are discarded"
    );
    player.terminal("").expect("5×5").expect("Score 0").quit();

    assert_eq!(
        player.json(&format!("verify {short_name}"), "")[0]["moves"],
        52
    );
    player
        .terminal(&format!("--resume {short_name}"))
        .expect("move 52")
        .press("a")
        .expect("move 53")
        .quit();
    assert_eq!(column(&player.json("games", ""), "moves"), json!([53]));
    assert_eq!(fs::read_dir(player.path("home/games")).unwrap().count(), 1);
}

#[test]
fn from_plays_on_in_a_copy_and_resume_refuses_a_stranger() {
    let player = Player::default();
    player.json("--seed 7 --save theirs.vrs", "lurdlurd");
    player
        .terminal("--resume theirs.vrs")
        .expect("--from plays on in a copy");
    player.play("--from theirs.vrs --at 4", "a");
    let games = player.json("games", "");
    assert_eq!(
        (column(&games, "origin"), column(&games, "moves")),
        (json!(["import"]), json!([5]))
    );
    assert_eq!(player.game("theirs.vrs").turn(), 8);
}

#[test]
fn the_best_score_counts_own_games_even_abandoned_but_not_imports_or_given_boards() {
    let player = Player::default();
    player.json("--seed 7 --save theirs.2048", &"lurd".repeat(25));
    player.play("--from theirs.2048", "asd");
    player.play("--board 512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "a");
    player.play("--seed 7", "awdsawdsawds");
    let own = player.json("games", "")[0]["score"].clone();
    player
        .terminal("--new")
        .expect("Score 0")
        .expect(&format!("Best {own}"))
        .press("as")
        .quit();

    let stats = &player.json("stats", "")[0];
    let fresh = &player.json("games", "")[0]["score"];
    assert_eq!(
        (&stats["games"], &stats["best"], &stats["unaided_best"]),
        (&json!(2), &own, fresh)
    );
    assert_eq!(stats["recent"], json!([own, fresh]));
}

#[test]
fn a_copied_folder_holds_everything_and_the_index_is_only_a_cache() {
    let player = Player::default();
    let elsewhere = Player::default();
    player.play("--size 3 --seed 7", "awdsawdsnawds");
    let stats = player.run("stats", "").out;
    assert!(
        player
            .command("cp", "-R home")
            .arg(elsewhere.path(""))
            .status()
            .unwrap()
            .success()
    );
    elsewhere.terminal("").expect("3×3").quit();
    for index in [&b"rubbish"[..], b""] {
        assert_eq!(elsewhere.run("stats", "").out, stats);
        fs::write(elsewhere.path("home/index"), index).unwrap();
    }
}

#[test]
fn settings_work_as_people_edit_them() {
    let player = Player::default();
    player.play("", "");
    let path = player.path("home/settings.ini");
    assert!(
        fs::read_to_string(&path)
            .unwrap()
            .contains("palette = auto")
    );
    fs::write(&path, "\u{feff}[Settings]\r\n\r\n  SIZE: 3 X 5\rFours=25 % # harder\r\npalette = \"Dark\"\r\nundo = No").unwrap();
    player
        .terminal("--new")
        .expect("3×5, 25% fours")
        .press("asz")
        .expect("without undo")
        .quit();
}

#[test]
fn the_language_follows_the_system_and_json_does_not() {
    let player = Player::default();
    let terminal = |locale, args| {
        Pty::spawn(
            player
                .command(program("twenty48"), args)
                .env("LC_ALL", locale),
        )
    };
    terminal("zh_CN.UTF-8", "").expect("分数").quit();
    terminal("zh_TW.UTF-8", "").expect("分數").quit();
    terminal("zh_CN.UTF-8", "--json --seed 7")
        .press("left\n")
        .expect(r#""move":"left""#);
}

#[test]
fn the_text_of_every_command_follows_the_language_but_a_scripts_does_not() {
    let player = Player::default();
    player.play("--size 3 --seed 7", "awdsawds");
    let id = player.json("games", "")[0]["id"]
        .as_str()
        .unwrap()
        .to_owned();
    fs::write(player.path("home/settings.ini"), "language = zh-Hans").unwrap();
    for (args, text) in [
        ("games", "最近游玩"),
        ("stats", "无辅助最高分"),
        ("levels", "未解锁"),
        ("review #", "准确率"),
        ("replay #", "向左。"),
        ("hint 2,0,0/0,0,2", "预计还能得"),
        ("auto --size 2 --seed 7", "1 局平均"),
        ("verify #", "新方块与种子 7 相符"),
        ("backup b.zip", "备份到"),
        ("delete #", "已删除"),
        ("import b.zip", "导入完成"),
        ("--seed 7", "New game"),
        ("levels --json", "Make 16"),
    ] {
        let run = player.run(&args.replace('#', &id), "");
        assert!(
            run.status == Some(0) && run.out.contains(text),
            "{args}: {run:?}"
        );
    }
}
