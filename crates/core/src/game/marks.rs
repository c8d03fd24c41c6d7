use serde::{Deserialize, Serialize};

/// A bit set of flags on a game. A flag is never cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(pub(crate) u16);

/// One flag of [`Marks`]. The discriminant is the flag's bit index in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A move was undone.
    Undo = 0,
    /// The coach gave a hint.
    Hints = 1,
    /// The coach played with this game's spawns, here or in a copy.
    Autoplay = 2,
    /// Play continued after the win.
    KeptGoing = 3,
    /// The coach reviewed moves with this game's spawns.
    Review = 4,
    /// A position was played a second time, other than by undo.
    Retry = 5,
    /// The game was recovered from a damaged file.
    Recovered = 6,
}

impl Mark {
    /// The flags after which a score no longer counts as unaided.
    pub const HELP: [Self; 5] = [
        Self::Undo,
        Self::Retry,
        Self::Hints,
        Self::Review,
        Self::Autoplay,
    ];
}

impl Marks {
    /// Whether `mark` is set.
    #[inline]
    pub const fn has(self, mark: Mark) -> bool {
        self.0 >> mark as u16 & 1 == 1
    }

    /// Sets `mark`.
    #[inline]
    pub const fn set(&mut self, mark: Mark) {
        self.0 |= 1 << mark as u16;
    }

    /// Returns the flags of [`Mark::HELP`] that are set.
    pub fn help(self) -> impl Iterator<Item = Mark> {
        Mark::HELP.into_iter().filter(move |&mark| self.has(mark))
    }

    /// Whether any flag of [`Mark::HELP`] is set.
    #[inline]
    pub fn has_help(self) -> bool {
        self.help().next().is_some()
    }
}

impl Extend<Mark> for Marks {
    fn extend<I: IntoIterator<Item = Mark>>(&mut self, marks: I) {
        marks.into_iter().for_each(|mark| self.set(mark));
    }
}

impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        let mut result = Self::default();
        result.extend(marks);
        result
    }
}
