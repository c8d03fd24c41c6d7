//! Reviewing a player's finished games one after another, in steps short enough for a frame.

use std::collections::HashMap;

use twenty48_coach::{Coach, MAX_REVIEW_MOVES, Review, ReviewJob, Strength, is_measured};
use twenty48_core::{Cursor, Game, Rules, Tile};

use super::digest::{Digest, Subject};
use super::practice::Sifting;
use super::{Form, Job, Moment};
use crate::play::job::STEP_WORK;
use twenty48_storage::{Cache, Exercise, Library, RuleSet, Summary};

const DIGESTS: Cache = Cache {
    path: "reviews",
    schema_version: 2,
};
/// How many of the latest games show a player's form, and how many are looked through for practice.
const FORM_GAMES: usize = 20;
const PRACTICE_GAMES: usize = 200;
const MOST_DIGESTS: usize = 2 * PRACTICE_GAMES;

/// The work of reviewing some games.
pub struct Survey {
    /// Last played first.
    games: Vec<(Summary, Subject)>,
    strength: Strength,
    /// Oldest first.
    digests: Vec<Digest>,
    has_new_digests: bool,
    /// How many of the games have been dealt with.
    done: usize,
    in_hand: Option<Stage>,
}

enum Stage {
    Reviewing(Game, ReviewJob),
    /// With the number of turns whose reasons have been found.
    Explaining(Game, Review, Box<Digest>, usize),
    Sifting(Sifting, Box<Digest>),
}

impl Survey {
    /// A survey of the player's latest finished games by `rule_set`.
    pub fn new(rule_set: RuleSet, library: &mut Library, strength: Strength) -> Self {
        Self::of_latest(
            FORM_GAMES,
            |rules| RuleSet::of(rules) == rule_set,
            library,
            strength,
        )
    }

    pub(super) fn of_all_games(library: &mut Library, strength: Strength) -> Self {
        Self::of_latest(PRACTICE_GAMES, |_| true, library, strength)
    }

    pub(super) fn has_been_made(library: &Library) -> bool {
        matches!(library.store().revision(DIGESTS.path), Ok(Some(_)))
    }

    fn of_latest(
        most: usize,
        is_wanted: impl Fn(Rules) -> bool,
        library: &mut Library,
        strength: Strength,
    ) -> Self {
        let digests = DIGESTS.read(library.store());
        let history = library.wait_for_history();
        let games = history.finished_games().filter(|&(game, index)| {
            is_wanted(game.rules)
                && is_measured(game.rules.size, game.rules.fours)
                && game.variations[index].move_count <= MAX_REVIEW_MOVES
        });
        let mut levels = HashMap::new();
        let mut subject = |game: &Summary, index: usize| {
            let Rules { size, fours, .. } = game.rules;
            let level = levels.entry((size, fours));
            Subject {
                game: game.key,
                line: index,
                moves: game.variations[index].move_count,
                usual: *level.or_insert_with(|| history.median_max_tile(size, fours)),
                strength: strength as u8,
            }
        };
        let mut survey = Self {
            games: games
                .take(most)
                .map(|(game, index)| (game.clone(), subject(game, index)))
                .collect(),
            strength,
            digests,
            has_new_digests: false,
            done: 0,
            in_hand: None,
        };
        survey.pass_known_games();
        survey
    }

    /// How much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.done as f32 / self.games.len().max(1) as f32
    }

    /// Whether no work is left.
    pub fn is_done(&self) -> bool {
        self.done == self.games.len()
    }

    /// The form that the games which have been dealt with show, for a player of the level `usual`.
    pub fn form(&self, usual: Option<Tile>) -> Form {
        Form::of(&Vec::from_iter(self.digested()), usual)
    }

    /// The mistakes in those games that can be practised, the latest game's first.
    pub(super) fn exercises(&self) -> impl Iterator<Item = Exercise> {
        self.digested()
            .flat_map(|(_, digest)| digest.exercises.iter().copied())
    }

    /// Stores what has been found, for the next survey.
    pub(super) fn keep_digests(&mut self, library: &mut Library) {
        if std::mem::take(&mut self.has_new_digests) {
            let oldest = self.digests.len().saturating_sub(MOST_DIGESTS);
            let digests = self.digests[oldest..].to_vec();
            library.enqueue_write(move |store| DIGESTS.write(store, &digests));
        }
    }

    fn digested(&self) -> impl Iterator<Item = (&Summary, &Digest)> {
        let done = self.games[..self.done].iter();
        done.filter_map(|(game, subject)| Some((game, self.digest(subject)?)))
    }

    fn digest(&self, subject: &Subject) -> Option<&Digest> {
        self.digests
            .iter()
            .find(|digest| digest.subject == *subject)
    }

    fn pass_known_games(&mut self) {
        let rest = self.games[self.done..].iter();
        self.done += rest.take_while(|it| self.digest(&it.1).is_some()).count();
    }

    /// The stage that follows a little work on `stage`; none once the game is dealt with.
    fn advance(
        &mut self,
        stage: Stage,
        subject: Subject,
        library: &mut Library,
        coach: &mut Coach,
    ) -> Option<Stage> {
        Some(match stage {
            Stage::Reviewing(game, mut job) => {
                match job
                    .step(coach, STEP_WORK)
                    .expect("the coach has its weights")
                {
                    Some(review) => {
                        let digest = Digest::begun(subject, &review);
                        Stage::Explaining(game, review, digest.into(), 0)
                    }
                    None => Stage::Reviewing(game, job),
                }
            }
            Stage::Explaining(mut game, review, mut digest, explained) => {
                let Some(turn) = review.turns[explained..]
                    .iter()
                    .find(|it| it.is_error())
                    .map(|it| it.turn)
                else {
                    return Some(Stage::Sifting(Sifting::new(&review, &mut game), digest));
                };
                digest.add(&Moment::at(turn, &review, &mut game)?);
                Stage::Explaining(game, review, digest, turn)
            }
            Stage::Sifting(mut sifting, digest) if sifting.rules().is_some() => {
                sifting.step(library, coach);
                Stage::Sifting(sifting, digest)
            }
            Stage::Sifting(sifting, digest) => {
                self.digests.push(Digest {
                    exercises: sifting.found().into(),
                    ..*digest
                });
                self.has_new_digests = true;
                return None;
            }
        })
    }
}

impl Job for Survey {
    fn rules(&self) -> Option<Rules> {
        self.games.get(self.done).map(|(game, _)| game.rules)
    }

    fn step(&mut self, library: &mut Library, coach: &mut Coach) {
        let Some(&(_, subject)) = self.games.get(self.done) else {
            return;
        };
        self.in_hand = match self.in_hand.take() {
            Some(stage) => self.advance(stage, subject, library, coach),
            // A game that does not open is named by the history, and left out here.
            None => library.read_game(subject.game).ok().map(|mut game| {
                let line = subject.line.min(game.lines().len() - 1);
                game.go_to(Cursor {
                    line,
                    turn: subject.moves,
                });
                let job = ReviewJob::new(&game, self.strength, subject.usual);
                Stage::Reviewing(game, job)
            }),
        };
        if self.in_hand.is_none() {
            self.done += 1;
            self.pass_known_games();
        }
        if self.is_done() {
            self.keep_digests(library);
        }
    }
}
