//! A round of training that was left before its end. Its exercises cannot be dealt again, since
//! every answer changes what is due, so they are noted down.

use anyhow::Result;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::rounds::Trainer;
use crate::app::host::App;

const NOTEPAD: &str = "round of training";

#[derive(Serialize, Deserialize)]
struct Round {
    on: Date,
    exercises: Vec<Exercise>,
    results: Vec<bool>,
}

impl App {
    /// The round that was put by today, unless it is finished.
    pub fn unfinished_round(&self) -> Option<Trainer> {
        let Round { on, exercises, results } = ron::from_str(&self.notepad(NOTEPAD).read()).ok()?;
        let is_unfinished = on == self.date() && results.len() < exercises.len();
        is_unfinished.then(|| Trainer { app: self.clone(), exercises, results })
    }
}

impl Trainer {
    /// Notes down the round as it stands, for [`App::unfinished_round`].
    pub fn put_by(&self) -> Result<()> {
        let (exercises, results) = (self.exercises.clone(), self.results.clone());
        let round = Round { on: self.app.date(), exercises, results };
        Ok(self.app.notepad(NOTEPAD).write(&ron::to_string(&round)?)?)
    }
}
