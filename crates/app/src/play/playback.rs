//! Watching a saved game.

use std::time::Duration;

use twenty48_core::{Event, Game, Move};

use crate::play::Pace;
use twenty48_storage::Split;

/// Moves that come quicker than this are only a blur if they slide.
const SHORTEST_SLIDE_SECONDS: f64 = 0.045;

/// The last move that a playback or autoplay made.
#[derive(Clone, Debug)]
pub struct TimedMove {
    /// The move.
    pub mv: Move,
    /// What it did.
    pub events: Vec<Event>,
    /// Whether to redraw from the board instead: moves were passed over, or come too fast to slide.
    pub is_hurried: bool,
}

impl TimedMove {
    /// The last of `moves` moves that came `delay` seconds apart.
    pub(crate) fn new(mv: Move, events: &[Event], moves: usize, delay: f64) -> Self {
        Self {
            mv,
            events: events.into(),
            is_hurried: moves > 1 || delay < SHORTEST_SLIDE_SECONDS,
        }
    }
}

/// A game being watched, over the turns that count.
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    splits: Vec<Split>,
    /// How fast it runs.
    pub pace: Pace,
    playing: bool,
    /// Seconds since the last move.
    waited: f64,
}

impl Playback {
    /// Plays `game` from its opening.
    pub fn new(mut game: Game) -> Self {
        game.discard_redo();
        let splits = Split::all(&mut game);
        game.seek(0);
        let playing = game.last_turn() > 0;
        Self {
            game,
            splits,
            pace: Pace::NORMAL,
            playing,
            waited: 0.0,
        }
    }

    /// The game, at the turn being shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Each turn that made a new top tile.
    pub fn splits(&self) -> &[Split] {
        &self.splits
    }

    /// Whether it is running.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Pauses or goes on. At the end, it starts again.
    pub fn toggle(&mut self) {
        let playing = !self.playing;
        self.seek(if self.is_at_end() {
            0
        } else {
            self.game.turn()
        });
        self.playing = playing && !self.is_at_end();
    }

    /// Pauses at `turn`.
    pub fn seek(&mut self, turn: usize) {
        self.game.seek(turn);
        self.playing = false;
        self.waited = 0.0;
    }

    /// Pauses one turn back.
    pub fn step_back(&mut self) {
        self.seek(self.game.turn().saturating_sub(1));
    }

    /// Pauses one turn on.
    pub fn step(&mut self) -> Option<TimedMove> {
        self.seek(self.game.turn());
        self.replay(1)
    }

    /// Pauses at the next new top tile, or at the end.
    pub fn next_milestone(&mut self) {
        let next = self.splits.iter().find(|it| it.turn > self.game.turn());
        self.seek(next.map_or(usize::MAX, |it| it.turn));
    }

    /// Pauses at the previous new top tile, or at the opening.
    pub fn previous_milestone(&mut self) {
        let previous = self.splits.iter().rfind(|it| it.turn < self.game.turn());
        self.seek(previous.map_or(0, |it| it.turn));
    }

    /// How long until the next move; none while paused.
    pub fn due_in(&self) -> Option<Duration> {
        let wait = self.delay(self.game.turn()).filter(|_| self.playing)? - self.waited;
        Some(Duration::from_secs_f64(wait.max(0.0)))
    }

    /// Makes the moves that have fallen due in `elapsed`.
    pub fn advance(&mut self, elapsed: Duration) -> Option<TimedMove> {
        self.playing.then(|| self.waited += elapsed.as_secs_f64())?;
        let mut due = 0;
        while let Some(delay) = self
            .delay(self.game.turn() + due)
            .filter(|&delay| delay <= self.waited)
        {
            self.waited -= delay;
            due += 1;
        }
        self.replay(due)
    }

    fn replay(&mut self, moves: usize) -> Option<TimedMove> {
        self.game.seek(self.game.turn() + moves.checked_sub(1)?);
        let (turn, events) = self.game.step()?;
        let delay = if self.playing {
            self.pace.seconds(turn.millis())
        } else {
            f64::INFINITY
        };
        let timed = TimedMove::new(turn.mv(), events, moves, delay);
        self.playing &= !self.is_at_end();
        Some(timed)
    }

    fn delay(&self, turn: usize) -> Option<f64> {
        Some(
            self.pace
                .seconds(self.game.line_turns().get(turn)?.millis()),
        )
    }

    fn is_at_end(&self) -> bool {
        self.game.turn() == self.game.last_turn()
    }
}
