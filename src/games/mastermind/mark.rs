//! What can be noted about a secret, by a player or by a hint.

use std::str::FromStr;

use super::{Code, Color, Rules};
use crate::util::plain::{folded, quoted, stored_as_text};

/// It is stored as it is displayed. Pegs are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub enum Mark {
    /// The colour is crossed out at this peg.
    #[display("-{}{}", color.letter(), peg + 1)]
    Out { color: Color, peg: usize },
    #[display("{}>={times}", color.letter())]
    AtLeast { color: Color, times: usize },
    /// A colour that is not there at all is crossed out at every peg instead.
    #[display("{}<={times}", color.letter())]
    AtMost { color: Color, times: usize },
}
stored_as_text!(Mark);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadMark {
    #[error("{text} is no mark; {1} crosses a colour out, {1}2 does so at peg 2, and + before a colour alone marks it as in", text = quoted(.0))]
    Notation(String, String),
    #[error("{0} is not in play")]
    Color(String),
    #[error("there are only {0} pegs")]
    Peg(usize),
}

impl Mark {
    pub fn color(self) -> Color {
        let (Self::Out { color, .. } | Self::AtLeast { color, .. } | Self::AtMost { color, .. }) =
            self;
        color
    }

    pub fn everywhere(rules: Rules, color: Color) -> Vec<Self> {
        (0..rules.pegs()).map(|peg| Self::Out { color, peg }).collect()
    }

    pub fn is_true_of(self, code: Code) -> bool {
        match self {
            Self::Out { color, peg } => code.pegs().get(peg) != Some(&color),
            Self::AtLeast { color, times } => code.count(color) >= times,
            Self::AtMost { color, times } => code.count(color) <= times,
        }
    }

    pub fn check(self, rules: Rules) -> Result<Self, BadMark> {
        let needs_pegs = match self {
            Self::Out { peg, .. } => peg + 1,
            Self::AtLeast { times, .. } | Self::AtMost { times, .. } => times,
        };
        if self.color().index() >= rules.colors() {
            Err(BadMark::Color(rules.spelling().name(self.color())))
        } else if needs_pegs > rules.pegs() {
            Err(BadMark::Peg(rules.pegs()))
        } else {
            Ok(self)
        }
    }

    /// Reads `-r` for everywhere, `-r2` for one peg and `+r` for "in the code", any number of them.
    /// It gives `None` for a text that is not meant as marks.
    pub fn read(rules: Rules, text: &str) -> Option<Result<Vec<Self>, BadMark>> {
        // Phones and word processors put longer dashes in.
        let typed = folded(text).replace(['−', '–', '—'], "-");
        typed.starts_with(['-', '+']).then_some(())?;
        let example = rules.palette().next().map(|first| rules.spelling().peg(first));
        let bad = || {
            BadMark::Notation(
                text.trim().into(),
                format!("-{}", example.clone().unwrap_or_default()),
            )
        };
        let (mut marks, words) = (Vec::new(), typed.replace([' ', ','], ""));
        for (at, sign) in words.match_indices(['-', '+']) {
            let word = words[at + 1..].split(['-', '+']).next().unwrap_or_default();
            let Some((color, place)) = color_and_rest(rules, word) else { return Some(Err(bad())) };
            match (sign, place, place.parse::<u8>().map(usize::from)) {
                ("-", "", _) => marks.extend(Self::everywhere(rules, color)),
                ("-", _, Ok(nth @ 1..)) => marks.push(Self::Out { color, peg: nth - 1 }),
                ("+", "", _) => marks.push(Self::AtLeast { color, times: 1 }),
                _ => return Some(Err(bad())),
            }
        }
        Some(marks.into_iter().map(|mark| mark.check(rules)).collect())
    }
}

/// A colour goes by its name, its letter or its digit.
fn color_and_rest(rules: Rules, word: &str) -> Option<(Color, &str)> {
    let named = |color: Color| Some((color, word.strip_prefix(color.name())?));
    let keyed = || Some((Color::from_key(word.chars().next()?)?, word.get(1..)?));
    Color::all().filter(|_| !rules.digits).find_map(named).or_else(keyed)
}

impl FromStr for Mark {
    type Err = BadMark;

    fn from_str(text: &str) -> Result<Self, BadMark> {
        let digit = |digit: &char| digit.to_digit(10).map(|it| it as usize).filter(|&it| it > 0);
        let read = || {
            Some(match &text.chars().collect::<Vec<_>>()[..] {
                ['-', key, nth] => {
                    Self::Out { color: Color::from_key(*key)?, peg: digit(nth)? - 1 }
                }
                [key, '>', '=', n] => {
                    Self::AtLeast { color: Color::from_key(*key)?, times: digit(n)? }
                }
                [key, '<', '=', n] => {
                    Self::AtMost { color: Color::from_key(*key)?, times: digit(n)? }
                }
                _ => return None,
            })
        };
        read().ok_or_else(|| BadMark::Notation(text.into(), "-r".into()))
    }
}
