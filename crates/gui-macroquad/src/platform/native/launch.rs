//! From a command line to a window.

use std::cell::RefCell;
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;
use macroquad::miniquad::conf::{LinuxBackend, Platform};
use twenty48_app::native::{
    GameArgs, OpenError, SaveArgs, library, parse_arguments, read_game, start_app, start_standby,
};
use twenty48_app::{Device, Pace, Screens, printable};
use twenty48_storage::go_to_best_variation;

use crate::platform::{self, frames};
use crate::window::Window;

const EXAMPLES: &str = "\
Examples:
  twenty48-gui                       Play, or go on with your game
  twenty48-gui --size 5 --seed 7     A new 5×5 game that anyone can repeat
  twenty48-gui game.2048             Watch a replay

`twenty48` plays the same games in a terminal.";

const NO_DISPLAY: &str =
    "there is no display to open a window on; run twenty48 to play in this terminal";

/// The 2048 that never loses your game and shows you why you lost
#[derive(Parser)]
#[command(name = "twenty48-gui", version, after_help = EXAMPLES)]
pub struct Options {
    /// A saved game to watch: .2048, .vrs, or a game as `twenty48 games` lists it
    #[arg(conflicts_with_all = ["GameArgs", "SaveArgs"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    save: SaveArgs,
}

/// Opens the window that the command line asks for, and returns when it closes.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    attach_console();
    let options = parse_arguments::<Options>();
    let look = std::thread::spawn(super::look::of_desktop);
    let Some(linux_backend) = backend() else {
        return fail(1, &NO_DISPLAY);
    };
    let window = match open(&options) {
        Ok(screens) => Rc::new(RefCell::new(Window::new(screens))),
        Err(error) => return fail(error.exit_status(), &error),
    };
    let look = look.join().unwrap_or_default();
    window
        .borrow_mut()
        .screens_mut()
        .app_mut()
        .follow_system(look);
    macroquad::Window::from_config(
        platform::window(Platform {
            linux_backend,
            ..Platform::default()
        }),
        frames(window.clone()),
    );
    let saved = window.borrow_mut().screens_mut().app_mut().close();
    saved.map_or_else(|error| fail(1, &error), |()| ExitCode::SUCCESS)
}

fn open(options: &Options) -> Result<Screens, OpenError> {
    let Some(file) = &options.file else {
        return Ok(Screens::new(
            start_app(&options.game, &options.save)?,
            Device::WINDOW,
        ));
    };
    let mut library = library();
    let mut game = read_game(&mut library, file)?;
    go_to_best_variation(&mut game);
    Ok(Screens::watching(
        start_standby(library)?,
        Device::WINDOW,
        game,
        None,
        Pace::NORMAL,
    ))
}

/// miniquad panics on a display that is not there, so we look first. X11 is preferred because
/// there the desktop draws the window's frame.
#[cfg(target_os = "linux")]
fn backend() -> Option<LinuxBackend> {
    let wayland = std::env::var_os("WAYLAND_DISPLAY").filter(|socket| !socket.is_empty());
    let folder = PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    let wayland = || {
        wayland
            .filter(|socket| folder.join(socket).exists())
            .map(|_| LinuxBackend::WaylandOnly)
    };
    super::x11::is_reachable()
        .then_some(LinuxBackend::X11Only)
        .or_else(wayland)
}

#[cfg(not(target_os = "linux"))]
fn backend() -> Option<LinuxBackend> {
    Some(LinuxBackend::default())
}

fn fail(status: u8, cause: &dyn ToString) -> ExitCode {
    eprintln!("twenty48-gui: {}", printable(&cause.to_string()));
    status.into()
}

/// A windowed program has no console, so help and errors go to the one that it was started from.
#[cfg(windows)]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and fails harmlessly where there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
