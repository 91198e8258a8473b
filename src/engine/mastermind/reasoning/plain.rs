//! The techniques that need no supposing. None of them looks at any code.

use itertools::{Itertools, chain, iproduct};

use super::inference::{Inference, Reason};
use super::knowledge::Fact::{self, At, AtLeast, AtMost, NotAt};
use super::knowledge::Knowledge;
use super::tally::Tally;
use crate::games::mastermind::{Color, Row, Rules};

/// Only so many rows are set side by side, since their pairs would be too many.
const MOST_PAIRED: usize = 12;
/// Nobody follows a comparison that must keep more known facts in mind.
const MOST_COMPARED: usize = 2;

/// Every plain reason that some of these rows could give.
pub fn reasons(rules: Rules, rows: &[Row], among: &[usize]) -> Vec<Reason> {
    let of_color = |it| [Reason::OnlyPegs(it), Reason::AllPlaced(it), Reason::Filling(it)];
    let mut all = rules.palette().flat_map(of_color).chain([Reason::Full]).collect_vec();
    for &nth in among {
        let row = rows[nth];
        let colors = rules.palette().filter(|&color| row.code.count(color) > 0);
        if Tally::InCode.of(row) == Some(0) {
            all.push(Reason::Nothing(nth, Tally::InCode));
            continue;
        }
        for tally in Tally::BOTH {
            match tally.of(row) {
                Some(0) => all.push(Reason::Nothing(nth, tally)),
                Some(_) => all.extend([Reason::UsedUp(nth, tally), Reason::JustEnough(nth, tally)]),
                None => {}
            }
        }
        if row.white == Some(0) {
            all.extend([Reason::Barred(nth), Reason::Anchored(nth)]);
            all.extend(colors.clone().map(|color| Reason::Confined(nth, color)));
        }
        let repeated = colors.filter(|&color| row.code.count(color) > 1);
        all.extend(repeated.map(|color| Reason::Needed(nth, color)));
        all.extend([Reason::Crowded(vec![nth]), Reason::Leftover(vec![nth])]);
    }
    let scoring = among.iter().copied().filter(|&nth| Tally::InCode.of(rows[nth]) != Some(0));
    for (a, b) in scoring.take(MOST_PAIRED).tuple_combinations() {
        all.extend([Reason::Crowded(vec![a, b]), Reason::Leftover(vec![a, b])]);
        for (tally, [a, b]) in iproduct!(Tally::BOTH, [[a, b], [b, a]]) {
            let only = |this: usize, that: usize| {
                let is_own = |part: &Fact| !tally.parts(&rows[that]).contains(part);
                tally.parts(&rows[this]).filter(is_own).collect_vec()
            };
            if (1..rules.pegs()).contains(&only(a, b).len()) {
                all.push(Reason::Compare([a, b], tally, [only(a, b), only(b, a)]));
            }
        }
    }
    all
}

/// What a plain reason adds to what is known, if anything.
pub fn infer(
    reason: &Reason,
    rows: &[Row],
    known: &Knowledge,
    unsaid: &[Fact],
) -> Option<Inference> {
    let (given, found) = Look { rows, known, unsaid }.at(reason)?;
    Some(Inference {
        given,
        unsaid: unsaid.into(),
        ..Inference::new(reason.clone(), *known, found)
    })
}

/// Without the facts that another of them makes needless.
pub fn strongest(facts: impl IntoIterator<Item = Fact>) -> Vec<Fact> {
    let all = Vec::from_iter(facts);
    all.iter().copied().filter(|&fact| !all.iter().any(|it| it.outdoes(fact))).collect()
}

/// What is given, and what is found.
type Finding = Option<(Vec<Fact>, Vec<Fact>)>;

struct Look<'a> {
    rows: &'a [Row],
    known: &'a Knowledge,
    unsaid: &'a [Fact],
}

impl Look<'_> {
    fn at(&self, reason: &Reason) -> Finding {
        let (known, rules) = (self.known, self.known.rules);
        match *reason {
            Reason::Nothing(row, tally) | Reason::UsedUp(row, tally) => self.used_up(row, tally),
            Reason::JustEnough(row, tally) => self.just_enough(row, tally),
            Reason::Needed(row, color) => {
                let row = &self.rows[row];
                let others = Tally::InCode.parts(row).filter(|part| part.color() != color);
                let possible = others.clone().filter(|&part| !known.denies(part)).count();
                let times = Tally::InCode.of(*row)?.saturating_sub(possible);
                let is_partly = (1..row.code.count(color).min(known.most(color))).contains(&times);
                let found = self.news(is_partly.then_some(AtLeast(color, times)))?;
                Some((self.denied(others), found))
            }
            Reason::Barred(row) => {
                let is_barred = |&color: &Color| self.in_row(row, color).all(|it| known.denies(it));
                let colors = rules.palette().filter(|&it| self.rows[row].code.count(it) > 0);
                let found = self.news(colors.filter(is_barred).map(|color| AtMost(color, 0)))?;
                Some((found.iter().flat_map(|it| self.in_row(row, it.color())).collect(), found))
            }
            Reason::Anchored(row) => {
                let open = |color| self.in_row(row, color).filter(|&part| !known.denies(part));
                let parts = Tally::InPlace.parts(&self.rows[row]);
                let is_anchored = |part: &Fact| {
                    (1..=known.least(part.color())).contains(&open(part.color()).count())
                };
                let found = self.news(parts.filter(is_anchored))?;
                let colors = rules.palette().filter(|&it| found.iter().any(|at| at.color() == it));
                let shut = self.denied(colors.clone().flat_map(|color| self.in_row(row, color)));
                Some((colors.map(|it| AtLeast(it, open(it).count())).chain(shut).collect(), found))
            }
            Reason::Confined(row, color) => self.confined(row, color),
            Reason::OnlyPegs(color) => {
                let (pegs, least) = (known.pegs_of(color), known.least(color));
                (least > 0 && pegs.clone().count() == least).then_some(())?;
                let found = self.news(pegs.map(|peg| At(color, peg)))?;
                Some((vec![AtLeast(color, least)], found))
            }
            Reason::AllPlaced(color) => {
                let places = known.pegs_of(color).map(|peg| At(color, peg));
                let (settled, most) =
                    (places.clone().filter(|&it| known.holds(it)), known.most(color));
                (most > 0 && settled.clone().count() == most).then_some(())?;
                let found = self.news(places.map(Fact::opposite))?;
                Some((chain([AtMost(color, most)], settled).collect(), found))
            }
            Reason::Full => self.crowded(&[]),
            Reason::Filling(color) => {
                let others = rules.palette().filter(|&it| it != color && known.most(it) > 0);
                let room = others.clone().map(|it| known.most(it)).sum();
                let times = rules.pegs().checked_sub(room).filter(|&times| times > 0)?;
                let found = self.news([AtLeast(color, times)])?;
                Some((others.map(|it| AtMost(it, known.most(it))).collect(), found))
            }
            Reason::Crowded(ref rows) => self.crowded(rows),
            Reason::Leftover(ref rows) => {
                let room = self.room(rows).filter(|&room| room > 0)?;
                let fillers = rules.palette().filter(|&it| known.most(it) > self.held(rows, it));
                let color = fillers.exactly_one().ok()?;
                Some((Vec::new(), self.news([AtLeast(color, self.held(rows, color) + room)])?))
            }
            Reason::Compare(rows, tally, ref only) => self.compare(rows, tally, only),
            Reason::Search(_, ref facts) => Some((Vec::new(), self.news(facts.iter().copied())?)),
            Reason::Refuted(..) | Reason::Impossible(_) => None,
        }
    }

    fn news(&self, facts: impl IntoIterator<Item = Fact>) -> Option<Vec<Fact>> {
        let is_new = |fact: &Fact| self.known.is_open(*fact) && !self.unsaid.contains(fact);
        Some(strongest(facts.into_iter().filter(is_new))).filter(|news| !news.is_empty())
    }

    /// What is known against some parts of a row.
    fn denied(&self, parts: impl Iterator<Item = Fact>) -> Vec<Fact> {
        strongest(parts.map(Fact::opposite).filter(|&fact| self.known.holds(fact)))
    }

    /// Where a row has a colour.
    fn in_row(&self, row: usize, color: Color) -> impl Iterator<Item = Fact> + Clone {
        Tally::InPlace.parts(&self.rows[row]).filter(move |part| part.color() == color)
    }

    fn used_up(&self, row: usize, tally: Tally) -> Finding {
        let (known, parts) = (self.known, tally.parts(&self.rows[row]));
        let sure = parts.clone().filter(|&part| known.holds(part));
        let left = tally.of(self.rows[row])?.checked_sub(sure.clone().count())?;
        let is_too_many = |part: &Fact| match *part {
            AtLeast(color, times) => times == known.least(color) + left + 1,
            _ => left == 0,
        };
        let found = self.news(parts.filter(is_too_many).map(Fact::opposite))?;
        Some((sure.collect(), found))
    }

    fn just_enough(&self, row: usize, tally: Tally) -> Finding {
        let parts = tally.parts(&self.rows[row]);
        let possible = parts.clone().filter(|&part| !self.known.denies(part));
        (tally.of(self.rows[row])? == possible.clone().count()).then_some(())?;
        let found = self.news(possible.clone())?;
        Some((if tally == Tally::InPlace { possible.collect() } else { self.denied(parts) }, found))
    }

    /// It holds only if the row has a peg of the colour that no peg in place would pair off with.
    fn confined(&self, row: usize, color: Color) -> Finding {
        let (parts, most) = (self.in_row(row, color), self.known.most(color));
        let (times, shut) = (parts.clone().count(), self.denied(parts.clone()));
        let given = match () {
            () if shut.len() == times => return None,
            () if usize::from(self.rows[row].black) < times => Vec::new(),
            () if !shut.is_empty() => shut,
            () if most <= times => vec![AtMost(color, most)],
            () => return None,
        };
        let elsewhere = self.rows[row].code.pegs().iter().positions(|&it| it != color);
        Some((given, self.news(elsewhere.map(|peg| NotAt(color, peg)))?))
    }

    fn held(&self, rows: &[usize], color: Color) -> usize {
        rows.iter().map(|&row| self.rows[row].code.count(color)).sum()
    }

    /// How many of the code's pegs these rows do not score for, if no peg can score in two of them.
    fn room(&self, rows: &[usize]) -> Option<usize> {
        if let &[a, b] = rows {
            let is_shared = |&it: &Color| self.known.most(it) > 0 && self.held(&[b], it) > 0;
            (!self.rows[a].code.pegs().iter().any(is_shared)).then_some(())?;
        }
        let scored = rows.iter().map(|&row| Tally::InCode.of(self.rows[row])).sum::<Option<_>>();
        self.known.rules.pegs().checked_sub(scored?)
    }

    fn crowded(&self, rows: &[usize]) -> Finding {
        let (known, colors, room) = (self.known, self.known.rules.palette(), self.room(rows)?);
        let taken = colors.clone().flat_map(|color| {
            (self.held(rows, color)..known.least(color)).map(move |nth| AtLeast(color, nth + 1))
        });
        let left = room.checked_sub(taken.clone().count())?;
        let bound = |color| AtMost(color, self.held(rows, color).max(known.least(color)) + left);
        let found = self.news(colors.map(bound))?;
        Some((taken.collect(), found))
    }

    /// If the first row must do its best and the second its worst to give the gap in their scores.
    fn compare(&self, rows: [usize; 2], tally: Tally, [ours, theirs]: &[Vec<Fact>; 2]) -> Finding {
        let [first, second] = [tally.of(self.rows[rows[0]])?, tally.of(self.rows[rows[1]])?];
        if let ([a], [b], Tally::InPlace, true) = (&ours[..], &theirs[..], tally, first == second) {
            return Some((Vec::new(), self.news([a.opposite(), b.opposite()])?));
        }
        let best = ours.iter().copied().filter(|&part| !self.known.denies(part));
        let worst = theirs.iter().copied().filter(|&part| self.known.holds(part));
        (best.clone().count() + second == worst.clone().count() + first).then_some(())?;
        let found = self.news(best.chain(theirs.iter().map(|part| part.opposite())))?;
        let given = strongest(worst.chain(self.denied(ours.iter().copied())));
        (given.len() <= MOST_COMPARED).then_some((given, found))
    }
}
