//! While what the player asked for waits for the disk. That is nearly always over in a moment, so
//! input is held for the screen that it was meant for. If it is not, play goes on around the wait.

use std::collections::VecDeque;
use std::time::Duration;

use super::Screens;
use crate::screens::{Effect, Input};
use crate::text::msg;
use crate::view::{Status, Tone};

/// Input is held for no longer than this, and then the wait is shown.
const MOMENT: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(super) struct Delay {
    inputs: VecDeque<Input>,
    waited: Duration,
}

impl Screens {
    /// Whether the player is waiting for work, as opposed to work that merely goes on.
    pub fn is_working(&self) -> bool {
        let is_computing = self.top().screen.wake_in() == Some(Duration::ZERO);
        self.disk_progress().is_some() || (is_computing && self.view.progress().is_some())
    }

    /// Whether there is long work to go on with, be the player waiting for it or not.
    pub fn has_work(&self) -> bool {
        self.app.is_scanning() || self.is_working()
    }

    pub(super) fn wait(&mut self, elapsed: Duration) {
        self.delay.waited += elapsed;
    }

    /// Takes every input that need not be held, in order, and tells whether there was any.
    pub(super) fn take_all(&mut self, inputs: impl IntoIterator<Item = Input>) -> bool {
        self.delay.inputs.extend(inputs);
        let mut has_input = false;
        loop {
            if self.disk_progress().is_none() {
                self.delay.waited = Duration::ZERO;
            } else if self.delay.waited < MOMENT {
                return has_input;
            }
            let Some(input) = self.delay.inputs.pop_front() else {
                return has_input;
            };
            self.take(input);
            has_input = true;
            // What was typed after it was meant for whatever comes next.
            if self.requests.effects.last() == Some(&Effect::Quit) {
                self.delay.inputs.clear();
            }
        }
    }

    /// Does what was waiting for the history, if that has been read.
    pub(super) fn resume(&mut self) {
        if let Some(act) = self
            .requests
            .after_scan
            .take_if(|_| !self.app.is_scanning())
        {
            self.with_context(|_, context| context.with_history(act));
        }
    }

    pub(super) fn delay_status(&self) -> Option<Status> {
        let share = self
            .disk_progress()
            .filter(|_| self.delay.waited >= MOMENT)?;
        // A screen reader tells of every change.
        let percent = 10 * (10.0 * share) as u8;
        let text = self.app.words().say(msg::GoingThroughGames { percent });
        Some(Status {
            text: Tone::Plain.text(text),
            button: None,
        })
    }

    fn disk_progress(&self) -> Option<f32> {
        let awaits_scan = self.requests.after_scan.is_some();
        let scan = awaits_scan.then(|| self.app.scan_progress().unwrap_or(1.0));
        scan.or(self.app.transfer_progress())
    }
}
