//! A round of practice: which positions are asked, and what becomes of the answers.

mod question;
mod sifting;

use std::collections::VecDeque;

use twenty48_coach::{Coach, Strength};
use twenty48_core::{Board, FourProbability, Move, Rules, Tile};

pub(crate) use question::{Answer, Question};
pub(crate) use sifting::Sifting;

use crate::play::job::STEP_WORK;
use crate::play::{Job, Survey};
use twenty48_storage::{Deck, Exercise, Library};

/// A round is filled up to so many with new positions. Those that are due may make it longer.
const ROUND: usize = 5;
const LONGEST_ROUND: usize = 10;
/// The level that our own positions are judged at.
const NEWCOMER: Tile = Tile::from_value(256).expect("it is a tile");

/// The positions that we made, for players who have too few mistakes of their own.
pub fn starter_positions() -> impl Iterator<Item = Board> {
    let lines = include_str!("../../../positions.txt").lines();
    lines
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.parse().expect("positions.txt is valid"))
}

pub(crate) struct Drill {
    deck: Deck,
    /// While the player's games are being looked through for more.
    survey: Option<Survey>,
    /// The first is the one being asked.
    waiting: VecDeque<Exercise>,
    question: Option<Question>,
    answer: Option<Answer>,
    /// Whether each answer so far was right.
    results: Vec<bool>,
}

impl Drill {
    /// A round of just these.
    pub fn of(exercises: &[Exercise], library: &Library) -> Self {
        Self {
            deck: library.deck().clone(),
            survey: None,
            waiting: exercises.iter().copied().collect(),
            question: None,
            answer: None,
            results: Vec::new(),
        }
    }

    /// A round of those that are due, then of new ones from the player's games, then of ours.
    pub fn of_all_games(library: &mut Library, strength: Strength) -> Self {
        let mut drill = Self::of(&[], library);
        drill.waiting = drill
            .deck
            .due_exercises(library.host().local_day())
            .take(LONGEST_ROUND)
            .collect();
        drill.survey = Some(Survey::of_all_games(library, strength));
        drill.take_new_exercises(library);
        drill
    }

    /// The position in hand, once it is ready.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// What the player's move on it was worth, once they have made one.
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// How far the search of the player's games has come, while it goes on.
    pub fn progress(&self) -> Option<f32> {
        self.survey
            .as_ref()
            .map(|_| self.waiting.len() as f32 / ROUND as f32)
    }

    /// The number of the position in hand, and how many the round has.
    pub fn place(&self) -> (usize, usize) {
        let done = self.results.len() - usize::from(self.answer.is_some());
        (done + 1, done + self.waiting.len())
    }

    /// Whether each answer was right, once there is nothing more to ask.
    pub fn results(&self) -> Option<&[bool]> {
        (self.survey.is_none() && self.waiting.is_empty()).then_some(&self.results)
    }

    /// Takes the player's move as their answer, unless it changes nothing or they have given one.
    pub fn play(&mut self, mv: Move, library: &mut Library) {
        let question = self.question.as_ref().filter(|_| self.answer.is_none());
        let Some((question, answer)) = question.and_then(|it| Some((it, it.judge(mv)?))) else {
            return;
        };
        let host = library.host();
        self.deck.record_answer(
            question.exercise,
            answer.is_right,
            host.local_day(),
            (host.now)(),
        );
        self.results.push(answer.is_right);
        self.answer = Some(answer);
        library.save_deck(self.deck.clone());
    }

    /// Goes on from a position that has been answered.
    pub fn next(&mut self) {
        if self.answer.take().is_some() {
            self.question = None;
            self.waiting.pop_front();
        }
    }

    fn take_new_exercises(&mut self, library: &mut Library) {
        let Some(survey) = &mut self.survey else {
            return;
        };
        let starter = |board| Exercise {
            board,
            fours: FourProbability::CLASSIC,
            median_max_tile: NEWCOMER,
        };
        let starters = survey
            .is_done()
            .then(starter_positions)
            .into_iter()
            .flatten();
        for exercise in survey.exercises().chain(starters.map(starter)) {
            if self.waiting.len() >= ROUND {
                break;
            }
            if self.deck.answer_count(&exercise) == 0 && !self.waiting.contains(&exercise) {
                self.waiting.push_back(exercise);
            }
        }
        if self.waiting.len() >= ROUND || survey.is_done() {
            survey.keep_digests(library);
            self.survey = None;
        }
    }
}

impl Job for Drill {
    fn rules(&self) -> Option<Rules> {
        if let Some(survey) = &self.survey {
            return survey.rules();
        }
        let Exercise { board, fours, .. } =
            *self.waiting.front().filter(|_| self.question.is_none())?;
        Some(Rules {
            fours,
            ..Rules::for_size(board.size())
        })
    }

    fn step(&mut self, library: &mut Library, coach: &mut Coach) {
        if let Some(survey) = &mut self.survey {
            let progress = survey.progress();
            survey.step(library, coach);
            if survey.progress() > progress {
                self.take_new_exercises(library);
            }
            return;
        }
        let Some(&next) = self.waiting.front() else {
            return;
        };
        let puzzle = coach.puzzle_within(&next.board, next.fours, next.median_max_tile, STEP_WORK);
        match puzzle.expect("the coach has its weights") {
            Some(Some(puzzle)) => {
                self.question = Some(Question::new(next, puzzle, self.deck.answer_count(&next)))
            }
            Some(None) => {
                self.deck.retire_exercise(&next, (library.host().now)());
                library.save_deck(self.deck.clone());
                self.waiting.pop_front();
            }
            None => {}
        }
    }
}
