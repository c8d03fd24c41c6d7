//! The `.2048` format: golden files, damage, and appending.

mod support;

use support::{create_game_from_board, create_played_game, play_cycling_moves};
use twenty48_core::format::{Journal, LoadError, MAX_FILE_BYTES, decode, encode, load};
use twenty48_core::{
    Cell, Challenge, Game, GameId, GameMetadata, Goal, IllegalGame, IllegalTurn, Mark, Marks, Move,
    Origin, VariationKind,
};

/// The game in `golden/v1-whole.2048`, which has a non-default value in every field.
fn create_golden_game() -> Game {
    let mut game = create_game_from_board("2,0,0,65536/0,4,0,0/0,0,0,0");
    let challenge = Challenge {
        level: 3,
        goal: Goal::Score(5000),
        par: 40,
        limit: 60,
    };
    *game.metadata_mut() = GameMetadata {
        id: GameId(0x0123_4567_89ab_cdef),
        origin: Origin::Level(challenge),
        copy_of: Some(GameId(42)),
        started_at: 1_798_848_000_000,
        played_at: 1_798_848_060_000,
        marks: Marks::from_iter([Mark::Hints, Mark::Retry]),
    };
    play_cycling_moves(&mut game, 12);
    game.undo().unwrap();
    game
}

/// The game in `golden/v2-whole.2048`, which adds a second variation.
fn create_golden_game_with_variations() -> Game {
    let mut game = create_golden_game();
    game.keep_lines();
    (0..4).for_each(|_| game.undo().unwrap());
    game.play_timed(Move::Right, Some(70)).unwrap();
    play_cycling_moves(&mut game, 2);
    assert_eq!(game.lines().len(), 2);
    game
}

/// Returns a journaled file, and the file's length and the game after each entry. Version 1 had no
/// variations, so its golden file has `keeps_lines` false.
fn create_journaled_file(keeps_lines: bool) -> (Vec<u8>, Vec<(usize, Game)>) {
    let mut game = create_played_game("4", 7, 3);
    game.metadata_mut().origin = Origin::Daily { day: 20_820 };
    if keeps_lines {
        game.keep_lines();
    }
    let (mut journal, mut file) = Journal::begin(&game);
    let mut snapshots = vec![(file.len(), game.clone())];
    for step in if keeps_lines { "ppuuodp" } else { "ppuurpp" }.chars() {
        game.metadata_mut().played_at += 500;
        match step {
            'p' => play_cycling_moves(&mut game, 1),
            'u' => game.undo().unwrap(),
            'o' => _ = game.play(Move::Up).unwrap(),
            'd' => game.metadata_mut().marks.set(Mark::Hints),
            _ => game.redo().unwrap(),
        }
        file.extend(journal.entry(&game.take_change()));
        snapshots.push((file.len(), game.clone()));
    }
    (file, snapshots)
}

fn get_load_error(bytes: &[u8]) -> LoadError {
    decode(bytes).map(drop).unwrap_err()
}

/// Makes both checksums of the sealed `file` valid again.
fn recompute_checksums(mut file: Vec<u8>) -> Vec<u8> {
    let body = crc32fast::hash(&file[24..]);
    file[16..20].copy_from_slice(&body.to_le_bytes());
    let header = crc32fast::hash(&file[..20]);
    file[20..24].copy_from_slice(&header.to_le_bytes());
    file
}

#[test]
fn version_1_golden_files_open() {
    let sealed = decode(include_bytes!("golden/v1-whole.2048")).unwrap();
    assert_eq!(sealed.record(), create_golden_game().record());

    // Version 1 does not store when help was given.
    let mut expected = create_journaled_file(false)
        .1
        .pop()
        .unwrap()
        .1
        .record()
        .clone();
    expected.lines[0].last_unaided_turn = 0;
    assert_eq!(
        decode(include_bytes!("golden/v1-in-play.2048"))
            .unwrap()
            .record(),
        &expected
    );
}

#[test]
fn version_2_golden_files_round_trip() {
    let (journaled, mut snapshots) = create_journaled_file(true);
    let (_, last) = snapshots.pop().unwrap();
    assert_eq!(last.lines().len(), 2);
    let sealed = create_golden_game_with_variations();
    let cases: [(&[u8], _, _); 2] = [
        (
            include_bytes!("golden/v2-whole.2048"),
            encode(&sealed),
            sealed,
        ),
        (include_bytes!("golden/v2-in-play.2048"), journaled, last),
    ];
    for (golden, written, game) in cases {
        assert_eq!(decode(golden).unwrap().record(), game.record());
        assert_eq!(written, golden);
    }
}

#[test]
fn every_variation_kind_and_origin_round_trips() {
    let kinds = [VariationKind::Autoplay, VariationKind::Played];
    let origins = [Origin::DailyAgain { day: 1 }, Origin::OwnImport];
    for (kind, origin) in kinds.into_iter().zip(origins) {
        let mut game = create_played_game("4", 7, 3);
        game.truncate_and_set_kind(kind);
        game.metadata_mut().origin = origin;
        assert_eq!(decode(&encode(&game)).unwrap().record(), game.record());
    }
}

#[test]
fn sealed_file_detects_truncation_corruption_and_trailing_bytes() {
    let file = encode(&create_golden_game_with_variations());
    for offset in 0..file.len() {
        assert_eq!(
            get_load_error(&file[..offset]),
            if offset == 0 {
                LoadError::Empty
            } else {
                LoadError::Truncated
            }
        );
        for bit in 0..8 {
            let mut corrupted = file.clone();
            corrupted[offset] ^= 1 << bit;
            let is_version = matches!(get_load_error(&corrupted), LoadError::UnsupportedVersion(_))
                && (8..10).contains(&offset);
            assert!(
                is_version || get_load_error(&corrupted) == LoadError::ChecksumMismatch,
                "byte {offset}"
            );
        }
    }
    assert_eq!(
        get_load_error(&[&file[..], &[0]].concat()),
        LoadError::ChecksumMismatch
    );
}

#[test]
fn version_format_and_size_errors_are_distinct() {
    assert_eq!(
        get_load_error(b"\x892048\r\n\x1a\x03\x00"),
        LoadError::UnsupportedVersion(3)
    );
    assert_eq!(
        get_load_error(b"\x89PNG\r\n\x1a\n and so on"),
        LoadError::NotAGame
    );
    assert_eq!(
        get_load_error(&vec![0; MAX_FILE_BYTES + 1]),
        LoadError::TooLarge
    );
}

#[test]
fn illegal_turn_is_reported_despite_valid_checksums() {
    let mut game = create_game_from_board("0,2/0,0");
    game.play(Move::Left).unwrap();
    let with_turn = |bits: u32| {
        let mut file = encode(&game);
        file.splice(file.len() - 4.., bits.to_le_bytes());
        get_load_error(&recompute_checksums(file))
    };
    let illegal = |error| IllegalGame::Turn { turn: 1, error }.into();
    assert_eq!(with_turn(1), illegal(IllegalTurn::Move(Move::Right)));
    assert_eq!(with_turn(0), illegal(IllegalTurn::Spawn(Cell::new(0, 0))));
    assert_eq!(
        with_turn(5 << 3),
        illegal(IllegalTurn::Spawn(Cell::new(0, 5)))
    );
}

#[test]
fn corrupt_length_does_not_allocate() {
    let mut file = encode(&create_game_from_board("0,2/0,0"));
    file.splice(37..45, (35u64 << 40).to_le_bytes());
    assert_eq!(
        get_load_error(&recompute_checksums(file)),
        IllegalGame::Field("body").into()
    );
}

#[test]
fn partial_entry_does_not_affect_earlier_entries() {
    let (file, snapshots) = create_journaled_file(true);
    for length in snapshots[0].0..=file.len() {
        let (end, expected) = snapshots.iter().rfind(|(end, _)| *end <= length).unwrap();
        let loaded = load(&file[..length]).unwrap();
        assert_eq!(
            (loaded.game.record(), loaded.journal.unwrap().end()),
            (expected.record(), *end)
        );
    }
}

#[test]
fn version_1_files_that_end_in_zeros_still_open() {
    let file = include_bytes!("golden/v1-in-play.2048");
    let zero_filled = [&file[..], &[0; 100]].concat();
    assert_eq!(
        decode(&zero_filled).unwrap().turns(),
        decode(file).unwrap().turns()
    );
}

#[test]
fn entries_are_invalid_after_a_different_prefix() {
    let (first_file, snapshots) = create_journaled_file(true);
    let second_file = create_journaled_file(false).0;
    let spliced = [
        &second_file[..snapshots[5].0],
        &first_file[snapshots[5].0..],
    ]
    .concat();
    let loaded = load(&spliced).unwrap();
    assert_eq!(loaded.damage, Some(LoadError::ChecksumMismatch));
    assert_eq!(
        loaded.game.line_turns(),
        decode(&second_file[..snapshots[5].0]).unwrap().line_turns()
    );
}

/// Returns a game of 1,200 moves, and its sealed and journaled files with their bytes per move.
fn create_long_files() -> (Game, [(Vec<u8>, usize); 2]) {
    let mut game = create_played_game("6", 7, 0);
    let (mut journal, mut journaled) = Journal::begin(&game);
    for _ in 0..1200 {
        play_cycling_moves(&mut game, 1);
        journaled.extend(journal.entry(&game.take_change()));
    }
    let files = [(encode(&game), 4), (journaled, 28)];
    (game, files)
}

#[test]
fn every_move_before_a_lost_sector_is_recovered() {
    let (game, files) = create_long_files();
    for (file, move_bytes) in files {
        for (start, fill_byte) in (512..file.len())
            .step_by(512)
            .zip([0, 0, 0xff, 0x5a].repeat(99))
        {
            let mut damaged = file.clone();
            damaged[start..(start + 512).min(file.len())].fill(fill_byte);
            let intact_count = 1200 - (file.len() - start).div_ceil(move_bytes);
            let loaded = load(&damaged).unwrap();
            let moves = |game: &Game| {
                game.turns()
                    .iter()
                    .map(|turn| (turn.mv(), turn.spawn()))
                    .collect()
            };
            let (recovered, all): (Vec<_>, Vec<_>) = (moves(&loaded.game), moves(&game));
            assert!(
                recovered.len() >= intact_count && all.starts_with(&recovered),
                "at {start}"
            );
            assert!(loaded.game.metadata().marks.has(Mark::Recovered) && loaded.journal.is_none());
            assert_eq!(get_load_error(&damaged), LoadError::ChecksumMismatch);
        }
    }
}

#[test]
fn truncated_file_yields_its_remaining_moves() {
    let game = create_played_game("3", 1, 10_000);
    let file = encode(&game);
    let loaded = load(&file[..file.len() - 10]).unwrap();
    assert_eq!(loaded.game.turns(), &game.turns()[..game.turn() - 3]);
    assert_eq!(
        (loaded.damage, loaded.game.record().first_game_over),
        (Some(LoadError::Truncated), None)
    );
}

#[test]
fn recovery_keeps_variations_that_branch_before_the_damage() {
    let mut game = create_played_game("6", 7, 600);
    game.keep_lines();
    for branch_turn in [550, 100] {
        game.go_to(twenty48_core::Cursor {
            line: 0,
            turn: branch_turn,
        });
        let undone = game.line_turns()[branch_turn].mv();
        let other = game.board().legal_moves().find(|&mv| mv != undone);
        game.play(other.unwrap()).unwrap();
    }
    let mut file = encode(&game);
    file[1536..2048].fill(0);
    let recovered = load(&file).unwrap().game;
    let ends: Vec<_> = recovered
        .lines()
        .map(|(line, _)| line.last_turn())
        .collect();
    std::assert_matches!(ends[..], [340..=350, 101]);
    assert_eq!(recovered.position(), game.position());
}

#[test]
fn a_damaged_version_1_file_is_recovered_too() {
    let mut file = include_bytes!("golden/v1-whole.2048").to_vec();
    let end = file.len();
    file[end - 16..].fill(0);
    assert_eq!(
        load(&file).unwrap().game.turns(),
        &create_golden_game().turns()[..8]
    );
}
