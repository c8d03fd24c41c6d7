//! Cleanup when a signal ends the program.

use std::io::{self, Write};
use std::sync::{Mutex, Once};

use twenty48_storage::SaveError;

use crate::text::printable;

static SHUTDOWN_HOOKS: Mutex<Vec<Box<dyn Fn() + Send>>> = Mutex::new(Vec::new());

/// Runs `hook` if the program is interrupted, terminated or hung up on. Hooks run in reverse order of
/// registration and on another thread, so they work even while the main one waits on a pipe.
pub fn before_signal_exit(hook: impl Fn() + Send + 'static) {
    static LISTEN: Once = Once::new();
    SHUTDOWN_HOOKS.lock().unwrap().push(Box::new(hook));
    LISTEN.call_once(listen);
}

/// Runs `save` as a shutdown hook, and prints its error.
pub(super) fn save_before_signal_exit(save: impl Fn() -> Result<(), SaveError> + Send + 'static) {
    before_signal_exit(move || {
        if let Err(error) = save() {
            _ = writeln!(io::stderr(), "twenty48: {}", printable(&error.to_string()));
        }
    });
}

fn run_shutdown_hooks() {
    SHUTDOWN_HOOKS
        .lock()
        .unwrap()
        .iter()
        .rev()
        .for_each(|hook| hook());
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ]
        .into_iter()
        .filter(|&it| !is_ignored(it));
    let mut signals =
        signal_hook::iterator::Signals::new(wanted).expect("these signals can be handled");
    // Cmd+Q ends the program from within AppKit.
    #[cfg(target_os = "macos")]
    {
        extern "C" fn at_exit() {
            run_shutdown_hooks();
        }
        // SAFETY: the function lives as long as the program.
        unsafe { libc::atexit(at_exit) };
    }
    std::thread::spawn(move || {
        // Once caught, a file-size limit fails the write as a full disk would, and play goes on.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            run_shutdown_hooks();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Whether whoever started the program, such as `nohup`, has told it to ignore `signal`.
#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeroes are a valid action, and with no new action the call only reads the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn listen() {
    _ = ctrlc::set_handler(|| {
        run_shutdown_hooks();
        std::process::exit(130);
    });
}
