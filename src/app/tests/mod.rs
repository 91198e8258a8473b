//! The core at work with no process and no disk: on memory storage, and a made-up clock.

mod power_cuts;

use std::sync::{Arc, Mutex};

use jiff::tz::{self, TimeZone};
use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::saves::storage::MemoryStorage;
use crate::util::dice::Dice;

/// Its clock stands still until a test moves it, two hours east of Greenwich.
struct MadeUpHost {
    now: Mutex<Timestamp>,
    dice: Mutex<Dice>,
}

impl Host for MadeUpHost {
    fn now(&self) -> Timestamp {
        *self.now.lock().unwrap()
    }

    fn time_zone(&self) -> TimeZone {
        TimeZone::fixed(tz::offset(2))
    }

    fn fresh_seed(&self) -> [u8; 32] {
        let mut dice = self.dice.lock().unwrap();
        std::array::from_fn(|_| dice.roll() as u8)
    }
}

/// One player's device.
#[derive(derive_more::Deref)]
struct Device {
    #[deref]
    app: App,
    storage: Arc<MemoryStorage>,
    host: Arc<MadeUpHost>,
}

impl Device {
    /// It is noon there on 10 March 2026. Devices of different names have different luck.
    fn new(name: &str) -> Self {
        let now = Mutex::new("2026-03-10T10:00:00Z".parse().unwrap());
        let host = Arc::new(MadeUpHost { now, dice: Mutex::new(Dice::new("device", name)) });
        let storage = Arc::new(MemoryStorage::default());
        Self { app: App::new(storage.clone(), host.clone()), storage, host }
    }

    fn wait_hours(&self, hours: i64) {
        *self.host.now.lock().unwrap() += SignedDuration::from_hours(hours);
    }
}
