//! Decoding the entries of a zip. It needs no store, so it can run in parallel.

use twenty48_core::GameId;

use super::archive::{ZipEntry, ZipReader};
use crate::deck::Deck;
use crate::history::parse_daily_pin;
use crate::paths::{
    CURRENT, DAILY_PINS, DAMAGED, GAME_EXTENSION, GAMES, SETTINGS, TOMBSTONES, is_game_file_name,
    parse_current,
};
use crate::store::ErrorCause;
use crate::stored_game::{DecodedGame, decode_game};
use crate::tombstone::Tombstone;

const MAX_PORTABLE_NAME_BYTES: usize = 105;

/// The decoded contents of an entry.
pub(super) enum ImportEntry {
    Game {
        decoded: Box<DecodedGame>,
        is_in_games_directory: bool,
        /// Its file name, if that is valid on every system.
        file_name: Option<String>,
    },
    /// Something of the player's other than a game, which is taken only from their own zips.
    Personal(PersonalData),
}

pub(super) enum PersonalData {
    Settings(Vec<u8>),
    Deck(Deck),
    CurrentName(String),
    Tombstone(Tombstone),
    DailyPin { day_name: String, id: GameId },
}

impl ImportEntry {
    /// Returns `None` if `entry` is not one of our files. Only the last two components of its path
    /// matter, so the data directory may be anywhere in the zip.
    pub fn decode(zip: &ZipReader, entry: &ZipEntry) -> Result<Option<Self>, ErrorCause> {
        let mut components = entry.path.rsplit('/');
        let name = components.next().unwrap_or_default();
        let directory = components.next().unwrap_or_default();
        // macOS adds a file `._NAME` with the attributes of each file.
        if name.starts_with("._") || directory == DAMAGED {
            return Ok(None);
        }
        let is_in_games_directory = directory == GAMES && is_game_file_name(name);
        let lowercase_name = name.to_lowercase();
        if is_in_games_directory
            || lowercase_name.ends_with(GAME_EXTENSION)
            || lowercase_name.ends_with(".vrs")
        {
            let is_portable = name.ends_with(GAME_EXTENSION) && is_portable_name(name);
            return Ok(Some(Self::Game {
                decoded: decode_game(&zip.read_entry(entry)?, || false)?.into(),
                is_in_games_directory,
                file_name: is_portable.then(|| name.into()),
            }));
        }
        let read_entry = || zip.read_entry(entry);
        let data = match (directory, name) {
            (TOMBSTONES, _) => Tombstone::decode(&read_entry()?).map(PersonalData::Tombstone),
            (DAILY_PINS, _) if is_portable_name(name) => {
                parse_daily_pin(&read_entry()?).map(|id| PersonalData::DailyPin {
                    day_name: name.into(),
                    id,
                })
            }
            (_, SETTINGS) => Some(PersonalData::Settings(read_entry()?)),
            (_, CURRENT) => parse_current(&read_entry()?).map(PersonalData::CurrentName),
            _ if Deck::is_candidate_name(name) => {
                Deck::parse_file(name, &read_entry()?).map(PersonalData::Deck)
            }
            _ => None,
        };
        Ok(data.map(Self::Personal))
    }
}

fn is_portable_name(name: &str) -> bool {
    let is_portable = |character: char| character.is_alphanumeric() || " .-_()".contains(character);
    name.len() <= MAX_PORTABLE_NAME_BYTES
        && name.starts_with(|first| first != '.')
        && name.chars().all(is_portable)
}
