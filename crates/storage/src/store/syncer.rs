//! Background `fsync`, so that durability does not delay the next write.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// A write survives a kill at once, and a power failure after this delay.
const SYNC_DELAY: Duration = Duration::from_secs(2);

/// Above this many paths, one `syncfs` is faster than an `fsync` of each.
#[cfg(target_os = "linux")]
const SYNCFS_THRESHOLD: usize = 32;

/// Syncs files and directories [`SYNC_DELAY`] after they change, or on request.
#[derive(Clone, Debug, Default)]
pub(super) struct Syncer {
    dirty_paths: Arc<Mutex<BTreeSet<PathBuf>>>,
    /// Held while syncing, so that a second caller waits for the paths that the first has taken.
    sync_lock: Arc<Mutex<()>>,
}

impl Syncer {
    pub fn schedule_sync(&self, path: &Path) {
        let mut dirty_paths = self.dirty_paths.lock().unwrap();
        if dirty_paths.is_empty() {
            let syncer = self.clone();
            std::thread::spawn(move || {
                std::thread::sleep(SYNC_DELAY);
                syncer.sync_now();
            });
        }
        dirty_paths.insert(path.into());
    }

    /// Ignores errors: a file may have been removed, and not every system can sync a directory.
    pub fn sync_now(&self) {
        let _guard = self.sync_lock.lock().unwrap();
        let paths = std::mem::take(&mut *self.dirty_paths.lock().unwrap());
        // Windows syncs only a file that is open for writing.
        let open_file = |path| {
            File::options()
                .read(true)
                .write(cfg!(windows))
                .open(path)
                .ok()
        };
        #[cfg(target_os = "linux")]
        if paths.len() > SYNCFS_THRESHOLD
            && let Some(file) = paths.iter().find_map(open_file)
            && rustix::fs::syncfs(file).is_ok()
        {
            return;
        }
        for file in paths.iter().filter_map(open_file) {
            _ = file.sync_data();
        }
    }
}
