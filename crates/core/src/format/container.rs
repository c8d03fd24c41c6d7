//! Loading a `.2048` file of any version, and recovering a damaged one.

use super::header::{FileKind, HEADER_BYTES, Sections, split_sections};
use super::recovery::truncate_invalid_turns;
use super::stored::Body;
use super::{Journal, LoadError, Loaded, VERSION, v1, v2};
use crate::{Game, IllegalGame, Mark, Record};

pub(super) fn load(file: &[u8]) -> Result<Loaded, LoadError> {
    let sections = split_sections(file)?;
    let body = &sections.snapshot[HEADER_BYTES..];
    let body = if sections.version == 1 {
        v1::read_body(body)
    } else {
        v2::read_body(body)
    };
    let Some(damage) = sections.damage.clone() else {
        let Body {
            record,
            is_complete,
        } = body?;
        if !is_complete {
            return Err(IllegalGame::Field("body").into());
        }
        record.check_fields()?;
        return apply_journal(record, &sections);
    };
    let recover_game = || {
        let Body {
            mut record,
            is_complete,
        } = body.ok()?;
        // The entries depend on the body, so they are usable only if it has lost no turn.
        if !truncate_invalid_turns(&mut record)
            && is_complete
            && sections.kind == FileKind::Journaled
        {
            return apply_journal(record, &sections)
                .ok()
                .map(|loaded| loaded.game);
        }
        Game::try_from(record).ok()
    };
    match recover_game().filter(|game| game.move_count() > 0) {
        Some(game) => Ok(mark_recovered(game, damage)),
        None => Err(damage),
    }
}

/// Applies the journal entries to `record`, and validates it.
fn apply_journal(mut record: Record, sections: &Sections) -> Result<Loaded, LoadError> {
    let mut journal = Journal::for_snapshot(sections.snapshot);
    let invalid_entries = if sections.version == 1 {
        v1::apply_entries(sections.snapshot, sections.entries, &mut record)?
    } else {
        journal.apply_entries(sections.entries, &mut record)?
    };
    // Release 0.1.0 could append valid entries to a file that another program had replaced.
    let may_be_spliced = sections.version == 1 && !sections.entries.is_empty();
    let record_to_recover = may_be_spliced.then(|| record.clone());
    let game = match (Game::try_from(record), record_to_recover) {
        (Ok(game), _) => game,
        (Err(error @ IllegalGame::Turn { .. }), Some(mut record)) => {
            truncate_invalid_turns(&mut record);
            return Ok(mark_recovered(record.try_into()?, error.into()));
        }
        (Err(error), _) => return Err(error.into()),
    };
    if invalid_entries.is_empty() {
        let journal = (sections.kind == FileKind::Journaled && sections.version == VERSION)
            .then_some(journal);
        return Ok(Loaded {
            game,
            journal,
            damage: None,
            is_interrupted_v1_append: false,
        });
    }
    let is_interrupted_v1_append =
        sections.version == 1 && v1::is_interrupted_append(invalid_entries);
    Ok(Loaded {
        is_interrupted_v1_append,
        ..mark_recovered(game, LoadError::ChecksumMismatch)
    })
}

fn mark_recovered(mut game: Game, damage: LoadError) -> Loaded {
    game.metadata_mut().marks.set(Mark::Recovered);
    Loaded {
        game,
        journal: None,
        damage: Some(damage),
        is_interrupted_v1_append: false,
    }
}
