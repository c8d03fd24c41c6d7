//! One module a command.

pub mod analyse;
pub mod auto;
pub mod backup;
pub mod completions;
pub mod convert;
pub mod delete;
pub mod games;
pub mod hint;
pub mod import;
pub mod levels;
pub mod play;
pub mod replay;
pub mod review;
pub mod stats;
pub mod verify;
