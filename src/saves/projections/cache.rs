//! What is slow to work out from the logs. It is safe to delete or corrupt: an entry is used only if
//! its check holds, which covers all that it was worked out from.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::log::lines_of;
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
    /// An entry that is worked out from a log and from other inputs. The log's comments and line endings
    /// are no part of that, since an export may change them.
    pub fn cached_for(&self, inputs: &str, log: &[u8]) -> CacheEntry {
        let lines = lines_of(log).map(|line| line.text.unwrap_or_default());
        let entry = self.cached_in("", &format!("{inputs}{}", Vec::from_iter(lines).join("\n")));
        CacheEntry { key: Area::Cache.key(&entry.inputs), ..entry }
    }

    /// Takes over an entry from another computer, unless it is garbled. Its name is the digest of all
    /// that it was worked out from, so it is never found if any of that is otherwise here.
    pub(in crate::saves) fn adopt_cached(&self, name: &str, stored: &[u8]) -> Option<()> {
        Area::Cache.has_log_named(name).then_some(())?;
        let entry =
            CacheEntry { history: self.clone(), key: Area::Cache.key(name), inputs: name.into() };
        entry.put_bytes(entry.checked(stored).filter(|_| entry.bytes().is_none())?)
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
        self.checked(&bytes).map(Vec::from)
    }

    /// Its name and what is stored under that, for [`History::adopt_cached`].
    pub(in crate::saves) fn portable(&self) -> Option<(&str, String)> {
        let value = String::from_utf8(self.bytes()?).ok()?;
        Some((&self.key.name, digest(&self.inputs, &value) + &value))
    }

    fn checked<'a>(&self, stored: &'a [u8]) -> Option<&'a [u8]> {
        let (check, value) = stored.split_at_checked(self.inputs.len())?;
        (check == digest(&self.inputs, value).as_bytes()).then_some(value)
    }

    /// A value that the storage cannot keep lasts until the program ends.
    pub fn put_bytes(&self, value: &[u8]) -> Option<()> {
        let bytes = [digest(&self.inputs, value).as_bytes(), value].concat();
        let kept = self.history.storage.overwrite(&self.key, &bytes);
        kept.map_err(|_| self.history.unkept.insert(self.key.clone(), bytes)).ok()
    }
}
