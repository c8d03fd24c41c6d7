//! One module a screen: its state, its keys and its view. [`Screens`] stacks them over the game.

// What screens are made of, and what runs them.
mod boards;
mod builder;
mod context;
mod exchange;
mod focus;
mod guard;
mod keys;
mod messages;
mod screen;
mod stack;

// The screens.
mod analysis;
mod custom_game;
mod daily;
mod editor;
mod file_path;
mod guide;
mod help;
mod history;
mod levels;
mod lines;
mod menu;
mod play;
mod practice;
mod quit;
mod replay;
mod review;
mod saved_game;
mod settings;
mod splits;
mod statistics;

pub use exchange::{Device, Effect, Input};
pub use keys::Key;
pub use stack::Screens;
