//! What happened, or why nothing did.

use twenty48_core::Refusal;
use twenty48_storage::SaveError;

use crate::play::{Notice, StartError};
use crate::text::{Words, msg, printable};

impl Words {
    /// Why a command did nothing.
    pub fn refusal(&self, refusal: Refusal) -> String {
        self.say(match refusal {
            Refusal::Blocked => msg::REFUSED_BLOCKED,
            Refusal::Over => msg::REFUSED_OVER,
            Refusal::LevelEnded => msg::REFUSED_LEVEL_ENDED,
            Refusal::MoveLimit => msg::REFUSED_MOVE_LIMIT,
            Refusal::LineLimit => msg::REFUSED_LINE_LIMIT,
            Refusal::UndoForbidden => msg::REFUSED_NO_UNDO,
            Refusal::NothingToUndo => msg::REFUSED_NOTHING_TO_UNDO,
            Refusal::NothingToRedo => msg::REFUSED_NOTHING_TO_REDO,
        })
    }

    /// A notice.
    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::OpenElsewhere => self.say(msg::NOTICE_OPEN_ELSEWHERE),
            Notice::CaughtUp { has_moved: true } => self.say(msg::NOTICE_CAUGHT_UP),
            Notice::CaughtUp { has_moved: false } => self.say(msg::NOTICE_LINES_ADDED),
            Notice::DeletedElsewhere => self.say(msg::NOTICE_DELETED_ELSEWHERE),
            Notice::OldGameKept => self.say(msg::OLD_GAME_KEPT),
            Notice::OldGameUnsaved => self.say(msg::OLD_GAME_UNSAVED),
            Notice::Unreadable(fault) => self.format_read_error(fault),
            Notice::Settings(error) => self.format_settings_error(error),
            Notice::PracticeUnsaved(error) => self.format_save_error(error),
            Notice::SaveFailed(SaveError { file, cause }) => self.say(msg::NoticeSaveFailed {
                file: printable(file),
                cause: self.format_error_cause(cause),
            }),
            Notice::SaveResumed => self.say(msg::NOTICE_SAVE_RESUMED),
            Notice::VrsOmitsMoves(count) => self.say(msg::ExportLosesMoves {
                moves: self.moves(*count),
            }),
            Notice::LinkOpened => self.say(msg::NOTICE_LINK_OPENED),
            Notice::LinkResumed => self.say(msg::NOTICE_LINK_RESUMED),
            Notice::CoachUnavailable => self.say(msg::NOTICE_COACH_UNAVAILABLE),
            Notice::NoCoachInLevel => self.say(msg::NOTICE_NO_COACH),
            Notice::DailyPractice(result) => self.say(msg::NoticePractice {
                result: self.daily_result(result),
            }),
        }
    }

    /// Why a game did not start.
    pub fn start_error(&self, error: &StartError) -> String {
        match error {
            StartError::Unreadable(fault) => self.format_read_error(fault),
            StartError::NoSuchLevel(_) | StartError::Locked(_) => self.say(msg::LEVEL_LOCKED),
        }
    }
}
