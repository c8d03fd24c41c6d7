//! The library's long operations, as the screens start and observe them.

use twenty48_storage::{
    Backup, DeleteError, GameKey, Host, ImportReport, SaveError, Task, UndoArchive,
};

/// Why an import was started, which decides how its result is reported.
#[derive(Clone)]
pub(crate) enum ImportPurpose {
    /// The player chose a file.
    File,
    /// The player is keeping the game of a replay.
    Replay,
    /// The player is undoing a deletion.
    Undo(UndoArchive),
}

/// An operation in progress.
pub(crate) enum Transfer {
    Import(Task<ImportReport>, ImportPurpose),
    Backup {
        task: Task<Result<Backup, SaveError>>,
        /// The path of its destination, or else the name to export it under.
        file: String,
    },
    Deletion {
        task: Task<Vec<Result<UndoArchive, DeleteError>>>,
        key: GameKey,
        was_active: bool,
    },
}

/// The result of a [`Transfer`].
pub(crate) enum TransferResult {
    Import(ImportReport, ImportPurpose),
    Backup {
        result: Result<Backup, SaveError>,
        file: String,
    },
    Deletion {
        result: Result<UndoArchive, DeleteError>,
        key: GameKey,
        was_active: bool,
    },
}

impl Transfer {
    pub fn progress(&self) -> f32 {
        match self {
            Self::Import(task, _) => task.progress(),
            Self::Backup { task, .. } => task.progress(),
            Self::Deletion { task, .. } => task.progress(),
        }
    }

    pub fn poll(&mut self, host: &Host) -> Option<TransferResult> {
        Some(match self {
            Self::Import(task, purpose) => {
                TransferResult::Import(task.poll(host)?, purpose.clone())
            }
            Self::Backup { task, file } => TransferResult::Backup {
                result: task.poll(host)?,
                file: file.clone(),
            },
            Self::Deletion {
                task,
                key,
                was_active,
            } => TransferResult::Deletion {
                result: task.poll(host)?.pop()?,
                key: *key,
                was_active: *was_active,
            },
        })
    }

    /// Blocks until the operation is complete, and discards its result.
    pub fn wait(self) {
        match self {
            Self::Import(task, _) => _ = task.wait(),
            Self::Backup { task, .. } => _ = task.wait(),
            Self::Deletion { task, .. } => _ = task.wait(),
        }
    }
}
