//! The page's program comes packed with LZMA, which is a fifth smaller than gzip whatever the host
//! does. No browser reads that, so `web/downloads.js` has this small module unpack it.

use std::io::Read;
use std::sync::Mutex;

use lzma_rust2::LzmaReader;

static BYTES: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Makes the bytes in hand so many, and tells where they are.
#[unsafe(no_mangle)]
pub extern "C" fn bytes(length: usize) -> *mut u8 {
    let Ok(mut bytes) = BYTES.lock() else {
        std::process::abort()
    };
    bytes.resize(length, 0);
    bytes.as_mut_ptr()
}

/// Replaces the bytes in hand by what they unpack to, and tells how many those are; 0 if they do not.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> usize {
    let Ok(mut bytes) = BYTES.lock() else {
        return 0;
    };
    let packed = std::mem::take(&mut *bytes);
    let reader = LzmaReader::new_mem_limit(&packed[..], u32::MAX, None);
    reader
        .and_then(|mut it| it.read_to_end(&mut bytes))
        .unwrap_or(0)
}
