use twenty48_storage::{DailyResult, ReadError, SaveError};

use crate::settings::SettingsError;

/// Something that the player should be told, once. [`Words::notice`](crate::Words::notice) says it.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// Another program has the game open too. The moves of both are kept.
    OpenElsewhere,
    /// The game has gained what was played in another program.
    CaughtUp {
        /// Whether it now stands somewhere else.
        has_moved: bool,
    },
    /// The game has been deleted by another program. A move restores it.
    DeletedElsewhere,
    /// A new game has begun, and the last one is in the history.
    OldGameKept,
    /// A new game has begun while saving fails.
    OldGameUnsaved,
    /// The current game's file does not open. It is left as it is.
    Unreadable(ReadError),
    /// The settings file has an error, or cannot be saved.
    Settings(SettingsError),
    /// Answers in practice are not being kept.
    PracticeUnsaved(SaveError),
    /// Saving has stopped. Play goes on, and saving is tried again.
    SaveFailed(SaveError),
    /// Saving works again, and has caught up.
    SaveResumed,
    /// The `.vrs` file of `--save` lacks this many moves of other variations.
    VrsOmitsMoves(usize),
    /// A link has begun a game.
    LinkOpened,
    /// A link's game had been begun before, and goes on.
    LinkResumed,
    /// The coach's network is not sound, or could not be fetched.
    CoachUnavailable,
    /// The coach was asked for in a level.
    NoCoachInLevel,
    /// Today's game has been played, with this result, so the new attempt does not count.
    DailyPractice(DailyResult),
}

impl Notice {
    /// Whether it tells of something that went wrong.
    pub fn is_error(&self) -> bool {
        matches!(
            self,
            Self::Unreadable(_)
                | Self::Settings(_)
                | Self::PracticeUnsaved(_)
                | Self::VrsOmitsMoves(_)
                | Self::OldGameUnsaved
                | Self::SaveFailed(_)
                | Self::CoachUnavailable
        )
    }
}
