//! Which codes there are.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::code::{BadNotation, Code, Color, MAX_COLORS, MAX_PEGS, read_colors};
use super::{Score, Spelling};
use crate::util::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pegs: u8,
    colors: u8,
    repeats: bool,
    /// Only how codes are shown.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub digits: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadRules {
    #[error("a code has 2 to {MAX_PEGS} pegs, not {0}")]
    Pegs(u8),
    #[error("a game has 2 to {MAX_COLORS} colours, not {0}")]
    Colors(u8),
    #[error("without repeats, {pegs} pegs need at least {pegs} colours, not {colors}")]
    TooFewColors { pegs: u8, colors: u8 },
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadCode {
    #[error("{0}; {choices}", choices = .1.choices())]
    Notation(BadNotation, Rules),
    #[error("{} is not in this game; {}", .1.spelling().name(*.0), .1.choices())]
    NotInPlay(Color, Rules),
    #[error("a code has {} {}, and that has {given}", rules.pegs(), if rules.digits { "digits" } else { "pegs" })]
    Length { given: usize, rules: Rules },
    #[error("no {} may repeat in this game, and {} does", .1.noun(), .1.spelling().name(*.0))]
    Repeat(Color, Rules),
}

impl Default for Rules {
    fn default() -> Self {
        Self { pegs: 4, colors: 6, repeats: true, digits: false }
    }
}

impl Rules {
    /// Three digits of ten, as on the padlock that newspapers draw.
    pub const LOCK: Self = Self { pegs: 3, colors: 10, repeats: true, digits: true };

    pub fn new(pegs: u8, colors: u8, repeats: bool) -> Result<Self, BadRules> {
        if !(2..=MAX_PEGS).contains(&pegs.into()) {
            Err(BadRules::Pegs(pegs))
        } else if !(2..=MAX_COLORS).contains(&colors.into()) {
            Err(BadRules::Colors(colors))
        } else if !repeats && colors < pegs {
            Err(BadRules::TooFewColors { pegs, colors })
        } else {
            Ok(Self { pegs, colors, repeats, digits: false })
        }
    }

    pub fn pegs(self) -> usize {
        self.pegs.into()
    }

    pub fn colors(self) -> usize {
        self.colors.into()
    }

    pub fn repeats(self) -> bool {
        self.repeats
    }

    pub fn palette(self) -> impl DoubleEndedIterator<Item = Color> + Clone {
        Color::all().take(self.colors())
    }

    pub fn in_digits(self, digits: bool) -> Self {
        Self { digits, ..self }
    }

    pub fn spelling(self) -> Spelling {
        match self.digits {
            true if self.colors() == MAX_COLORS && !self.repeats => Spelling::BullsAndCows,
            true => Spelling::Digits,
            false => Spelling::Letters,
        }
    }

    pub fn write(self, code: Code) -> String {
        self.spelling().code(code)
    }

    /// What a peg has.
    pub fn noun(self) -> &'static str {
        if self.digits { "digit" } else { "colour" }
    }

    fn choices(self) -> String {
        format!(
            "the {}s are {}",
            self.noun(),
            self.palette().map(|color| self.spelling().peg(color)).join(" ")
        )
    }

    /// The code that these pegs make, if the rules allow it.
    pub fn admit(self, pegs: &[Color]) -> Result<Code, BadCode> {
        if let Some(&color) = pegs.iter().find(|peg| peg.index() >= self.colors()) {
            return Err(BadCode::NotInPlay(color, self));
        }
        if pegs.len() != self.pegs() {
            return Err(BadCode::Length { rules: self, given: pegs.len() });
        }
        if !self.repeats
            && let Some(&color) = pegs.iter().duplicates().next()
        {
            return Err(BadCode::Repeat(color, self));
        }
        Ok(pegs.iter().copied().collect())
    }

    pub fn read(self, text: &str) -> Result<Code, BadCode> {
        self.admit(&read_colors(text).map_err(|bad| BadCode::Notation(bad, self))?)
    }

    /// Every code, in colour order.
    pub fn codes(self) -> Vec<Code> {
        let longer = |code: Code| {
            let free = self.palette().filter(move |&color| self.repeats || code.count(color) == 0);
            free.map(move |color| code.followed_by(color))
        };
        let empty = vec![Code::from_iter([])];
        (0..self.pegs).fold(empty, |codes, _| codes.into_iter().flat_map(longer).collect())
    }

    /// The scores that a guess could get, the winning one last.
    pub fn scores(self) -> impl DoubleEndedIterator<Item = Score> {
        let pegs = self.pegs;
        // Without repeats, two codes must share colours when there are few.
        let shared = if self.repeats { 0 } else { (2 * pegs).saturating_sub(self.colors) };
        let with = move |black| (0..=pegs - black).map(move |white| Score { black, white });
        // If all pegs but one are in place, the last has nowhere else to go.
        (0..=pegs).flat_map(with).filter(move |&Score { black, white }| {
            black + white >= shared && (black + 1, white) != (pegs, 1)
        })
    }

    /// Whether the code that some dice deal tells anything of the one that they deal under other
    /// rules. Each peg is one roll's remainder, so it does if two divisors share a factor.
    pub fn deals_like(self, other: Self) -> bool {
        let choices = |rules: Self, peg: u8| rules.colors - if rules.repeats { 0 } else { peg };
        (0..self.pegs.min(other.pegs)).any(|peg| {
            let (ours, theirs) = (choices(self, peg), choices(other, peg));
            (2..=ours).any(|factor| ours % factor == 0 && theirs % factor == 0)
        })
    }

    /// A uniform code. Seeds rely on exactly these rolls.
    pub fn deal(self, dice: &mut Dice) -> Code {
        let mut bag = self.palette().collect_vec();
        let draw = |_| {
            let at = dice.below(bag.len());
            if self.repeats { bag[at] } else { bag.remove(at) }
        };
        (0..self.pegs).map(draw).collect()
    }
}
