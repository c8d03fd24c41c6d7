//! A lossless mapping between file names and strings.
//!
//! A byte that is not valid UTF-8 becomes U+FFFD followed by two hexadecimal digits. The three bytes
//! of a literal U+FFFD are escaped in the same way, which makes the mapping reversible.

use std::ffi::OsStr;
use std::fmt::Write;
use std::path::PathBuf;

const ESCAPE: char = char::REPLACEMENT_CHARACTER;

/// Returns the string by which a [`FileSystemStore`](super::FileSystemStore) knows `file_name`.
pub fn decode_file_name(file_name: &OsStr) -> String {
    if cfg!(not(unix)) {
        return file_name.to_string_lossy().into();
    }
    let mut decoded = String::with_capacity(file_name.len());
    for chunk in file_name.as_encoded_bytes().utf8_chunks() {
        decoded += &chunk
            .valid()
            .replace(ESCAPE, "\u{fffd}ef\u{fffd}bf\u{fffd}bd");
        for byte in chunk.invalid() {
            write!(decoded, "{ESCAPE}{byte:02x}").expect("writing to a String is infallible");
        }
    }
    decoded
}

/// The inverse of [`decode_file_name`], applied to a relative `path`.
#[cfg(unix)]
pub(super) fn encode_path(path: &str) -> PathBuf {
    use std::os::unix::ffi::OsStringExt;

    let mut parts = path.split(ESCAPE);
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        let escaped_byte = part
            .get(..2)
            .and_then(|digits| u8::from_str_radix(digits, 16).ok());
        // Only bytes above ASCII are ever escaped, so no escape can become a path separator.
        match escaped_byte {
            Some(byte @ 0x80..) => bytes.extend([byte].iter().chain(&part.as_bytes()[2..])),
            _ => bytes.extend(format!("{ESCAPE}{part}").bytes()),
        }
    }
    std::ffi::OsString::from_vec(bytes).into()
}

#[cfg(not(unix))]
pub(super) fn encode_path(path: &str) -> PathBuf {
    path.split('/').collect()
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    #[test]
    fn file_names_round_trip() {
        let names: [&[u8]; 4] = [
            b"a.2048",
            b"caf\xe9.2048",
            "\u{fffd}e9".as_bytes(),
            b"\xff\xfe",
        ];
        for name in names.map(OsStr::from_bytes) {
            assert_eq!(encode_path(&decode_file_name(name)), name);
        }
    }

    #[test]
    fn escape_never_encodes_a_separator() {
        assert_eq!(encode_path("..\u{fffd}2fa").components().count(), 1);
    }
}
