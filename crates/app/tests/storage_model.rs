//! A randomized model test of storage: two programs on two machines with skewed clocks play, sync,
//! import, delete and are killed.
//!
//! The invariant is that every move played is stored, was deleted by the player, or was reported to
//! them as lost. Without destructive operations, the statistics must also equal the model's.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicI64, AtomicU64};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, io};

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;
use twenty48_app::native::HOST;
use twenty48_app::{App, Command, NewGame, Settings, Start};
use twenty48_core::format::encode;
use twenty48_core::{Cursor, Game, GameId, Move, Rules};
use twenty48_storage::{
    Claim, DeleteError, FileSystemStore, GameKey, History, Host, ImportSource, Library, Owner,
    Revision, Store,
};

const SEED_COUNT: u64 = 40;
/// In this one, a file is truncated to no moves just before the next game starts.
const REGRESSION_SEEDS: [u64; 1] = [1529];
const STEP_COUNT: usize = 120;
const MAX_CLOCK_SKEW_MILLIS: i64 = 3 * 24 * 3_600_000;

static NOW: AtomicU64 = AtomicU64::new(0);
static CLOCK_SKEWS: [AtomicI64; 2] = [const { AtomicI64::new(0) }; 2];
static RANDOM_COUNTER: AtomicU64 = AtomicU64::new(0);

const HOSTS: [Host; 2] = [create_host::<0>(), create_host::<1>()];

const fn create_host<const MACHINE: usize>() -> Host {
    Host {
        now: || {
            NOW.load(SeqCst)
                .strict_add_signed(CLOCK_SKEWS[MACHINE].load(SeqCst))
        },
        random: || ChaCha8Rng::seed_from_u64(RANDOM_COUNTER.fetch_add(1, SeqCst)).random(),
        ..HOST
    }
}

/// A store whose writes fail after a given count, which simulates a kill between any two writes.
struct FaultInjectingStore {
    inner: FileSystemStore,
    remaining_writes: AtomicI64,
    /// Written to the next file that is locked, just before the lock is taken.
    racing_contents: Mutex<Option<Vec<u8>>>,
}

impl FaultInjectingStore {
    fn new(root: &Path) -> Arc<Self> {
        Arc::new(Self {
            inner: FileSystemStore::new(root),
            remaining_writes: i64::MAX.into(),
            racing_contents: Mutex::default(),
        })
    }

    fn count_write(&self) -> io::Result<()> {
        if self.remaining_writes.fetch_sub(1, SeqCst) > 0 {
            Ok(())
        } else {
            Err(io::Error::other("killed"))
        }
    }
}

impl Store for FaultInjectingStore {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.inner.read(path)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<Revision> {
        self.count_write()?;
        self.inner.write_unsynced(path, bytes)
    }

    fn append(
        &self,
        path: &str,
        expected: Revision,
        length: usize,
        bytes: &[u8],
    ) -> io::Result<Option<Revision>> {
        self.count_write()?;
        self.inner.append(path, expected, length, bytes)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.count_write()?;
        self.inner.remove(path)
    }

    fn list(&self, directory: &str) -> io::Result<Vec<String>> {
        self.inner.list(directory)
    }

    fn revision(&self, path: &str) -> io::Result<Option<Revision>> {
        self.inner.revision(path)
    }

    fn claim(&self, path: &str) -> io::Result<Option<Claim>> {
        if let Some(bytes) = self.racing_contents.lock().unwrap().take() {
            self.inner.write(path, &bytes)?;
        }
        self.inner.claim(path)
    }

    fn locate(&self, path: &str) -> String {
        self.inner.locate(path)
    }
}

struct Program {
    app: App,
    store: Arc<FaultInjectingStore>,
    machine: usize,
}

/// What the player has seen of one game.
#[derive(Default)]
struct ModelGame {
    /// The moves that led to each board shown after a move.
    played_paths: BTreeSet<Vec<Move>>,
    /// The variations that the game had when the player deleted it.
    deleted_paths: BTreeSet<Vec<Move>>,
    /// Whether it was deleted with all its moves, and has since had no move and no import.
    must_stay_deleted: bool,
    /// Whether one of its files was truncated or overwritten.
    was_tampered_with: bool,
    /// Whether the player was told of damage to it.
    was_reported: bool,
    is_autoplay: bool,
    best_score: u64,
    best_unaided_score: Option<u64>,
    max_tile: u64,
}

fn list_moves(game: &Game) -> Vec<Move> {
    game.turns().iter().map(|turn| turn.mv()).collect()
}

fn list_variations(mut game: Game) -> Vec<Vec<Move>> {
    let variation_count = game.lines().len();
    let variations = (0..variation_count).map(|line| {
        game.go_to(Cursor {
            line,
            turn: usize::MAX,
        });
        list_moves(&game)
    });
    variations.collect()
}

fn contains_path<'a>(variations: impl IntoIterator<Item = &'a Vec<Move>>, path: &[Move]) -> bool {
    variations
        .into_iter()
        .any(|variation| variation.starts_with(path))
}

/// How often the operations that the invariant is about took effect.
#[derive(Debug, Default)]
struct Coverage {
    extra_variations: usize,
    equal_length_swaps: usize,
    reported_losses: usize,
    deletions_against_open_games: usize,
}

struct World<'a> {
    seed: u64,
    is_destructive: bool,
    machines: [TempDir; 2],
    programs: Vec<Program>,
    games: BTreeMap<GameId, ModelGame>,
    random: ChaCha8Rng,
    coverage: &'a mut Coverage,
}

impl World<'_> {
    fn open_library(&self, machine: usize) -> Library {
        Library::new(
            FaultInjectingStore::new(self.machines[machine].path()),
            HOSTS[machine],
        )
    }

    fn start_program(&mut self, machine: usize, start: Start) {
        let store = FaultInjectingStore::new(self.machines[machine].path());
        let mut app = App::start(Library::new(store.clone(), HOSTS[machine]), start).unwrap();
        app.flush();
        self.programs.push(Program {
            app,
            store,
            machine,
        });
    }

    fn record_move(&mut self, game: &Game, is_autoplay: bool) {
        let model = self.games.entry(game.metadata().id).or_default();
        model.played_paths.insert(list_moves(game));
        let is_coachs_game = model.is_autoplay || model.played_paths.len() == 1;
        assert!(
            !is_autoplay || is_coachs_game,
            "autoplay continued the player's game"
        );
        model.is_autoplay |= is_autoplay;
        model.must_stay_deleted = false;
        model.best_score = model.best_score.max(game.score());
        model.max_tile = model.max_tile.max(game.board().max_tile().unwrap().value());
        if !game.metadata().marks.has_help() {
            model.best_unaided_score = model.best_unaided_score.max(Some(game.score()));
        }
    }

    fn record_report(&mut self, file: &str) {
        let file_name = Path::new(file).file_name().unwrap().to_str().unwrap();
        // The file of a game without moves can be damaged too.
        if let Some(model) = self.games.get_mut(&file_name[..16].parse().unwrap()) {
            assert!(
                model.was_tampered_with,
                "seed {}: false report of {file}",
                self.seed
            );
            model.was_reported = true;
        }
    }

    fn play_move(&mut self, app: &mut App, mv: Move) {
        NOW.fetch_add(500, SeqCst);
        if app.apply(Command::Move(mv)).is_ok() {
            self.record_move(app.game(), false);
        }
    }

    fn play_random_moves(&mut self, app: &mut App, count: usize) {
        for _ in 0..count {
            let mv = *Move::ALL.choose(&mut self.random).unwrap();
            self.play_move(app, mv);
        }
    }

    /// Returns a listed game at a random turn, unless it has since been deleted or destroyed.
    fn choose_game(&mut self, app: &mut App) -> Option<Game> {
        let key = app.wait_for_history().games().choose(&mut self.random)?.key;
        let result = app.read_game(key);
        assert!(
            result.is_ok() || self.is_destructive,
            "seed {}: {result:?}",
            self.seed
        );
        let mut game = result.ok()?;
        let line = self.random.random_range(0..game.lines().len());
        game.go_to(Cursor {
            line,
            turn: self.random.random_range(0..60),
        });
        Some(game)
    }

    fn list_files(&self, machine: usize, directory: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.machines[machine].path().join(directory));
        let mut paths = Vec::from_iter(
            entries
                .into_iter()
                .flatten()
                .map(|entry| entry.unwrap().path()),
        );
        paths.sort();
        paths
    }

    /// Copies the other machine's files, and renames one side of each conflict as a sync tool does.
    /// Removals are not propagated, which is the harder case for deletion.
    fn sync_to(&mut self, machine: usize) {
        for directory in ["games", "deletions"] {
            let target_directory = self.machines[machine].path().join(directory);
            fs::create_dir_all(&target_directory).unwrap();
            for source in self.list_files(1 - machine, directory) {
                let target = target_directory.join(source.file_name().unwrap());
                let bytes = fs::read(source).unwrap();
                let number: u32 = self.random.random();
                let id = &target.file_name().unwrap().to_str().unwrap()[..16];
                let conflict = target_directory.join(match number % 2 {
                    0 => format!("{id}.sync-conflict-{number}.2048"),
                    _ => format!("{id}.2048.conflict{number}"),
                });
                match fs::read(&target) {
                    Ok(existing) if existing == bytes => {}
                    Ok(_) if self.random.random() => fs::write(conflict, bytes).unwrap(),
                    _ => {
                        _ = fs::rename(&target, conflict);
                        fs::write(target, bytes).unwrap();
                    }
                }
            }
        }
    }

    /// Returns the active game's file, if `program` is alone on its machine and has all its moves.
    fn find_exclusive_file(&self, program: &mut Program) -> Option<PathBuf> {
        if self
            .programs
            .iter()
            .any(|other| other.machine == program.machine)
        {
            return None;
        }
        program.app.catch_up();
        wait_until_idle(&mut program.app);
        let root = self.machines[program.machine].path();
        let name = fs::read_to_string(root.join("current")).ok()?;
        let path = root.join(format!("games/{name}.2048"));
        let is_active = name.starts_with(&program.app.key().id.to_string());
        (is_active && program.app.is_saved() && path.exists()).then_some(path)
    }

    /// Overwrites the file that `program` is playing in, and lets it play on and close.
    fn overwrite_active_file(&mut self, program: &mut Program, path: &Path, bytes: &[u8]) {
        fs::write(path, bytes).unwrap();
        self.games
            .entry(program.app.key().id)
            .or_default()
            .was_tampered_with = true;
        let count = self.random.random_range(0..3);
        self.play_random_moves(&mut program.app, count);
        program.app.close().unwrap();
    }

    fn swap_in_other_machines_file(&mut self, program: &mut Program) -> Option<()> {
        let path = self.find_exclusive_file(program)?;
        let other_directory = self.machines[1 - program.machine].path().join("games");
        let bytes = fs::read(other_directory.join(path.file_name()?)).ok()?;
        self.overwrite_active_file(program, &path, &bytes);
        Some(())
    }

    /// Makes one different move in each of two copies of a file, and swaps the other copy in.
    fn swap_in_equal_length_file(&mut self, program: &mut Program) -> Option<()> {
        let path = self.find_exclusive_file(program)?;
        let game = program.app.game();
        let [first_move, second_move, ..] = Vec::from_iter(game.board().legal_moves())[..] else {
            return None;
        };
        let copy_root = TempDir::new().unwrap();
        let copy_path = copy_root.path().join("games").join(path.file_name()?);
        fs::create_dir(copy_path.parent()?).unwrap();
        fs::copy(&path, &copy_path).unwrap();
        let library = Library::new(FaultInjectingStore::new(copy_root.path()), HOSTS[0]);
        let mut copy_app = App::start(library, Start::Resume(program.app.key())).ok()?;
        if copy_app.game().record() != game.record() {
            return None;
        }
        copy_app.apply(Command::Move(first_move)).unwrap();
        copy_app.flush();
        self.play_move(&mut program.app, second_move);
        program.app.flush();
        let bytes = fs::read(copy_path).unwrap();
        if fs::metadata(&path).ok()?.len() == bytes.len() as u64 {
            self.record_move(copy_app.game(), false);
            self.coverage.equal_length_swaps += 1;
            self.overwrite_active_file(program, &path, &bytes);
        }
        Some(())
    }

    /// The file is indexed first, as it is whenever a program exits.
    fn truncate_random_file(&mut self, machine: usize) -> Option<()> {
        self.scan_and_collect_reports(machine);
        let path = self
            .list_files(machine, "games")
            .choose(&mut self.random)?
            .clone();
        let id = path.file_name()?.to_str()?[..16].parse().unwrap();
        self.games.get_mut(&id)?.was_tampered_with = true;
        let file = fs::File::options().write(true).open(path).unwrap();
        let length = file.metadata().unwrap().len();
        // A whole number of journal entries leaves a file that is valid in itself.
        let removed_bytes = if self.random.random() {
            28 * self.random.random_range(1..4)
        } else {
            self.random.random_range(1..100)
        };
        file.set_len(length.saturating_sub(removed_bytes)).unwrap();
        Some(())
    }

    /// Deletes from a third program, preferably a game that an idle one has open on another machine.
    fn delete_game(&mut self, idle_program: &Program) -> Option<()> {
        let machine = self.random.random_range(0..2);
        let (library, history) = self.scan_and_collect_reports(machine);
        let open_game = history.game(idle_program.app.key());
        let key = open_game.or(history.games().choose(&mut self.random))?.key;
        let variations = list_variations(library.read_game(key).unwrap());
        match library.delete(vec![key]).wait().remove(0) {
            Err(DeleteError::InUse) => return None,
            result => result.unwrap(),
        };
        self.coverage.deletions_against_open_games += usize::from(key == idle_program.app.key());
        let model = self.games.get_mut(&key.id).unwrap();
        let mut played_paths = model.played_paths.iter();
        model.must_stay_deleted = played_paths.all(|path| contains_path(&variations, path));
        model.deleted_paths.extend(variations);
        Some(())
    }

    fn import_other_machines_backup(&mut self, machine: usize) {
        let mut source_library = self.open_library(1 - machine);
        for game in source_library.wait_for_history().games() {
            self.games.get_mut(&game.key.id).unwrap().must_stay_deleted = false;
        }
        let bytes = source_library.back_up(None).wait().unwrap().bytes.unwrap();
        let source = ImportSource::Bytes {
            name: "backup".into(),
            bytes,
        };
        let library = self.open_library(machine);
        let report = library
            .import(vec![source], Settings::import_options(Owner::SomeoneElse))
            .wait();
        assert!(
            report.errors.is_empty() || self.is_destructive,
            "{report:?}"
        );
    }

    fn scan_and_collect_reports(&mut self, machine: usize) -> (Library, History) {
        let mut library = self.open_library(machine);
        let history = library.wait_for_history().clone();
        for error in history.read_errors() {
            self.record_report(&error.file);
        }
        while let Some(report) = library.take_damage_report() {
            self.record_report(&report.file);
        }
        (library, history)
    }

    fn run_step(&mut self) {
        NOW.fetch_add(2000, SeqCst);
        let mut program = self.programs.swap_remove(self.random.random_range(0..2));
        let app = &mut program.app;
        let count = self.random.random_range(1..12);
        let operation_count = if self.is_destructive { 26 } else { 22 };
        match self.random.random_range(0..operation_count) {
            0..6 => self.play_random_moves(app, count),
            6 | 7 => (0..count).for_each(|_| _ = app.apply(Command::Undo)),
            8 => {
                if app.apply(Command::Redo).is_ok() {
                    self.games.get_mut(&app.key().id).unwrap().must_stay_deleted = false;
                }
            }
            9 => app.switch(create_start()).unwrap(),
            10 => {
                if let Some(game) = self.choose_game(app) {
                    app.switch(Start::From(game.into())).unwrap();
                }
            }
            11 => {
                if let Some(game) = self.choose_game(app) {
                    app.switch(Start::Resume(GameKey::of(&game))).unwrap();
                }
            }
            12 => {
                app.start_autoplay();
                for _ in 0..count % 3 {
                    if app.advance(Duration::from_millis(250)).is_some() {
                        self.record_move(app.game(), true);
                    }
                }
                app.dismiss_coach();
            }
            13 => app.catch_up(),
            14 => self.sync_to(program.machine),
            15 => _ = self.swap_in_other_machines_file(&mut program),
            16 => _ = self.swap_in_equal_length_file(&mut program),
            17 => {
                self.import_other_machines_backup(program.machine);
                app.catch_up();
            }
            18 => {
                let skew = self
                    .random
                    .random_range(-MAX_CLOCK_SKEW_MILLIS..MAX_CLOCK_SKEW_MILLIS);
                CLOCK_SKEWS[program.machine].store(skew, SeqCst);
            }
            19..22 => {
                // It is killed while merging a game's files, or while closing the game.
                let write_count = self.random.random_range(0..5);
                program.store.remaining_writes.store(write_count, SeqCst);
                app.catch_up();
                _ = app.switch(create_start());
                self.collect_reports(app);
                drop(program);
                let machine = self.random.random_range(0..2);
                return self.start_program(machine, Start::Current);
            }
            22 | 23 => _ = self.truncate_random_file(program.machine),
            _ => _ = self.delete_game(&program),
        }
        wait_until_idle(&mut program.app);
        self.collect_reports(&mut program.app);
        self.programs.push(program);
    }

    fn collect_reports(&mut self, app: &mut App) {
        // A scan that outlived its program would make the run unrepeatable.
        while app.is_scanning() {
            app.poll();
            std::thread::yield_now();
        }
        while let Some(report) = app.take_damage_report() {
            self.record_report(&report.file);
        }
        app.flush();
    }

    fn check_moves(&mut self, library: &Library, history: &History) {
        let seed = self.seed;
        for (id, model) in &self.games {
            let listed = history.games().iter().find(|game| game.key.id == *id);
            assert!(
                !(model.must_stay_deleted && listed.is_some()),
                "seed {seed}: the deleted game {id} is back"
            );
            let stored =
                listed.map_or_default(|game| list_variations(library.read_game(game.key).unwrap()));
            assert!(
                stored
                    .iter()
                    .all(|path| contains_path(&model.played_paths, path)),
                "seed {seed}: {id} has moves that were never played"
            );
            let is_accounted_for =
                |path: &Vec<Move>| contains_path(stored.iter().chain(&model.deleted_paths), path);
            if !model.played_paths.iter().all(is_accounted_for) {
                assert!(
                    model.was_reported && self.is_destructive,
                    "seed {seed}: {id} lost moves silently"
                );
                self.coverage.reported_losses += 1;
            }
            self.coverage.extra_variations += stored.len().saturating_sub(1);
        }
    }

    fn check_statistics(&self, history: &History) {
        let seed = self.seed;
        let played_games = self
            .games
            .values()
            .filter(|game| !game.played_paths.is_empty());
        assert_eq!(
            history.games().len(),
            played_games.clone().count(),
            "seed {seed}"
        );
        assert_eq!(history.read_errors(), [], "seed {seed}");
        let own_games = Vec::from_iter(played_games.filter(|game| !game.is_autoplay));
        let [statistics] = &history.statistics()[..] else {
            panic!("seed {seed}: expected one rule set")
        };
        let scores = || own_games.iter().map(|game| game.best_score);
        let mean_score = scores().sum::<u64>() as f64 / own_games.len() as f64;
        assert_eq!(statistics.game_count, own_games.len(), "seed {seed}");
        assert_eq!(
            statistics.mean_score,
            mean_score.round() as u64,
            "seed {seed}"
        );
        assert_eq!(Some(statistics.best_score), scores().max(), "seed {seed}");
        let wins = own_games.iter().filter(|game| game.max_tile >= 32);
        assert_eq!(statistics.win_count, wins.count(), "seed {seed}");
        let unaided_scores = own_games.iter().filter_map(|game| game.best_unaided_score);
        assert_eq!(
            statistics.best_unaided_score,
            unaided_scores.max(),
            "seed {seed}"
        );
        let mut expected_counts = BTreeMap::new();
        for game in &own_games {
            *expected_counts.entry(game.max_tile).or_insert(0) += 1;
        }
        let counts = statistics
            .max_tile_counts
            .iter()
            .map(|(tile, &count)| (tile.value(), count));
        assert_eq!(BTreeMap::from_iter(counts), expected_counts, "seed {seed}");
    }
}

fn wait_until_idle(app: &mut App) {
    app.flush();
    while app.wake_in().is_some() {
        app.poll();
        std::thread::sleep(Duration::from_micros(50));
    }
}

fn create_start() -> Start {
    let rules = Rules {
        target: "32".parse().unwrap(),
        ..Rules::for_size("3".parse().unwrap())
    };
    Start::New(NewGame {
        rules: Some(rules),
        ..NewGame::default()
    })
}

fn run_simulation(seed: u64, coverage: &mut Coverage) {
    NOW.store(1_800_000_000_000, SeqCst);
    CLOCK_SKEWS.iter().for_each(|skew| skew.store(0, SeqCst));
    RANDOM_COUNTER.store(seed << 32, SeqCst);
    let mut world = World {
        seed,
        is_destructive: seed % 2 == 1,
        machines: [(); 2].map(|()| TempDir::new().unwrap()),
        programs: Vec::new(),
        games: BTreeMap::new(),
        random: ChaCha8Rng::seed_from_u64(seed),
        coverage,
    };
    world.start_program(0, create_start());
    world.start_program(1, create_start());
    for _ in 0..STEP_COUNT {
        world.run_step();
    }
    for mut program in world.programs.drain(..) {
        program.app.close().unwrap();
    }
    world.scan_and_collect_reports(1);
    world.sync_to(0);
    let (library, history) = world.scan_and_collect_reports(0);
    world.check_moves(&library, &history);
    if !world.is_destructive {
        world.check_statistics(&history);
    }
}

#[test]
fn every_move_is_stored_deleted_or_reported() {
    let mut coverage = Coverage::default();
    for seed in (0..SEED_COUNT).chain(REGRESSION_SEEDS) {
        run_simulation(seed, &mut coverage);
    }
    let is_covered = coverage.extra_variations > 200
        && coverage.equal_length_swaps > 20
        && coverage.reported_losses > 10
        && coverage.deletions_against_open_games > 10;
    assert!(is_covered, "{coverage:?}");
}

#[test]
fn file_written_just_before_it_is_locked_is_not_overwritten() {
    let [imported_bytes, racing_bytes] = [1, 2].map(|seed| {
        let mut game = Game::new(Rules::default(), seed);
        let mv = game.board().legal_moves().next().unwrap();
        game.advance(mv).unwrap();
        encode(game.record())
    });
    let root = TempDir::new().unwrap();
    let store = FaultInjectingStore::new(root.path());
    *store.racing_contents.lock().unwrap() = Some(racing_bytes);
    let mut library = Library::new(store, HOST);
    let source = ImportSource::Bytes {
        name: "game".into(),
        bytes: imported_bytes,
    };
    library
        .import(vec![source], Settings::import_options(Owner::Player))
        .wait();
    assert_eq!(library.reload_history().games().len(), 2);
}
