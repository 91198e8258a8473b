//! A short name for a text, which is the same in every release.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

const BYTES: usize = 16;

/// 32 hex digits. Texts that are digested for different purposes have nothing in common.
pub fn digest(purpose: &str, text: impl AsRef<[u8]>) -> String {
    HEXLOWER.encode(&Sha256::new().chain_update(purpose).chain_update(text).finalize()[..BYTES])
}

pub fn is_digest(text: &str) -> bool {
    HEXLOWER.decode(text.as_bytes()).is_ok_and(|bytes| bytes.len() == BYTES)
}
