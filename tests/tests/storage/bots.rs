//! Bots that stop answering.

use std::fs;

use rustix::process::Signal;
use twenty48_tests::{Player, eventually, send_signal};

/// Makes one move, starts a child that inherits its pipes, and then hangs.
const HANGING_BOT: &str = "read line; echo down; read line; sleep 600 & echo $! > child.pid; wait";
const ARGS: &str = "auto --seed 7 --board 2,4,8/0,0,0 --save-in games -- sh -c";

fn wait_for_child_id(player: &Player) -> u32 {
    eventually(|| {
        fs::read_to_string(player.path("child.pid"))
            .ok()?
            .trim()
            .parse()
            .ok()
    })
    .unwrap()
}

fn assert_game_saved_and_child_killed(player: &Player, child_id: u32) {
    let is_dead = || {
        let status = fs::read_to_string(format!("/proc/{child_id}/stat")).ok();
        status.is_none_or(|status| status.contains(") Z "))
    };
    if eventually(|| is_dead().then_some(())).is_none() {
        send_signal(child_id, Signal::KILL);
        panic!("the bot's child outlived the program");
    }
    assert_eq!(player.game("games/7.2048").turn(), 1);
}

#[test]
fn timeout_saves_the_game_and_kills_the_bots_children() {
    let player = Player::default();
    let mut process = player.piped(ARGS).arg(HANGING_BOT).spawn().unwrap();
    let child_id = wait_for_child_id(&player);
    assert_eq!(process.wait().unwrap().code(), Some(1));
    assert_game_saved_and_child_killed(&player, child_id);
    let errors = std::io::read_to_string(process.stderr.unwrap()).unwrap();
    assert!(
        errors.contains("seed 7, turn 1: the program was silent"),
        "{errors}"
    );
}

#[test]
fn signal_saves_the_game_and_kills_the_bots_children() {
    let player = Player::default();
    let mut process = player.piped(ARGS).arg(HANGING_BOT).spawn().unwrap();
    let child_id = wait_for_child_id(&player);
    send_signal(process.id(), Signal::TERM);
    process.wait().unwrap();
    assert_game_saved_and_child_killed(&player, child_id);
}
