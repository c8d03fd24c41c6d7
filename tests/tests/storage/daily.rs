//! The result of the daily game, against deletion and wrong clocks.

use twenty48_app::grouped;
use twenty48_app::native::HOST;
use twenty48_core::{Game, GameId, Origin, Rules};
use twenty48_storage::Day;
use twenty48_tests::Player;

use crate::support::{list_ids, play_moves, start_plain_mode, store_game};

/// Stores a first attempt at today's game. `first_move_index` selects among the legal first moves.
fn store_attempt(
    player: &Player,
    started_at: u64,
    first_move_index: usize,
    move_count: usize,
) -> Game {
    let today = Day::today(&HOST);
    let mut game = Game::new(Rules::default(), today.seed());
    let metadata = game.metadata_mut();
    metadata.id = GameId(started_at);
    metadata.origin = Origin::Daily { day: today.0 };
    metadata.started_at = started_at;
    let first_move = game.board().legal_moves().nth(first_move_index).unwrap();
    game.advance(first_move).unwrap();
    play_moves(&mut game, move_count - 1);
    store_game(player, &game);
    game
}

#[track_caller]
fn assert_result_stands(player: &Player, game: &Game) {
    let result = format!("{} points", grouped(game.score()));
    let mut terminal = start_plain_mode(player, "--daily");
    let output = terminal.output();
    assert!(
        output.contains("Your result stands") && output.contains(&result),
        "{output}"
    );
    terminal.answer("menu", "Streak: 1 day");
}

#[test]
fn deletion_keeps_the_streak_and_gives_no_second_first_attempt() {
    for move_count in [10_000, 12] {
        let player = Player::default();
        let game = store_attempt(&player, 2000, 0, move_count);
        player.run(&format!("delete {}", list_ids(&player)[0]), "");
        assert_result_stands(&player, &game);
    }
}

#[test]
fn attempt_from_a_slow_clock_does_not_replace_a_finished_result() {
    for move_count in [10_000, 12] {
        let player = Player::default();
        let game = store_attempt(&player, 2000, 0, 10_000);
        player.json("games", "");
        store_attempt(&player, 1000, 1, move_count);
        assert_result_stands(&player, &game);
    }
}
