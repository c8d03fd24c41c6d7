//! The real window and the system around it: rest, focus, layouts, sound and displays.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use twenty48_tests::{Desktop, Player, eventually, memory};

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn at_rest_it_sleeps_yet_takes_each_key_and_redraws_when_uncovered() {
    let player = Player::default();
    let desktop = Desktop::default();
    let window = desktop.open(&mut player.gui("--size 8 --seed 7"));
    // No release follows a press until it has counted, at every phase of coming to rest.
    let repeat_off = player
        .command("xset", "r off")
        .env("DISPLAY", &desktop.name)
        .status();
    assert!(repeat_off.unwrap().success());
    for (turn, key) in (1..=24).zip(["Left", "Up", "Right", "Down"].into_iter().cycle()) {
        desktop.hold(desktop.keycode(key), true);
        player.current_game_when(|game| game.turn() == turn);
        desktop.hold(desktop.keycode(key), false);
        sleep(Duration::from_millis(190 + 4 * turn as u64));
    }
    let before = window.settled();
    let used = window.processor_time();
    for step in 0..200u8 {
        desktop.move_mouse([1000.0 + f32::from(step), 1000.0]);
        sleep(Duration::from_millis(10));
    }
    assert!(
        window.processor_time().saturating_sub(used) < Duration::from_millis(20),
        "over 1% of a core"
    );

    window.set_shown(false);
    sleep(Duration::from_millis(200));
    window.set_shown(true);
    assert!(window.settled() == before);
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn a_held_key_makes_no_moves_while_the_focus_is_away_or_after_it_returns() {
    let player = Player::default();
    let desktop = Desktop::default();
    let window = desktop.open(&mut player.gui("--size 8 --seed 7"));
    window.settled();
    for (key, releases_while_away) in [("Left", true), ("Right", false)] {
        let key = desktop.keycode(key);
        desktop.hold(key, true);
        desktop.unfocus();
        sleep(Duration::from_millis(900));
        desktop.hold(key, !releases_while_away);
        window.focus();
        sleep(Duration::from_millis(900));
        desktop.hold(key, false);
    }
    window.settled();
    player.current_game_when(|game| game.turn() == 2);
    desktop.press("Left");
    player.current_game_when(|game| game.turn() == 3);
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn arrows_and_the_keys_that_the_help_names_work_on_other_layouts() {
    const CONTROL: u8 = 37;
    const NUM_LOCK: u8 = 77;
    const KEYPAD_2: u8 = 88;
    const KEYPAD_4: u8 = 83;
    const KEYPAD_6: u8 = 85;
    // Where Z and Y are printed, as X key codes.
    for (layout, z, y) in [
        ("fr", 25, 29),
        ("cz", 29, 52),
        ("ru", 52, 29),
        ("gr", 52, 29),
        ("il", 52, 29),
    ] {
        let player = Player::default();
        let desktop = Desktop::default();
        assert!(
            player
                .command("setxkbmap", layout)
                .env("DISPLAY", &desktop.name)
                .status()
                .unwrap()
                .success()
        );
        let _window = desktop.open(&mut player.gui("--seed 7"));
        desktop.press("Left Up Right Down");
        [z, z, y].into_iter().for_each(|key| desktop.strike(key));
        player.current_game_when(|game| (game.turn(), game.last_turn()) == (3, 4));
        desktop.hold(CONTROL, true);
        desktop.strike(z);
        desktop.hold(CONTROL, false);
        player.current_game_when(|game| game.turn() == 2);
        // Each makes one move, with Num Lock on or off.
        [KEYPAD_6, NUM_LOCK, KEYPAD_2, KEYPAD_4]
            .into_iter()
            .for_each(|key| desktop.strike(key));
        player.current_game_when(|game| game.turn() == 5);
    }
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn text_is_intact_and_memory_flat_after_2000_merges_and_200_sizes() {
    let player = Player::default();
    let desktop = Desktop::default();
    let window = desktop.open(&mut player.gui("--size 8 --seed 7 --target 1048576"));
    let mut memories = Vec::new();
    for step in 0..200 {
        window.resize(520 + step % 100 * 3 + step / 100, 720 + step % 100 * 2);
        desktop.press(&"Left Up Right Down ".repeat(3));
        sleep(Duration::from_millis(30));
        memories.push(memory(window.process.0.id(), "VmRSS"));
    }
    window.resize(520, 720);
    let worn = window.settled();
    player.current_game_when(|game| game.turn() > 2100);
    assert!(memories[199] < memories[99] + 10.0, "{memories:?}");
    assert!(window.close().success());
    let fresh = desktop.open(&mut player.gui("")).settled();
    let differs = |(a, b): (&u32, &u32)| {
        a.to_be_bytes()
            .iter()
            .zip(b.to_be_bytes())
            .any(|(a, b)| a.abs_diff(b) > 4)
    };
    assert_eq!(
        worn.pixels.iter().zip(&fresh.pixels).position(differs),
        None
    );
}

/// The loudest sample of each twentieth of a second that ALSA has been given.
fn loudness(player: &Player) -> Vec<i16> {
    let bytes = fs::read(player.path("out.raw")).unwrap_or_default();
    let peak = |block: &[u8]| {
        block
            .as_chunks()
            .0
            .iter()
            .map(|&sample| i16::from_le_bytes(sample).saturating_abs())
            .max()
    };
    bytes.chunks(2204).filter_map(peak).collect()
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn effects_and_music_are_heard_and_mute_is_silent() {
    let player = Player::default();
    let desktop = Desktop::default();
    let to_file = format!(
        r#"pcm.!default {{ type file; slave.pcm {{ type null }}; file "{}"; format raw }}"#,
        player.path("out.raw").display()
    );
    fs::write(player.path("alsa.conf"), to_file).unwrap();
    let heard = |args: &str, keys: &str| {
        _ = fs::remove_file(player.path("out.raw"));
        let window = desktop.open(&mut player.gui(args));
        desktop.press(keys);
        sleep(Duration::from_millis(2500));
        assert!(window.close().success());
        loudness(&player)
            .into_iter()
            .filter(|&peak| peak > 300)
            .count()
    };
    let slide = heard("--board 0,2/0,0", "a");
    let merge = heard("--board 2,2/0,0", "a");
    let win = heard("--board 8,8/0,0", "a");
    let loss = heard("--board 8,64,8/0,32,16 --seed 1", "a");
    assert!(
        0 < slide && slide < merge && merge < win && merge < loss,
        "{slide} {merge} {win} {loss}"
    );
    assert_eq!(heard("--board 8,8/0,0", "m a"), 0);

    fs::write(player.path("home/settings.ini"), "music = on").unwrap();
    assert!(heard("--new", "") > 20);
    fs::write(player.path("home/settings.ini"), "music = on\nsound = off").unwrap();
    assert_eq!(heard("--new", "a s"), 0);
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn with_no_sound_device_it_is_silent_and_says_nothing() {
    let player = Player::default();
    let desktop = Desktop::default();
    let mut window = desktop.open(player.gui("--seed 7").stderr(Stdio::piped()));
    let complaints = window.process.0.stderr.take().unwrap();
    desktop.press("Left Up");
    window.settled();
    assert!(window.close().success());
    assert_eq!(std::io::read_to_string(complaints).unwrap(), "");
}

#[test]
#[ignore = "needs the window built: cargo xtask e2e window"]
fn with_no_display_it_points_to_the_terminal() {
    for display in ["", ":59999"] {
        let output = Player::default()
            .gui("")
            .env("DISPLAY", display)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(
            String::from_utf8(output.stderr)
                .unwrap()
                .contains("run twenty48 to play")
        );
    }
}

#[test]
#[ignore = "needs Xvfb and weston: cargo xtask e2e window"]
fn it_plays_on_wayland() {
    let player = Player::default();
    let desktop = Desktop::default();
    let mut weston = player.command(
        "weston",
        "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=ours --width=800 --height=900",
    );
    let screen = desktop.open_undrawn(
        weston
            .env("XDG_RUNTIME_DIR", player.path(""))
            .stderr(Stdio::null()),
    );
    eventually(|| player.path("ours").exists().then_some(())).expect("weston listens");
    let mut gui = player.gui("--seed 7");
    gui.env_remove("DISPLAY")
        .env("WAYLAND_DISPLAY", "ours")
        .env("XDG_RUNTIME_DIR", player.path(""));
    let _gui = twenty48_tests::Owned(gui.spawn().unwrap());
    eventually(|| screen.picture().pixels.contains(&0xbbada0).then_some(()))
        .expect("the board shows");
    screen.focus();
    desktop.press("Left w Right");
    player.current_game_when(|game| game.turn() == 3);
}
