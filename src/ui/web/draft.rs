//! Work that is in no log, such as a fleet being placed, outlasts Back and a reload as the requests
//! that made it. To take them again, with the same chance, leads to the same screen. So this knows
//! nothing of what any screen holds.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use crate::app::App;

/// More requests than anybody makes on the way to one game.
const MOST_STEPS: usize = 2000;

type Seed = [u8; 32];

/// All that was done at one address.
#[derive(Default, Serialize, Deserialize)]
pub struct Draft {
    /// The chance that was drawn on the way, from the opening of the address on.
    pub seeds: Vec<Seed>,
    pub steps: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
pub struct Step {
    /// A hash of the page that the player saw. On any other page the request may mean something else.
    pub page: u64,
    pub request: String,
}

impl Draft {
    pub fn kept_at(app: &App, address: &str) -> Self {
        ron::from_str(&app.jotting(&owner(address))).unwrap_or_default()
    }

    /// A draft without steps takes the place of one that is done with.
    pub fn keep_at(&self, app: &App, address: &str) -> anyhow::Result<()> {
        let is_worth_keeping = (1..=MOST_STEPS).contains(&self.steps.len());
        let text = if is_worth_keeping { ron::to_string(self)? } else { String::new() };
        if app.jotting(&owner(address)) != text {
            app.jot(&owner(address), &text)?;
        }
        Ok(())
    }
}

fn owner(address: &str) -> String {
    format!("draft at {address}")
}

/// Stands between the app and the device's chance, so that a draft can have the same again.
#[derive(Default)]
pub struct Chance(Mutex<Seeds>);

#[derive(Default)]
struct Seeds {
    to_repeat: VecDeque<Seed>,
    drawn: Vec<Seed>,
}

impl Chance {
    fn seeds(&self) -> MutexGuard<'_, Seeds> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn draw(&self, fresh: impl FnOnce() -> Seed) -> Seed {
        let mut seeds = self.seeds();
        let seed = seeds.to_repeat.pop_front().unwrap_or_else(fresh);
        seeds.drawn.push(seed);
        seed
    }

    /// These are drawn next, and fresh seeds after them.
    pub(super) fn repeat(&self, seeds: Vec<Seed>) {
        self.seeds().to_repeat = seeds.into();
    }

    /// The seeds that were drawn since the last call.
    pub(super) fn take_drawn(&self) -> Vec<Seed> {
        std::mem::take(&mut self.seeds().drawn)
    }
}
