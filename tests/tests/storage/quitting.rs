//! Quitting while games cannot be saved.

use std::time::{Duration, Instant};

use rustix::process::Signal;
use twenty48_tests::{Desktop, Player, Pty, eventually, limit_file_size, send_signal};

use crate::support::{LONG_GAME, start_plain_mode};

/// Leaves two games with unsaved moves.
fn play_two_games_without_saving(player: &Player) -> Pty {
    let mut terminal = player.terminal(LONG_GAME);
    terminal.expect("Score 0");
    player.current_game_when(|_| true);
    limit_file_size(terminal.id(), Some(0));
    terminal.press("asdwnasdw").expect("Not saving");
    terminal
}

#[test]
fn terminal_asks_and_saves_once_the_error_is_gone() {
    for quit_key in ["qq", "\x03"] {
        let player = Player::default();
        let mut terminal = play_two_games_without_saving(&player);
        terminal
            .press(quit_key)
            .expect("Quit without saving?")
            .expect("2 games are not saved");
        limit_file_size(terminal.id(), None);
        terminal.quit();
        assert_eq!(player.json("games", "").len(), 2);
    }
}

#[test]
fn quitting_anyway_names_every_unsaved_game() {
    let player = Player::default();
    let mut terminal = play_two_games_without_saving(&player);
    terminal.press("q").expect("Quit anyway").press("\t\t\r");
    assert_eq!(terminal.wait().exit_code(), 1);
    terminal.expect("cannot save").expect(".2048, /");
}

#[test]
fn signal_names_the_unsaved_games() {
    let player = Player::default();
    let mut terminal = play_two_games_without_saving(&player);
    send_signal(terminal.id(), Signal::TERM);
    terminal.expect("cannot save");
}

#[test]
fn plain_mode_asks_and_offers_a_backup() {
    let player = Player::default();
    let mut terminal = start_plain_mode(&player, LONG_GAME);
    player.current_game_when(|_| true);
    limit_file_size(terminal.id(), Some(0));
    terminal
        .answer("ldru", "Not saved")
        .answer("quit", "1 game is not saved")
        .answer("quit", "Back up")
        .answer("quit anyway", "cannot save");
    assert_eq!(terminal.wait().exit_code(), 1);
}

#[test]
#[ignore = "measures real time: cargo xtask e2e window"]
fn plain_mode_stays_responsive_while_saving_fails() {
    let player = Player::default();
    let mut terminal = start_plain_mode(&player, LONG_GAME);
    limit_file_size(terminal.id(), Some(0));
    let started_at = Instant::now();
    terminal
        .answer(&"ldru".repeat(3), "Not saved")
        .answer("help", "help or quit");
    assert!(started_at.elapsed() < Duration::from_secs(3));
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn window_stays_open_after_q_or_its_close_button() {
    let player = Player::default();
    let desktop = Desktop::default();
    let mut window = desktop.open(&mut player.gui(LONG_GAME));
    player.current_game_when(|_| true);
    let process_id = window.process.0.id();
    limit_file_size(process_id, Some(0));
    desktop.press("a s d w n a s d w");
    for uses_close_button in [false, true] {
        let board = window.settled();
        if uses_close_button {
            window.request_close();
        } else {
            desktop.press("q");
        }
        assert!(eventually(|| (window.picture() != board).then_some(())).is_some());
        window.settled();
        assert!(window.process.0.try_wait().unwrap().is_none());
        desktop.press("Escape");
    }
    limit_file_size(process_id, None);
    assert!(window.close().success());
    assert_eq!(player.json("games", "").len(), 2);
}
