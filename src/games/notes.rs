//! A player's marks on some clues, and the hints that start from them. A puzzle has these in its own
//! log, and a game has them in a log beside its save.

use std::collections::BTreeSet;
use std::fmt::Debug;

use anyhow::{Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::AnyTerms;
use super::marks::{Change, Marks};
use crate::log::Decider;

/// What there is to reason from. Each kind of puzzle has its own.
pub trait Clues: Clone + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    type Mark: Copy + Ord + Debug + Serialize + DeserializeOwned + Send;
    type Answer: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send;

    fn terms(&self) -> AnyTerms;
    /// As `solve` takes them.
    fn written(&self) -> Vec<String>;
    /// A log may hold anything.
    fn check(&self) -> Result<()>;
    fn check_mark(&self, mark: Self::Mark) -> Result<()>;
    /// The marks that give way to some new ones, since both cannot hold.
    fn displaced(&self, standing: &Marks<Self::Mark>, new: &[Self::Mark]) -> Vec<Self::Mark>;
    /// Whether an answer fits every clue. It fails on one that the rules forbid.
    fn fit(&self, answer: &Self::Answer) -> Result<bool>;
    /// The answer that these marks amount to, in a kind of puzzle that needs no other.
    fn answer_in(&self, _: &Marks<Self::Mark>) -> Option<Self::Answer> {
        None
    }
}

/// A hint comes in these three stages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Point,
    Explain,
    /// The marks that it makes follow as a note of their own.
    Mark,
}

/// These names are part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note<M> {
    Mark(Change<M>),
    Undo,
    Hint(Hint),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    pub stage: Stage,
    /// A hint about a wrong mark has none.
    pub technique: Option<String>,
    /// A checksum of what it leads to. It tells one hint from another, and spoils neither.
    pub about: u32,
}

#[derive(Clone)]
pub struct Notes<C: Clues> {
    pub clues: C,
    pub marks: Marks<C::Mark>,
    pub last_hint: Option<Hint>,
    /// The stages of one hint count as one.
    pub hints: usize,
    pub hinted_techniques: BTreeSet<String>,
}

impl<C: Clues> Notes<C> {
    pub fn on(clues: C) -> Self {
        let (marks, last_hint, hints, hinted_techniques) = Default::default();
        Self { clues, marks, last_hint, hints, hinted_techniques }
    }
}

impl<C: Clues> Decider for Notes<C> {
    type Command = Note<C::Mark>;
    type Event = Note<C::Mark>;
    type Refusal = anyhow::Error;

    fn decide(&self, mut note: Note<C::Mark>) -> Result<Note<C::Mark>> {
        match &mut note {
            Note::Mark(Change { add, remove }) => {
                add.iter().try_for_each(|&it| self.clues.check_mark(it))?;
                let mut displaced = self.clues.displaced(&self.marks, add);
                displaced.retain(|mark| !remove.contains(mark));
                remove.append(&mut displaced);
            }
            Note::Undo => ensure!(self.marks.can_undo(), "there is no mark to take back"),
            Note::Hint(_) => {}
        }
        Ok(note)
    }

    fn apply(&mut self, note: &Note<C::Mark>) {
        match note {
            Note::Mark(change) => self.marks.apply(change),
            Note::Undo => self.marks.undo(),
            Note::Hint(hint) => {
                self.hints += usize::from(hint.stage == Stage::Point);
                self.hinted_techniques.extend(hint.technique.clone());
                self.last_hint = Some(hint.clone());
            }
        }
    }

    fn cause(note: &Note<C::Mark>) -> Note<C::Mark> {
        note.clone()
    }
}
