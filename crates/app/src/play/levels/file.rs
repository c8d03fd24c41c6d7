//! Reading the file of levels.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use configparser::ini::Ini;
use twenty48_coach::ReasonKind;
use twenty48_core::{Challenge, Goal, Move, Tile};

use super::Level;

/// One section's lines.
struct Lines(BTreeMap<String, String>);

impl Level {
    /// The levels in the text of a `levels.ini`, or what is wrong with it.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, String> {
        let mut ini = Ini::new();
        ini.set_inline_comment_symbols(Some(&[]));
        let mut sections = ini.read(text.into())?;
        let level = |number| {
            let lines = sections
                .remove(&format!("level {number}"))
                .ok_or(format!("[level {number}] is missing"))?;
            let lines = lines
                .into_iter()
                .map(|(key, value)| (key, value.unwrap_or_default()));
            Lines(lines.collect())
                .level(number)
                .map_err(|fault| format!("level {number}: {fault}"))
        };
        (1..=ini.sections().len()).map(level).collect()
    }
}

impl Lines {
    fn level(mut self, number: usize) -> Result<Level, String> {
        let goal = parse_goal(&self.take::<String>("goal")?)
            .ok_or("the goal is not tile, corner, hold, score, clear or room, and a number")?;
        let challenge = Challenge {
            level: self.take("id")?,
            goal,
            par: self.take("par")?,
            limit: self.take("limit")?,
        };
        let solution = self
            .0
            .remove("solution")
            .unwrap_or_default()
            .chars()
            .map(Move::from_initial)
            .collect::<Option<_>>();
        let solution = solution.ok_or("the solution is not made of l, r, u and d")?;
        let kind = |name: String| ReasonKind::ALL.into_iter().find(|kind| kind.name() == name);
        let lesson = self
            .0
            .remove("lesson")
            .map(|name| kind(name).ok_or("the lesson is no kind of reason"));
        Ok(Level {
            lesson: lesson.transpose()?,
            number,
            challenge,
            board: self.take("board")?,
            seed: self.take("seed")?,
            solution,
            texts: self.0,
        })
    }

    fn take<T: FromStr<Err: Display>>(&mut self, key: &str) -> Result<T, String> {
        let text = self
            .0
            .remove(key)
            .ok_or_else(|| format!("{key} is missing"))?;
        text.parse().map_err(|fault| format!("{key}: {fault}"))
    }
}

fn parse_goal(text: &str) -> Option<Goal> {
    let (kind, amount) = text.split_once(' ')?;
    let amount: u64 = amount.trim().parse().ok()?;
    Some(match kind {
        "tile" => Goal::Tile(Tile::from_value(amount)?),
        "corner" => Goal::Corner(Tile::from_value(amount)?),
        "hold" => Goal::Hold(Tile::from_value(amount)?),
        "score" => Goal::Score(amount),
        "clear" => Goal::Clear(amount.try_into().ok()?),
        "room" => Goal::EmptyCells(amount.try_into().ok()?),
        _ => return None,
    })
}
