//! How often play that follows one simple rule solves a level.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use twenty48_app::Level;
use twenty48_coach::ReasonKind;
use twenty48_core::{Move, Outcome};

use super::pupil::merit;

pub const TRIES: usize = 1000;

/// A rule to play by.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// Any legal move.
    Random,
    /// Left or down at random, else right, else up. Levels keep their large tiles that way.
    Corner,
    /// What one lesson says.
    Pupil(ReasonKind),
}

/// So many attempts at `level`, each with its moves if it solved it.
pub fn attempts(
    level: &Level,
    style: Style,
    seed: u64,
    tries: usize,
) -> impl Iterator<Item = Option<Vec<Move>>> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let opening = level.game();
    (0..tries).map(move |_| {
        let mut game = opening.clone();
        while game.outcome().is_none() {
            let mut order = [Move::Left, Move::Down, Move::Right, Move::Up];
            order[..if let Style::Corner = style { 2 } else { 4 }].shuffle(&mut random);
            if let Style::Pupil(lesson) = style {
                order.sort_by_cached_key(|&mv| std::cmp::Reverse(merit(lesson, game.board(), mv)));
            }
            order.into_iter().any(|mv| game.advance(mv).is_ok());
        }
        (game.outcome() != Some(Outcome::Failed))
            .then(|| game.turns().iter().map(|turn| turn.mv()).collect())
    })
}

/// The percentage of tries that earn a star.
pub fn solved_percent(level: &Level, style: Style) -> f64 {
    100.0 * attempts(level, style, 0, TRIES).flatten().count() as f64 / TRIES as f64
}

/// The highest par that a level with so short a solution may have.
pub fn loosest_par(shortest: usize) -> u32 {
    (shortest + (shortest / 4).max(2)) as u32
}

#[cfg(test)]
mod tests {
    use twenty48_app::solve_level;

    use super::*;

    #[test]
    fn a_lesson_is_passed_by_its_advice_and_not_by_chance() {
        for kind in ReasonKind::ALL {
            let lesson = Level::teaching(kind);
            let [pupil, random] =
                [Style::Pupil(kind), Style::Random].map(|it| solved_percent(lesson, it));
            assert!(
                pupil >= 80.0 && random <= 20.0,
                "{kind:?}: {pupil}% and {random}%"
            );
        }
    }

    #[test]
    fn no_par_is_far_from_the_shortest_solution() {
        for level in Level::all() {
            let found = solve_level(&level.game(), 2000).unwrap();
            let shortest = found.len().min(level.solution.len());
            assert!(
                level.challenge.par <= loosest_par(shortest),
                "level {} falls in {shortest}",
                level.number
            );
        }
    }

    #[test]
    fn after_the_lessons_levels_grow_harder_until_chance_seldom_solves_them() {
        let ease =
            |level| solved_percent(level, Style::Random) + solved_percent(level, Style::Corner);
        let eases = Vec::from_iter(Level::all().iter().filter(|it| !it.is_lesson()).map(ease));
        assert!(
            eases
                .array_windows()
                .all(|[first, next]| *next <= first + 3.0),
            "{eases:?}"
        );
        assert!(
            eases[eases.len() - 8..].iter().all(|&ease| ease <= 8.0),
            "{eases:?}"
        );
    }
}
