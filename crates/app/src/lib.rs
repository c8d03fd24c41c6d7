//! All that twenty48's front ends would otherwise each decide.
//!
//! A front end gives each [`Input`] to [`Screens`], carries out the [`Effect`]s that come back, and
//! renders the [`View`](view::View). Beneath the screens, an [`App`] is a player's current game with
//! their settings, and a [`Library`] owns their saved games. Nothing here knows macroquad or a
//! terminal.

// Each module uses only those above it.

mod text;

mod theme;

mod settings;

mod play;

mod phrases;

pub mod view;

mod screens;

#[cfg(not(target_family = "wasm"))]
pub mod native;

pub use phrases::percent;
pub use play::{
    App, Command, Detour, Example, Form, Habit, Job, Level, LevelHint, Moment, NewGame, NoReview,
    Notice, Pace, Playback, Standing, Start, StartError, Study, Survey, TimedMove, Typed,
    TypedError, TypedReader, link, record_review, solve_level, starter_positions,
};
pub use screens::{Device, Effect, Input, Key, Screens};
pub use settings::{Animation, InvalidSetting, Settings, SettingsError, SystemLook};
pub use text::{Language, Message, Plain, Words, grouped, is_control, msg, printable, stopwatch};
pub use theme::{Colors, Palette, Rgb, TileColors};
// The names that a front end needs to construct an `App` and to answer its effects.
pub use twenty48_storage::{
    Claim, ErrorCause, Host, Library, ReadError, Revision, SaveError, Store,
};
