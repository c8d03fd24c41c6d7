//! Files that come in and go out, whichever screen is open.

use std::path::PathBuf;

use twenty48_storage::{
    Backup, ImportReport, ImportSource, Owner, ReadError, SaveError, go_to_best_variation, is_zip,
};

use super::Screens;
use crate::play::{ImportPurpose, TransferResult};
use crate::screens::context::{Context, FileUse};
use crate::screens::file_path::FilePath;
use crate::screens::replay::Replay;
use crate::screens::{Effect, Input};
use crate::text::{msg, printable};

impl Screens {
    pub(super) fn ask_for_path(&mut self) {
        let file_use = self.requests.file_use;
        self.with_context(|_, context| context.open(FilePath::new(file_use)));
    }

    pub(super) fn receive_archive(&mut self, path: PathBuf) {
        self.finish_file_choice();
        self.import_file(ImportSource::Path(path));
    }

    pub(super) fn receive_file(&mut self, file: Result<(String, Vec<u8>), ReadError>) {
        let result = file.and_then(|(name, bytes)| {
            if self.finish_file_choice() == FileUse::Import || is_zip(&bytes) {
                self.import_file(ImportSource::Bytes { name, bytes });
                return Ok(());
            }
            let mut game = self.app.decode_external_game(&name, &bytes)?;
            go_to_best_variation(&mut game);
            self.with_context(|_, context| {
                let replay = Replay::for_file(game, context);
                context.open(replay);
            });
            Ok(())
        });
        if let Err(error) = result {
            self.with_context(|_, context| context.warn(context.words().format_read_error(&error)));
        }
    }

    /// Closes the screen that asked for a path, if any, and returns what the file was chosen for.
    fn finish_file_choice(&mut self) -> FileUse {
        if self.view.name == FilePath::NAME {
            self.take(Input::Back);
        }
        std::mem::take(&mut self.requests.file_use)
    }

    fn import_file(&mut self, source: ImportSource) {
        self.with_context(|_, context| {
            context
                .app
                .start_import(source, Owner::SomeoneElse, ImportPurpose::File);
        });
    }
}

pub(super) fn report_export(result: Result<String, SaveError>, context: &mut Context) {
    match result {
        Ok(file) => context.tell(msg::Exported {
            file: printable(&file),
        }),
        Err(error) => context.warn(context.words().format_save_error(&error)),
    }
}

pub(super) fn report_transfer(result: TransferResult, context: &mut Context) {
    match result {
        TransferResult::Import(report, purpose) => report_import(&report, purpose, context),
        TransferResult::Backup {
            result: Ok(backup),
            file,
        } => report_backup(backup, file, context),
        TransferResult::Backup {
            result: Err(error), ..
        } => report_export(Err(error), context),
        TransferResult::Deletion { result: Ok(_), .. } => {
            context.speak(|app| app.words().say(msg::GAME_DELETED));
        }
        TransferResult::Deletion {
            result: Err(error), ..
        } => {
            context.warn(context.words().format_delete_error(&error));
        }
    }
}

fn report_import(report: &ImportReport, purpose: ImportPurpose, context: &mut Context) {
    match purpose {
        _ if report.has_only_errors() => {}
        ImportPurpose::File => context.remark(context.words().format_import_report(report)),
        ImportPurpose::Replay => context.tell(msg::GAME_KEPT),
        ImportPurpose::Undo(_) => context.tell(msg::GAME_RESTORED),
    }
    for error in &report.errors {
        context.warn(context.words().format_import_error(error));
    }
}

fn report_backup(backup: Backup, file: String, context: &mut Context) {
    match backup.bytes {
        Some(bytes) => context.effect(Effect::Export(file, bytes)),
        None => report_export(Ok(file), context),
    }
    for error in &backup.read_errors {
        context.warn(context.words().format_read_error(error));
    }
}
