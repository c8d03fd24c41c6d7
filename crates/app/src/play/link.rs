//! What the query of a link asks for: a game by its seed and rules, or a board to analyse.

use twenty48_core::{Board, FourProbability, Game, Rules, Target};

use crate::play::NewGame;
use crate::play::start::RuleChoices;
use crate::settings::parse_switch;
use crate::text::excerpt;

/// What a link leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// A game to play.
    Game(NewGame),
    /// A board to analyse, at these odds of a 4.
    Board(Board, FourProbability),
}

/// A part of a link that makes no sense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLink {
    /// Such as `size=99`.
    pub part: String,
}

/// The query that starts `game` afresh; none if its opening does not come from its seed.
pub fn query_for(game: &Game) -> Option<String> {
    let Rules {
        size,
        fours,
        target,
        undo,
    } = game.rules();
    let mut query = format!("seed={}&size={size}&fours={}", game.seed(), fours.percent());
    query.extend((target != Target::for_size(size)).then(|| format!("&target={target}")));
    query.extend((!undo).then_some("&undo=off"));
    (game.line().seeded_from == 0).then_some(query)
}

/// The command line that does what a query from [`query_for`] does.
pub(crate) fn command_for(query: &str) -> String {
    format!(
        "twenty48 --{}",
        query
            .replace("undo=off", "no-undo")
            .replace('&', " --")
            .replace('=', " ")
    )
}

/// The query that opens `board` for analysis.
pub fn query_for_board(board: &Board, fours: FourProbability) -> String {
    let odds = (fours != FourProbability::CLASSIC).then(|| format!("&fours={}", fours.percent()));
    format!("board={board}{}", odds.unwrap_or_default())
}

/// What a query asks for, if anything. Names that sites add to links are ignored.
pub fn read(query: &str) -> Result<Option<Link>, BadLink> {
    let mut seed = None;
    let mut board = None;
    let mut choices = RuleChoices::default();
    for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
        let understood = match name.to_lowercase().as_str() {
            "seed" => agree(&mut seed, value.trim().parse().ok()),
            "board" => agree(&mut board, value.parse().ok()),
            "size" => agree(&mut choices.size, value.parse().ok()),
            "fours" => agree(&mut choices.fours, value.parse().ok()),
            "target" => agree(&mut choices.target, value.parse().ok()),
            "undo" => agree(&mut choices.undo, parse_switch(&value)),
            _ => true,
        };
        if !understood {
            return Err(BadLink {
                part: format!("{name}={}", excerpt(&value)),
            });
        }
    }
    if let Some(board) = board {
        return Ok(Some(Link::Board(
            board,
            choices.fours.unwrap_or(FourProbability::CLASSIC),
        )));
    }
    let game = |rules| NewGame {
        rules: Some(rules),
        seed,
        board: None,
    };
    Ok(choices.rules(seed).map(game).map(Link::Game))
}

/// Fills `slot`. False if there is no value, or the slot already held another.
fn agree<T: PartialEq + Copy>(slot: &mut Option<T>, value: Option<T>) -> bool {
    value.is_some_and(|value| *slot.get_or_insert(value) == value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_back_its_seed_and_rules() {
        let unusual = Rules {
            target: "64".parse().unwrap(),
            undo: false,
            ..Rules::for_size("3x5".parse().unwrap())
        };
        for rules in [Rules::default(), unusual] {
            let query = query_for(&Game::new(rules, 7)).unwrap();
            assert_eq!(
                read(&query),
                Ok(Some(Link::Game(NewGame {
                    rules: Some(rules),
                    seed: Some(7),
                    board: None
                })))
            );
        }
        assert_eq!(read("?Seed=7&fours=10%25&fbclid=x"), read("seed=7"));
        assert_eq!(read("?utm_source=x"), Ok(None));
    }

    #[test]
    fn a_link_gives_back_its_board_and_odds() {
        let board = "2,0/4,8".parse().unwrap();
        for fours in FourProbability::COMMON {
            assert_eq!(
                read(&query_for_board(&board, fours)),
                Ok(Some(Link::Board(board, fours)))
            );
        }
    }

    #[test]
    fn a_bad_link_is_named() {
        for (query, part) in [
            ("seed=7&size=99", "size=99"),
            ("seed=1&seed=2", "seed=2"),
            ("seed=", "seed="),
        ] {
            assert_eq!(read(query), Err(BadLink { part: part.into() }));
        }
    }
}
