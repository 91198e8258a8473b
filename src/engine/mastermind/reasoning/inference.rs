//! One piece of reasoning: why, from what, and what it finds.

use itertools::{Itertools, chain};

use super::clash::Clash;
use super::knowledge::{Fact, Knowledge};
use super::tally::Tally;
use crate::games::mastermind::{Color, Technique};

/// Rows are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// The row scored nothing of this kind.
    Nothing(usize, Tally),
    /// The given parts leave no more of the row's tally for the others, or too little.
    UsedUp(usize, Tally),
    /// The row needs every part that can still be true.
    JustEnough(usize, Tally),
    /// The row repeats this colour, and falls short without it.
    Needed(usize, Color),
    /// The row has no white, and some of its colours cannot be in place.
    Barred(usize),
    /// The row has no white, and some of its colours are in the code.
    Anchored(usize),
    /// The row has no white, and this colour would score one from any other peg.
    Confined(usize, Color),
    OnlyPegs(Color),
    AllPlaced(Color),
    /// The given parts leave little or no room in the code.
    Full,
    /// The other colours are too few to fill the code.
    Filling(Color),
    /// Rows that share no colour, or one row, leave little or no room for anything else.
    Crowded(Vec<usize>),
    /// Only one colour can fill the room that such rows leave.
    Leftover(Vec<usize>),
    /// Each of the two rows has these parts that the other lacks.
    Compare([usize; 2], Tally, [Vec<Fact>; 2]),
    /// The opposite of this fact leads, by a chain, to a clash.
    Refuted(Fact, Vec<Inference>, Clash),
    /// Every code was tried against these rows. With no facts, none fits.
    Search(Vec<usize>, Vec<Fact>),
    Impossible(Clash),
}

impl Reason {
    pub(super) fn technique(&self) -> Technique {
        match self {
            Self::Nothing(_, Tally::InCode) => Technique::EmptyRow,
            Self::Nothing(_, Tally::InPlace) => Technique::NoneInPlace,
            Self::UsedUp(..) => Technique::UsedUp,
            Self::JustEnough(..) | Self::Needed(..) => Technique::JustEnough,
            Self::Barred(_) | Self::Anchored(_) | Self::Confined(..) => Technique::AllInPlace,
            Self::OnlyPegs(_) => Technique::OnlyPeg,
            Self::AllPlaced(_) | Self::Full | Self::Filling(_) => Technique::HeadCount,
            Self::Crowded(rows) | Self::Leftover(rows) if rows.len() > 1 => Technique::AddUp,
            Self::Crowded(_) | Self::Leftover(_) => Technique::Leftovers,
            Self::Compare(_, Tally::InCode, _) => Technique::Swap,
            Self::Compare(_, Tally::InPlace, _) => Technique::NearTwins,
            Self::Refuted(..) | Self::Search(..) => Technique::WhatIf,
            Self::Impossible(clash) => clash.technique(),
        }
    }

    /// Whether it is about where colours stand, and not which are in the code.
    pub(super) fn is_of_places(&self) -> bool {
        match self {
            Self::Nothing(_, tally)
            | Self::UsedUp(_, tally)
            | Self::JustEnough(_, tally)
            | Self::Compare(_, tally, _) => *tally == Tally::InPlace,
            Self::Refuted(fact, ..) => fact.peg().is_some(),
            Self::Anchored(_) | Self::Confined(..) | Self::Search(..) => true,
            Self::OnlyPegs(_) | Self::AllPlaced(_) => true,
            _ => false,
        }
    }

    pub(super) fn rows(&self) -> Vec<usize> {
        let rows = match self {
            Self::Nothing(row, _) | Self::UsedUp(row, _) | Self::JustEnough(row, _) => vec![*row],
            Self::Needed(row, _) | Self::Confined(row, _) => vec![*row],
            Self::Barred(row) | Self::Anchored(row) => vec![*row],
            Self::OnlyPegs(_) | Self::AllPlaced(_) | Self::Full | Self::Filling(_) => Vec::new(),
            Self::Crowded(rows) | Self::Leftover(rows) | Self::Search(rows, _) => rows.clone(),
            Self::Compare(rows, ..) => rows.into(),
            Self::Refuted(_, links, clash) => {
                chain(links.iter().flat_map(|link| link.reason.rows()), clash.row()).collect()
            }
            Self::Impossible(clash) => Vec::from_iter(clash.row()),
        };
        std::collections::BTreeSet::from_iter(rows).into_iter().collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Inference {
    pub reason: Reason,
    /// What it cites of that which was known before.
    pub given: Vec<Fact>,
    pub found: Vec<Fact>,
    pub before: Knowledge,
    pub after: Knowledge,
    /// What else it could find, and no later step needs.
    pub(super) unsaid: Vec<Fact>,
}

impl Inference {
    pub(super) fn new(reason: Reason, before: Knowledge, found: Vec<Fact>) -> Self {
        let after = before.with(found.iter().copied());
        Self { reason, given: Vec::new(), found, before, after, unsaid: Vec::new() }
    }

    pub(super) fn finds_only_bounds(&self) -> bool {
        self.found.iter().all(|fact| fact.is_bound())
    }
}

impl Knowledge {
    /// The pegs that some facts leave with one colour. While supposing there are no marks to look
    /// at, so then also the colours that they leave with no peg.
    pub fn left_by(self, facts: &[Fact], is_supposed: bool) -> Vec<Fact> {
        let is_worth_saying = |fact: &Fact| match fact {
            Fact::At(..) => true,
            Fact::AtMost(_, 0) => is_supposed,
            _ => false,
        };
        let news = self.with(facts.iter().copied()).beyond(self);
        news.filter(|fact| is_worth_saying(fact) && !facts.contains(fact)).collect_vec()
    }
}
