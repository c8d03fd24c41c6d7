//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    self, DisableFocusChange, EnableFocusChange, Event, KeyCode, KeyEvent, KeyModifiers,
};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use twenty48_app::native::before_signal_exit;
use twenty48_app::{Input, Key};

use super::keys::key_of;
use crate::ascii;

/// A burst of keys is shown after so many, even if more are waiting.
const MOST_KEYS_A_FRAME: usize = 256;

/// Whether we have the terminal. It is held while drawing, so nothing is drawn after a restore.
static TAKEN: Mutex<bool> = Mutex::new(false);

fn taken() -> MutexGuard<'static, bool> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The terminal in raw mode, until this is dropped, a signal comes or a thread panics.
pub struct Terminal {
    /// None while what the terminal shows is not known.
    shown: Option<Buffer>,
}

/// What the player has done.
#[derive(Default)]
pub(super) struct Heard {
    pub inputs: Vec<Input>,
    /// Whether Ctrl+C or Ctrl+D came after them.
    pub is_interrupted: bool,
}

impl Terminal {
    /// Takes over the terminal.
    pub fn enter() -> io::Result<Self> {
        before_signal_exit(restore);
        #[cfg(unix)]
        std::thread::spawn(end_with_terminal);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        take().map(|()| Self { shown: None })
    }

    /// Whether it has to be drawn afresh.
    pub(super) fn is_blank(&self) -> bool {
        self.shown.is_none()
    }

    /// Sends the cells that `render` makes different, in one write.
    pub(super) fn draw<T>(&mut self, render: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        // A bare pseudo-terminal reports no size.
        let size = terminal::size()
            .ok()
            .filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = size.unwrap_or((80, 24));
        let mut next = Buffer::empty(Rect::new(0, 0, columns, rows));
        let rendered = render(&mut next);

        for cell in next.content.iter_mut().filter(|_| ascii::is_needed()) {
            let symbol = ascii::if_needed(cell.symbol()).into_owned();
            cell.set_symbol(&symbol);
        }
        let mut bytes = Vec::new();
        let shown = self.shown.take().filter(|shown| shown.area == next.area);
        if shown.is_none() {
            queue!(bytes, Clear(ClearType::All))?;
        }
        let changes = shown
            .unwrap_or_else(|| Buffer::empty(next.area))
            .diff(&next);
        if !changes.is_empty() {
            CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
        }
        self.shown = Some(next);
        let taken = taken();
        if *taken {
            io::stdout().write_all(&bytes)?;
            io::stdout().flush()?;
        }
        Ok(rendered)
    }

    /// What has been done so far, in order. It waits for something, or for `timeout`.
    pub(super) fn listen(&mut self, timeout: Option<Duration>) -> io::Result<Heard> {
        let mut heard = Heard::default();
        let mut wait = timeout.unwrap_or(Duration::from_secs(3600));
        while !heard.is_complete() && event::poll(wait)? {
            wait = Duration::from_micros(20);
            match event::read()? {
                Event::Key(event) => match key_of(event) {
                    Some(key) => heard.inputs.push(Input::Key(key)),
                    None => self.control(event, &mut heard)?,
                },
                Event::Paste(text) => heard.inputs.push(Input::Paste(text)),
                Event::FocusGained => heard.inputs.push(Input::Returned),
                Event::Resize(..) => self.shown = None,
                _ => {}
            }
        }
        Ok(heard)
    }

    /// Does what a control key would have done outside raw mode.
    fn control(&mut self, key: KeyEvent, heard: &mut Heard) -> io::Result<()> {
        if key.modifiers != KeyModifiers::CONTROL || key.is_release() {
            return Ok(());
        }
        self.shown = None;
        match key.code {
            KeyCode::Char('c' | 'd') => heard.is_interrupted = true,
            #[cfg(unix)]
            KeyCode::Char('z') => {
                restore();
                signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
                take()?;
                heard.inputs.push(Input::Returned);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Heard {
    /// Enter may ask for a file, and the keys after it are for the screen that the answer opens.
    fn is_complete(&self) -> bool {
        self.is_interrupted
            || self.inputs.len() >= MOST_KEYS_A_FRAME
            || self.inputs.last() == Some(&Input::Key(Key::Enter))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take() -> io::Result<()> {
    let mut taken = taken();
    terminal::enable_raw_mode()?;
    *taken = true;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        DisableLineWrap,
        Hide,
        EnableFocusChange
    )?;
    // Windows sends a paste as keys.
    #[cfg(unix)]
    execute!(io::stdout(), event::EnableBracketedPaste)?;
    Ok(())
}

/// crossterm spins on a terminal that has gone, and no signal need come to say so.
#[cfg(unix)]
fn end_with_terminal() {
    use rustix::event::{PollFd, PollFlags, poll};
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    if watched[0]
        .revents()
        .intersects(PollFlags::HUP | PollFlags::ERR)
    {
        _ = signal_hook::low_level::raise(signal_hook::consts::SIGTERM);
    }
}

fn restore() {
    let mut taken = taken();
    if std::mem::take(&mut *taken) {
        #[cfg(unix)]
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        _ = execute!(
            io::stdout(),
            DisableFocusChange,
            Show,
            EnableLineWrap,
            LeaveAlternateScreen
        );
        _ = terminal::disable_raw_mode();
    }
}
