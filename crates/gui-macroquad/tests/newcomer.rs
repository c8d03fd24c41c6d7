//! A newcomer loses, learns why, practises it, takes its lesson, and meets the position the next day.

mod support;

use macroquad::math::{Vec2, vec2};
use support::starts::seeded;
use support::{DAYS_PASSED, Player};
use twenty48_app::{Device, Key};
use twenty48_core::{Board, Move, Symmetry};

fn board(player: &Player) -> Board {
    player.screens().view().board.as_ref().unwrap().tiles
}

/// `press` takes a button's name with its keys, and `play` a move.
fn walk(
    mut player: Player,
    press: impl Fn(&mut Player, &str, &[Key]),
    play: impl Fn(&mut Player, Move),
) {
    let mut moves = [Move::Down, Move::Right, Move::Up, Move::Left]
        .into_iter()
        .cycle();
    while !player.game().is_over() {
        play(&mut player, moves.next().unwrap());
    }
    press(
        player.settle().expect("Game over"),
        "See why you lost",
        &[Key::Enter],
    );
    press(
        player.settle().expect("Better: "),
        "Practise",
        &[Key::Enter],
    );

    let position = board(player.settle().expect("Find the best move"));
    let mut game = player.game().clone();
    let turn = (0..game.turn()).find(|&turn| {
        game.seek(turn);
        *game.board() == position
    });
    play(&mut player, game.line_turns()[turn.unwrap()].mv());
    press(player.settle().expect("No, "), "Lesson", &[Key::Char('c')]);

    let lesson = player.settle().screens().app().level().unwrap();
    assert!(lesson.lesson.is_some());
    lesson.solution.iter().for_each(|&mv| play(&mut player, mv));
    player.settle().expect("Solved!");

    DAYS_PASSED.set(1);
    press(&mut player, "Menu", &[Key::Escape]);
    let keys = [Key::Arrow(Move::Down), Key::Arrow(Move::Right), Key::Enter];
    press(player.settle().expect("1 to try again"), "Practice", &keys);
    let again = board(player.settle());
    assert!(
        again != position
            && Symmetry::all(again.size()).any(|it| it.transform_board(&again) == position)
    );
}

#[test]
fn on_a_phone() {
    let mut player = Player::on(Device::PHONE, seeded("4"));
    player.resize(vec2(390.0, 844.0));
    let swipe = |player: &mut Player, mv| {
        let way = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y];
        let from = player.window.board_area().unwrap().center();
        let way = [Move::Left, Move::Right, Move::Up, Move::Down]
            .into_iter()
            .zip(way)
            .find(|it| it.0 == mv);
        player.drag(from, from + 60.0 * way.unwrap().1);
    };
    walk(player, |player, name, _| _ = player.tap(name), swipe);
}

#[test]
fn at_a_desk() {
    let mut player = Player::on(Device::WINDOW, seeded("4"));
    player.resize(vec2(1280.0, 720.0));
    let press = |player: &mut Player, _: &str, keys: &[Key]| {
        for &key in keys {
            player.key(key);
        }
    };
    walk(player, press, |player, mv| _ = player.key(Key::Arrow(mv)));
}
