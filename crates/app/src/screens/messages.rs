//! Messages that come and go, one at a time.

use std::collections::VecDeque;
use std::time::Duration;

use crate::view::{Text, Tone};

const SHORTEST: Duration = Duration::from_secs(3);
const FAULT_SHORTEST: Duration = Duration::from_secs(8);
const EACH_CHARACTER: Duration = Duration::from_millis(70);

/// Past this many, faults are dropped: no one would wait for them.
const MOST_WAITING: usize = 8;

#[derive(Default)]
pub(super) struct Messages {
    /// Each with the time that it has left. Only the first is on show.
    queue: VecDeque<(Text, Duration)>,
}

impl Messages {
    pub fn current(&self) -> Option<&Text> {
        self.queue.front().map(|(message, _)| message)
    }

    pub fn has_error(&self) -> bool {
        self.queue
            .iter()
            .any(|(message, _)| message.tone == Tone::Bad)
    }

    /// A remark comes at once, and gives way to the next one. A fault waits its turn.
    pub fn add(&mut self, message: Text) {
        let is_error = message.tone == Tone::Bad;
        let reading = EACH_CHARACTER * message.text.chars().take(300).count() as u32;
        if !is_error {
            self.drop_remarks();
            self.queue.push_front((message, reading.max(SHORTEST)));
        } else if self.queue.len() < MOST_WAITING && self.queue.iter().all(|(it, _)| *it != message)
        {
            let before = self
                .queue
                .iter()
                .rposition(|(queued, _)| queued.tone == Tone::Bad);
            self.queue.insert(
                before.map_or(0, |at| at + 1),
                (message, reading.max(FAULT_SHORTEST)),
            );
        }
    }

    pub fn drop_remarks(&mut self) {
        self.queue.retain(|(queued, _)| queued.tone == Tone::Bad);
    }

    pub fn clear(&mut self) {
        self.queue.clear();
    }

    pub fn advance(&mut self, elapsed: Duration) {
        match self.queue.front_mut() {
            Some((_, left)) if *left > elapsed => *left -= elapsed,
            _ => _ = self.queue.pop_front(),
        }
    }

    pub fn wake_in(&self) -> Option<Duration> {
        self.queue.front().map(|&(_, left)| left)
    }
}
