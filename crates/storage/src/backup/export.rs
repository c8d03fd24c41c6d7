//! Writing a backup.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

use super::archive::ZipWriter;
use crate::deck::Deck;
use crate::executor::Progress;
use crate::export::Destination;
use crate::history::History;
use crate::paths::{CURRENT, DAILY_PINS, DECK, GAMES, SETTINGS, game_path};
use crate::repository::Repository;
use crate::store::{ReadError, SaveError, Store, none_if_missing};
use crate::stored_game::list_game_files;

const WRITE_BUFFER_BYTES: usize = 256 << 10;

/// A completed backup.
#[derive(Debug)]
pub struct Backup {
    /// The zip; `None` if it was written to a destination.
    pub bytes: Option<Vec<u8>>,
    /// The number of games in it.
    pub game_count: usize,
    /// The files that it lacks because they could not be read.
    pub read_errors: Vec<ReadError>,
}

/// Streams a backup to `destination`, or else builds it in memory. `history` must be up to date.
pub(crate) async fn create_backup(
    repository: &Repository,
    history: &History,
    destination: Option<Destination>,
    progress: &Progress,
) -> Result<Backup, SaveError> {
    let mut backup = Backup {
        bytes: None,
        game_count: history.games().len(),
        read_errors: Vec::new(),
    };
    let read_errors = &mut backup.read_errors;
    let Some(destination) = destination else {
        let bytes = backup.bytes.insert(Vec::new());
        let result = write_zip(repository, history, bytes, read_errors, progress).await;
        result.expect("writing to a Vec is infallible");
        return Ok(backup);
    };
    let mut file = destination.create_file()?;
    let mut output = BufWriter::with_capacity(WRITE_BUFFER_BYTES, &mut file);
    let result = write_zip(repository, history, &mut output, read_errors, progress).await;
    drop(output);
    result.map_err(|error| destination.create_error(error))?;
    destination.commit_file(file)?;
    Ok(backup)
}

/// Files are copied byte for byte, so even one that cannot be decoded is backed up.
async fn write_zip(
    repository: &Repository,
    history: &History,
    output: &mut (dyn Write + Send),
    read_errors: &mut Vec<ReadError>,
    progress: &Progress,
) -> io::Result<()> {
    let store = &*repository.store;
    let mut zip = ZipWriter::new(output, &repository.host)?;
    for record in repository.get_unsaved_records(None) {
        if !history.tombstones.covers_record(&record) {
            zip.add_unsaved_record(&record)?;
        }
    }
    let paths = list_paths(store, history, read_errors);
    for (index, path) in paths.iter().enumerate() {
        match none_if_missing(store.read(path)) {
            Ok(Some(bytes)) => zip.add_file(path, &bytes)?,
            Ok(None) => {}
            Err(error) => read_errors.push(ReadError::new(store.locate(path), error)),
        }
        progress.report(index, paths.len()).await;
    }
    match Deck::load(store) {
        Ok(deck) if deck == Deck::default() => {}
        Ok(deck) => zip.add_file(DECK, deck.to_string().as_bytes())?,
        Err(error) => read_errors.push(ReadError::new(store.locate(DECK), error)),
    }
    zip.finish()
}

fn list_paths(
    store: &dyn Store,
    history: &History,
    read_errors: &mut Vec<ReadError>,
) -> Vec<String> {
    let mut check_listing = |directory, names: io::Result<Vec<String>>| {
        names.unwrap_or_else(|error| {
            read_errors.push(ReadError::new(store.locate(directory), error));
            Vec::new()
        })
    };
    let hidden_names = HashSet::<&String>::from_iter(&history.hidden_file_names);
    let game_names = check_listing(GAMES, list_game_files(store));
    let visible_names = game_names
        .iter()
        .filter(|name| !hidden_names.contains(name));
    let mut paths = Vec::from_iter(visible_names.map(|name| game_path(name)));
    let pin_names = check_listing(DAILY_PINS, store.list(DAILY_PINS));
    paths.extend(pin_names.iter().map(|name| format!("{DAILY_PINS}/{name}")));
    paths.extend(history.tombstones.files().map(|file| file.path()));
    paths.sort_unstable();
    paths.extend([CURRENT, SETTINGS].map(String::from));
    paths
}
