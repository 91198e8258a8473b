//! Logs of which each computer adds to one of its own, so that no two can fork. One that is full,
//! damaged, in use or of an earlier format is left as it is.

use super::LogHeader;
use crate::log::{self, Journal, line};
use crate::saves::format::FORMAT;
use crate::saves::storage::{Area, Key};
use crate::saves::{Error, History};
use crate::util::dice::Dice;

/// A log whose name begins so is another computer's.
const IMPORTED: &str = "imported-";

pub(super) trait DeviceHeader: LogHeader {
    const AREA: Area;
    /// From so many bytes on, another log is begun.
    const FULL: usize;

    /// The id tells a copy of a log from another log.
    fn new(id: u64) -> Self;
    fn format(&self) -> u64;
}

/// Only an import asks what such a log is to be called.
pub(super) fn imported_stem(id: u64) -> String {
    format!("{IMPORTED}{id:016x}")
}

impl History {
    fn format_and_size<H: DeviceHeader>(&self, key: &Key) -> Option<(u64, usize)> {
        let bytes = self.read(key).ok()?;
        Some((log::header(&bytes, line::parse::<H>).ok()?.format(), bytes.len()))
    }

    /// A log to add to, and where it is.
    pub(super) fn own_journal<H: DeviceHeader>(
        &self,
        mut dice: Dice,
    ) -> Result<(Journal<H::State>, String), Error> {
        let has_room = |key: &Key| {
            self.format_and_size::<H>(key)
                .is_some_and(|(format, size)| format == FORMAT && size < H::FULL)
        };
        let open = |key: Key| Ok((self.journal_at::<H>(&key)?, self.storage.place(&key)));
        let own = self.logs(H::AREA)?.into_iter().filter(|key| !key.name.starts_with(IMPORTED));
        if let Some(opened) = own.rev().filter(has_room).find_map(|key| open(key).ok()) {
            return Ok(opened);
        }
        let id = dice.roll();
        let key = H::AREA.key(format!("{id:016x}.ron"));
        let text = line::continuation(&[], &[H::new(id)]);
        let text = text.map_err(Error::io("write", self.storage.place(&key)))?;
        self.keep_once(key.clone(), text.as_bytes())?;
        open(key)
    }
}
