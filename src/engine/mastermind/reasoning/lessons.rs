//! Positions that show one technique.

use itertools::Itertools;

use super::{Chains, Fact, Hint, Inference, Knowledge, Reasoning, Step, deal, hint, survey};
use crate::engine::mastermind::space::Space;
use crate::games::marks::Marks;
use crate::games::mastermind::{Guess, Mark, Row, Rules, Technique};
use crate::games::puzzle::Difficulty;
use crate::util::dice::Dice;

const TRIES: usize = 20_000;
const MOST_ROWS: usize = 3;
const MOST_MARKS: usize = 14;

/// The marks follow from the rows, and the step is the only one that a player could mark next.
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub rules: Rules,
    pub rows: Vec<Guess>,
    pub marks: Marks<Mark>,
    pub step: Step,
}

/// `None` for the one technique that no step uses.
pub fn drill(technique: Technique, dice: &mut Dice) -> Option<Drill> {
    let (rules, space) = (Rules::default(), Space::new(Rules::default()));
    (technique != Technique::Scoring).then_some(())?;
    let fewest = if technique <= Technique::NoneInPlace { 1 } else { 2 };
    (0..TRIES).find_map(|nth| {
        // The fewer rows the better, so more are only tried once fewer have failed.
        let (secret, rows) = (rules.deal(dice), (fewest + nth / 60).min(MOST_ROWS));
        let codes = std::iter::repeat_with(|| rules.deal(dice)).filter(|&code| code != secret);
        drill_on(
            &space,
            codes.take(rows).map(|it| Guess::new(it, it.score(secret))).collect(),
            technique,
        )
    })
}

/// Marks all that the earlier techniques find, and sees whether that leaves one step of this one.
fn drill_on(space: &Space, guesses: Vec<Guess>, technique: Technique) -> Option<Drill> {
    let (rules, rows) = (space.rules, Row::all(&guesses));
    let (prover, truth) = survey(space, &rows);
    let options =
        |known| prover.options(known, Difficulty::Medium).filter(|it| !it.finds_only_bounds());
    let is_earlier = |it: &Inference| it.reason.technique() < technique;
    let (mut known, mut marks) = (Knowledge::new(rules), Vec::new());
    while let Some(mut earlier) = options(known).find(is_earlier) {
        earlier.found.retain(|fact| !fact.is_bound());
        marks.extend(known.marks_for(&earlier.found));
        known = known.with(earlier.found);
    }
    let is_promising = technique == Technique::WhatIf
        || options(known).any(|it| it.reason.technique() == technique);
    (is_promising && marks.len() <= MOST_MARKS).then_some(())?;
    let marks = Marks::from_iter(marks);
    let Hint::Step(step) = hint(space, &rows, &marks) else { return None };
    let others = truth?.beyond(step.after).filter(|fact: &Fact| !fact.is_bound()).collect_vec();
    let has_rival = || match technique {
        Technique::WhatIf => {
            prover.supposition(known, others.iter().copied(), &[], Chains::Short).is_some()
        }
        _ => options(known).flat_map(|it| it.found).any(|fact| others.contains(&fact)),
    };
    (step.technique == technique && step.is_brief() && !step.finds_only_bounds() && !has_rival())
        .then_some(Drill { rules, rows: guesses, marks, step: *step })
}

/// A puzzle of the usual board whose steps use a technique. It is always the same one.
pub fn example(technique: Technique) -> Vec<Guess> {
    let (space, mut dice) =
        (Space::new(Rules::default()), Dice::new("example", technique.to_string()));
    let uses_it = |rows: &Vec<Guess>| {
        let used = Reasoning::new(&space, rows).steps.iter().map(|it| it.technique).collect_vec();
        technique == Technique::Scoring || used.contains(&technique)
    };
    let dealt = std::iter::from_fn(|| deal(&space, technique.level(), &mut dice));
    dealt.map(|(rows, _)| rows).find(uses_it).unwrap_or_default()
}
