//! Games and histories from seeds that nothing was tuned on.

use std::fs;
use std::path::Path;

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use twenty48_app::native::HOST;
use twenty48_coach::{Coach, Strength};
use twenty48_core::format::{Journal, encode, encode_vrs};
use twenty48_core::{Game, GameId, Move, Origin, Rules};
use twenty48_tests::Player;

/// The lengths of the long games, each in `N.2048`, `N.vrs` and `N.txt`.
pub const LENGTHS: [usize; 3] = [1000, 100_000, 1_000_000];

/// The sizes of the histories, each in `home-N`.
pub const HISTORIES: [usize; 4] = [0, 10, 1000, 10_000];

/// The data folder of a player who has finished a thousand games.
pub const VETERAN: &str = "home-veteran";
/// The share of that player's moves that are made at random. The others are the coach's.
const SLIPS: f64 = 0.05;

pub struct Fixtures {
    pub player: Player,
    pub seed: u64,
    /// The coach's games on 4×4, each of many thousand moves.
    pub classics: Vec<Game>,
}

/// On 8×8, going round the directions never loses.
pub fn long_game(seed: u64, moves: usize) -> Game {
    let mut game = Game::new(Rules::for_size("8".parse().expect("it is a size")), seed);
    let mut circle = [Move::Left, Move::Down, Move::Right, Move::Up]
        .into_iter()
        .cycle();
    circle.find(|&mv| game.advance(mv).is_ok() && game.turn() == moves);
    game
}

/// On 8×8, ten thousand lines of about ten moves each, each of which leaves the one before.
pub fn game_of_many_lines(seed: u64) -> Game {
    let mut game = Game::new(Rules::for_size("8".parse().expect("it is a size")), seed);
    game.keep_lines();
    for (count, &mv) in (1..).zip(
        [Move::Left, Move::Down, Move::Right, Move::Up]
            .iter()
            .cycle(),
    ) {
        if game.lines().len() == 10_000 {
            break;
        }
        if game.advance(mv).is_ok() && count % 10 == 0 {
            game.undo().expect("a move was just made");
        }
    }
    game
}

/// The first `moves` moves of `game`.
pub fn opening_of(game: &Game, moves: usize) -> Game {
    let mut game = game.clone();
    game.seek(moves);
    game.discard_redo();
    game
}

impl Fixtures {
    pub fn fresh() -> anyhow::Result<Self> {
        let player = Player::default();
        let seed = HOST.generate_seed();
        println!("Seeds from {seed}.");
        for moves in LENGTHS {
            let game = long_game(seed, moves);
            fs::write(player.path(format!("{moves}.2048")), encode(&game))?;
            fs::write(player.path(format!("{moves}.vrs")), encode_vrs(&game)?)?;
            fs::write(
                player.path(format!("{moves}.txt")),
                game.turns()
                    .iter()
                    .map(|turn| format!("{}\n", turn.mv()))
                    .collect::<String>(),
            )?;
        }
        let mut classics: Vec<_> = (seed..seed + 100)
            .map(|seed| Game::new(Rules::default(), seed))
            .collect();
        let mut coach = Coach::new();
        classics
            .iter_mut()
            .try_for_each(|game| coach.finish(game, Strength::Fast))?;
        classics.sort_by_key(|game| std::cmp::Reverse(game.turn()));
        let fixtures = Self {
            player,
            seed,
            classics,
        };
        for moves in [400, 4000] {
            fs::write(
                fixtures.player.path(format!("classic-{moves}.2048")),
                encode(&opening_of(&fixtures.classics[0], moves)),
            )?;
        }
        for count in HISTORIES {
            let games = fixtures.classics.iter().cycle().take(count);
            let games = games.map(|game| opening_of(game, 1000));
            fixtures.write_history(&format!("home-{count}"), games)?;
        }
        let played = (seed..seed + 1000).map(|seed| game_with_slips(seed, &mut coach));
        fixtures.write_history(VETERAN, played)?;
        Ok(fixtures)
    }

    fn write_history(&self, home: &str, games: impl Iterator<Item = Game>) -> anyhow::Result<()> {
        let folder = self.player.path(home).join("games");
        fs::create_dir_all(&folder)?;
        for (minutes_ago, mut game) in (0..).zip(games) {
            let metadata = game.metadata_mut();
            metadata.id = GameId((HOST.random)());
            metadata.origin = Origin::Fresh;
            metadata.played_at = (HOST.now)() - minutes_ago * 60_000;
            let file = folder.join(format!("{}.2048", game.metadata().id));
            fs::write(file, Journal::begin(&game).1)?;
        }
        Ok(())
    }
}

fn game_with_slips(seed: u64, coach: &mut Coach) -> Game {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(Rules::default(), seed);
    loop {
        let mv = if random.random_bool(SLIPS) {
            game.board().legal_moves().choose(&mut random)
        } else {
            let hint = coach.hint(game.board(), game.rules().fours, Strength::Fast);
            hint.expect("the weights are built in").best
        };
        if mv.is_none_or(|mv| game.advance(mv).is_err()) {
            return game;
        }
    }
}

/// Makes a data folder as if its games had never been looked through.
pub fn forget_caches(home: &Path) {
    for cache in ["index", "reviews"] {
        _ = fs::remove_file(home.join(cache));
    }
}
