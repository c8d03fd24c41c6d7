//! `--save`: a file that follows the game in play.

use std::path::Path;
use std::time::Duration;

use twenty48_core::format::decode;
use twenty48_core::{Change, Game, Record};

use super::destination::Destination;
use crate::autosave::{Sink, Writer};
use crate::store::{
    ErrorCause, SaveError, parent_directory, read_game_bytes, remove_abandoned_files,
};

const MIN_BATCH_DELAY: Duration = Duration::from_millis(20);

/// A file that is rewritten in the background as a game changes.
///
/// If the file already holds that game, none of its moves is lost: a `.2048` file keeps them as
/// variations, and a `.vrs` file is replaced only by a continuation unless `force` is given.
pub struct SaveFile {
    writer: Writer<FileSink>,
}

impl SaveFile {
    /// Checks `path`, and writes `game` to it. A file with other contents needs `force`.
    pub fn create(path: &Path, force: bool, game: &Game) -> Result<Self, SaveError> {
        let destination = Destination::check(path, true)?;
        let previous_game = read_game_bytes(path)
            .ok()
            .and_then(|bytes| decode(&bytes).ok());
        let preserved_record = previous_game
            .map(Record::from)
            .filter(|previous| should_preserve(previous, game, &destination, force));
        if preserved_record.is_none() {
            Destination::check(path, force)?.write_game(game)?;
        }
        remove_abandoned_files(parent_directory(destination.path()));
        Ok(Self {
            writer: Writer::new(FileSink {
                destination,
                force,
                preserved_record,
                record: game.record().clone(),
                is_dirty: false,
            }),
        })
    }

    /// Follows another game. The file keeps the previous one until the new one has a move.
    pub fn switch_game(&mut self, record: Record) {
        self.writer.enqueue(|sink| {
            _ = sink.write();
            sink.record = record;
            sink.is_dirty = false;
        });
    }

    /// Saves a `change` to the game.
    pub fn apply(&mut self, change: Change) {
        self.writer.apply(change);
    }

    /// Returns the error of the last write.
    pub fn poll_error(&mut self) -> Option<SaveError> {
        self.writer.poll_error()
    }

    /// Whether there is a change whose outcome [`SaveFile::poll_error`] has not yet returned.
    pub fn has_pending_writes(&self) -> bool {
        self.writer.has_pending_writes()
    }

    /// Blocks until every change has been written, or has failed to be.
    pub fn flush(&mut self) -> Result<(), SaveError> {
        self.writer.flush_and_query(Sink::close)
    }

    /// Returns a function for a signal handler's thread: it flushes, and stops all further writes.
    pub fn shutdown_hook(&self) -> impl Fn() -> Result<(), SaveError> + Send + use<> {
        let writer = self.writer.handle();
        move || writer.shut_down()
    }
}

/// Whether `previous`, which the destination holds, is the same game as `game` and is to be kept.
fn should_preserve(previous: &Record, game: &Game, destination: &Destination, force: bool) -> bool {
    match (destination.is_vrs(), force) {
        (false, true) => {
            let ids = [Some(game.metadata().id), game.metadata().copy_of];
            ids.contains(&Some(previous.metadata.id)) && is_same_game(previous, game.record())
        }
        (false, false) => is_same_game(previous, game.record()),
        (true, true) => false,
        (true, false) => can_reproduce(game, previous),
    }
}

/// A script that is run twice gives its game a new id each time, so ids are not compared.
fn is_same_game(first: &Record, second: &Record) -> bool {
    first.has_same_initial_state(second) && first.rules == second.rules
}

/// Whether `game` has the turns of `replay`, or gets them by playing the rest of its moves.
fn can_reproduce(game: &Game, replay: &Record) -> bool {
    let mut game = game.clone();
    let turns = replay.collect_turns(replay.place);
    game.seek(turns.len());
    for turn in &turns[game.turn()..] {
        if game.advance(turn.mv()).is_err() {
            return false;
        }
    }
    starts_with_replay(game.record(), replay)
}

/// Whether the turns up to the cursor of `record` start with all turns of `replay`, whoever made them.
fn starts_with_replay(record: &Record, replay: &Record) -> bool {
    let [turns, replay_turns] = [record, replay].map(|record| {
        let turns = record.collect_turns(record.place).into_iter();
        Vec::from_iter(turns.map(|turn| (turn.mv(), turn.spawn())))
    });
    record.start == replay.start && turns.starts_with(&replay_turns)
}

struct FileSink {
    destination: Destination,
    force: bool,
    /// What the file held at the start, if that must not be lost.
    preserved_record: Option<Record>,
    record: Record,
    is_dirty: bool,
}

impl FileSink {
    /// Returns the record to write if that is not simply `self.record`.
    fn merge_preserved_record(&self) -> Result<Option<Record>, ErrorCause> {
        let Some(preserved) = &self.preserved_record else {
            return Ok(None);
        };
        if self.destination.is_vrs() {
            if starts_with_replay(&self.record, preserved) {
                return Ok(None);
            }
        } else if is_same_game(preserved, &self.record) {
            let mut merged = preserved.merged(&self.record)?;
            merged.place = merged.find_cursor(&self.record).unwrap_or(merged.place);
            return Ok(Some(merged));
        }
        if self.force {
            Ok(None)
        } else {
            Err(ErrorCause::WouldLoseMoves)
        }
    }
}

impl Sink for FileSink {
    fn apply(&mut self, change: &Change) {
        self.record
            .apply(change)
            .expect("a change is valid for a copy of its game");
        self.is_dirty = !self.record.lines[0].turns.is_empty();
    }

    fn write(&mut self) -> Result<(), SaveError> {
        if self.is_dirty {
            let merged = self.merge_preserved_record();
            let merged = merged.map_err(|cause| self.destination.create_error(cause))?;
            self.destination
                .write_game(merged.as_ref().unwrap_or(&self.record))?;
            self.is_dirty = false;
        }
        Ok(())
    }

    /// Keeps writing to a tenth of the time, however long the game grows.
    fn batch_delay(write_duration: Duration) -> Duration {
        (9 * write_duration).max(MIN_BATCH_DELAY)
    }
}
