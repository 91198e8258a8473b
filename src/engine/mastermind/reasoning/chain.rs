//! A short way to one goal, by the plain techniques alone. It looks at no codes, and so is instant.

use itertools::Itertools;

use super::Step;
use super::knowledge::Knowledge;
use super::technique::{Inference, Technique};
use crate::games::mastermind::{Code, Guess, Row, Rules};

/// Later rows than these are not looked at, since their pairs would be too many.
const MOST_ROWS: usize = 12;

/// Steps from these rows that lead from what is known to a goal, with none to spare.
pub fn to(
    is_goal: impl Fn(&Knowledge) -> bool,
    rows: &[Row],
    among: &[usize],
    start: Knowledge,
) -> Option<Vec<Step>> {
    let sets = (0..=among.len().min(2)).flat_map(|size| among.iter().copied().combinations(size));
    let with_rows = |set: Vec<usize>| {
        Technique::using(&set, &start).into_iter().map(move |technique| (technique, set.clone()))
    };
    let techniques = sets.flat_map(with_rows).collect_vec();
    let take = |(technique, set): &(Technique, Vec<usize>), before: Knowledge| {
        let inference = technique.apply(rows, &before)?;
        Some(Step { rows: set.clone(), before, after: before.with(&inference.claims), inference })
    };

    let (mut known, mut used) = (start, Vec::new());
    while !is_goal(&known) {
        let (technique, step) = techniques.iter().find_map(|it| Some((it, take(it, known)?)))?;
        known = step.after;
        used.push(technique);
    }

    let replay = |used: &[&(Technique, Vec<usize>)]| {
        let (mut known, mut steps) = (start, Vec::new());
        for technique in used {
            if let Some(step) = take(technique, known).filter(|_| !is_goal(&known)) {
                known = step.after;
                steps.push(step);
            }
        }
        is_goal(&known).then_some(steps)
    };
    for spare in (0..used.len()).rev() {
        let without = [&used[..spare], &used[spare + 1..]].concat();
        if replay(&without).is_some() {
            used = without;
        }
    }
    replay(&used)
}

/// What plain steps lead to, from at most so many rows at a time.
pub fn reach(rows: &[Row], at_a_time: usize, mut known: Knowledge) -> Knowledge {
    let sets =
        (0..=at_a_time.min(2)).flat_map(|size| (0..rows.len().min(MOST_ROWS)).combinations(size));
    let techniques = sets.flat_map(|set| Technique::using(&set, &known)).collect_vec();
    loop {
        let apply = |known: Knowledge, it: &Technique| {
            it.apply(rows, &known).map_or(known, |new| known.with(&new.claims))
        };
        match techniques.iter().fold(known, apply) {
            same if same == known => return known,
            more => known = more,
        }
    }
}

/// The same steps, each saying only what a later one or the goal needs.
pub fn trimmed(
    is_goal: impl Fn(&Knowledge) -> bool,
    rows: &[Row],
    mut steps: Vec<Step>,
) -> Vec<Step> {
    let retraced = |mut steps: Vec<Step>| {
        let mut known = steps.first()?.before;
        for step in &mut steps {
            let mut again = Technique::using(&step.rows, &known)
                .into_iter()
                .filter_map(|it| it.apply(rows, &known));
            let Inference { reason, claims } = &step.inference;
            again.find(|it| {
                it.reason == *reason && claims.iter().all(|claim| it.claims.contains(claim))
            })?;
            (step.before, step.after) = (known, known.with(claims));
            known = step.after;
        }
        is_goal(&known).then_some(steps)
    };
    for nth in (0..steps.len()).rev() {
        for spare in (0..steps[nth].inference.claims.len()).rev() {
            let mut shorter = steps.clone();
            shorter[nth].inference.claims.remove(spare);
            if !shorter[nth].inference.claims.is_empty() {
                steps = retraced(shorter).unwrap_or(steps);
            }
        }
    }
    steps
}

/// What could have been known from some rows that speaks against a code. There are no steps if
/// that takes supposing.
pub fn against(code: Code, rules: Rules, rows: &[Guess]) -> Vec<Step> {
    let rows = &Row::all(rows);
    let among = (0..rows.len().min(MOST_ROWS)).collect_vec();
    let rules_out = |known: &Knowledge| !known.allows(code);
    trimmed(rules_out, rows, to(rules_out, rows, &among, Knowledge::new(rules)).unwrap_or_default())
}
