//! The Windows programs under Wine. `cargo xtask e2e wine` runs these.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;
use std::time::Duration;

use twenty48_tests::{Desktop, Player, Pty, program};

/// A player with a Windows of their own, which ends when this is dropped.
struct Windows(Player);

impl Windows {
    fn new() -> Self {
        let player = Player::default();
        for name in ["twenty48.exe", "twenty48-gui.exe"] {
            fs::copy(program(name), player.path(name)).unwrap();
        }
        // Wine 8 lacks this library, which Rust asks for random numbers.
        fs::write(
            player.path("random.def"),
            "EXPORTS\nProcessPrng=advapi32.SystemFunction036\n",
        )
        .unwrap();
        let linked = player
            .command(
                "x86_64-w64-mingw32-gcc",
                "-shared -o bcryptprimitives.dll random.def",
            )
            .status();
        assert!(linked.unwrap().success());
        let windows = Self(player);
        assert!(
            windows
                .command("wine", "wineboot")
                .env("DISPLAY", "")
                .status()
                .unwrap()
                .success()
        );
        windows
    }

    fn command(&self, program: &str, args: &str) -> Command {
        let mut command = self.0.windowed(program, args);
        command
            .env("WINEPREFIX", self.0.path("windows"))
            .env("TWENTY48_HOME", "home");
        command.envs([
            ("WINEDLLOVERRIDES", "mscoree,mshtml="),
            ("WINEDEBUG", "-all"),
        ]);
        command
    }

    /// Kills all of its programs, with no warning.
    fn kill(&self) {
        // With a signal's number, the server would die first and leave its programs running.
        _ = self.command("wineserver", "-k").status();
        _ = self.command("wineserver", "-w").status();
    }
}

impl Drop for Windows {
    fn drop(&mut self) {
        self.kill();
    }
}

#[test]
#[ignore = "needs Wine: cargo xtask e2e wine"]
fn both_programs_play_save_and_resume_after_a_kill() {
    let windows = Windows::new();
    let player = &windows.0;
    let mut terminal = Pty::spawn(&windows.command("wine", "twenty48.exe --seed 7 --save g.2048"));
    // Wine's console garbles escape codes, so the screen can be read only in plain mode.
    terminal.expect("Score").press("awds");
    player.current_game_when(|game| game.turn() == 4);
    windows.kill();
    let mut terminal = Pty::spawn(&windows.command("wine", "twenty48.exe --plain"));
    terminal.expect("Resumed at move 4").press("lu undo redo");
    // The console drops an Enter that comes before the program has begun to read.
    let has_answer = |output: &[u8]| String::from_utf8_lossy(output).contains("Redone");
    let pause = Duration::from_secs(1);
    assert!((0..20).any(|_| terminal.press("\r").wait_for_output(has_answer, pause)));
    assert!(terminal.press("quit\r").wait().success());
    windows.kill();

    let desktop = Desktop::default();
    for turn in [8, 10] {
        let window = desktop.open(&mut windows.command("wine", "twenty48-gui.exe"));
        window.settled();
        desktop.press(if turn == 8 { "Right s" } else { "Left w" });
        player.current_game_when(|game| game.turn() == turn);
        windows.kill();
    }
    let mut expected = twenty48_core::Game::new(twenty48_core::Rules::default(), 7);
    for initial in "lurdlurdlu".chars() {
        expected
            .advance(twenty48_core::Move::from_initial(initial).unwrap())
            .unwrap();
    }
    assert_eq!(
        player.current_game_when(|_| true).position(),
        expected.position()
    );
}
