//! The only place that asks the time.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// The time, to the second.
pub fn now() -> Timestamp {
    let now = Timestamp::now();
    Timestamp::from_second(now.as_second()).unwrap_or(now)
}

/// The local date.
pub fn today() -> Date {
    now().to_zoned_datetime(TimeZone::system()).date()
}
