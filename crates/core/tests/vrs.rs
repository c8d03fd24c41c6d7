//! The `.vrs` format.

mod support;

use support::{create_game_from_board, create_played_game};
use twenty48_core::format::{LoadError, UnsupportedOpening, decode, encode_vrs};
use twenty48_core::{Cell, Game, IllegalGame, IllegalTurn, Move, Rules};

fn decode_and_describe(text: &str) -> Result<String, LoadError> {
    decode(text.as_bytes()).map(|game| format!("{} after {} ms", game.board(), game.millis()))
}

#[test]
fn a_record_is_read_bit_by_bit() {
    // A 2 at [0,1], a 4 at [1,2], then left with a 2 at [0,2] after 256 + 3 * 2 ms.
    assert_eq!(
        decode_and_describe("2x3-1_00g01A18y").unwrap(),
        "2,0,2/4,0,0 after 262 ms"
    );
}

#[test]
fn every_way_of_saving_the_text_gives_the_same_game() {
    let latin1 = encode_vrs(&create_played_game("3x4", 9, 60)).unwrap();
    let text: String = latin1.iter().copied().map(char::from).collect();
    let wrapped: Vec<_> = latin1.chunks(70).collect();
    for bytes in [
        text.clone().into_bytes(),
        format!("\u{feff} {text}\r\n\r\n").into_bytes(),
        text.replacen("3x4-1", "3X4-ranked", 1).into_bytes(),
        [b"\n", &latin1[..], b"\n"].concat(),
        wrapped.join(&b"\r\n"[..]),
    ] {
        assert_eq!(
            decode(&bytes).unwrap().record(),
            decode(&latin1).unwrap().record()
        );
    }
}

#[test]
fn times_round_down_within_their_range() {
    let round_trip = |millis| {
        let mut game = Game::new(Rules::default(), 7);
        game.play_timed(Move::Left, millis).unwrap();
        decode(&encode_vrs(&game).unwrap()).unwrap().turns()[0].millis()
    };
    let times = [255, 258, 1023, 1024, 262_143, 266_733, 266_734, u32::MAX];
    let expected = [
        255,
        256,
        1021,
        1024,
        261_376,
        261_376,
        266_734,
        1_053_166 + 254 * 12288,
    ];
    assert_eq!(
        times.map(|millis| round_trip(Some(millis))),
        expected.map(Some)
    );
    assert_eq!(round_trip(None), None);
}

#[test]
fn errors_include_their_turn_number() {
    let illegal = |error: IllegalGame| Err(error.into());
    assert_eq!(
        decode_and_describe("2x3-1_00g01A18y002"),
        illegal(IllegalGame::Turn {
            turn: 2,
            error: IllegalTurn::Spawn(Cell::new(0, 0))
        })
    );
    assert_eq!(
        decode_and_describe("2x3-1_00000g000"),
        illegal(IllegalGame::Turn {
            turn: 1,
            error: IllegalTurn::Move(Move::Up)
        })
    );
    assert_eq!(
        decode_and_describe("2x3-1_00g00g"),
        illegal(IllegalGame::Turn {
            turn: 0,
            error: IllegalTurn::Spawn(Cell::new(0, 1))
        })
    );
    assert_eq!(
        decode_and_describe("2x3-1_00g01A00a"),
        illegal(IllegalGame::SpawnValue { turn: 1 })
    );
    assert_eq!(
        decode_and_describe("9x3-1_00g01A"),
        illegal(IllegalGame::Field("size"))
    );
    assert_eq!(
        decode_and_describe("2x3-1_00g01A1?y"),
        Err(LoadError::Symbol {
            turn: 1,
            found: '?'
        })
    );
    assert_eq!(
        decode_and_describe("2x3-1_00g01A18"),
        Err(LoadError::Truncated)
    );
    assert_eq!(decode_and_describe("2x3-1_00g"), Err(LoadError::Truncated));
}

#[test]
fn other_openings_cannot_be_written() {
    for board in ["2,0/0,0", "2,8/0,0", "2,2/2,0"] {
        assert_eq!(
            encode_vrs(&create_game_from_board(board)),
            Err(UnsupportedOpening)
        );
    }
}
