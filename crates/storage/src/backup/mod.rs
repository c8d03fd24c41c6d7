//! Backups, import and deletion, which all move games through zips.

mod archive;
mod deletion;
mod export;
mod game_importer;
mod import;
mod import_entry;
mod import_report;
mod import_source;

pub use archive::is_zip;
pub(crate) use deletion::delete_games;
pub use deletion::{DeleteError, UndoArchive};
pub use export::Backup;
pub(crate) use export::create_backup;
pub(crate) use import::import_sources;
pub use import_report::{ImportError, ImportOptions, ImportReport, Owner};
pub use import_source::ImportSource;
