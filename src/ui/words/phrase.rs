//! The coach's words, as typed parts. A front end draws a peg or lights up a square where a part
//! names one, and anything else takes the plain text.

use std::fmt::{self, Display};
use std::ops::Add;

use crate::app::battleship::{Square, Squares};
use crate::app::mastermind::{Code, Color, Rules, Score};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase(Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub text: String,
    pub names: Option<Thing>,
}

/// Something on the board. Rows and pegs are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Color(Rules, Color),
    Code(Rules, Code),
    Score(Rules, Score),
    Row(usize),
    Peg(usize),
    Squares(Squares),
    /// A line, or the place of a ship: somewhere to look.
    Stretch(Squares),
}

/// Like `format!`, but each named argument keeps its parts: `phrase!("Try {best}.", best = code)`.
macro_rules! phrase {
    ($template:literal $(, $name:ident = $phrase:expr)* $(,)?) => {
        $crate::ui::words::Phrase::filled(
            &format!($template $(, $name = concat!("\0", stringify!($name), "\0"))*),
            &[$((stringify!($name), $crate::ui::words::Phrase::from($phrase))),*],
        )
    };
}
pub(crate) use phrase;

impl Thing {
    pub fn called(self, text: impl Display) -> Phrase {
        Phrase(vec![Part { text: text.to_string(), names: Some(self) }])
    }
}

impl Phrase {
    /// In the template, each name stands between two NULs.
    pub fn filled(template: &str, named: &[(&str, Self)]) -> Self {
        let piece = |(nth, text): (usize, &str)| {
            let slot = named.iter().find(|(name, _)| nth % 2 == 1 && *name == text);
            slot.map_or_else(|| text.into(), |(_, phrase)| phrase.clone())
        };
        Self::joined(template.split('\0').enumerate().map(piece), "")
    }

    /// Those that are empty are passed over.
    pub fn joined(phrases: impl IntoIterator<Item = impl Into<Self>>, between: &str) -> Self {
        let phrases = phrases.into_iter().map(Into::into).filter(|it: &Self| !it.is_empty());
        phrases.reduce(|start, next| start + between + next).unwrap_or_default()
    }

    /// "a", "a and b", "a, b and c".
    pub fn list(items: impl IntoIterator<Item = Self>, joint: &str) -> Self {
        let mut items = Vec::from_iter(items);
        let last = items.pop().unwrap_or_default();
        Self::joined([Self::joined(items, ", "), last], &format!(" {joint} "))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    pub fn things(&self) -> impl Iterator<Item = Thing> {
        self.0.iter().filter_map(|part| part.names)
    }

    pub fn capitalized(mut self) -> Self {
        // A code is written in the letters that are typed for it.
        let first = self.0.first_mut().filter(|it| !matches!(it.names, Some(Thing::Code(..))));
        first.into_iter().for_each(|part| part.text = super::capitalized(&part.text));
        self
    }
}

impl<T: Into<Phrase>> Add<T> for Phrase {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        for part in more.into().0 {
            match self.0.last_mut().filter(|last| last.names.is_none() && part.names.is_none()) {
                Some(last) => last.text += &part.text,
                None => self.0.push(part),
            }
        }
        self
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(Vec::from_iter((!text.is_empty()).then_some(Part { text, names: None })))
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&Phrase> for Phrase {
    fn from(phrase: &Phrase) -> Self {
        phrase.clone()
    }
}

impl From<Square> for Phrase {
    fn from(square: Square) -> Self {
        Thing::Squares(square.into()).called(square)
    }
}

impl Display for Phrase {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|part| to.write_str(&part.text))
    }
}
