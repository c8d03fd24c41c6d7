//! The `RPL1` and 13-byte replay formats.

mod support;

use base64::prelude::{BASE64_STANDARD, Engine};
use support::{create_game_from_board, create_played_game};
use twenty48_core::format::{LoadError, crc32, decode};
use twenty48_core::{Game, Mark, Move, Spawn, Tile};

fn wrap_rpl_body(body: &[u8]) -> Vec<u8> {
    let file = [b"RPL1", body].concat();
    [&file[..], &crc32(&file).to_le_bytes()].concat()
}

/// Each move takes 300 ms.
fn encode_rpl(game: &Game) -> Vec<u8> {
    let size = game.rules().size;
    let is_wide = size.area() > 16;
    let index = |spawn: Spawn| spawn.at.row * size.columns() as u8 + spawn.at.column;
    let four_bit = |spawn: Spawn| u8::from(spawn.tile == Tile::FOUR);
    let mut body = vec![
        (size.rows() << 4 | size.columns()) as u8,
        8 * u8::from(is_wide),
        2,
    ];
    for (at, tile) in game.start().tiles() {
        let spawn = Spawn { at, tile };
        body.push(if is_wide {
            index(spawn) << 1 | four_bit(spawn)
        } else {
            four_bit(spawn) << 4 | index(spawn)
        });
    }
    body.extend(b"\x83\x02\x04pow2");
    for turn in game.turns() {
        let order = [Move::Up, Move::Right, Move::Down, Move::Left];
        let direction = order.iter().position(|&mv| mv == turn.mv()).unwrap() as u8;
        let spawn = turn.spawn();
        if index(spawn) < 16 {
            body.push(four_bit(spawn) << 6 | index(spawn) << 2 | direction);
        } else {
            body.extend([0x85, direction, index(spawn), four_bit(spawn)]);
        }
        body.extend([0xac, 2]);
    }
    body.push(0x84);
    wrap_rpl_body(&body)
}

fn encode_states(game: &Game) -> Vec<u8> {
    let mut game = game.clone();
    let mut file = Vec::new();
    for turn in 0..=game.turn() {
        game.seek(turn);
        let exponent = |cell| game.board().get(cell).map_or(0, Tile::exponent).min(15);
        let cells = game.rules().size.cells();
        file.extend(
            cells
                .fold(0, |word, cell| word << 4 | u64::from(exponent(cell)))
                .to_le_bytes(),
        );
        file.extend((game.score() as u32).to_le_bytes());
        let code = |mv| {
            [Move::Left, Move::Right, Move::Up, Move::Down]
                .iter()
                .position(|&other| other == mv)
        };
        file.push(
            game.turns()
                .last()
                .map_or(0, |turn| code(turn.mv()).unwrap() as u8 + 1),
        );
    }
    file
}

#[test]
fn rpl_and_its_text_form_give_the_game_on_any_board() {
    for size in ["4", "2x4", "3x4", "3", "5"] {
        let game = create_played_game(size, 9, 40);
        let binary = encode_rpl(&game);
        let encoded = BASE64_STANDARD.encode(&binary);
        let (first, second) = encoded.trim_end_matches('=').split_at(30);
        let plain_text = format!("REPLAY_v1RPL_B64_{encoded}");
        let wrapped_text = format!("\u{feff}\r\nREPLAY_v1RPL_B64_{first}\r\n{second}\r\n");
        for file in [&binary, plain_text.as_bytes(), wrapped_text.as_bytes()] {
            let decoded = decode(file).unwrap();
            assert_eq!(decoded.position(), game.position());
            assert_eq!(decoded.millis(), 300 * game.turn() as u64);
        }
    }
}

#[test]
fn rpl_may_have_a_start_time_a_given_board_undo_and_unknown_times() {
    let file = [
        &[0x22, 7, 0, 0xe8, 7][..],
        // 2,8/0,8 at five bits a cell.
        &[0x82, 0x61, 0x80, 1],
        &[2, 5, 0x80, 5],
        &[8, 0xff, 0xff, 0xff, 0xff, 0x0f],
    ];
    let game = decode(&wrap_rpl_body(&file.concat())).unwrap();
    assert_eq!(game.board().to_string(), "2,16/2,0");
    assert_eq!(
        (game.metadata().started_at, game.turns()[0].millis()),
        (1000, None)
    );
    assert!(game.metadata().marks.has(Mark::Undo));
}

#[test]
fn rpl_of_another_game_or_with_damage_is_refused() {
    let get_error = |entries: &[u8]| {
        let file = wrap_rpl_body(&[&[0x44, 0, 2, 0, 1], entries].concat());
        decode(&file).unwrap_err().to_string()
    };
    assert!(get_error(b"\x83\x02\x09fibonacci").contains("not powers of two"));
    assert!(get_error(&[0x85, 5, 3, 0, 1]).contains("diagonal"));
    assert!(get_error(&[0x81, 9, 1]).contains("undo"));
    assert!(get_error(&[0x83, 1, 0xff, 0xff, 0x7f]).contains("cut short"));
    let file = encode_rpl(&create_played_game("4", 9, 10));
    for offset in 4..file.len() {
        let mut corrupted = file.clone();
        corrupted[offset] ^= 1;
        assert!(decode(&corrupted).is_err() && decode(&file[..offset]).is_err());
    }
}

#[test]
fn thirteen_byte_records_give_the_game_even_past_32768() {
    let mut huge = create_game_from_board("32768,0,32768,0/0,0,0,0/0,0,0,0/0,0,0,2");
    for mv in [Move::Left, Move::Right, Move::Down] {
        huge.play(mv).unwrap();
    }
    for game in [create_played_game("4", 9, 80), huge] {
        assert_eq!(
            decode(&encode_states(&game)).unwrap().position(),
            game.position()
        );
    }
}

#[test]
fn thirteen_byte_records_that_do_not_follow_are_refused() {
    let file = encode_states(&create_played_game("4", 9, 5));
    assert_eq!(decode(&file[..30]).unwrap_err(), LoadError::Truncated);
    for offset in [26, 34, 38] {
        let mut corrupted = file.clone();
        corrupted[offset] ^= 0x40;
        assert_eq!(
            decode(&corrupted).unwrap_err(),
            LoadError::InvalidTransition(2)
        );
    }
}
