//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use twenty48_app::{Language, Library, Settings, Words, is_control, printable};
use twenty48_core::Game;

use crate::ascii;

/// Buffered standard output. Flush it, since dropping it would hide an error.
pub type Out = BufWriter<Stdout>;

/// What a command does when the reader of its standard output has gone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnClosedPipe {
    /// Writing fails with `BrokenPipe`, which ends the program with status 0. This is for a command
    /// that has nothing to do but print.
    Exit,
    /// Output is discarded, so that the command completes its work and its status is true.
    Continue,
}

/// Standard output, in the characters that it can show.
pub struct Stdout {
    lock: StdoutLock<'static>,
    on_closed_pipe: OnClosedPipe,
}

impl Stdout {
    fn filter_error(&self, result: io::Result<()>) -> io::Result<()> {
        match (result, self.on_closed_pipe) {
            (Err(error), OnClosedPipe::Continue) if error.kind() == io::ErrorKind::BrokenPipe => {
                Ok(())
            }
            (result, _) => result,
        }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = if ascii::is_needed() {
            let text = String::from_utf8_lossy(bytes);
            self.lock.write_all(ascii::if_needed(&text).as_bytes())
        } else {
            self.lock.write_all(bytes)
        };
        self.filter_error(result).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.lock.flush();
        self.filter_error(result)
    }
}

pub fn stdout(on_closed_pipe: OnClosedPipe) -> Out {
    let lock = io::stdout().lock();
    BufWriter::with_capacity(
        64 << 10,
        Stdout {
            lock,
            on_closed_pipe,
        },
    )
}

/// Whether `error` is that of [`OnClosedPipe::Exit`].
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}

/// Prints the report of work that is already done, so a closed pipe is no error.
pub fn print_report(line: impl Display) -> io::Result<()> {
    let mut out = stdout(OnClosedPipe::Continue);
    writeln!(out, "{line}")?;
    out.flush()
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, Escaping))?;
    out.write_all(b"\n")
}

/// JSON lets some control characters through, and a terminal would act on them.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|it| {
            if is_control(it) || (!it.is_ascii() && ascii::is_needed()) {
                it.encode_utf16(&mut [0; 2])
                    .iter()
                    .try_for_each(|unit| write!(out, "\\u{unit:04x}"))
            } else {
                write!(out, "{it}")
            }
        })
    }
}

/// Tells of a fault. There is nowhere to tell of a closed standard error.
pub fn complain(message: impl Display) {
    _ = writeln!(
        io::stderr(),
        "twenty48: {}",
        ascii::if_needed(&printable(&message.to_string()))
    );
}

/// Text in the player's language.
pub fn words(library: &Library) -> Words {
    if ascii::is_needed() {
        return Words::new(Language::ENGLISH);
    }
    Words::new(
        Settings::load(library.store())
            .0
            .language_on(library.host()),
    )
}

/// Prints the damage that reading games from `library` has found.
pub fn print_damage_reports(library: &mut Library) {
    while let Some(report) = library.take_damage_report() {
        complain(words(library).format_damage_report(&report));
    }
}

/// Prints what a `.vrs` file of `game` lacks.
pub fn print_vrs_losses(library: &Library, game: &Game) {
    if let Some(losses) = words(library).format_vrs_losses(game) {
        complain(losses);
    }
}

/// `text` as it can be pasted into a shell.
pub fn shell_word(text: &str) -> String {
    let text = printable(text);
    if cfg!(windows) {
        return format!("\"{text}\"");
    }
    shlex::try_quote(&text)
        .expect("printable text has no zero byte")
        .into()
}
