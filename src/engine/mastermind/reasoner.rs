//! Rows with their scores, as a kind of puzzle.

use super::Space;
use super::reasoning::{self, Hint, Reasoning, Step};
use crate::engine::{Drill, DrillTask, DrillVerdict, Lead, NoSuchPuzzle, Reasoner};
use crate::games::AnyTechnique;
use crate::games::marks::Marks;
use crate::games::mastermind::{Code, CodeClues, Guess, Mark, Row, Rules, Technique};
use crate::games::puzzle::Difficulty;
use crate::util::dice::Dice;

impl Reasoner for CodeClues {
    type Rules = Rules;
    type Technique = Technique;
    type Step = Step;

    fn deal(
        rules: Rules,
        level: Difficulty,
        dice: &mut Dice,
    ) -> Result<(Self, Vec<Step>), NoSuchPuzzle> {
        let space = Space::new(rules);
        let (rows, _) = reasoning::deal(&space, level, dice).ok_or_else(|| {
            NoSuchPuzzle(format!(
                "these rules are too small for a {level} puzzle; choose an easier level, or more pegs or colours"
            ))
        })?;
        let steps = Reasoning::new(&space, &rows).steps;
        Ok((Self { rules, rows }, steps))
    }

    fn lead(&self, marks: &Marks<Mark>) -> Option<Lead<Self>> {
        match reasoning::hint(&Space::new(self.rules), &Row::all(&self.rows), marks) {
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

    fn way(&self) -> Vec<Step> {
        Reasoning::new(&Space::new(self.rules), &self.rows).steps
    }

    fn answers(&self) -> Vec<Code> {
        self.rules.codes().into_iter().filter(|&code| self.broken_by(code).is_none()).collect()
    }

    fn finds(step: &Step) -> Vec<Mark> {
        step.finds.clone()
    }

    fn technique(step: &Step) -> Option<AnyTechnique> {
        Some(step.technique.into())
    }

    fn example(technique: Technique) -> Option<Self> {
        Some(Self { rules: Rules::default(), rows: reasoning::example(technique) })
    }

    fn drill(technique: Technique, dice: &mut Dice) -> Option<Drill<Self>> {
        let Some(reasoning::Drill { rules, rows, marks, step }) = reasoning::drill(technique, dice)
        else {
            return scoring_drill(dice);
        };
        Some(Drill { clues: Self { rules, rows }, marks, task: DrillTask::Find(step.into()) })
    }

    fn judge(drill: &Drill<Self>, marks: &[Mark]) -> DrillVerdict<Self> {
        let DrillTask::Find(step) = &drill.task else { return DrillVerdict::Aside };
        let breaks = |code: &Code| marks.iter().any(|mark| !mark.is_true_of(*code));
        let is_found = |mark: &Mark| match *mark {
            // To find a colour twice is to find that it is in the code.
            Mark::AtLeast { color, .. } => step
                .finds
                .iter()
                .any(|it| matches!(it, Mark::AtLeast { .. }) && it.color() == color),
            _ => step.finds.contains(mark),
        };
        let stand = |code: &Code| drill.marks.iter().all(|mark| mark.is_true_of(*code));
        match drill.clues.answers().into_iter().filter(stand).find(breaks) {
            Some(code) => DrillVerdict::Wrong(code),
            None if marks.iter().all(|&mark| drill.marks.has(mark)) => DrillVerdict::Given,
            None if marks.iter().any(is_found) => DrillVerdict::Found(step.clone()),
            None => DrillVerdict::Aside,
        }
    }
}

/// A row with both kinds of key peg, and the code that it was scored against.
fn scoring_drill(dice: &mut Dice) -> Option<Drill<CodeClues>> {
    let rules = Rules::default();
    let mut pairs = std::iter::repeat_with(|| [rules.deal(dice), rules.deal(dice)]);
    pairs.find_map(|[guess, code]| {
        let row = Guess::new(guess, guess.score(code));
        let is_telling =
            row.black > 0 && row.white > 0 && usize::from(row.black + row.white) < rules.pegs();
        let clues = is_telling.then(|| CodeClues { rules, rows: vec![row] })?;
        Some(Drill { clues, marks: Marks::default(), task: DrillTask::Fit(code) })
    })
}
