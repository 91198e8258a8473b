//! Colours, codes and scores, and how they are written.

use std::str::FromStr;

use derive_more::{Debug, Display};
use itertools::Itertools;

use crate::util::plain::{folded, quoted, stored_as_text};

pub const MAX_PEGS: usize = 6;
pub const MAX_COLORS: usize = 10;

const NAMES: [&str; MAX_COLORS] =
    ["red", "orange", "yellow", "green", "blue", "violet", "cyan", "magenta", "teal", "silver"];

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
    pub fn pegs(&self) -> &[Color] {
        &self.pegs[..self.len.into()]
    }

    pub fn count(self, color: Color) -> usize {
        self.pegs().iter().filter(|&&peg| peg == color).count()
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
    #[error("no code has {0} pegs")]
    Length(usize),
}

/// Reads colours as letters, digits or names, run together or set apart.
pub fn read_colors(text: &str) -> Result<Vec<Color>, BadNotation> {
    let mut colors = Vec::new();
    for word in folded(text).split(|c: char| c.is_whitespace() || ",;-".contains(c)) {
        if let Some(color) = Color::all().find(|color| color.name() == word) {
            colors.push(color);
            continue;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", self.keys().pad_using(1, |_| '-').format(""))]
pub struct Score {
    /// Pegs of the right colour in the right place.
    pub black: u8,
    /// Further pegs of the right colour.
    pub white: u8,
}

impl Score {
    /// A `K` for each black, then a `W` for each white.
    pub fn keys(self) -> impl Iterator<Item = char> {
        use std::iter::repeat_n;
        repeat_n('K', self.black.into()).chain(repeat_n('W', self.white.into()))
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0} is not a score; type its keys (KKW), black and white (2,1), or - for none")]
pub struct BadScore(String);

impl FromStr for Score {
    type Err = BadScore;

    fn from_str(text: &str) -> Result<Self, BadScore> {
        let plain = folded(text);
        let marks = plain.chars().filter(|&c| !c.is_whitespace() && c != ',').collect_vec();
        let count = |key| marks.iter().filter(|&&mark| mark == key).count();
        let (black, white) = match marks[..] {
            ['-' | '–' | '0'] | ['n', 'o', 'n', 'e'] => (0, 0),
            [black @ '0'..='9', white @ '0'..='9'] => (black as u8 - b'0', white as u8 - b'0'),
            _ if (1..10).contains(&marks.len()) && count('k') + count('w') == marks.len() => {
                (count('k') as u8, count('w') as u8)
            }
            _ => return Err(BadScore(quoted(text))),
        };
        Ok(Self { black, white })
    }
}
