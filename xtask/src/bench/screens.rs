//! Opening the screens that go through a player's games, called directly.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use twenty48_app::native::HOST;
use twenty48_app::{App, Device, Input, Key, Library, Screens, Start};
use twenty48_storage::FileSystemStore;

use super::fixtures::{Fixtures, VETERAN, forget_caches};
use super::{heading, median, row, time, timed};

struct Opening {
    /// Until nothing is left to wait for.
    took: Duration,
    /// For so long, input would have had to wait.
    longest_update: Duration,
}

pub fn run(fixtures: &Fixtures) -> anyhow::Result<()> {
    heading(&[
        "Library, with 1,000 finished games",
        "First time",
        "Its longest update",
        "Again, after a restart",
    ]);
    let home = fixtures.player.path(VETERAN);
    for screen in ["History", "Statistics", "Practice"] {
        forget_caches(&home);
        let first = open(screen, &home, false)?;
        let again = (0..9).map(|_| Ok(open(screen, &home, true)?.took));
        let again = median(again.collect::<anyhow::Result<Vec<_>>>()?);
        row(screen, [first.took, first.longest_update, again].map(time));
    }
    Ok(())
}

/// Opens `screen` from the menu of a program that has just started, or has come to rest.
fn open(screen: &str, home: &Path, is_at_rest: bool) -> anyhow::Result<Opening> {
    let library = Library::new(Arc::new(FileSystemStore::new(home)), HOST);
    let mut screens = Screens::new(App::start(library, Start::Current)?, Device::WINDOW);
    screens.drawn(true);
    screens.update(Duration::ZERO, [Input::Key(Key::Escape)]);
    while is_at_rest && screens.work_due_in().is_some() {
        screens.update(Duration::ZERO, []);
    }
    let entry = screens.view().controls().find(|it| it.label() == screen);
    let entry = entry.context("the menu lacks it")?.id();

    let began = Instant::now();
    let mut longest_update = timed(|| screens.update(Duration::ZERO, [Input::Press(entry)]));
    while screens.is_working() {
        std::thread::sleep(screens.work_due_in().unwrap_or_default());
        longest_update = longest_update.max(timed(|| screens.update(Duration::ZERO, [])));
    }
    Ok(Opening {
        took: began.elapsed(),
        longest_update,
    })
}
