//! Another program's games. It is sent the lines of `play`, and answers each with a move.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use twenty48_app::Command;
use twenty48_app::native::{Script, before_signal_exit};
use twenty48_core::Move;
use twenty48_storage::{Destination, SaveError};

use super::bot_process::BotProcess;
use super::results::{GameResult, Results};
use crate::json::TurnLine;
use crate::output::json_line;

const RESPONSE_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_RESPONSE_BYTES: u64 = 200;

/// The directory of `--save-in`.
pub struct SaveDirectory {
    pub path: PathBuf,
    pub force: bool,
}

/// The game in progress. Its lock is never held while waiting for the bot, so that another thread can
/// save it after a timeout or a signal.
struct SharedGame {
    script: Script,
    /// Where it goes in the [`SaveDirectory`], until it has been written.
    destination: Option<Destination>,
}

impl SharedGame {
    fn save(&mut self) -> Result<(), SaveError> {
        match self.destination.take() {
            Some(destination) => destination.write_game(self.script.game()),
            None => Ok(()),
        }
    }

    fn seed_and_turn(&self) -> (u64, usize) {
        (self.script.game().seed(), self.script.game().turn())
    }
}

struct Bot {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    line: Vec<u8>,
    game: Arc<Mutex<SharedGame>>,
}

/// The games are played on another thread, so that this one can detect a timeout.
pub fn play_all(
    program: &[OsString],
    script: Script,
    count: u32,
    directory: Option<SaveDirectory>,
    results: &mut Results,
) -> anyhow::Result<()> {
    if let Some(SaveDirectory { path, .. }) = &directory {
        std::fs::create_dir_all(path).with_context(|| path.display().to_string())?;
    }
    let (mut process, input, output) = BotProcess::spawn(program)?;
    let game = Arc::new(Mutex::new(SharedGame {
        script,
        destination: None,
    }));
    let hook_game = game.clone();
    before_signal_exit(move || _ = hook_game.lock().unwrap().save());
    let bot = Bot {
        input,
        output: BufReader::new(output),
        line: Vec::new(),
        game: game.clone(),
    };
    let (sender, receiver) = channel();
    let thread = std::thread::spawn(move || bot.play_all(count, directory.as_ref(), &sender));
    let result = collect_results(&receiver, &game, results)
        .and_then(|()| thread.join().expect("the bot's thread panicked"));
    results.stop_clock();
    {
        // The game in which it went wrong is the one that the bot's author wants to see.
        let mut game = game.lock().unwrap();
        game.save()?;
        game.script.close()?;
        let (seed, turn) = game.seed_and_turn();
        result.with_context(|| format!("seed {seed}, turn {turn}"))?;
    }
    Ok(process.wait_for_exit()?)
}

/// Returns when the bot's thread has ended, or with an error if `game` stops advancing.
fn collect_results(
    receiver: &Receiver<GameResult>,
    game: &Mutex<SharedGame>,
    results: &mut Results,
) -> anyhow::Result<()> {
    let mut last_state = None;
    let mut deadline = Instant::now();
    loop {
        match receiver.recv_timeout(RESPONSE_TIMEOUT / 100) {
            Ok(result) => results.add([result].into_iter().chain(receiver.try_iter()))?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        let state = Some(game.lock().unwrap().seed_and_turn());
        if state != last_state {
            last_state = state;
            deadline = Instant::now() + RESPONSE_TIMEOUT;
        } else if Instant::now() >= deadline {
            bail!("the program was silent for ten seconds; does it flush its output?");
        }
    }
}

impl Bot {
    fn play_all(
        mut self,
        count: u32,
        directory: Option<&SaveDirectory>,
        results: &Sender<GameResult>,
    ) -> anyhow::Result<()> {
        for index in 0..count {
            let mut game = self.game.lock().unwrap();
            if index > 0 {
                game.script.next_game();
            }
            if let Some(SaveDirectory { path, force }) = directory {
                let file_name = format!("{}.2048", game.script.game().seed());
                game.destination = Some(Destination::check(&path.join(file_name), *force)?);
            }
            drop(game);
            self.play()?;
            let mut game = self.game.lock().unwrap();
            game.save()?;
            results.send(GameResult::of(game.script.game()))?;
        }
        Ok(())
    }

    fn play(&mut self) -> anyhow::Result<()> {
        let mut mv = None;
        loop {
            let is_over = self.play_turn(mv)?;
            // If the bot has exited, that is reported when its next move is read.
            _ = self.input.write_all(&self.line);
            if is_over {
                return Ok(());
            }
            mv = Some(self.answer()?);
        }
    }

    /// Plays `mv`, or nothing at the start of a game, and puts the turn's JSON in `self.line`. Returns
    /// whether the game is over.
    fn play_turn(&mut self, mv: Option<Move>) -> anyhow::Result<bool> {
        let script = &mut self.game.lock().unwrap().script;
        let opening_events;
        let events = if let Some(mv) = mv {
            if script.game().board().slide(mv).is_none() {
                bail!("the program played {mv}, which is not legal");
            }
            script.apply(Command::Move(mv))?;
            script.events()
        } else {
            opening_events = script.game().opening_events();
            &opening_events
        };
        let game = script.game();
        self.line.clear();
        json_line(
            &mut self.line,
            &TurnLine::new(mv.map(Command::Move), events, game),
        )?;
        Ok(game.is_over() || game.outcome().is_some())
    }

    /// Being woken takes longer than a quick program does to answer, so this stays awake a moment.
    #[cfg(unix)]
    fn watch_for_answer(&self) {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        const MOMENT: Duration = Duration::from_micros(50);
        let began = Instant::now();
        let mut pipe = [PollFd::new(self.output.get_ref(), PollFlags::IN)];
        while self.output.buffer().is_empty()
            && poll(&mut pipe, Some(&Timespec::default())) == Ok(0)
            && began.elapsed() < MOMENT
        {
            std::thread::yield_now();
        }
    }

    fn answer(&mut self) -> anyhow::Result<Move> {
        #[cfg(unix)]
        self.watch_for_answer();
        loop {
            self.line.clear();
            if self
                .output
                .by_ref()
                .take(MAX_RESPONSE_BYTES)
                .read_until(b'\n', &mut self.line)?
                == 0
            {
                bail!("the program ended");
            }
            let line = String::from_utf8_lossy(&self.line);
            let word = line.trim().trim_matches('"');
            if !word.is_empty() {
                let is_meant = |mv: &Move| {
                    [mv.name(), &mv.name()[..1]]
                        .iter()
                        .any(|it| it.eq_ignore_ascii_case(word))
                };
                return Move::ALL.into_iter().find(is_meant).with_context(|| {
                    format!("the program answered {word:?}, which is not a move")
                });
            }
        }
    }
}
