//! The time that background work may take on the UI thread.

use crate::host::Host;

/// The web build also works between frames, and its frames are more expensive.
const BUDGET_MILLIS: u64 = if cfg!(target_family = "wasm") { 3 } else { 10 };

/// A deadline for work that shares a thread with rendering.
#[derive(Debug)]
pub struct FrameBudget {
    started_at: u64,
    now: fn() -> u64,
}

impl FrameBudget {
    /// Starts a budget at the current time of `host`.
    pub fn start(host: &Host) -> Self {
        Self {
            started_at: (host.now)(),
            now: host.now,
        }
    }

    /// Whether the deadline has not yet passed.
    pub fn has_time(&self) -> bool {
        (self.now)().abs_diff(self.started_at) < BUDGET_MILLIS
    }
}
