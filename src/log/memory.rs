//! A store in memory, for tests. It can fail on purpose, as a disk does by accident.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use super::journal::{Fault, Store};

/// Its clones share one disk, so a test can look at what a journal has done.
#[derive(Clone, Default)]
pub struct MemoryStore(pub Rc<RefCell<Disk>>);

#[derive(Default)]
pub struct Disk {
    pub bytes: Vec<u8>,
    /// A write that would go past this length keeps what fits, and fails.
    pub capacity: Option<usize>,
}

impl MemoryStore {
    pub fn holding(bytes: impl Into<Vec<u8>>) -> Self {
        Self(Rc::new(RefCell::new(Disk { bytes: bytes.into(), ..Disk::default() })))
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.0.borrow().bytes).into()
    }
}

impl Store for MemoryStore {
    fn read(&mut self) -> Result<Vec<u8>, Fault> {
        Ok(self.0.borrow().bytes.clone())
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let disk = &mut *self.0.borrow_mut();
        let room = disk.capacity.map_or(bytes.len(), |capacity| capacity - disk.bytes.len());
        disk.bytes.extend(bytes.iter().take(room));
        if room < bytes.len() { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn truncate(&mut self, length: usize) -> io::Result<()> {
        self.0.borrow_mut().bytes.truncate(length);
        Ok(())
    }

    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }
}
