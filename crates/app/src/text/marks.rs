//! What the build, which writes templates, and the program, which reads them, must agree on.

/// Between one message and the next.
pub const SEPARATOR: &str = "\u{1e}";

/// Plural rules look at a small count whole, and at a large one's last two digits.
pub const COUNTS: usize = 200;

/// The blanks are the control characters before the tab.
pub const BLANKS: std::ops::Range<char> = '\u{1}'..'\t';
