//! The pictures of a review or of practice, for their screens and for the `review` command.

use twenty48_coach::{MoveProbabilities, Reason, Review};
use twenty48_core::{Cell, Move};

use super::{Diagram, Plot, Tone};
use crate::phrases::percent;
use crate::play::{Answer, Moment, Question};
use crate::text::{Words, msg};

/// What the top of a graph can stand for. Anything less would blow small changes up.
const TOPS: [f32; 4] = [0.2, 0.4, 0.6, 1.0];

impl Diagram {
    /// Two boards that show what happened at a move: after it and after a better one, around a
    /// spawn that is blamed, or else just before it and after.
    pub fn pair(moment: &Moment, words: &Words) -> [Self; 2] {
        let Moment {
            review,
            turn,
            board,
            reasons,
        } = moment;
        let after = |mv: Move| board.slide(mv).expect("the move is legal").board;
        let chances = turn.chances.filter(MoveProbabilities::has_nonzero);
        let named = |mv: Move| words.move_with_chance(mv, chances.and_then(|it| it.after(mv)));
        let marks =
            |of: fn(&Reason) -> &Vec<Cell>| reasons.first().map(of).cloned().unwrap_or_default();
        let tone = if turn.is_error() {
            Tone::Bad
        } else {
            Tone::Plain
        };
        let played = Self {
            label: tone.text(words.say(msg::DiagramPlayed {
                name: named(turn.mv),
            })),
            tiles: after(turn.mv),
            marks: marks(|it| &it.after_played),
        };
        if let Some(bad) = review.bad_luck().filter(|_| moment.is_verdict()) {
            let spawned = Self {
                label: Tone::Bad.text(words.say(msg::DiagramSpawn {
                    tile: bad.spawn.tile,
                })),
                tiles: played.tiles.with(bad.spawn.at, bad.spawn.tile),
                marks: vec![bad.spawn.at],
            };
            return [played, spawned];
        }
        if turn.grade.is_none() || turn.best() == turn.mv {
            let before = Self {
                label: Tone::Muted.text(words.say(msg::DIAGRAM_BEFORE)),
                tiles: *board,
                marks: Vec::new(),
            };
            return [before, played];
        }
        let name = named(turn.best());
        let label = if turn.is_error() {
            words.say(msg::DiagramBetter { name })
        } else {
            words.say(msg::DiagramCoach { name })
        };
        let better = Self {
            label: Tone::Good.text(label),
            tiles: after(turn.best()),
            marks: marks(|it| &it.after_better),
        };
        [played, better]
    }

    /// The boards after the player's answer and after the move that it is compared with.
    pub(crate) fn of_answer(question: &Question, answer: &Answer, words: &Words) -> [Self; 2] {
        let reason = answer.reasons.first();
        let diagram = |mv: Move, tone: Tone, marks: Option<&Vec<Cell>>| {
            let name = words.move_with_chance(mv, question.chance(mv));
            let label = match tone {
                _ if mv == answer.played => words.say(msg::DiagramPlayed { name }),
                Tone::Good => words.say(msg::DiagramBetter { name }),
                _ => words.say(msg::DiagramWorse { name }),
            };
            Self {
                label: tone.text(label),
                tiles: question.board.slide(mv).expect("the move is legal").board,
                marks: marks.cloned().unwrap_or_default(),
            }
        };
        let better = diagram(answer.better, Tone::Good, reason.map(|it| &it.after_better));
        let worse = diagram(answer.worse, Tone::Bad, reason.map(|it| &it.after_played));
        if answer.is_right {
            [better, worse]
        } else {
            [worse, better]
        }
    }
}

impl Plot {
    /// The player's chance of the goal over a game, in about `most` points; none where values only
    /// rank, or there is no chance. Each point is the mean of the turns up to the next, but for the end and the fall at
    /// each turning point or bad spawn, which are as they were.
    pub fn of_chances(review: &Review, most: usize, words: &Words) -> Option<Self> {
        let chances = Vec::from_iter(review.chances());
        let &end = chances.last().filter(|_| !review.is_goal_out_of_reach)?;
        let last = review.turns.len();
        let luck = review.bad_luck().map(|it| it.turn);
        let marked = Vec::from_iter(review.turning_points.iter().copied().chain(luck));
        let step = last.div_ceil(most - 1).max(1);
        let exact = marked
            .iter()
            .flat_map(|&turn| [turn, turn + 1])
            .chain([last + 1]);
        let exact = exact.map(|turn| (turn, chances[turn - 1]));
        let mean = |run: &[f32]| run.iter().sum::<f32>() / run.len() as f32;
        let means = (1..)
            .step_by(step)
            .zip(chances[..last].chunks(step).map(mean));
        let is_clear = |&(turn, _): &(usize, f32)| {
            turn == 1
                || !marked
                    .iter()
                    .any(|at| (turn..turn + step + 1).contains(&(at + 1)))
        };
        let mut points = Vec::from_iter(exact.chain(means.filter(is_clear)));
        points.sort_by_key(|&(turn, _)| turn);
        points.dedup_by_key(|point| point.0);
        let peak = chances.iter().copied().fold(0.0, f32::max);
        let top = TOPS.into_iter().find(|&top| peak <= top).unwrap_or(1.0);
        let label = words.say(msg::ChanceOf { tile: review.goal });
        Some(Self {
            note: words.say(msg::AsAPlayer { tile: review.usual }),
            summary: words.say(msg::ChanceSummary {
                tile: review.goal,
                usual: review.usual,
                start: percent(chances[0]),
                peak: percent(peak),
                end: percent(end),
            }),
            label,
            points: Vec::from_iter(
                points
                    .into_iter()
                    .map(|(turn, it)| (turn.min(last), it / top)),
            ),
            scale: [0.0, top / 2.0, top].map(percent),
            marked,
        })
    }
}
