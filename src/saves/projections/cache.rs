//! What is slow to work out from the logs. It is safe to delete or corrupt: an entry is used only if
//! its check holds, which covers all that it was worked out from.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::saves::History;
use crate::saves::storage::{Area, Key};
use crate::util::digest::digest;

#[derive(Clone)]
pub struct CacheEntry {
    history: History,
    key: Key,
    /// The digest of what it was worked out from.
    inputs: String,
}

impl History {
    pub fn cached(&self, inputs: &str) -> CacheEntry {
        let entry = self.cached_in("", inputs);
        CacheEntry { key: Area::Cache.key(&entry.inputs), ..entry }
    }

    /// An entry too large to keep for ever. It takes the place of any other of this name.
    pub fn cached_in(&self, name: &str, inputs: &str) -> CacheEntry {
        let inputs = digest(env!("CARGO_PKG_VERSION"), inputs);
        CacheEntry { history: self.clone(), key: Area::Cache.key(name), inputs }
    }
}

impl CacheEntry {
    pub fn get<T: DeserializeOwned>(&self) -> Option<T> {
        ron::de::from_bytes(&self.bytes()?).ok()
    }

    pub fn put(&self, value: &impl Serialize) -> Option<()> {
        self.put_bytes(ron::to_string(value).ok()?.as_bytes())
    }

    pub fn bytes(&self) -> Option<Vec<u8>> {
        let stored = || self.history.storage.read(&self.key).ok();
        let bytes = self.history.unkept.get(&self.key).map(|it| it.clone()).or_else(stored)?;
        let (check, value) = bytes.split_at_checked(self.inputs.len())?;
        (check == digest(&self.inputs, value).as_bytes()).then(|| value.into())
    }

    /// A value that the storage cannot keep lasts until the program ends.
    pub fn put_bytes(&self, value: &[u8]) -> Option<()> {
        let bytes = [digest(&self.inputs, value).as_bytes(), value].concat();
        let kept = self.history.storage.overwrite(&self.key, &bytes);
        kept.map_err(|_| self.history.unkept.insert(self.key.clone(), bytes)).ok()
    }
}
