//! Runs a [`Sink`] on the UI thread, for the web build. Each poll writes, so a frame shows only moves
//! that the store has accepted. `writer_thread.rs` documents the methods.

use std::sync::{Arc, Mutex};

use twenty48_core::Change;

use super::Sink;
use crate::store::SaveError;

struct WriterState<S> {
    sink: S,
    has_pending_writes: bool,
    error: Option<SaveError>,
}

impl<S: Sink> WriterState<S> {
    fn write_pending(&mut self) {
        if std::mem::take(&mut self.has_pending_writes) {
            self.error = self.sink.write().err();
        }
    }

    fn flush_and_query<T>(&mut self, query: impl FnOnce(&mut S) -> T) -> T {
        self.has_pending_writes |= self.error.is_some();
        self.write_pending();
        query(&mut self.sink)
    }
}

pub(crate) struct Writer<S>(Arc<Mutex<WriterState<S>>>);

pub(crate) struct WriterHandle<S>(Arc<Mutex<WriterState<S>>>);

impl<S> Clone for WriterHandle<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S: Sink> WriterHandle<S> {
    pub fn flush_and_query<T>(&self, query: impl FnOnce(&mut S) -> T) -> Option<T> {
        Some(self.0.lock().unwrap().flush_and_query(query))
    }

    pub fn shut_down(&self) -> Result<(), SaveError> {
        self.0.lock().unwrap().flush_and_query(Sink::close)
    }
}

impl<S: Sink> Writer<S> {
    pub fn new(sink: S) -> Self {
        Self(Arc::new(Mutex::new(WriterState {
            sink,
            has_pending_writes: false,
            error: None,
        })))
    }

    pub fn handle(&self) -> WriterHandle<S> {
        WriterHandle(self.0.clone())
    }

    pub fn apply(&mut self, change: Change) {
        self.enqueue(|sink| sink.apply(&change));
    }

    pub fn enqueue(&mut self, update: impl FnOnce(&mut S)) {
        let mut state = self.0.lock().unwrap();
        update(&mut state.sink);
        state.has_pending_writes = true;
    }

    pub fn flush_and_query<T>(&self, query: impl FnOnce(&mut S) -> T) -> T {
        self.0.lock().unwrap().flush_and_query(query)
    }

    pub fn poll_error(&mut self) -> Option<SaveError> {
        let mut state = self.0.lock().unwrap();
        state.write_pending();
        state.error.clone()
    }

    pub fn has_pending_writes(&self) -> bool {
        self.0.lock().unwrap().has_pending_writes
    }
}
