//! Taps, swipes, drags and the wheel, and the sounds that go with play.

mod support;

use macroquad::math::{Vec2, vec2};
use support::starts::{given, seeded};
use support::{PHONE, Player};
use twenty48_app::{Animation, Key, Level, Start};
use twenty48_core::{Move, Tile};
use twenty48_gui::{Cue, Input, Output, Phase, Viewport};

fn moves(player: &Player) -> Vec<Move> {
    player.game().turns().iter().map(|turn| turn.mv()).collect()
}

fn touch(id: u64, phase: Phase, x: f32, y: f32) -> Input {
    Input::Pointer {
        id,
        phase,
        at: vec2(x, y),
    }
}

/// The history of 300 games, by way of the menu.
fn long_list() -> Player {
    let mut player = Player::new(seeded("4"));
    player
        .type_in(&"asdwn".repeat(300))
        .tap("Menu > History")
        .settle();
    player
}

/// Where the top of the row that is second in view lies, from the list's own top.
fn scrolled(player: &Player) -> f32 {
    let index = player.window.visible_rows().start + 1;
    let area = player
        .window
        .area_of(player.screens().rows(index..index + 1)[0].id)
        .unwrap();
    index as f32 * 78.0 - area.y
}

#[test]
fn swipes_count_from_anywhere_straight_or_short_at_any_density() {
    for density in [1.0, 3.0] {
        let mut player = Player::new(seeded("4"));
        player.send([Input::Resize(Viewport {
            pixels: PHONE.pixels * density,
            density,
        })]);
        let on_a_button = player.area("Right").center() / density;
        let swipes = [
            (vec2(160.0, 240.0), vec2(100.0, 240.0)),
            (on_a_button, on_a_button - 80.0 * Vec2::Y),
            (vec2(160.0, 476.0), vec2(172.0, 476.0)),
            (vec2(160.0, 240.0), vec2(163.0, 248.0)),
        ];
        for (from, to) in swipes {
            player.drag(from * density, to * density);
        }
        assert_eq!(
            moves(player.tap("Down")),
            [Move::Left, Move::Up, Move::Right, Move::Down]
        );
    }
}

#[test]
fn two_thumbs_both_count_and_losing_the_focus_drops_a_drag() {
    let mut player = Player::new(seeded("4"));
    player.send([
        touch(1, Phase::Down, 200.0, 200.0),
        touch(2, Phase::Down, 100.0, 300.0),
    ]);
    player.send([
        touch(1, Phase::Up, 150.0, 200.0),
        touch(2, Phase::Up, 100.0, 250.0),
    ]);
    player.send([
        touch(0, Phase::Down, 100.0, 200.0),
        Input::Blur,
        touch(0, Phase::Up, 300.0, 200.0),
    ]);
    assert_eq!(moves(&player), [Move::Left, Move::Up]);
}

#[test]
fn a_whole_game_can_be_played_by_taps() {
    let mut player = Player::new(seeded("3"));
    while let Some(mv) = { player.game().board().to_owned().legal_moves().next() } {
        player.tap(&player.screens().app().words().direction(mv));
    }
    assert_eq!(
        player
            .settle()
            .expect("Game over")
            .tap("Try again")
            .game()
            .turn(),
        0
    );
}

#[test]
fn a_short_swipe_over_the_win_sheet_is_a_move_however_long_the_sheet_has_been_there() {
    for (animation, millis) in [
        (Animation::Normal, 0),
        (Animation::Normal, 600),
        (Animation::Off, 0),
        (Animation::Off, 2000),
    ] {
        let mut player = Player::new(given("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0"));
        let try_again = player.type_in("a").settle().area("Try again").center();
        player
            .app()
            .change_settings(move |settings| settings.animation = Some(animation));
        player
            .type_in("z")
            .settle()
            .type_in("a")
            .wait(millis)
            .drag(try_again, try_again + 20.0 * Vec2::X);
        assert_eq!(
            moves(player.expect("You win!")),
            [Move::Left, Move::Right],
            "{animation} {millis}"
        );
    }
}

#[test]
fn a_tap_where_a_sheet_is_about_to_be_presses_nothing() {
    let mut player = Player::new(given("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0"));
    let try_again = player.type_in("a").settle().area("Try again").center();
    player.type_in("z").settle().type_in("a");
    for _ in 0..14 {
        player.wait(50).drag(try_again, try_again);
    }
    assert_eq!(player.game().score(), 2048);
}

#[test]
fn the_second_tap_of_a_double_tap_presses_nothing_on_the_next_screen() {
    let mut player = Player::new(seeded("4"));
    player
        .type_in("asdw")
        .tap("Menu > History")
        .settle()
        .key(Key::Enter)
        .settle();
    let resume = player.area("Resume").center();
    let before = player.game().record().clone();
    assert!(player.drag(resume, resume).area("Hint").contains(resume));
    player.wait(200).drag(resume, resume).settle();
    assert_eq!(player.game().record(), &before);
}

#[test]
fn nothing_beside_undo_leaves_the_game() {
    for pixels in [PHONE.pixels, vec2(640.0, 360.0), vec2(1200.0, 800.0)] {
        let mut player = Player::new(seeded("4"));
        player.resize(pixels).type_in("a");
        assert!(player.area("New game").x - player.area("Undo").right() > 88.0);
    }
}

#[test]
fn a_choice_steps_by_its_arrows_and_a_timeline_follows_a_drag() {
    let mut player = Player::new(seeded("4"));
    player
        .type_in(&"awds".repeat(10))
        .tap("Menu > History")
        .settle()
        .key(Key::Enter)
        .tap("Watch > Pause");
    let speed = player.area("Speed");
    let timeline = player.area("Move");
    let faster = vec2(speed.right() - 10.0, speed.center().y);
    player.drag(faster, faster).expect("2×");
    player
        .drag(timeline.point() + 1.0, timeline.center() - 100.0 * Vec2::Y)
        .expect("move 20 of 40");
}

#[test]
fn a_long_list_follows_a_finger_exactly_and_runs_on_when_it_is_flung() {
    let mut player = long_list();
    let top = scrolled(&player);
    player.send([
        touch(1, Phase::Down, 100.0, 350.0),
        touch(1, Phase::Moved, 100.0, 313.0),
    ]);
    assert!((scrolled(&player) - top - 37.0).abs() < 0.01);
    player
        .wait(500)
        .send([touch(1, Phase::Up, 100.0, 313.0)])
        .wait(2000)
        .expect("History");
    assert!(
        (scrolled(&player) - top - 37.0).abs() < 1.0,
        "a finger that had stopped flings nothing"
    );

    let mut offsets = vec![scrolled(
        player.drag(vec2(100.0, 350.0), vec2(100.0, 250.0)),
    )];
    offsets.extend((0..5).map(|_| scrolled(player.wait(50))));
    assert!(offsets.is_sorted_by(|a, b| a < b), "{offsets:?}");
    let stopped_at = scrolled(
        player
            .drag(vec2(100.0, 250.0), vec2(100.0, 250.0))
            .expect("History"),
    );
    assert_eq!(
        scrolled(player.wait(500)),
        stopped_at,
        "a touch stops it, and opens nothing"
    );
}

#[test]
fn a_long_list_glides_by_the_wheel_and_follows_its_bar_and_the_keys() {
    let mut player = long_list();
    let top = scrolled(&player);
    let partway = scrolled(player.send([Input::Wheel(2.0)]).frame(16, [])) - top;
    assert!(
        partway > 0.0
            && partway < 128.0
            && (scrolled(player.wait(1000)) - top - 128.0).abs() < 0.01
    );
    assert!(player.window.wake_in().is_none(), "at rest it sleeps");

    player.drag(vec2(314.0, 100.0), vec2(314.0, 470.0));
    assert_eq!(player.window.visible_rows().end, 300);
    player.key(Key::PageDown).wait(2000);
    assert!(player.window.visible_rows().contains(&8));
    let before = player.window.visible_rows();
    assert_eq!(
        player
            .key(Key::Enter)
            .key(Key::Escape)
            .window
            .visible_rows(),
        before
    );
}

#[test]
fn play_is_heard_unless_it_is_muted() {
    let is_sound = |output: &Output| matches!(output, Output::Sound(_));
    let mut player = Player::new(Start::Level(1));
    let solution = || {
        Level::all()[0]
            .solution
            .iter()
            .map(|&mv| Key::Arrow(mv).into())
    };
    assert_eq!(
        player.type_in("m").send(solution().take(1)).game().turn(),
        1
    );
    assert!(!player.outputs.iter().any(is_sound));
    player.type_in("m").send(solution().skip(1));
    assert!(player.outputs.contains(&Output::Sound(Cue::Win)));
}

#[test]
fn a_larger_merge_rings_higher() {
    let crossings = |exponent| {
        let samples = Cue::Merge(Tile::from_exponent(exponent).unwrap()).samples();
        samples.array_windows().filter(|[a, b]| a * b < 0.0).count()
    };
    assert!(
        (2..=17)
            .map(crossings)
            .is_sorted_by(|lower, higher| lower < higher)
    );
}
