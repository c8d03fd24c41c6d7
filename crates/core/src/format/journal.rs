//! The entries that are appended to the file of a game in progress.

use serde::{Deserialize, Serialize};

use super::checksum::continue_crc32;
use super::header::{FileKind, read_header_checksum};
use super::{stored, v2};
use crate::game::AppendedTurn;
use crate::{Change, Cursor, IllegalGame, Marks, Record, Turn};

const ENTRY_BYTES: usize = 28;

/// The largest body is under 47 MB, so this many bytes of entries stay within the file size limit.
const MAX_JOURNAL_BYTES: usize = 16 << 20;

const HAS_TURN: u8 = 1;
const ENDS_GAME: u8 = 2;
const STARTS_VARIATION: u8 = 4;

#[derive(Default, Serialize, Deserialize)]
struct Entry {
    flags: u8,
    kind: u8,
    /// The cursor's variation, or with `STARTS_VARIATION` the parent of the new one.
    line: u32,
    turn_number: u32,
    turn: u32,
    marks: u16,
    played_at: u64,
}

/// Encodes changes as entries to append to a game's file, so that saving a move takes constant time.
///
/// ```
/// use twenty48_core::format::{Journal, decode};
/// use twenty48_core::{Game, Move, Rules};
///
/// let mut game = Game::new(Rules::default(), 7);
/// let (mut journal, mut file) = Journal::begin(&game);
/// game.play(Move::Left)?;
/// file.extend(journal.entry(&game.take_change()));
/// assert_eq!(decode(&file)?.board(), game.board());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Journal {
    /// Each checksum continues from the previous one, so an entry is valid only after the bytes that
    /// preceded it when it was written.
    checksum: u32,
    body_end: usize,
    end: usize,
}

impl Journal {
    /// Returns a journal, and the contents of a new file for `game` to append its entries to.
    pub fn begin(game: &impl AsRef<Record>) -> (Self, Vec<u8>) {
        let file = v2::encode(FileKind::Journaled, game.as_ref());
        (Self::for_snapshot(&file), file)
    }

    pub(super) fn for_snapshot(snapshot: &[u8]) -> Self {
        Self {
            checksum: read_header_checksum(snapshot),
            body_end: snapshot.len(),
            end: snapshot.len(),
        }
    }

    /// The offset of the next entry. Any bytes after it in the file are an interrupted append.
    pub fn end(&self) -> usize {
        self.end
    }

    /// Whether the file must be rewritten with [`Journal::begin`] before the next entry.
    pub fn is_full(&self) -> bool {
        self.end - self.body_end >= MAX_JOURNAL_BYTES
    }

    /// Whether the entries are larger than the header and the body together.
    pub fn needs_compaction(&self) -> bool {
        self.end > 2 * self.body_end
    }

    /// Returns the bytes to append for `change`.
    pub fn entry(&mut self, change: &Change) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(ENTRY_BYTES);
        stored::write(&Entry::from_change(change), &mut bytes);
        self.checksum = self.compute_checksum(&bytes);
        self.end += ENTRY_BYTES;
        bytes.extend(self.checksum.to_le_bytes());
        bytes
    }

    fn compute_checksum(&self, entry: &[u8]) -> u32 {
        continue_crc32(self.checksum, entry)
    }

    /// Applies `entries` to `record`. Returns the bytes from the first entry with an invalid checksum.
    pub(super) fn apply_entries<'a>(
        &mut self,
        entries: &'a [u8],
        record: &mut Record,
    ) -> Result<&'a [u8], IllegalGame> {
        for (index, bytes) in entries.as_chunks::<ENTRY_BYTES>().0.iter().enumerate() {
            let (mut entry, stored_checksum) = bytes.split_at(ENTRY_BYTES - 4);
            let checksum = self.compute_checksum(entry);
            if stored_checksum != checksum.to_le_bytes() {
                return Ok(&entries[index * ENTRY_BYTES..]);
            }
            let entry: Entry = stored::take(&mut entry).ok_or(IllegalGame::Field("journal"))?;
            record.apply(&entry.to_change(record)?)?;
            self.checksum = checksum;
            self.end += ENTRY_BYTES;
        }
        Ok(&[])
    }
}

impl Entry {
    fn from_change(change: &Change) -> Self {
        let mut entry = Self {
            line: change.cursor.line as u32,
            turn_number: change.cursor.turn as u32,
            marks: change.marks.0,
            played_at: change.played_at,
            ..Self::default()
        };
        if let Some(appended_turn) = change.appended_turn {
            entry.flags = if appended_turn.ends_game {
                HAS_TURN | ENDS_GAME
            } else {
                HAS_TURN
            };
            entry.kind = appended_turn.kind as u8;
            entry.turn = appended_turn.turn.0;
            if let Some(parent) = appended_turn.parent {
                entry.flags |= STARTS_VARIATION;
                entry.line = parent as u32;
            }
        }
        entry
    }

    fn to_change(&self, record: &Record) -> Result<Change, IllegalGame> {
        let parent = (self.flags & STARTS_VARIATION != 0).then_some(self.line as usize);
        let appended_turn = AppendedTurn {
            turn: Turn(self.turn),
            parent,
            kind: v2::decode_variation_kind(self.kind)?,
            ends_game: self.flags & ENDS_GAME != 0,
        };
        let line = if parent.is_some() {
            record.lines.len()
        } else {
            self.line as usize
        };
        Ok(Change {
            cursor: Cursor {
                line,
                turn: self.turn_number as usize,
            },
            appended_turn: (self.flags & HAS_TURN != 0).then_some(appended_turn),
            marks: Marks(self.marks),
            played_at: self.played_at,
        })
    }
}
