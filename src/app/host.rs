//! What the core takes from the device that it runs on, besides storage.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::App;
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

impl App {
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
