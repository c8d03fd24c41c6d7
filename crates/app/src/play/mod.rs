//! Playing: the game in hand with its coach, levels, the daily game, replays and reviews.

mod app;
mod better_line;
mod daily;
mod digest;
mod exploration;
mod form;
mod job;
mod levels;
pub mod link;
mod notice;
mod opening;
mod pace;
mod playback;
mod practice;
mod session;
mod start;
mod study;
mod survey;
mod transfer;
mod typed;

pub use app::{App, Detour, LevelHint};
pub(crate) use better_line::BetterLine;
#[cfg(not(target_family = "wasm"))]
pub(crate) use daily::create_daily_game;
pub(crate) use exploration::Exploration;
pub use form::{Example, Form, Habit};
pub use job::Job;
pub use levels::{Level, Standing, solve_level};
pub use notice::Notice;
pub use pace::Pace;
pub use playback::{Playback, TimedMove};
pub use practice::starter_positions;
pub(crate) use practice::{Answer, Drill, Question, Sifting};
pub use session::Command;
pub(crate) use session::Session;
pub use start::{NewGame, Start, StartError};
#[cfg(not(target_family = "wasm"))]
pub(crate) use start::{RuleChoices, copy_of, level_game};
pub use study::{Moment, NoReview, Study, record_review};
pub use survey::Survey;
pub(crate) use transfer::{ImportPurpose, TransferResult};
pub use typed::{Typed, TypedError, TypedReader};
