//! What is known of a grid, as people write it: `A1=miss`, `B2=hit`, `C3-C5=sunk`.

use std::str::FromStr;

use super::{Answer, BadShip, Chart, LONGEST, Rules, Ship, Square};
use crate::util::plain::{folded, quoted, stored_as_text};

/// A square or a run of squares, and what is known of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{place}={answer}")]
pub struct Clue {
    pub place: Ship,
    pub answer: Answer,
}
stored_as_text!(Clue);

#[derive(Debug, thiserror::Error)]
pub enum BadClue {
    #[error(
        "{0} is not a clue; type such as A1=miss, B2=hit, C3-C5=sunk, or C5=sank for the shot that sank a ship"
    )]
    Notation(String),
    #[error(
        "{0} is not a clue; sank takes the one square that was shot, and perhaps a length of 1 to {LONGEST}: C5=sank or C5=sank:3. A ship whose squares are known is C3-C5=sunk"
    )]
    Sank(String),
    #[error(transparent)]
    Place(BadShip),
}

impl FromStr for Clue {
    type Err = BadClue;

    fn from_str(text: &str) -> Result<Self, BadClue> {
        let (plain, notation) = (folded(text), || BadClue::Notation(quoted(text)));
        let (place, answer) = plain.split_once('=').ok_or_else(notation)?;
        let place = place.parse().map_err(|bad| match bad {
            BadShip::Notation(_) => notation(),
            bad => BadClue::Place(bad),
        })?;
        let answer = match answer.trim() {
            "miss" => Answer::Miss,
            "hit" => Answer::Hit,
            "sunk" => Answer::Sunk(place),
            _ => return Err(notation()),
        };
        Ok(Self { place, answer })
    }
}

/// What a real table tells: most people say that a ship is sunk, and not where it lay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Report {
    Known(Clue),
    /// This shot sank a ship, perhaps of a known length, whose other squares were hit before.
    #[display("{_0}=sank{}", _1.map_or(String::new(), |length| format!(":{length}")))]
    Sank(Square, Option<usize>),
}

impl FromStr for Report {
    type Err = BadClue;

    fn from_str(text: &str) -> Result<Self, BadClue> {
        let plain = folded(text).replace(' ', "");
        let Some((square, length)) = plain.split_once("=sank") else {
            return text.parse().map(Self::Known);
        };
        let length = match length.strip_prefix(':').map(str::parse) {
            Some(Ok(length @ 1..=LONGEST)) => Some(Some(length)),
            _ => length.is_empty().then_some(None),
        };
        let sank =
            square.parse().ok().zip(length).map(|(square, length)| Self::Sank(square, length));
        sank.ok_or_else(|| BadClue::Sank(quoted(text)))
    }
}

impl Clue {
    /// The same, with each square moved as the whole grid is turned or mirrored.
    pub fn moved(self, to: impl Fn(Square) -> Square) -> Self {
        let place = self.place.moved(to);
        Self { place, answer: if self.is_wreck() { Answer::Sunk(place) } else { self.answer } }
    }

    pub fn is_wreck(self) -> bool {
        matches!(self.answer, Answer::Sunk(_))
    }

    pub fn contradicts(self, other: Self, rules: Rules) -> bool {
        let (here, there) = (self.place.squares(), other.place.squares());
        match (self.answer, other.answer) {
            (Answer::Sunk(_), Answer::Sunk(_)) => rules.claim(here).meets(there),
            (Answer::Miss, Answer::Miss) => false,
            (Answer::Miss, _) | (_, Answer::Miss) => here.meets(there),
            _ => false,
        }
    }
}

impl Chart {
    pub fn note_clue(&mut self, Clue { place, answer }: Clue) {
        match answer {
            Answer::Sunk(ship) => self.note(ship.bow(), answer),
            _ => place.squares().iter().for_each(|square| self.note(square, answer)),
        }
    }

    pub fn clues(&self) -> Vec<Clue> {
        let clue = |answer| move |square: Square| Clue { place: square.into(), answer };
        let wrecks = self.sunk.iter().map(|&ship| Clue { place: ship, answer: Answer::Sunk(ship) });
        let wounds = self.wounds().iter().map(clue(Answer::Hit));
        wrecks.chain(wounds).chain(self.misses.iter().map(clue(Answer::Miss))).collect()
    }
}
