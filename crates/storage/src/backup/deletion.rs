//! Deleting games so that the deletion holds, and can be undone.

use std::io;

use twenty48_core::{Game, Origin, Record};

use super::archive::ZipWriter;
use crate::autosave::GameFile;
use crate::executor::Progress;
use crate::game_key::GameKey;
use crate::history::{History, Summary};
use crate::move_tree::{MoveTree, hash_start_board};
use crate::paths::{UNDO_ARCHIVES, game_path};
use crate::repository::Repository;
use crate::store::{ReadError, SaveError};
use crate::tombstone::{Tombstone, TombstoneFile};

/// The backup of one deleted game. Importing it restores the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UndoArchive {
    pub(super) path: String,
    /// Its location as it is shown to a player.
    pub file: String,
}

/// Why a game was not deleted.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DeleteError {
    /// A running program may be about to append a move to it.
    #[error("it is open in another twenty48; close that, or start a new game in it")]
    InUse,
    /// Its files could not be read.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// A file could not be written or removed.
    #[error(transparent)]
    Save(#[from] SaveError),
}

/// Deletes each of `keys`, and returns the results in the same order. `history` must be up to date.
pub(crate) async fn delete_games(
    repository: &Repository,
    history: &History,
    keys: &[GameKey],
    progress: &Progress,
) -> Vec<Result<UndoArchive, DeleteError>> {
    let mut results = Vec::new();
    for &key in keys {
        let file_names = history
            .game(key)
            .map_or_default(|game| game.file_names.clone());
        let shared_repository = repository.clone();
        // On the writer's thread, so that the game cannot be saved or activated meanwhile.
        let result = repository.writer.flush_and_query(move |autosave| {
            if autosave.is_active(key) {
                return Err(DeleteError::InUse);
            }
            let unsaved_files = autosave.release_files(key);
            let unsaved = Vec::from_iter(unsaved_files.iter().map(GameFile::record).cloned());
            delete_game(&shared_repository, key, &file_names, &unsaved)
                .inspect_err(|_| autosave.close_files(unsaved_files))
        });
        results.push(result.unwrap_or(Err(DeleteError::InUse)));
        progress.report(results.len(), keys.len()).await;
    }
    results
}

/// The undo archive is written first and the files are removed last, so a kill loses nothing.
fn delete_game(
    repository: &Repository,
    key: GameKey,
    file_names: &[String],
    unsaved: &[Record],
) -> Result<UndoArchive, DeleteError> {
    let store = &*repository.store;
    let to_save_error = |path: &str, error| SaveError::new(store.locate(path), error);
    let mut locks = Vec::new();
    for path in file_names.iter().map(|name| game_path(name)) {
        let lock = store
            .claim(&path)
            .map_err(|error| to_save_error(&path, error))?;
        locks.push(lock.ok_or(DeleteError::InUse)?);
    }
    let files = repository.read_files(key, file_names, unsaved)?;
    let game_paths = Vec::from_iter(files.iter().map(|file| game_path(&file.file_name)));
    let game = repository.merge_files(key, files, unsaved)?;

    let archive_path = format!(
        "{UNDO_ARCHIVES}/{}-{}-{:08x}.zip",
        key.id,
        (repository.host.now)(),
        key.initial_state_hash
    );
    build_undo_archive(repository, &game_paths, unsaved)
        .and_then(|zip| store.write(&archive_path, &zip))
        .map_err(|error| to_save_error(&archive_path, error))?;

    let tombstone_file = TombstoneFile::new(create_tombstone(&game), &repository.host);
    let tombstone_path = tombstone_file.path();
    store
        .write(&tombstone_path, &tombstone_file.tombstone.encode())
        .map_err(|error| to_save_error(&tombstone_path, error))?;
    for path in &game_paths {
        if let Err(error) = store.remove(path) {
            _ = store.remove(&tombstone_path);
            return Err(to_save_error(path, error).into());
        }
    }
    Ok(UndoArchive {
        file: store.locate(&archive_path),
        path: archive_path,
    })
}

fn build_undo_archive(
    repository: &Repository,
    game_paths: &[String],
    unsaved: &[Record],
) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut zip = ZipWriter::new(&mut bytes, &repository.host)?;
    for path in game_paths {
        zip.add_file(path, &repository.store.read(path)?)?;
    }
    for record in unsaved {
        zip.add_unsaved_record(record)?;
    }
    zip.finish()?;
    Ok(bytes)
}

fn create_tombstone(game: &Game) -> Tombstone {
    let summary = Summary::of(game);
    Tombstone {
        key: summary.key,
        start_board_hash: hash_start_board(game.start()),
        is_own_game: summary.metadata.origin != Origin::Import,
        level_result: summary.level_result(),
        daily_attempt: summary.daily_attempt(),
        moves: MoveTree::from_record(game.record()),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use twenty48_core::format::encode;
    use twenty48_core::{Game, Move, Rules};

    use crate::{GameKey, Host, ImportOptions, ImportSource, Library, MemoryStore, Owner, Store};

    const STOPPED_CLOCK_HOST: Host = Host {
        now: || 1,
        random: || std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()),
        utc_offset: |_| 0,
        locale: String::new,
        asset: |_| None,
    };

    #[test]
    fn games_with_one_id_get_separate_undo_archives() {
        let store = Arc::new(MemoryStore::default());
        let keys = [1, 2].map(|seed| {
            let mut game = Game::with_board(Rules::default(), "0,2/0,2".parse().unwrap(), seed);
            game.advance(Move::Left).unwrap();
            store
                .write(&format!("games/{seed}.2048"), &encode(&game))
                .unwrap();
            GameKey::of(&game)
        });
        assert_eq!(keys[0].id, keys[1].id);
        let library = Library::new(store, STOPPED_CLOCK_HOST);

        let results = library.delete(keys.into()).wait().into_iter();
        let archives = results.map(|result| ImportSource::Undo(result.unwrap()));
        let options = ImportOptions {
            owner: Owner::Player,
            import_settings: |_, _| Ok(()),
        };
        let report = library.import(archives.collect(), options).wait();
        assert_eq!(report.restored_count, 2, "{report:?}");
    }
}
