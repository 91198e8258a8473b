//! The most words that a step can take, in any spelling. The engine knows no words, so their tests
//! hold them to these figures. The figures decide what a seed deals: to change one is a break.

use super::clash::Clash;
use super::inference::{Inference, Reason};
use super::knowledge::{Fact, Knowledge};
use super::tally::Tally;

impl Inference {
    pub fn length(&self) -> usize {
        self.length_if(false)
    }

    /// Whether a dealt puzzle may have it. Under the largest rules, a puzzle with none but the
    /// briefest steps would take too long to find.
    pub(super) fn is_brief(&self) -> bool {
        let rules = self.before.rules;
        let usual = if matches!(self.reason, Reason::Refuted(..)) { 70 } else { 40 };
        self.length() <= usual + if rules.pegs() > 5 && rules.colors() > 6 { 25 } else { 0 }
    }

    /// Whether it crosses out a whole row's colours, and they are too many to list.
    pub fn is_sweeping(&self) -> bool {
        matches!(self.reason, Reason::Nothing(_, Tally::InPlace))
            && self.unsaid.is_empty()
            && clauses(&self.before, &self.found) > 24
    }

    /// Whether it sets two rows side by side in a way that needs a sentence more.
    pub fn is_intricate(&self) -> bool {
        let Reason::Compare(_, tally, [ours, theirs]) = &self.reason else { return false };
        let has_repeats = ours.iter().chain(theirs).any(|part| part.is_bound());
        match ours.len() {
            1 => *tally == Tally::InCode && !self.given.is_empty(),
            _ => has_repeats || !self.given.is_empty(),
        }
    }

    fn length_if(&self, is_supposed: bool) -> usize {
        let Self { reason, given, found, before, .. } = self;
        // A sentence that would start with a digit takes a "the".
        let cited = clauses(before, given) + before.clauses(given).len();
        let listed = share(given);
        let accounted = if given.is_empty() { 0 } else { listed + 4 };
        let why = match reason {
            Reason::Nothing(..) => 7,
            Reason::UsedUp(_, Tally::InCode) if found.iter().any(|it| it.is_bound()) => {
                12 + accounted + 4 * found.len()
            }
            Reason::UsedUp(..) => 7 + accounted,
            Reason::JustEnough(_, Tally::InCode) => 12 + cited,
            Reason::JustEnough(_, Tally::InPlace) => 15 + listed,
            Reason::Needed(..) => 14 + cited,
            Reason::Barred(_) => 17 + parts(given),
            Reason::Anchored(_) => 12 + cited,
            Reason::Confined(..) => 28 + list(before.rules.pegs() - found.len()) + cited,
            Reason::OnlyPegs(color) => 7 + cited + list(before.least(*color)),
            Reason::AllPlaced(_) => cited,
            Reason::Full => 10 + listed,
            Reason::Filling(_) => 11 + cited,
            Reason::Crowded(rows) if found.iter().any(|it| it.is_bound()) => {
                11 + 10 * rows.len() + accounted + 4 * found.len()
            }
            Reason::Crowded(rows) => 7 + 10 * rows.len() + accounted,
            Reason::Leftover(rows) => 14 + 10 * rows.len(),
            Reason::Compare(_, tally, [ours, theirs]) => {
                let intricate = match ours.len() {
                    _ if !self.is_intricate() => 0,
                    1 => 6,
                    _ => 16,
                };
                let difference = match tally {
                    Tally::InCode => 17 + parts(ours) + parts(theirs),
                    Tally::InPlace if ours.len() == 1 => 26,
                    Tally::InPlace => 16 + list(ours.len()),
                };
                difference + cited + intricate
            }
            Reason::Refuted(fact, chain, clash) => {
                let links = chain.iter().map(|link| link.length_if(true)).sum::<usize>();
                let supposed = [fact.opposite()];
                2 + statement(before, &supposed)
                    + leaves(before, &supposed, true)
                    + links
                    + clash.length(before)
            }
            Reason::Search(rows, _) => 18 + list(rows.len()),
            Reason::Impossible(clash) => 4 + clash.length(before),
        };
        let so = if self.is_sweeping() { 11 } else { statement(before, found) };
        why + so + leaves(before, found, is_supposed)
    }
}

impl Clash {
    fn length(&self, before: &Knowledge) -> usize {
        let lost = self.lost_since(before);
        match self {
            Self::TooFew(..) if !lost.is_empty() => 18 + share(&lost),
            Self::TooMany(.., those) => 14 + share(those),
            Self::TooFew(.., [those, _]) => 15 + share(those),
            Self::Overfull(those) => 11 + parts(those),
            Self::Adrift(..) => 23,
            Self::NoColor(_) => 10,
            Self::NoRoom(_, 1, _) => 11,
            Self::NoRoom(..) => 22,
        }
    }
}

/// So many words, and the "and" between the last two.
fn list(words: usize) -> usize {
    words + usize::from(words > 1)
}

fn parts(facts: &[Fact]) -> usize {
    let words = |fact: &Fact| match fact {
        Fact::AtLeast(_, 1) => 1,
        Fact::AtLeast(..) => 3,
        _ => 5,
    };
    facts.iter().map(words).sum::<usize>() + usize::from(facts.len() > 1)
}

/// The parts that a tally counts. Several places go by their pegs alone.
fn share(facts: &[Fact]) -> usize {
    match facts {
        [Fact::At(..), ..] => (2 + list(facts.len())).max(4),
        _ => parts(facts),
    }
}

fn clauses(known: &Knowledge, facts: &[Fact]) -> usize {
    let words = |clause: &Vec<Fact>| match clause[0] {
        Fact::AtLeast(_, 1) | Fact::At(..) => 4,
        Fact::AtMost(_, 0) | Fact::NotAt(..) => 5,
        Fact::AtLeast(_, times) | Fact::AtMost(_, times) => 7 + usize::from(times > 2),
    };
    known.clauses(facts).iter().map(|clause| list(clause.len()) + words(clause)).sum()
}

fn statement(known: &Knowledge, facts: &[Fact]) -> usize {
    1 + clauses(known, facts) + usize::from(known.clauses(facts).len() > 1)
}

fn leaves(before: &Knowledge, found: &[Fact], is_supposed: bool) -> usize {
    let left = before.left_by(found, is_supposed);
    match left.len() {
        0 => 0,
        2.. if !is_supposed && before.with(found.iter().copied()).is_solved() => 6,
        _ => 3 + parts(&left),
    }
}
