//! `core`, `app` and the window's frame, called directly.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use twenty48_app::native::HOST;
use twenty48_app::{App, Command, Device, Key, Library, Screens, Settings, Start};
use twenty48_core::format::{decode, encode};
use twenty48_core::{Game, Move};
use twenty48_gui::{Input, Tessellator, Viewport, Window};
use twenty48_storage::{FileSystemStore, GameKey, ImportSource, Owner};
use twenty48_tests::Player;

use super::fixtures::{Fixtures, HISTORIES, LENGTHS, game_of_many_lines, long_game, opening_of};
use super::{heading, median, median_time, row, time, timed};

const CIRCLE: [Move; 4] = [Move::Left, Move::Down, Move::Right, Move::Up];

pub fn run(fixtures: &Fixtures, peer: Option<&Path>) -> anyhow::Result<()> {
    throughput(&fixtures.classics, peer)?;
    long_games(fixtures.seed)?;
    heading(&[
        "Library, by games in the history",
        "0",
        "10",
        "1,000",
        "10,000",
    ]);
    let start = |games| {
        let store = Arc::new(FileSystemStore::new(
            fixtures.player.path(format!("home-{games}")),
        ));
        time(median((0..21).map(|_| {
            let mut app = None;
            timed(|| app = App::start(Library::new(store.clone(), HOST), Start::Current).ok())
        })))
    };
    row("Start a game", HISTORIES.map(start));
    heading(&["Library, a frame in motion", "4×4", "8×8"]);
    let games = [
        opening_of(&fixtures.classics[0], 1500),
        long_game(fixtures.seed, 100_000),
    ];
    let frames = games
        .iter()
        .map(frame_costs)
        .collect::<anyhow::Result<Vec<_>>>()?;
    row(
        "Update, layout and triangles, mean",
        frames.iter().map(|&[mean, _]| time(mean)),
    );
    row(
        "The same, 99th percentile",
        frames.iter().map(|&[_, worst]| time(worst)),
    );
    Ok(())
}

fn throughput(games: &[Game], peer: Option<&Path>) -> anyhow::Result<()> {
    let (files, moves): (Vec<_>, usize) = (
        games.iter().map(encode).collect(),
        games.iter().map(Game::turn).sum(),
    );
    let replay = |play: fn(&mut Game, Move)| {
        for original in games {
            let mut game = Game::new(original.rules(), original.seed());
            original
                .turns()
                .iter()
                .for_each(|turn| play(&mut game, turn.mv()));
        }
    };
    let mut rates: [Vec<f64>; 4] = Default::default();
    for _ in 0..7 {
        let ours = [
            timed(|| replay(|game, mv| _ = black_box(game.play(mv)))),
            timed(|| replay(|game, mv| _ = black_box(game.advance(mv)))),
            timed(|| {
                files.iter().for_each(|file| {
                    _ = black_box(decode(file).map(|game| game.first_unseeded_turn()))
                })
            }),
        ];
        rates
            .iter_mut()
            .zip(ours)
            .for_each(|(rates, took)| rates.push(moves as f64 / took.as_secs_f64()));
        if let Some(peer) = peer {
            rates[3].push(
                String::from_utf8(std::process::Command::new(peer).output()?.stdout)?
                    .trim()
                    .parse()?,
            );
        }
    }
    heading(&["Library, 4×4", "Million moves a second"]);
    let names = [
        "`Game::play`, with its events",
        "`Game::advance`",
        "`verify`: decode, replay and check the seed",
        "Peer",
    ];
    for (name, rates) in names
        .into_iter()
        .zip(rates)
        .filter(|(_, rates)| !rates.is_empty())
    {
        row(name, [format!("{:.2}", median(rates) / 1e6)]);
    }
    Ok(())
}

fn long_games(seed: u64) -> anyhow::Result<()> {
    heading(&[
        "Library, 8×8, by moves",
        "10",
        "1,000",
        "100,000",
        "1,000,000",
        "10,000 lines",
    ]);
    let games = [10]
        .into_iter()
        .chain(LENGTHS)
        .map(|moves| long_game(seed, moves));
    let games: Vec<_> = games.chain([game_of_many_lines(seed)]).collect();
    let load = |game| {
        let file = encode(game);
        time(median_time(9, || decode(&file)))
    };
    row("Load", games.iter().map(load));
    let seek = |mut game: Game| {
        time(median_time(1001, || {
            game.seek((HOST.random)() as usize % game.last_turn())
        }))
    };
    row("Seek", games.iter().cloned().map(seek));
    let moves = games
        .iter()
        .map(autosaved_move)
        .collect::<anyhow::Result<Vec<_>>>()?;
    row(
        "A move with its autosave, for the player",
        moves.iter().map(|&[waited, _]| time(waited)),
    );
    row(
        "The same, until it is in the file",
        moves.iter().map(|&[_, saved]| time(saved)),
    );
    Ok(())
}

fn app_with(game: &Game, player: &Player) -> anyhow::Result<App> {
    let library = Library::new(Arc::new(FileSystemStore::new(player.path("home"))), HOST);
    let source = ImportSource::Bytes {
        name: String::new(),
        bytes: encode(game),
    };
    library
        .import(vec![source], Settings::import_options(Owner::Player))
        .wait();
    let mut app = App::start(library, Start::Resume(GameKey::of(game)))?;
    app.close()?;
    Ok(app)
}

fn autosaved_move(game: &Game) -> anyhow::Result<[Duration; 2]> {
    let player = Player::default();
    let mut app = app_with(game, &player)?;
    let samples = CIRCLE.repeat(25).into_iter().map(|mv| {
        let waited = timed(|| app.apply(Command::Move(mv)).is_ok());
        [waited, waited + timed(|| app.flush())]
    });
    let samples = Vec::from_iter(samples);
    Ok([0, 1].map(|kind| median(samples.iter().map(|sample| sample[kind]))))
}

/// The mean and the 99th percentile, with a move every sixth frame.
fn frame_costs(game: &Game) -> anyhow::Result<[Duration; 2]> {
    let player = Player::default();
    let mut tessellator = Tessellator::default();
    let mut window = Window::new(Screens::new(app_with(game, &player)?, Device::WINDOW));
    window.update(
        Duration::ZERO,
        [Input::Resize(Viewport {
            pixels: [1040.0, 1440.0].into(),
            density: 2.0,
        })],
    );
    let frame = |frame: usize| {
        let key = if window.screens().app().game().is_over() {
            Key::Backspace
        } else {
            Key::Arrow(CIRCLE[frame / 6 % 4])
        };
        timed(|| {
            window.update(
                Duration::from_millis(16),
                frame.is_multiple_of(6).then_some(key.into()),
            );
            window.tessellate(&window.scene(), &mut tessellator).len()
        })
    };
    let mut costs: Vec<_> = (0..3000).map(frame).collect();
    costs.sort();
    Ok([costs.iter().sum::<Duration>() / 3000, costs[2970]])
}
