//! Counts and given squares, as a kind of puzzle.

use itertools::Itertools;

use super::{Grid, Solved, Step, dealing, solve};
use crate::engine::{Drill, DrillTask, DrillVerdict, Lead, NoSuchPuzzle, Reasoner};
use crate::games::AnyTechnique;
use crate::games::battleship::{BadRules, Rules, Ship, Squares};
use crate::games::fleet_puzzle::{FleetClues, Mark, Technique};
use crate::games::marks::Marks;
use crate::games::puzzle::Difficulty;
use crate::util::dice::Dice;

impl Reasoner for FleetClues {
    type Rules = Rules;
    type Technique = Technique;
    type Step = Step;

    fn deal(
        rules: Rules,
        level: Difficulty,
        dice: &mut Dice,
    ) -> Result<(Self, Vec<Step>), NoSuchPuzzle> {
        if !dealing::fits(rules) {
            return Err(NoSuchPuzzle(BadRules::Crowded(rules).to_string()));
        }
        dealing::deal(rules, level, dice).ok_or_else(|| {
            let (fleet, side) = (rules.lineup.lengths().join(","), rules.side());
            NoSuchPuzzle(format!(
                "the fleet {fleet} on {side}×{side} squares makes no {level} puzzle; choose another level, grid or fleet"
            ))
        })
    }

    fn lead(&self, marks: &Marks<Mark>) -> Option<Lead<Self>> {
        let fleet = self.answers().pop()?;
        let squares: Squares = fleet.iter().copied().collect();
        match Vec::from_iter(marks.iter().filter(|mark| !mark.is_true_of(squares))) {
            wrong if !wrong.is_empty() => Some(Lead::Wrong(wrong)),
            _ => {
                Grid::new(self.clone()).step_from(&self.sketch(marks), Some(&fleet)).map(Lead::Step)
            }
        }
    }

    fn way(&self) -> Vec<Step> {
        let way = |fleet: Vec<Ship>| Grid::new(self.clone()).way(Some(&fleet));
        self.answers().pop().map(way).unwrap_or_default()
    }

    /// Where several fleets fit, a clue is missing or was misread, and no mark could be called wrong.
    fn answers(&self) -> Vec<Vec<Ship>> {
        if let Ok(Solved::One(fleet)) = solve(self) { vec![fleet] } else { Vec::new() }
    }

    fn finds(step: &Step) -> Vec<Mark> {
        step.finds.marks().collect()
    }

    fn technique(step: &Step) -> Option<AnyTechnique> {
        step.technique().map(Into::into)
    }

    fn example(technique: Technique) -> Option<Self> {
        Self::worked_example(technique).map(|drill| drill.clues)
    }

    fn drill(technique: Technique, dice: &mut Dice) -> Option<Drill<Self>> {
        let (clues, step) = dealing::drill(technique, dice)?;
        let marks = step.before.within(clues.opening().open()).marks().collect();
        Some(Drill { clues, marks, task: DrillTask::Find(step.into()) })
    }

    /// The technique may apply in several places, and any of them will do.
    fn judge(
        Drill { clues, marks: given, task }: &Drill<Self>,
        marks: &[Mark],
    ) -> DrillVerdict<Self> {
        let fleet = clues.answers().pop().unwrap_or_default();
        let squares: Squares = fleet.iter().copied().collect();
        let technique = if let DrillTask::Find(step) = task { step.technique() } else { None };
        let (grid, sketch) = (Grid::new(clues.clone()), clues.sketch(given));
        let mut steps =
            technique.into_iter().flat_map(|it| grid.steps_by(it, &sketch, Some(squares)));
        if marks.iter().any(|mark| !mark.is_true_of(squares)) {
            DrillVerdict::Wrong(fleet)
        } else if marks.iter().all(|&mark| given.has(mark)) {
            DrillVerdict::Given
        } else {
            let found = steps.find(|step| step.finds.marks().any(|mark| marks.contains(&mark)));
            found.map_or(DrillVerdict::Aside, |step| DrillVerdict::Found(step.into()))
        }
    }
}
