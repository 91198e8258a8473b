//! A storage in memory. Like its stores, it can fail on purpose.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Area, FreeName, Key, Storage};
use crate::log::memory::MemoryStore;
use crate::log::{JournalError, Store};

#[derive(Default)]
pub struct MemoryStorage {
    texts: Mutex<BTreeMap<Key, MemoryStore>>,
}

impl MemoryStorage {
    fn texts(&self) -> MutexGuard<'_, BTreeMap<Key, MemoryStore>> {
        self.texts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn store(&self, key: &Key) -> io::Result<MemoryStore> {
        Ok(self.texts().get(key).ok_or(ErrorKind::NotFound)?.clone())
    }

    fn insert(&self, area: Area, name: FreeName, store: MemoryStore) -> io::Result<Key> {
        let mut texts = self.texts();
        let free = name.map(|name| area.key(name)).find(|key| !texts.contains_key(key));
        let key = free.ok_or(ErrorKind::AlreadyExists)?;
        texts.insert(key.clone(), store);
        Ok(key)
    }
}

impl Storage for MemoryStorage {
    fn names(&self, area: Area) -> io::Result<Vec<String>> {
        Ok(self.texts().keys().filter(|key| key.area == area).map(|key| key.name.clone()).collect())
    }

    fn holds(&self, key: &Key) -> bool {
        self.texts().contains_key(key)
    }

    fn read(&self, key: &Key) -> io::Result<Vec<u8>> {
        Ok(self.store(key)?.disk().bytes.clone())
    }

    fn create(&self, area: Area, name: FreeName, bytes: &[u8]) -> io::Result<Key> {
        self.insert(area, name, MemoryStore::holding(bytes))
    }

    fn move_to(&self, key: &Key, area: Area, name: FreeName) -> io::Result<Key> {
        self.insert(area, name, self.store(key)?).inspect(|_| drop(self.texts().remove(key)))
    }

    fn overwrite(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        self.texts().insert(key.clone(), MemoryStore::holding(bytes));
        Ok(())
    }

    fn lock(&self, key: &Key) -> Result<Box<dyn Store>, JournalError> {
        Ok(Box::new(self.store(key)?.lock()?))
    }

    fn is_locked(&self, key: &Key) -> bool {
        self.store(key).is_ok_and(|store| store.is_locked())
    }

    fn place_of_area(&self, area: Area) -> String {
        format!("your {area}")
    }

    fn place(&self, key: &Key) -> String {
        key.name.clone()
    }
}
