//! The logs of attempts at exercises and drills. There may be many, and a sync tool's copies count too.

use serde::{Deserialize, Serialize};

use super::LogHeader;
use super::per_device::{DeviceHeader, imported_stem};
use crate::games::schedule::Attempts;
use crate::log::Journal;
use crate::saves::format::FORMAT;
use crate::saves::storage::Area;
use crate::saves::{Error, History};
use crate::util::dice::Dice;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Training")]
pub(in crate::saves) struct TrainingHeader {
    format: u64,
    id: u64,
}

impl LogHeader for TrainingHeader {
    type State = Attempts;

    fn opening(&self) -> Result<Attempts, String> {
        Ok(Attempts)
    }

    fn identity(&self) -> u64 {
        self.id
    }

    fn file_stem(&self) -> String {
        imported_stem(self.id)
    }
}

impl DeviceHeader for TrainingHeader {
    const AREA: Area = Area::Training;
    /// The log is read again for each answer, so it is kept short.
    const FULL: usize = 256 << 10;

    fn new(id: u64) -> Self {
        Self { format: FORMAT, id }
    }

    fn format(&self) -> u64 {
        self.format
    }
}

impl History {
    /// A log to add to, and where it is.
    pub fn training_journal(&self, dice: Dice) -> Result<(Journal<Attempts>, String), Error> {
        self.own_journal::<TrainingHeader>(dice)
    }
}
