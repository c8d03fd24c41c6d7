//! Grades. A move is graded by the fraction of the player's win probability that it loses, so one
//! scale serves all stages of a game. The thresholds are stricter for stronger players.

use crate::DeadEnd;

/// The minimum lost fractions for an inaccuracy, a mistake and a blunder.
const BEGINNER_THRESHOLDS: [f64; 3] = [0.15, 0.3, 0.5];
const EXPERT_THRESHOLDS: [f64; 3] = [0.04, 0.15, 0.5];
/// The increases in the probability of a loss from which a dead end is a mistake, and a blunder.
const DEAD_END_MISTAKE: f64 = 0.2;
const DEAD_END_BLUNDER: f64 = 0.5;

/// The grade of one move, in order from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// The only legal move.
    Forced,
    /// No move is better.
    Best,
    /// It loses too little to matter at the player's skill.
    Good,
    /// It loses a small fraction of the win probability.
    Inaccuracy,
    /// It loses a large fraction.
    Mistake,
    /// It loses half or more.
    Blunder,
}

impl Grade {
    /// Every grade, in order.
    pub const ALL: [Self; 6] = [
        Self::Forced,
        Self::Best,
        Self::Good,
        Self::Inaccuracy,
        Self::Mistake,
        Self::Blunder,
    ];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// Whether it is an inaccuracy or worse.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// Grades a move by its `dead_end` alone.
    pub(super) fn from_dead_end(dead_end: DeadEnd) -> Self {
        match dead_end.chance - dead_end.instead {
            DEAD_END_BLUNDER.. => Self::Blunder,
            DEAD_END_MISTAKE.. => Self::Mistake,
            _ => Self::Inaccuracy,
        }
    }

    /// Grades a move that is not the best, and loses the fraction `lost`. `normalized_skill` ranges from 0
    /// for a beginner to 1 for an expert.
    pub(super) fn from_loss(lost: f64, normalized_skill: f64) -> Self {
        let exceeded =
            interpolate_thresholds(normalized_skill).filter(|&threshold| lost >= threshold);
        Self::ALL[Self::Good as usize + exceeded.count()]
    }

    /// Returns the threshold for an inaccuracy at `normalized_skill`, relative to a beginner's.
    pub(super) fn relative_threshold(normalized_skill: f64) -> f64 {
        interpolate_thresholds(normalized_skill)
            .next()
            .map_or(1.0, |minimum| minimum / BEGINNER_THRESHOLDS[0])
    }
}

fn interpolate_thresholds(normalized_skill: f64) -> impl Iterator<Item = f64> {
    // Only players near the top of the range rarely lose a tenth.
    let normalized_skill = normalized_skill * normalized_skill;
    let pairs = BEGINNER_THRESHOLDS.into_iter().zip(EXPERT_THRESHOLDS);
    pairs.map(move |(beginner, expert)| beginner + (expert - beginner) * normalized_skill)
}
