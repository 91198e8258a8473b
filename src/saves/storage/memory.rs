//! A storage in memory. A browser keeps a copy of it, and a test can make it fail on purpose.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::io::{self, ErrorKind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Area, FreeName, Key, Stamp, Storage};
use crate::log::memory::{Disk, Fuse, MemoryStore};
use crate::log::{JournalError, Store};
use crate::util::dice::Dice;

#[derive(Clone)]
enum Text {
    Here(MemoryStore),
    /// It is only in the copy, and is fetched from there by its number whenever it is read.
    Away {
        stamp: u64,
        number: usize,
        fetch: fn(usize) -> Vec<u8>,
    },
}

impl Text {
    fn here(&self) -> Option<&MemoryStore> {
        if let Self::Here(store) = self { Some(store) } else { None }
    }

    fn bytes(&self) -> Vec<u8> {
        match self {
            Self::Here(store) => store.disk().bytes.clone(),
            Self::Away { number, fetch, .. } => fetch(*number),
        }
    }

    fn stamp(&self) -> u64 {
        match self {
            Self::Here(store) => MemoryStorage::stamp_of(&store.disk().bytes),
            Self::Away { stamp, .. } => *stamp,
        }
    }
}

#[derive(Default)]
pub struct MemoryStorage {
    texts: Mutex<BTreeMap<Key, Text>>,
    /// The keys that were given up since the changes were last taken.
    removed: Mutex<Vec<Key>>,
    pub fuse: Fuse,
}

impl MemoryStorage {
    fn texts(&self) -> MutexGuard<'_, BTreeMap<Key, Text>> {
        self.texts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn removed(&self) -> MutexGuard<'_, Vec<Key>> {
        self.removed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each text that has changed since the last call, or `None` where it is gone.
    pub fn take_changes(&self) -> Vec<(Key, Option<Vec<u8>>)> {
        let changed = |(key, text): (&Key, &Text)| {
            let disk = &mut *text.here()?.disk();
            (!std::mem::replace(&mut disk.is_copied, true))
                .then(|| (key.clone(), Some(disk.bytes.clone())))
        };
        let removed = std::mem::take(&mut *self.removed()).into_iter().map(|key| (key, None));
        removed.chain(self.texts().iter().filter_map(changed)).collect()
    }

    /// Takes over a change that was made to the copy. A journal that has the text open will notice.
    pub fn adopt(&self, key: Key, bytes: Option<Vec<u8>>) {
        let mut texts = self.texts();
        let store = texts.remove(&key).and_then(|it| it.here().cloned()).unwrap_or_default();
        texts.extend(bytes.is_some().then(|| (key, Text::Here(store.clone()))));
        let disk = &mut *store.disk();
        (disk.bytes, disk.is_copied) = (bytes.unwrap_or_default(), true);
    }

    /// Takes over texts of the copy without reading them. They are numbered from 0, and each comes
    /// with its [stamp](Self::stamp_of).
    pub fn adopt_unread(
        &self,
        texts: impl Iterator<Item = Option<(Key, u64)>>,
        fetch: fn(usize) -> Vec<u8>,
    ) {
        let away = |(number, text): (_, Option<_>)| {
            text.map(|(key, stamp)| (key, Text::Away { stamp, number, fetch }))
        };
        self.texts().extend(texts.enumerate().filter_map(away));
    }

    pub fn stamp_of(bytes: &[u8]) -> u64 {
        rustc_hash::FxBuildHasher.hash_one(bytes)
    }

    /// A text to change, which is here from now on.
    pub fn store(&self, key: &Key) -> io::Result<MemoryStore> {
        let mut texts = self.texts();
        let text = texts.get_mut(key).ok_or(ErrorKind::NotFound)?;
        let store = text.here().cloned().unwrap_or_else(|| {
            let bytes = text.bytes();
            let store = self.holding(&bytes, &bytes);
            store.disk().is_copied = true;
            store
        });
        *text = Text::Here(store.clone());
        Ok(store)
    }

    /// Keeps only a start of what each text had not synced, and lets the storage work again.
    pub fn cut_power(&self, dice: &mut Dice) {
        for store in self.texts().values().filter_map(Text::here) {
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
        let store = |it: &MemoryStore| Disk { fuse: copy.fuse.clone(), ..it.disk().clone() }.into();
        let text = |it: &Text| it.here().map(store).map_or(it.clone(), Text::Here);
        copy.texts().extend(self.texts().iter().map(|(key, it)| (key.clone(), text(it))));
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
        texts.insert(key.clone(), Text::Here(store));
        Ok(key)
    }
}

impl Storage for MemoryStorage {
    fn names(&self, area: Area) -> io::Result<Vec<String>> {
        Ok(self.texts().keys().filter(|key| key.area == area).map(|key| key.name.clone()).collect())
    }

    fn stamps(&self, area: Area) -> io::Result<Vec<(String, Stamp)>> {
        Ok(self
            .texts()
            .iter()
            .filter(|(key, _)| key.area == area)
            .map(|(key, it)| (key.name.clone(), Some(it.stamp())))
            .collect())
    }

    fn stream(&self, key: &Key) -> io::Result<Box<dyn io::BufRead>> {
        Ok(Box::new(io::Cursor::new(self.read(key)?)))
    }

    fn holds(&self, key: &Key) -> bool {
        self.texts().contains_key(key)
    }

    fn read(&self, key: &Key) -> io::Result<Vec<u8>> {
        Ok(self.texts().get(key).ok_or(ErrorKind::NotFound)?.bytes())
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
        self.texts().insert(key.clone(), Text::Here(self.holding(bytes, &[])));
        Ok(())
    }

    fn lock(&self, key: &Key) -> Result<Box<dyn Store>, JournalError> {
        Ok(Box::new(self.store(key)?.lock()?))
    }

    fn is_locked(&self, key: &Key) -> bool {
        self.texts().get(key).and_then(Text::here).is_some_and(MemoryStore::is_locked)
    }

    fn place_of_area(&self, area: Area) -> String {
        format!("your {area}")
    }

    fn place(&self, key: &Key) -> String {
        key.name.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_that_was_adopted_unread_is_like_any_other() {
        let (storage, keys) = (MemoryStorage::default(), ["a", "b"].map(|it| Area::Games.key(it)));
        let fetch = |number| vec![number as u8];
        let stamps = [0, 1, 2].map(|number| MemoryStorage::stamp_of(&fetch(number)));
        let texts = [Some((keys[0].clone(), stamps[0])), None, Some((keys[1].clone(), stamps[2]))];
        storage.adopt_unread(texts.into_iter(), fetch);
        let (before, mut store) =
            (storage.stamps(Area::Games).unwrap(), storage.lock(&keys[1]).unwrap());
        assert_eq!(
            (storage.stamps(Area::Games).unwrap(), storage.take_changes()),
            (before, vec![])
        );

        store.append(&[9]).unwrap();
        let moved =
            storage.move_to(&keys[0], Area::Trash, &mut Area::Trash.names_for("a")).unwrap();
        let [gone, longer] = keys;
        assert_eq!(
            storage.take_changes(),
            [(gone, None), (longer, Some(vec![2, 9])), (moved, Some(vec![0]))]
        );
    }
}
