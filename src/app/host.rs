//! The core, and what it takes from the device that it runs on.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use crate::saves::History;
use crate::saves::storage::Storage;
use crate::util::dice::Dice;

pub trait Host: Send + Sync {
    fn now(&self) -> Timestamp;
    fn time_zone(&self) -> TimeZone;
    /// A device that knows only offsets gives the one that held at that time.
    fn time_zone_at(&self, _time: Timestamp) -> TimeZone {
        self.time_zone()
    }
    /// Bytes that nobody can predict.
    fn fresh_seed(&self) -> [u8; 32];
}

#[derive(Clone)]
pub struct App {
    pub(super) history: History,
    host: Arc<dyn Host>,
}

impl App {
    pub fn new(storage: Arc<dyn Storage>, host: Arc<dyn Host>) -> Self {
        Self { history: History::new(storage), host }
    }

    #[cfg(test)]
    pub fn in_memory(host: Arc<dyn Host>) -> Self {
        Self::new(Arc::new(crate::saves::storage::MemoryStorage::default()), host)
    }

    /// The time, to the second.
    pub(super) fn now(&self) -> Timestamp {
        let now = self.host.now();
        Timestamp::from_second(now.as_second()).unwrap_or(now)
    }

    pub fn local_time(&self, time: Timestamp) -> DateTime {
        self.host.time_zone_at(time).to_datetime(time)
    }

    /// The player's local date.
    pub fn date(&self) -> Date {
        self.local_time(self.now()).date()
    }

    /// Dice for what nobody need repeat.
    pub(super) fn fresh_dice(&self) -> Dice {
        Dice::new("", self.host.fresh_seed())
    }
}
