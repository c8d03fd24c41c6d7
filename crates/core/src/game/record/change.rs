//! The effect of one command on a record.

use super::{Cursor, VariationKind};
use crate::{Marks, Turn};

/// The effect of one command, which [`Record::apply`](crate::Record::apply) repeats on a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cursor after the command.
    pub(crate) cursor: Cursor,
    pub(crate) appended_turn: Option<AppendedTurn>,
    pub(crate) marks: Marks,
    pub(crate) played_at: u64,
}

/// A new turn. Its number is that of its change's cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AppendedTurn {
    pub turn: Turn,
    /// The parent variation, if the turn starts a new one.
    pub parent: Option<usize>,
    pub kind: VariationKind,
    pub ends_game: bool,
}

impl Change {
    /// Returns a change that has this one's flags and timestamp, moves to `cursor` and appends no turn.
    #[must_use]
    pub fn with_cursor(self, cursor: Cursor) -> Self {
        Self {
            cursor,
            appended_turn: None,
            ..self
        }
    }
}
