//! The CRC-32 that ends each weights file.

use crate::WeightsError;

pub(crate) fn append_crc(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(twenty48_core::format::crc32(&bytes).to_le_bytes());
    bytes
}

pub(crate) fn verify_crc(bytes: &[u8]) -> Result<(), WeightsError> {
    let (body, checksum) = bytes.split_last_chunk().ok_or(WeightsError::Foreign)?;
    let is_intact = twenty48_core::format::crc32(body) == u32::from_le_bytes(*checksum);
    is_intact.ok_or(WeightsError::Damaged)
}
