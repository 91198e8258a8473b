//! A reasoner: from any rows it derives marks in small steps, each by a technique that people use.
//! See `docs/reasoning.md`.

mod clash;
mod dealing;
mod inference;
mod knowledge;
mod length;
mod lessons;
mod plain;
mod prover;
mod tally;
#[cfg(test)]
mod tests;

use itertools::Itertools;

pub use self::clash::Clash;
pub use self::dealing::deal;
pub use self::inference::{Inference, Reason};
pub use self::knowledge::{Fact, Knowledge};
pub use self::lessons::{Drill, drill, example};
use self::prover::{Chains, Prover};
pub use self::tally::Tally;
use super::space::{Facts, Space};
use crate::games::marks::Marks;
use crate::games::mastermind::{Code, Guess, Mark, Row, Rules, Technique};
use crate::games::puzzle::Difficulty;

/// Among more rows than this, those that rule out no further code are passed over.
const MOST_ROWS: usize = 12;
/// In a dealt puzzle.
const MOST_SUPPOSITIONS: usize = 2;

/// It rests only on its rows and on the marks that stand before it.
#[derive(Clone, Debug, PartialEq, derive_more::Deref)]
pub struct Step {
    pub technique: Technique,
    /// Counted from 0.
    pub rows: Vec<usize>,
    /// All that it adds. Only a step which shows that no code fits adds nothing.
    pub finds: Vec<Mark>,
    #[deref]
    pub inference: Inference,
}

impl Step {
    fn new(inference: Inference) -> Self {
        let Inference { reason, before, found, .. } = &inference;
        let finds = before.marks_for(found);
        Self { technique: reason.technique(), rows: reason.rows(), finds, inference }
    }

    pub fn supposes(&self) -> bool {
        self.technique == Technique::WhatIf
    }
}

/// The steps from some rows, with the rows that they speak of.
#[derive(Clone, Debug, PartialEq)]
pub struct Reasoning {
    pub rows: Vec<Row>,
    pub steps: Vec<Step>,
    /// That of the hardest step; `None` unless exactly one code fits.
    pub difficulty: Option<Difficulty>,
}

impl Reasoning {
    /// The steps end at the one code that fits, or when no more follows, or at a contradiction.
    pub fn new(space: &Space, rows: &[impl Into<Row> + Copy]) -> Self {
        let (rows, blank) = (Row::all(rows), Knowledge::new(space.rules));
        let (prover, truth) = survey(space, &rows);
        let way = match truth {
            Some(truth) => proof(&prover, blank, truth),
            None => disproof(&prover, blank),
        };
        let difficulty = truth.filter(Knowledge::is_solved).and_then(|_| level(&way));
        Self { steps: way.into_iter().map(Step::new).collect(), rows, difficulty }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// Marks of one colour, each untrue of some code that fits the rows.
    Wrong(Vec<Mark>),
    Step(Box<Step>),
    NothingMore,
}

/// What to tell a player who has made these marks.
pub fn hint(space: &Space, rows: &[Row], marks: &Marks<Mark>) -> Hint {
    let (prover, Some(truth)) = survey(space, rows) else { return Hint::NothingMore };
    let wrong = marks.iter().filter(|&mark| !truth.holds(mark.into()));
    if let Some(color) = wrong.clone().map(Mark::color).min() {
        return Hint::Wrong(wrong.filter(|mark| mark.color() == color).collect());
    }
    let blank = Knowledge::new(space.rules);
    let known = blank.with(marks.iter().map(Fact::from));
    // In a game, what the last guess went against is the most useful thing to learn.
    let overlooked =
        |known| rows.split_last().map(|(last, earlier)| ruling_out(last.code, earlier, known));
    let way = if truth.is_solved() {
        let mut usual = proof(&prover, blank, truth);
        usual.retain(|step| !step.found.iter().all(|&fact| known.holds(fact)));
        let rest = prover.retrace(known, &usual, &Knowledge::is_solved);
        let rest = rest.map(|way| prover.pruned(way, &Knowledge::is_solved));
        rest.unwrap_or_else(|| proof(&prover, known, truth))
    } else if let Some(way) = overlooked(known).filter(|way| !way.is_empty()) {
        way
    } else {
        // A bound is only worth a hint on the way to something that a player would mark.
        let news = truth.beyond(known).filter(|fact| !fact.is_bound()).collect_vec();
        let goal = |now: &Knowledge| news.iter().any(|&fact| now.holds(fact));
        let suppose =
            |now, _: &[_]| prover.supposition(now, news.iter().copied(), &[], Chains::Short);
        prover.polished(
            prover.way(known, &goal, &suppose).unwrap_or_default(),
            &goal,
            Fact::is_bound,
        )
    };
    way.into_iter().next().map_or(Hint::NothingMore, |first| Hint::Step(Step::new(first).into()))
}

/// What could have been known from some rows that speaks against a code. There are no steps if
/// that takes supposing. It looks at no codes, and so is instant.
pub fn against(code: Code, rules: Rules, rows: &[Guess]) -> Vec<Step> {
    ruling_out(code, &Row::all(rows), Knowledge::new(rules)).into_iter().map(Step::new).collect()
}

fn ruling_out(code: Code, rows: &[Row], known: Knowledge) -> Vec<Inference> {
    let prover = Prover::of_all(known.rules, &rows[..rows.len().min(MOST_ROWS)]);
    let goal = |known: &Knowledge| !known.allows(code);
    prover.polished(prover.way(known, &goal, &|_, _| None).unwrap_or_default(), &goal, |_| true)
}

fn level(way: &[Inference]) -> Option<Difficulty> {
    way.iter().map(|step| step.reason.technique().level()).max()
}

fn suppositions(way: &[Inference]) -> usize {
    way.iter().filter(|step| step.reason.technique() == Technique::WhatIf).count()
}

/// A prover for some rows, and all that holds of every code that fits them, unless none does.
fn survey<'a>(space: &Space, rows: &'a [Row]) -> (Prover<'a>, Option<Knowledge>) {
    let (rules, mut left) = (space.rules, space.ids().collect_vec());
    let is_worth_a_look = |&nth: &usize| {
        let (before, fits) = (left.len(), space.fitting(rows[nth]));
        left.retain(|&id| fits(id));
        left.len() < before || rows.len() <= MOST_ROWS
    };
    let prover = Prover::new(rules, rows, (0..rows.len()).filter(is_worth_a_look).collect());
    let merged = |merge: fn(u64, u64) -> u64| {
        left.iter().map(|&id| space.facts(id)).reduce(|a, b| Facts {
            places: merge(a.places, b.places),
            colors: merge(a.colors, b.colors),
        })
    };
    let truth = merged(|a, b| a & b).zip(merged(|a, b| a | b)).map(|(all, any)| {
        let is_certain = |fact: &Fact| {
            let has =
                |bits: u64, nth| bits >> (nth * rules.colors() + fact.color().index()) & 1 == 1;
            match *fact {
                Fact::AtLeast(_, times) => has(all.colors, times - 1),
                Fact::AtMost(_, times) => !has(any.colors, times),
                Fact::At(_, peg) => has(all.places, peg),
                Fact::NotAt(_, peg) => !has(any.places, peg),
            }
        };
        Knowledge::new(rules).with(Knowledge::sayable(rules).filter(is_certain))
    });
    (prover, truth)
}

/// A short way to the whole truth. Where no technique helps, a search of the codes does.
fn proof(prover: &Prover, start: Knowledge, truth: Knowledge) -> Vec<Inference> {
    let is_puzzle = truth.is_solved();
    let goal = |known: &Knowledge| {
        known.is_solved() || !is_puzzle && truth.beyond(*known).next().is_none()
    };
    let search = |known: Knowledge| {
        let is_sought = |fact: &Fact| !is_puzzle || matches!(fact, Fact::At(..));
        let mut facts = plain::strongest(truth.beyond(known).filter(is_sought));
        if is_puzzle {
            let doubt = |&fact: &Fact| prover.reach(known.with([fact]), Difficulty::Medium).doubt();
            facts = Vec::from_iter(facts.into_iter().min_by_key(doubt));
        }
        Inference::new(Reason::Search(prover.among.clone(), facts.clone()), known, facts)
    };
    let with = |chains| {
        let if_stuck = |known, way: &[_]| {
            let truths = truth.beyond(known).filter(|fact| is_puzzle || !fact.is_bound());
            prover.supposition(known, truths, way, chains).or_else(|| Some(search(known)))
        };
        let way = prover.way(start, &goal, &if_stuck).unwrap_or_default();
        prover.polished(way, &goal, Fact::is_bound)
    };
    let gentle = with(if is_puzzle { Chains::ShortFirst } else { Chains::Short });
    if !is_puzzle || suppositions(&gentle) <= MOST_SUPPOSITIONS {
        return gentle;
    }
    // A few long suppositions may say less than many short ones.
    let length = |way: &Vec<Inference>| way.iter().map(Inference::length).sum::<usize>();
    std::cmp::min_by_key(gentle, with(Chains::Any), length)
}

/// Why no code fits.
fn disproof(prover: &Prover, blank: Knowledge) -> Vec<Inference> {
    let breaks = |known: &Knowledge| prover.clash(known).is_some();
    let way = prover.way(blank, &breaks, &|_, _| None).unwrap_or_default();
    let mut way = prover.polished(way, &breaks, |_| true);
    let known = way.last().map_or(blank, |step| step.after);
    let search = Reason::Search(prover.among.clone(), Vec::new());
    way.push(Inference::new(
        prover.clash(&known).map_or(search, Reason::Impossible),
        known,
        vec![],
    ));
    way
}
