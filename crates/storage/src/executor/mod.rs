//! Long-running work as futures with yield points.
//!
//! A [`Task`] polls its future on a thread or, in the web build, which has no threads, within a
//! [`FrameBudget`]. A future suspends only in [`Progress::report`], and is then ready to continue at
//! once, so no waker is needed.

mod frame_budget;
mod progress;
#[cfg_attr(target_family = "wasm", path = "inline.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "thread.rs")]
mod task;

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

pub use frame_budget::FrameBudget;
pub use progress::Progress;
pub use task::Task;
pub(crate) use task::{BATCH_SIZE, parallel_map};

/// Runs `future` to completion on the calling thread.
pub(crate) fn block_on<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(output) = poll_once(future.as_mut()) {
            return output;
        }
    }
}

/// Runs `future` to its next yield point.
fn poll_once<F: Future + ?Sized>(future: Pin<&mut F>) -> Poll<F::Output> {
    future.poll(&mut Context::from_waker(Waker::noop()))
}
