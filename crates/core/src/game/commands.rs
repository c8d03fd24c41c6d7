//! The methods that change a [`Game`]: playing, undo, seeking and discarding variations.

use super::{AppendedTurn, CHECKPOINT_INTERVAL, Game};
use crate::{
    Change, Cursor, Event, FirstGameOver, MAX_LINES, MAX_MOVES, Mark, Move, Outcome, Record, Slide,
    Spawn, Tile, Turn, Variation, VariationKind,
};

/// Why a command was rejected. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The move does not change the board, but another move does.
    #[error("that move changes nothing")]
    Blocked,
    /// There is no legal move.
    #[error("the game is over")]
    Over,
    /// The level is solved or out of moves.
    #[error("the level has ended")]
    LevelEnded,
    /// The game has [`MAX_MOVES`] moves.
    #[error("the game has reached the limit of 10,000,000 moves")]
    MoveLimit,
    /// The game has [`MAX_LINES`] variations, and the move would start another.
    #[error("the game has reached the limit of 250,000 lines")]
    LineLimit,
    /// The rules forbid undo.
    #[error("this game is played without undo")]
    UndoForbidden,
    /// The cursor is at turn 0.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// The cursor is at the end of its variation.
    #[error("there is nothing to redo")]
    NothingToRedo,
}

impl Game {
    /// Plays `mv`, and returns its events.
    pub fn play(&mut self, mv: Move) -> Result<&[Event], Refusal> {
        self.play_timed(mv, None)
    }

    /// As [`Game::play`], and records `millis` as the move's duration.
    pub fn play_timed(&mut self, mv: Move, millis: Option<u32>) -> Result<&[Event], Refusal> {
        self.events.clear();
        let slide = self.position.board.slide_with_events(mv, &mut self.events);
        let turn = self.play_turn(mv, slide, millis)?;
        self.push_end_of_turn_events(turn);
        Ok(&self.events)
    }

    /// As [`Game::play`], but faster, because it generates no events.
    pub fn advance(&mut self, mv: Move) -> Result<(), Refusal> {
        self.play_turn(mv, self.board().slide(mv), None).map(drop)
    }

    /// Undoes the last move, even after the game is over, and sets [`Mark::Undo`].
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.seek(self.find_undo_turn()?);
        self.record.metadata.marks.set(Mark::Undo);
        Ok(())
    }

    /// Whether [`Game::undo`] would succeed.
    pub fn can_undo(&self) -> bool {
        self.find_undo_turn().is_ok()
    }

    fn find_undo_turn(&self) -> Result<usize, Refusal> {
        if !self.rules().undo {
            return Err(Refusal::UndoForbidden);
        }
        // A solved level stays solved, so that its stars can be read from the saved game.
        if let Some(Outcome::Solved { .. }) = self.outcome() {
            return Err(Refusal::LevelEnded);
        }
        self.turn().checked_sub(1).ok_or(Refusal::NothingToUndo)
    }

    /// Restores the move that was last undone.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.step().map(drop).ok_or(Refusal::NothingToRedo)
    }

    fn play_turn(
        &mut self,
        mv: Move,
        slide: Option<Slide>,
        millis: Option<u32>,
    ) -> Result<Turn, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::LevelEnded);
        }
        let Some(slide) = slide else {
            return Err(if self.is_over() {
                Refusal::Over
            } else {
                Refusal::Blocked
            });
        };
        Ok(match self.find_recorded_turn(mv) {
            Some((line, turn)) if self.keeps_lines => {
                self.mark_if_playing_after_win();
                self.switch_variation(line);
                self.position = self
                    .position
                    .replay(turn)
                    .expect("recorded turns are legal");
                self.record.place.turn += 1;
                turn
            }
            // An imported turn's spawn is not the seed's, and undo must not re-roll it either.
            Some((_, turn)) => self.append_turn(&slide, mv, turn.spawn(), millis)?,
            None => {
                let spawn = self
                    .spawner
                    .sample(self.turn() + 1)
                    .resolve_spawn(&slide.board);
                self.append_turn(
                    &slide,
                    mv,
                    spawn.expect("a move leaves a cell empty"),
                    millis,
                )?
            }
        })
    }

    /// Returns the variation in which `mv` was already played from the cursor, and that turn.
    #[inline]
    fn find_recorded_turn(&self, mv: Move) -> Option<(usize, Turn)> {
        let undone_turn = *self.line_turns().get(self.turn())?;
        if undone_turn.mv() == mv {
            return Some((self.record.place.line, undone_turn));
        }
        let lines = &self.record.lines;
        let from = Cursor {
            line: self.path.find_owner(self.turn(), lines),
            turn: self.turn(),
        };
        self.branch_index
            .find_next_turn(lines, from, self.line().kind, Turn::keys_of(mv))
    }

    #[inline]
    fn append_turn(
        &mut self,
        slide: &Slide,
        mv: Move,
        spawn: Spawn,
        millis: Option<u32>,
    ) -> Result<Turn, Refusal> {
        let previous = self.record.place;
        let starts_variation = self.keeps_lines && previous.turn < self.last_turn();
        let retained_move_count = if self.keeps_lines {
            self.move_count
        } else {
            previous.turn
        };
        if retained_move_count >= MAX_MOVES {
            return Err(Refusal::MoveLimit);
        }
        if starts_variation && self.record.lines.len() >= MAX_LINES {
            return Err(Refusal::LineLimit);
        }
        self.mark_if_playing_after_win();
        let position = self
            .position
            .apply_slide(slide, spawn)
            .expect("the spawn's cell is empty");
        let line = if starts_variation {
            self.record.lines.len()
        } else {
            previous.line
        };
        let cursor = Cursor {
            line,
            turn: previous.turn + 1,
        };
        let parent =
            starts_variation.then(|| self.path.find_owner(previous.turn, &self.record.lines));
        let turn = Turn::new(mv, spawn, millis);
        let appended_turn = AppendedTurn {
            turn,
            parent,
            kind: self.line().kind,
            ends_game: position.board.is_stuck(),
        };
        if starts_variation {
            self.caches.push(
                self.current_cache()
                    .create_branch(previous.turn, self.position),
            );
        } else if !self.keeps_lines {
            self.truncate_cache();
        }
        let change = Change {
            cursor,
            appended_turn: Some(appended_turn),
            ..self.take_change()
        };
        self.record
            .apply(&change)
            .expect("the turn follows the current one");
        if starts_variation {
            self.branch_index.insert(line, &self.record.lines[line]);
            self.switch_variation(line);
        } else {
            self.path.push(turn);
        }
        let target = self.target();
        self.caches[line].record_turn(&self.record.lines[line], cursor.turn, &position, target);
        self.position = position;
        self.move_count += 1;
        self.appended_turn = Some(appended_turn);
        Ok(turn)
    }

    #[inline]
    fn mark_if_playing_after_win(&mut self) {
        if self.is_won() {
            self.record.metadata.marks.set(Mark::KeptGoing);
        }
    }

    /// Moves the cursor to `turn`, clamped to [`Game::last_turn`]. Unlike undo, this is allowed under any
    /// rules and sets no flag.
    pub fn seek(&mut self, turn: usize) {
        let turn = turn.min(self.last_turn());
        if !(turn - turn % CHECKPOINT_INTERVAL..=turn).contains(&self.turn()) {
            self.restore_checkpoint(turn);
        }
        for &recorded in &self.path.turns(&self.record)[self.record.place.turn..turn] {
            self.position = self
                .position
                .replay(recorded)
                .expect("recorded turns are legal");
        }
        self.record.place.turn = turn;
    }

    /// As [`Game::seek`], in any variation.
    ///
    /// # Panics
    /// If `cursor.line` is out of range.
    pub fn go_to(&mut self, cursor: Cursor) {
        let shared_count = self.switch_variation(cursor.line);
        if shared_count < self.turn() {
            self.restore_checkpoint(cursor.turn.min(self.last_turn()));
        }
        self.seek(cursor.turn);
    }

    /// Replays the next recorded turn, and returns it with its events, or `None` at the end.
    pub fn step(&mut self) -> Option<(Turn, &[Event])> {
        let turn = *self.line_turns().get(self.turn())?;
        self.events.clear();
        let slide = self
            .position
            .board
            .slide_with_events(turn.mv(), &mut self.events);
        let position = slide.and_then(|slide| self.position.apply_slide(&slide, turn.spawn()).ok());
        self.position = position.expect("recorded turns are legal");
        self.record.place.turn += 1;
        self.push_end_of_turn_events(turn);
        Some((turn, &self.events))
    }

    /// Returns each turn of the current variation that increased the largest tile, with the new tile. The
    /// cursor is restored afterwards.
    pub fn milestones(&mut self) -> Vec<(usize, Tile)> {
        let original_turn = self.turn();
        let mut milestones = Vec::new();
        self.seek(0);
        while self.turn() < self.last_turn() {
            let max_tile = self.board().max_tile();
            // The largest tile never decreases, so turns up to a checkpoint with the same one are skipped.
            let next_checkpoint = (self.turn() + 1).next_multiple_of(CHECKPOINT_INTERVAL);
            let last_unchanged_checkpoint = (next_checkpoint..=self.last_turn())
                .step_by(CHECKPOINT_INTERVAL)
                .take_while(|&turn| self.get_checkpoint(turn).board.max_tile() == max_tile)
                .last();
            self.seek(last_unchanged_checkpoint.unwrap_or(self.turn()));
            while self.board().max_tile() == max_tile && self.step().is_some() {}
            if let Some(tile) = self.board().max_tile()
                && Some(tile) > max_tile
            {
                milestones.push((self.turn(), tile));
            }
        }
        self.seek(original_turn);
        milestones
    }

    /// Makes `line` the current variation, without updating the position. Returns the length of the prefix
    /// that it shares with the previous one.
    fn switch_variation(&mut self, line: usize) -> usize {
        self.record.place.line = line;
        self.path.switch_to(line, &self.record.lines)
    }

    /// Appends the events that follow the slides of `turn`, which must be the current turn.
    fn push_end_of_turn_events(&mut self, turn: Turn) {
        if self.has_just_won() {
            self.events.push(Event::Won {
                value: self.target(),
            });
        }
        self.events.push(Event::Spawned {
            at: turn.spawn().at,
            value: turn.spawn().tile,
        });
        if self.is_over() {
            self.events.push(Event::GameOver {
                score: self.score(),
            });
        }
    }

    fn restore_checkpoint(&mut self, max_turn: usize) {
        let turn = max_turn - max_turn % CHECKPOINT_INTERVAL;
        self.position = self.get_checkpoint(turn);
        self.record.place.turn = turn;
    }

    /// Makes a different move after an undo start a new variation. This is the default for a game that
    /// already has several.
    pub fn keep_lines(&mut self) {
        self.keeps_lines = true;
    }

    /// Discards every variation but the current one, and makes a move after an undo replace the undone
    /// turns.
    pub fn keep_one_line(&mut self) {
        if self.record.lines.len() > 1 {
            *self = self
                .extract_current_variation()
                .try_into()
                .expect("each line of a game is legal");
        }
        self.keeps_lines = false;
    }

    /// As [`Game::keep_one_line`], and also discards the turns after the cursor.
    pub fn discard_redo(&mut self) {
        self.keep_one_line();
        self.truncate_cache();
        self.record.truncate(self.turn());
    }

    /// As [`Game::discard_redo`], and sets the remaining variation to `kind`.
    pub fn truncate_and_set_kind(&mut self, kind: VariationKind) {
        self.discard_redo();
        self.record.lines[0].kind = kind;
    }

    fn extract_current_variation(&self) -> Record {
        let Record {
            lines,
            place,
            first_game_over,
            ..
        } = &self.record;
        let line = Variation {
            parent: 0,
            branch_turn: 0,
            turns: self.line_turns().into(),
            last_unaided_turn: self.path.last_unaided_turn(lines),
            ..*self.line()
        };
        let game_over = first_game_over.filter(|game_over| game_over.line == place.line);
        Record {
            lines: vec![line],
            place: Cursor { line: 0, ..*place },
            first_game_over: game_over.map(|game_over| FirstGameOver {
                line: 0,
                ..game_over
            }),
            ..self.record
        }
    }

    /// Drops the cached data of the undone turns. The game must have a single variation.
    #[inline]
    fn truncate_cache(&mut self) {
        let turn = self.turn();
        if turn < self.last_turn() {
            self.caches[0].truncate(&self.record.lines[0], turn, self.position);
            self.move_count = turn;
        }
    }
}
