//! Storage at its edges, through the real program: no move or record is lost silently.
#![cfg(target_os = "linux")]

mod bots;
mod closed_output;
mod daily;
mod damage;
mod deletion;
mod file_conflicts;
mod ownership;
mod quitting;
mod save_option;
mod scaling;
mod small_files;
mod support;
mod variations;
