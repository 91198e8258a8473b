//! A store in memory. For tests it can fail on purpose, as a disk does by accident.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::journal::{JournalError, Store};
use crate::util::dice::Dice;

/// Its clones share one disk, so a test can look at what a journal has done.
#[derive(Clone, Default)]
pub struct MemoryStore {
    disk: Arc<Mutex<Disk>>,
    /// The store that holds this is the one writer.
    _lock: Option<Arc<()>>,
}

#[derive(Clone, Default)]
pub struct Disk {
    pub bytes: Vec<u8>,
    /// What a power cut cannot take.
    pub synced: Vec<u8>,
    /// A write that would go past this length keeps what fits, and fails.
    pub capacity: Option<usize>,
    pub fuse: Fuse,
    /// Syncs do nothing, to show that a test can tell.
    pub ignores_sync: bool,
    pub writer: Weak<()>,
    /// Whoever keeps a copy elsewhere sets this, and any change clears it.
    pub is_copied: bool,
}

/// Lets so many more changes and syncs work. Then the process is as good as dead. Its clones burn
/// down together.
#[derive(Clone, Default)]
pub struct Fuse(Arc<Mutex<Option<usize>>>);

impl Fuse {
    pub fn of(steps: usize) -> Self {
        Self(Arc::new(Mutex::new(Some(steps))))
    }

    /// Sets how many steps are left, and says how many were.
    pub fn replace(&self, steps: Option<usize>) -> Option<usize> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), steps)
    }

    pub fn burn(&self) -> io::Result<()> {
        if let Some(left) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::BrokenPipe)?;
        }
        Ok(())
    }
}

impl Disk {
    fn step(&mut self) -> io::Result<&mut Self> {
        self.fuse.burn().map(|()| self)
    }

    /// Keeps some of what was not synced. A block that did not land before the end reads as NULs.
    pub fn cut_power(&mut self, dice: &mut Dice) {
        let safe = self.synced.len();
        if self.bytes.starts_with(&self.synced) {
            let mut somewhere = |from: usize, to: usize| from + dice.below(to - from + 1);
            let end = somewhere(safe, self.bytes.len());
            let hole = somewhere(safe, end);
            let hole_end = [hole, end, somewhere(hole, end)][somewhere(0, 2)];
            self.bytes.truncate(end);
            self.bytes[hole..hole_end].fill(0);
        } else if dice.pick(&[true, false]) {
            self.bytes.clone_from(&self.synced);
        }
        self.synced.clone_from(&self.bytes);
    }
}

impl MemoryStore {
    pub fn holding(bytes: impl Into<Vec<u8>>) -> Self {
        let bytes = bytes.into();
        Disk { synced: bytes.clone(), bytes, ..Disk::default() }.into()
    }

    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.disk().bytes).into()
    }

    pub fn is_locked(&self) -> bool {
        self.disk().writer.strong_count() > 0
    }

    pub fn lock(self) -> Result<Self, JournalError> {
        if self.is_locked() {
            return Err(JournalError::Busy);
        }
        let lock = Arc::new(());
        self.disk().writer = Arc::downgrade(&lock);
        Ok(Self { _lock: Some(lock), ..self })
    }
}

impl From<Disk> for MemoryStore {
    fn from(disk: Disk) -> Self {
        Self { disk: Arc::new(Mutex::new(disk)), _lock: None }
    }
}

impl Store for MemoryStore {
    fn read(&mut self) -> Result<Vec<u8>, JournalError> {
        Ok(self.disk().bytes.clone())
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut disk = self.disk();
        let room = disk.capacity.map_or(bytes.len(), |capacity| capacity - disk.bytes.len());
        disk.is_copied = false;
        disk.step()?.bytes.extend(bytes.iter().take(room));
        if room < bytes.len() { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn truncate(&mut self, length: usize) -> io::Result<()> {
        self.disk().step().map(|disk| {
            disk.is_copied = false;
            disk.bytes.truncate(length)
        })
    }

    fn sync(&mut self) -> io::Result<()> {
        let mut disk = self.disk();
        if !disk.step()?.ignores_sync {
            disk.synced = disk.bytes.clone();
        }
        Ok(())
    }
}
