//! Input never lands on what the player could not see, and moves are never held back.

use twenty48_app::{Input, Key};
use twenty48_core::{Game, Move, Rules};

use crate::player::{Player, given, seeded};

const ONE_MOVE_FROM_A_WIN: &str = "1024,1024,0,0/0,0,0,0/0,0,0,0";
const LEFT: Input = Input::Key(Key::Arrow(Move::Left));

#[test]
fn a_sheet_takes_no_pointer_or_enter_before_it_is_drawn() {
    let mut player = Player::new(given(ONE_MOVE_FROM_A_WIN));
    player.wait(1000).rush([LEFT]).screens.drawn(false);
    player
        .screens
        .update(std::time::Duration::from_secs(1), [Input::Key(Key::Enter)]);
    let try_again = player.find("Try again");
    let undo = player.find("Undo");
    assert!(!player.screens.was_seen(try_again) && player.screens.was_seen(undo));
    assert!(!player.wait(100).screens.was_seen(try_again));
    assert!(player.wait(300).screens.was_seen(try_again));
}

#[test]
fn nothing_on_a_screen_can_be_aimed_at_just_as_it_opens_or_is_uncovered() {
    let mut player = Player::new(seeded("4"));
    player
        .type_in("asdw")
        .wait(1000)
        .press("Menu > History")
        .wait(100);
    assert!(!player.screens.was_seen(player.screens.rows(0..1)[0].id));
    player.key(Key::Enter).wait(1000).press("Resume").wait(150);
    assert!(
        player
            .screens
            .view()
            .controls()
            .all(|control| !player.screens.was_seen(control.id()))
    );
    player.wait(250);
    assert!(
        player
            .screens
            .view()
            .controls()
            .all(|control| player.screens.was_seen(control.id()))
    );
}

#[test]
fn a_control_that_has_gone_does_nothing() {
    let mut player = Player::new(seeded("4"));
    let new_game = player.type_in("asdw").find("New game");
    let settings = player.press("Menu").find("Settings");
    player
        .send(Input::Press(new_game))
        .press("History")
        .send(Input::Press(settings))
        .expect("# History");
    assert_eq!(player.game().turn(), 4);
}

#[test]
fn enter_on_a_sheet_is_the_sheets_whatever_had_the_focus_before() {
    let mut player = Player::new(given(ONE_MOVE_FROM_A_WIN));
    for _ in 0..3 {
        player.key(Key::Tab);
    }
    player
        .expect(">[New game]")
        .send(LEFT)
        .key(Key::Enter)
        .expect("Score: 2,048")
        .expect_no("sheet");
}

#[test]
fn a_key_that_changed_the_screen_does_not_act_on_the_next_when_it_repeats() {
    let mut player = Player::new(seeded("4"));
    player
        .type_in("asdwr")
        .expect("# Review")
        .key(Key::Backspace);
    for _ in 0..10 {
        player.wait(300).key(Key::Backspace);
    }
    player
        .expect("move 4")
        .wait(1000)
        .key(Key::Backspace)
        .expect("move 3");

    player
        .open_last_game()
        .key(Key::Enter)
        .key(Key::Enter)
        .expect("# Replay");
}

#[test]
fn a_move_that_stops_autoplay_does_not_play_however_it_is_made() {
    for by_button in [false, true] {
        let mut player = Player::new(seeded("6"));
        let turn = player.type_in("p").wait(300).game().turn();
        if by_button {
            player.press("Left")
        } else {
            player.send(LEFT)
        };
        assert_eq!(
            (
                player.wait(1000).game().turn(),
                player.screens.app().autoplay()
            ),
            (turn, None)
        );
    }
}

#[test]
fn keys_in_one_frame_all_play_and_the_win_among_them_is_still_told() {
    let rules = Rules {
        target: "16".parse().unwrap(),
        ..Rules::default()
    };
    let choice = twenty48_app::NewGame {
        rules: Some(rules),
        seed: Some(7),
        board: None,
    };
    let mut player = Player::new(twenty48_app::Start::New(choice));
    let mut script = Game::new(rules, 7);
    let moves = [Move::Left, Move::Left, Move::Up, Move::Right, Move::Down].repeat(12);
    for &mv in &moves {
        _ = script.play(mv);
    }
    player
        .rush(moves.into_iter().map(|mv| Input::Key(Key::Arrow(mv))))
        .wait(2000)
        .expect("message: You win!");
    assert_eq!(player.game().board(), script.board());
}

#[test]
fn a_move_plays_the_moment_that_a_screen_has_closed() {
    let mut player = Player::new(seeded("4"));
    player.rush([Input::Key(Key::Escape), Input::Key(Key::Enter), LEFT]);
    assert_eq!(player.game().turn(), 1);
}
