//! What is slow to work out from the logs. It is safe to delete or corrupt: an entry is named by
//! all that it was worked out from, and is used only if its check holds.

use data_encoding::HEXLOWER;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::History;
use super::storage::{Area, Key};

pub struct CacheEntry {
    history: History,
    key: Key,
}

impl History {
    pub fn cached(&self, inputs: &str) -> CacheEntry {
        let key = Area::Cache.key(digest([env!("CARGO_PKG_VERSION"), inputs]));
        CacheEntry { history: self.clone(), key }
    }
}

impl CacheEntry {
    pub fn get<T: DeserializeOwned>(&self) -> Option<T> {
        let text = String::from_utf8(self.history.storage.read(&self.key).ok()?).ok()?;
        let (check, value) = text.split_once(' ')?;
        (check == digest([&self.key.name, value])).then(|| ron::from_str(value).ok())?
    }

    /// A value that cannot be kept is only worked out again.
    pub fn put(&self, value: &impl Serialize) -> Option<()> {
        let value = ron::to_string(value).ok()?;
        let text = format!("{} {value}", digest([&self.key.name, &value]));
        self.history.storage.overwrite(&self.key, text.as_bytes()).ok()
    }
}

pub(super) fn digest([first, second]: [&str; 2]) -> String {
    HEXLOWER.encode(&Sha256::new().chain_update(first).chain_update(second).finalize()[..16])
}
