//! The subcommands.

pub mod audit;
mod evaluation_args;
pub mod measure;
pub mod positions;
pub mod prospects;
pub mod solve;
pub mod train;
pub mod trial;
