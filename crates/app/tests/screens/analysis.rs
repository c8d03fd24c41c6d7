//! The analysis board and its editor.

use insta::assert_snapshot;
use twenty48_app::{Device, Effect, Input, Key};
use twenty48_core::{Mark, Move};

use crate::player::{Player, seeded};

const BOARD: &str = "0,2,8,2/2,4,8,16/8,32,16,2/512,256,128,4";

fn analysing(board: &str) -> Player {
    let mut player = Player::on(Device::PAGE, seeded("4"));
    player.send(Input::Paste(board.into()));
    player
}

#[test]
fn a_pasted_board_opens_with_every_moves_chance_and_reason() {
    let mut player = analysing("\t2\t8\t2\r\n2\t4\t8\t16\r\n8\t32\t16\t2\r\n512\t256\t128\t4\r\n");
    assert_snapshot!(player.outline());
    assert_eq!(
        player.press("Copy the board").effects.pop(),
        Some(Effect::Copy(BOARD.into()))
    );
    let link = Effect::CopyLink {
        text: String::new(),
        query: format!("board={BOARD}&fours=25"),
    };
    assert_eq!(
        player
            .pick("Odds", "25%")
            .press("Copy a link")
            .effects
            .pop(),
        Some(link)
    );
    player
        .send(Input::Paste("milk".into()))
        .expect("That is not a board")
        .expect(BOARD);
}

#[test]
fn moves_are_listed_by_their_chances_and_a_reason_is_given_once() {
    let outline = analysing("128,32,2,128/64,0,32,2/8,0,2,128/32,128,2,32").outline();
    let verdicts = outline.lines().filter(|line| line.contains("%: "));
    assert_snapshot!(Vec::from_iter(verdicts).join("\n"));
}

#[test]
fn a_new_tile_is_placed_by_keys_or_pointer_and_each_way_tried_is_a_line() {
    let mut player = analysing("2,0/0,0");
    player
        .pick("New tile", "I place a 4")
        .key(Key::Arrow(Move::Right))
        .expect("Choose an empty cell");
    player
        .key(Key::Escape)
        .expect("board: 2,0/0,0")
        .key(Key::Arrow(Move::Right));
    player
        .key(Key::Arrow(Move::Right))
        .key(Key::Enter)
        .expect("Choose an empty cell");
    player
        .key(Key::Arrow(Move::Down))
        .key(Key::Enter)
        .expect("board: 0,2/0,4");
    player
        .press("Previous move > Down > Row 1, column 1")
        .expect("board: 4,0/2,0")
        .expect("Lines: 2: Down");
    player
        .pick("Lines", "1: Right")
        .expect("board: 0,2/0,4")
        .type_in("zzy")
        .expect("board: 0,2/0,4");
    assert_eq!(
        player
            .press("Play on")
            .expect("# 2048")
            .game()
            .board()
            .to_string(),
        "0,2/0,4"
    );
}

#[test]
fn tiles_are_typed_or_tapped_and_back_keeps_them() {
    let mut player = analysing(BOARD);
    player
        .press("Edit > Clear")
        .pick("Rows", "2")
        .type_in("1024,2048,5,1,0,256")
        .key(Key::Backspace);
    player
        .press("Row 2, column 4 > 4096 > Back")
        .expect("board: 1024,2048,512,16/0,0,0,4096");
    player
        .press("Edit > Clear > Done")
        .expect("No move is left")
        .expect("(Play on)");
}

#[test]
fn analysing_the_game_in_hand_counts_as_help_and_other_boards_do_not() {
    let mut player = Player::new(seeded("4"));
    let board = player.type_in("asd").game().board().to_string();
    assert_eq!(
        player
            .press("Menu > Analyse")
            .game()
            .metadata()
            .marks
            .help()
            .count(),
        0
    );
    assert!(
        player
            .send(Input::Paste(board))
            .game()
            .metadata()
            .marks
            .has(Mark::Hints)
    );
}

#[test]
fn a_replay_and_a_review_explore_their_board() {
    let mut player = Player::new(seeded("4"));
    player.type_in(&"sdwa".repeat(100));
    let ways_in: [fn(&mut Player) -> &mut Player; 2] = [
        |it| it.press("See why"),
        |it| it.open_last_game().press("Watch > Next move"),
    ];
    for way_in in ways_in {
        let board = way_in(&mut player)
            .screens
            .view()
            .board
            .as_ref()
            .unwrap()
            .tiles;
        player
            .press("Explore")
            .expect("# Analysis")
            .expect(&format!("board: {board}"));
        for _ in 0..player.screens.depth() {
            player.send(Input::Back);
        }
    }
}
