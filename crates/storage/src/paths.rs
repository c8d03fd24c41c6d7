//! The paths within a [`Store`](crate::Store).

use twenty48_core::GameId;

use crate::host::Host;

/// The directory of game files.
pub const GAMES: &str = "games";
/// The extension of the game files that we write.
pub const GAME_EXTENSION: &str = ".2048";
/// The settings file. This crate only copies it into and out of backups.
pub const SETTINGS: &str = "settings.ini";

/// Holds the name of the game file that was played last, without its extension.
pub(crate) const CURRENT: &str = "current";
pub(crate) const DECK: &str = "practice.txt";
pub(crate) const DAMAGED: &str = "damaged";
pub(crate) const UNDO_ARCHIVES: &str = "deleted";
pub(crate) const TOMBSTONES: &str = "deletions";
pub(crate) const DAILY_PINS: &str = "daily";

/// Suffixes that browsers and sync tools give a file until its transfer is complete.
const PARTIAL_TRANSFER_SUFFIXES: [&str; 6] = [
    ".tmp",
    ".part",
    ".partial",
    ".crdownload",
    ".download",
    ".!sync",
];

pub(crate) fn game_path(file_name: &str) -> String {
    format!("{GAMES}/{file_name}")
}

pub(crate) fn default_file_name(id: GameId) -> String {
    format!("{id}{GAME_EXTENSION}")
}

/// Returns a random name for an additional file of the game `id`.
pub(crate) fn generate_sibling_name(id: GameId, host: &Host) -> String {
    format!("{id}.{:08x}{GAME_EXTENSION}", (host.random)() as u32)
}

/// Returns the name that players see and type: `file_name` without a final `.2048`.
pub(crate) fn to_display_name(file_name: &str) -> &str {
    file_name.trim_suffix(GAME_EXTENSION)
}

/// Whether a file in [`GAMES`] holds a game. Sync tools add to the name of a conflict copy either
/// before or after the extension.
pub(crate) fn is_game_file_name(file_name: &str) -> bool {
    if file_name.ends_with(GAME_EXTENSION) {
        // macOS stores a file's attributes in `._NAME` on other file systems.
        return !file_name.starts_with("._");
    }
    let name = file_name.to_lowercase();
    let is_partial = name.starts_with('.')
        || PARTIAL_TRANSFER_SUFFIXES
            .iter()
            .any(|suffix| name.ends_with(suffix));
    name.contains(GAME_EXTENSION) && !is_partial
}

/// Sort key for the files of one game. The original comes first, as copies get longer names.
pub(crate) fn file_name_order(file_name: &str) -> (bool, usize, &str) {
    let is_nonstandard = !file_name.ends_with(GAME_EXTENSION);
    (is_nonstandard, file_name.len(), file_name)
}

/// Returns the name in the contents of [`CURRENT`], unless it is empty or has a path separator.
pub(crate) fn parse_current(bytes: &[u8]) -> Option<String> {
    let name = str::from_utf8(bytes).ok()?.trim();
    (!name.is_empty() && !name.contains(['/', '\\'])).then(|| name.into())
}
