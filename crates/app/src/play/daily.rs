//! One game a day, the same for everyone, from the UTC date alone.

use twenty48_core::{Game, Origin, Rules, Spawner};
use twenty48_storage::{Day, Host};

use crate::play::Command;
use crate::play::start::stamped;

/// Returns a new first attempt at the game of `day`.
pub(crate) fn create_daily_game(day: Day, host: &Host) -> Game {
    let game = Game::new(Rules::default(), day.seed());
    stamped(game, Origin::Daily { day: day.0 }, host)
}

/// Whether `command` is the move that ends a day's attempt for the first time.
pub(crate) fn ends_attempt(game: &Game, command: Command) -> bool {
    let Command::Move(mv) = command else {
        return false;
    };
    let draw = || Spawner::new(game.seed(), game.rules().fours).sample(game.turn() + 1);
    may_end_next(game)
        && game
            .position()
            .play_with_sample(mv, draw())
            .is_some_and(|after| after.board.is_stuck())
}

/// Whether `game` is a day's attempt that has yet to end, on a board that one move could fill.
pub(crate) fn may_end_next(game: &Game) -> bool {
    matches!(game.metadata().origin, Origin::Daily { .. })
        && game.record().first_game_over.is_none()
        && game.board().empty_count() <= 1
}
