//! A review that can be run incrementally, or split across threads.

use twenty48_core::{Board, FourProbability, Game, Position, Tile, Turn};

use super::accuracy::{Regret, accuracy};
use super::ending::{find_losing_move, find_turning_points, find_worst_spawn};
use super::{BadSpawn, LossCause, Review, ScoreDecomposition, TurnReview, sum};
use crate::advice::double_tile;
use crate::dead_end::list_successors;
use crate::player_models::{PlayerTarget, is_out_of_reach};
use crate::{Basis, Coach, MissingWeights, MoveProbabilities, NODES_PER_MILLISECOND, Strength};

/// After this many errors without a reason, further turning points are accepted unchecked.
const MAX_UNEXPLAINED_ERRORS: usize = 8;

/// A review in progress. It owns a copy of the turns, and any [`Coach`] can continue it.
///
/// ```
/// # use twenty48_coach::{Coach, ReviewJob, Strength};
/// # use twenty48_core::{Game, Rules};
/// # let (mut coach, mut game) = (Coach::new(), Game::new(Rules::for_size("3".parse()?), 7));
/// # coach.finish(&mut game, Strength::Fast)?;
/// let mut parts = ReviewJob::new(&game, Strength::Normal, None).split(100);
/// std::thread::scope(|scope| {
///     for part in &mut parts {
///         scope.spawn(|| part.judge(&mut Coach::new(), u64::MAX));
///     }
/// });
/// let review = ReviewJob::join(parts).step(&mut coach, u64::MAX)?;
/// assert_eq!(review, Some(coach.review(&game, Strength::Normal, None)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ReviewJob {
    fours: FourProbability,
    strength: Strength,
    target: PlayerTarget,
    start: Board,
    turns: Vec<Turn>,
    /// The reviews of a prefix of `turns`.
    judged: Vec<TurnReview>,
    /// The position before the first turn that is not in `judged`.
    position: Position,
    /// The number of the game's turns before `turns`.
    turn_offset: usize,
    /// The candidate turning points that have a reason, and those that have none.
    explained: Vec<usize>,
    unexplained: Vec<usize>,
}

fn replay_turn(position: Position, turn: &Turn) -> Position {
    position.replay(*turn).expect("a game's turns are legal")
}

impl ReviewJob {
    /// Creates the job of [`Coach::review`]. It uses several hundred bytes per move, so `game`
    /// should have at most [`MAX_REVIEW_MOVES`](crate::MAX_REVIEW_MOVES).
    pub fn new(game: &Game, strength: Strength, usual: Option<Tile>) -> Self {
        let top = game.board().max_tile().unwrap_or(Tile::TWO);
        Self {
            fours: game.rules().fours,
            strength,
            target: PlayerTarget {
                usual: usual.unwrap_or(top),
                goal: double_tile(top),
            },
            start: *game.start(),
            turns: game.turns().into(),
            judged: vec![],
            position: Position::new(*game.start()),
            turn_offset: 0,
            explained: Vec::new(),
            unexplained: Vec::new(),
        }
    }

    /// Returns the number of graded turns, and the total.
    pub fn progress(&self) -> (usize, usize) {
        (self.judged.len(), self.turns.len())
    }

    /// Runs for about `node_budget` nodes. Returns the review once it is complete, after which the
    /// job is empty. See [`NODES_PER_MILLISECOND`](crate::NODES_PER_MILLISECOND).
    pub fn step(
        &mut self,
        coach: &mut Coach,
        node_budget: u64,
    ) -> Result<Option<Review>, MissingWeights> {
        if !self.judge(coach, node_budget)? {
            return Ok(None);
        }
        let Position { board, score } = self.position;
        let Some(last) =
            coach.assess(&board, self.fours, self.strength, self.target, node_budget)?
        else {
            return Ok(None);
        };
        let hint = last.analysis.hint;
        let Some((lost_at, turning_points)) = self.confirm_turning_points(coach, node_budget)
        else {
            return Ok(None);
        };
        let ending = match lost_at {
            Some(turn) => Some(LossCause::Mistake { turn }),
            None if board.is_stuck() => match self.find_bad_spawn(coach, node_budget)? {
                Some(spawn) => Some(LossCause::Luck(spawn)),
                None => return Ok(None),
            },
            None => None,
        };
        let turns = std::mem::take(&mut self.judged);
        self.turns.clear();
        let ledger = (hint.basis == Basis::Exact).then(|| ScoreDecomposition {
            expected_at_start: turns
                .first()
                .and_then(|turn| turn.expected)
                .unwrap_or(score as f64 + hint.highest()),
            luck: sum(turns.iter().filter_map(|turn| turn.luck)),
            skill: 0.0 - sum(turns.iter().map(TurnReview::loss)),
        });
        let chance_at_end = last
            .forecast
            .map_or(0.0, |forecast| forecast.before_moving() as f32);
        Ok(Some(Review {
            basis: hint.basis,
            usual: self.target.usual,
            goal: self.target.goal,
            is_goal_out_of_reach: is_out_of_reach(self.target.goal, &self.start, self.fours),
            ending,
            turning_points,
            accuracy: hint.gives_scores.then(|| accuracy(&turns)),
            chance_at_end: hint.gives_scores.then_some(chance_at_end),
            ledger,
            turns,
        }))
    }

    /// Grades turns for about `node_budget` nodes, and returns whether all are graded.
    pub fn judge(&mut self, coach: &mut Coach, node_budget: u64) -> Result<bool, MissingWeights> {
        let limit = coach.node_count.saturating_add(node_budget.max(1));
        self.judged
            .reserve_exact(self.turns.len() - self.judged.len());
        while let Some(&turn) = self
            .turns
            .get(self.judged.len())
            .filter(|_| coach.node_count < limit)
        {
            let Some(turn_review) = self.judge_next(turn, coach, limit - coach.node_count)? else {
                break;
            };
            self.judged.push(turn_review);
            self.position = replay_turn(self.position, &turn);
        }
        Ok(self.judged.len() == self.turns.len())
    }

    /// Grades `turn`, which must be the next one, or returns `None` if `node_budget` is exhausted
    /// first.
    fn judge_next(
        &self,
        turn: Turn,
        coach: &mut Coach,
        node_budget: u64,
    ) -> Result<Option<TurnReview>, MissingWeights> {
        let Self {
            fours,
            strength,
            target,
            position,
            ..
        } = *self;
        let mv = turn.mv();
        let Some(assessment) =
            coach.assess(&position.board, fours, strength, target, node_budget)?
        else {
            return Ok(None);
        };
        let Some(judgement) = coach.grade(
            &position.board,
            fours,
            strength,
            &assessment,
            mv,
            node_budget,
        )?
        else {
            return Ok(None);
        };
        let hint = assessment.analysis.hint;
        let mut luck = None;
        if hint.basis == Basis::Exact {
            let next = replay_turn(position, &turn);
            let Some(next_hint) = coach.hint_within(&next.board, fours, strength, node_budget)?
            else {
                return Ok(None);
            };
            let actual = (next.score - position.score) as f64 + next_hint.highest();
            luck = hint.value(mv).map(|value| actual - value);
        }
        Ok(Some(TurnReview {
            turn: self.turn_offset + self.judged.len() + 1,
            mv,
            hint,
            chances: assessment
                .forecast
                .map(|forecast| MoveProbabilities::new(&forecast, target)),
            grade: judgement.grade,
            is_disputed: judgement.is_disputed,
            expected: luck.and(Some(position.score as f64 + hint.highest())),
            luck,
            lost: judgement.lost as f32,
            regret: Regret::new(mv, &assessment),
        }))
    }

    /// Returns the losing move and the turning points, or `None` if `node_budget` is exhausted
    /// first. An error without a reason is usually evaluation noise, so the next candidate replaces
    /// it.
    fn confirm_turning_points(
        &mut self,
        coach: &mut Coach,
        node_budget: u64,
    ) -> Option<(Option<usize>, Vec<usize>)> {
        let normalized_skill = coach.normalized_skill(self.start.size(), self.target.usual);
        let limit = coach.node_count.saturating_add(node_budget.max(1));
        while coach.node_count < limit {
            let lost = find_losing_move(&self.judged, &self.unexplained);
            let lost = lost.filter(|_| self.position.board.is_stuck());
            let points =
                find_turning_points(&self.judged, lost, &self.unexplained, normalized_skill);
            let is_new =
                |turn: &&usize| !self.explained.contains(turn) && !self.unexplained.contains(turn);
            let unchecked = points.iter().find(is_new);
            let Some(&turn) = unchecked.filter(|_| self.unexplained.len() < MAX_UNEXPLAINED_ERRORS)
            else {
                return Some((lost, points));
            };
            coach.node_count += NODES_PER_MILLISECOND;
            let reasons = self.judged[turn - 1].reasons(&self.board_before(turn), self.fours);
            if reasons.is_empty() {
                self.unexplained.push(turn);
            } else {
                self.explained.push(turn);
            }
        }
        None
    }

    fn board_before(&self, turn: usize) -> Board {
        let previous_turns = self.turns[..turn - 1].iter();
        previous_turns
            .fold(Position::new(self.start), replay_turn)
            .board
    }

    /// Returns the spawn that contributed most to the loss, if any. The outer `None` means that
    /// `node_budget` is exhausted.
    fn find_bad_spawn(
        &self,
        coach: &mut Coach,
        node_budget: u64,
    ) -> Result<Option<Option<BadSpawn>>, MissingWeights> {
        let Some(number) = find_worst_spawn(&self.judged) else {
            return Ok(Some(None));
        };
        let turn = self.turns[number - 1];
        let before = self.board_before(number);
        let afterstate = before.slide(turn.mv()).expect("the turn is legal").board;
        // Each board with its probability, and the win probability on it, which is `None` after a
        // loss.
        let mut outcomes = Vec::new();
        for (board, odds) in list_successors(&afterstate, self.fours) {
            let Some(assessment) =
                coach.assess(&board, self.fours, self.strength, self.target, node_budget)?
            else {
                return Ok(None);
            };
            let is_alive = assessment.analysis.hint.best.is_some();
            let win_probability =
                is_alive.then(|| assessment.forecast.map(|forecast| forecast.best));
            outcomes.push((board, odds, win_probability));
        }
        let spawn = turn.spawn();
        // An imported game may contain a spawn that is impossible under `fours`.
        let actual = outcomes
            .iter()
            .find(|(board, ..)| *board == afterstate.with(spawn.at, spawn.tile));
        Ok(Some(actual.map(|(.., actual_probability)| {
            BadSpawn {
                turn: number,
                spawn,
                odds: sum(outcomes
                    .iter()
                    .filter(|(.., probability)| probability <= actual_probability)
                    .map(|&(_, odds, _)| odds)),
            }
        })))
    }

    /// Splits the job into one or more parts, each with at most `turns` turns to grade.
    pub fn split(mut self, turns: usize) -> Vec<Self> {
        let first_end = self
            .judged
            .len()
            .saturating_add(turns.max(1))
            .min(self.turns.len());
        let rest = self.turns.split_off(first_end);
        let mut parts = vec![self];
        for turns in rest.chunks(turns.max(1)) {
            let last = &parts[parts.len() - 1];
            let position = last.turns[last.judged.len()..]
                .iter()
                .fold(last.position, replay_turn);
            let turn_offset = last.turn_offset + last.turns.len();
            parts.push(Self {
                turns: turns.into(),
                judged: Vec::new(),
                position,
                turn_offset,
                explained: Vec::new(),
                unexplained: Vec::new(),
                ..*last
            });
        }
        parts
    }

    /// Joins the parts from [`ReviewJob::split`], in order. Any results after an unfinished part are
    /// discarded.
    ///
    /// # Panics
    /// If there are no parts.
    pub fn join(parts: impl IntoIterator<Item = Self>) -> Self {
        let append = |mut joined: Self, part: Self| {
            if joined.judged.len() == joined.turns.len() {
                joined.judged.extend(part.judged);
                joined.position = part.position;
            }
            joined.turns.extend(part.turns);
            joined
        };
        parts
            .into_iter()
            .reduce(append)
            .expect("a job splits into at least one part")
    }
}
