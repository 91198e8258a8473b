//! A reasoner: from any rows it derives facts in small steps, with the fewest rows and the simplest
//! technique first. See `docs/reasoning.md`.

mod evidence;
mod knowledge;
mod suppose;
mod technique;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use self::evidence::{Evidence, Rows, set_of};
pub use self::knowledge::{Claim, Knowledge};
use self::technique::Technique;
pub use self::technique::{Clash, Inference, Reason, count_of};
use super::space::{Space, reply};
use crate::games::mastermind::Guess;

/// Past this many sets of rows of one size, a set with none to spare is taken for the smallest.
const MOST_SETS: usize = 300;
/// So many suppositions are followed in search of a short one.
const MOST_TRIED: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The claims follow from these rows, counted from 0, and what was known. None could be left out.
    pub rows: Vec<usize>,
    pub inference: Inference,
    pub before: Knowledge,
    pub after: Knowledge,
}

impl Step {
    pub fn is_contradiction(&self) -> bool {
        matches!(self.inference.reason, Reason::Suppose { claim: None, .. })
    }
}

/// The steps from some rows, with the rows that they speak of.
#[derive(Clone, Debug, PartialEq)]
pub struct Reasoning {
    pub rows: Vec<Guess>,
    pub steps: Vec<Step>,
    pub difficulty: Option<Difficulty>,
}

/// How many rows at a time a deduction takes: one, two, or more.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// How many rows at a time it takes to find the one code that fits; `None` unless exactly one does.
fn difficulty(space: &Space, rows: &[Guess]) -> Option<Difficulty> {
    let mut evidence = Evidence::new(space, rows);
    evidence.codes(set_of(&(0..rows.len()).collect_vec())).exactly_one().ok()?;
    let mut known = Knowledge::new(space.rules);
    let mut is_enough = |at_a_time| {
        known = evidence.exhaust(known, rows.len(), at_a_time);
        known.secret().is_some()
    };
    Some(if is_enough(1) {
        Difficulty::Easy
    } else if is_enough(2) {
        Difficulty::Medium
    } else {
        Difficulty::Hard
    })
}

/// All the rows, unless they are more than a set can hold: then those that told something new.
fn telling_rows(space: &Space, rows: &[Guess]) -> Vec<Guess> {
    let most = Rows::BITS as usize;
    if rows.len() <= most {
        return rows.into();
    }
    let mut left = space.ids().collect_vec();
    let narrows = |row: &Guess| {
        let (before, guess) = (left.len(), space.id(row.code));
        left.retain(|&id| space.reply(guess, id) == reply(row.score()));
        left.len() < before
    };
    rows.iter().copied().filter(narrows).take(most).collect()
}

impl Reasoning {
    /// The steps end at the one code that fits, or when no more follows, or at a contradiction.
    pub fn new(space: &Space, all: &[Guess]) -> Self {
        // Where rows were left out, the steps speak of those that were kept.
        let rows = telling_rows(space, all);
        let difficulty = difficulty(space, &rows);
        let most_rows = match difficulty {
            Some(Difficulty::Easy) => 1,
            Some(Difficulty::Medium) => 2,
            _ => rows.len(),
        };
        let mut reasoner = Reasoner {
            rows: &rows,
            evidence: Evidence::new(space, &rows),
            known: Knowledge::new(space.rules),
        };
        let (mut steps, can_be) = (
            Vec::<Step>::new(),
            !reasoner.evidence.seen(set_of(&(0..rows.len()).collect_vec())).is_empty(),
        );
        while !(can_be && reasoner.known.secret().is_some()
            || steps.last().is_some_and(Step::is_contradiction))
        {
            let find =
                |only_telling| (0..=most_rows).find_map(|size| reasoner.step(size, only_telling));
            let Some(step) = find(true).or_else(|| find(false)) else { break };
            reasoner.known = step.after;
            reasoner.evidence.learn(&step.inference.claims);
            steps.push(step);
        }
        Self { steps, rows, difficulty }
    }
}

struct Reasoner<'a> {
    rows: &'a [Guess],
    evidence: Evidence<'a>,
    known: Knowledge,
}

impl Reasoner<'_> {
    /// A step from so many rows. No fewer prove any claim of the kind sought, so all are needed.
    fn step(&self, size: usize, only_telling: bool) -> Option<Step> {
        let open = self
            .known
            .open_claims()
            .into_iter()
            .filter(|claim| claim.is_telling() || !only_telling)
            .collect_vec();
        let sets = self.sets(size, &open);
        let step = |rows: &[usize], inference: Inference| Step {
            rows: rows.into(),
            before: self.known,
            after: self.known.with(&inference.claims),
            inference,
        };
        if let Some(rows) = sets.iter().find(|rows| self.evidence.seen(set_of(rows)).is_empty()) {
            let claims =
                self.known.colors_of(0).map(|color| Claim::IsNot { peg: 0, color }).collect();
            return Some(step(
                rows,
                Inference {
                    reason: suppose::refute(self.rows, rows, &self.known, &self.evidence, None),
                    claims,
                },
            ));
        }
        let plain = sets.iter().flat_map(|rows| self.plain_steps(rows, self.known));
        let is_sought =
            |step: &Step| step.inference.claims.iter().any(|claim| open.contains(claim));
        let best = plain.filter(is_sought).min_by_key(|step| step.after.doubt());
        best.or_else(|| self.groundwork(&sets, is_sought)).or_else(|| {
            let proven = sets.iter().flat_map(|rows| {
                self.evidence
                    .proven(set_of(rows), &open)
                    .into_iter()
                    .map(move |claim| (rows, claim))
            });
            let likeliest = proven
                .sorted_by_key(|&(_, claim)| self.known.with(&[claim]).doubt())
                .take(MOST_TRIED);
            let length = |&(rows, claim): &(&Vec<usize>, Claim)| {
                let chain = suppose::follow(self.rows, rows, self.known.with(&[claim.opposite()]));
                chain.map_or(usize::MAX, |(chain, _)| chain.len().max(suppose::SHORT_CHAIN - 1))
            };
            let (rows, claim) = likeliest.min_by_key(length)?;
            let reason = suppose::refute(
                self.rows,
                rows,
                &self.known,
                &self.evidence,
                Some(claim.opposite()),
            );
            Some(step(rows, Inference { reason, claims: vec![claim] }))
        })
    }

    fn plain_steps(&self, rows: &[usize], before: Knowledge) -> impl Iterator<Item = Step> {
        let inferences = Technique::using(rows, &before).into_iter();
        inferences.filter_map(move |it| it.apply(self.rows, &before)).map(move |inference| Step {
            rows: rows.into(),
            before,
            after: before.with(&inference.claims),
            inference,
        })
    }

    /// A bound on a colour that makes a plain step possible. Two plain steps beat a supposition.
    fn groundwork(&self, sets: &[Vec<usize>], is_sought: impl Fn(&Step) -> bool) -> Option<Step> {
        let few = (0..self.rows.len()).powerset().take_while(|rows| rows.len() <= 1).collect_vec();
        let needs_its_rows = |Step { rows, inference: Inference { claims, .. }, .. }: &Step| {
            rows.is_empty() || self.evidence.proven(set_of(&[]), claims).len() < claims.len()
        };
        let leads_on = |first: &Step| {
            sets.iter().any(|rows| self.plain_steps(rows, first.after).any(|step| is_sought(&step)))
        };
        let steps = few.iter().flat_map(|rows| self.plain_steps(rows, self.known));
        steps.filter(needs_its_rows).find(leads_on)
    }

    fn sets(&self, size: usize, open: &[Claim]) -> Vec<Vec<usize>> {
        let sets = (0..self.rows.len()).combinations(size).take(MOST_SETS + 1).collect_vec();
        if sets.len() <= MOST_SETS || size <= 2 {
            return (0..self.rows.len()).combinations(size).collect();
        }
        let tells = |rows: &[usize]| {
            self.evidence.seen(set_of(rows)).is_empty()
                || !self.evidence.proven(set_of(rows), open).is_empty()
        };
        let mut needed = (0..self.rows.len()).collect_vec();
        for spare in (0..needed.len()).rev() {
            let without = [&needed[..spare], &needed[spare + 1..]].concat();
            if tells(&without) {
                needed = without;
            }
        }
        vec![needed]
    }
}
