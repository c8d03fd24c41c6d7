//! The menu, and the screens that it leads to but for the history.

use insta::assert_snapshot;
use twenty48_app::view::Focus;
use twenty48_app::{Animation, Device, Effect, Input, Key, Palette, Start, SystemLook, grouped};
use twenty48_core::Move;

use crate::player::{Player, seeded};

const DOWN: Key = Key::Arrow(Move::Down);
const RIGHT: Key = Key::Arrow(Move::Right);

#[test]
fn the_menu() {
    let mut player = Player::on(Device::PAGE, seeded("4"));
    assert_snapshot!(player.type_in("asdw").key(Key::Escape).outline());
    player.press("Copy a link");
    assert_eq!(
        player.effects.pop(),
        Some(Effect::CopyLink {
            text: String::new(),
            query: "seed=7&size=4x4&fours=10".into()
        })
    );
}

#[test]
fn copied_is_said_only_when_the_clipboard_took_it() {
    let mut player = Player::on(Device::PAGE, seeded("4"));
    player.press("Menu > Copy a link").expect_no("Copied");
    player
        .send(Input::NotCopied("?seed=7".into()))
        .expect("Copy this yourself: ?seed=7");
    player.send(Input::Copied).expect("message: Copied");
}

#[test]
fn back_closes_one_screen_gives_the_focus_back_and_never_opens_the_menu() {
    let mut player = Player::new(seeded("4"));
    player
        .key(Key::Escape)
        .key(DOWN)
        .key(DOWN)
        .key(Key::Enter)
        .expect("# Levels");
    player
        .send(Input::Back)
        .expect(">[Levels")
        .send(Input::Back)
        .send(Input::Back)
        .expect("# 2048");
}

#[test]
fn keys_that_come_before_the_first_frame_still_find_the_list() {
    let home = tempfile::TempDir::new().unwrap();
    let mut screens = twenty48_app::Screens::new(
        crate::player::app_at(&home, Start::Current),
        Device::TERMINAL,
    );
    let keys = [Key::Escape, DOWN, DOWN, Key::Enter, DOWN, Key::Enter];
    screens.update(std::time::Duration::ZERO, keys.map(Input::Key));
    let player = Player::at(screens, Device::TERMINAL, home);
    assert_eq!(player.screens.app().level().unwrap().number, 2);
}

#[test]
fn a_custom_game_starts_as_chosen_and_later_games_keep_its_rules() {
    let mut player = Player::on(Device::PAGE, seeded("4"));
    player
        .press("Menu > Custom game")
        .pick("Rows", "3")
        .pick("Odds", "25%")
        .press("Allow undo");
    assert_snapshot!(
        player
            .press("Choose a seed > 4 > 2 > 9 > Delete a digit")
            .outline()
    );
    player
        .press("Start")
        .expect("3×4, 25% fours, no undo · seed 42");
    assert_eq!(
        player.type_in("asz").expect("without undo").game().turn(),
        2
    );
    player.type_in("n").expect("3×4, 25% fours, no undo");
}

#[test]
fn a_custom_target_can_be_reached_and_is_never_changed_in_silence() {
    let mut player = Player::new(seeded("4"));
    player
        .press("Menu > Custom game")
        .pick("Rows", "2")
        .expect("Target: 256");
    player
        .pick("Target", "512")
        .pick("Columns", "2")
        .expect("Target: 32")
        .expect("cannot reach 512");
    player
        .key(DOWN)
        .key(DOWN)
        .key(DOWN)
        .key(RIGHT)
        .expect(">[Target: 32]");
    player
        .pick("Columns", "4")
        .pick("Rows", "5")
        .expect("Target: 512")
        .expect_no("cannot reach");
    player
        .pick("Target", "2048")
        .pick("Rows", "2")
        .pick("Columns", "5")
        .expect("Target: 2048");
}

#[test]
fn a_seed_is_typed_and_one_that_is_no_number_is_refused() {
    let mut player = Player::new(seeded("4"));
    let seed = player
        .press("Menu > Custom game")
        .type_in("123")
        .key(Key::Backspace)
        .expect("Seed: 12]")
        .find("Seed");
    player
        .send(Input::Fill(seed, "twelve".into()))
        .expect("whole number")
        .expect("Seed: 12]");
    player
        .type_in(&"9".repeat(30))
        .press("Seed")
        .key(Key::Enter)
        .expect("seed 12999999999999999999\n");
}

#[test]
fn the_levels_open_at_the_first_that_is_unsolved_and_a_locked_one_says_why() {
    let mut player = Player::new(Start::Level(1));
    assert_snapshot!(player.type_in("awa").press("Menu > Levels").outline());
    player
        .press("19.")
        .expect("Solve an earlier level")
        .key(Key::End);
    assert_eq!(player.screens.view().focus, Some(Focus::Row(29)));
}

#[test]
fn the_daily_game_ends_with_a_streak_and_a_line_to_copy_and_then_is_practice() {
    let mut player = Player::new(Start::Current);
    assert_snapshot!(player.press("Menu > Daily").outline());
    let score = player
        .key(Key::Enter)
        .type_in(&"awds".repeat(500))
        .expect("Streak: 1 day")
        .game()
        .score();
    let Some(Effect::Copy(line)) = player.press("Share").effects.pop() else {
        panic!("no copy")
    };
    let (line, command) = line.split_once(". Play the same game: ").unwrap();
    assert!(line.starts_with(&format!("twenty48 2027-01-02: {} points", grouped(score))));
    assert_eq!(command, "twenty48 --seed 20270102 --size 4x4 --fours 10");
    player
        .press("Menu > Daily")
        .expect(line)
        .press("Practise")
        .expect("status: A practice attempt");
}

#[test]
fn statistics_are_shown_a_rule_set_at_a_time() {
    let mut player = Player::new(seeded("3"));
    player
        .press("Menu > Statistics")
        .expect("No games yet")
        .press("Back > Continue");
    player
        .type_in(&"awds".repeat(50))
        .wait(1000)
        .type_in("n")
        .wait(2000)
        .type_in("asdwasdw")
        .wait(1000);
    let mut player = player.restart(seeded("5"));
    player
        .type_in("asdw")
        .press("Menu > Statistics")
        .expect("Rules: 5×5")
        .key(RIGHT);
    assert_snapshot!(player.outline());
}

#[test]
fn settings_take_effect_at_once_and_are_remembered() {
    let mut player = Player::new(seeded("4"));
    player
        .press("Menu > Settings")
        .pick("Colours", "Dark")
        .press("Music")
        .type_in("m")
        .wait(5000);
    assert_snapshot!(player.outline());
    player.pick("Language", "简体中文").expect("# 设置");
    let settings = *player
        .restart(Start::Current)
        .expect("分数")
        .screens
        .app()
        .settings();
    assert_eq!(
        (settings.palette, settings.music, settings.sound),
        (Some(Palette::Dark), true, false)
    );
}

#[test]
fn help_fits_the_device_and_its_key_closes_it() {
    let mut player = Player::on(Device::TERMINAL, seeded("4"));
    assert_snapshot!(player.type_in("?").outline());
    assert_eq!(
        player.key(DOWN).key(DOWN).effects.pop(),
        Some(Effect::Scroll(2))
    );
    player.type_in("?").expect("# 2048");
    Player::on(Device::PAGE, seeded("4"))
        .expect("Arrow keys")
        .type_in("q?")
        .expect("Backspace")
        .expect_no("quit");
    Player::on(Device::PHONE, seeded("4"))
        .expect("Swipe")
        .press("Menu > Help")
        .expect("Swipe")
        .expect_no("Backspace");
}

#[test]
fn the_system_is_followed_until_the_player_chooses() {
    let mut player = Player::new(seeded("4"));
    let look = |player: &Player| {
        (
            player.screens.app().palette(),
            player.screens.app().animation(),
        )
    };
    player.send(Input::Look(SystemLook {
        is_dark: true,
        reduces_motion: true,
    }));
    assert_eq!(look(&player), (Palette::Dark, Animation::Off));
    player
        .press("Menu > Settings")
        .pick("Colours", "Classic")
        .pick("Animation", "Slow");
    assert_eq!(look(&player), (Palette::Classic, Animation::Slow));
}

#[test]
fn a_custom_game_starts_from_the_tiles_that_were_set() {
    let mut player = Player::new(seeded("4"));
    player
        .press("Menu > Custom game")
        .pick("Rows", "2")
        .press("Starting tiles > 64 > None > 8 > Done");
    assert_eq!(
        player.press("Start").game().board().to_string(),
        "64,0,8,0/0,0,0,0"
    );
}
