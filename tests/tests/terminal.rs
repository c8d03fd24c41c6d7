//! `twenty48` on a terminal.
#![cfg(unix)]

use rustix::process::Signal;
use twenty48_tests::{Player, Pty, program, send_signal};

#[test]
fn every_kind_of_key_plays_the_game_that_a_script_plays() {
    let player = Player::default();
    let script = player.json("--seed 7", "lurd lurd lurd undo undo redo");
    let mut terminal = player.terminal("--seed 7 --save g.2048");
    terminal
        .expect("Score 0")
        .press("\x1b[D\x1b[A\x1b[C\x1b[B awds HKLJ z\x7fy")
        .expect("move 11")
        .quit();
    assert_eq!(
        player.json("replay g.2048 --at 11", "")[0]["board"],
        script.last().unwrap()["board"]
    );
}

#[test]
fn tiles_have_both_their_colours_unless_no_color_is_set() {
    let player = Player::default();
    let mut terminal = player.terminal("--board 8,0/0,0");
    let screen = terminal.expect("q quit").screen();
    let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let mut cells = cells.map(|(row, column)| screen.cell(row, column).unwrap());
    let eight = cells
        .find(|cell| cell.contents() == "8" && cell.bgcolor() != vt100::Color::Default)
        .unwrap();
    assert_eq!(eight.bgcolor(), vt100::Color::Rgb(0xf2, 0xb1, 0x79));
    assert_ne!(eight.fgcolor(), vt100::Color::Default);

    let mut command = player.command(program("twenty48"), "--board 2,131072/0,8 --seed 1");
    let mut terminal = Pty::spawn(command.env("NO_COLOR", "1"));
    terminal.expect("Best 0").expect("q quit");
    assert!(!terminal.output().contains("[38;") && !terminal.output().contains("[1m"));
    insta::assert_snapshot!(terminal.text());
}

#[test]
fn it_follows_a_resize_and_says_when_it_is_too_small() {
    let player = Player::default();
    let mut terminal = player.terminal("--size 8");
    terminal
        .expect("8×8")
        .resize(30, 10)
        .expect("too small: this needs 41×12");
    terminal
        .resize(2, 2)
        .resize(41, 12)
        .expect("Score 0")
        .resize(200, 60)
        .expect("q quit")
        .quit();
}

#[test]
fn the_terminal_is_restored_on_quit_ctrl_c_and_signals() {
    let endings: [fn(&mut Pty); 4] = [
        |terminal| _ = terminal.press("q"),
        |terminal| _ = terminal.press("\x03"),
        |terminal| send_signal(terminal.id(), Signal::TERM),
        |terminal| send_signal(terminal.id(), Signal::INT),
    ];
    for end in endings {
        let player = Player::default();
        let mut terminal = player.terminal("--seed 7 --save g.2048");
        assert!(
            terminal
                .expect("Score 0")
                .press("aw")
                .expect("move 2")
                .screen()
                .alternate_screen()
        );
        end(&mut terminal);
        terminal.wait();
        assert!(terminal.is_restored());
        assert_eq!(
            (
                player.game("g.2048").turn(),
                player.game(player.current_file().unwrap()).turn()
            ),
            (2, 2)
        );
    }
}

/// It runs itself again in a terminal, where it takes the other branch.
#[test]
fn the_terminal_is_restored_on_a_panic() {
    if std::env::var_os("PANIC_IN_TERMINAL").is_some() {
        std::mem::forget(twenty48_cli::Terminal::enter().unwrap());
        panic!("on purpose");
    }
    let player = Player::default();
    let mut command = player.command(std::env::current_exe().unwrap(), "--nocapture on_a_panic");
    let mut terminal = Pty::spawn(
        command
            .env("PANIC_IN_TERMINAL", "1")
            .env("RUST_BACKTRACE", "0"),
    );
    terminal.expect("on purpose").wait();
    assert!(terminal.output().contains("\x1b[?1049h") && terminal.is_restored());
}

#[test]
fn a_win_and_a_loss_are_told_and_undo_leads_back() {
    let player = Player::default();
    let mut terminal = player.terminal("--board 1024,1024,8,16/8,32,64,128/16,8,16,8 --seed 1");
    terminal
        .expect("Score 0")
        .press("a")
        .expect("Won, and over")
        .expect("2,048 points");
    terminal
        .press("z")
        .expect("Score 0")
        .press("a")
        .expect("With help: undo")
        .press("?")
        .expect("Backspace")
        .quit();
    player
        .terminal("--no-undo")
        .expect("Score 0")
        .press("asz")
        .expect("without undo")
        .quit();
}

#[test]
fn a_replay_pauses_steps_both_ways_and_changes_speed() {
    let player = Player::default();
    player.json("--seed 7 --save g.2048", "lurdlurdlurd");
    let mut terminal = player.terminal("replay g.2048 --at 3");
    terminal
        .expect("move 3 of 12")
        .expect("1×")
        .expect("Space Play")
        .press("\x1b[C\x1b[C")
        .expect("move 5 of");
    terminal
        .press("\x1b[D")
        .expect("move 4 of")
        .press("+++")
        .expect("8×");
    terminal
        .press(" ")
        .expect("move 12 of 12")
        .press("\x1b[H")
        .expect("move 0 of")
        .quit();
    assert!(terminal.is_restored());
}

#[test]
fn it_keeps_to_ascii_where_the_locale_is_not_utf_8() {
    let player = Player::default();
    player.json("--seed 7 --save g.2048", &"lurd".repeat(100));
    std::fs::create_dir_all(player.path("home")).unwrap();
    std::fs::write(player.path("home/settings.ini"), "language = zh-Hans").unwrap();
    for (args, text) in [
        ("--size 3", "3x3"),
        ("review g.2048", "Better"),
        ("review g.2048 --plain", "Better"),
        ("levels", "locked"),
    ] {
        let mut terminal = Pty::spawn(player.command(program("twenty48"), args).env("LC_ALL", "C"));
        let output = terminal.expect(text).output();
        assert!(
            output.is_ascii() && !terminal.text().contains("??"),
            "{output}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn it_ends_when_its_terminal_is_gone_even_if_no_signal_says_so() {
    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut ours = std::fs::File::from(openpt(flags).unwrap());
    unlockpt(&ours).unwrap();
    let theirs = ioctl_tiocgptpeer(&ours, flags).unwrap();
    let player = Player::default();
    let mut command = player.command(program("twenty48"), "--seed 7");
    let mut child = command
        .stdin(theirs.try_clone().unwrap())
        .stdout(theirs)
        .spawn()
        .unwrap();
    std::io::Write::write_all(&mut ours, b"aw\n").unwrap();
    player.current_game_when(|game| game.turn() == 2);
    drop(ours);
    let ended = twenty48_tests::eventually(|| child.try_wait().unwrap());
    _ = (child.kill(), child.wait());
    assert!(ended.is_some());
}

#[test]
fn under_nohup_a_hangup_ends_nothing() {
    use std::io::Write;
    let player = Player::default();
    let mut command = player.command(
        "nohup",
        &format!("{} --seed 7 --save g.2048", program("twenty48").display()),
    );
    let mut child = command
        .stdin(std::process::Stdio::piped())
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "l").unwrap();
    twenty48_tests::eventually(|| {
        (player.path("g.2048").exists() && player.game("g.2048").turn() == 1).then_some(())
    })
    .unwrap();
    send_signal(child.id(), Signal::HUP);
    std::thread::sleep(std::time::Duration::from_millis(200));
    writeln!(input, "u").unwrap();
    drop(input);
    assert!(child.wait().unwrap().success() && player.game("g.2048").turn() == 2);
}

#[test]
fn control_characters_in_arguments_and_names_are_spelled_out() {
    let player = Player::default();
    let name = "a\u{1b}[2J\u{7f}\u{9b}\u{202e}";
    for args in [
        format!("--size {name}"),
        format!("--{name}"),
        name.into(),
        format!("verify {name} --json"),
        format!("review {name} x --json"),
    ] {
        let run = player.run(&args, "");
        let said = run.out + &run.err;
        assert!(
            said.contains("[2J") && !said.replace('\n', "").contains(twenty48_app::is_control),
            "{said:?}"
        );
    }
}
