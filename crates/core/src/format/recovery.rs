//! Recovering the valid turns of a record whose body failed its checksum.

use crate::game::find_first_invalid_turns;
use crate::{Cursor, FirstGameOver, Record, Turn, Variation};

/// Truncates each variation before its first invalid turn, and drops the variations that branch off
/// after that. Returns whether anything was removed.
pub(super) fn truncate_invalid_turns(record: &mut Record) -> bool {
    let original_counts = (record.lines.len(), record.move_count());
    // The first pass also repairs the tree, which replaying requires.
    let first_zeroed_turns = Vec::from_iter(record.lines.iter().map(find_first_zeroed_turn));
    truncate_variations(record, &first_zeroed_turns);
    if record.check_fields().is_ok() {
        truncate_variations(record, &find_first_invalid_turns(record));
    }
    original_counts != (record.lines.len(), record.move_count())
}

/// A lost disk sector reads as zeros, and a single zero can be a legal turn.
fn find_first_zeroed_turn(variation: &Variation) -> Option<usize> {
    let index = variation
        .turns
        .windows(2)
        .position(|pair| pair == [Turn(0); 2])?;
    Some(variation.branch_turn + index + 1)
}

/// `first_invalid_turns` is indexed like `record.lines`.
fn truncate_variations(record: &mut Record, first_invalid_turns: &[Option<usize>]) {
    // By old index; `None` for a variation that was dropped.
    let mut new_indices = Vec::<Option<usize>>::new();
    let variations = std::mem::take(&mut record.lines);
    for (mut variation, first_invalid_turn) in variations.into_iter().zip(first_invalid_turns) {
        let is_root = new_indices.is_empty();
        let parent = if is_root {
            Some(0)
        } else {
            new_indices.get(variation.parent).copied().flatten()
        };
        variation.parent = parent.unwrap_or(0);
        if let Some(turn) = first_invalid_turn {
            variation
                .turns
                .truncate(turn.saturating_sub(variation.branch_turn + 1));
        }
        variation.seeded_from = variation.seeded_from.min(variation.last_turn() + 1);
        variation.last_unaided_turn = variation.last_unaided_turn.min(variation.last_turn());
        let index = record.lines.len();
        let is_retained = parent.is_some()
            && record.has_valid_branch(index, &variation)
            && (is_root || !variation.turns.is_empty());
        new_indices.push(is_retained.then_some(index));
        if is_retained {
            record.lines.push(variation);
        }
    }
    let get_new_index = |old_index: usize| new_indices.get(old_index).copied().flatten();
    record.first_game_over = record.first_game_over.and_then(|game_over| {
        let line = get_new_index(game_over.line)?;
        let is_intact = first_invalid_turns[game_over.line].is_none();
        is_intact.then_some(FirstGameOver { line, ..game_over })
    });
    record.place = match get_new_index(record.place.line) {
        Some(line) => Cursor {
            line,
            turn: record.place.turn.min(record.lines[line].last_turn()),
        },
        None => find_longest_variation_end(&record.lines),
    };
}

fn find_longest_variation_end(variations: &[Variation]) -> Cursor {
    let ends = variations
        .iter()
        .enumerate()
        .map(|(line, variation)| Cursor {
            line,
            turn: variation.last_turn(),
        });
    ends.max_by_key(|cursor| cursor.turn).unwrap_or_default()
}
