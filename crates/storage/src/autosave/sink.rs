//! The target of a [`Writer`](super::Writer).

use std::time::Duration;

use twenty48_core::Change;

use crate::store::SaveError;

/// Saves a game. It keeps its own copy of the record and receives each change, so the UI thread
/// neither encodes nor does I/O.
pub(crate) trait Sink: Send + 'static {
    /// Applies `change` to the copy of the record, without I/O.
    fn apply(&mut self, change: &Change);

    /// Writes all pending changes. It is called again after a failure.
    fn write(&mut self) -> Result<(), SaveError>;

    /// As [`Sink::write`], when the program may be about to exit.
    fn close(&mut self) -> Result<(), SaveError> {
        self.write()
    }

    /// Returns how long to batch changes after a write that took `write_duration`.
    #[cfg_attr(
        target_family = "wasm",
        expect(dead_code, reason = "the web build writes once a frame")
    )]
    fn batch_delay(write_duration: Duration) -> Duration;
}
