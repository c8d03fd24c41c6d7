//! Animation catches up with the game, and never holds it back.

mod support;

use macroquad::math::vec2;
use strum::VariantArray;
use support::Player;
use support::starts::{given, seeded};
use twenty48_app::Animation;
use twenty48_core::{Board, Game, Move, Rules};
use twenty48_gui::{Motion, Pose};

fn in_order(mut poses: Vec<Pose>) -> Vec<Pose> {
    poses.sort_by(|a, b| (a.at.y, a.at.x).partial_cmp(&(b.at.y, b.at.x)).unwrap());
    poses
}

fn at_rest(board: &Board) -> Vec<Pose> {
    board
        .tiles()
        .map(|(cell, tile)| Pose {
            tile,
            at: vec2(cell.column.into(), cell.row.into()),
            scale: 1.0,
        })
        .collect()
}

#[test]
fn the_last_frame_of_every_animation_is_the_board() {
    for (size, &speed) in ["2x5", "4", "8", "5x3"]
        .into_iter()
        .zip(Animation::VARIANTS)
    {
        let mut game = Game::new(Rules::for_size(size.parse().unwrap()), 3);
        let mut motion = Motion::opening(&game);
        for (count, mv) in Move::ALL.into_iter().cycle().take(400).enumerate() {
            // Two in three are cut short by the next move.
            motion.advance(0.016, speed);
            while count % 3 == 0 && motion.is_moving(false) {
                motion.advance(0.016, speed);
            }
            if !motion.is_moving(false) {
                assert_eq!(in_order(motion.poses()), at_rest(game.board()));
            }
            match game.play(mv) {
                Ok(events) => motion.play(events),
                Err(_) => motion.nudge(mv),
            }
        }
    }
}

#[test]
fn tiles_slide_then_pop_and_appear() {
    let before: Board = "0,2,0,2/0,0,0,0".parse().unwrap();
    let mut motion = Motion::still(&before);
    motion.play(
        Game::with_board(Rules::default(), before, 1)
            .play(Move::Left)
            .unwrap(),
    );
    assert_eq!(in_order(motion.poses()), at_rest(&before));

    motion.advance(0.03, Animation::Normal);
    let [near, far] = motion.poses()[..] else {
        panic!("two tiles slide")
    };
    assert!(
        0.0 < near.at.x && near.at.x < far.at.x && far.at.x < 1.5,
        "it eases out"
    );

    motion.advance(0.12, Animation::Normal);
    let [merged, spawned] = motion.poses()[..] else {
        panic!("one tile pops and one appears")
    };
    assert!(merged.tile.value() == 4 && merged.scale > 1.1 && spawned.scale < 1.0);
}

#[test]
fn a_blocked_move_nudges_and_spawns_nothing() {
    let mut player = Player::new(given("2,0/4,0"));
    let resting = player.wait(1000).window.scene().shapes;
    assert_ne!(player.type_in("a").wait(60).window.scene().shapes, resting);
    assert_eq!(player.wait(1000).window.scene().shapes, resting);
}

#[test]
fn points_float_up_and_then_all_is_at_rest() {
    let mut player = Player::new(given("8,8,0/4,4,0/0,0,0"));
    player.type_in("a").wait(100).expect("+24");
    assert!(!player.wait(600).settle().shows("+24"));
    assert_eq!(player.window.wake_in(), None);
}

#[test]
fn with_animation_off_the_first_frame_is_the_last() {
    let mut player = Player::new(seeded("4"));
    player
        .app()
        .change_settings(|settings| settings.animation = Some(Animation::Off));
    let first = player.type_in("awd").window.scene().shapes;
    assert_eq!(player.wait(1000).window.scene().shapes, first);
}
