//! Levels and the daily game, under a clock that the tests set.

use std::cell::Cell;
use std::collections::HashSet;
use std::sync::Arc;

use tempfile::TempDir;
use twenty48_app::native::HOST;
use twenty48_app::{
    App, Command, Host, Language, Level, LevelHint, Library, Notice, Start, StartError, grouped,
    starter_positions,
};
use twenty48_coach::Coach;
use twenty48_core::format::encode;
use twenty48_core::{Challenge, FourProbability, Goal, Move, Origin, Outcome, Tile};
use twenty48_storage::{Day, FileSystemStore};

const HOUR: u64 = 3_600_000;

/// 2027-01-02 at 00:00 UTC.
const MIDNIGHT: u64 = 20_820 * 24 * HOUR;

thread_local!(static NOW: Cell<u64> = const { Cell::new(MIDNIGHT) });

const CLOCKED: Host = Host {
    now: || NOW.get(),
    locale: || "en".into(),
    ..HOST
};

fn open(home: &TempDir, start: Start) -> Result<App, StartError> {
    App::start(
        Library::new(Arc::new(FileSystemStore::new(home.path())), CLOCKED),
        start,
    )
}

fn play(app: &mut App, moves: impl IntoIterator<Item = Move>) {
    for mv in moves {
        _ = app.apply(Command::Move(mv));
    }
}

fn play_to_the_end(app: &mut App) {
    play(app, Move::ALL.repeat(1000));
    assert!(app.game().is_over());
}

fn daily_at(home: &TempDir, moment: u64) -> App {
    NOW.set(moment);
    open(home, Start::Daily).unwrap()
}

fn stars(app: &mut App) -> Vec<u8> {
    Level::standings(app.wait_for_history())
        .iter()
        .map(|standing| standing.stars)
        .collect()
}

#[test]
fn every_level_is_solved_to_three_stars_and_opens_the_next() {
    let home = TempDir::new().unwrap();
    let mut app = open(&home, Start::Level(1)).unwrap();
    assert_eq!(app.switch(Start::Level(16)), Err(StartError::Locked(16)));
    for level in Level::all() {
        assert_eq!(
            (app.level().unwrap().number, app.game().outcome()),
            (level.number, None)
        );
        play(&mut app, level.solution.clone());
        assert_eq!(
            app.game().outcome(),
            Some(Outcome::Solved { stars: 3 }),
            "level {}",
            level.number
        );
        app.switch(app.next_level().unwrap_or(Start::Level(1)))
            .unwrap();
    }
    drop(app);
    assert_eq!(
        stars(&mut open(&home, Start::Level(30)).unwrap()),
        vec![3; Level::all().len()]
    );
}

#[test]
fn the_levels_are_many_varied_and_named_in_every_language() {
    let levels = Level::all();
    let ids: HashSet<_> = levels.iter().map(|level| level.challenge.level).collect();
    let goals: HashSet<_> = levels
        .iter()
        .map(|level| std::mem::discriminant(&level.challenge.goal))
        .collect();
    assert!(levels.len() >= 24 && ids.len() == levels.len() && goals.len() == 6);
    assert!(
        levels
            .iter()
            .all(|level| level.challenge.par + 2 <= level.challenge.limit),
        "every number of stars can be earned"
    );
    for level in levels {
        assert!(
            Language::all()
                .skip(1)
                .all(|it| level.name(it) != level.name(Language::ENGLISH))
        );
    }
}

#[test]
fn a_game_keeps_its_own_terms_if_its_level_changes() {
    let home = TempDir::new().unwrap();
    let mut game = Level::all()[0].game();
    game.metadata_mut().origin = Origin::Level(Challenge {
        level: 1,
        goal: Goal::Score(4),
        par: 1,
        limit: 5,
    });
    game.advance(Move::Left).unwrap();
    std::fs::create_dir(home.path().join("games")).unwrap();
    std::fs::write(home.path().join("games/old.2048"), encode(&game)).unwrap();
    assert_eq!(stars(&mut open(&home, Start::Level(4)).unwrap())[0], 3);
}

#[test]
fn hints_lead_through_every_level_for_one_star_and_autoplay_is_refused() {
    let home = TempDir::new().unwrap();
    let mut app = open(&home, Start::Level(1)).unwrap();
    app.start_autoplay();
    assert_eq!(
        (app.autoplay(), app.next_notice()),
        (None, Some(Notice::NoCoachInLevel))
    );
    for level in Level::all() {
        app.switch(Start::Level(level.number)).unwrap();
        while app.game().outcome().is_none() {
            app.ask_hint();
            let Some(LevelHint::Play(mv)) = app.level_hint() else {
                panic!("no hint in level {}", level.number)
            };
            play(&mut app, [mv]);
        }
        assert_eq!(app.game().outcome(), Some(Outcome::Solved { stars: 2 }));
    }
    app.new_game();
    assert_eq!(stars(&mut app), vec![2; Level::all().len()]);
}

#[test]
fn every_position_that_we_ship_keeps_its_answer_under_a_search_ten_times_as_long() {
    let mut coaches = [Coach::new(), Coach::with_budget_factor(10)];
    let usual = Tile::from_value(256).unwrap();
    assert!(starter_positions().count() >= 40);
    for board in starter_positions() {
        let [quick, long] = coaches.each_mut().map(|coach| {
            let puzzle = coach
                .puzzle(&board, FourProbability::CLASSIC, usual)
                .unwrap()
                .unwrap();
            Move::ALL.map(|mv| puzzle.is_right(mv))
        });
        assert_eq!(quick, long, "{board}");
    }
}

#[test]
fn a_fault_in_the_levels_file_names_its_level() {
    let fault = |text| Level::parse_all(text).unwrap_err();
    assert_eq!(fault("[level 2]\nid = 1"), "[level 1] is missing");
    assert_eq!(fault("[level 1]\ngoal = tile 8"), "level 1: id is missing");
}

#[test]
fn the_daily_game_is_the_same_in_every_time_zone_and_changes_at_midnight_utc() {
    let offsets: [fn(u64) -> i32; 3] = [|_| -11 * 3600, |_| 0, |_| 14 * 3600];
    for (moment, seed) in [
        (MIDNIGHT - 1, 20_270_101),
        (MIDNIGHT, 20_270_102),
        (MIDNIGHT + 24 * HOUR - 1, 20_270_102),
    ] {
        NOW.set(moment);
        for utc_offset in offsets {
            let home = TempDir::new().unwrap();
            let store = Arc::new(FileSystemStore::new(home.path()));
            let app = App::start(
                Library::new(
                    store,
                    Host {
                        utc_offset,
                        ..CLOCKED
                    },
                ),
                Start::Daily,
            );
            assert_eq!(app.unwrap().game().seed(), seed);
        }
    }
}

#[test]
fn the_first_attempt_resumes_and_counts_and_later_ones_are_practice() {
    let home = TempDir::new().unwrap();
    let mut app = daily_at(&home, MIDNIGHT + HOUR);
    play(&mut app, [Move::Left, Move::Up]);
    app.new_game();
    drop(app);

    let mut app = daily_at(&home, MIDNIGHT + 2 * HOUR);
    assert_eq!(app.game().turn(), 2);
    play_to_the_end(&mut app);
    let (result, streak) = app.daily_result().unwrap();
    let line = app.words().daily_result(&result);
    assert!(
        line.starts_with(&format!(
            "twenty48 2027-01-02: {} points",
            grouped(app.game().score())
        )) && streak == 1
    );
    drop(app);

    let mut app = daily_at(&home, MIDNIGHT + 3 * HOUR);
    let notice = app.next_notice().unwrap();
    assert!(app.words().notice(&notice).ends_with(&line));
    play_to_the_end(&mut app);
    assert_eq!(app.daily_result(), None);
}

#[test]
fn a_game_played_across_midnight_belongs_to_its_own_day_and_a_gap_ends_the_streak() {
    let home = TempDir::new().unwrap();
    let streak = |app: &mut App| app.wait_for_history().streak(Day::today(&CLOCKED));
    let mut app = daily_at(&home, MIDNIGHT - 60_000);
    play(&mut app, Move::ALL);
    NOW.set(MIDNIGHT + 60_000);
    play_to_the_end(&mut app);
    assert!(app.daily_result().unwrap().0.day.to_string() == "2027-01-01");

    app.switch(Start::Daily).unwrap();
    assert_eq!(
        (app.game().seed(), streak(&mut app)),
        (20_270_102, 1),
        "yesterday's streak lives through today"
    );
    play(&mut app, Move::ALL);
    assert_eq!(streak(&mut app), 2);
    NOW.set(MIDNIGHT + 48 * HOUR);
    assert_eq!(streak(&mut app), 0);
}

#[test]
fn setting_the_clock_back_does_not_change_the_days_result() {
    let home = TempDir::new().unwrap();
    let mut app = daily_at(&home, MIDNIGHT + 9 * HOUR);
    play_to_the_end(&mut app);
    let (result, _) = app.daily_result().unwrap();
    drop(app);

    let mut app = daily_at(&home, MIDNIGHT + HOUR);
    play(&mut app, [Move::Down, Move::Right, Move::Up].repeat(20));
    assert_eq!(
        app.wait_for_history().daily_result(result.day),
        Some(result)
    );
}
