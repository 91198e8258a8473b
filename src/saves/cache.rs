//! What is slow to work out from the logs. It is safe to delete or corrupt: an entry is named by
//! all that it was worked out from, and is used only if its check holds.

use std::fs;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::Folder;
use crate::util::disk;

pub struct CacheEntry {
    key: String,
    path: Option<PathBuf>,
}

impl Folder {
    pub fn cached(&self, inputs: &str) -> CacheEntry {
        let key = digest([env!("CARGO_PKG_VERSION"), inputs]);
        CacheEntry { path: self.path("cache").ok().map(|cache| cache.join(&key)), key }
    }
}

impl CacheEntry {
    pub fn get<T: DeserializeOwned>(&self) -> Option<T> {
        let text = String::from_utf8(disk::read(self.path.as_ref()?).ok()?).ok()?;
        let (check, value) = text.split_once(' ')?;
        (check == digest([&self.key, value])).then(|| ron::from_str(value).ok())?
    }

    /// If that fails, the value is only worked out again.
    pub fn put(&self, value: &impl Serialize) -> Option<()> {
        let (path, value) = (self.path.as_ref()?, ron::to_string(value).ok()?);
        fs::create_dir(path.parent()?).or_else(|_| fs::remove_file(path)).ok();
        fs::write(path, format!("{} {value}", digest([&self.key, &value]))).ok()
    }
}

pub(super) fn digest([first, second]: [&str; 2]) -> String {
    hex::encode(&Sha256::new().chain_update(first).chain_update(second).finalize()[..16])
}
