//! macroquad's events as our inputs. They are taken from its ordered stream, because its key sets
//! would merge and shuffle the keys of one frame.

use macroquad::input::simulate_mouse_with_touch;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, date, window};
use twenty48_app::Key;
use twenty48_core::Move;

use super::keyboard::{self, is_chord, is_command};
use crate::input::{Input, Phase, Viewport};
use crate::window::Window;

/// A held key repeats sooner than this, in seconds.
const REPEAT_GAP: f64 = 0.15;

/// What a wheel's notch measures: X11 counts notches, the others something like pixels.
const NOTCH: f32 = if cfg!(target_os = "linux") { 1.0 } else { 50.0 };

pub struct Events {
    subscriber: usize,
    inputs: Vec<Input>,
    /// Until then, a repeat is of a key that was already down when the focus came.
    stale_until: f64,
    /// The key that went down last, whose character may follow.
    last_code: KeyCode,
    /// Whether letters are text, and not shortcuts.
    is_typing: bool,
}

impl Events {
    pub fn new() -> Self {
        simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            inputs: Vec::new(),
            stale_until: 0.0,
            last_code: KeyCode::Unknown,
            is_typing: false,
        }
    }

    /// All that has happened since the last frame of `shown`.
    pub fn take(&mut self, shown: &Window) -> Vec<Input> {
        self.is_typing = shown.screens().view().is_typing();
        let viewport = Viewport {
            pixels: window::screen_size().into(),
            density: window::dpi_scale(),
        };
        self.inputs
            .extend((viewport != shown.viewport()).then_some(Input::Resize(viewport)));
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.inputs)
    }

    fn press(&mut self, key: Key, repeat: bool) {
        let now = date::now();
        if repeat && now < self.stale_until {
            self.stale_until = self.stale_until.max(now + REPEAT_GAP);
        } else {
            // macOS tells of a focus that is lost when the window is only moved, and of no return.
            self.stale_until = 0.0;
            self.inputs.push(key.into());
        }
    }

    /// A letter with Ctrl, or with Cmd.
    fn command(&mut self, letter: char, modifiers: KeyMods, repeat: bool) {
        match Key::Char(letter).plain() {
            Key::Char('z') if modifiers.shift => self.press(Key::Char('y'), repeat),
            key @ Key::Char('z' | 'y') => self.press(key, repeat),
            Key::Char('v') if !repeat => {
                self.inputs.extend(super::system::pasted().map(Input::App))
            }
            _ => {}
        }
    }

    fn mouse(&mut self, phase: Phase, x: f32, y: f32) {
        self.inputs.push(Input::Pointer {
            id: 0,
            phase,
            at: vec2(x, y),
        });
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, typed: char, modifiers: KeyMods, repeat: bool) {
        let code = std::mem::replace(&mut self.last_code, KeyCode::Unknown);
        let letter = if self.is_typing {
            typed
        } else {
            keyboard::by_position(typed, code)
        };
        if typed.is_control() || typed == ' ' || keyboard::keypad_digit(code).is_some() {
            // The key itself has been taken.
        } else if is_command(modifiers) {
            self.command(letter, modifiers, repeat);
        } else if !is_chord(modifiers) {
            self.press(Key::Char(letter), repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        self.last_code = code;
        // Windows sends no letter for a chord.
        #[cfg(windows)]
        if let Some(letter) = keyboard::letter_on(code).filter(|_| is_command(modifiers)) {
            return self.command(letter, modifiers, repeat);
        }
        let key = match code {
            _ if is_chord(modifiers) => return,
            KeyCode::Left => Key::Arrow(Move::Left),
            KeyCode::Right => Key::Arrow(Move::Right),
            KeyCode::Up => Key::Arrow(Move::Up),
            KeyCode::Down => Key::Arrow(Move::Down),
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Space => Key::Space,
            KeyCode::Escape => Key::Escape,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Tab if modifiers.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::F1 => Key::Char('?'),
            _ => match keyboard::keypad_digit(code) {
                Some(digit) => Key::Char(digit),
                None => return,
            },
        };
        self.press(key, repeat);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse(Phase::Moved, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.mouse(Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.mouse(Phase::Up, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.inputs
            .push(Input::Wheel(-(y / NOTCH).clamp(-3.0, 3.0)));
    }

    fn touch_event(&mut self, phase: TouchPhase, finger: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.inputs.push(Input::Pointer {
            id: finger | 1 << 63,
            phase,
            at: vec2(x, y),
        });
    }

    /// miniquad's name for losing the focus.
    fn window_minimized_event(&mut self) {
        self.stale_until = f64::INFINITY;
        self.inputs.push(Input::Blur);
    }

    fn window_restored_event(&mut self) {
        self.stale_until = date::now() + REPEAT_GAP;
        // A page hears of other tabs from its storage.
        if cfg!(not(target_family = "wasm")) {
            self.inputs.push(Input::App(twenty48_app::Input::Returned));
        }
    }
}
