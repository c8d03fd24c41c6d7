//! Runs a [`Sink`] on its own thread.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use twenty48_core::Change;

use super::Sink;
use crate::store::SaveError;

/// How often a failed write is retried while no change arrives.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// At most this many commands are applied between two checks for a due write.
const MAX_BATCH_SIZE: usize = 4096;

type Callback<S> = Box<dyn FnOnce(&mut S) + Send>;

enum WriterCommand<S> {
    Apply(Change),
    /// Runs the callback, and schedules a write.
    Update(Callback<S>),
    /// Writes at once, and then runs the callback.
    FlushAndQuery(Callback<S>),
    Stop,
}

#[derive(Default)]
struct WriteStatus {
    /// The number of changes and updates that preceded the last write.
    attempted_count: u64,
    error: Option<SaveError>,
}

/// Owns the thread. Dropping it writes all pending changes and drops the sink.
pub(crate) struct Writer<S: Sink> {
    handle: WriterHandle<S>,
    thread: Option<JoinHandle<()>>,
    status: Arc<Mutex<WriteStatus>>,
    sent_count: u64,
    /// [`WriteStatus::attempted_count`] at the last poll.
    polled_count: u64,
}

/// Access to the sink from other threads.
pub(crate) struct WriterHandle<S>(Sender<WriterCommand<S>>);

impl<S> Clone for WriterHandle<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S: Sink> WriterHandle<S> {
    /// Blocks until all earlier changes have been attempted, and then returns the result of `query`.
    /// Returns `None` if the writer has been dropped.
    pub fn flush_and_query<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, receiver) = channel();
        let callback = Box::new(move |sink: &mut S| _ = sender.send(query(sink)));
        self.0.send(WriterCommand::FlushAndQuery(callback)).ok()?;
        receiver.recv().ok()
    }

    /// Closes the sink and parks its thread for good, so that the process cannot exit mid-write.
    pub fn shut_down(&self) -> Result<(), SaveError> {
        let (sender, receiver) = channel();
        let close_and_park = move |sink: &mut S| {
            _ = sender.send(sink.close());
            loop {
                std::thread::park();
            }
        };
        _ = self
            .0
            .send(WriterCommand::FlushAndQuery(Box::new(close_and_park)));
        receiver.recv().unwrap_or(Ok(()))
    }
}

impl<S: Sink> Writer<S> {
    pub fn new(sink: S) -> Self {
        let (sender, commands) = channel();
        let status = Arc::<Mutex<WriteStatus>>::default();
        let thread_status = status.clone();
        let thread = std::thread::spawn(move || run_writer(sink, &commands, &thread_status));
        Self {
            handle: WriterHandle(sender),
            thread: Some(thread),
            status,
            sent_count: 0,
            polled_count: 0,
        }
    }

    pub fn handle(&self) -> WriterHandle<S> {
        self.handle.clone()
    }

    pub fn apply(&mut self, change: Change) {
        self.send(WriterCommand::Apply(change));
    }

    /// Runs `update` on the writer's thread, and schedules a write.
    pub fn enqueue(&mut self, update: impl FnOnce(&mut S) + Send + 'static) {
        self.send(WriterCommand::Update(Box::new(update)));
    }

    /// See [`WriterHandle::flush_and_query`].
    pub fn flush_and_query<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> T {
        let result = self.handle.flush_and_query(query);
        result.expect("the writer thread panicked")
    }

    /// Returns the error of the last write.
    pub fn poll_error(&mut self) -> Option<SaveError> {
        let status = self.status.lock().unwrap();
        self.polled_count = status.attempted_count;
        status.error.clone()
    }

    /// Whether a change was sent whose outcome [`Writer::poll_error`] has not yet returned.
    pub fn has_pending_writes(&self) -> bool {
        self.polled_count < self.sent_count
    }

    fn send(&mut self, command: WriterCommand<S>) {
        self.sent_count += 1;
        let result = self.handle.0.send(command);
        result.expect("the writer thread panicked");
    }
}

impl<S: Sink> Drop for Writer<S> {
    fn drop(&mut self) {
        self.handle.flush_and_query(|_| ());
        _ = self.handle.0.send(WriterCommand::Stop);
        // Joining releases the sink's file locks before the caller can try to take them again.
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

fn run_writer<S: Sink>(
    mut sink: S,
    commands: &Receiver<WriterCommand<S>>,
    status: &Mutex<WriteStatus>,
) {
    let mut received_count = 0;
    let mut batch_deadline = Instant::now();
    // `None` while there is nothing to write.
    let mut next_write = None::<Instant>;
    loop {
        let timeout = next_write.map_or(Duration::MAX, |time| time - Instant::now());
        let first_command = match commands.recv_timeout(timeout) {
            Ok(command) => Some(command),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let mut query = None;
        let batch = first_command.into_iter().chain(commands.try_iter());
        for command in batch.take(MAX_BATCH_SIZE) {
            match command {
                WriterCommand::Apply(change) => sink.apply(&change),
                WriterCommand::Update(update) => update(&mut sink),
                WriterCommand::FlushAndQuery(callback) => {
                    query = Some(callback);
                    break;
                }
                WriterCommand::Stop => return,
            }
            received_count += 1;
            // A change does not wait for `RETRY_INTERVAL`, because its sender may wait for it.
            next_write = Some(batch_deadline);
        }
        let started_at = Instant::now();
        if next_write.is_some_and(|time| query.is_some() || time <= started_at) {
            let error = sink.write().err();
            batch_deadline = Instant::now() + S::batch_delay(started_at.elapsed());
            next_write = error.is_some().then(|| batch_deadline + RETRY_INTERVAL);
            *status.lock().unwrap() = WriteStatus {
                attempted_count: received_count,
                error,
            };
        }
        if let Some(query) = query {
            query(&mut sink);
        }
    }
}
