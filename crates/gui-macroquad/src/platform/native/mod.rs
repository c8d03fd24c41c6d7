//! The program on a computer.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;

mod frame_pacer;
mod launch;
mod look;
mod picker;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::mpsc::{Sender, channel};
use std::task::Poll;
use std::time::Duration;

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window;
use twenty48_app::{Effect, native};

pub use launch::{Options, run};

use crate::input::Input;
use crate::sound::{Cue, Order};
use crate::window::Window;
use frame_pacer::FramePacer;
use picker::Picker;

/// How often input that does not wake the event loop is checked for.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

pub struct System {
    pacer: FramePacer,
    picker: Option<Picker>,
    /// Started by the first sound, so that a muted game never opens a device.
    speakers: Option<Sender<Order>>,
    music: bool,
    /// Whether closing the window is an input, so that the screens can ask about unsaved games.
    /// Except on X11 no frame is scheduled for it, so it is polled, and only once saving has failed.
    intercepts_close: bool,
}

impl System {
    pub fn new() -> Self {
        #[cfg(windows)]
        windows::prepare_window();
        Self {
            pacer: FramePacer::new(),
            picker: None,
            speakers: None,
            music: false,
            intercepts_close: false,
        }
    }

    /// Input that macroquad does not deliver.
    pub fn arrivals(&mut self) -> Vec<Input> {
        let mut inputs = Vec::from_iter(is_quit_requested().then_some(twenty48_app::Input::Quit));
        if let Some(Poll::Ready(answer)) = self.picker.as_mut().map(Picker::poll) {
            self.picker = None;
            inputs.extend(answer);
        }
        inputs.into_iter().map(Input::App).collect()
    }

    pub fn before_frame(&mut self, inputs: &[Input], due_in: Option<Duration>) {
        self.pacer
            .until_needed(!inputs.is_empty(), self.limit_by_polling(due_in));
    }

    pub fn play(&mut self, cue: Cue) {
        self.order(Order::Play(cue));
    }

    /// Gives the answer, if it is known at once.
    pub fn perform(&mut self, effect: Effect) -> Option<twenty48_app::Input> {
        match effect {
            Effect::Export(name, bytes) => return Some(native::export(&name, &bytes)),
            Effect::ReadFile(path) => return Some(native::read_typed_path(&path)),
            Effect::Copy(text) if copy(&text) => return Some(twenty48_app::Input::Copied),
            Effect::Copy(text) => return Some(twenty48_app::Input::NotCopied(text)),
            Effect::Paste => return pasted(),
            Effect::PickFile => _ = self.picker.get_or_insert_with(Picker::open),
            Effect::Quit => window::order_quit(),
            _ => {}
        }
        None
    }

    /// Whether to ask for another frame.
    pub fn after_frame(&mut self, window: &Window) -> bool {
        if self.music != window.wants_music() {
            self.music = window.wants_music();
            self.order(Order::Music(self.music));
        }
        if window.screens().app().save_error().is_some() {
            self.intercepts_close = true;
            prevent_quit();
        }
        self.pacer
            .wants_frame(self.limit_by_polling(window.wake_in()))
    }

    fn limit_by_polling(&self, due_in: Option<Duration>) -> Option<Duration> {
        let is_polling = self.picker.is_some() || self.intercepts_close;
        due_in
            .into_iter()
            .chain(is_polling.then_some(POLL_INTERVAL))
            .min()
    }

    /// With no sound device the thread ends, and orders go nowhere.
    fn order(&mut self, order: Order) {
        let speakers = self.speakers.get_or_insert_with(|| {
            let (speakers, orders) = channel();
            std::thread::spawn(move || device::play(&orders));
            speakers
        });
        _ = speakers.send(order);
    }
}

/// X11 and Windows take a window's size in pixels, which leaves it tiny on a dense screen.
#[cfg(not(target_os = "macos"))]
fn size_window_in_points() {
    if window::dpi_scale() > 1.0 {
        let [width, height] =
            super::WINDOW_POINTS.map(|points| (points as f32 * window::dpi_scale()) as u32);
        window::set_window_size(width, height);
    }
}

/// What the clipboard holds, as an input.
pub fn pasted() -> Option<twenty48_app::Input> {
    #[cfg(not(target_os = "macos"))]
    let text = window::clipboard_get();
    #[cfg(target_os = "macos")]
    let text = arboard::Clipboard::new()
        .and_then(|mut clipboard| clipboard.get_text())
        .ok();
    Some(twenty48_app::Input::Paste(text.unwrap_or_default()))
}

/// Whether the clipboard now holds `text`. miniquad does not say, so it is read back.
#[cfg(not(target_os = "macos"))]
fn copy(text: &str) -> bool {
    window::clipboard_set(text);
    // X11 and Wayland only note who owns the clipboard, and would wait on us for its contents.
    cfg!(not(windows)) || window::clipboard_get().is_some_and(|held| held == text)
}

/// miniquad's clipboard does nothing on macOS.
#[cfg(target_os = "macos")]
fn copy(text: &str) -> bool {
    arboard::Clipboard::new()
        .and_then(|mut clipboard| clipboard.set_text(text))
        .is_ok()
}
