//! Tasks on threads.

use std::pin::pin;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::task::Poll;

use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::{Progress, poll_once};
use crate::host::Host;

/// The number of files to process between two yield points.
pub(crate) const BATCH_SIZE: usize = 256;

/// Work that runs without blocking the UI. Dropping it cancels it at its next yield point.
#[must_use = "dropping a task cancels it"]
pub struct Task<T> {
    output: Receiver<T>,
    progress: Progress,
    /// The thread holds a weak reference, and stops when that no longer upgrades.
    _cancel_on_drop: Arc<()>,
}

impl<T: Send + 'static> Task<T> {
    /// Starts the future that `create_future` returns.
    pub fn spawn<F>(create_future: impl FnOnce(Progress) -> F) -> Self
    where
        F: Future<Output = T> + Send + 'static,
    {
        let progress = Progress::default();
        let future = create_future(progress.clone());
        let (sender, output) = channel();
        let cancel_on_drop = Arc::new(());
        let owner = Arc::downgrade(&cancel_on_drop);
        std::thread::spawn(move || {
            let mut future = pin!(future);
            while owner.strong_count() > 0 {
                if let Poll::Ready(output) = poll_once(future.as_mut()) {
                    _ = sender.send(output);
                    return;
                }
            }
        });
        Self {
            output,
            progress,
            _cancel_on_drop: cancel_on_drop,
        }
    }

    /// Returns the fraction of the work that is complete, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.fraction()
    }

    /// Returns the output if the work is complete. Do not poll again after that.
    pub fn poll(&mut self, _: &Host) -> Option<T> {
        self.output.try_recv().ok()
    }

    /// Blocks until the work is complete.
    pub fn wait(self) -> T {
        self.output.recv().expect("the task's thread panicked")
    }
}

/// Maps `items` on all cores, and keeps their order.
pub(crate) fn parallel_map<T: Send, U: Send>(
    items: Vec<T>,
    map: impl Fn(T) -> U + Send + Sync,
) -> Vec<U> {
    items.into_par_iter().map(map).collect()
}
