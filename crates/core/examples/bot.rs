//! A greedy bot that maximizes the number of empty cells. Run it with
//! `cargo run -p twenty48-core --example bot`.

use twenty48_core::{Board, Game, Move, Refusal, Rules, format};

fn choose_move(board: &Board) -> Option<Move> {
    let slides = Move::ALL
        .into_iter()
        .filter_map(|mv| Some((mv, board.slide(mv)?)));
    slides
        .max_by_key(|(_, slide)| (slide.board.empty_count(), slide.points))
        .map(|(mv, _)| mv)
}

fn main() -> Result<(), Refusal> {
    let mut game = Game::new(Rules::default(), 2048);
    while let Some(mv) = choose_move(game.board()) {
        game.advance(mv)?;
    }
    println!(
        "{} points in {} moves: {}",
        game.score(),
        game.turn(),
        game.board()
    );

    game.seek(game.turn() - 1);
    if let Some((turn, events)) = game.step() {
        println!("The last move was {}:", turn.mv());
        events.iter().for_each(|event| println!("  {event}"));
    }
    println!(
        "As a .2048 file it is {} bytes.",
        format::encode(&game).len()
    );
    Ok(())
}
