//! The tuples and the largest exponent of the network for each board size.

use twenty48_coach::network::TUPLE_COUNT;
use twenty48_core::{Cell, Size};

/// The header fields that depend on the board size.
pub struct Layout {
    pub ceiling: u8,
    pub tuples: [[Option<Cell>; 4]; TUPLE_COUNT],
}

/// A size, its ceiling and its tuples. Cells are lettered row by row, from `a`.
const LAYOUTS: [(&str, u8, &str); 4] = [
    (
        "3x3",
        10,
        "abc def ghi adg beh cfi abde bcef degh efhi defc defi ghid ghif behg cfih",
    ),
    (
        "3x4",
        13,
        "abcd efgh ijkl aeij bfjk cgkl dhlk abef bcfg cdgh efij fgjk ghkl aeib bfjc dhlc",
    ),
    (
        "4x4",
        15,
        "abcd efgh ijkl mnop aeim bfjn cgko dhlp abef cdgh efij fgjk ghkl ijmn jkno klop",
    ),
    (
        "5x5",
        20,
        "abfg bcgh cdhi deij fgkl ghlm himn ijno klpq lmqr mnrs nost pquv qrvw rswx stxy",
    ),
];

impl Layout {
    pub fn of(size: Size) -> Option<Self> {
        let &(_, ceiling, tuple_text) =
            LAYOUTS.iter().find(|layout| layout.0.parse() == Ok(size))?;
        let cell = |letter: &u8| size.cells().nth(usize::from(letter - b'a'));
        let tuple = |letters: &str| {
            std::array::from_fn(|index| letters.as_bytes().get(index).and_then(cell))
        };
        let tuples = tuple_text
            .split(' ')
            .map(tuple)
            .collect::<Vec<_>>()
            .try_into()
            .ok()?;
        Some(Self { ceiling, tuples })
    }

    /// Returns the supported sizes, separated by commas.
    pub fn sizes() -> String {
        LAYOUTS.map(|layout| layout.0).join(", ")
    }
}
