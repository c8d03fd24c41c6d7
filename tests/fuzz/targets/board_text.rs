//! Boards as text.
#![no_main]

use twenty48_core::{Board, Game, Move, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Board>() {
        Ok(board) => {
            assert_eq!(board.to_string().parse(), Ok(board));
            let mut game = Game::with_board(Rules::default(), board, 1);
            for mv in Move::ALL {
                _ = game.play(mv);
            }
        }
        Err(fault) => assert!(!fault.to_string().contains(char::is_control)),
    }
});
