//! A storage in memory. A browser keeps a copy of it, and a test can make it fail on purpose.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::io::{self, ErrorKind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Area, FreeName, Key, Stamp, Storage};
use crate::log::memory::{Disk, Fuse, MemoryStore};
use crate::log::{JournalError, Store};
use crate::util::dice::Dice;

#[derive(Default)]
pub struct MemoryStorage {
    texts: Mutex<BTreeMap<Key, MemoryStore>>,
    /// The keys that were given up since the changes were last taken.
    removed: Mutex<Vec<Key>>,
    pub fuse: Fuse,
}

impl MemoryStorage {
    fn texts(&self) -> MutexGuard<'_, BTreeMap<Key, MemoryStore>> {
        self.texts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn removed(&self) -> MutexGuard<'_, Vec<Key>> {
        self.removed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each text that has changed since the last call, or `None` where it is gone.
    pub fn take_changes(&self) -> Vec<(Key, Option<Vec<u8>>)> {
        let changed = |(key, store): (&Key, &MemoryStore)| {
            let disk = &mut *store.disk();
            (!std::mem::replace(&mut disk.is_copied, true))
                .then(|| (key.clone(), Some(disk.bytes.clone())))
        };
        let removed = std::mem::take(&mut *self.removed()).into_iter().map(|key| (key, None));
        removed.chain(self.texts().iter().filter_map(changed)).collect()
    }

    /// Takes over a change that was made to the copy. A journal that has the text open will notice.
    pub fn adopt(&self, key: Key, bytes: Option<Vec<u8>>) {
        let mut texts = self.texts();
        let store = if bytes.is_some() {
            texts.entry(key).or_default().clone()
        } else {
            texts.remove(&key).unwrap_or_default()
        };
        let disk = &mut *store.disk();
        (disk.bytes, disk.is_copied) = (bytes.unwrap_or_default(), true);
    }

    pub fn store(&self, key: &Key) -> io::Result<MemoryStore> {
        Ok(self.texts().get(key).ok_or(ErrorKind::NotFound)?.clone())
    }

    /// Keeps only a start of what each text had not synced, and lets the storage work again.
    pub fn cut_power(&self, dice: &mut Dice) {
        for store in self.texts().values() {
            let disk = &mut *store.disk();
            let safe = if disk.bytes.starts_with(&disk.synced) {
                disk.synced.len()
            } else {
                disk.bytes.len()
            };
            disk.bytes.truncate(safe + dice.below(disk.bytes.len() - safe + 1));
            disk.synced.clone_from(&disk.bytes);
        }
        self.fuse.replace(None);
    }

    /// Another storage with the same texts.
    pub fn copy(&self) -> Self {
        let copy = Self::default();
        let store = |disk: Disk| Disk { fuse: copy.fuse.clone(), ..disk }.into();
        copy.texts()
            .extend(self.texts().iter().map(|(key, it)| (key.clone(), store(it.disk().clone()))));
        copy
    }

    fn holding(&self, bytes: &[u8], synced: &[u8]) -> MemoryStore {
        Disk {
            bytes: bytes.into(),
            synced: synced.into(),
            fuse: self.fuse.clone(),
            ..Disk::default()
        }
        .into()
    }

    fn insert(&self, area: Area, name: FreeName, store: MemoryStore) -> io::Result<Key> {
        self.fuse.burn()?;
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

    fn stamps(&self, area: Area) -> io::Result<Vec<(String, Stamp)>> {
        let stamp =
            |store: &MemoryStore| Some(rustc_hash::FxBuildHasher.hash_one(&store.disk().bytes));
        Ok(self
            .texts()
            .iter()
            .filter(|(key, _)| key.area == area)
            .map(|(key, it)| (key.name.clone(), stamp(it)))
            .collect())
    }

    fn stream(&self, key: &Key) -> io::Result<Box<dyn io::BufRead>> {
        Ok(Box::new(io::Cursor::new(self.read(key)?)))
    }

    fn holds(&self, key: &Key) -> bool {
        self.texts().contains_key(key)
    }

    fn read(&self, key: &Key) -> io::Result<Vec<u8>> {
        Ok(self.store(key)?.disk().bytes.clone())
    }

    fn create(&self, area: Area, name: FreeName, bytes: &[u8]) -> io::Result<Key> {
        self.insert(area, name, self.holding(bytes, bytes))
    }

    fn move_to(&self, key: &Key, area: Area, name: FreeName) -> io::Result<Key> {
        let store = self.store(key)?;
        let moved = self.insert(area, name, store.clone())?;
        store.disk().is_copied = false;
        self.texts().remove(key);
        self.removed().push(key.clone());
        Ok(moved)
    }

    fn overwrite(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        self.fuse.burn()?;
        self.texts().insert(key.clone(), self.holding(bytes, &[]));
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
