//! A score, and the many ways of writing one.

use std::str::FromStr;

use derive_more::Display;
use itertools::Itertools;

use crate::util::plain::{folded, quoted};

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
pub enum BadScore {
    #[error("{0} is not a score; type its keys (KKW), black and white (2,1), or - for none")]
    Notation(String),
    #[error("{0}B could be {0} black (bulls) or, as in 1A{0}B, {0} white; type {0},0 or 0,{0}")]
    TwoReadings(u8),
}

/// What the way of writing a score tells of the game that it is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// Such as `1A2B`, `1B2C` or `1 bull`.
    BullsAndCows,
    /// Such as `KW`, `RWW` or `1 black`.
    KeyPegs,
    /// Such as `1,2`, which any game may use.
    Numbers,
}

impl Scoring {
    /// `None` for a score that tells nothing: `-`, or `BB`, which may be blacks or bulls.
    pub fn of(score: &str) -> Option<Self> {
        let plain = folded(score).replace("black", "k").replace("none", "-");
        if plain.contains(['a', 'c']) || plain.contains("bull") {
            Some(Self::BullsAndCows)
        } else if plain.contains(['k', 'r', 'w']) {
            Some(Self::KeyPegs)
        } else {
            let has_counts = plain.contains(|c: char| c.is_ascii_digit()) && plain != "0";
            has_counts.then_some(Self::Numbers)
        }
    }
}

impl FromStr for Score {
    type Err = BadScore;

    fn from_str(text: &str) -> Result<Self, BadScore> {
        let plain =
            folded(text).replace(['–', '−'], "-").replace("bulls", "k").replace("bull", "k");
        let plain = plain
            .replace("cows", "w")
            .replace("cow", "w")
            .replace("black", "k")
            .replace("white", "w");
        let marks = plain.chars().filter(|&c| !c.is_whitespace() && c != ',').collect_vec();
        let count = |keys: &str| marks.iter().filter(|&&mark| keys.contains(mark)).count() as u8;
        let number = |digit: char| digit as u8 - b'0';
        let (black, white) = match marks[..] {
            ['-' | '0'] | ['0', 'b'] | ['n', 'o', 'n', 'e'] => ('0', '0'),
            [both @ '1'..='9', 'b'] => return Err(BadScore::TwoReadings(number(both))),
            ['+', black] | [black @ '0'..='9', 'k' | 'r' | 'a'] => (black, '0'),
            ['-', white] | [white @ '0'..='9', 'w' | 'c'] => ('0', white),
            _ if (1..=18).contains(&marks.len()) && usize::from(count("kbrwc")) == marks.len() => {
                return Ok(Self { black: count("kbr"), white: count("wc") });
            }
            [black, white]
            | [black, '-', white]
            | ['+', black, '-', white]
            | [black, 'a', white, 'b']
            | [white, 'b', black, 'a']
            | [black, 'k' | 'b' | 'r', white, 'w' | 'c']
            | [white, 'w' | 'c', black, 'k' | 'b' | 'r'] => (black, white),
            _ => return Err(BadScore::Notation(quoted(text))),
        };
        let are_digits = black.is_ascii_digit() && white.is_ascii_digit();
        let score = || Self { black: number(black), white: number(white) };
        are_digits.then(score).ok_or_else(|| BadScore::Notation(quoted(text)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_s_way_of_writing_a_score() {
        for text in
            "KWW BWW rww 1,2 1-2 12 +1-2 1A2B 1b2c 2W1B bcc".split(' ').chain(["1 bull, 2 cows"])
        {
            assert_eq!(text.parse(), Ok(Score { black: 1, white: 2 }), "{text}");
        }
        assert_eq!("2B".parse::<Score>(), Err(BadScore::TwoReadings(2)));
        assert_eq!("BB".parse(), Ok(Score { black: 2, white: 0 }));
        assert_eq!(
            Score { black: 9, white: 8 }.to_string().parse(),
            Ok(Score { black: 9, white: 8 })
        );
        assert!(
            ["+x", "1a", "éé", "1b2b", ""]
                .iter()
                .filter(|it| it.parse::<Score>().is_ok())
                .eq([&"1a"])
        );
    }
}
