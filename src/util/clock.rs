//! The only place that asks the time.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

#[derive(Clone, Copy)]
pub struct Clock(pub fn() -> Timestamp);

impl Clock {
    pub const SYSTEM: Self = Self(Timestamp::now);

    /// The time, to the second.
    pub fn now(self) -> Timestamp {
        let now = self.0();
        Timestamp::from_second(now.as_second()).unwrap_or(now)
    }

    /// The local date.
    pub fn today(self) -> Date {
        self.now().to_zoned_datetime(TimeZone::system()).date()
    }
}
