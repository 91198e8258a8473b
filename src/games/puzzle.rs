//! A puzzle as its log sees it: clues with no luck in them, and the player's way to the answer.

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::Status;
use super::notes::{Clues, Note, Notes};
use crate::log::Decider;

/// The hardest technique that a puzzle needs sets this.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn easier(self) -> Option<Self> {
        [None, Some(Self::Easy), Some(Self::Medium)][self as usize]
    }

    pub fn harder(self) -> Option<Self> {
        [Some(Self::Medium), Some(Self::Hard), None][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Unfinished,
    Solved,
    Resigned,
}

impl Outcome {
    pub fn status(self) -> Status {
        match self {
            Self::Unfinished => Status::Unfinished,
            Self::Solved => Status::Won,
            Self::Resigned => Status::Resigned,
        }
    }
}

/// What the player wants to do. It may be refused.
pub enum PuzzleAction<C: Clues> {
    Note(Note<C::Mark>),
    Answer(C::Answer),
    Resign,
}

/// What happened. These names are part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum PuzzleEvent<M, A> {
    Note(Note<M>),
    Answer { answer: A, fits: bool },
    Resign,
}

/// The fold of a puzzle's log.
#[derive(Clone)]
pub struct Puzzle<C: Clues> {
    pub notes: Notes<C>,
    pub wrong_answers: usize,
    /// The answer that solved it.
    pub answer: Option<C::Answer>,
    pub outcome: Outcome,
}

impl<C: Clues> Puzzle<C> {
    pub fn new(clues: C) -> Self {
        Self {
            notes: Notes::on(clues),
            wrong_answers: 0,
            answer: None,
            outcome: Outcome::Unfinished,
        }
    }
}

impl<C: Clues> Decider for Puzzle<C> {
    type Command = PuzzleAction<C>;
    type Event = PuzzleEvent<C::Mark, C::Answer>;
    type Refusal = anyhow::Error;

    fn decide(&self, action: PuzzleAction<C>) -> Result<Self::Event> {
        Ok(match action {
            _ if self.outcome != Outcome::Unfinished => bail!("the puzzle is over"),
            PuzzleAction::Note(note) => PuzzleEvent::Note(self.notes.decide(note)?),
            PuzzleAction::Answer(answer) => {
                PuzzleEvent::Answer { fits: self.notes.clues.fit(&answer)?, answer }
            }
            PuzzleAction::Resign => PuzzleEvent::Resign,
        })
    }

    fn apply(&mut self, event: &Self::Event) {
        match event {
            PuzzleEvent::Note(note) => {
                self.notes.apply(note);
                if let Some(answer) = self.notes.clues.answer_in(&self.notes.marks) {
                    (self.answer, self.outcome) = (Some(answer), Outcome::Solved)
                }
            }
            PuzzleEvent::Answer { fits: false, .. } => self.wrong_answers += 1,
            PuzzleEvent::Answer { answer, .. } => {
                (self.answer, self.outcome) = (Some(answer.clone()), Outcome::Solved)
            }
            PuzzleEvent::Resign => self.outcome = Outcome::Resigned,
        }
    }

    fn cause(event: &Self::Event) -> PuzzleAction<C> {
        match event.clone() {
            PuzzleEvent::Note(note) => PuzzleAction::Note(note),
            PuzzleEvent::Answer { answer, .. } => PuzzleAction::Answer(answer),
            PuzzleEvent::Resign => PuzzleAction::Resign,
        }
    }
}
