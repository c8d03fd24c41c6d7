//! A window with a data folder of its own, used as a player would use it.
#![allow(dead_code, reason = "each test file uses its own part")]

#[path = "../../../app/tests/screens/starts.rs"]
pub mod starts;

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use macroquad::math::{Rect, Vec2, vec2};
use tempfile::TempDir;
use twenty48_app::native::HOST;
use twenty48_app::view::{Control, ControlId};
use twenty48_app::{App, Device, Host, Key, Library, Screens, Start};
use twenty48_core::Game;
use twenty48_gui::{Input, Output, Phase, Viewport, Window};
use twenty48_storage::FileSystemStore;

pub const PHONE: Viewport = Viewport {
    pixels: vec2(320.0, 480.0),
    density: 1.0,
};

thread_local!(pub static DAYS_PASSED: Cell<u64> = const { Cell::new(0) });

pub struct Player {
    pub window: Window,
    pub outputs: Vec<Output>,
    pub home: TempDir,
}

impl Player {
    /// A page has every control that the window has, and more.
    pub fn new(start: Start) -> Self {
        Self::on(Device::PAGE, start)
    }

    pub fn on(device: Device, start: Start) -> Self {
        let home = TempDir::new().unwrap();
        let host = Host {
            locale: || "en".into(),
            now: || (HOST.now)() + DAYS_PASSED.get() * 86_400_000,
            ..HOST
        };
        let app = App::start(
            Library::new(Arc::new(FileSystemStore::new(home.path())), host),
            start,
        )
        .unwrap();
        let window = Window::new(Screens::new(app, device));
        let mut player = Self {
            window,
            outputs: Vec::new(),
            home,
        };
        player.resize(PHONE.pixels).settle();
        player
    }

    pub fn screens(&self) -> &Screens {
        self.window.screens()
    }

    pub fn app(&mut self) -> &mut App {
        self.window.screens_mut().app_mut()
    }

    pub fn game(&self) -> &Game {
        self.screens().app().game()
    }

    /// One frame, after so many milliseconds.
    pub fn frame(&mut self, millis: u64, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        self.outputs
            .extend(self.window.update(Duration::from_millis(millis), inputs));
        self.window.drawn();
        self
    }

    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        self.frame(0, inputs)
    }

    pub fn tell(&mut self, input: twenty48_app::Input) -> &mut Self {
        self.send([Input::App(input)])
    }

    pub fn resize(&mut self, pixels: Vec2) -> &mut Self {
        self.send([Input::Resize(Viewport {
            pixels,
            density: 1.0,
        })])
    }

    /// Frames for so long, as if they came twenty a second.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        (0..millis.div_ceil(50)).fold(self, |player, _| player.frame(50, []))
    }

    /// Lets background work finish, and all that is new be seen.
    pub fn settle(&mut self) -> &mut Self {
        while self
            .screens()
            .work_due_in()
            .is_some_and(|wait| wait <= Duration::from_millis(10))
        {
            std::thread::sleep(Duration::from_micros(300));
            self.frame(0, []);
        }
        self.frame(700, []).frame(400, [])
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send([key.into()])
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        self.send(text.chars().map(|typed| Key::Char(typed).into()))
    }

    /// A finger down at `from` and up at `to`, in pixels.
    pub fn drag(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        let path = [
            (Phase::Down, from),
            (Phase::Moved, from.midpoint(to)),
            (Phase::Moved, to),
            (Phase::Up, to),
        ];
        self.send(path.map(|(phase, at)| Input::Pointer { id: 1, phase, at }))
    }

    /// The first control, or row in view, whose name starts so.
    #[track_caller]
    pub fn find(&self, label: &str) -> ControlId {
        let rows = self.screens().rows(self.window.visible_rows());
        let controls = self
            .screens()
            .view()
            .controls()
            .chain(rows.iter().map(Control::Row));
        let found = controls
            .filter(|control| control.label().starts_with(label))
            .min_by_key(|control| control.label() != label)
            .map(Control::id);
        found.unwrap_or_else(|| panic!("no {label:?} in\n{}", self.screens().outline()))
    }

    #[track_caller]
    pub fn area(&self, label: &str) -> Rect {
        self.window
            .area_of(self.find(label))
            .unwrap_or_else(|| panic!("{label:?} is not in view"))
    }

    /// Taps each control of a path such as `Menu > History`, having looked first.
    #[track_caller]
    pub fn tap(&mut self, path: &str) -> &mut Self {
        for label in path.split(" > ") {
            let area = self.settle().area(label);
            let at = vec2(area.x + area.w * 0.25, area.center().y);
            self.drag(at, at);
        }
        self
    }

    pub fn texts(&self) -> Vec<String> {
        self.window
            .scene()
            .labels()
            .map(|label| label.text.clone())
            .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().join(" ").contains(text)
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} in {:?}", self.texts());
        self
    }
}
