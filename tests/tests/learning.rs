//! Practice and the analysis board, in a terminal.
#![cfg(unix)]

use std::thread::sleep;
use std::time::Duration;

use twenty48_app::Level;
use twenty48_core::{Board, Move};
use twenty48_tests::{Player, Pty, eventually, program};

/// Sooner than this, the key that opened a screen is taken for a repeat.
const ECHO: Duration = Duration::from_millis(800);

fn key(mv: Move) -> &'static str {
    match mv {
        Move::Left => "a",
        Move::Right => "d",
        Move::Up => "w",
        Move::Down => "s",
    }
}

/// The terminal in a time zone. Those at the two ends of the day are always on different dates.
fn terminal_in(zone: &str, player: &Player, args: &str) -> Pty {
    Pty::spawn(player.command(program("twenty48"), args).env("TZ", zone))
}

#[test]
fn a_newcomer_loses_learns_why_practises_takes_the_lesson_and_meets_it_the_next_day() {
    let player = Player::default();
    let mut terminal = terminal_in("WEST12", &player, "--seed 7");
    terminal
        .expect("seed 7")
        .press(&"sdwa".repeat(100))
        .expect("See why you lost");
    terminal.press("\r").expect("Better: ").expect("Practise");
    player.current_game_when(|game| game.is_over());
    let review = &player.json(
        &format!("review {}", player.current_file().unwrap().display()),
        "",
    )[0];
    sleep(ECHO);
    terminal.press("\r").expect("Find the best move");
    let turns = review["turns"].as_array().unwrap();
    // A frame may come in several pieces.
    let missed = eventually(|| {
        let board_side = Vec::from_iter(terminal.screen().rows(0, 40)).join(" ");
        let numbers = board_side
            .split_whitespace()
            .filter(|it| it.parse::<u64>().is_ok());
        let shown = Vec::from_iter(numbers).join(" ");
        turns.iter().rfind(|turn| {
            let board: Board = turn["board"].to_string().parse().unwrap();
            shown == Vec::from_iter(board.tiles().map(|it| it.1.to_string())).join(" ")
        })
    })
    .unwrap();
    terminal
        .press(key(serde_json::from_value(missed["move"].clone()).unwrap()))
        .expect("No, ")
        .press("c")
        .expect("Level: ");
    let is_shown = |it: &&Level| terminal.text().contains(&format!("Level {}\n", it.number));
    let lesson = eventually(|| Level::all().iter().find(is_shown)).unwrap();
    terminal
        .press(&String::from_iter(
            lesson.solution.iter().map(|&mv| key(mv)),
        ))
        .expect("Solved!")
        .quit();

    terminal_in("WEST12", &player, "")
        .expect("q quit")
        .press("\x1b")
        .expect("Find the best move")
        .quit();
    terminal_in("EAST-14", &player, "")
        .expect("q quit")
        .press("\x1b")
        .expect("1 to try again")
        .quit();
    terminal_in("EAST-14", &player, "practice")
        .expect("Find the best move")
        .quit();
}

#[test]
fn a_board_is_given_pasted_or_typed_and_the_players_game_is_left_alone() {
    let player = Player::default();
    let mut terminal = player.terminal("analyse 2,8/4,8");
    terminal
        .expect("the best move")
        .press("\x1b[200~\t256\r\t64\x1b[201~")
        .expect("256");
    terminal
        .press("e")
        .expect("Set the tiles")
        .press("1024\r")
        .expect("Analysis")
        .expect("1024")
        .quit();
    assert!(player.current_file().is_none());
    player.run("analyse 2,3/4,8", "").assert_failed(1, "3");
}

#[test]
fn plain_words_practise_and_analyse() {
    let player = Player::default();
    let mut terminal = player.terminal("practice --plain");
    terminal
        .expect("Type left")
        .answer("left", "Next")
        .answer("next", "Find the best move");
    terminal
        .answer("2,0/0,0", "the best move")
        .answer("new tile I place a 4", "I place a 4");
    terminal
        .answer("right", "Row 2, column 2: empty")
        .answer("Row 2, column 2: empty", "Row 2: empty, 4.");
}
