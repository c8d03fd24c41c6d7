//! A [`Store`] in memory.

use std::collections::BTreeMap;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Claim, Revision, Store};

/// A [`Store`] that keeps nothing after it is dropped, for tests and fuzzing. It has no locks.
#[derive(Debug, Default)]
pub struct MemoryStore {
    files: Mutex<BTreeMap<String, (Revision, Vec<u8>)>>,
    last_revision: AtomicU64,
}

impl MemoryStore {
    /// Returns the paths of all files, in order.
    pub fn paths(&self) -> Vec<String> {
        self.files.lock().unwrap().keys().cloned().collect()
    }

    fn next_revision(&self) -> Revision {
        self.last_revision.fetch_add(1, Ordering::Relaxed) + 1
    }
}

impl Store for MemoryStore {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let files = self.files.lock().unwrap();
        let (_, bytes) = files.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes.clone())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<Revision> {
        let revision = self.next_revision();
        let mut files = self.files.lock().unwrap();
        files.insert(path.into(), (revision, bytes.into()));
        Ok(revision)
    }

    fn append(
        &self,
        path: &str,
        expected: Revision,
        length: usize,
        bytes: &[u8],
    ) -> io::Result<Option<Revision>> {
        match self.files.lock().unwrap().get_mut(path) {
            Some((revision, contents)) if *revision == expected => {
                contents.truncate(length);
                contents.extend(bytes);
                *revision = self.next_revision();
                Ok(Some(*revision))
            }
            _ => Ok(None),
        }
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        let removed = self.files.lock().unwrap().remove(path);
        removed.map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, directory: &str) -> io::Result<Vec<String>> {
        let files = self.files.lock().unwrap();
        let names = files.keys().filter_map(|path| {
            let (parent, name) = path.rsplit_once('/').unwrap_or(("", path));
            (parent == directory).then(|| name.into())
        });
        Ok(names.collect())
    }

    fn revision(&self, path: &str) -> io::Result<Option<Revision>> {
        let files = self.files.lock().unwrap();
        Ok(files.get(path).map(|&(revision, _)| revision))
    }

    fn claim(&self, _: &str) -> io::Result<Option<Claim>> {
        Ok(Some(Box::new(())))
    }

    fn locate(&self, path: &str) -> String {
        path.into()
    }
}
