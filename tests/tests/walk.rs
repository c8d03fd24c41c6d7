//! A seeded random walk over all the screens, in the window and in the terminal.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::iter::repeat_n;
use std::sync::Arc;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;
use twenty48_app::view::Control;
use twenty48_app::{App, Device, Effect, Host, Input, Key, Library, Screens, Start};
use twenty48_cli::crossterm::event::KeyCode;
use twenty48_cli::{key_of, render_to_lines};
use twenty48_core::Move;
use twenty48_gui::{Output, Window};
use twenty48_storage::FileSystemStore;

const SEEDS: u64 = 12;
const STEPS: usize = 250;
const SCREENS: usize = 21;

/// Each key as the window and as the terminal has it, and how often it is pressed.
const KEYS: [(Key, KeyCode, u32); 14] = [
    (Key::Arrow(Move::Left), KeyCode::Left, 8),
    (Key::Arrow(Move::Right), KeyCode::Right, 12),
    (Key::Arrow(Move::Up), KeyCode::Up, 8),
    (Key::Arrow(Move::Down), KeyCode::Down, 18),
    (Key::Enter, KeyCode::Enter, 14),
    (Key::Escape, KeyCode::Esc, 6),
    (Key::Space, KeyCode::Char(' '), 1),
    (Key::Backspace, KeyCode::Backspace, 2),
    (Key::Tab, KeyCode::Tab, 3),
    (Key::BackTab, KeyCode::BackTab, 1),
    (Key::Home, KeyCode::Home, 1),
    (Key::End, KeyCode::End, 1),
    (Key::PageUp, KeyCode::PageUp, 1),
    (Key::PageDown, KeyCode::PageDown, 1),
];
const LETTERS: [char; 16] = [
    'z', 'y', 'n', 't', 'p', 'r', 'b', 'm', '+', '-', '?', '7', 'é', 'v', 'e', 'c',
];

/// Some walks begin at a screen that chance seldom finds.
const WAYS_IN: [&[Key]; 6] = {
    use Key::{Char, Enter, Escape, Tab};
    const DOWN: Key = Key::Arrow(Move::Down);
    [
        &[],
        &[Char('r'), Key::Space, Escape, Char('v')],
        &[Escape, DOWN, DOWN, DOWN, Enter, Enter, Enter, Char('t')],
        &[Escape, DOWN, DOWN, DOWN, Enter, Enter, Tab, Tab, Tab, Enter],
        &[Escape, DOWN, Tab, Enter, DOWN, Char('e')],
        &[
            Escape,
            DOWN,
            DOWN,
            DOWN,
            DOWN,
            Enter,
            Escape,
            Key::Arrow(Move::Up),
            Enter,
            Tab,
            Enter,
        ],
    ]
};

thread_local! {
    static NOW: Cell<u64> = const { Cell::new(0) };
    static DRAWS: Cell<u64> = const { Cell::new(0) };
}

const HOST: Host = Host {
    now: || NOW.get(),
    random: || ChaCha8Rng::seed_from_u64(DRAWS.replace(DRAWS.get() + 1)).random(),
    utc_offset: |_| 0,
    locale: || "en".into(),
    asset: |_| None,
};

/// A front end without its window or its terminal.
trait FrontEnd {
    fn screens(&self) -> &Screens;
    fn update(&mut self, elapsed: Duration, input: Option<Input>) -> Vec<Effect>;
    fn draw(&mut self);
    fn key(keys: (Key, KeyCode)) -> Key;
}

impl FrontEnd for Window {
    fn screens(&self) -> &Screens {
        self.screens()
    }

    fn update(&mut self, elapsed: Duration, input: Option<Input>) -> Vec<Effect> {
        let outputs = self
            .update(elapsed, input.map(twenty48_gui::Input::App))
            .into_iter();
        outputs
            .filter_map(|it| {
                if let Output::Effect(effect) = it {
                    Some(effect)
                } else {
                    None
                }
            })
            .collect()
    }

    fn draw(&mut self) {
        assert!(
            self.scene()
                .labels()
                .any(|label| label.text == self.screens().view().title)
        );
        self.drawn();
    }

    fn key((key, _): (Key, KeyCode)) -> Key {
        key
    }
}

impl FrontEnd for Screens {
    fn screens(&self) -> &Screens {
        self
    }

    fn update(&mut self, elapsed: Duration, input: Option<Input>) -> Vec<Effect> {
        self.update(elapsed, input)
    }

    fn draw(&mut self) {
        let lines = render_to_lines(self, 80, 24);
        let squeezed = |text: &str| text.replace(' ', "");
        assert!(
            squeezed(&lines.concat()).contains(&squeezed(&self.view().title)),
            "{lines:#?}"
        );
        self.drawn(true);
    }

    fn key((_, code): (Key, KeyCode)) -> Key {
        key_of(code.into()).unwrap()
    }
}

fn act(front_end: &mut impl FrontEnd, elapsed: Duration, input: Option<Input>) {
    NOW.set(NOW.get() + elapsed.as_millis() as u64);
    if front_end.update(elapsed, input).contains(&Effect::PickFile) {
        front_end.update(Duration::ZERO, Some(Input::NoFileDialog));
    }
    // Autoplay and replays wait for their time, and all else only for a thread.
    let is_timed = |screens: &Screens| {
        screens.app().autoplay().is_some() || ["replay", "line"].contains(&screens.view().name)
    };
    while front_end.screens().work_due_in().is_some() && !is_timed(front_end.screens()) {
        std::thread::yield_now();
        front_end.update(Duration::ZERO, None);
    }
    front_end.draw();
}

fn assert_usable(screens: &Screens) {
    let view = screens.view();
    let rows = screens.rows(0..30);
    let controls = Vec::from_iter(view.controls().chain(rows.iter().map(Control::Row)));
    let ids = BTreeSet::from_iter(controls.iter().map(|control| control.id()));
    let are_named = controls
        .iter()
        .all(|control| !control.label().trim().is_empty());
    let can_leave = view.leave.as_ref().is_some_and(|button| button.is_enabled);
    assert!(
        are_named && can_leave && ids.len() == controls.len(),
        "{}",
        screens.outline()
    );
}

/// What was shown after each key, with the screen's name.
fn walk<F: FrontEnd>(seed: u64, open: impl Fn(App) -> F) -> Vec<(&'static str, String)> {
    NOW.set(1_798_880_400_000);
    DRAWS.set(seed << 32);
    let home = TempDir::new().unwrap();
    let library = Library::new(Arc::new(FileSystemStore::new(home.path())), HOST);
    let mut front_end = open(App::start(library, Start::Current).unwrap());
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut shown = Vec::new();
    // A game with several lines, for the history.
    for letter in "asdwzzzdsawzzzs".chars() {
        act(
            &mut front_end,
            Duration::ZERO,
            Some(Input::Key(Key::Char(letter))),
        );
    }
    for &key in WAYS_IN[seed as usize % WAYS_IN.len()] {
        act(
            &mut front_end,
            Duration::from_secs(1),
            Some(Input::Key(key)),
        );
    }
    for _ in 0..STEPS {
        let letter = *LETTERS.choose(&mut random).unwrap();
        let (key, code, _) = *KEYS.choose_weighted(&mut random, |key| key.2).unwrap();
        let keys = if random.random_ratio(1, 9) {
            (Key::Char(letter), KeyCode::Char(letter))
        } else {
            (key, code)
        };
        // Or else the later controls of a screen would hardly ever be pressed.
        let tabs = if key == Key::Enter {
            random.random_range(0..5)
        } else {
            0
        };
        for keys in repeat_n((Key::Tab, KeyCode::Tab), tabs).chain([keys]) {
            act(
                &mut front_end,
                Duration::ZERO,
                Some(Input::Key(F::key(keys))),
            );
        }
        // Long enough for the window's sheet to come, at the slowest.
        act(&mut front_end, Duration::from_millis(1300), None);
        let screens = front_end.screens();
        assert_usable(screens);
        // These say what only a window has.
        let is_alike = !["help", "settings"].contains(&screens.view().name);
        let outline = if is_alike {
            screens.outline().to_string()
        } else {
            String::new()
        };
        let state = (screens.app().game().cursor(), screens.app().settings());
        shown.push((screens.view().name, format!("{outline}{state:?}")));
    }
    for _ in 0..front_end.screens().depth() {
        act(
            &mut front_end,
            Duration::from_secs(1),
            Some(Input::Key(Key::Escape)),
        );
    }
    assert_eq!(
        front_end.screens().view().name,
        "play",
        "Esc leads back from anywhere"
    );
    shown
}

#[test]
fn no_key_panics_or_leads_to_a_dead_end_and_the_window_and_the_terminal_agree() {
    let mut visited = BTreeSet::new();
    for seed in 0..SEEDS {
        let window = walk(seed, |app| Window::new(Screens::new(app, Device::WINDOW)));
        let terminal = walk(seed, |app| Screens::new(app, Device::TERMINAL));
        // The editor has a keypad in one and a field in the other, so the same keys part ways there.
        let is_alike = |(window, _): &(&(&str, String), _)| window.0 != "editor";
        for (step, (window, terminal)) in window
            .iter()
            .zip(&terminal)
            .take_while(is_alike)
            .enumerate()
        {
            assert!(
                window == terminal,
                "seed {seed}, key {step}:\n{}\n\n{}",
                window.1,
                terminal.1
            );
        }
        visited.extend(window.into_iter().map(|(name, _)| name));
    }
    assert_eq!(visited.len(), SCREENS, "{visited:?}");
}
