//! Games to begin with. The window's tests use them too.

use twenty48_app::{NewGame, Start};
use twenty48_core::{Board, Rules};

pub fn choice(size: &str) -> NewGame {
    NewGame {
        rules: Some(Rules::for_size(size.parse().unwrap())),
        seed: Some(7),
        board: None,
    }
}

pub fn seeded(size: &str) -> Start {
    Start::New(choice(size))
}

pub fn given(board: &str) -> Start {
    let board: Board = board.parse().unwrap();
    Start::Once(NewGame {
        rules: Some(Rules::for_size(board.size())),
        seed: Some(1),
        board: Some(board),
    })
}
