//! The fleets that an opponent has seen one player place.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Fleet, Rules};

/// Oldest first. It stays text until an opponent needs it, so that loading a save is quick.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Memory(String);

impl Memory {
    pub const MOST: usize = 100;

    /// Of the newest of these.
    pub fn of(fleets: &[Fleet]) -> Self {
        Self(fleets.iter().tail(Self::MOST).join("; "))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn games(&self) -> usize {
        self.0.split_terminator(';').count()
    }

    /// One that has been edited into nonsense is forgotten: no move made so far rests on it.
    pub fn fleets(&self, rules: Rules) -> Vec<Fleet> {
        self.0.split(';').tail(Self::MOST).flat_map(|fleet| Fleet::read(rules, fleet)).collect()
    }
}
