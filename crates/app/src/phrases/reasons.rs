//! Why one move is better than another, and how often things happen.

use twenty48_coach::{DeadEnd, Fact, ReasonKind};
use twenty48_core::Move;

use crate::text::{Words, msg};

/// The numbers of tries that odds are told in. The first that is near enough is taken.
const TRIES: [u32; 11] = [2, 3, 4, 5, 10, 20, 30, 40, 50, 100, 1000];
/// In more tries than this, a simpler figure is better than the exact one.
const MOST_EXACT_TRIES: u32 = 20;
/// Near enough is within this share of the chance, or of the chance of the opposite.
const NEAR_ENOUGH: f64 = 0.12;
/// Exact chances are sums of fractions, which round.
const ROUNDING: f64 = 1e-9;

/// A chance as a percentage. One that is not certain never looks so.
pub fn percent(chance: f32) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".into(),
        100.0 if chance < 1.0 => ">99%".into(),
        percent => format!("{percent}%", percent = percent as u8),
    }
}

impl Words {
    /// Such as `9 times in 10`.
    pub(super) fn how_often(&self, chance: f64) -> String {
        if chance <= ROUNDING {
            return self.say(msg::OFTEN_NEVER);
        }
        if chance >= 1.0 - ROUNDING {
            return self.say(msg::OFTEN_ALWAYS);
        }
        let fraction = |tries: u32| {
            let count = ((chance * f64::from(tries)).round() as u32).clamp(1, tries - 1);
            (
                count,
                tries,
                (f64::from(count) / f64::from(tries) - chance).abs(),
            )
        };
        let within = |error: f64| TRIES.map(fraction).into_iter().find(|it| it.2 <= error);
        let near = || within(NEAR_ENOUGH * chance.min(1.0 - chance));
        let exact = within(ROUNDING).filter(|it| it.1 <= MOST_EXACT_TRIES);
        let (count, tries, error) = exact.or_else(near).unwrap_or(fraction(1000));
        let times = self.say(msg::OftenTimes { count, tries });
        if error <= ROUNDING {
            times
        } else {
            self.say(msg::OftenAbout { times })
        }
    }

    fn how_seldom(&self, chance: f64) -> String {
        let times = self.how_often(chance);
        if chance <= ROUNDING {
            times
        } else {
            self.say(msg::OftenOnly { times })
        }
    }

    /// A `fact` about the moves `played` and `better`, as a sentence.
    pub fn reason(&self, fact: Fact, played: Move, better: Move) -> String {
        let played = &self.direction(played);
        let better = &self.direction(better);
        let odds = |chance, instead| (self.how_often(chance), self.how_seldom(instead));
        match fact {
            Fact::DeadEnd(DeadEnd {
                within,
                chance,
                instead,
            }) => {
                let (chance, instead) = odds(chance, instead);
                self.say(msg::ReasonDeadEnd {
                    count: within,
                    played,
                    better,
                    chance,
                    instead,
                })
            }
            Fact::CornerLeft(tile) => self.say(msg::ReasonCornerLeft {
                played,
                better,
                tile,
            }),
            Fact::CornerMissed(tile) => self.say(msg::ReasonCornerMissed {
                played,
                better,
                tile,
            }),
            Fact::ForcedOut {
                tile,
                chance,
                instead,
            } => {
                let (chance, instead) = odds(chance, instead);
                self.say(msg::ReasonForced {
                    played,
                    better,
                    tile,
                    chance,
                    instead,
                })
            }
            Fact::SideLeft { tile, top } => self.say(msg::ReasonSide {
                played,
                better,
                tile,
                top,
            }),
            Fact::Buried(tile) => self.say(msg::ReasonBuried {
                played,
                better,
                tile,
            }),
            Fact::MergeMissed(tile) => self.say(msg::ReasonMerge {
                played,
                better,
                tile,
            }),
            Fact::PairMissed(tile) => self.say(msg::ReasonPair {
                played,
                better,
                tile,
            }),
            Fact::ChainMissed {
                tile,
                moves,
                chance,
                instead,
            } => {
                let (chance, instead) = odds(chance, instead);
                self.say(msg::ReasonChain {
                    count: moves,
                    played,
                    better,
                    tile,
                    chance,
                    instead,
                })
            }
            Fact::Stranded(tile) => {
                let double = 2 * tile.value();
                self.say(msg::ReasonStranded {
                    played,
                    better,
                    tile,
                    double,
                })
            }
            Fact::NoMerge { chance, instead } => {
                let (chance, instead) = odds(chance, instead);
                self.say(msg::ReasonNoMerge {
                    played,
                    better,
                    chance,
                    instead,
                })
            }
            Fact::Crowded {
                moves: 1,
                room,
                instead,
            } => {
                let [count, instead] = [room, instead].map(|cells| cells as u8);
                self.say(msg::ReasonCrowded {
                    count,
                    played,
                    better,
                    instead,
                })
            }
            Fact::Crowded {
                moves,
                room,
                instead,
            } => {
                let [room, instead] = [room, instead].map(tenths);
                self.say(msg::ReasonCrowdedLater {
                    count: moves,
                    played,
                    better,
                    room,
                    instead,
                })
            }
        }
    }

    /// What the better move does by a `fact`, as the end of a sentence.
    pub(super) fn merit(&self, fact: Fact) -> String {
        match fact {
            Fact::DeadEnd(_) => self.say(msg::MERIT_DEAD_END),
            Fact::CornerLeft(tile) | Fact::CornerMissed(tile) => {
                self.say(msg::MeritCorner { tile })
            }
            Fact::ForcedOut { tile, .. } => self.say(msg::MeritForced { tile }),
            Fact::SideLeft { tile, .. } => self.say(msg::MeritSide { tile }),
            Fact::Buried(_) => self.say(msg::MERIT_BURIED),
            Fact::MergeMissed(tile) => self.say(msg::MeritMerge { tile }),
            Fact::PairMissed(tile) => self.say(msg::MeritPair { tile }),
            Fact::ChainMissed { tile, .. } => self.say(msg::MeritChain { tile }),
            Fact::Stranded(tile) => self.say(msg::MeritStranded {
                tile,
                double: 2 * tile.value(),
            }),
            Fact::NoMerge { .. } => self.say(msg::MERIT_NO_MERGE),
            Fact::Crowded { .. } => self.say(msg::MERIT_CROWDED),
        }
    }

    /// A kind of fault in a few words, and a line of advice against it.
    pub fn habit(&self, kind: ReasonKind) -> [String; 2] {
        match kind {
            ReasonKind::DeadEnd => [msg::HABIT_DEAD_END, msg::CURE_DEAD_END],
            ReasonKind::Corner => [msg::HABIT_CORNER, msg::CURE_CORNER],
            ReasonKind::Forced => [msg::HABIT_FORCED, msg::CURE_FORCED],
            ReasonKind::Side => [msg::HABIT_SIDE, msg::CURE_SIDE],
            ReasonKind::Buried => [msg::HABIT_BURIED, msg::CURE_BURIED],
            ReasonKind::MissedMerge => [msg::HABIT_MERGE, msg::CURE_MERGE],
            ReasonKind::MissedPair => [msg::HABIT_PAIR, msg::CURE_PAIR],
            ReasonKind::MissedChain => [msg::HABIT_CHAIN, msg::CURE_CHAIN],
            ReasonKind::Stranded => [msg::HABIT_STRANDED, msg::CURE_STRANDED],
            ReasonKind::NoMerge => [msg::HABIT_NO_MERGE, msg::CURE_NO_MERGE],
            ReasonKind::Crowded => [msg::HABIT_CROWDED, msg::CURE_CROWDED],
        }
        .map(|message| self.say(message))
    }
}

fn tenths(value: f64) -> String {
    let tenths = (10.0 * value).round() as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn odds_are_told_in_small_numbers_and_say_when_they_are_rounded() {
        let words = Words::new(Language::ENGLISH);
        let cases = [
            (0.0, "never"),
            (0.1 + 0.9, "every time"),
            (0.9, "9 times in 10"),
            (0.05, "1 time in 20"),
            (0.45, "9 times in 20"),
            (0.81, "about 4 times in 5"),
            (0.345, "about 1 time in 3"),
            (0.9999, "about 999 times in 1000"),
        ];
        for (chance, text) in cases {
            assert_eq!(words.how_often(chance), text);
        }
        assert_eq!(
            [0.0, 0.001, 0.456, 0.999, 1.0].map(percent),
            ["0%", "<1%", "46%", ">99%", "100%"]
        );
    }
}
