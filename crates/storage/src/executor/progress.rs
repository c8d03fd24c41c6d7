//! Progress reporting, which is also a task's yield point.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::task::Poll;

/// The handle through which a task reports the progress of one stage of its work.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The bits of the `f32` fraction of the whole task that is complete.
    fraction_bits: Arc<AtomicU32>,
    /// The part of the whole task that this stage covers.
    range: Range<f32>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            fraction_bits: Arc::default(),
            range: 0.0..1.0,
        }
    }
}

impl Progress {
    /// Records that `done` of `total` units of this stage are complete, and yields. A task should
    /// call this about every millisecond: it can be paused or cancelled only here.
    pub async fn report(&self, done: usize, total: usize) {
        let fraction = self.interpolate(done as f32 / total.max(1) as f32);
        self.fraction_bits
            .store(fraction.to_bits(), Ordering::Relaxed);
        let mut has_yielded = false;
        std::future::poll_fn(|_| {
            if std::mem::replace(&mut has_yielded, true) {
                Poll::Ready(())
            } else {
                Poll::Pending
            }
        })
        .await;
    }

    /// Returns the handle for a stage that covers `range` of this one, within `0.0..1.0`.
    pub(crate) fn stage(&self, range: Range<f32>) -> Self {
        Self {
            fraction_bits: self.fraction_bits.clone(),
            range: self.interpolate(range.start)..self.interpolate(range.end),
        }
    }

    pub(super) fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction_bits.load(Ordering::Relaxed))
    }

    fn interpolate(&self, fraction: f32) -> f32 {
        self.range.start + fraction * (self.range.end - self.range.start)
    }
}
