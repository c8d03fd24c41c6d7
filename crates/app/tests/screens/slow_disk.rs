//! No screen waits for the disk.

use std::io;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use tempfile::TempDir;
use twenty48_app::{App, Claim, Device, Input, Key, Library, Revision, Screens, Start, Store};
use twenty48_core::Move;
use twenty48_storage::FileSystemStore;

use crate::player::{HOST, Player, seeded};

/// A folder whose every call can be held up.
struct SlowDisk {
    folder: FileSystemStore,
    is_stuck: Mutex<bool>,
    freed: Condvar,
}

impl SlowDisk {
    fn stick(&self, is_stuck: bool) {
        *self.is_stuck.lock().unwrap() = is_stuck;
        self.freed.notify_all();
    }

    /// Only the test frees the disk, so a call that gives up means that the screens waited for it.
    fn when_free(&self, path: &str) -> &FileSystemStore {
        let patience = Duration::from_secs(20);
        let is_stuck = self.is_stuck.lock().unwrap();
        let waited = self.freed.wait_timeout_while(is_stuck, patience, |it| *it);
        assert!(!waited.unwrap().1.timed_out(), "a screen waited for {path}");
        &self.folder
    }
}

impl Store for SlowDisk {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.when_free(path).read(path)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<Revision> {
        self.when_free(path).write(path, bytes)
    }

    fn append(
        &self,
        path: &str,
        known: Revision,
        length: usize,
        bytes: &[u8],
    ) -> io::Result<Option<Revision>> {
        self.when_free(path).append(path, known, length, bytes)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.when_free(path).remove(path)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.when_free(folder).list(folder)
    }

    fn revision(&self, path: &str) -> io::Result<Option<Revision>> {
        self.when_free(path).revision(path)
    }

    fn claim(&self, path: &str) -> io::Result<Option<Claim>> {
        self.when_free(path).claim(path)
    }

    fn locate(&self, path: &str) -> String {
        self.folder.locate(path)
    }
}

fn on_a_slow_disk(start: Start) -> (Player, Arc<SlowDisk>) {
    let home = TempDir::new().unwrap();
    let disk = Arc::new(SlowDisk {
        folder: FileSystemStore::new(home.path()),
        is_stuck: false.into(),
        freed: Condvar::new(),
    });
    let app = App::start(Library::new(disk.clone(), HOST), start).unwrap();
    let screens = Screens::new(app, Device::WINDOW);
    (Player::at(screens, Device::WINDOW, home), disk)
}

impl Player {
    /// As [`Player::press`], without waiting for work in the background.
    #[track_caller]
    fn hurry(&mut self, path: &str) -> &mut Self {
        for label in path.split(" > ") {
            self.rush([Input::Press(self.find(label))]);
        }
        self
    }

    fn a_second_passes(&mut self) -> &mut Self {
        self.screens.update(Duration::from_secs(1), []);
        self
    }
}

#[test]
fn moves_menus_and_settings_answer_while_the_disk_is_stuck_and_are_kept_afterwards() {
    let (mut player, disk) = on_a_slow_disk(seeded("4"));
    player.type_in("asdw");
    disk.stick(true);
    player
        .rush("asdw".chars().map(|key| Input::Key(Key::Char(key))))
        .hurry("Menu > History")
        .expect("list of 1")
        .hurry("Back > Daily")
        .expect("Streak")
        .hurry("Back > Settings > Music");
    assert!(player.screens.app().settings().music);
    disk.stick(false);
    let player = player.restart(Start::Current);
    assert!(player.screens.app().settings().music);
    assert_eq!(player.game().turn(), 8);
}

#[test]
fn reading_the_history_again_is_work_though_nobody_waits_for_it() {
    let (mut player, disk) = on_a_slow_disk(seeded("4"));
    assert!(!player.type_in("asdw").screens.has_work());
    disk.stick(true);
    player.hurry("Menu > History").a_second_passes();
    assert!(player.screens.has_work() && !player.screens.is_working());
    disk.stick(false);
    assert!(!player.wait(0).screens.has_work());
}

#[test]
fn a_practice_answer_is_judged_while_the_disk_is_stuck() {
    let (mut player, disk) = on_a_slow_disk(Start::Current);
    player.press("Menu > Practice").expect_no("[Next]");
    disk.stick(true);
    player.rush(Move::ALL.map(|mv| Input::Key(Key::Arrow(mv))));
    player.expect("Next");
    disk.stick(false);
}

#[test]
fn the_daily_game_ends_with_its_streak_while_the_disk_is_stuck() {
    let (mut player, disk) = on_a_slow_disk(Start::Daily);
    player.type_in("awds");
    disk.stick(true);
    let keys = "awds".repeat(500);
    player.rush(keys.chars().map(|key| Input::Key(Key::Char(key))));
    player.a_second_passes().expect("Streak: 1 day");
    disk.stick(false);
}

#[test]
fn a_long_wait_for_the_disk_is_shown_and_play_goes_on_around_it() {
    let backup = Player::new(seeded("3"))
        .type_in("asdw")
        .press("Menu > History > Back up")
        .exported();
    let (mut player, disk) = on_a_slow_disk(seeded("4"));
    disk.stick(true);
    player
        .rush([Input::Key(Key::Arrow(Move::Down))])
        .rush([backup, Input::Key(Key::Arrow(Move::Left))])
        .expect_no("move 2")
        .a_second_passes()
        .expect("Going through your games")
        .expect("move 2");
    disk.stick(false);
    player.wait(0).expect("1 new").expect_no("Going through");
}

#[test]
fn a_backup_begun_on_a_stuck_disk_has_the_moves_that_were_waiting_to_be_saved() {
    let (mut player, disk) = on_a_slow_disk(seeded("4"));
    player.type_in("asdw");
    disk.stick(true);
    player
        .rush("asdw".chars().map(|key| Input::Key(Key::Char(key))))
        .hurry("Menu > History > Back up")
        .a_second_passes()
        .expect("Going through your games");
    disk.stick(false);
    let backup = player.wait(0).exported();
    Player::new(seeded("3"))
        .send(backup)
        .press("Menu > History")
        .expect("8 moves");
}

#[test]
fn a_game_deleted_twice_over_on_a_stuck_disk_is_deleted_once_and_comes_back_whole() {
    let (mut player, disk) = on_a_slow_disk(seeded("4"));
    player.type_in("asdw");
    disk.stick(true);
    player
        .rush("asdw".chars().map(|key| Input::Key(Key::Char(key))))
        .hurry("Menu > History")
        .rush([Input::Key(Key::Enter)])
        .hurry("Delete")
        .a_second_passes()
        .expect("Going through your games")
        .hurry("Delete");
    disk.stick(false);
    player.wait(0).expect("No games").press("Undo");
    player.expect("8 moves").expect_no("Undo");
}
