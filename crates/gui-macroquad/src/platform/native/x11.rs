//! Waiting on X11 ourselves. miniquad's own wait holds queued keys back until one more event comes,
//! has no time limit, and does not redraw a window that is uncovered.

use std::ffi::{c_char, c_int, c_long, c_void};
use std::os::fd::BorrowedFd;
use std::ptr::{NonNull, null};
use std::time::{Duration, Instant};

use libloading::Library;
use macroquad::input::prevent_quit;
use rustix::event::{PollFd, PollFlags, poll};

type Display = NonNull<c_void>;

/// miniquad asks for these, which tell of every movement of the mouse anywhere on the desktop.
const GENERIC_EVENT: c_int = 35;

/// Whether `DISPLAY` names a server that answers.
pub fn is_reachable() -> bool {
    // SAFETY: the signatures are Xlib's, and a null name means `DISPLAY`.
    let opened = || unsafe {
        // Xlib has state of its own, so it is never unloaded.
        let xlib = Box::leak(Box::new(Library::new("libX11.so.6").ok()?));
        xlib.get::<unsafe extern "C" fn() -> c_int>("XInitThreads")
            .ok()?();
        // It stays open: a server resets when its last client leaves, and refuses the next meanwhile.
        xlib.get::<unsafe extern "C" fn(*const c_char) -> Option<Display>>("XOpenDisplay")
            .ok()?(null())
    };
    opened().is_some()
}

/// The window's own connection to the server.
pub struct Connection {
    display: Display,
    socket: c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
    take_typed: unsafe extern "C" fn(Display, c_int, *mut [c_long; 24]) -> c_int,
    _xlib: Library,
}

impl Connection {
    /// None under Wayland.
    pub fn of_window() -> Option<Self> {
        // SAFETY: the signatures are those of GLX and Xlib, and the libraries outlive each use.
        unsafe {
            let glx = Library::new("libGL.so.1").ok()?;
            let xlib = Library::new("libX11.so.6").ok()?;
            let display = glx
                .get::<unsafe extern "C" fn() -> Option<Display>>("glXGetCurrentDisplay")
                .ok()?()?;
            let socket = xlib
                .get::<unsafe extern "C" fn(Display) -> c_int>("XConnectionNumber")
                .ok()?(display);
            let pending = *xlib.get("XPending").ok()?;
            let take_typed = *xlib.get("XCheckTypedEvent").ok()?;
            super::size_window_in_points();
            // A close then reaches the next frame as an input, which keeps that frame from waiting.
            prevent_quit();
            Some(Self {
                display,
                socket,
                pending,
                take_typed,
                _xlib: xlib,
            })
        }
    }

    /// Returns when miniquad has an event to read, or after `limit`.
    pub fn wait_for_event(&self, limit: Option<Duration>) {
        let deadline = limit.map(|limit| Instant::now() + limit);
        // SAFETY: the socket is open for as long as frames are drawn.
        let socket = unsafe { BorrowedFd::borrow_raw(self.socket) };
        while !self.has_event() && deadline.is_none_or(|deadline| Instant::now() < deadline) {
            let left = deadline.and_then(|deadline| (deadline - Instant::now()).try_into().ok());
            _ = poll(&mut [PollFd::new(&socket, PollFlags::IN)], left.as_ref());
        }
    }

    fn has_event(&self) -> bool {
        // SAFETY: the display is open for as long as frames are drawn, and an XEvent is 24 longs.
        unsafe {
            while (self.take_typed)(self.display, GENERIC_EVENT, &mut [0; 24]) != 0 {}
            (self.pending)(self.display) > 0
        }
    }
}
