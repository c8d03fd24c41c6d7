//! A game's variations, checked against a model that stores each as a list of moves.

mod support;

use std::collections::BTreeSet;

use proptest::prelude::*;
use support::{any_move, create_played_game, play_cycling_moves, seeded_config};
use twenty48_core::format::{Journal, decode, encode};
use twenty48_core::{Cursor, Game, Mark, Move, Record, Rules};

#[derive(Clone, Copy, Debug)]
enum Action {
    Play(Move),
    /// Many moves, so that lines cross checkpoints.
    PlayMany(usize),
    Undo(usize),
    GoTo(usize, usize),
}

fn any_actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        6 => any_move().prop_map(Action::Play),
        1 => (0..200usize).prop_map(Action::PlayMany),
        3 => (0..4usize).prop_map(Action::Undo),
        1 => (0..50usize, 0..500usize).prop_map(|(line, turn)| Action::GoTo(line, turn)),
    ];
    prop::collection::vec(action, 0..60)
}

fn list_moves(game: &Game) -> Vec<Move> {
    game.turns().iter().map(|turn| turn.mv()).collect()
}

/// Calls `on_change` after every command.
fn apply_actions(game: &mut Game, actions: &[Action], mut on_change: impl FnMut(&mut Game)) {
    for &action in actions {
        let commands = match action {
            Action::PlayMany(repeat_count) | Action::Undo(repeat_count) => repeat_count,
            _ => 1,
        };
        for count in 0..commands {
            match action {
                Action::Play(mv) => _ = game.play(mv),
                Action::PlayMany(_) => _ = game.play(Move::ALL[count * 3 % 4]),
                Action::Undo(_) => _ = game.undo(),
                Action::GoTo(line, turn) => {
                    game.go_to(Cursor {
                        line: line % game.record().lines.len(),
                        turn,
                    });
                }
            }
            on_change(game);
        }
    }
}

fn create_game_with_variations(size: &str) -> Game {
    let mut game = Game::new(Rules::for_size(size.parse().unwrap()), 7);
    game.keep_lines();
    game
}

/// Returns the moves of each variation, and asserts that replaying them reaches its cached end.
fn verify_and_list_variations(game: &Game) -> Vec<Vec<Move>> {
    let mut cursor_game = game.clone();
    let line = |(line, (_, end)): (usize, (_, &twenty48_core::VariationEnd))| {
        cursor_game.go_to(Cursor {
            line,
            turn: usize::MAX,
        });
        let mut fresh = Game::new(game.rules(), game.seed());
        list_moves(&cursor_game)
            .into_iter()
            .for_each(|mv| fresh.advance(mv).unwrap());
        assert_eq!(
            (fresh.position(), fresh.is_won()),
            (cursor_game.position(), cursor_game.is_won())
        );
        assert_eq!(fresh.position(), &end.position);
        list_moves(&cursor_game)
    };
    game.lines().enumerate().map(line).collect()
}

fn remove_prefixes(lines: impl IntoIterator<Item = Vec<Move>>) -> BTreeSet<Vec<Move>> {
    let all = BTreeSet::from_iter(lines);
    let is_prefix = |line: &Vec<Move>| {
        all.iter()
            .any(|other| other != line && other.starts_with(line))
    };
    all.iter()
        .filter(|line| !is_prefix(line))
        .cloned()
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded_config() })]

    #[test]
    fn variations_are_kept_in_order_of_creation(size in "[35]", actions in any_actions()) {
        let mut game = create_game_with_variations(&size);
        let mut model = vec![Vec::new()];
        let (mut journal, mut file) = Journal::begin(&game);
        apply_actions(&mut game, &actions, |game| {
            file.extend(journal.entry(&game.take_change()));
            let current_moves = list_moves(game);
            if !model.iter().any(|line: &Vec<_>| line.starts_with(&current_moves)) {
                match model.iter_mut().find(|line| current_moves.starts_with(line)) {
                    Some(line) => *line = current_moves,
                    None => model.push(current_moves),
                }
            }
        });
        prop_assert_eq!(&verify_and_list_variations(&game), &model);
        for bytes in [file, encode(&game)] {
            let loaded = decode(&bytes)?;
            prop_assert_eq!((loaded.record(), loaded.position()), (game.record(), game.position()));
            prop_assert!(loaded.lines().eq(game.lines()));
        }
    }

    #[test]
    fn merge_is_a_union_and_is_idempotent(
        size in "[35]", shared in any_actions(), left_actions in any_actions(), right_actions in any_actions(),
    ) {
        let mut left = create_game_with_variations(&size);
        apply_actions(&mut left, &shared, |_| ());
        let mut right = left.clone();
        apply_actions(&mut left, &left_actions, |_| ());
        apply_actions(&mut right, &right_actions, |_| ());

        let merged = Game::try_from(left.record().merged(right.record())?)?;
        let expected = remove_prefixes(verify_and_list_variations(&left).into_iter().chain(verify_and_list_variations(&right)));
        prop_assert_eq!(merged.lines().len(), expected.len());
        prop_assert_eq!(BTreeSet::from_iter(verify_and_list_variations(&merged)), expected);
        prop_assert!([left.position(), right.position()].contains(&merged.position()));
        let unaided = |game: &Game| game.lines().filter_map(|(_, end)| end.unaided_score).max();
        prop_assert_eq!(unaided(&merged), unaided(&left).max(unaided(&right)));
        for part in [&left, &right] {
            prop_assert_eq!(&merged.record().merged(part.record())?, merged.record());
            let mut found = merged.clone();
            found.go_to(merged.record().find_cursor(part.record()).unwrap());
            prop_assert_eq!(found.position(), part.position());
        }
    }

    #[test]
    fn single_variation_game_equals_its_reloaded_copy(actions in any_actions()) {
        let mut game = Game::new(Rules::for_size("3".parse()?), 7);
        let mut copy = Record::from(game.clone());
        apply_actions(&mut game, &actions, |game| copy.apply(&game.take_change()).unwrap());
        prop_assert_eq!((&copy, game.lines().len()), (game.record(), 1));
        prop_assert!(Game::try_from(copy)?.lines().eq(game.lines()));
    }
}

#[test]
fn the_unaided_score_is_the_one_before_the_first_help() {
    let mut game = create_game_with_variations("5");
    play_cycling_moves(&mut game, 50);
    let before_help = game.score();
    game.undo().unwrap();
    game.redo().unwrap();
    play_cycling_moves(&mut game, 50);
    let (_, end) = game.lines().next().unwrap();
    assert!(game.score() > before_help && end.unaided_score == Some(before_help));
}

#[test]
fn first_game_over_is_unchanged_by_later_play() {
    let mut game = create_played_game("3", 1, 10_000);
    game.keep_lines();
    (0..5).for_each(|_| game.undo().unwrap());
    let undone = game.line_turns()[game.turn()].mv();
    let other = game.board().legal_moves().find(|&mv| mv != undone);
    game.play(other.unwrap()).unwrap();
    play_cycling_moves(&mut game, 10_000);
    let game_over = decode(&encode(&game))
        .unwrap()
        .record()
        .first_game_over
        .unwrap();
    assert!(game.is_over() && game_over.line == 0 && !game_over.marks.has(Mark::Undo));
}

#[test]
fn keep_one_line_retains_the_current_variation_and_its_undone_turns() {
    let mut game = create_game_with_variations("5");
    apply_actions(
        &mut game,
        &[Action::PlayMany(300), Action::Undo(100)],
        |_| (),
    );
    apply_actions(
        &mut game,
        &[
            Action::Play(Move::Up),
            Action::PlayMany(150),
            Action::Undo(3),
        ],
        |_| (),
    );
    let position = *game.position();
    let turns = game.line_turns().to_vec();
    assert_eq!(game.lines().len(), 2);
    game.keep_one_line();
    assert_eq!(
        (game.lines().len(), game.position(), game.line_turns()),
        (1, &position, &*turns)
    );
}
