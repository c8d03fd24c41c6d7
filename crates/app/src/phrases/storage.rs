//! The errors and results of storage operations.

use std::io::ErrorKind;

use twenty48_core::format::LoadError;
use twenty48_storage::{
    ArchiveError, DamageKind, DamageReport, DeleteError, ErrorCause, ImportError, ImportReport,
    ReadError, SaveError,
};

use crate::settings::{InvalidSetting, SettingsError};
use crate::text::{Words, grouped, msg, printable};

impl Words {
    /// Formats the counts of `report`, without its errors.
    pub fn format_import_report(&self, report: &ImportReport) -> String {
        let counts = self.say(msg::Imported {
            added: grouped(report.added_count as u64),
            updated: grouped(report.updated_count as u64),
            unchanged: grouped(report.unchanged_count as u64),
        });
        let count = report.restored_count;
        let restored = (count > 0).then(|| self.say(msg::ImportedRestored { count }));
        self.sentences(restored.into_iter().chain([counts]))
    }

    /// Formats `report`.
    pub fn format_damage_report(&self, report: &DamageReport) -> String {
        let file = printable(&report.file);
        let moves = self.moves(report.move_count);
        match report.kind {
            DamageKind::Corrupt => self.say(msg::NoticeRecovered { moves, file }),
            DamageKind::MissingMoves {
                previous_move_count,
            } => self.say(msg::NoticeMovesMissing {
                moves,
                before: self.moves(previous_move_count),
                file,
            }),
        }
    }

    pub(crate) fn format_import_error(&self, error: &ImportError) -> String {
        match error {
            ImportError::Read(error) => self.format_read_error(error),
            ImportError::Save(SaveError { file, cause }) => self.say(msg::ImportFailed {
                file: printable(file),
                cause: self.format_error_cause(cause),
            }),
        }
    }

    pub(crate) fn format_delete_error(&self, error: &DeleteError) -> String {
        match error {
            DeleteError::InUse => self.say(msg::DELETE_IN_USE),
            DeleteError::Read(error) => self.format_read_error(error),
            DeleteError::Save(error) => self.format_save_error(error),
        }
    }

    pub(crate) fn format_read_error(&self, ReadError { file, cause }: &ReadError) -> String {
        self.say(msg::NoticeUnreadable {
            file: printable(file),
            cause: self.format_error_cause(cause),
        })
    }

    pub(crate) fn format_save_error(&self, SaveError { file, cause }: &SaveError) -> String {
        self.say(msg::ExportFailed {
            file: printable(file),
            cause: self.format_error_cause(cause),
        })
    }

    pub(crate) fn format_settings_error(&self, error: &SettingsError) -> String {
        let (file, line) = match error {
            SettingsError::InvalidLine { file, line } => (printable(file), line),
            SettingsError::Read(error) => return self.format_read_error(error),
            SettingsError::Save(error) => return self.format_save_error(error),
        };
        match line {
            InvalidSetting::UnknownKey(key) => self.say(msg::SettingUnknown {
                file,
                key: format!("{key:?}"),
            }),
            InvalidSetting::InvalidValue {
                key,
                value,
                choices,
            } => self.say(msg::SettingInvalid {
                file,
                key,
                value: format!("{value:?}"),
                choices,
            }),
        }
    }

    /// A cause without a message of its own, which is rare or has technical details, stays English.
    pub(crate) fn format_error_cause(&self, cause: &ErrorCause) -> String {
        let message = match cause {
            ErrorCause::Io(error) => match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Some(msg::CAUSE_FULL),
                ErrorKind::PermissionDenied => Some(msg::CAUSE_DENIED),
                ErrorKind::ReadOnlyFilesystem => Some(msg::CAUSE_READ_ONLY),
                ErrorKind::NotFound => Some(msg::CAUSE_NOT_FOUND),
                _ => None,
            },
            ErrorCause::Format(error) | ErrorCause::Recoverable { error, .. } => match error {
                LoadError::Empty => Some(msg::CAUSE_EMPTY),
                LoadError::NotAGame => Some(msg::CAUSE_NOT_A_GAME),
                LoadError::TooLarge => Some(msg::CAUSE_TOO_LARGE),
                LoadError::Truncated => Some(msg::CAUSE_TRUNCATED),
                LoadError::ChecksumMismatch => Some(msg::CAUSE_DAMAGED),
                LoadError::UnsupportedVersion(_) => Some(msg::CAUSE_NEWER),
                _ => None,
            },
            ErrorCause::Archive(ArchiveError::Corrupt) => Some(msg::CAUSE_DAMAGED),
            ErrorCause::Archive(ArchiveError::Unsupported) => Some(msg::CAUSE_ZIP_UNSUPPORTED),
            ErrorCause::Archive(ArchiveError::NoGames) => Some(msg::CAUSE_ZIP_NO_GAMES),
            ErrorCause::NoMoves => Some(msg::CAUSE_NO_MOVES),
            ErrorCause::GameNotFound => Some(msg::CAUSE_NOT_FOUND),
            ErrorCause::NotRegularFile => Some(msg::CAUSE_NOT_A_FILE),
            ErrorCause::BrowserBlocked => Some(msg::CAUSE_BROWSER_BLOCKED),
            ErrorCause::BrowserTimeout => Some(msg::CAUSE_BROWSER_TIMEOUT),
            ErrorCause::BrowserUpgraded => Some(msg::CAUSE_BROWSER_UPGRADED),
            ErrorCause::BrowserNotLoaded => Some(msg::CAUSE_BROWSER_NOT_LOADED),
            _ => None,
        };
        message.map_or_else(
            || printable(&cause.to_string()),
            |message| self.say(message),
        )
    }
}
