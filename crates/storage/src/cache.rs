//! Files of derived data. A missing or invalid one reads as empty, and is rebuilt.

use bincode::config::Config;
use serde::Serialize;
use serde::de::DeserializeOwned;
use twenty48_core::format::{MAX_FILE_BYTES, crc32};

use crate::store::Store;

/// A file that caches a list of entries.
#[derive(Clone, Copy, Debug)]
pub struct Cache {
    /// Its path in the store.
    pub path: &'static str,
    /// Mixed into the checksum. Increment it whenever the type or the meaning of an entry changes.
    pub schema_version: u32,
}

fn bincode_config() -> impl Config {
    bincode::config::standard().with_limit::<{ 8 * MAX_FILE_BYTES }>()
}

impl Cache {
    /// Returns the entries, or none if the file is missing, corrupt or of another schema version.
    pub fn read<T: DeserializeOwned>(&self, store: &dyn Store) -> Vec<T> {
        let file = store.read(self.path).unwrap_or_default();
        match file.split_last_chunk() {
            Some((bytes, checksum)) if self.compute_checksum(bytes) == *checksum => {
                let decoded = bincode::serde::decode_from_slice(bytes, bincode_config());
                decoded.map_or_default(|(entries, _)| entries)
            }
            _ => Vec::new(),
        }
    }

    /// Replaces the entries. A failure is ignored, as it costs only time.
    pub fn write<T: Serialize>(&self, store: &dyn Store, entries: &[T]) {
        let mut bytes = bincode::serde::encode_to_vec(entries, bincode_config())
            .expect("cache entries are serializable");
        bytes.extend(self.compute_checksum(&bytes));
        _ = store.write_unsynced(self.path, &bytes);
    }

    fn compute_checksum(&self, bytes: &[u8]) -> [u8; 4] {
        (crc32(bytes) ^ self.schema_version).to_le_bytes()
    }
}
