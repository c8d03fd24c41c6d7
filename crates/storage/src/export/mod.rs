//! Files that a player names, outside the store.

mod destination;
mod save_file;

pub use destination::{Destination, is_vrs_path};
pub use save_file::SaveFile;
