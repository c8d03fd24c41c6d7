//! What a front end tells the screens, and what they ask of it.

use std::path::PathBuf;

use twenty48_coach::Advice;
use twenty48_core::{Event, Outcome, Refusal};

use super::Key;
use crate::play::Command;
use crate::settings::SystemLook;
use crate::view::ControlId;
use twenty48_storage::{ReadError, SaveError};

/// What a front end can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    /// Whether there is a mouse or a finger.
    pub has_pointer: bool,
    /// Whether that is a finger, with no keyboard to be counted on.
    pub is_touch: bool,
    /// Whether it is a page, which has an address and cannot quit.
    pub is_page: bool,
    /// Whether it wants [`Effect::Say`].
    pub speaks: bool,
    /// Whether things can happen while it waits for input.
    pub is_live: bool,
}

impl Device {
    /// The desktop's window.
    pub const WINDOW: Self = Self {
        has_pointer: true,
        is_touch: false,
        is_page: false,
        speaks: false,
        is_live: true,
    };
    /// The window in a browser.
    pub const PAGE: Self = Self {
        is_page: true,
        speaks: true,
        ..Self::WINDOW
    };
    /// The same on a phone or a tablet.
    pub const PHONE: Self = Self {
        is_touch: true,
        ..Self::PAGE
    };
    /// The whole of a terminal.
    pub const TERMINAL: Self = Self {
        has_pointer: false,
        ..Self::WINDOW
    };
    /// Typed lines.
    pub const PLAIN: Self = Self {
        speaks: true,
        is_live: false,
        ..Self::TERMINAL
    };
}

/// One thing that the player did, or the answer to an [`Effect`].
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key went down, or repeated. A swipe is its arrow.
    Key(Key),
    /// A control was pressed. Ask [`Screens::was_seen`](super::Screens::was_seen) before
    /// finding one by where a pointer is.
    Press(ControlId),
    /// A choice was given the option with this index, or a slider this turn.
    Pick(ControlId, usize),
    /// A field was given this text.
    Fill(ControlId, String),
    /// The keyboard was moved to a control by something else than our keys.
    Focus(ControlId),
    /// The same for the row of the list with this index.
    FocusRow(usize),
    /// The system's Back, which closes a screen and never opens one.
    Back,
    /// The player has come back from another program or tab, or one has saved something.
    Returned,
    /// A file was chosen or dropped: what to call it, and what it holds.
    File(Result<(String, Vec<u8>), ReadError>),
    /// A zip was chosen. It is imported from this path, without being read into memory.
    Archive(PathBuf),
    /// The player asked to quit, as by closing the window. [`Effect::Quit`] follows, unless moves
    /// would be lost and the player then decides to stay.
    Quit,
    /// There is no dialog to choose a file with.
    NoFileDialog,
    /// Where an exported file was put, or why it was not.
    Exported(Result<String, SaveError>),
    /// The text is on the clipboard.
    Copied,
    /// This text could not be put on the clipboard.
    NotCopied(String),
    /// This text was pasted.
    Paste(String),
    /// The system looks so now.
    Look(SystemLook),
    /// So many percent of what a page is fetching have come.
    Downloading(u8),
    /// A page could not fetch the coach.
    DownloadFailed,
    /// A page could not fetch the font of the player's language.
    FontFailed,
    /// This part of the link that opened the page makes no sense.
    BadLink(String),
}

/// Something that only a front end can show or do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Another game is on the board.
    Opened,
    /// The board has changed. Undo, redo and a turn that comes too fast to follow have no events.
    Turn {
        /// What was done.
        command: Command,
        /// What that did.
        events: Vec<Event>,
        /// How the level ended, if it has.
        outcome: Option<Outcome>,
    },
    /// A command did nothing.
    Refused(Command, Refusal),
    /// The hint that was asked for; none where the coach gives none.
    Hint(Option<Box<Advice>>),
    /// Say this to a screen reader. It may have several lines.
    Say(String),
    /// The focus can go no further, so scroll the content by about so many lines, down being positive.
    Scroll(isize),
    /// Give the player a file with this name. Answer with [`Input::Exported`], if its fate is known.
    Export(String, Vec<u8>),
    /// Let the player choose a file. Answer with [`Input::File`] or [`Input::NoFileDialog`].
    PickFile,
    /// Read the file at this path, as it was typed. Answer with [`Input::File`].
    ReadFile(String),
    /// Put this on the clipboard. Answer with [`Input::Copied`] or [`Input::NotCopied`].
    Copy(String),
    /// The same for some text and, after it, the page's address with a query.
    CopyLink {
        /// What goes before the address.
        text: String,
        /// What goes after its question mark.
        query: String,
    },
    /// Read the clipboard. Answer with [`Input::Paste`].
    Paste,
    /// End the program.
    Quit,
}
