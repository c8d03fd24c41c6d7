//! A player's data in the page's mirror of IndexedDB, which takes every write and commits it after
//! the frame. docs/page-storage.md tells how.

use std::io::{self, ErrorKind};

use twenty48_app::{Claim, ErrorCause, Revision, SaveError, Store};

use super::js;

pub struct Storage;

impl Store for Storage {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        js::storage_read(path).ok_or(ErrorKind::NotFound.into())
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<Revision> {
        Ok(js::storage_write(path, bytes))
    }

    fn append(
        &self,
        path: &str,
        expected: Revision,
        length: usize,
        bytes: &[u8],
    ) -> io::Result<Option<Revision>> {
        Ok(js::storage_append(path, expected, length, bytes))
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        js::storage_remove(path).ok_or(ErrorKind::NotFound.into())
    }

    fn list(&self, directory: &str) -> io::Result<Vec<String>> {
        let names = js::storage_list(directory);
        let names = names.ok_or_else(|| io::Error::other(ErrorCause::BrowserNotLoaded))?;
        Ok(names.lines().map(Into::into).collect())
    }

    fn revision(&self, path: &str) -> io::Result<Option<Revision>> {
        Ok(js::storage_revision(path))
    }

    /// A browser's locks cannot be had without waiting, so revisions keep tabs apart instead.
    fn claim(&self, _: &str) -> io::Result<Option<Claim>> {
        Ok(Some(Box::new(())))
    }

    fn has_uncommitted_writes(&self) -> bool {
        js::storage_has_uncommitted()
    }

    /// `web/syncing.js` gives a code, or else the browser's own message.
    fn late_failure(&self) -> Option<SaveError> {
        let failure = js::storage_failure()?;
        let cause = match failure.as_str() {
            "full" => io::Error::from(ErrorKind::StorageFull).into(),
            "blocked" => ErrorCause::BrowserBlocked,
            "timeout" => ErrorCause::BrowserTimeout,
            "upgraded" => ErrorCause::BrowserUpgraded,
            _ => io::Error::other(failure).into(),
        };
        Some(SaveError::new(self.locate(""), cause))
    }

    /// A player cannot open the page's files, so their names would say nothing.
    fn locate(&self, path: &str) -> String {
        if path.starts_with("games/") {
            "a saved game"
        } else {
            "this browser's storage"
        }
        .into()
    }
}
