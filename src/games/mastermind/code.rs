//! Colours, codes and scores, and how they are written.

use std::str::FromStr;

use derive_more::{Debug, Display};
use itertools::Itertools;

use super::score::Score;
use crate::util::plain::{folded, quoted, stored_as_text};

pub const MAX_PEGS: usize = 6;
pub const MAX_COLORS: usize = 10;

const NAMES: [&str; MAX_COLORS] =
    ["red", "orange", "yellow", "green", "blue", "violet", "cyan", "magenta", "teal", "silver"];
const OF_OTHER_SETS: [&str; 8] =
    ["pink", "white", "black", "brown", "grey", "gray", "gold", "blank"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(u8);

impl Color {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..MAX_COLORS as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    pub fn letter(self) -> char {
        self.name().as_bytes()[0].into()
    }

    /// 1 is the first colour and 0 the tenth, as along a keyboard.
    pub fn digit(self) -> char {
        (b'0' + (self.0 + 1) % 10).into()
    }

    pub fn from_key(key: char) -> Option<Self> {
        Self::all()
            .find(|color| [color.letter(), color.digit()].contains(&key.to_ascii_lowercase()))
    }
}

/// A row of pegs. Codes of one length sort in colour order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Display)]
#[display("{}", self.pegs().iter().map(|peg| peg.letter()).format(""))]
#[debug("{self}")]
pub struct Code {
    pegs: [Color; MAX_PEGS],
    len: u8,
}
stored_as_text!(Code);

impl Code {
    #[inline]
    pub fn pegs(&self) -> &[Color] {
        &self.pegs[..self.len.into()]
    }

    #[inline]
    pub fn count(self, color: Color) -> usize {
        self.pegs().iter().filter(|&&peg| peg == color).count()
    }

    /// With one more peg, if it has fewer than [`MAX_PEGS`].
    #[inline]
    pub(super) fn followed_by(self, color: Color) -> Self {
        let peg = |at: usize| if at == self.pegs().len() { color } else { self.pegs[at] };
        Self { pegs: std::array::from_fn(peg), len: (self.len + 1).min(MAX_PEGS as u8) }
    }

    /// The score of one code against the other; it is the same either way round.
    pub fn score(self, other: Self) -> Score {
        let black = self.pegs().iter().zip(other.pegs()).filter(|(a, b)| a == b).count() as u8;
        let mut unmatched = [0u8; MAX_COLORS];
        for peg in self.pegs() {
            unmatched[peg.index()] += 1;
        }
        let mut matched = 0;
        for peg in other.pegs() {
            let left = &mut unmatched[peg.index()];
            matched += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        Score { black, white: matched - black }
    }
}

/// Takes at most [`MAX_PEGS`] colours.
impl FromIterator<Color> for Code {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        let mut code = Self { pegs: Default::default(), len: 0 };
        for (peg, color) in code.pegs.iter_mut().zip(colors) {
            *peg = color;
            code.len += 1;
        }
        code
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadNotation {
    #[error("{0} is not a colour")]
    Unknown(String),
    #[error("{0} is not one of pegboard's colours")]
    Foreign(String),
    #[error("no code has {0} pegs")]
    Length(usize),
}

pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;-".contains(c)
}

pub(super) fn usual_name(name: &str) -> &str {
    if name == "purple" { "violet" } else { name }
}

/// Reads colours as letters, digits or names, run together or set apart.
pub fn read_colors(text: &str) -> Result<Vec<Color>, BadNotation> {
    let mut colors = Vec::new();
    for word in folded(text).split(is_gap) {
        if let Some(color) = Color::all().find(|color| color.name() == usual_name(word)) {
            colors.push(color);
            continue;
        } else if OF_OTHER_SETS.contains(&word) {
            return Err(BadNotation::Foreign(word.to_owned()));
        }
        let strangers = word.chars().filter(|&key| Color::from_key(key).is_none()).collect_vec();
        match strangers[..] {
            [] => colors.extend(word.chars().filter_map(Color::from_key)),
            [slip] => return Err(BadNotation::Unknown(quoted(&slip.to_string()))),
            _ => return Err(BadNotation::Unknown(quoted(word))),
        }
    }
    Ok(colors)
}

impl FromStr for Code {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let colors = read_colors(text)?;
        match colors.len() {
            1..=MAX_PEGS => Ok(colors.into_iter().collect()),
            length => Err(BadNotation::Length(length)),
        }
    }
}
