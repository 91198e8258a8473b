//! What some marks say of a code, and nothing that a glance at them would not show.

use itertools::{Itertools, chain, iproduct};

use crate::games::mastermind::{Code, Color, MAX_COLORS, Mark, Rules};

/// Something that a step says of the code. Pegs are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    AtLeast(Color, usize),
    AtMost(Color, usize),
    At(Color, usize),
    NotAt(Color, usize),
}

impl Fact {
    pub fn color(self) -> Color {
        let (Self::AtLeast(it, _) | Self::AtMost(it, _) | Self::At(it, _) | Self::NotAt(it, _)) =
            self;
        it
    }

    pub fn peg(self) -> Option<usize> {
        if let Self::At(_, peg) | Self::NotAt(_, peg) = self { Some(peg) } else { None }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::AtLeast(color, times) => Self::AtMost(color, times - 1),
            Self::AtMost(color, times) => Self::AtLeast(color, times + 1),
            Self::At(color, peg) => Self::NotAt(color, peg),
            Self::NotAt(color, peg) => Self::At(color, peg),
        }
    }

    /// Whether it only says how often a colour may repeat, which a player cannot mark by hand.
    pub fn is_bound(self) -> bool {
        matches!(self, Self::AtLeast(_, 2..) | Self::AtMost(_, 1..))
    }

    pub(super) fn outdoes(self, weaker: Self) -> bool {
        match (self, weaker) {
            (Self::AtLeast(a, more), Self::AtLeast(b, fewer))
            | (Self::AtMost(a, fewer), Self::AtMost(b, more)) => a == b && more > fewer,
            (Self::At(a, here), Self::NotAt(b, there)) => a != b && here == there,
            _ => false,
        }
    }
}

impl From<Mark> for Fact {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Out { color, peg } => Self::NotAt(color, peg),
            Mark::AtLeast { color, times } => Self::AtLeast(color, times),
            Mark::AtMost { color, times } => Self::AtMost(color, times),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knowledge {
    pub rules: Rules,
    colors: [Noted; MAX_COLORS],
}

/// What is known of one colour. A set of pegs has a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Noted {
    open_pegs: u8,
    settled_pegs: u8,
    least: u8,
    most: u8,
    /// As `most`, but without counting the pegs that are open.
    marked_most: u8,
}

impl Knowledge {
    pub fn new(rules: Rules) -> Self {
        let most = if rules.repeats() { rules.pegs() as u8 } else { 1 };
        let (open_pegs, mut colors) = ((1 << rules.pegs()) - 1, [Noted::default(); MAX_COLORS]);
        colors[..rules.colors()].fill(Noted {
            open_pegs,
            most,
            marked_most: most,
            ..Noted::default()
        });
        Self { rules, colors }
    }

    pub fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        for fact in facts {
            let noted = &mut self.colors[fact.color().index()];
            match fact {
                Fact::AtLeast(_, times) => noted.least = noted.least.max(times as u8),
                Fact::AtMost(_, 0) => noted.open_pegs = 0,
                Fact::AtMost(_, times) => noted.marked_most = noted.marked_most.min(times as u8),
                Fact::NotAt(_, peg) => noted.open_pegs &= !(1 << peg),
                Fact::At(color, peg) => {
                    let others = Color::all().zip(&mut self.colors).filter(|it| it.0 != color);
                    others.for_each(|(_, other)| other.open_pegs &= !(1 << peg));
                }
            }
        }
        let (_, contested) = self.colors.iter().fold((0, 0), |(once, twice), noted| {
            (once | noted.open_pegs, twice | once & noted.open_pegs)
        });
        for noted in &mut self.colors {
            noted.settled_pegs = noted.open_pegs & !contested;
            noted.least = noted.least.max(noted.settled_pegs.count_ones() as u8);
            noted.most = noted.marked_most.min(noted.open_pegs.count_ones() as u8);
        }
        self
    }

    pub fn least(&self, color: Color) -> usize {
        self.colors[color.index()].least.into()
    }

    pub fn most(&self, color: Color) -> usize {
        self.colors[color.index()].most.into()
    }

    pub fn may_be(&self, peg: usize, color: Color) -> bool {
        self.colors[color.index()].open_pegs >> peg & 1 == 1
    }

    pub fn colors_of(&self, peg: usize) -> impl Iterator<Item = Color> + Clone {
        self.rules.palette().filter(move |&color| self.may_be(peg, color))
    }

    pub fn pegs_of(&self, color: Color) -> impl Iterator<Item = usize> + Clone {
        (0..self.rules.pegs()).filter(move |&peg| self.may_be(peg, color))
    }

    #[inline]
    pub fn holds(&self, fact: Fact) -> bool {
        match fact {
            Fact::AtLeast(color, times) => self.least(color) >= times,
            Fact::AtMost(color, times) => self.most(color) <= times,
            Fact::At(color, peg) => self.colors[color.index()].settled_pegs >> peg & 1 == 1,
            Fact::NotAt(color, peg) => !self.may_be(peg, color),
        }
    }

    pub(super) fn denies(&self, fact: Fact) -> bool {
        self.holds(fact.opposite())
    }

    pub(super) fn is_open(&self, fact: Fact) -> bool {
        !self.holds(fact) && !self.denies(fact)
    }

    /// Whether this is a bound that shows only in how few pegs the colour has left.
    pub fn is_cramped(&self, fact: Fact) -> bool {
        let marked = self.colors[fact.color().index()].marked_most.into();
        matches!(fact, Fact::AtMost(_, times @ 1..) if times < marked) && self.holds(fact)
    }

    pub fn allows(&self, code: Code) -> bool {
        let is_within = |it| (self.least(it)..=self.most(it)).contains(&code.count(it));
        code.pegs().iter().enumerate().all(|(peg, &color)| self.may_be(peg, color))
            && self.rules.palette().all(is_within)
    }

    pub fn code(&self) -> Option<Code> {
        (0..self.rules.pegs()).map(|peg| self.colors_of(peg).exactly_one().ok()).collect()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.colors.iter().all(|noted| noted.open_pegs == noted.settled_pegs)
    }

    /// How much is still open, to tell which of two steps goes further.
    pub(super) fn doubt(&self) -> usize {
        let of = |it: &Noted| it.open_pegs.count_ones() as usize + usize::from(it.least == 0);
        self.colors.iter().map(of).sum()
    }

    /// All that could be said under some rules, the colours before the places.
    pub(super) fn sayable(rules: Rules) -> impl Iterator<Item = Fact> {
        let pairs = iproduct!(0..rules.pegs(), rules.palette());
        let counts = pairs.clone().map(|(times, color)| Fact::AtMost(color, times));
        let places = pairs.map(|(peg, color)| Fact::At(color, peg));
        chain(counts, places).flat_map(|fact| [fact, fact.opposite()])
    }

    /// What this knows and the other does not.
    pub(super) fn beyond(self, other: Self) -> impl Iterator<Item = Fact> {
        Self::sayable(self.rules).filter(move |&fact| self.holds(fact) && !other.holds(fact))
    }

    /// The marks that would add these facts.
    pub(super) fn marks_for(self, facts: &[Fact]) -> Vec<Mark> {
        let crossed = self.with(facts.iter().copied()).beyond(self).filter_map(|fact| match fact {
            Fact::NotAt(color, peg) => Some(Mark::Out { color, peg }),
            _ => None,
        });
        let counted = facts.iter().filter_map(|&fact| match fact {
            Fact::AtLeast(color, times) => Some(Mark::AtLeast { color, times }),
            Fact::AtMost(color, times @ 1..) => Some(Mark::AtMost { color, times }),
            _ => None,
        });
        crossed.chain(counted).collect()
    }

    /// The facts that one clause can say together: a count of several colours, or one colour's pegs.
    pub fn clauses(&self, facts: &[Fact]) -> Vec<Vec<Fact>> {
        let kind = |fact: Fact| match fact {
            Fact::AtLeast(_, times) => (0, times),
            Fact::AtMost(_, times) => (1 + u8::from(self.is_cramped(fact)), times),
            Fact::At(color, _) => (3, color.index()),
            Fact::NotAt(color, _) => (4, color.index()),
        };
        let clause = |of| facts.iter().copied().filter(|&fact| kind(fact) == of).collect();
        let is_first = |&(nth, of): &(usize, _)| facts[..nth].iter().all(|&it| kind(it) != of);
        let kinds = facts.iter().map(|&fact| kind(fact)).enumerate().filter(is_first);
        kinds.map(|(_, of)| clause(of)).collect_vec()
    }
}
