use std::fmt;
use std::str::FromStr;

/// The search effort for one move. It prints and parses in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    /// Evaluates the four afterstates without a search.
    Fast,
    /// Looks a few moves ahead.
    #[default]
    Normal,
    /// About eight times the node budget of `Normal`.
    Best,
}

/// Not the name of a strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a strength is fast, normal or best")]
pub struct StrengthError;

impl Strength {
    /// Every strength, from the weakest.
    pub const ALL: [Self; 3] = [Self::Fast, Self::Normal, Self::Best];

    /// `fast`, `normal` or `best`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Normal => "normal",
            Self::Best => "best",
        }
    }

    /// The node budget of a search. One node is one network evaluation.
    pub(crate) const fn budget(self) -> u64 {
        match self {
            Self::Fast => 0,
            Self::Normal => 1_000,
            Self::Best => 8_000,
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strength {
    type Err = StrengthError;

    fn from_str(text: &str) -> Result<Self, StrengthError> {
        let is_named = |strength: &Self| strength.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(StrengthError)
    }
}
