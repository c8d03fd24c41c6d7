//! Someone at the screens, with a data folder, a clock and luck of their own.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;
use twenty48_app::view::{Control, ControlId};
use twenty48_app::{App, Device, Effect, Host, Input, Key, Library, Screens, Start};
use twenty48_core::Game;
use twenty48_storage::FileSystemStore;

pub use crate::starts::{choice, given, seeded};

thread_local! {
    /// From 2027-01-02 at 09:00 UTC.
    static NOW: Cell<u64> = const { Cell::new(1_798_880_400_000) };
    static DRAWS: Cell<u64> = const { Cell::new(0) };
}

pub const HOST: Host = Host {
    now: || NOW.get(),
    random: || (DRAWS.replace(DRAWS.get() + 1) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15),
    utc_offset: |_| 0,
    locale: || "en".into(),
    asset: |_| None,
};

pub struct Player {
    pub screens: Screens,
    pub effects: Vec<Effect>,
    pub home: TempDir,
    device: Device,
}

pub fn app_at(home: &TempDir, start: Start) -> App {
    App::start(
        Library::new(Arc::new(FileSystemStore::new(home.path())), HOST),
        start,
    )
    .unwrap()
}

impl Player {
    pub fn new(start: Start) -> Self {
        Self::on(Device::WINDOW, start)
    }

    pub fn on(device: Device, start: Start) -> Self {
        let home = TempDir::new().unwrap();
        Self::at(Screens::new(app_at(&home, start), device), device, home)
    }

    pub fn at(screens: Screens, device: Device, home: TempDir) -> Self {
        let mut player = Self {
            screens,
            effects: Vec::new(),
            home,
            device,
        };
        player.wait(0);
        player
    }

    pub fn restart(self, start: Start) -> Self {
        drop(self.screens);
        Self::at(
            Screens::new(app_at(&self.home, start), self.device),
            self.device,
            self.home,
        )
    }

    pub fn game(&self) -> &Game {
        self.screens.app().game()
    }

    /// Inputs that come before anything is drawn, or any time passes.
    pub fn rush(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Self {
        self.effects
            .extend(self.screens.update(Duration::ZERO, inputs));
        self
    }

    /// Lets time pass and background work finish, with the view before the player.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.screens.drawn(true);
        NOW.set(NOW.get() + millis);
        self.effects
            .extend(self.screens.update(Duration::from_millis(millis), []));
        while self.is_working() {
            std::thread::sleep(Duration::from_micros(200));
            self.rush([]);
        }
        self.screens.drawn(true);
        self
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.rush([input]).wait(0)
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send(Input::Key(key))
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        self.rush(text.chars().map(|typed| Input::Key(Key::Char(typed))))
            .wait(0)
    }

    /// The control or row of that name, or else the first whose name starts so.
    #[track_caller]
    pub fn find(&self, label: &str) -> ControlId {
        let rows = self.screens.rows(0..usize::MAX);
        let controls = self
            .screens
            .view()
            .controls()
            .chain(rows.iter().map(Control::Row));
        let found = controls
            .filter(|control| control.label().starts_with(label))
            .min_by_key(|control| control.label() != label)
            .map(Control::id);
        found.unwrap_or_else(|| panic!("no {label:?} in\n{}", self.outline()))
    }

    /// Presses each control of a path such as `Menu > History`.
    #[track_caller]
    pub fn press(&mut self, path: &str) -> &mut Self {
        for label in path.split(" > ") {
            self.send(Input::Press(self.find(label)));
        }
        self
    }

    /// Opens the first game of the history.
    pub fn open_last_game(&mut self) -> &mut Self {
        self.press("Menu > History").key(Key::Enter)
    }

    #[track_caller]
    pub fn pick(&mut self, label: &str, option: &str) -> &mut Self {
        let id = self.find(label);
        let Some(Control::Choice(choice)) = self.screens.view().control(id) else {
            panic!("no choice")
        };
        let index = choice.options.iter().position(|it| it == option);
        self.send(Input::Pick(
            id,
            index.unwrap_or_else(|| panic!("no {option} in {choice:?}")),
        ))
    }

    pub fn outline(&self) -> String {
        self.screens.outline().to_string()
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(
            self.outline().contains(text),
            "no {text:?} in\n{}",
            self.outline()
        );
        self
    }

    #[track_caller]
    pub fn expect_no(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.outline().contains(text),
            "{text:?} in\n{}",
            self.outline()
        );
        self
    }

    /// The file that was exported last.
    pub fn exported(&mut self) -> Input {
        let Some(Effect::Export(name, bytes)) = self.effects.pop() else {
            panic!("no export")
        };
        Input::File(Ok((name, bytes)))
    }

    /// What only waits for its time to come, such as a replay's next move, is not work.
    fn is_working(&self) -> bool {
        let app = self.screens.app();
        let is_timed =
            app.autoplay().is_some() || ["replay", "line"].contains(&self.screens.view().name);
        self.screens.is_working()
            || self.screens.work_due_in().is_some() && (!is_timed || app.history().is_none())
    }
}
