//! Hints, and a review's verdicts.

use twenty48_coach::{
    Advice, BadSpawn, Grade, Hint, LossCause, MAX_REVIEW_MOVES, MoveProbabilities, Review,
};
use twenty48_core::{Game, Move};

use super::percent;
use crate::play::{Answer, Example, Form, Habit, Moment, NoReview};
use crate::text::{Words, grouped, msg};

/// More reasons than this are more than anyone takes in.
const REASONS_TOLD: usize = 2;

impl Words {
    /// The best move, why, and how the others compare.
    pub fn advice(&self, advice: &Advice) -> String {
        let Advice {
            hint,
            chances,
            faults,
        } = advice;
        let mut moves = hint.ranking();
        let Some(direction) = moves.next().map(|mv| self.direction(mv)) else {
            return self.say(msg::REFUSED_OVER);
        };
        let others = Vec::from_iter(moves.map(|mv| self.direction(mv)));
        let explained = faults
            .iter()
            .find_map(|(mv, reasons)| Some((*mv, reasons.first()?)));
        let choice = match explained {
            _ if others.is_empty() => self.say(msg::HintOnly { direction }),
            Some((worse, reason)) => self.say(msg::HintWhy {
                direction,
                worse: self.direction(worse),
                merit: self.merit(reason.fact),
            }),
            None if faults.is_empty() && chances.is_some() => {
                self.say(msg::HintClose { direction })
            }
            None => self.say(msg::HintBest {
                direction,
                others: self.list(others),
            }),
        };
        let chances = chances.filter(MoveProbabilities::has_nonzero).map(|it| {
            self.say(msg::HintChances {
                tile: it.goal,
                chances: self.move_values(hint, Some(it), best_first(advice).into_iter()),
            })
        });
        self.sentences([choice].into_iter().chain(chances))
    }

    /// A move's name, and the chance that it leaves if that is known.
    pub(crate) fn move_with_chance(&self, mv: Move, chance: Option<f32>) -> String {
        let chance = chance.map(|chance| format!(" · {}", percent(chance)));
        self.direction(mv) + &chance.unwrap_or_default()
    }

    /// Each move from the best, with what there is to say of it.
    pub(crate) fn moves_judged(&self, advice: &Advice) -> Vec<(Move, String)> {
        let Advice {
            hint,
            chances,
            faults,
        } = advice;
        let mut last_fact = None;
        let judged = |mv| {
            let reasons = faults.iter().find(|it| it.0 == mv).map(|it| &it.1);
            let fact = reasons.and_then(|it| Some(it.first()?.fact));
            let is_repeat = std::mem::replace(&mut last_fact, fact) == fact;
            let verdict = match (hint.best.filter(|&best| best != mv), fact) {
                (None, _) => self.say(msg::JUDGED_BEST),
                (_, Some(_)) if is_repeat => self.say(msg::JUDGED_LIKEWISE),
                (Some(best), Some(fact)) => self.reason(fact, mv, best),
                _ if reasons.is_some() => self.say(msg::JUDGED_WORSE),
                _ if chances.is_some() => self.say(msg::JUDGED_FINE),
                _ => self.say(msg::JUDGED_UNKNOWN),
            };
            let name = format!("{} {}", self.direction(mv), move_value(mv, hint, *chances));
            (mv, self.say(msg::MoveJudged { name, verdict }))
        };
        best_first(advice).into_iter().map(judged).collect()
    }

    /// Whether an answer in practice is right, and why.
    pub(crate) fn answer(&self, answer: &Answer) -> [String; 2] {
        let [played, better] = [answer.played, answer.better].map(|mv| self.direction(mv));
        let headline = if answer.is_right {
            self.say(msg::AnswerRight { played })
        } else {
            self.say(msg::AnswerWrong { better })
        };
        let reasons = answer.reasons.iter().take(REASONS_TOLD);
        [
            headline,
            self.sentences(reasons.map(|it| self.reason(it.fact, answer.worse, answer.better))),
        ]
    }

    /// Each of `moves` with its chance or, where there are none, its place in the hint's order.
    pub fn move_values(
        &self,
        hint: &Hint,
        chances: Option<MoveProbabilities>,
        moves: impl Iterator<Item = Move>,
    ) -> String {
        let valued = |mv| format!("{} {}", self.direction(mv), move_value(mv, hint, chances));
        self.list(moves.map(valued))
    }

    /// A grade's name.
    pub fn grade(&self, grade: Grade) -> String {
        self.say(match grade {
            Grade::Forced => msg::GRADE_FORCED,
            Grade::Best => msg::GRADE_BEST,
            Grade::Good => msg::GRADE_GOOD,
            Grade::Inaccuracy => msg::GRADE_INACCURACY,
            Grade::Mistake => msg::GRADE_MISTAKE,
            Grade::Blunder => msg::GRADE_BLUNDER,
        })
    }

    /// Why a game has no review.
    pub fn no_review(&self, why: NoReview) -> String {
        match why {
            NoReview::NothingToJudge => self.say(msg::NO_REVIEW),
            NoReview::TooLong => self.say(msg::ReviewTooLong {
                million: MAX_REVIEW_MOVES / 1_000_000,
            }),
        }
    }

    /// The verdict on the game if it is about this move, and otherwise the move's number and grade.
    pub fn headline(&self, moment: &Moment) -> String {
        let Moment {
            review,
            turn: judged,
            ..
        } = moment;
        let turn = judged.turn;
        let is_decisive = judged.grade == Some(Grade::Blunder);
        match (review.ending, judged.grade.map(|grade| self.grade(grade))) {
            (_, None) if !moment.is_verdict() => self.say(msg::Ungraded { turn }),
            (_, Some(grade)) if !moment.is_verdict() => {
                if review.turning_points.contains(&turn) {
                    self.say(msg::GradedTurningPoint { turn, grade })
                } else {
                    self.say(msg::Graded { turn, grade })
                }
            }
            (Some(LossCause::Mistake { .. }), _) if is_decisive => {
                self.say(msg::VerdictLost { turn })
            }
            (Some(LossCause::Mistake { .. }), _) => self.say(msg::VerdictHurt { turn }),
            (None, _) if judged.is_error() => self.say(msg::VerdictSoFar { turn }),
            (Some(_), _) if review.is_goal_out_of_reach => self.say(msg::VERDICT_LIMIT),
            _ if review.bad_luck().is_some() => self.say(msg::VerdictLuck { turn }),
            (Some(_), _) => self.say(msg::VERDICT_NO_ROOM),
            _ if review.sees_only_dead_ends() => self.say(msg::VERDICT_NO_DEAD_END),
            (None, _) => self.say(msg::VERDICT_CLEAN),
        }
    }

    /// What was played and why something else was better, the main sentence first.
    pub fn explanation(&self, moment: &Moment) -> Vec<String> {
        let Moment {
            review,
            turn,
            reasons,
            ..
        } = moment;
        let played = self.direction(turn.mv);
        let better = self.direction(turn.best());
        if moment.is_verdict() && matches!(review.ending, Some(LossCause::Luck(_))) {
            return vec![match review.bad_luck() {
                Some(BadSpawn { spawn, odds, .. }) => self.say(msg::ExplainLuck {
                    played,
                    tile: spawn.tile,
                    times: self.how_often(odds),
                }),
                None if review.is_goal_out_of_reach => {
                    self.say(msg::ExplainLimit { tile: review.goal })
                }
                None if review.sees_only_dead_ends() => self.say(msg::EXPLAIN_NO_DEAD_END),
                None => self.say(msg::EXPLAIN_NO_ROOM),
            }];
        }
        let told = reasons.iter().take(REASONS_TOLD);
        let mut sentences =
            Vec::from_iter(told.map(|it| self.reason(it.fact, turn.mv, turn.best())));
        if sentences.is_empty() {
            sentences.push(match turn.grade {
                None => self.say(msg::ExplainUnjudged { played }),
                Some(Grade::Forced) => self.say(msg::HintOnly { direction: played }),
                Some(Grade::Best) => self.say(msg::ExplainBest { played }),
                Some(Grade::Good) if turn.is_disputed => {
                    self.say(msg::ExplainDisputed { played, better })
                }
                Some(Grade::Good) => self.say(msg::ExplainGood { played, better }),
                Some(_) => self.say(msg::ExplainUnknown { played, better }),
            });
        }
        let points = turn.loss().round() as u64;
        if turn.is_error() && turn.expected.is_some() && points > 0 {
            sentences.push(self.say(msg::ExplainPoints {
                count: grouped(points),
            }));
        }
        sentences
    }

    /// The verdict on a game in a sentence or two, from the moment that it is about.
    pub fn summary(&self, verdict: Option<&Moment>) -> String {
        let Some(moment) = verdict else {
            return self.say(msg::VERDICT_NO_MOVES);
        };
        let headline = self.say(msg::Sentence {
            text: self.headline(moment),
        });
        let has_cause = moment.turn.is_error() || moment.review.ending.is_some();
        let cause = self
            .explanation(moment)
            .into_iter()
            .next()
            .filter(|_| has_cause);
        self.sentences([headline].into_iter().chain(cause))
    }

    /// The moves of a line that the coach has played out.
    pub fn line(&self, line: &Game) -> String {
        let moves = line
            .line_turns()
            .iter()
            .map(|turn| self.direction(turn.mv()));
        self.say(msg::LineAbout {
            moves: self.list(moves),
        })
    }

    /// What a review cannot see, if it has only proofs to go by.
    pub fn review_limit(&self, review: &Review) -> Option<String> {
        review
            .sees_only_dead_ends()
            .then(|| self.say(msg::ONLY_DEAD_ENDS))
    }

    /// The game's accuracy and, where values are exact, its luck and skill, each after its name.
    pub fn totals(&self, review: &Review) -> Vec<(String, String)> {
        let signed = |points: f64| {
            let sign = if points <= -0.5 { '–' } else { '+' };
            format!("{sign}{}", grouped(points.abs().round() as u64))
        };
        let totals = [
            (
                msg::ACCURACY,
                review.accuracy.map(|it| format!("{}%", it as u8)),
            ),
            (msg::LUCK, review.ledger.map(|it| signed(it.luck))),
            (msg::SKILL, review.ledger.map(|it| signed(it.skill))),
        ];
        totals
            .into_iter()
            .filter_map(|(name, value)| Some((self.say(name), value?)))
            .collect()
    }

    /// How many moves got each grade that any did, from the worst.
    pub fn grade_counts(&self, review: &Review) -> String {
        let counts = Grade::ALL
            .into_iter()
            .rev()
            .map(|it| (it, review.count(it)));
        self.list(counts.filter(|it| it.1 > 0).map(|(grade, moves)| {
            let grade = self.grade(grade);
            self.say(msg::GradeCount { moves, grade })
        }))
    }

    /// What was played in an example of a habit, and what was better.
    pub fn example(&self, example: &Example) -> String {
        self.say(msg::HabitExample {
            played: self.direction(example.played),
            better: self.direction(example.best),
        })
    }

    /// A habit's name with how common it is, and the advice against it.
    pub fn habit_found(&self, Habit { kind, games, .. }: &Habit, form: &Form) -> [String; 2] {
        let [habit, cure] = self.habit(*kind);
        let count = form.accuracies.len();
        [
            self.say(msg::HabitFound {
                count,
                games,
                habit,
            }),
            cure,
        ]
    }
}

/// The chance after `mv` or, where there are none, its place in the hint's order.
pub fn move_value(mv: Move, hint: &Hint, chances: Option<MoveProbabilities>) -> String {
    let value = match chances.filter(MoveProbabilities::has_nonzero) {
        Some(chances) => chances.after(mv).map(percent),
        None => hint
            .ranking()
            .position(|it| it == mv)
            .map(|at| format!("#{}", at + 1)),
    };
    value.unwrap_or("–".into())
}

/// The legal moves in the order of the figures that are shown for them.
fn best_first(advice: &Advice) -> Vec<Move> {
    let chance = |mv| advice.chances.and_then(|it| it.after(mv)).unwrap_or(0.0);
    let mut moves = Vec::from_iter(advice.hint.ranking());
    moves.sort_by(|&a, &b| chance(b).total_cmp(&chance(a)));
    moves
}
