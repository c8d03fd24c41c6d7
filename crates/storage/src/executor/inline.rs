//! Tasks on the UI thread, for the web build. Each poll runs for one [`FrameBudget`].

use std::pin::Pin;
use std::task::Poll;

use super::{FrameBudget, Progress, block_on, poll_once};
use crate::host::Host;

/// The number of files to process between two yield points.
pub(crate) const BATCH_SIZE: usize = 4;

/// Work that runs without blocking the UI. Dropping it cancels it.
#[must_use = "dropping a task cancels it"]
pub struct Task<T> {
    future: Pin<Box<dyn Future<Output = T>>>,
    progress: Progress,
    /// The first poll does no work, because it comes in the frame that spawned the task.
    has_been_polled: bool,
}

impl<T> Task<T> {
    /// Starts the future that `create_future` returns.
    pub fn spawn<F>(create_future: impl FnOnce(Progress) -> F) -> Self
    where
        F: Future<Output = T> + 'static,
    {
        let progress = Progress::default();
        Self {
            future: Box::pin(create_future(progress.clone())),
            progress,
            has_been_polled: false,
        }
    }

    /// Returns the fraction of the work that is complete, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.fraction()
    }

    /// Returns the output if the work is complete. Do not poll again after that.
    pub fn poll(&mut self, host: &Host) -> Option<T> {
        if !std::mem::replace(&mut self.has_been_polled, true) {
            return None;
        }
        let budget = FrameBudget::start(host);
        while budget.has_time() {
            if let Poll::Ready(output) = poll_once(self.future.as_mut()) {
                return Some(output);
            }
        }
        None
    }

    /// Blocks until the work is complete.
    pub fn wait(self) -> T {
        block_on(self.future)
    }
}

pub(crate) fn parallel_map<T, U>(items: Vec<T>, map: impl Fn(T) -> U) -> Vec<U> {
    items.into_iter().map(map).collect()
}
