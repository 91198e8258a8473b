//! The computer's own clock, time zone and chance, for the core.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::app::Host;

pub struct System;

impl Host for System {
    /// Tests stop the clock at the time in `PEGBOARD_NOW`.
    fn now(&self) -> Timestamp {
        let stopped = std::env::var("PEGBOARD_NOW").ok().and_then(|time| time.parse().ok());
        stopped.unwrap_or_else(Timestamp::now)
    }

    fn time_zone(&self) -> TimeZone {
        TimeZone::system()
    }

    fn fresh_seed(&self) -> [u8; 32] {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).expect("the system has a source of chance");
        seed
    }
}
