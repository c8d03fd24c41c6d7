//! Snapshots of event sequences, each between the boards before and after it.

mod support;

use insta::assert_snapshot;
use support::create_game_from_board;
use twenty48_core::{Board, Cell, Event, FourProbability, Game, Move, Rules};

fn format_board(board: &Board) -> String {
    let width = board.max_tile().map_or(1, |tile| tile.to_string().len()) + 2;
    let format_cell = |cell| board.get(cell).map_or(".".into(), |tile| tile.to_string());
    let get_terminator = |cell: Cell| {
        if usize::from(cell.column) + 1 == board.size().columns() {
            "\n"
        } else {
            ""
        }
    };
    board
        .size()
        .cells()
        .map(|cell| format!("{:>width$}{}", format_cell(cell), get_terminator(cell)))
        .collect()
}

fn format_events(events: &[Event]) -> String {
    events.iter().map(|event| format!("  {event}\n")).collect()
}

fn play_and_format(game: &mut Game, mv: Move) -> String {
    let events = game
        .play(mv)
        .map_or_else(|refusal| format!("  refused: {refusal}\n"), format_events);
    format!("{mv}\n{events}{}", format_board(game.board()))
}

fn format_moves(board: &str, moves: &[Move]) -> String {
    let mut game = create_game_from_board(board);
    let before = format!("before\n{}", format_board(game.board()));
    moves.iter().fold(before, |transcript, &mv| {
        transcript + &play_and_format(&mut game, mv)
    })
}

fn format_opening(game: &Game) -> String {
    format!(
        "opening\n{}{}",
        format_events(&game.opening_events()),
        format_board(game.board())
    )
}

fn format_whole_game(rules: Rules, seed: u64) -> String {
    let mut game = Game::new(rules, seed);
    let mut transcript = format_opening(&game);
    while let Some(mv) = { game.board().to_owned().legal_moves().next() } {
        transcript += &play_and_format(&mut game, mv);
    }
    transcript
}

#[test]
fn each_direction() {
    for mv in Move::ALL {
        assert_snapshot!(
            mv.name(),
            format_moves("2,0,2,4/0,8,0,4/2,0,0,0/0,8,16,0", &[mv])
        );
    }
}

#[test]
fn double_merge() {
    assert_snapshot!(format_moves("2,2,2,2/4,4,8,8", &[Move::Left]));
}

#[test]
fn three_in_a_row_merge_at_the_wall() {
    assert_snapshot!(format_moves("2,2,2,0/0,4,4,4", &[Move::Right]));
}

#[test]
fn triple_merge() {
    assert_snapshot!(format_moves("2,2,4,4,8,8/0,0,0,0,0,0", &[Move::Left]));
}

#[test]
fn a_tile_merges_once_a_move() {
    assert_snapshot!(format_moves("4,2,2,0/2,2,4,0", &[Move::Left]));
}

#[test]
fn blocked_move() {
    assert_snapshot!(format_moves("2,4,0/8,0,0", &[Move::Left]));
}

#[test]
fn seeded_opening() {
    assert_snapshot!(format_opening(&Game::new(Rules::default(), 7)));
}

#[test]
fn stuck_opening() {
    assert_snapshot!(format_opening(&create_game_from_board("2,4/4,2")));
}

#[test]
fn rectangle() {
    assert_snapshot!(format_moves(
        "2,0,4,0,8/2,0,0,0,0/0,2,4,0,0",
        &[Move::Down, Move::Right]
    ));
}

#[test]
fn past_32768() {
    assert_snapshot!(format_moves(
        "32768,32768,0/65536,0,0",
        &[Move::Left, Move::Up]
    ));
}

#[test]
fn win_comes_once() {
    assert_snapshot!(format_moves(
        "1024,1024,0,0/1024,0,0,0/1024,0,0,0",
        &[Move::Up, Move::Left]
    ));
}

#[test]
fn second_target_tile_is_no_win() {
    assert_snapshot!(format_moves(
        "2048,0,0,0/1024,1024,0,0/0,0,0,0",
        &[Move::Left]
    ));
}

#[test]
fn loss() {
    assert_snapshot!(format_moves("8,64,8/0,32,16", &[Move::Left, Move::Up]));
}

#[test]
fn win_and_loss_at_once() {
    assert_snapshot!(format_moves(
        "1024,1024,8,16/8,32,64,128/16,8,16,8",
        &[Move::Left]
    ));
}

#[test]
fn whole_seeded_games() {
    let rules = |size: &str| Rules::for_size(size.parse().unwrap());
    assert_snapshot!("whole_2x3", format_whole_game(rules("2x3"), 1));
    assert_snapshot!(
        "whole_3x3_half_fours",
        format_whole_game(
            Rules {
                fours: FourProbability::COMMON[2],
                ..rules("3")
            },
            2
        )
    );
    assert_snapshot!("whole_4x4", format_whole_game(rules("4"), 2048));
}

#[test]
fn events_as_json() {
    let mut game = create_game_from_board("1024,1024,8,16/8,32,64,128/16,8,16,8");
    let events = game.play(Move::Left).unwrap().iter();
    let lines: Vec<_> = events
        .map(|event| serde_json::to_string(event).unwrap())
        .collect();
    assert_snapshot!(lines.join("\n"));
}
