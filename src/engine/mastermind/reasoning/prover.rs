//! Finding a way to a goal, and making it short.

use std::cmp::Reverse;

use itertools::Itertools;

use super::clash::Clash;
use super::inference::{Inference, Reason};
use super::knowledge::{Fact, Knowledge};
use super::plain;
use crate::games::mastermind::{Row, Rules};
use crate::games::puzzle::Difficulty;

/// The links of a supposition that is easy to hold in mind, and of the longest that is told.
const SHORT_CHAIN: usize = 2;
const LONG_CHAIN: usize = 5;

pub type Goal<'a> = &'a dyn Fn(&Knowledge) -> bool;

/// Which suppositions will do.
#[derive(Clone, Copy)]
pub enum Chains {
    Short,
    ShortFirst,
    Any,
}

pub struct Prover<'a> {
    rows: &'a [Row],
    /// The rows that it looks at.
    pub among: Vec<usize>,
    /// Those of the easy level, and those of the medium one.
    reasons: [Vec<Reason>; 2],
}

impl<'a> Prover<'a> {
    pub fn new(rules: Rules, rows: &'a [Row], among: Vec<usize>) -> Self {
        let is_easy = |reason: &Reason| reason.technique().level() == Difficulty::Easy;
        let (easy, medium) = plain::reasons(rules, rows, &among).into_iter().partition(is_easy);
        Self { rows, among, reasons: [easy, medium] }
    }

    pub fn of_all(rules: Rules, rows: &'a [Row]) -> Self {
        Self::new(rules, rows, (0..rows.len()).collect())
    }

    pub fn clash(&self, known: &Knowledge) -> Option<Clash> {
        Clash::find(self.rows, &self.among, known)
    }

    fn reasons(&self, level: Difficulty) -> impl Iterator<Item = &Reason> {
        self.reasons.iter().take(level as usize + 1).flatten()
    }

    /// Every plain step that could come next, up to a level.
    pub fn options(&self, known: Knowledge, level: Difficulty) -> impl Iterator<Item = Inference> {
        self.reasons(level).filter_map(move |it| plain::infer(it, self.rows, &known, &[]))
    }

    /// All that plain steps up to a level lead to.
    pub fn reach(&self, mut known: Knowledge, level: Difficulty) -> Knowledge {
        loop {
            let before = known;
            for reason in self.reasons(level) {
                known = plain::infer(reason, self.rows, &known, &[]).map_or(known, |it| it.after);
            }
            if known == before {
                return known;
            }
        }
    }

    /// The plain step that a person would see first.
    pub fn plain_step(&self, known: Knowledge) -> Option<Inference> {
        let best = |level| {
            self.options(known, level).min_by_key(|it| {
                let (technique, doubt) = (it.reason.technique(), it.after.doubt());
                (it.finds_only_bounds(), technique, it.reason.is_of_places(), doubt)
            })
        };
        best(Difficulty::Easy).or_else(|| best(Difficulty::Medium))
    }

    /// Plain steps, and where they run out whatever `if_stuck` makes of the way so far.
    pub fn way(
        &self,
        mut known: Knowledge,
        goal: Goal,
        if_stuck: &dyn Fn(Knowledge, &[Inference]) -> Option<Inference>,
    ) -> Option<Vec<Inference>> {
        let mut way = Vec::new();
        while !goal(&known) {
            let step = self.plain_step(known).or_else(|| if_stuck(known, &way))?;
            known = step.after;
            way.push(step);
        }
        Some(way)
    }

    /// The same steps from another start, without those that find nothing, if they reach the goal.
    pub fn retrace<'s>(
        &self,
        mut known: Knowledge,
        steps: impl IntoIterator<Item = &'s Inference>,
        goal: Goal,
    ) -> Option<Vec<Inference>> {
        let (mut way, mut steps) = (Vec::new(), steps.into_iter());
        while !goal(&known) {
            let step = steps.find_map(|step| match &step.reason {
                Reason::Refuted(fact, chain, _) => self.refuted(known, *fact, chain),
                reason => plain::infer(reason, self.rows, &known, &step.unsaid),
            })?;
            known = step.after;
            way.push(step);
        }
        Some(way)
    }

    /// Without the steps that the goal can do without. The hardest are the first to go.
    pub fn pruned(&self, mut way: Vec<Inference>, goal: Goal) -> Vec<Inference> {
        let Some(start) = way.first().map(|step| step.before) else { return way };
        let (all, mut kept) = (way.clone(), vec![true; way.len()]);
        let effort = |&nth: &usize| {
            let (step, technique) = (&all[nth], all[nth].reason.technique());
            let is_wordy = !step.is_brief();
            Reverse((
                technique.level(),
                is_wordy,
                step.finds_only_bounds(),
                technique,
                Reverse(nth),
            ))
        };
        for nth in (0..all.len()).sorted_by_cached_key(effort) {
            kept[nth] = false;
            let rest = all.iter().zip(&kept).filter(|(_, kept)| **kept).map(|(step, _)| step);
            match self.retrace(start, rest, goal) {
                Some(shorter) => way = shorter,
                None => kept[nth] = true,
            }
        }
        if way.len() < all.len() { self.pruned(way, goal) } else { way }
    }

    /// Pruned, with colours before places, and with no optional fact that nothing needs.
    pub fn polished(
        &self,
        way: Vec<Inference>,
        goal: Goal,
        is_optional: fn(Fact) -> bool,
    ) -> Vec<Inference> {
        let mut way = self.pruned(way, goal);
        let Some(start) = way.first().map(|step| step.before) else { return way };
        let reordered = |way: &[Inference]| {
            let is_late = |&nth: &usize| {
                way[nth - 1].reason.is_of_places() && !way[nth].reason.is_of_places()
            };
            (1..way.len()).filter(is_late).find_map(|nth| {
                let pair = [&way[nth], &way[nth - 1]];
                self.retrace(start, way[..nth - 1].iter().chain(pair).chain(&way[nth + 1..]), goal)
            })
        };
        while let Some(better) = reordered(&way) {
            way = better;
        }
        way = self.pruned(way, goal);
        for nth in (0..way.len()).rev() {
            let found = way.get(nth).map_or(Vec::new(), |step| step.found.clone());
            for fact in found.into_iter().filter(|&fact| is_optional(fact)) {
                let mut terser = way.clone();
                terser.iter_mut().skip(nth).take(1).for_each(|step| step.unsaid.push(fact));
                way = self.retrace(start, &terser, goal).unwrap_or(way);
            }
        }
        self.pruned(way, goal)
    }

    /// A supposition that proves one of some true facts, and repeats no earlier chain. Colours
    /// come before places, and then the fact after which plain steps go the furthest.
    pub fn supposition(
        &self,
        known: Knowledge,
        truths: impl Iterator<Item = Fact>,
        earlier: &[Inference],
        chains: Chains,
    ) -> Option<Inference> {
        let promise = |&fact: &Fact| {
            let reached = self.reach(known.with([fact]), Difficulty::Medium);
            (!reached.is_solved(), fact.is_bound(), fact.peg().is_some(), reached.doubt())
        };
        let breaks = |known: &Knowledge| self.clash(known).is_some();
        let supposed = |fact: Fact| known.with([fact.opposite()]);
        let is_refutable = |&fact: &Fact| breaks(&self.reach(supposed(fact), Difficulty::Medium));
        let truths = truths.filter(is_refutable).sorted_by_cached_key(promise).collect_vec();
        let told = |fact, chain| {
            let step = self.refuted(known, fact, &self.polished(chain, &breaks, |_| true))?;
            (!earlier.iter().any(|other| repeats(other, &step))).then_some(step)
        };
        let short = |&fact: &Fact| {
            let chain = (0..=SHORT_CHAIN).find_map(|links| self.chain(supposed(fact), links))?;
            told(fact, chain).filter(Inference::is_brief)
        };
        let long = |&fact: &Fact| {
            let chain = self.pruned(self.way(supposed(fact), &breaks, &|_, _| None)?, &breaks);
            told(fact, Some(chain).filter(|chain| chain.len() <= LONG_CHAIN)?)
        };
        let shortest = || truths.iter().filter_map(long).take(4).min_by_key(Inference::length);
        match chains {
            Chains::Short => truths.iter().find_map(short),
            Chains::ShortFirst => truths.iter().find_map(short).or_else(shortest),
            Chains::Any => truths.iter().find_map(|fact| short(fact).or_else(|| long(fact))),
        }
    }

    /// So many easy steps that end in a clash.
    fn chain(&self, known: Knowledge, links: usize) -> Option<Vec<Inference>> {
        let Some(later) = links.checked_sub(1) else {
            return self.clash(&known).map(|_| Vec::new());
        };
        self.options(known, Difficulty::Easy).find_map(|first| {
            let rest = self.chain(first.after, later)?;
            Some([first].into_iter().chain(rest).collect())
        })
    }

    fn refuted(&self, known: Knowledge, fact: Fact, chain: &[Inference]) -> Option<Inference> {
        let supposed = known.is_open(fact).then(|| known.with([fact.opposite()]))?;
        let chain = self.retrace(supposed, chain, &|known| self.clash(known).is_some())?;
        let clash = self.clash(chain.last().map_or(&supposed, |link| &link.after))?;
        Some(Inference::new(Reason::Refuted(fact, chain, clash), known, vec![fact]))
    }
}

/// Whether two suppositions go the same way.
pub fn repeats(one: &Inference, other: &Inference) -> bool {
    let (Reason::Refuted(_, ours, _), Reason::Refuted(_, theirs, _)) = (&one.reason, &other.reason)
    else {
        return false;
    };
    let said = |link: &Inference| (link.reason.clone(), link.found.clone());
    !ours.is_empty() && ours.iter().map(said).eq(theirs.iter().map(said))
}
