//! Each game's line, the totals, and the progress bar between them.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use serde::Serialize;
use twenty48_app::{Words, grouped, msg, percent};
use twenty48_core::Game;

use crate::json::max_tile;
use crate::options::Format;
use crate::output::{self, OnClosedPipe, Out, json_line};

/// The progress bar hears of moves so many at a time.
const MOVES_A_TICK: u64 = 1024;

#[derive(Serialize)]
pub struct GameResult {
    pub seed: u64,
    pub score: u64,
    pub moves: usize,
    pub max_tile: u64,
}

/// The coach's games on the first seeds that a program played.
#[derive(Serialize)]
pub struct Yardstick {
    pub strength: String,
    pub games: u32,
    pub mean_score: f64,
}

#[derive(Serialize)]
struct Totals {
    games: u32,
    mean_score: f64,
    moves: usize,
    seconds: f64,
    standard_error: Option<f64>,
    reached: BTreeMap<u64, f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coach: Option<Yardstick>,
}

pub struct Results {
    out: Out,
    format: Format,
    words: Words,
    bar: ProgressBar,
    began: Instant,
    took: Option<Duration>,
    moves: usize,
    points: u128,
    squared_points: f64,
    /// How many games had each top tile.
    top_tiles: BTreeMap<u64, u32>,
}

impl GameResult {
    pub fn of(game: &Game) -> Self {
        Self {
            seed: game.seed(),
            score: game.score(),
            moves: game.turn(),
            max_tile: max_tile(game.board()),
        }
    }
}

impl Results {
    pub fn new(count: u32, format: Format, words: Words, on_closed_pipe: OnClosedPipe) -> Self {
        Self {
            out: output::stdout(on_closed_pipe),
            format,
            bar: crate::progress::bar(count.into(), &words.say(msg::UNIT_GAMES)),
            words,
            began: Instant::now(),
            took: None,
            moves: 0,
            points: 0,
            squared_points: 0.0,
            top_tiles: BTreeMap::new(),
        }
    }

    pub fn restart_clock(&mut self) {
        self.began = Instant::now();
    }

    pub fn stop_clock(&mut self) {
        self.took = Some(self.began.elapsed());
    }

    pub fn move_counter(&self) -> MoveCounter {
        MoveCounter {
            total: AtomicU64::new(0),
            bar: self.bar.clone(),
            unit: self.words.say(msg::UNIT_MOVES),
        }
    }

    /// Prints some games, and counts them.
    pub fn add(&mut self, games: impl IntoIterator<Item = GameResult>) -> io::Result<()> {
        for game in games {
            self.moves += game.moves;
            self.points += u128::from(game.score);
            self.squared_points += (game.score as f64).powi(2);
            *self.top_tiles.entry(game.max_tile).or_default() += 1;
            self.bar.inc(1);
            if self.format.json {
                json_line(&mut self.out, &game)?;
            } else {
                let moves = self.words.moves(game.moves);
                let line = msg::AutoGame {
                    seed: game.seed,
                    score: grouped(game.score),
                    moves,
                    tile: game.max_tile,
                };
                writeln!(self.out, "{}", self.words.say(line))?;
            }
        }
        self.bar.suspend(|| self.out.flush())
    }

    /// Prints the totals.
    pub fn finish(mut self, coach: Option<Yardstick>) -> io::Result<()> {
        self.bar.finish_and_clear();
        let totals = self.totals(coach);
        if self.format.json {
            json_line(&mut self.out, &totals)?;
        } else {
            totals
                .in_words(&self.words)
                .try_for_each(|line| writeln!(self.out, "{line}"))?;
        }
        self.out.flush()
    }

    fn totals(&self, coach: Option<Yardstick>) -> Totals {
        let games: u32 = self.top_tiles.values().sum();
        let count = f64::from(games);
        let mean_score = self.points as f64 / count;
        let spread = (self.squared_points / count - mean_score.powi(2)).max(0.0);
        let highest = self.top_tiles.keys().max().copied().unwrap_or(0);
        let tiles = (1..u64::BITS)
            .map(|exponent| 1 << exponent)
            .take_while(|&tile| tile <= highest);
        let share =
            |tile| f64::from(self.top_tiles.range(tile..).map(|it| it.1).sum::<u32>()) / count;
        Totals {
            games,
            mean_score,
            moves: self.moves,
            seconds: self.took.unwrap_or(self.began.elapsed()).as_secs_f64(),
            standard_error: (games > 1).then(|| (spread / (count - 1.0)).sqrt()),
            reached: tiles.map(|tile| (tile, share(tile))).collect(),
            coach,
        }
    }
}

impl Totals {
    fn in_words(&self, words: &Words) -> impl Iterator<Item = String> {
        let rounded = |points: f64| grouped(points.round() as u64);
        let error = self
            .standard_error
            .map(|error| format!(" ± {}", rounded(error)));
        let mean = words.say(msg::AutoTotals {
            games: self.games,
            score: rounded(self.mean_score) + &error.unwrap_or_default(),
            moves: words.moves(self.moves),
            seconds: format!("{:.2}", self.seconds),
        });
        let in_all = self.reached.values().filter(|&&share| share == 1.0).count();
        let tiles = self.reached.iter().skip(in_all.saturating_sub(1));
        let tiles =
            words.list(tiles.map(|(tile, &share)| format!("{tile} {}", percent(share as f32))));
        let reached = (self.games > 1).then(|| words.say(msg::AutoReached { tiles }));
        let coach = self.coach.as_ref().map(|it| {
            words.say(msg::AutoCoach {
                strength: &it.strength,
                games: it.games,
                score: rounded(it.mean_score),
            })
        });
        [Some(mean), reached, coach].into_iter().flatten()
    }
}

/// The moves of all the games, as the progress bar shows them.
pub struct MoveCounter {
    total: AtomicU64,
    bar: ProgressBar,
    unit: String,
}

impl MoveCounter {
    /// Counts a move each time that it is called.
    pub fn ticker(&self) -> impl FnMut() {
        let mut moves = 0u64;
        move || {
            moves += 1;
            if moves.is_multiple_of(MOVES_A_TICK) && !self.bar.is_hidden() {
                let total = self.total.fetch_add(MOVES_A_TICK, Ordering::Relaxed) + MOVES_A_TICK;
                self.bar.set_message(format!("{total} {}", self.unit));
            }
        }
    }
}
