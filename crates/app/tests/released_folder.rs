//! Data folders as each release wrote them.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;
use twenty48_app::native::HOST;
use twenty48_app::{App, Command, Host, Level, Library, Settings, Start};
use twenty48_storage::{Day, FileSystemStore, ImportReport, ImportSource, Owner};

/// The morning of 2027-01-02, on which the folders were last played in.
const CLOCKED: Host = Host {
    now: || 1_798_890_000_000,
    locale: || "en".into(),
    ..HOST
};

fn copy(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let to = to.join(entry.file_name());
        if entry.path().is_dir() {
            fs::create_dir(&to).unwrap();
            copy(&entry.path(), &to);
        } else {
            fs::copy(entry.path(), to).unwrap();
        }
    }
}

fn open(home: &TempDir) -> App {
    App::start(
        Library::new(Arc::new(FileSystemStore::new(home.path())), CLOCKED),
        Start::Current,
    )
    .unwrap()
}

fn assert_whole(app: &mut App) {
    let history = app.wait_for_history().clone();
    let games = history
        .games()
        .iter()
        .map(|game| (game.current.score, game.current.move_count));
    let expected = [
        (276, 37),
        (52, 11),
        (60, 17),
        (224, 40),
        (3452, 288),
        (12, 4),
        (28, 5),
        (28, 3),
    ];
    assert_eq!(Vec::from_iter(games), expected);
    let stars = Level::standings(&history)
        .into_iter()
        .map(|standing| standing.stars)
        .take(3);
    assert_eq!(
        (Vec::from_iter(stars), history.streak(Day::today(&CLOCKED))),
        (vec![3, 3, 0], 3)
    );
    // The 3×3 game and its copy are one game, and the 5×5 one does not say when its help came.
    let stats = history
        .statistics()
        .into_iter()
        .map(|it| (it.game_count, it.best_score, it.best_unaided_score));
    assert_eq!(
        Vec::from_iter(stats),
        [(1, 304, None), (1, 60, Some(60)), (2, 3452, None)]
    );
    assert_eq!(app.settings().rules.fours.percent(), 25);
    assert_eq!((history.read_errors(), app.next_notice()), (&[][..], None));
    assert_eq!(app.take_damage_report(), None);
}

#[test]
fn a_version_1_folder_opens_whole_and_plays_on() {
    let home = TempDir::new().unwrap();
    copy("tests/golden/v1-folder".as_ref(), home.path());
    let mut app = open(&home);
    assert_whole(&mut app);

    let undone = app.game().line_turns()[37].mv();
    let other = app
        .game()
        .board()
        .legal_moves()
        .find(|&mv| mv != undone)
        .unwrap();
    app.apply(Command::Move(other)).unwrap();
    drop(app);
    let ends = Vec::from_iter(open(&home).game().lines().map(|(line, _)| line.last_turn()));
    assert_eq!(ends, [40, 38]);
}

#[test]
fn a_version_2_folder_opens_whole() {
    let home = TempDir::new().unwrap();
    copy("tests/golden/v2-folder".as_ref(), home.path());
    assert_whole(&mut open(&home));
}

fn import_golden_backup(file_name: &str) -> (TempDir, ImportReport) {
    let home = TempDir::new().unwrap();
    let library = Library::new(Arc::new(FileSystemStore::new(home.path())), HOST);
    let source = ImportSource::Path(Path::new("tests/golden").join(file_name));
    let task = library.import(vec![source], Settings::import_options(Owner::SomeoneElse));
    (home, task.wait())
}

#[test]
fn version_1_backups_open_whole() {
    // The first predates entry timestamps, and release 0.2.0 wrote the second.
    for file_name in ["v1-backup.zip", "v1-backup-0.2.0.zip"] {
        let (home, report) = import_golden_backup(file_name);
        assert_eq!((report.added_count, report.errors), (8, vec![]));
        assert_whole(&mut open(&home));
    }
}

/// Version 3 of the folder and version 2 of a backup: the games of the earlier versions, after the
/// deletion of both levels and of the finished daily game.
fn assert_deletions_hold(app: &mut App) {
    let history = app.wait_for_history();
    assert_eq!(history.games().len(), 5);
    let stars = Level::standings(history)
        .into_iter()
        .map(|standing| standing.stars);
    assert_eq!(Vec::from_iter(stars.take(3)), [3, 3, 0]);
    assert_eq!(history.streak(Day::today(&CLOCKED)), 3);
    let results = (20_818..=20_820).filter_map(|day| history.daily_result(Day(day)));
    assert!(
        results
            .into_iter()
            .any(|result| result.score == 3452 && result.is_final)
    );
}

#[test]
fn version_3_folder_opens_whole_and_hides_stale_copies() {
    let home = TempDir::new().unwrap();
    copy("tests/golden/v3-folder".as_ref(), home.path());
    assert_deletions_hold(&mut open(&home));
    copy(
        "tests/golden/v2-folder/games".as_ref(),
        &home.path().join("games"),
    );
    assert_deletions_hold(&mut open(&home));
}

#[test]
fn version_2_backup_opens_whole() {
    let (home, report) = import_golden_backup("v2-backup.zip");
    assert_eq!((report.added_count, report.errors), (5, vec![]));
    assert_deletions_hold(&mut open(&home));
}
