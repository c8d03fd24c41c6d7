//! Merging two records of one game into one that has every move of both.

use super::{BranchIndex, Cursor, FirstGameOver, IllegalGame, Record, Variation};
use crate::{Mark, Origin};

/// Maps the turns of a source record to the variations that store them in the merged record.
struct VariationMap<'a> {
    source: &'a Record,
    /// For each source variation, the first turn of each of its segments in the merged record.
    segments: Vec<Vec<Cursor>>,
}

impl VariationMap<'_> {
    /// Returns the merged variation that stores turn number `turn` of the source variation `line`.
    fn find_owner(&self, mut line: usize, turn: usize) -> usize {
        while turn > 0 && turn <= self.source.lines[line].branch_turn {
            line = self.source.lines[line].parent;
        }
        let segments = self.segments.get(line).map_or(&[][..], Vec::as_slice);
        let started_count = segments.partition_point(|segment| segment.turn <= turn);
        segments[..started_count]
            .last()
            .map_or(0, |segment| segment.line)
    }

    /// Returns the merged variation that contains the whole source variation `line`.
    fn map_variation(&self, line: usize) -> usize {
        self.find_owner(line, self.source.lines[line].last_turn())
    }

    fn map_cursor(&self) -> Cursor {
        Cursor {
            line: self.map_variation(self.source.place.line),
            turn: self.source.place.turn,
        }
    }
}

impl Record {
    /// Whether both records have the same opening, seed and probability of a 4, as merging requires.
    pub fn has_same_initial_state(&self, other: &Self) -> bool {
        (self.start, self.seed, self.rules.fours) == (other.start, other.seed, other.rules.fours)
    }

    /// Returns the cursor of `other` in this record, or `None` unless this has every move of `other`.
    pub fn find_cursor(&self, other: &Self) -> Option<Cursor> {
        if !self.has_same_initial_state(other) {
            return None;
        }
        let mut merged = self.clone();
        let cursor = merged.merge_variations(other).map_cursor();
        (merged.move_count() == self.move_count()).then_some(cursor)
    }

    /// Returns this record with every move and flag of `other` added. Its variations keep their indices.
    ///
    /// The cursor is that of the record that had every move. If both had, it is that of the one played
    /// later; if neither had, the one with the higher turn number.
    pub fn merged(&self, other: &Self) -> Result<Self, IllegalGame> {
        if !self.has_same_initial_state(other) {
            return Err(IllegalGame::Field("opening"));
        }
        let mut merged = self.clone();
        let map = merged.merge_variations(other);
        let move_count = merged.move_count();
        let is_self_complete = self.move_count() == move_count;
        let is_other_complete = other.move_count() >= move_count;
        let uses_other_cursor = match (is_self_complete, is_other_complete) {
            (true, true) => other.metadata.played_at > self.metadata.played_at,
            (true, false) => false,
            (false, true) => true,
            (false, false) => {
                merged.metadata.marks.set(Mark::Retry);
                other.place.turn > self.place.turn
            }
        };
        if uses_other_cursor {
            merged.place = map.map_cursor();
        }
        let other_game_over = other.first_game_over.map(|game_over| FirstGameOver {
            line: map.map_variation(game_over.line),
            ..game_over
        });
        merged.first_game_over = self.first_game_over.or(other_game_over);
        let metadata = &mut merged.metadata;
        metadata.marks.0 |= other.metadata.marks.0;
        metadata.played_at = metadata.played_at.max(other.metadata.played_at);
        // Importing overwrites the origin, so any other value is more accurate.
        if metadata.origin == Origin::Import {
            metadata.origin = other.metadata.origin;
        }
        merged.check_fields()?;
        Ok(merged)
    }

    fn merge_variations<'a>(&mut self, source: &'a Self) -> VariationMap<'a> {
        let mut branch_index = BranchIndex::new(&self.lines);
        let mut map = VariationMap {
            source,
            segments: Vec::new(),
        };
        for (index, variation) in source.lines.iter().enumerate() {
            let parent = map.find_owner(variation.parent, variation.branch_turn);
            let segments = self.merge_variation(variation, parent, &mut branch_index);
            map.segments.push(segments);
            let unaided_turn = variation.last_unaided_turn;
            if unaided_turn > 0 {
                let owner = &mut self.lines[map.find_owner(index, unaided_turn)];
                owner.last_unaided_turn = owner.last_unaided_turn.max(unaided_turn);
            }
        }
        map
    }

    /// Follows `source` from the variation `parent` while its turns exist here, and appends the rest.
    /// Returns the first turn of each segment.
    fn merge_variation(
        &mut self,
        source: &Variation,
        parent: usize,
        branch_index: &mut BranchIndex,
    ) -> Vec<Cursor> {
        let mut segments = Vec::<Cursor>::new();
        let mut cursor = Cursor {
            line: parent,
            turn: source.branch_turn,
        };
        while let Some(turn) = source.get_turn_after(cursor.turn) {
            let turn_keys = turn.key()..turn.key() + 1;
            let line =
                match branch_index.find_next_turn(&self.lines, cursor, source.kind, turn_keys) {
                    Some((line, _)) => line,
                    None => self.append_suffix(source, cursor, branch_index),
                };
            cursor = Cursor {
                line,
                turn: cursor.turn + 1,
            };
            if segments.last().is_none_or(|last| last.line != line) {
                segments.push(cursor);
            }
        }
        segments
    }

    /// Adds the turns of `source` after `cursor`, and returns the variation that stores them.
    fn append_suffix(
        &mut self,
        source: &Variation,
        cursor: Cursor,
        branch_index: &mut BranchIndex,
    ) -> usize {
        let turns = &source.turns[cursor.turn - source.branch_turn..];
        let parent = &mut self.lines[cursor.line];
        if parent.last_turn() == cursor.turn && (parent.kind == source.kind || cursor.turn == 0) {
            parent.turns.extend(turns);
            parent.kind = source.kind;
            parent.seeded_from = parent.seeded_from.max(source.seeded_from);
            return cursor.line;
        }
        let variation = Variation {
            parent: cursor.line,
            branch_turn: cursor.turn,
            turns: turns.into(),
            last_unaided_turn: 0,
            ..*source
        };
        branch_index.insert(self.lines.len(), &variation);
        self.lines.push(variation);
        self.lines.len() - 1
    }
}
