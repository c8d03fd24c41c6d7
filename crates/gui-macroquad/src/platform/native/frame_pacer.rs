//! Sleeping between frames that are needed.

use std::time::{Duration, Instant};

/// Where nothing waits for the screen's refresh, this keeps an animation from taking a whole core.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);

/// A sleep that input cannot cut short is no longer than this.
const LONGEST_DEAF_SLEEP: Duration = Duration::from_millis(12);

/// Some systems send a key's character after the key, and wake us only for the key.
const LINGER: Duration = Duration::from_millis(100);

pub struct FramePacer {
    #[cfg(target_os = "linux")]
    x11: Option<super::x11::Connection>,
    last_frame: Instant,
    last_input: Instant,
}

impl FramePacer {
    pub fn new() -> Self {
        Self {
            #[cfg(target_os = "linux")]
            x11: super::x11::Connection::of_window(),
            last_frame: Instant::now(),
            last_input: Instant::now(),
        }
    }

    pub fn until_needed(&mut self, has_input: bool, due_in: Option<Duration>) {
        let left = due_in.map(|due_in| {
            due_in
                .max(SHORTEST_FRAME)
                .saturating_sub(self.last_frame.elapsed())
        });
        if has_input {
            self.last_input = Instant::now();
        }
        self.sleep(if has_input {
            Some(Duration::ZERO)
        } else {
            left
        });
        self.last_frame = Instant::now();
    }

    /// If not, miniquad sleeps until there is input.
    pub fn wants_frame(&self, due_in: Option<Duration>) -> bool {
        #[cfg(target_os = "linux")]
        if self.x11.is_some() {
            return true;
        }
        due_in.is_some() || self.last_input.elapsed() < LINGER
    }

    fn sleep(&mut self, time: Option<Duration>) {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            return x11.wait_for_event(time);
        }
        std::thread::sleep(time.unwrap_or(SHORTEST_FRAME).min(LONGEST_DEAF_SLEEP));
    }
}
