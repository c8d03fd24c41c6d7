use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use twenty48_core::Game;

use crate::program;

/// Someone with a working folder and a data folder of their own.
pub struct Player {
    folder: TempDir,
}

/// How a program ended.
#[derive(Debug)]
pub struct Run {
    /// Its exit status; none if a signal ended it.
    pub status: Option<i32>,
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
        }
    }
}

impl Player {
    /// A path in the working folder. The data folder is `home`.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A program as this player would run it. `args` are split at spaces.
    pub fn command(&self, program: impl AsRef<Path>, args: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .args(args.split_whitespace())
            .current_dir(self.folder.path());
        command.env("TWENTY48_HOME", self.path("home"));
        command.envs([
            ("LANGUAGE", ""),
            ("LC_ALL", "en_US.UTF-8"),
            ("TZ", "UTC"),
            ("NO_COLOR", ""),
        ]);
        command.envs([("TERM", "xterm-256color"), ("COLORTERM", "truecolor")]);
        command
    }

    /// `twenty48` with pipes on all three streams.
    pub fn piped(&self, args: &str) -> Command {
        let mut command = self.command(program("twenty48"), args);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs `twenty48` to its end with `input`.
    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.piped(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run {
            status: output.status.code(),
            out,
            err,
        }
    }

    /// The JSON lines of a run that must succeed.
    pub fn json(&self, args: &str, input: &str) -> Vec<Value> {
        let run = self.run(&format!("{args} --json"), input);
        assert_eq!(run.status, Some(0), "{run:?}");
        run.lines()
    }

    /// Returns a player with a copy of this one's data directory, as on a synced machine.
    pub fn clone_to_second_machine(&self) -> Self {
        let other = Self::default();
        let status = self.command("cp", "-R home").arg(other.path("")).status();
        assert!(status.unwrap().success());
        other
    }

    /// Returns the paths in `directory`, in order.
    pub fn list_files(&self, directory: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path(directory)).unwrap();
        let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
        paths.sort();
        paths
    }

    /// Returns the number of moves in each variation of each listed game.
    pub fn variation_lengths(&self) -> Vec<Value> {
        let games = self.json("games", "");
        let lengths = games
            .iter()
            .map(|game| column(game["lines"].as_array().unwrap(), "moves"));
        lengths.collect()
    }

    /// The game in a file.
    pub fn game(&self, name: impl AsRef<Path>) -> Game {
        twenty48_core::format::decode(&std::fs::read(self.path(name)).unwrap()).unwrap()
    }

    /// The file of the game that was played last; none before there is one.
    pub fn current_file(&self) -> Option<PathBuf> {
        let name = std::fs::read_to_string(self.path("home/current")).ok()?;
        Some(self.path(format!("home/games/{name}.2048")))
    }

    /// Removes the data directory. It retries, because a running program may be creating a file in it.
    pub fn remove_data_directory(&self) {
        crate::eventually(|| std::fs::remove_dir_all(self.path("home")).ok())
            .expect("the data directory can be removed");
    }

    /// The game that was played last, once `holds` is true of it.
    pub fn current_game_when(&self, holds: impl Fn(&Game) -> bool) -> Game {
        let current =
            || twenty48_core::format::decode(&std::fs::read(self.current_file()?).ok()?).ok();
        crate::eventually(|| current().filter(&holds)).unwrap_or_else(|| {
            panic!(
                "the current game is {:?}",
                current().map(|game| (game.turn(), *game.board()))
            )
        })
    }
}

impl Run {
    /// Standard output as JSON lines.
    pub fn lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Checks the exit status and that standard error names the cause.
    #[track_caller]
    pub fn assert_failed(&self, status: i32, cause: &str) {
        assert!(
            self.status == Some(status) && self.err.contains(cause),
            "{self:?}"
        );
    }
}

/// One field of each of some JSON lines.
pub fn column(lines: &[Value], field: &str) -> Value {
    lines.iter().map(|line| line[field].clone()).collect()
}
