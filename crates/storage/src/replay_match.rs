//! Recognizing a game in a replay that carries no identity, such as its own `.vrs` export.

use twenty48_core::{Cursor, Record};

/// Whether none of the spawns of `record` comes from its seed, which makes its id and seed arbitrary.
pub(crate) fn is_anonymous_replay(record: &Record) -> bool {
    matches!(&record.lines[..], [variation] if variation.seeded_from > variation.last_turn())
}

/// Returns the cursor of `other` within `record`, if `record` has every turn of `other`. The seed and
/// the probability of a 4 of an anonymous replay are ignored.
pub fn find_turns(record: &Record, other: &Record) -> Option<Cursor> {
    if !is_anonymous_replay(other) {
        return record.find_cursor(other);
    }
    record.find_cursor(&Record {
        seed: record.seed,
        rules: record.rules,
        ..other.clone()
    })
}
