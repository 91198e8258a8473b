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
        let stored = || String::from_utf8(self.history.storage.read(&self.key).ok()?).ok();
        let text = self.history.unkept.get(&self.key).map(|it| it.clone()).or_else(stored)?;
        let (check, value) = text.split_once(' ')?;
        (check == digest([&self.key.name, value])).then(|| ron::from_str(value).ok())?
    }

    /// A value that the storage cannot keep lasts until the program ends.
    pub fn put(&self, value: &impl Serialize) -> Option<()> {
        let value = ron::to_string(value).ok()?;
        let text = format!("{} {value}", digest([&self.key.name, &value]));
        let kept = self.history.storage.overwrite(&self.key, text.as_bytes());
        kept.map_err(|_| self.history.unkept.insert(self.key.clone(), text)).ok()
    }
}

pub(super) fn digest([first, second]: [&str; 2]) -> String {
    HEXLOWER.encode(&Sha256::new().chain_update(first).chain_update(second).finalize()[..16])
}
