//! The history, a saved game, its lines, its replay, and files that come and go.

use std::io::{self, ErrorKind};

use insta::assert_snapshot;
use twenty48_app::{Device, Effect, Input, Key, Pace, ReadError, SaveError, Screens, Start};
use twenty48_core::{Game, Move, Rules, format};

use crate::player::{Player, app_at, seeded};

/// Has played a long game with two lines, and then a short one.
fn veteran() -> Player {
    let mut player = Player::new(seeded("4"));
    player
        .type_in(&"awds".repeat(10))
        .type_in("zzzzzzzzs")
        .wait(60_000)
        .type_in("nasd")
        .wait(0);
    player
}

#[test]
fn the_history_is_by_date_or_by_score_and_names_a_file_that_does_not_open() {
    let mut player = veteran();
    std::fs::write(player.home.path().join("games/broken.2048"), "?").unwrap();
    assert_snapshot!(player.press("Menu > History").outline());
    let by_date = player.screens.rows(0..2);
    assert!(
        player
            .pick("Order", "By score")
            .screens
            .rows(0..2)
            .iter()
            .rev()
            .eq(&by_date)
    );
    player.press("broken").expect("message: ! Cannot open");
}

#[test]
fn a_saved_game_lists_its_lines_and_any_of_them_is_watched_or_played_on() {
    let mut player = veteran();
    assert_snapshot!(
        player
            .press("Menu > History")
            .key(Key::End)
            .key(Key::Enter)
            .outline()
    );
    assert_snapshot!(player.press("Lines").outline());
    player
        .press("Line 1")
        .expect("40 moves")
        .press("Resume")
        .type_in("a")
        .expect("move 41 · line 1 of 2");
}

#[test]
fn a_deleted_game_leaves_the_best_score_and_comes_back_by_undo() {
    let mut player = veteran();
    let before = player
        .press("Menu > History")
        .screens
        .app()
        .history()
        .unwrap()
        .games()
        .to_vec();
    player
        .key(Key::End)
        .key(Key::Enter)
        .press("Delete")
        .expect("Game deleted. [Undo]")
        .expect("list of 1");
    assert_eq!(
        player.screens.app().best_score(),
        Some(player.game().score())
    );
    player
        .key(Key::Enter)
        .press("Delete")
        .expect("No games yet");
    assert_eq!(player.game().turn(), 0, "the game in hand was deleted");
    player
        .press("Undo")
        .type_in("z")
        .expect("The game is back")
        .expect_no("status");
    assert_eq!(player.screens.app().history().unwrap().games(), before);
}

#[test]
fn a_game_that_another_program_holds_is_not_deleted() {
    let mut player = veteran();
    let key = player
        .screens
        .app()
        .history()
        .unwrap()
        .games()
        .last()
        .unwrap()
        .key;
    let _other = app_at(&player.home, Start::Resume(key));
    player
        .press("Menu > History")
        .key(Key::End)
        .key(Key::Enter)
        .press("Delete")
        .expect("open in another window");
}

#[test]
fn a_backup_is_imported_elsewhere() {
    let mut player = veteran();
    let mut elsewhere = Player::new(Start::Current);
    let backup = player.press("Menu > History > Back up").exported();
    player
        .send(Input::Exported(Err(SaveError::new(
            "b.zip",
            io::Error::from(ErrorKind::StorageFull),
        ))))
        .expect("Cannot save b.zip: storage is full");
    assert_eq!(
        elsewhere.press("Menu > History > Import").effects.pop(),
        Some(Effect::PickFile)
    );
    elsewhere.send(backup).expect("2 new").expect("list of 2");
    let statistics = |player: &Player| player.screens.app().history().unwrap().statistics();
    assert_eq!(statistics(&elsewhere), statistics(&player));
}

#[test]
fn an_exported_game_is_watched_elsewhere_and_can_be_kept() {
    let mut player = veteran();
    player.open_last_game();
    let files = ["Export .2048", "Export .vrs"].map(|export| player.press(export).exported());
    for file in &files {
        Player::new(Start::Current)
            .send(file.clone())
            .expect("Not in your history")
            .expect("move 0 of")
            .press("Keep")
            .expect("now in your history")
            .expect("Someone else's game")
            .press("Back > Menu > History")
            .expect("list of 1")
            .expect("imported");
        player
            .send(file.clone())
            .expect("# Replay")
            .expect_no("status")
            .send(Input::Back);
    }
    player
        .send(Input::File(Ok(("notes\x1b.txt".into(), b"milk".into()))))
        .expect(r"notes\u{1b}.txt");
}

#[test]
fn where_there_is_no_dialog_a_path_is_typed_and_can_be_mended() {
    let mut player = veteran();
    let file = player.open_last_game().press("Export .vrs").exported();
    player
        .press("Back > Import")
        .send(Input::NoFileDialog)
        .type_in("my qame")
        .key(Key::Backspace);
    assert_snapshot!(player.outline());
    assert_eq!(
        player.key(Key::Enter).effects.pop(),
        Some(Effect::ReadFile("my qam".into()))
    );
    player
        .send(Input::File(Err(ReadError::new(
            "my qam",
            io::Error::from(ErrorKind::NotFound),
        ))))
        .expect("File: my qam")
        .expect("it is not there");
    player
        .send(file)
        .expect("# History")
        .expect("1 already here");
}

#[test]
fn a_replay_plays_steps_seeks_and_leads_to_a_review() {
    let mut player = Player::new(seeded("4"));
    player
        .type_in(&"awds".repeat(10))
        .open_last_game()
        .press("Watch")
        .wait(1010)
        .press("Pause")
        .wait(1000);
    assert_snapshot!(player.outline());
    player
        .press("Previous move")
        .expect("move 3 of")
        .key(Key::Arrow(Move::Right))
        .expect("move 4 of");
    player
        .pick("Speed", "2×")
        .key(Key::Space)
        .wait(510)
        .expect("move 8 of");
    let timeline = player.find("Move");
    player
        .send(Input::Pick(timeline, 20))
        .expect("move 20 of")
        .type_in("r")
        .expect("# Review")
        .expect("of 40");
    assert_eq!(
        player
            .send(Input::Back)
            .press("Play from here")
            .game()
            .turn(),
        20
    );
}

#[test]
fn a_file_is_watched_at_the_players_own_pace_and_their_game_waits_behind_it() {
    let mut game = Game::new(Rules::default(), 7);
    game.play_timed(Move::Left, Some(3000)).unwrap();
    let game = format::decode(&format::encode(&game)).unwrap();
    let Player { home, screens, .. } = veteran();
    let own = *screens.app().game().board();
    drop(screens);
    let screens = Screens::watching(
        app_at(&home, Start::Standby),
        Device::WINDOW,
        game,
        None,
        Pace::Real,
    );
    let mut player = Player::at(screens, Device::WINDOW, home);
    player
        .wait(2900)
        .expect("move 0 of 1")
        .wait(200)
        .expect("move 1 of 1")
        .key(Key::Escape);
    assert_eq!(*player.game().board(), own);
}

#[test]
fn coming_back_catches_up_with_another_program_but_keeps_a_board_that_has_gone_its_own_way() {
    let mut player = Player::new(seeded("6"));
    player.type_in("asdw");
    let elsewhere = |player: &Player, moves: &[Move]| {
        let mut other = app_at(&player.home, Start::Resume(player.screens.app().key()));
        for &mv in moves {
            other.apply(twenty48_app::Command::Move(mv)).unwrap();
        }
    };
    elsewhere(&player, &[Move::Left, Move::Down]);
    player
        .send(Input::Returned)
        .expect("move 6")
        .expect("You are up to date");
    elsewhere(&player, &[Move::Right, Move::Up, Move::Left]);
    player
        .type_in("w")
        .send(Input::Returned)
        .expect("move 7 · line 1 of 2")
        .expect("have been added");
}
