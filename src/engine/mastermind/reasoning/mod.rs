//! A reasoner: from any rows it derives facts in small steps, the plain ones before any that
//! suppose. See `docs/reasoning.md`.

mod chain;
mod dealing;
mod evidence;
mod knowledge;
mod suppose;
mod technique;
#[cfg(test)]
mod tests;

pub use self::chain::against;
pub use self::dealing::deal;
use self::evidence::{Evidence, Rows, set_of};
pub use self::knowledge::{Claim, Knowledge};
use self::technique::Technique;
pub use self::technique::{Clash, Inference, Reason};
use itertools::Itertools;

use super::space::Space;
use crate::games::ladder::Difficulty;
use crate::games::mastermind::{Guess, Row};

/// Past this many sets of rows of one size, a set with none to spare is taken for the smallest.
const MOST_SETS: usize = 300;
/// So many suppositions are followed in search of a short one.
const MOST_TRIED: usize = 80;
/// Of the short ones, so many are weighed by what they lead on to.
const MOST_WEIGHED: usize = 16;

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
    pub rows: Vec<Row>,
    pub steps: Vec<Step>,
    pub difficulty: Option<Difficulty>,
}

/// How many rows at a time it takes to find the one code that fits; `None` unless exactly one does.
fn difficulty(mut evidence: Evidence, rows: usize) -> Option<Difficulty> {
    evidence.codes(set_of(&(0..rows).collect_vec())).exactly_one().ok()?;
    let mut known = Knowledge::new(evidence.space.rules);
    let mut is_enough = |at_a_time| {
        known = evidence.exhaust(known, rows, at_a_time);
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
fn telling_rows(space: &Space, rows: &[Row]) -> Vec<Row> {
    let most = Rows::BITS as usize;
    if rows.len() <= most {
        return rows.into();
    }
    let mut left = space.ids().collect_vec();
    let narrows = |row: &Row| {
        let (before, fits) = (left.len(), space.fitting(*row));
        left.retain(|&id| fits(id));
        left.len() < before
    };
    rows.iter().copied().filter(narrows).take(most).collect()
}

impl Reasoning {
    /// The steps end at the one code that fits, or when no more follows, or at a contradiction.
    pub fn new(space: &Space, all: &[impl Into<Row> + Copy]) -> Self {
        // Where rows were left out, the steps speak of those that were kept.
        let rows = telling_rows(space, &Row::all(all));
        let evidence = Evidence::new(space, &rows);
        let difficulty = difficulty(evidence.clone(), rows.len());
        let most_rows = match difficulty {
            Some(Difficulty::Easy) => 1,
            Some(Difficulty::Medium) => 2,
            _ => rows.len(),
        };
        let mut reasoner = Reasoner { rows: &rows, evidence, known: Knowledge::new(space.rules) };
        let (mut steps, can_be) = (
            Vec::<Step>::new(),
            !reasoner.evidence.seen(set_of(&(0..rows.len()).collect_vec())).is_empty(),
        );
        while !(can_be && reasoner.known.secret().is_some()
            || steps.last().is_some_and(Step::is_contradiction))
        {
            let find = |only_telling| reasoner.step(most_rows, only_telling);
            let Some(step) = find(true).or_else(|| find(false)) else { break };
            reasoner.known = step.after;
            reasoner.evidence.learn(&step.inference.claims);
            steps.push(step);
        }
        Self { steps, rows, difficulty }
    }

    /// The next step for the player of these rows: the first that their last guess brought about
    /// or overlooked. A mere bound on a colour comes with the step that it leads to.
    pub fn next_steps(space: &Space, rows: &[Guess]) -> Vec<Step> {
        // Any more, and the steps would number the rows in their own way.
        let rows = &rows[..rows.len().min(Rows::BITS as usize)];
        let Some(last) = rows.last() else { return Vec::new() };
        let is_news =
            |step: &Step| step.rows.contains(&(rows.len() - 1)) || !step.after.allows(last.code);
        let news = Self::new(space, rows).steps.into_iter().filter(is_news);
        let is_bound = |step: &Step| !step.inference.claims.iter().any(|claim| claim.is_telling());
        news.take_while_inclusive(is_bound).take(2).collect()
    }
}

struct Reasoner<'a> {
    rows: &'a [Row],
    evidence: Evidence<'a>,
    known: Knowledge,
}

impl Reasoner<'_> {
    /// A plain step if there is one, and of those the one from the fewest rows.
    fn step(&self, most_rows: usize, only_telling: bool) -> Option<Step> {
        let mut open = self.known.open_claims();
        open.retain(|claim| claim.is_telling() || !only_telling);
        let is_sought =
            |step: &Step| step.inference.claims.iter().any(|claim| open.contains(claim));
        let plain = |size| {
            let sets = self.sets(size, &open);
            let steps = sets.iter().flat_map(|rows| self.plain_steps(rows, self.known));
            let steps = steps.filter(|step| is_sought(step) && self.needs_its_rows(step));
            // To count what a row does not have comes harder than to count what it has.
            let is_roundabout =
                |step: &Step| matches!(step.inference.reason, Reason::SparePegs { .. });
            self.contradiction(&sets)
                .or_else(|| steps.min_by_key(|step| (is_roundabout(step), step.after.doubt())))
        };
        let few = 0..=most_rows.min(2);
        let groundwork = || {
            self.groundwork(
                &few.clone().flat_map(|size| self.sets(size, &open)).collect_vec(),
                is_sought,
            )
        };
        few.clone()
            .find_map(plain)
            .or_else(groundwork)
            .or_else(|| self.supposition(most_rows, open.clone()))
    }

    fn needs_its_rows(
        &self,
        Step { rows, inference: Inference { claims, .. }, .. }: &Step,
    ) -> bool {
        let proves = |fewer: Rows| self.evidence.proven(fewer, claims).len() == claims.len();
        !rows.iter().any(|row| proves(set_of(rows) & !(1 << row)))
    }

    fn supposing(&self, rows: &[usize], claim: Option<Claim>, claims: Vec<Claim>) -> Step {
        let reason = suppose::refute(self.rows, rows, &self.known, &self.evidence, claim);
        Step {
            rows: rows.into(),
            before: self.known,
            after: self.known.with(&claims),
            inference: Inference { reason, claims },
        }
    }

    fn contradiction(&self, sets: &[Vec<usize>]) -> Option<Step> {
        let rows = sets.iter().find(|rows| self.evidence.seen(set_of(rows)).is_empty())?;
        let claims = self.known.colors_of(0).map(|color| Claim::IsNot { peg: 0, color });
        Some(self.supposing(rows, None, claims.collect()))
    }

    /// Of the claims that have a short proof, the one after which plain steps go the furthest.
    fn supposition(&self, most_rows: usize, mut open: Vec<Claim>) -> Option<Step> {
        let (mut proven, mut sizes_that_prove) = (Vec::new(), 0);
        for size in 0..=most_rows {
            let sets = self.sets(size, &open);
            if let Some(step) = self.contradiction(&sets) {
                return Some(step);
            }
            for rows in sets {
                let claims = self.evidence.proven(set_of(&rows), &open);
                proven.extend(claims.into_iter().map(|claim| (rows.clone(), claim)));
            }
            // A claim that fewer rows prove would not need all of a larger set.
            open.retain(|claim| proven.iter().all(|(_, it)| it != claim));
            sizes_that_prove += usize::from(!proven.is_empty());
            if sizes_that_prove == 3 {
                break;
            }
        }
        let proven = proven
            .into_iter()
            .sorted_by_cached_key(|&(_, claim)| self.known.with(&[claim]).doubt())
            .collect_vec();
        let length = |(rows, claim): &(Vec<usize>, Claim)| {
            let chain = suppose::follow(self.rows, rows, self.known.with(&[claim.opposite()]));
            chain.map_or(usize::MAX, |(chain, _)| chain.len())
        };
        let tried = proven.iter().take(MOST_TRIED);
        let short =
            tried.clone().filter(|it| length(it) <= suppose::SHORT_CHAIN).take(MOST_WEIGHED);
        let furthest = short.min_by_key(|(_, claim)| {
            chain::reach(self.rows, most_rows, self.known.with(&[*claim])).doubt()
        });
        let (rows, claim) = furthest.or_else(|| tried.min_by_key(|it| (length(it), it.0.len())))?;
        let alike =
            proven.iter().filter(|(same, _)| same == rows).map(|&(_, other)| other).collect_vec();
        let together = self.supposing_any(rows, *claim, &alike);
        together.or_else(|| Some(self.supposing(rows, Some(claim.opposite()), vec![*claim])))
    }

    /// Rules several colours out of a peg at once, where one short chain does for all.
    fn supposing_any(&self, rows: &[usize], claim: Claim, proven: &[Claim]) -> Option<Step> {
        let Claim::IsNot { peg, .. } = claim else { return None };
        let of_peg = self.known.colors_of(peg).map(|color| Claim::IsNot { peg, color });
        let (claims, others): (Vec<_>, Vec<_>) = of_peg.partition(|it| proven.contains(it));
        let followed = suppose::follow(self.rows, rows, self.known.with(&others));
        let (chain, clash) = followed
            .filter(|(chain, _)| claims.len() > 1 && chain.len() <= suppose::SHORT_CHAIN)?;
        let reason = suppose::trimmed(self.rows, rows, Some(claim.opposite()), chain, clash);
        Some(Step {
            rows: rows.into(),
            before: self.known,
            after: self.known.with(&claims),
            inference: Inference { reason, claims },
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
        let leads_on = |first: &Step| {
            let mut next = sets.iter().flat_map(|rows| self.plain_steps(rows, first.after));
            next.any(|step| is_sought(&step) && self.needs_its_rows(&step))
        };
        let steps = few.iter().flat_map(|rows| self.plain_steps(rows, self.known));
        steps.filter(|step| self.needs_its_rows(step)).find(leads_on)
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
