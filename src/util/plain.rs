//! Users' text, kept as text: nothing in it may command a terminal or a shell.

use std::fmt::Display;
use std::str::FromStr;

use unicode_truncate::UnicodeTruncateStr;

/// Stores a type as people write it: through its `Display` and its `FromStr`.
macro_rules! stored_as_text {
    ($type:ty $(, $size:ident)?) => {
        impl<$(const $size: usize)?> serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(self)
            }
        }

        impl<'de, $(const $size: usize)?> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use stored_as_text;

pub type Name = Plain<40>;
pub type Seed = Plain<200>;

/// From 1 to `MAX` characters in any script, none of them a control character.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
pub struct Plain<const MAX: usize>(String);
stored_as_text!(Plain<MAX>, MAX);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NotPlain {
    #[error("it is empty")]
    Empty,
    #[error("it is longer than the limit of {0} characters")]
    TooLong(usize),
    #[error("it holds a control character")]
    Control,
}

impl<const MAX: usize> FromStr for Plain<MAX> {
    type Err = NotPlain;

    fn from_str(text: &str) -> Result<Self, NotPlain> {
        if text.chars().count() > MAX {
            Err(NotPlain::TooLong(MAX))
        } else if text.contains(is_control) {
            Err(NotPlain::Control)
        } else if text.trim().is_empty() {
            Err(NotPlain::Empty)
        } else {
            Ok(Self(text.to_owned()))
        }
    }
}

impl Name {
    /// A person is known by this, which is the same in any letter case.
    pub fn key(&self) -> String {
        folded(&self.0)
    }

    /// A player who never gave a name has none to send.
    pub fn if_given(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("Player".to_owned())
    }
}

/// Control codes, and the Unicode characters that break a line or reorder what follows them.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with its control characters spelled out.
pub fn printable(text: impl Display) -> String {
    let mut safe = String::new();
    for c in text.to_string().chars() {
        if is_control(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// The printable start of a text that may be huge, for a message.
pub fn excerpt(text: impl Display, most: usize) -> String {
    let text = text.to_string();
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// Shortens text to a width on screen.
pub fn clip(text: &str, width: usize) -> String {
    match text.unicode_truncate(width) {
        (whole, _) if whole == text => text.to_owned(),
        _ => format!("{}…", text.unicode_truncate(width - 1).0),
    }
}

/// What was typed, as a message quotes it.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 20))
}

/// Lower case, with the full-width forms that East Asian keyboards type made ASCII.
pub fn folded(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    };
    text.trim().chars().map(narrow).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_limited_in_characters_not_bytes() {
        assert!("名".repeat(40).parse::<Name>().is_ok());
        assert_eq!("a".repeat(41).parse::<Name>(), Err(NotPlain::TooLong(40)));
    }

    #[test]
    fn controls_are_refused_but_joiners_are_not() {
        for bad in ["a\x1b[2J", "a\u{9b}2J", "a\u{202e}b", "a\nb"] {
            assert_eq!(bad.parse::<Name>(), Err(NotPlain::Control));
            assert!(!printable(bad).contains(is_control));
        }
        assert!("علی\u{200c}رضا".parse::<Name>().is_ok());
    }
}
