//! Levels and the daily game put into words.

use twenty48_core::{Board, Challenge, Game, Goal, Origin, Outcome, Tile, VariationKind};

use twenty48_storage::{DailyResult, Day};

use crate::play::{Level, LevelHint};
use crate::text::{Words, grouped, msg};

impl Words {
    /// What a level asks for.
    pub fn goal(&self, goal: Goal) -> String {
        match goal {
            Goal::Tile(tile) => self.say(msg::GoalTile { tile }),
            Goal::Corner(tile) => self.say(msg::GoalCorner { tile }),
            Goal::Hold(tile) => self.say(msg::GoalHold { tile }),
            Goal::Score(score) => self.say(msg::GoalScore {
                score: grouped(score),
            }),
            Goal::Clear(count) => self.say(msg::GoalClear { count }),
            Goal::EmptyCells(count) => self.say(msg::GoalRoom { count }),
        }
    }

    /// Such as `Level 3`, by the level's place in today's order.
    pub fn level_title(&self, challenge: &Challenge) -> String {
        let level = Level::of(challenge).map_or(challenge.level.into(), |level| level.number);
        self.say(msg::LevelNumber { level })
    }

    /// A level's advice, if it has any.
    pub fn level_advice(&self, challenge: &Challenge) -> Option<String> {
        let level = Level::of(challenge).filter(|level| level.is_lesson())?;
        let [_, cure] = match level.lesson {
            Some(kind) => self.habit(kind),
            None => return Some(self.say(msg::FIRST_LESSON)),
        };
        Some(cure)
    }

    /// What each number of stars takes.
    pub fn stars_needed(&self, challenge: &Challenge) -> String {
        self.say(msg::StarsNeeded {
            three: challenge.par,
            two: challenge.max_moves_for_two_stars(),
            one: challenge.limit,
        })
    }

    /// Why an attempt at a level has failed.
    pub fn failure(&self, challenge: &Challenge, board: &Board) -> String {
        if challenge.goal.is_violated(board) {
            self.say(msg::FAILED_CORNER)
        } else if board.is_stuck() {
            self.say(msg::FAILED_STUCK)
        } else {
            self.say(msg::FailedMoves {
                limit: challenge.limit,
            })
        }
    }

    /// Help in a level.
    pub fn level_hint(&self, hint: LevelHint) -> String {
        match hint {
            LevelHint::Play(mv) => self.say(msg::LevelHintPlay {
                direction: self.direction(mv),
            }),
            LevelHint::GoBack => self.say(msg::LEVEL_HINT_GO_BACK),
        }
    }

    /// How a level stands: the moves that are left, or how it ended. None for any other game.
    pub fn level_state(&self, game: &Game) -> Option<String> {
        let challenge = game.challenge()?;
        let par = challenge.par;
        Some(match game.outcome() {
            None => self.say(msg::ToldMovesLeft {
                count: game.moves_left()?,
            }),
            Some(Outcome::Solved { stars }) => self.say(msg::ToldSolved {
                count: stars,
                moves: self.moves(game.turn()),
                par,
            }),
            Some(Outcome::Failed) => self.sentences([
                self.say(msg::TOLD_FAILED),
                self.failure(challenge, game.board()),
            ]),
        })
    }

    /// The date of a daily game, or the seed of any other.
    pub fn seed_or_day(&self, game: &Game) -> String {
        match game.metadata().origin {
            Origin::Daily { day } | Origin::DailyAgain { day } => {
                self.say(msg::DailyTitle { date: Day(day) })
            }
            _ => self.say(msg::SeedNumber { seed: game.seed() }),
        }
    }

    /// A line to share about a daily game.
    pub fn daily_result(&self, result: &DailyResult) -> String {
        let line = self.say(msg::DailyResult {
            date: result.day,
            score: grouped(result.score),
            tile: result.max_tile.map_or(0, Tile::value),
            moves: self.moves(result.move_count),
        });
        let unfinished = (!result.is_final).then(|| self.say(msg::TAG_UNFINISHED));
        let help = self.help_used(result.marks, VariationKind::Played);
        let notes = self.list(unfinished.into_iter().chain(help));
        if notes.is_empty() {
            line
        } else {
            format!("{line} ({notes})")
        }
    }
}
