//! Reading and writing the trainer's files.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use twenty48_coach::list_bundled_networks;
use twenty48_coach::network::{Header, Network};

/// Reads a network. Its base, if it has one, must be a bundled network.
pub fn read_network(path: &Path) -> Result<Network> {
    let read = || {
        let bytes = std::fs::read(path)?;
        let base = Header::from_file(&bytes)
            .map(|header| load_base_network(&header))
            .transpose()?;
        anyhow::Ok(Network::from_bytes(&bytes, base.flatten().as_ref())?)
    };
    read().with_context(|| format!("cannot use {}", path.display()))
}

/// Returns the bundled network that `header` names as its base, if any.
pub fn load_base_network(header: &Header) -> Result<Option<Network>> {
    let Some(key) = header.base_key() else {
        return Ok(None);
    };
    let bytes = list_bundled_networks()
        .find(|network| network.key == key)
        .and_then(|network| network.file.bytes);
    let bytes = bytes
        .with_context(|| format!("the coach has no network for {} at {}", key.size, key.fours))?;
    let base = Network::from_bytes(bytes, None)?;
    ensure!(
        base.header().slots == header.slots,
        "the base has {} slots",
        base.header().slots
    );
    Ok(Some(base))
}

/// Replaces the file at `path` atomically, so that an interrupted run leaves the previous one.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
