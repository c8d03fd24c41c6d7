//! The settings file and the practice deck.

use std::fs;

use twenty48_tests::Player;

use crate::support::start_plain_mode;

const DECK_HEADER: &str = "# twenty48 practice, version 1";
const BOARDS: [&str; 2] = ["0,2,4/16,32,8/256,128,64", "2,0,4/16,32,8/256,128,64"];
/// In the year 2100.
const FUTURE_MILLIS: u64 = 4_102_444_800_000;

fn write_data_file(player: &Player, name: &str, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(player.path("home")).unwrap();
    fs::write(player.path("home").join(name), contents).unwrap();
}

/// Answers the first position of a practice round with its first legal move.
fn answer_one_position(player: &Player) {
    let mut terminal = player.terminal("practice --plain");
    terminal.expect("Find the best move").answer("ldru", "Next");
    assert!(terminal.press("quit\n").wait().success());
}

#[test]
fn syntax_error_in_the_settings_affects_no_other_line() {
    let player = Player::default();
    write_data_file(&player, "settings.ini", "[colours\nsize = 3\n");
    player
        .terminal("")
        .expect("3×3")
        .expect("\"[colours\" is not a setting")
        .quit();
}

#[test]
fn changing_a_setting_preserves_comments_and_line_endings() {
    let player = Player::default();
    let before =
        b"# Caf\xe9 rules\r\n[game]\r\nSize = 3 ; small\r\ntarget = 512\r\n# sound = off\r\n";
    write_data_file(&player, "settings.ini", before);
    player.play("--size 5", "");
    let after =
        b"# Caf\xe9 rules\r\n[game]\r\nsize = 5x5 ; small\r\ntarget = auto\r\n# sound = off\r\n";
    let actual = fs::read(player.path("home/settings.ini")).unwrap();
    assert_eq!(
        actual.escape_ascii().to_string(),
        after.escape_ascii().to_string()
    );
}

#[test]
fn conflict_copies_of_the_deck_are_merged() {
    let player = Player::default();
    let names = [
        "practice.sync-conflict-20270102-101010-ABCDEFG.txt",
        "practice.txt.conflict1",
    ];
    for (name, board) in names.into_iter().zip(BOARDS) {
        write_data_file(
            &player,
            name,
            format!("{DECK_HEADER}\n{board} 25% 256 1 0 1 1\n"),
        );
    }
    write_data_file(&player, "practice notes.txt", "keep the corner");
    start_plain_mode(&player, "").answer("menu", "2 to try again");
    answer_one_position(&player);
    let deck = fs::read_to_string(player.path("home/practice.txt")).unwrap();
    assert!(BOARDS.iter().all(|board| deck.contains(board)), "{deck}");
    assert!(!player.path("home").join(names[0]).exists());
    assert!(player.path("home/practice notes.txt").exists());
}

#[test]
fn card_stamped_in_the_future_takes_new_answers() {
    let player = Player::default();
    answer_one_position(&player);
    let read_card = || {
        let deck = fs::read_to_string(player.path("home/practice.txt")).unwrap();
        Vec::from_iter(deck.lines().nth(1).unwrap().split(' ').map(String::from))
    };
    let exercise = read_card()[..3].join(" ");
    write_data_file(
        &player,
        "practice.txt",
        format!("{DECK_HEADER}\n{exercise} 1 0 1 {FUTURE_MILLIS}\n"),
    );
    answer_one_position(&player);
    assert_eq!(read_card()[3], "2");
}
