//! Every screen of `twenty48` on the whole of a terminal.
#![cfg(unix)]

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use twenty48_app::native::HOST;
use twenty48_app::{App, Device, Input, Language, Library, Plain, Screens, Start, Words, msg};
use twenty48_cli::render_to_lines;
use twenty48_storage::FileSystemStore;
use twenty48_tests::{Player, Pty, column, program};

const ESC: &str = "\x1b";
const BACKSPACE: &str = "\x7f";

/// From the top of the menu. S, D, W and A move the focus as the arrows do.
const DAILY: &str = "s\r";
const PRACTICE: &str = "sd\r";
const LEVELS: &str = "ss\r";
const CUSTOM_GAME: &str = "ssd\r";
const HISTORY: &str = "sss\r";
const STATISTICS: &str = "ssss\r";
const ANALYSIS: &str = "sssss\r";
const SETTINGS: &str = "ssssss\r";
const HELP: &str = "sssssss\r";

/// Its exports go to the player's working folder.
fn start(player: &Player, args: &str) -> Pty {
    let mut command = player.command(program("twenty48"), args);
    let mut terminal = Pty::spawn(
        command
            .env("HOME", player.path(""))
            .env("XDG_CONFIG_HOME", ""),
    );
    terminal.expect("Esc");
    terminal
}

fn open<'a>(terminal: &'a mut Pty, entry: &str) -> &'a mut Pty {
    terminal.press(ESC).expect("▸ Continue").press(entry)
}

#[test]
fn esc_opens_the_menu_and_closes_it() {
    let player = Player::default();
    let mut command = player.command(program("twenty48"), "--seed 7");
    let mut terminal = Pty::spawn(command.env("NO_COLOR", "1"));
    terminal
        .expect("Best 0")
        .press(ESC)
        .expect("0 of 90 stars")
        .expect("Enter press ? help q quit");
    insta::assert_snapshot!(terminal.text());
    terminal.press(ESC).expect("Arrow keys join").quit();
}

#[test]
fn a_custom_game_and_the_settings_take_effect() {
    let player = Player::default();
    let mut terminal = start(&player, "");
    open(&mut terminal, CUSTOM_GAME)
        .expect("▸ Rows")
        .press("asdsdsss42\r");
    terminal.expect("3×5, 25% fours · seed 42");
    open(&mut terminal, SETTINGS)
        .expect("▸ Colours")
        .press("dddsdd")
        .expect("配色")
        .quit();
    let settings = fs::read_to_string(player.path("home/settings.ini")).unwrap();
    assert!(settings.contains("palette = dark") && settings.contains("language = zh-Hans"));
}

#[test]
fn a_list_scrolls_with_the_focus_and_a_level_has_a_banner_and_a_way_back() {
    let player = Player::default();
    let mut terminal = start(&player, "--seed 7");
    open(terminal.press("awd").expect("move 3"), LEVELS)
        .expect("▸ 1. First steps")
        .expect("┃");
    terminal
        .press("\x1b[F")
        .expect("▸ 30.")
        .expect_no("First steps");
    terminal
        .press("\r")
        .expect("Solve an earlier level")
        .press("\x1b[H\r");
    terminal
        .expect("Level: First steps b My game")
        .press("b")
        .expect("seed 7 · move 3");
    terminal
        .press("p")
        .expect("The coach is playing a copy b My game")
        .expect("move 5");
    terminal
        .press("b")
        .expect("seed 7 · move 3")
        .expect_no("My game")
        .quit();
}

#[test]
fn history_deletes_a_game_and_undoes_that() {
    let player = Player::default();
    player.play("--seed 7", "awds");
    let mut terminal = start(&player, "--new");
    open(&mut terminal, HISTORY)
        .expect("4 moves")
        .press("\r")
        .expect("▸Watch◂");
    terminal
        .press("sdd")
        .expect("▸Delete◂")
        .press("\r")
        .expect("Game deleted.")
        .expect("z Undo");
    assert!(player.json("games", "").is_empty());
    terminal
        .press("z")
        .expect("The game is back.")
        .expect("4 moves")
        .quit();
    assert_eq!(column(&player.json("games", ""), "moves"), json!([4]));
}

#[test]
fn a_backup_made_in_history_is_imported_by_its_typed_path() {
    let player = Player::default();
    let mut terminal = start(&player, "--seed 7");
    open(terminal.press("awds").expect("move 4"), HISTORY).expect("Back up");
    terminal.press("sdd\r").expect("Saved as").quit();
    let mut files = fs::read_dir(player.path(""))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let backup = files
        .find(|file| file.extension().is_some_and(|it| it == "zip"))
        .unwrap();

    let other = Player::default();
    fs::copy(backup, other.path("q games.zip")).unwrap();
    let mut terminal = start(&other, "");
    open(&mut terminal, HISTORY)
        .expect("No games yet")
        .press("d\r")
        .expect("Ctrl+C quit");
    terminal
        .press("~/q games.zi\r")
        .expect("Cannot open")
        .press("p\r");
    terminal.expect("1 new").expect("4 moves").quit();
    assert_eq!(column(&other.json("games", ""), "seed"), json!([7]));
}

#[test]
fn a_line_leads_to_its_replay_a_review_and_a_retry() {
    let player = Player::default();
    let mut terminal = start(&player, "--size 3 --seed 7");
    open(
        terminal.press("awdsawdszzzzd").expect("line 2 of 2"),
        HISTORY,
    )
    .expect("2 lines");
    terminal
        .press("\rddd")
        .expect("▸Lines◂")
        .press("\r")
        .expect("▸ Line 1")
        .press("\r");
    terminal
        .expect("Export .vrs")
        .press("\r")
        .expect("Replay")
        .press("r")
        .expect("Your chance of")
        .press("\x1b[Hd");
    terminal
        .expect("move 2 of 8")
        .press("\r")
        .expect("Earlier play")
        .expect("move 1");
    terminal.press("s").expect("line 3 of 3").quit();
}

#[test]
fn review_of_a_file_is_interactive_and_leaves_the_players_game_alone() {
    let player = Player::default();
    player.play("--seed 7", "awd");
    player.json("--size 3 --seed 7 --save g.2048", &"lurd".repeat(100));
    let games = player.json("games", "");
    let mut terminal = start(&player, "review g.2048 --strength fast");
    terminal
        .expect("lost the game")
        .press("\x1b[Hd")
        .expect("move 2 of")
        .quit();
    assert!(terminal.is_restored() && !terminal.output().contains("Saved"));
    assert_eq!(player.json("games", ""), games);

    let mut terminal = start(&player, "review g.2048");
    terminal
        .expect("Accuracy")
        .press("r")
        .expect("Someone else's game");
    terminal
        .press("b")
        .expect("seed 7 · move 3")
        .press("q")
        .expect("Saved with");

    let mut printed = player.terminal("review g.2048 --plain");
    assert!(
        printed
            .expect("twenty48 --from g.2048 --at")
            .wait()
            .success()
    );
}

#[test]
fn a_second_backspace_out_of_a_review_does_not_undo() {
    let player = Player::default();
    let mut terminal = start(&player, "--size 3 --seed 7");
    terminal
        .press("awdsr")
        .expect("Accuracy")
        .press(&BACKSPACE.repeat(2));
    terminal.expect("seed 7 · move 4").quit();
    assert_eq!(column(&player.json("games", ""), "undo"), json!([false]));
}

#[test]
fn regaining_the_focus_catches_up_with_another_program() {
    let player = Player::default();
    player.play("--seed 7", "awd");
    let mut idle = start(&player, "");
    idle.expect("move 3").expect("Best 4");
    player.play("", "sa");
    assert!(idle.output().contains("\x1b[?1004h"));
    idle.press("\x1b[I").expect("move 5").quit();
    assert!(idle.is_restored() && idle.output().contains("\x1b[?1004l"));
}

#[test]
fn a_burst_of_keys_is_played_to_its_end() {
    let player = Player::default();
    start(&player, "--size 8 --seed 7")
        .press(&"asdw".repeat(750))
        .expect("move 3000")
        .quit();
}

/// Presses `keys`, and checks that the screen has all of `parts`, its hints, and no scroll bar.
#[track_caller]
fn check_fit(terminal: &mut Pty, keys: &str, parts: &[Plain], words: &Words) {
    terminal.press(keys);
    for &part in parts {
        terminal.expect(&words.say(part));
    }
    terminal.expect(&words.say(msg::DOES_QUIT));
    if !parts.contains(&msg::HEADING_STARS) {
        terminal.expect_no("┃");
    }
}

#[test]
fn every_screen_fits_80_by_24_in_every_language() {
    for (language, size) in Language::all().flat_map(|it| [(it, 4), (it, 8)]) {
        let words = Words::new(language);
        let player = Player::default();
        fs::create_dir(player.path("home")).unwrap();
        fs::write(
            player.path("home/settings.ini"),
            format!("language = {}", language.code()),
        )
        .unwrap();
        let check_tour = |steps: &[(&str, &[Plain])]| {
            let mut terminal = start(&player, "");
            steps
                .iter()
                .for_each(|(keys, parts)| check_fit(&mut terminal, keys, parts, &words));
            assert!(terminal.press("\x03").wait().success());
        };
        let mut terminal = start(&player, &format!("--size {size} --target 16 --seed 7"));
        check_fit(
            &mut terminal,
            "",
            &[msg::SCORE, msg::UNDO, msg::NEW_GAME],
            &words,
        );
        terminal.press("awdsawdszzzzdsaw").quit();

        let menu = (
            ESC,
            &[msg::CONTINUE, msg::CUSTOM_DETAIL, msg::SETTINGS, msg::HELP][..],
        );
        let history = (HISTORY, &[msg::BY_SCORE, msg::BACK_UP][..]);
        let game = (
            "\r",
            &[msg::WATCH, msg::LINES, msg::EXPORT_VRS, msg::DELETE][..],
        );
        let replay = ("\r", &[msg::REPLAY, msg::SPEED, msg::PLAY_FROM_HERE][..]);
        let review = (
            "r",
            &[msg::ACCURACY, msg::ALL_MOVES, msg::RETRY_FROM_HERE][..],
        );
        check_tour(&[
            menu,
            history,
            game,
            ("ddd\r", &[msg::LINES_ABOUT, msg::LINE_CURRENT]),
            ("\r", &[msg::WATCH, msg::RESUME, msg::EXPORT_VRS]),
            replay,
        ]);
        check_tour(&[
            menu,
            history,
            ("sd\r", &[msg::FILE_EXAMPLE, msg::FILE_ABOUT]),
        ]);
        check_tour(&[
            menu,
            (
                STATISTICS,
                &[msg::TIME_PLAYED, msg::TOP_TILES, msg::RECENT_SCORES],
            ),
        ]);
        check_tour(&[
            menu,
            (CUSTOM_GAME, &[msg::ROWS, msg::SEED_ABOUT, msg::START]),
        ]);
        check_tour(&[
            menu,
            (SETTINGS, &[msg::PALETTE_COLORBLIND, msg::STRENGTH_BEST]),
        ]);
        check_tour(&[
            menu,
            (HELP, &[msg::HELP_SAVED, msg::KEYS_ARROWS, msg::DOES_PRESS]),
        ]);
        check_tour(&[menu, (DAILY, &[msg::STREAK, msg::PLAY])]);
        if size == 4 {
            check_tour(&[
                menu,
                (PRACTICE, &[msg::PRACTICE_TASK]),
                ("a", &[msg::EXPLORE, msg::NEXT]),
            ]);
            check_tour(&[
                menu,
                (ANALYSIS, &[msg::JUDGED_BEST, msg::PLAY_ON]),
                ("e", &[msg::CLEAR, msg::DONE]),
            ]);
            check_tour(&[review]);
        }
        check_tour(&[(
            "p",
            &[msg::DETOUR_COACH_PLAYING, msg::BACK_TO_OWN_GAME, msg::STOP],
        )]);
        check_tour(&[
            menu,
            (LEVELS, &[msg::HEADING_STARS]),
            ("\r", &[msg::MOVES_LEFT, msg::RETRY]),
        ]);

        let empty_row = format!("/0{}", ",0".repeat(size - 1));
        let board = format!(
            "1024,1024{}{}",
            ",0".repeat(size - 2),
            empty_row.repeat(size - 1)
        );
        let mut terminal = start(&player, &format!("--board {board}"));
        check_fit(
            &mut terminal,
            "a",
            &[msg::YOU_WIN, msg::KEEP_GOING, msg::TRY_AGAIN, msg::SHARE],
            &words,
        );
    }
}

#[test]
fn every_screen_is_drawn_at_any_size_or_says_that_it_is_too_small() {
    let player = Player::default();
    player.play("--size 3 --seed 7", &"awds".repeat(100));
    let library = Library::new(Arc::new(FileSystemStore::new(player.path("home"))), HOST);
    let mut app = App::start(library, Start::Current).unwrap();
    app.change_settings(|settings| settings.language = Some(Language::ENGLISH));
    let mut screens = Screens::new(app, Device::TERMINAL);
    let mut seen = Vec::new();
    for path in [
        "",
        "Menu",
        "Menu/Daily game",
        "Menu/Levels",
        "Menu/History",
        "Menu/Custom game",
        "Menu/Statistics",
        "Menu/Settings",
        "Menu/Help",
        "Menu/Practice",
        "Menu/Analyse a board",
        "Menu/Analyse a board/Edit",
        "See why you lost",
    ] {
        screens.update(Duration::ZERO, vec![Input::Back; screens.depth()]);
        for label in path.split_terminator('/') {
            let control = screens
                .view()
                .controls()
                .find(|it| it.label() == label)
                .unwrap()
                .id();
            screens.update(Duration::ZERO, [Input::Press(control)]);
        }
        while screens.work_due_in().is_some() {
            screens.update(Duration::ZERO, []);
        }
        seen.push(screens.view().name);
        for columns in [0, 1, 2, 5, 16, 23, 24, 30, 45, 59, 60, 300] {
            for rows in [0, 1, 3, 6, 7, 8, 12, 17, 100] {
                let text = render_to_lines(&screens, columns, rows).concat();
                let is_drawn = text.ends_with("q quit");
                assert!(
                    is_drawn || columns < 24 || rows < 8,
                    "{path} in {columns}×{rows}: {text}"
                );
                assert!(
                    is_drawn || columns < 5 || rows == 0 || text.contains("The"),
                    "{text}"
                );
            }
        }
    }
    seen.dedup();
    assert_eq!(seen.len(), 13);
}
