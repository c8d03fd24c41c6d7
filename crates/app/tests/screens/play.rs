//! The game, its endings, and the ways away from one's own game and back.

use insta::assert_snapshot;
use twenty48_app::{Device, Effect, Input, Key, Level, NewGame, Start, link};
use twenty48_core::{Game, Mark, Move, Rules, format};

use crate::player::{Player, choice, given, seeded};

#[test]
fn a_game_in_play() {
    assert_snapshot!(Player::new(seeded("4")).type_in("asdwz").outline());
}

#[test]
fn a_win_keeps_going_and_its_sheet_stays_away() {
    let mut player = Player::new(given("1024,1024,0,0/0,0,0,0/0,0,0,0"));
    assert_snapshot!(player.type_in("a").outline());
    player.key(Key::Enter).expect_no("sheet");
    player.restart(Start::Current).expect_no("sheet");
}

#[test]
fn winning_with_the_last_move_tells_both_and_undo_still_works() {
    let mut player = Player::new(given("1024,1024,8,16/8,32,64,128/16,8,16,8"));
    player
        .type_in("a")
        .expect("Won, and over")
        .expect("2,048 points");
    player
        .press("Undo")
        .expect_no("sheet")
        .type_in("a")
        .expect("With help: undo");
    assert_eq!(
        player.key(Key::Space).game().turn(),
        0,
        "Space is Try again"
    );
}

#[test]
fn an_import_that_went_on_past_its_win_has_no_win_sheet() {
    let past_its_win = (0..1000).find_map(|seed| {
        let mut game = Game::new(Rules::for_size("2".parse().unwrap()), seed);
        let goes_on = |game: &Game| game.metadata().marks.has(Mark::KeptGoing) && !game.is_over();
        Move::ALL
            .repeat(50)
            .into_iter()
            .any(|mv| game.advance(mv).is_ok() && goes_on(&game))
            .then_some(game)
    });
    let imported = format::decode(&format::encode_vrs(&past_its_win.unwrap()).unwrap()).unwrap();
    Player::new(Start::From(imported.into()))
        .expect_no("sheet")
        .expect("Someone else's game");
}

#[test]
fn new_game_keeps_the_old_one_and_its_score() {
    let mut player = Player::new(seeded("5"));
    let score = player.type_in(&"awds".repeat(13)).game().score();
    player
        .press("New game")
        .expect("in your history")
        .expect(&format!("Best: {score}"));
    assert_eq!(player.open_last_game().press("Resume").game().turn(), 52);
}

#[test]
fn a_message_goes_by_itself_or_with_its_screen() {
    let mut player = Player::new(seeded("4"));
    player
        .type_in("m")
        .expect("Sound off")
        .wait(3100)
        .expect_no("message");
    player
        .type_in("m")
        .expect("Sound on")
        .key(Key::Escape)
        .expect_no("message");
}

#[test]
fn try_again_keeps_the_rules_of_a_linked_game_and_new_game_does_not() {
    let mut player = Player::new(Start::Link(choice("3")));
    player
        .type_in(&"awds".repeat(200))
        .press("Try again")
        .expect("3×3")
        .expect_no("seed 7");
    assert_eq!(player.type_in("n").game().rules(), Rules::default());
}

#[test]
fn a_link_says_what_it_did_and_resumes_when_it_is_opened_again() {
    let linked = || match link::read("seed=7&size=3") {
        Ok(Some(link::Link::Game(game))) => Start::Link(game),
        other => panic!("{other:?}"),
    };
    let mut player = Player::new(Start::Current);
    player.type_in("asdw");
    let mut player = player.restart(linked());
    let turn = player
        .expect("the game from the link")
        .type_in("asdw")
        .game()
        .turn();
    let mut player = player
        .restart(Start::New(NewGame::default()))
        .restart(linked());
    assert_eq!(
        player
            .expect("begun the game from this link before")
            .game()
            .turn(),
        turn
    );
}

#[test]
fn a_level_is_solved_and_offers_the_next() {
    let mut player = Player::new(Start::Level(1));
    assert_snapshot!(player.outline());
    player
        .rush(
            Level::all()[0]
                .solution
                .iter()
                .map(|&mv| Input::Key(Key::Arrow(mv))),
        )
        .wait(0);
    assert_snapshot!(player.outline());
    player.key(Key::Enter).expect("# Level 2");
}

#[test]
fn a_failed_level_starts_again_from_its_board() {
    let mut player = Player::new(Start::Level(3));
    player
        .type_in(&"ws".repeat(30))
        .type_in(&"ad".repeat(30))
        .expect("Not this time")
        .key(Key::Enter);
    assert_eq!(player.game().board(), &Level::all()[2].board);
}

#[test]
fn each_detour_says_so_for_as_long_as_it_lasts_and_one_press_leads_back() {
    let mut player = Player::new(seeded("4"));
    let own = player
        .type_in(&"awds".repeat(5))
        .type_in("zzzzs")
        .game()
        .record()
        .clone();
    type Detour = fn(&mut Player) -> &mut Player;
    let detours: [(&str, Detour); 5] = [
        ("The coach is playing a copy", |player| {
            player.type_in("p").wait(300)
        }),
        ("The coach's copy", |player| {
            player.type_in("p").wait(300).type_in("xad")
        }),
        ("Level: ", |player| {
            player.press("Menu > Levels > 1.").type_in("d")
        }),
        ("Earlier play, line 1", |player| {
            player
                .open_last_own()
                .press("Lines > Line 1 > Resume")
                .type_in("a")
        }),
        ("Earlier play, line", |player| {
            player
                .open_last_own()
                .press("Watch > Next move > Play from here")
        }),
    ];
    for (status, take) in detours {
        take(&mut player)
            .wait(10_000)
            .expect(&format!("status: {status}"));
        player.press("My game").expect_no("status");
        assert_eq!(
            (player.game().metadata().id, player.game().cursor()),
            (own.metadata.id, own.place)
        );
    }
}

impl Player {
    fn open_last_own(&mut self) -> &mut Self {
        self.press("Menu > History");
        let is_own = |row: &twenty48_app::view::Row| row.details.concat().contains("lines");
        let row = self.screens.rows(0..20).into_iter().find(is_own).unwrap();
        self.send(Input::Press(row.id))
    }
}

#[test]
fn the_way_back_is_known_after_a_restart_and_for_a_game_that_had_no_move() {
    let mut player = Player::new(seeded("5"));
    player
        .type_in("p")
        .wait(300)
        .type_in("b")
        .expect("5×5")
        .expect("seed 7\n");
    player.type_in("asd").wait(1000).type_in("p").wait(300);
    player
        .restart(Start::Current)
        .expect("The coach's copy")
        .type_in("b")
        .expect("move 3")
        .expect_no("status");
}

#[test]
fn a_new_line_from_an_old_place_is_the_players_own_game() {
    let mut player = Player::new(seeded("4"));
    player
        .type_in(&"awds".repeat(5))
        .open_last_game()
        .press("Watch > Next move > Play from here");
    player
        .expect("Earlier play")
        .type_in("s")
        .expect_no("status")
        .expect("line 2 of 2");
}

#[test]
fn a_screen_reader_is_told_each_turn_and_each_refusal() {
    let mut player = Player::on(Device::PLAIN, given("2,2/0,0"));
    player.type_in("wa");
    let said = player.effects.iter().filter_map(|it| {
        if let Effect::Say(text) = it {
            Some(&**text)
        } else {
            None
        }
    });
    assert_snapshot!(Vec::from_iter(said).join("\n"));
}
