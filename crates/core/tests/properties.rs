//! Property tests over arbitrary boards and games.

mod support;

use proptest::prelude::*;
use support::{any_board, any_game, any_move, seeded_config};
use twenty48_core::format::{decode, encode, encode_vrs};
use twenty48_core::{Board, Cell, Event, Game, Move, Rules, Size, Symmetry};

fn sum_tiles(board: &Board) -> u64 {
    board.tiles().map(|(_, tile)| tile.value()).sum()
}

fn rotate_clockwise(board: &Board) -> Board {
    let rows = board.size().rows();
    let columns = board.size().columns();
    board.tiles().fold(
        Board::empty(Size::new(columns, rows).unwrap()),
        |rotated, (cell, tile)| {
            rotated.with(Cell::new(cell.column, rows as u8 - 1 - cell.row), tile)
        },
    )
}

proptest! {
    #![proptest_config(seeded_config())]

    #[test]
    fn events_rebuild_the_board_and_score(board in any_board(), mv in any_move(), seed: u64) {
        let mut game = Game::with_board(Rules::default(), board, seed);
        let events = game.play(mv).unwrap_or_default().to_vec();
        let mut rebuilt = board;
        events.iter().for_each(|event| event.apply(&mut rebuilt));
        prop_assert_eq!(&rebuilt, game.board());
        prop_assert_eq!(events.iter().map(Event::points).sum::<u64>(), game.score());
    }

    #[test]
    fn sliding_conserves_the_sum(board in any_board(), mv in any_move()) {
        prop_assert_eq!(sum_tiles(&board.slide(mv).map_or(board, |slide| slide.board)), sum_tiles(&board));
    }

    #[test]
    fn moves_commute_with_every_symmetry(board in any_board(), mv in any_move()) {
        for symmetry in Symmetry::all(board.size()) {
            let slide_then_transform = board.slide(mv).map(|slide| symmetry.transform_board(&slide.board));
            let transform_then_slide = symmetry.transform_board(&board).slide(symmetry.transform_move(mv));
            prop_assert_eq!(slide_then_transform, transform_then_slide.map(|slide| slide.board));
        }
    }

    #[test]
    fn moves_commute_with_rotation(board in any_board(), mv in any_move()) {
        let rotated_move = match mv {
            Move::Left => Move::Up,
            Move::Up => Move::Right,
            Move::Right => Move::Down,
            Move::Down => Move::Left,
        };
        let slide_then_transform = board.slide(mv).map(|slide| (rotate_clockwise(&slide.board), slide.points));
        let transform_then_slide = rotate_clockwise(&board).slide(rotated_move).map(|slide| (slide.board, slide.points));
        prop_assert_eq!(slide_then_transform, transform_then_slide);
    }

    #[test]
    fn a_move_is_legal_if_it_slides_and_stuck_means_that_none_does(board in any_board()) {
        let sliding = Move::ALL.into_iter().filter(|&mv| board.slide(mv).is_some());
        prop_assert!(board.legal_moves().eq(sliding));
        prop_assert_eq!(board.is_stuck(), board.legal_moves().count() == 0);
        prop_assert_eq!(board.empty_count(), board.empty_cells().count());
    }

    #[test]
    fn undo_inverts_and_never_rerolls(mut game in any_game(), mv in any_move()) {
        let state = |game: &Game| (*game.board(), game.score(), game.turn(), game.is_won());
        let before = state(&game);
        if let Ok(events) = game.play(mv).map(<[Event]>::to_vec) {
            let after = state(&game);
            game.undo()?;
            prop_assert_eq!(state(&game), before);
            game.redo()?;
            prop_assert_eq!(state(&game), after);
            game.undo()?;
            prop_assert_eq!(game.play(mv)?, events);
        }
        prop_assert_eq!(game.first_unseeded_turn(), None);
    }

    #[test]
    fn seeking_equals_replaying(mut game in any_game(), turn in 0..400usize) {
        game.seek(turn);
        let mut fresh = Game::new(game.rules(), game.seed());
        game.turns().iter().try_for_each(|turn| fresh.advance(turn.mv()))?;
        prop_assert_eq!((game.board(), game.score()), (fresh.board(), fresh.score()));
    }

    #[test]
    fn milestones_are_the_increases_of_the_max_tile(mut game in any_game()) {
        let milestones = game.milestones();
        let mut expected = Vec::new();
        game.seek(0);
        while let (max_tile, Some(_)) = (game.board().max_tile(), game.step()) {
            let new_max_tile = game.board().max_tile().filter(|&tile| Some(tile) > max_tile);
            expected.extend(new_max_tile.map(|tile| (game.turn(), tile)));
        }
        prop_assert_eq!(milestones, expected);
    }

    #[test]
    fn files_round_trip(game in any_game()) {
        prop_assert_eq!(decode(&encode(&game))?.record().clone(), game.record().clone());
        let vrs = encode_vrs(&game)?;
        let imported = decode(&vrs)?;
        prop_assert_eq!((imported.board(), imported.score()), (game.board(), game.score()));
        prop_assert_eq!(encode_vrs(&imported)?, vrs);
    }

    #[test]
    fn boards_round_trip_as_text_and_json(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        let json = serde_json::to_string(&board)?;
        prop_assert_eq!(json.parse(), Ok(board));
        prop_assert_eq!(serde_json::from_str::<Board>(&json)?, board);
    }

    #[test]
    fn sample_indexes_empty_cells_in_row_major_order(board in any_board(), seed: u64) {
        let sample = twenty48_core::Spawner::new(seed, twenty48_core::FourProbability::CLASSIC).sample(1);
        let expected = board.empty_cells().nth(sample.index(board.empty_count()));
        prop_assert_eq!(sample.resolve_spawn(&board).map(|spawn| spawn.at), expected);
    }
}
