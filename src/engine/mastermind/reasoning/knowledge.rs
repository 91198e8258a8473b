//! What a person keeps in mind: what each peg may be, and how often each colour may stand.

use itertools::{Itertools, iproduct};

use crate::games::mastermind::{Code, Color, MAX_COLORS, MAX_PEGS, Rules};

/// One thing that can be true of the secret. Pegs are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Is { peg: usize, color: Color },
    IsNot { peg: usize, color: Color },
    AtLeast { times: usize, color: Color },
    AtMost { times: usize, color: Color },
}

impl Claim {
    pub fn color(self) -> Color {
        let (Self::AtLeast { color, .. }
        | Self::AtMost { color, .. }
        | Self::Is { color, .. }
        | Self::IsNot { color, .. }) = self;
        color
    }

    /// `AtLeast` must not be of no times.
    pub fn opposite(self) -> Self {
        match self {
            Self::Is { peg, color } => Self::IsNot { peg, color },
            Self::IsNot { peg, color } => Self::Is { peg, color },
            Self::AtLeast { times, color } => Self::AtMost { times: times - 1, color },
            Self::AtMost { times, color } => Self::AtLeast { times: times + 1, color },
        }
    }

    pub fn holds(self, code: Code) -> bool {
        match self {
            Self::Is { peg, color } => code.pegs()[peg] == color,
            Self::AtLeast { times, color } => code.count(color) >= times,
            negative => !negative.opposite().holds(code),
        }
    }

    /// A bound on a colour that may still be there is seldom worth a step of its own.
    pub(super) fn is_telling(self) -> bool {
        !matches!(self, Self::AtMost { times: 1.., .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knowledge {
    pub rules: Rules,
    /// For each peg, a bit for each colour that it may have.
    may: [u16; MAX_PEGS],
    least: [u8; MAX_COLORS],
    most: [u8; MAX_COLORS],
}

impl Knowledge {
    pub fn new(rules: Rules) -> Self {
        let most = if rules.repeats() { rules.pegs() as u8 } else { 1 };
        Self {
            rules,
            may: [(1 << rules.colors()) - 1; MAX_PEGS],
            least: [0; MAX_COLORS],
            most: [most; MAX_COLORS],
        }
    }

    pub fn may_be(&self, peg: usize, color: Color) -> bool {
        self.may[peg] >> color.index() & 1 == 1
    }

    pub fn colors_of(&self, peg: usize) -> impl Iterator<Item = Color> + Clone {
        self.rules.palette().filter(move |&color| self.may_be(peg, color))
    }

    pub fn least(&self, color: Color) -> usize {
        self.least[color.index()].into()
    }

    pub fn most(&self, color: Color) -> usize {
        self.most[color.index()].into()
    }

    pub fn knows(&self, claim: Claim) -> bool {
        match claim {
            Claim::Is { peg, color } => self.may[peg] == 1 << color.index(),
            Claim::IsNot { peg, color } => !self.may_be(peg, color),
            Claim::AtLeast { times, color } => self.least(color) >= times,
            Claim::AtMost { times, color } => self.most(color) <= times,
        }
    }

    /// The pegs that may have a colour, and those that must.
    pub(super) fn places_of(&self, color: Color) -> [Vec<usize>; 2] {
        let pegs = || 0..self.rules.pegs();
        [
            pegs().filter(|&peg| self.may_be(peg, color)).collect(),
            pegs().filter(|&peg| self.knows(Claim::Is { peg, color })).collect(),
        ]
    }

    /// Adds claims, and the bookkeeping that nobody would spell out.
    pub fn with(mut self, claims: &[Claim]) -> Self {
        for &claim in claims {
            match claim {
                Claim::Is { peg, color } => self.may[peg] &= 1 << color.index(),
                Claim::IsNot { peg, color } => self.may[peg] &= !(1 << color.index()),
                Claim::AtLeast { times, color } => {
                    self.least[color.index()] = self.least(color).max(times) as u8
                }
                Claim::AtMost { times, color } => {
                    self.most[color.index()] = self.most(color).min(times) as u8
                }
            }
        }
        let pegs = self.rules.pegs();
        for color in (0..self.rules.colors()).filter(|&color| self.most[color] == 0) {
            self.may[..pegs].iter_mut().for_each(|may| *may &= !(1 << color));
        }
        for color in 0..self.rules.colors() {
            let count = |is: fn(u16, u16) -> bool| {
                self.may[..pegs].iter().filter(|&&may| is(may, 1 << color)).count() as u8
            };
            self.least[color] = self.least[color].max(count(|may, bit| may == bit));
            self.most[color] = self.most[color].min(count(|may, bit| may & bit != 0));
        }
        self
    }

    pub fn allows(&self, code: Code) -> bool {
        let is_counted =
            |color| (self.least(color)..=self.most(color)).contains(&code.count(color));
        code.pegs().iter().enumerate().all(|(peg, &color)| self.may_be(peg, color))
            && self.rules.palette().all(is_counted)
    }

    /// The secret, once every peg is known.
    pub fn secret(&self) -> Option<Code> {
        (0..self.rules.pegs()).map(|peg| self.colors_of(peg).exactly_one().ok()).collect()
    }

    /// How much is still open. A step that leaves less is the better one to take.
    pub(super) fn doubt(&self) -> (u64, usize) {
        let ranges = self.rules.palette().map(|color| {
            self.most(color).saturating_sub(self.least(color))
                + 3 * usize::from(self.least(color) == 0 && self.most(color) > 0)
        });
        (
            self.may[..self.rules.pegs()].iter().map(|may| u64::from(may.count_ones())).product(),
            ranges.sum(),
        )
    }

    /// Every claim that is still open, the most telling kinds first.
    pub(super) fn open_claims(&self) -> Vec<Claim> {
        let (pegs, palette) = (self.rules.pegs(), self.rules.palette());
        let each = |range: std::ops::Range<usize>| iproduct!(range, palette.clone());
        let claims = itertools::chain!(
            each(0..pegs).map(|(peg, color)| Claim::Is { peg, color }),
            each(0..1).map(|(times, color)| Claim::AtMost { times, color }),
            each(1..pegs + 1).map(|(times, color)| Claim::AtLeast { times, color }),
            each(0..pegs).map(|(peg, color)| Claim::IsNot { peg, color }),
            each(1..pegs).map(|(times, color)| Claim::AtMost { times, color }),
        );
        claims.filter(|&claim| !self.knows(claim) && !self.knows(claim.opposite())).collect()
    }
}
