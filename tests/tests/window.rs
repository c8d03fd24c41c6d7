//! Playing in the real window, under Xvfb. `cargo xtask e2e window` runs these.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::sync::Arc;
use std::thread::sleep;
use std::time::Duration;

use twenty48_app::native::HOST;
use twenty48_app::view::Control;
use twenty48_app::{App, Device, Host, Key, Library, NewGame, Screens, Start};
use twenty48_core::{Game, Move};
use twenty48_gui::{Input, Phase, Viewport};
use twenty48_storage::FileSystemStore;
use twenty48_tests::{Desktop, Picture, Player, Window, eventually};

/// A control is not pressed by a pointer that comes down on it sooner than a player could aim.
const TIME_TO_AIM: Duration = Duration::from_millis(600);

/// Clicks in the real window where a copy of it, given the same clicks, has its controls.
struct Mouse<'a> {
    desktop: &'a Desktop,
    twin: twenty48_gui::Window,
    _twins_home: Player,
}

impl<'a> Mouse<'a> {
    fn for_seed_7(desktop: &'a Desktop) -> Self {
        let home = Player::default();
        let host = Host {
            locale: || "en".into(),
            ..HOST
        };
        let library = Library::new(Arc::new(FileSystemStore::new(home.path("home"))), host);
        let app = App::start(
            library,
            Start::New(NewGame {
                seed: Some(7),
                ..NewGame::default()
            }),
        );
        let mut twin = twenty48_gui::Window::new(Screens::new(app.unwrap(), Device::WINDOW));
        let viewport = Viewport {
            pixels: [520.0, 720.0].into(),
            density: 1.0,
        };
        twin.update(Duration::ZERO, [Input::Resize(viewport)]);
        Self {
            desktop,
            twin,
            _twins_home: home,
        }
    }

    /// Clicks each control of a path such as `Menu > History`, by a part of its name.
    fn click(&mut self, path: &str) -> &mut Self {
        for label in path.split(" > ") {
            self.twin.drawn();
            sleep(TIME_TO_AIM);
            self.twin.update(TIME_TO_AIM, []);
            let screens = self.twin.screens();
            let rows = screens.rows(self.twin.visible_rows());
            let controls = screens
                .view()
                .controls()
                .chain(rows.iter().map(Control::Row));
            let control = controls
                .filter(|control| control.label().contains(label))
                .min_by_key(|control| control.label() != label)
                .expect(label);
            let at = self.twin.area_of(control.id()).expect(label).center();
            let click = [Phase::Down, Phase::Up].map(|phase| Input::Pointer { id: 0, phase, at });
            self.twin.update(Duration::ZERO, click);
            self.desktop.drag(at.into(), at.into());
        }
        self
    }
}

fn is_dark(picture: &Picture) -> bool {
    picture.pixels[0] < 0x40_0000
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn two_hundred_keys_5_ms_apart_give_the_scripts_game_and_the_terminal_replays_it() {
    let player = Player::default();
    let desktop = Desktop::default();
    let window = desktop.open(&mut player.gui("--size 5 --seed 7 --save g.2048"));
    window.settled();
    let keys = [
        ("Left", "l"),
        ("Up", "u"),
        ("Right", "r"),
        ("Down", "d"),
        ("a", "l"),
        ("w", "u"),
        ("l", "r"),
        ("j", "d"),
        ("j", "d"),
        ("z", "undo"),
    ];
    let keys: Vec<_> = (0..200)
        .map(|index: usize| keys[(index * 7 + index / 9) % keys.len()])
        .collect();
    for (key, _) in &keys {
        desktop.press(key);
        sleep(Duration::from_millis(5));
    }
    window.settled();
    assert!(window.close().success());

    let words: Vec<_> = keys.iter().map(|&(_, word)| word).collect();
    player.json("--size 5 --seed 7 --save script.2048", &words.join(" "));
    assert!(player.game("g.2048").turn() > 100);
    assert_eq!(
        player.json("replay g.2048", ""),
        player.json("replay script.2048", "")
    );
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn a_killed_window_is_resumed_in_the_terminal_and_back() {
    let player = Player::default();
    let desktop = Desktop::default();
    let window = desktop.open(&mut player.gui("--seed 7"));
    desktop.press("Left Up Right");
    window.settled();
    drop(window);
    player
        .terminal("")
        .expect("seed 7 · move 3")
        .press("s")
        .quit();
    let _window = desktop.open(&mut player.gui(""));
    desktop.press("z z");
    player.current_game_when(|game| (game.turn(), game.last_turn()) == (2, 4));
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn the_mouse_alone_plays_and_drives_each_screen() {
    let player = Player::default();
    let desktop = Desktop::default();
    let window = desktop.open(&mut player.gui("--seed 7"));
    let mut seen = vec![window.settled()];
    let mut looks_new = |window: &Window| {
        // Off the buttons, which light up under it.
        desktop.move_mouse([2.0, 2.0]);
        let picture = window.settled();
        assert!(!seen.contains(&picture));
        seen.push(picture);
    };
    let mut mouse = Mouse::for_seed_7(&desktop);
    desktop.drag([300.0, 300.0], [200.0, 300.0]);
    mouse
        .twin
        .update(Duration::ZERO, [Key::Arrow(Move::Left).into()]);
    mouse.click("Up");
    let first = player.current_game_when(|game| game.turn() == 2);
    assert_eq!(
        [0, 1].map(|turn| first.turns()[turn].mv()),
        [Move::Left, Move::Up]
    );

    mouse.click("Menu");
    for screen in ["Statistics", "Help", "Settings"] {
        mouse.click(screen);
        looks_new(&window);
        mouse.click("Back");
    }
    mouse.click("Custom game > Rows > Start");
    player.current_game_when(|game| game.rules().size.rows() == 5);

    mouse.click("Menu > History");
    looks_new(&window);
    mouse.click("points > Export .vrs");
    let exported = format!(
        "twenty48-{}-{:.8}.vrs",
        first.score(),
        first.metadata().id.to_string()
    );
    eventually(|| player.path(&exported).exists().then_some(())).expect("it is exported");
    assert_eq!(player.game(exported).board(), first.board());

    mouse.click("Watch");
    looks_new(&window);
    mouse.click("Previous move > Play from here > Down");
    player.current_game_when(|game| {
        game.metadata().id == first.metadata().id && game.lines().len() == 2
    });
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn a_file_is_watched_from_the_command_line_or_a_dialog() {
    let player = Player::default();
    let desktop = Desktop::default();
    player.json("--seed 9 --save theirs.vrs", "lurdlurd");
    let window = desktop.open(&mut player.gui("theirs.vrs"));
    desktop.press("End");
    let at_the_end = window.settled();
    assert!(
        window.close().success() && player.current_file().is_none(),
        "watching leaves no game"
    );

    // A stand-in for the desktop's dialog, in which the player picks the file.
    fs::write(
        player.path("zenity"),
        format!("#!/bin/sh\necho {}\n", player.path("theirs.vrs").display()),
    )
    .unwrap();
    fs::set_permissions(player.path("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let window = desktop.open(player.gui("--seed 7").env("PATH", player.path("")));
    window.settled();
    Mouse::for_seed_7(&desktop).click("Menu > History > Open a file");
    // Off the buttons, which light up under it.
    desktop.move_mouse([2.0, 2.0]);
    assert!(eventually(|| (window.picture() == at_the_end).then_some(())).is_some());
}

#[test]
#[ignore = "needs Xvfb: cargo xtask e2e window"]
fn the_keyboard_alone_sets_dark_mode_and_it_is_remembered() {
    let player = Player::default();
    let desktop = Desktop::default();
    let window = desktop.open(&mut player.gui(""));
    assert!(!is_dark(&window.settled()));
    desktop.press("Escape Down Down Down Down Down Down Enter Right Right Right Escape Escape");
    assert!(is_dark(&window.settled()) && window.close().success());
    assert!(is_dark(&desktop.open(&mut player.gui("")).settled()));
}

#[test]
#[ignore = "needs Xvfb and xclip: cargo xtask e2e window"]
fn a_level_a_review_and_the_daily_game_are_driven_for_real() {
    let player = Player::default();
    let desktop = Desktop::default();
    let window = desktop.open(&mut player.gui("--seed 7"));
    desktop.press("Escape Down Down Enter Enter Left Up Left");
    sleep(Duration::from_secs(1));
    desktop.press("Enter");
    player.current_game_when(|game| {
        game.challenge()
            .is_some_and(|challenge| challenge.level == 2)
    });

    desktop.press("Escape Down Enter Enter");
    desktop.press(&"Left Up Right Down ".repeat(250));
    let daily = player.current_game_when(Game::is_over);
    sleep(Duration::from_secs(1));
    window.settled();
    desktop.press("c");
    window.settled();
    let pasted = player
        .command("xclip", "-out -selection clipboard")
        .env("DISPLAY", &desktop.name)
        .output()
        .unwrap();
    assert!(
        String::from_utf8(pasted.stdout)
            .unwrap()
            .contains(&format!("{} points", twenty48_app::grouped(daily.score())))
    );

    desktop.press("Enter");
    window.settled();
    desktop.press("r z");
    player.current_game_when(|game| game.metadata().id == daily.metadata().id && !game.is_over());
}
