//! A lesson for each technique: a worked example, and drills that need just that step.

use anyhow::{Context, Result};

use crate::app::history::GameKind;
use crate::app::host::App;
use crate::app::puzzles::{Hinted, counted};
use crate::engine::{Drill, DrillTask, Lead, Reasoner};
use crate::games::AnyTechnique;
use crate::games::notes::Stage;
use crate::games::puzzle::Outcome;
use crate::games::schedule::{Attempt, Kind, Schedule};
use crate::saves::PuzzleOutline;

/// A lesson is done once so many of its drills are solved.
pub const DRILLS: usize = 3;
const NO_DRILL: &str = "no drill could be dealt";

/// How a player stands with a technique.
#[derive(Clone, Copy)]
pub struct Skill {
    pub technique: AnyTechnique,
    pub is_done: bool,
    /// The puzzles that need it and were solved with no hint about it, and those that had one.
    pub alone: usize,
    pub hinted: usize,
}

pub struct Lesson<C: Reasoner> {
    app: App,
    technique: C::Technique,
    /// At first this is the worked example, which is the same for everyone.
    pub drill: Drill<C>,
    /// How many hints the drill has had. The first points, and any other explains.
    pub hints: usize,
    /// How many drills were solved in this sitting.
    pub solved: usize,
}

#[cfg(any(test, target_family = "wasm"))]
impl Skill {
    /// Whether it has taken a hint more often than not.
    pub fn is_weak(&self) -> bool {
        self.hinted > self.alone
    }

    /// The weakest of some skills, or else the first whose lesson is not done.
    pub fn to_practise(skills: &[Self]) -> Option<&Self> {
        let weakest = skills.iter().filter(|it| it.is_weak()).max_by_key(|it| it.hinted - it.alone);
        weakest.or(skills.iter().find(|it| !it.is_done))
    }
}

impl App {
    /// In the order of teaching.
    pub fn skills(&self) -> Vec<Skill> {
        let (schedule, _) = self.history.schedule(self.now()).unwrap_or_default();
        self.skills_by(&schedule, &self.puzzles().unwrap_or_default().all)
    }

    pub(in crate::app) fn skills_by(
        &self,
        schedule: &Schedule,
        puzzles: &[PuzzleOutline],
    ) -> Vec<Skill> {
        let (drills, puzzles) = (&schedule.drills, counted(puzzles));
        let skill = |technique: AnyTechnique| {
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
        AnyTechnique::all().map(skill).collect()
    }

    pub fn lesson<C: Reasoner>(&self, technique: C::Technique) -> Result<Lesson<C>> {
        let drill = C::worked_example(technique).context(NO_DRILL)?;
        Ok(Lesson { app: self.clone(), technique, drill, hints: 0, solved: 0 })
    }
}

impl<C: Reasoner> Lesson<C> {
    pub fn technique(&self) -> AnyTechnique {
        self.technique.into()
    }

    pub fn next_drill(&mut self) -> Result<()> {
        self.drill = C::drill(self.technique, &mut self.app.fresh_dice()).context(NO_DRILL)?;
        self.hints = 0;
        Ok(())
    }

    /// A drill that asks for a whole answer has no step to hint at.
    pub fn hint(&mut self) -> Option<Hinted<C>> {
        self.hints += 1;
        let DrillTask::Find(step) = &self.drill.task else { return None };
        let stage = if self.hints > 1 { Stage::Explain } else { Stage::Point };
        Some(Hinted { stage, lead: Lead::Step(C::Step::clone(step)) })
    }

    /// A drill whose step was explained first is not solved.
    pub fn record(&mut self, is_right: bool) -> Result<bool> {
        let solved = is_right && self.hints < 2;
        self.app.record(Attempt {
            on: self.app.date(),
            kind: Kind::Deduction,
            solved,
            position: self.drill.clues.clone().into(),
            theme: None,
            technique: Some(self.technique().to_string()),
            answer: None,
        })?;
        self.solved += usize::from(solved);
        Ok(solved)
    }

    /// The next lesson of the same game that is not done.
    pub fn next(&self) -> Option<AnyTechnique> {
        let (this, skills) = (self.technique(), self.app.skills().into_iter());
        let mut open = skills.filter(|skill| !skill.is_done).map(|skill| skill.technique);
        open.find(|next| *next > this && GameKind::of(next) == GameKind::of(&this))
    }
}
