//! What a kind of puzzle needs for its hints: steps that a person can follow.

use super::mastermind::Space;
use super::mastermind::reasoning::{self, Hint, Reasoning};
use crate::games::marks::Marks;
use crate::games::mastermind::{Code, CodeClues, Mark, Row};
use crate::games::notes::Clues;

/// What a hint is about.
#[derive(Clone)]
pub enum Lead<C: Reasoner> {
    /// Something that fits every clue goes against these marks, taken together.
    Wrong(Vec<C::Mark>),
    Step(C::Step),
}

pub trait Reasoner: Clues {
    type Step: Clone;

    /// What a player with these marks should see next, if anything more follows.
    fn lead(&self, marks: &Marks<Self::Mark>) -> Option<Lead<Self>>;
    /// Every step, from no marks at all.
    fn way(&self) -> Vec<Self::Step>;
    fn answers(&self) -> Vec<Self::Answer>;
    fn finds(step: &Self::Step) -> Vec<Self::Mark>;
    /// Its name in `learn`.
    fn technique(step: &Self::Step) -> String;
}

impl Reasoner for CodeClues {
    type Step = reasoning::Step;

    fn lead(&self, marks: &Marks<Mark>) -> Option<Lead<Self>> {
        let rows: Vec<Row> = self.rows.iter().map(|&row| row.into()).collect();
        match reasoning::hint(&Space::new(self.rules), &rows, marks) {
            Hint::Wrong(mut wrong) => {
                // To name the peg of a colour that is crossed out altogether would give that peg away.
                let everywhere = Mark::everywhere(self.rules, wrong.first()?.color());
                if wrong.iter().any(|it| everywhere.contains(it))
                    && everywhere.iter().all(|&it| marks.has(it))
                {
                    wrong = everywhere;
                }
                Some(Lead::Wrong(wrong))
            }
            Hint::Step(step) => Some(Lead::Step(*step)),
            Hint::NothingMore => None,
        }
    }

    fn way(&self) -> Vec<Self::Step> {
        Reasoning::new(&Space::new(self.rules), &self.rows).steps
    }

    fn answers(&self) -> Vec<Code> {
        self.rules.codes().into_iter().filter(|&code| self.broken_by(code).is_none()).collect()
    }

    fn finds(step: &Self::Step) -> Vec<Mark> {
        step.finds.clone()
    }

    fn technique(step: &Self::Step) -> String {
        step.technique.to_string()
    }
}
