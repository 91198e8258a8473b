//! A lesson for each technique: a worked example, and drills that need just that step.

use anyhow::{Context, Result};
use strum::VariantArray;

use crate::app::host::App;
use crate::app::puzzles::{Hinted, Marking, Notepad, counted};
use crate::engine::Reasoner;
use crate::engine::mastermind::reasoning::{self, Step};
use crate::games::mastermind::{Code, CodeClues, Guess, Mark, Rules, Technique};
use crate::games::notes::Stage;
use crate::games::puzzle::Outcome;
use crate::games::schedule::{Attempt, Kind};
use crate::saves::PuzzleOutline;
use crate::util::dice::Dice;

/// A lesson is done once so many of its drills are solved.
pub const DRILLS: usize = 3;

/// How a player stands with a technique.
#[derive(Clone, Copy)]
pub struct Skill {
    pub technique: Technique,
    pub is_done: bool,
    /// The puzzles that need it and were solved with no hint about it, and those that had one.
    pub alone: usize,
    pub hinted: usize,
}

pub struct Drill {
    pub clues: CodeClues,
    /// It begins with the marks that the step rests on.
    pub notepad: Notepad,
    pub task: DrillTask,
    was_explained: bool,
}

pub enum DrillTask {
    /// Make a mark that this step finds.
    Find(Box<Step>),
    /// Give a code that fits the one row, as this one does.
    Fit(Code),
}

/// What is to be said of some marks that were made in a drill.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillVerdict {
    Found,
    /// They stood already.
    Given,
    /// They hold, but the step does not find them.
    Aside,
    /// This code fits the rows, and goes against them.
    Wrong(Code),
}

pub struct Lesson {
    app: App,
    pub technique: Technique,
    /// How many drills were solved in this sitting.
    pub solved: usize,
}

impl App {
    /// In the order of teaching.
    pub fn skills(&self) -> Vec<Skill> {
        let drills = self.history.schedule(self.now()).unwrap_or_default().0.drills;
        let puzzles = self.puzzles().unwrap_or_default().all;
        let puzzles = counted(&puzzles);
        let skill = |&technique: &Technique| {
            let name = technique.to_string();
            let is_alone =
                |it: &PuzzleOutline| it.outcome == Outcome::Solved && it.unhinted.contains(&name);
            Skill {
                technique,
                is_done: drills.get(&name).is_some_and(|&solved| solved >= DRILLS),
                alone: puzzles.iter().filter(|it| is_alone(it)).count(),
                hinted: puzzles.iter().filter(|it| it.hinted.contains(&name)).count(),
            }
        };
        Technique::VARIANTS.iter().map(skill).collect()
    }

    pub fn lesson(&self, technique: Technique) -> Lesson {
        Lesson { app: self.clone(), technique, solved: 0 }
    }
}

impl Lesson {
    /// It is the same for everyone.
    pub fn example(&self) -> Result<Drill> {
        self.deal(&mut Dice::new("worked example", self.technique.to_string()))
    }

    pub fn drill(&self) -> Result<Drill> {
        self.deal(&mut self.app.fresh_dice())
    }

    fn deal(&self, dice: &mut Dice) -> Result<Drill> {
        let (clues, given, task) = match reasoning::drill(self.technique, dice) {
            Some(reasoning::Drill { rules, rows, marks, step }) => {
                (CodeClues { rules, rows }, marks.iter().collect(), DrillTask::Find(step.into()))
            }
            None => {
                let (row, code) = telling_row(dice).context("no drill could be dealt")?;
                (
                    CodeClues { rules: Rules::default(), rows: vec![row] },
                    Vec::new(),
                    DrillTask::Fit(code),
                )
            }
        };
        let mut notepad = Notepad::scrap(&self.app, clues.rules)?;
        notepad.mark(Marking::Toggle(given))?;
        Ok(Drill { clues, notepad, task, was_explained: false })
    }

    /// A drill whose step was explained first is not solved.
    pub fn record(&mut self, drill: &Drill, is_right: bool) -> Result<bool> {
        let solved = is_right && !drill.was_explained;
        self.app.record(Attempt {
            on: self.app.date(),
            kind: Kind::Deduction,
            solved,
            position: drill.clues.clone().into(),
            theme: None,
            technique: Some(self.technique.to_string()),
            answer: None,
        })?;
        self.solved += usize::from(solved);
        Ok(solved)
    }

    /// The next lesson that is not done.
    pub fn next(&self) -> Option<Technique> {
        let mut open = self.app.skills().into_iter().filter(|skill| !skill.is_done);
        open.find(|skill| skill.technique > self.technique).map(|skill| skill.technique)
    }
}

/// A row with both kinds of key peg, and the code that it was scored against.
fn telling_row(dice: &mut Dice) -> Option<(Guess, Code)> {
    let rules = Rules::default();
    let mut pairs = std::iter::repeat_with(|| [rules.deal(dice), rules.deal(dice)]);
    pairs.find_map(|[guess, code]| {
        let row = Guess::new(guess, guess.score(code));
        (row.black > 0 && row.white > 0 && usize::from(row.black + row.white) < rules.pegs())
            .then_some((row, code))
    })
}

impl Drill {
    /// The first hint points, and any other explains.
    pub fn hint(&mut self, has_pointed: bool) -> Option<Hinted<CodeClues>> {
        self.was_explained |= has_pointed;
        let DrillTask::Find(step) = &self.task else { return None };
        let stage = if has_pointed { Stage::Explain } else { Stage::Point };
        Some(Hinted { stage, lead: crate::engine::Lead::Step(Step::clone(step)) })
    }

    pub fn judge(&self, marks: &[Mark]) -> DrillVerdict {
        let breaks = |code: &Code| marks.iter().any(|mark| !mark.is_true_of(*code));
        let is_found = |mark: &Mark| match (&self.task, *mark) {
            // To find a colour twice is to find that it is in the code.
            (DrillTask::Find(step), Mark::AtLeast { color, .. }) => step
                .finds
                .iter()
                .any(|it| matches!(it, Mark::AtLeast { .. }) && it.color() == color),
            (DrillTask::Find(step), _) => step.finds.contains(mark),
            (DrillTask::Fit(_), _) => false,
        };
        let stand = |code: &Code| self.notepad.marks().iter().all(|mark| mark.is_true_of(*code));
        match self.clues.answers().into_iter().filter(stand).find(breaks) {
            Some(code) => DrillVerdict::Wrong(code),
            None if marks.iter().all(|&mark| self.notepad.marks().has(mark)) => DrillVerdict::Given,
            None if marks.iter().any(is_found) => DrillVerdict::Found,
            None => DrillVerdict::Aside,
        }
    }
}
