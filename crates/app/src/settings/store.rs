//! The settings file in a store.

use std::io;
use std::sync::{Arc, Mutex};

use twenty48_storage::paths::SETTINGS;
use twenty48_storage::{ErrorCause, ImportOptions, Library, Owner, ReadError, SaveError, Store};

use super::Settings;
use super::file::{InvalidSetting, SettingsFile};

/// An error in loading or saving the settings.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingsError {
    /// The file has an invalid line. Its other lines apply.
    InvalidLine {
        /// The file's location as it is shown to a player.
        file: String,
        /// The first invalid line.
        line: InvalidSetting,
    },
    /// The file cannot be read, so the defaults apply.
    Read(ReadError),
    /// A change cannot be saved.
    Save(SaveError),
}

impl Settings {
    /// Returns the stored settings, with defaults for any that are missing or invalid.
    pub fn load(store: &dyn Store) -> (Self, Option<SettingsError>) {
        let file = store.locate(SETTINGS);
        match read_file(store) {
            Ok(contents) => {
                let (settings, line) = contents.parse();
                (
                    settings,
                    line.map(|line| SettingsError::InvalidLine { file, line }),
                )
            }
            Err(error) => {
                let error = SettingsError::Read(ReadError::new(file, error));
                (Self::default(), Some(error))
            }
        }
    }

    /// Returns the options for an import of `owner`'s games. It takes the settings in a backup only
    /// if the player has changed none here.
    pub fn import_options(owner: Owner) -> ImportOptions {
        ImportOptions {
            owner,
            import_settings: |store, bytes| {
                let (imported, _) = SettingsFile::from_bytes(bytes).parse();
                if Self::load(store) != (Self::default(), None) {
                    return Ok(());
                }
                update_file(store, |settings| *settings = imported)
            },
        }
    }

    /// Writes the defaults if there is no file, so that a player has one to edit.
    pub(crate) fn create_file_if_missing(store: &dyn Store) {
        if let Ok(None) = store.revision(SETTINGS) {
            _ = store.write_unsynced(SETTINGS, &SettingsFile::default().to_bytes());
        }
    }
}

/// Returns the default file if there is none.
fn read_file(store: &dyn Store) -> io::Result<SettingsFile> {
    match store.read(SETTINGS) {
        Ok(bytes) if bytes.contains(&0) => Err(io::Error::other(ErrorCause::NotText)),
        Ok(bytes) => Ok(SettingsFile::from_bytes(&bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(SettingsFile::default()),
        Err(error) => Err(error),
    }
}

/// Applies `change` to the file as it is now, since a person or another program may have edited it.
fn update_file(store: &dyn Store, change: impl Fn(&mut Settings)) -> io::Result<()> {
    let mut file = read_file(store)?;
    let (stored, _) = file.parse();
    let mut settings = stored;
    change(&mut settings);
    if settings != stored {
        file.update(&settings);
        store.write(SETTINGS, &file.to_bytes())?;
    }
    Ok(())
}

/// Saves changes of settings on the library's writer thread.
#[derive(Default)]
pub(crate) struct SettingsStore(Arc<Mutex<WriteState>>);

#[derive(Default)]
struct WriteState {
    /// The number of changes that are pending or have failed.
    unsaved_count: usize,
    errors: Vec<SettingsError>,
}

impl SettingsStore {
    /// Returns the stored settings, unless they cannot be read or lack a change of ours.
    pub fn reload(&self, library: &Library) -> Option<Settings> {
        if self.0.lock().unwrap().unsaved_count > 0 {
            return None;
        }
        Some(read_file(library.store()).ok()?.parse().0)
    }

    pub fn save_change(
        &self,
        library: &mut Library,
        change: impl Fn(&mut Settings) + Send + 'static,
    ) {
        let state = self.0.clone();
        state.lock().unwrap().unsaved_count += 1;
        library.enqueue_write(move |store| {
            let result = update_file(store, change);
            let mut state = state.lock().unwrap();
            match result {
                Ok(()) => state.unsaved_count -= 1,
                Err(error) => {
                    let error = SaveError::new(store.locate(SETTINGS), error);
                    state.errors.push(SettingsError::Save(error));
                }
            }
        });
    }

    /// Returns the errors of [`SettingsStore::save_change`] since the last call.
    pub fn take_errors(&self) -> Vec<SettingsError> {
        std::mem::take(&mut self.0.lock().unwrap().errors)
    }
}
