//! twenty48 in a terminal. It is a library so that the man page and the tests can reach it.

mod args;
mod ascii;
mod commands;
mod effects;
mod json;
mod options;
mod output;
mod plain;
mod progress;
mod saved;
mod screen;
mod script;
mod table;
mod transcript;

use std::process::ExitCode;

use twenty48_app::native::{OpenError, parse_arguments};

pub use args::Cli;
pub use crossterm;
pub use screen::{Terminal, key_of, render_to_lines};

/// Runs the command line that the process was given.
pub fn run() -> ExitCode {
    let Err(error) = parse_arguments::<Cli>().run() else {
        return ExitCode::SUCCESS;
    };
    if output::is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    output::complain(format_args!("{error:#}"));
    error
        .downcast_ref()
        .map_or(1, OpenError::exit_status)
        .into()
}
