//! A state is the fold of its events.

use std::fmt::{Debug, Display};

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::line;

/// A state, and the pure rules by which it changes.
pub trait Decider: Clone + Send {
    /// What someone wants to happen.
    type Command;
    /// What did happen.
    type Event: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send;
    type Refusal: Display;

    /// Says what a command would lead to, and changes nothing. Every rule is enforced here.
    fn decide(&self, command: Self::Command) -> Result<Self::Event, Self::Refusal>;
    /// Adopts an event that `decide` gave. A fact cannot be refused, so this cannot fail.
    fn apply(&mut self, event: &Self::Event);
    /// The command behind an event, so that a stored one can be decided again.
    fn cause(event: &Self::Event) -> Self::Command;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record<E> {
    /// Counted from 1, so that a lost, doubled or swapped line shows.
    pub n: usize,
    pub at: Timestamp,
    pub event: E,
}

/// Records, and their fold. The two always agree, since a record gets in only by being decided.
#[derive(Clone, Debug)]
pub struct Log<S: Decider> {
    opening: S,
    records: Vec<Record<S::Event>>,
    state: S,
}

impl<S: Decider> Log<S> {
    pub fn new(opening: S) -> Self {
        Self { state: opening.clone(), opening, records: Vec::new() }
    }

    pub fn opening(&self) -> &S {
        &self.opening
    }

    pub fn records(&self) -> &[Record<S::Event>] {
        &self.records
    }

    pub fn state(&self) -> &S {
        &self.state
    }

    /// The checksum of each event. One log is an earlier state of another if its trail starts the
    /// other's.
    pub fn trail(&self) -> Vec<u32> {
        self.records.iter().map(|record| line::checksum(&record.event)).collect()
    }

    /// Decides a stored record again, and keeps it if it comes out the same.
    pub fn verify(&mut self, record: Record<S::Event>) -> Result<(), String> {
        let (due, n) = (self.records.len() + 1, record.n);
        if n != due {
            let why = if n < due { "doubled" } else { "missing" };
            return Err(format!("record {n} stands where {due} should: a line is {why} or moved"));
        }
        let decided = self.state.decide(S::cause(&record.event));
        if decided.map_err(|why| format!("this could not have happened: {why}"))? != record.event {
            // The true result stays untold, since it may be a secret.
            return Err("the recorded result disagrees with the lines before it".into());
        }
        self.state.apply(&record.event);
        self.records.push(record);
        Ok(())
    }

    pub(super) fn draft(&self) -> Draft<S> {
        Draft { state: self.state.clone(), after: self.records.len(), records: Vec::new() }
    }

    pub(super) fn adopt(&mut self, draft: Draft<S>) {
        self.records.extend(draft.records);
        self.state = draft.state;
    }
}

/// What is about to happen. If it is dropped, it never did.
pub struct Draft<S: Decider> {
    state: S,
    after: usize,
    pub(super) records: Vec<Record<S::Event>>,
}

impl<S: Decider> Draft<S> {
    pub fn state(&self) -> &S {
        &self.state
    }

    pub fn run(&mut self, command: S::Command, at: Timestamp) -> Result<(), S::Refusal> {
        let event = self.state.decide(command)?;
        self.state.apply(&event);
        self.records.push(Record { n: self.after + self.records.len() + 1, at, event });
        Ok(())
    }
}
