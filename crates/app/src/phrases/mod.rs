//! The game's own things put into words.

mod challenges;
mod coach;
mod notices;
mod reasons;
mod spoken;
mod storage;

use twenty48_core::{
    FourProbability, Game, Mark, Marks, Move, Origin, Rules, Target, Tile, VariationKind,
};

pub(crate) use coach::move_value;
pub use reasons::percent;

use crate::play::Pace;
use crate::text::{Words, grouped, msg, stopwatch};
use twenty48_storage::{RuleSet, Split, Summary, VariationSummary};

impl Words {
    /// A move's name.
    pub fn direction(&self, mv: Move) -> String {
        self.say(match mv {
            Move::Left => msg::MOVE_LEFT,
            Move::Right => msg::MOVE_RIGHT,
            Move::Up => msg::MOVE_UP,
            Move::Down => msg::MOVE_DOWN,
        })
    }

    /// A number of moves.
    pub fn moves(&self, count: usize) -> String {
        self.say(msg::MoveCount {
            count: grouped(count as u64),
        })
    }

    /// A number of points.
    pub fn points(&self, score: u64) -> String {
        self.say(msg::Points {
            score: grouped(score),
        })
    }

    /// When a top tile came: the time, if it is known, and the move.
    pub fn split(&self, split: &Split) -> String {
        let turn = self.say(msg::TurnNumber { turn: split.turn });
        self.list(split.millis.map(stopwatch).into_iter().chain([turn]))
    }

    /// A game's score, top tile and length.
    pub fn result(&self, score: u64, top: Option<Tile>, moves: usize) -> String {
        let tile = self.say(msg::TopTile {
            tile: top.map_or(0, Tile::value),
        });
        self.list([self.points(score), tile, self.moves(moves)])
    }

    /// Describes what a `.vrs` file of `game` lacks, apart from its seed.
    pub fn format_vrs_losses(&self, game: &Game) -> Option<String> {
        let odds = game.rules().fours;
        let omitted_count = game.move_count() - game.turn();
        let lost_moves = (omitted_count > 0).then(|| {
            self.say(msg::ExportLosesMoves {
                moves: self.moves(omitted_count),
            })
        });
        let lost_odds =
            (odds != FourProbability::CLASSIC).then(|| self.say(msg::ExportLosesOdds { odds }));
        let losses = Vec::from_iter(lost_moves.into_iter().chain(lost_odds));
        (!losses.is_empty()).then(|| self.sentences(losses))
    }

    /// A game's rules.
    pub fn rules(&self, rules: Rules) -> String {
        let no_undo = (!rules.undo).then(|| self.say(msg::RULES_NO_UNDO));
        self.list(
            [self.rule_set(RuleSet::of(rules))]
                .into_iter()
                .chain(no_undo),
        )
    }

    /// Such as `4×4, 10% fours`. The target is named only if it is unusual.
    pub fn rule_set(
        &self,
        RuleSet {
            size,
            fours,
            target,
        }: RuleSet,
    ) -> String {
        let shape = format!("{}×{}", size.rows(), size.columns());
        let is_unusual = target != Target::for_size(size);
        let target = is_unusual.then(|| self.say(msg::RulesTarget { tile: target }));
        self.list(
            [shape, self.say(msg::RulesFours { odds: fours })]
                .into_iter()
                .chain(target),
        )
    }

    /// How `variation` of a saved game stands, where the game came from, and the help that it had.
    pub fn notes(&self, game: &Summary, variation: &VariationSummary) -> Vec<String> {
        let marks = game.metadata.marks;
        let won = variation.is_won.then(|| self.say(msg::TAG_WON));
        let unfinished = (!variation.is_finished).then(|| self.say(msg::TAG_UNFINISHED));
        let origin = match game.metadata.origin {
            Origin::Fresh => None,
            Origin::ChosenSeed => Some(self.say(msg::TAG_SEED)),
            Origin::GivenBoard => Some(self.say(msg::TAG_BOARD)),
            Origin::Import => Some(self.say(msg::TAG_IMPORT)),
            Origin::OwnImport => Some(self.say(msg::TAG_OWN_IMPORT)),
            Origin::Daily { .. } => Some(self.say(msg::TAG_DAILY)),
            Origin::DailyAgain { .. } => Some(self.say(msg::TAG_DAILY_AGAIN)),
            Origin::Level(challenge) => Some(self.level_title(&challenge)),
        };
        let count = game.variations.len();
        let lines = (count > 1).then(|| self.say(msg::LineCount { count }));
        let recovered = marks
            .has(Mark::Recovered)
            .then(|| self.say(msg::TAG_RECOVERED));
        let notes = [won, unfinished, origin, lines].into_iter().flatten();
        notes
            .chain(self.help_used(marks, variation.kind))
            .chain(recovered)
            .collect()
    }

    /// The mark on a score that was made with help.
    pub fn played_with(&self, game: &Game) -> Option<String> {
        let help = self.help_used(game.metadata().marks, game.line().kind);
        (!help.is_empty()).then(|| {
            self.say(msg::PlayedWith {
                help: self.list(help),
            })
        })
    }

    /// A length of time in its two largest units.
    pub fn duration(&self, millis: u64) -> String {
        let hours = millis / 3_600_000;
        let minutes = millis / 60_000 % 60;
        let seconds = millis / 1000 % 60;
        match (hours, minutes) {
            (0, 0) => self.say(msg::TimeSeconds { seconds }),
            (0, _) => self.say(msg::TimeMinutes { minutes, seconds }),
            _ => self.say(msg::TimeHours { hours, minutes }),
        }
    }

    /// A replay's pace.
    pub fn pace(&self, pace: Pace) -> String {
        if pace == Pace::Real {
            self.say(msg::PACE_REAL)
        } else {
            pace.to_string()
        }
    }

    fn help_used(&self, marks: Marks, kind: VariationKind) -> Vec<String> {
        let tag = |mark| match mark {
            Mark::Undo => msg::TAG_UNDO,
            Mark::Retry => msg::TAG_RETRY,
            Mark::Hints => msg::TAG_HINTS,
            Mark::Review => msg::TAG_REVIEW,
            _ if kind == VariationKind::Autoplay => msg::TAG_AUTOPLAY,
            _ => msg::TAG_SAW_AUTOPLAY,
        };
        marks.help().map(|mark| self.say(tag(mark))).collect()
    }
}
