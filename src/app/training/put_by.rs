//! A round of training that was left before its end. Its exercises cannot be dealt again, since
//! every answer changes what is due, so they are noted down.

use anyhow::Result;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::rounds::Trainer;

const JOTTING: &str = "round of training";

#[derive(Serialize, Deserialize)]
struct Round {
    on: Date,
    exercises: Vec<Exercise>,
    results: Vec<bool>,
}

#[cfg(any(test, target_family = "wasm"))]
impl crate::app::host::App {
    /// The round that was put by today, unless it is finished.
    pub fn unfinished_round(&self, order: super::RoundOrder) -> Option<Trainer> {
        let Round { on, exercises, results } = ron::from_str(&self.jotting(JOTTING)).ok()?;
        let is_unfinished = on == self.date() && results.len() < exercises.len();
        is_unfinished.then(|| Trainer {
            app: self.clone(),
            order,
            exercises,
            results,
            is_put_by: true,
        })
    }
}

impl Trainer {
    /// Notes down the round as it stands, since a browser may leave the page at any time.
    pub(super) fn put_by(&self) -> Result<()> {
        let (exercises, results) = (self.exercises.clone(), self.results.clone());
        let round = Round { on: self.app.date(), exercises, results };
        Ok(self.app.jot(JOTTING, &ron::to_string(&round)?)?)
    }
}
