//! The bitboard, checked against core's `Board`.

use twenty48_coach::bitboard::{Bitboard, BitboardMoveGenerator};
use twenty48_coach::move_generator::MoveGenerator;
use twenty48_core::{Board, Game, Move, Size, Spawner, Tile};

use crate::{random_board, rules};

fn afterstate(board: &Board, mv: Move) -> Board {
    board.slide(mv).map_or(*board, |slide| slide.board)
}

/// Checks all four moves, where a tile made beyond 32768 is held as 32768.
fn check_slides(bitboard: Bitboard, size: Size) {
    let board = bitboard.unpack(size);
    let largest = Tile::from_exponent(Bitboard::MAX_EXPONENT);
    for (mv, ours) in Move::ALL
        .into_iter()
        .zip(BitboardMoveGenerator::new(size).slides(bitboard))
    {
        let theirs = afterstate(&board, mv);
        let held = Board::from_tiles(size, size.cells().map(|cell| theirs.get(cell).min(largest)));
        assert_eq!(ours.unpack(size), held, "{board} {mv}");
    }
}

#[test]
fn every_row_slides_as_in_core() {
    for side in [3, 4] {
        let size = Size::new(side, side).unwrap();
        for line in 0..1_u64 << (4 * side) {
            let column: u64 = (0..side)
                .map(|at| (line >> (4 * at) & 15) << (16 * at))
                .sum();
            let lane = line as usize % side;
            check_slides(Bitboard(line << (16 * lane)), size);
            check_slides(Bitboard(column << (4 * lane)), size);
        }
    }
}

#[test]
fn seeded_games_match_core() {
    for (seed, size) in (0..60).zip(["3", "4", "3x4", "4x3", "2x4", "3x2"].iter().cycle()) {
        let rules = rules(size, 25);
        let mut game = Game::new(rules, seed);
        let mut spawner = Spawner::new(seed, rules.fours);
        let move_generator = BitboardMoveGenerator::new(rules.size);
        let mut bitboard = Bitboard::new(game.board(), 15);
        while let Some(mv) = { game.board().legal_moves().last() } {
            game.advance(mv).unwrap();
            bitboard = move_generator.spawn(
                move_generator.slides(bitboard)[mv as usize],
                spawner.sample(game.turn()),
            );
            assert_eq!(&bitboard.unpack(rules.size), game.board());
        }
    }
}

#[test]
fn compression_preserves_moves_and_merges() {
    let size = Size::CLASSIC;
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let board = random_board(size, 40, &mut rng);
        let bitboard = Bitboard::new(&board, 15);
        for (mv, ours) in Move::ALL
            .into_iter()
            .zip(BitboardMoveGenerator::new(size).slides(bitboard))
        {
            let ours = ours.unpack(size);
            let theirs = afterstate(&board, mv);
            assert!(ours.empty_cells().eq(theirs.empty_cells()), "{board} {mv}");
        }
    }
}

#[test]
fn compression_changes_only_large_tiles() {
    let bitboard = Bitboard::new(
        &crate::board("131072,65536,4096,2/4,0,0,0/0,0,0,0/0,0,0,0"),
        15,
    );
    assert_eq!(
        bitboard.unpack(Size::CLASSIC).to_string(),
        "32768,16384,4096,2/4,0,0,0/0,0,0,0/0,0,0,0"
    );
}
