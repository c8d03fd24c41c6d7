//! `.2048` files, as they come and with their checksums mended so that the fuzzer gets past them.
#![no_main]

use twenty48_core::format::{decode, encode, load};
use twenty48_core::{Cursor, Game, Move};

const HEADER: usize = 24;

fn word(file: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*file.get(at..)?.first_chunk()?) as usize)
}

/// Writes the checksum of `start..end` after it, and tells where that ends.
fn seal(file: &mut [u8], start: usize, end: usize) -> Option<usize> {
    let checksum = crc32fast::hash(file.get(start..end)?);
    file.get_mut(end..end + 4)?
        .copy_from_slice(&checksum.to_le_bytes());
    Some(end + 4)
}

/// The facts of version 2 vary in length with the board, the origin, the copy and the ending.
fn reseal_facts(file: &mut [u8]) -> Option<()> {
    let origin = HEADER + 29 + word(file, HEADER + 13)?;
    let mut at = origin
        + 4
        + match word(file, origin)? {
            4 | 6 => 4,
            5 => {
                if word(file, origin + 6)? == 2 {
                    22
                } else {
                    15
                }
            }
            _ => 0,
        };
    at += if *file.get(at)? == 1 { 35 } else { 27 };
    at += if *file.get(at)? == 1 { 11 } else { 5 };
    let lines = word(file, at - 4)?;
    at = seal(file, HEADER, at)?;
    for _ in 0..lines {
        at = seal(file, at, at + 21)? + 4 * word(file, at + 17)?;
    }
    Some(())
}

fn reseal_frame(file: &mut [u8]) -> Option<()> {
    let end = HEADER + word(file, 12)?.min(file.len().checked_sub(HEADER)?);
    let fields = [(end - HEADER) as u32, crc32fast::hash(&file[HEADER..end])];
    file[12..20].copy_from_slice(fields.map(u32::to_le_bytes).as_flattened());
    seal(file, 0, 20)?;
    let is_version_1 = file[8] == 1;
    let salt = word(file, 20)? as u32;
    let length = if is_version_1 { 18 } else { 28 };
    let mut last = salt;
    for (index, entry) in file[end..].chunks_exact_mut(length).enumerate() {
        let initial = if is_version_1 {
            salt ^ (end + index * length) as u32
        } else {
            last
        };
        let mut hasher = crc32fast::Hasher::new_with_initial(initial);
        hasher.update(&entry[..length - 4]);
        last = hasher.finalize();
        entry[length - 4..].copy_from_slice(&last.to_le_bytes());
    }
    Some(())
}

fn check(file: &[u8]) {
    let Ok(mut game) = load(file).map(|loaded| loaded.game) else {
        return;
    };
    let loaded = game.record().clone();
    assert_eq!(decode(&encode(&game)).unwrap().record(), &loaded);
    game.keep_lines();
    for line in (0..loaded.lines.len()).rev().take(8) {
        game.go_to(Cursor {
            line,
            turn: usize::MAX,
        });
        game.milestones();
        for mv in Move::ALL {
            _ = (game.undo(), game.play(mv).is_ok(), game.redo());
        }
    }
    decode(&encode(&game)).unwrap();
    let unplayed = Game::with_board(game.rules(), *game.start(), game.seed());
    for base in [&loaded, unplayed.record()] {
        Game::try_from(base.merged(game.record()).unwrap()).unwrap();
    }
    game.discard_redo();
    decode(&encode(&game)).unwrap();
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let mut file = file.to_vec();
    check(&file);
    if file.get(8) == Some(&2) {
        reseal_facts(&mut file);
        check(&file);
    }
    reseal_frame(&mut file);
    check(&file);
});
