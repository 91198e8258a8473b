//! The first line of a save: all that was settled before the first move.
//! Every name here is part of the save format; a field added later needs a default.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use super::{Deal, FORMAT, SecretOrigin, read_header};
use crate::games::Seat;
use crate::log::{Record, line};
use crate::saves::{Error, MAX_SHARE_CODE};
use crate::util::dice::Dice;
use crate::util::plain::{Name, Plain, Seed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Pegboard", deny_unknown_fields)]
pub struct Header {
    format: u64,
    pub started: Timestamp,
    pub source: Source,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry: Option<Origin>,
    /// What the puzzle came from, where that is another's game or challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    root: Option<SecretOrigin>,
    /// The friend who sent the puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sender: Option<Name>,
    /// In the game that a share code holds, this is the sender's seat if it is not the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    side: Option<Seat>,
    pub game: Deal,
}

/// Where the secret came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Source {
    Random,
    /// Someone typed it.
    #[serde(rename = "Test")]
    TypedSecret,
    Seed(Seed),
    /// `late` is kept because the date on which a game began depends on where it is read.
    Daily {
        date: Date,
        late: bool,
    },
    /// A daily that is practice, since its deal may be known.
    KnownDaily {
        date: Date,
        why: Known,
    },
    /// Half of a game of Mastermind between two people.
    Duel(Duel),
    /// The puzzle of a code, which is kept if it holds a game to compare with.
    Accepted {
        code: Option<Hidden<Plain<MAX_SHARE_CODE>>>,
        name: Option<Name>,
    },
    /// The game in a code, and who played it if that is known.
    Shared(Option<Name>),
}

/// A front end may hold this, but cannot look inside.
#[derive(Clone, PartialEq, Serialize, Deserialize, derive_more::Debug)]
#[serde(transparent)]
#[debug("hidden")]
pub struct Hidden<T>(pub(in crate::saves) T);

impl<T> From<T> for Hidden<T> {
    fn from(secret: T) -> Self {
        Self(secret)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duel {
    /// The same in both halves.
    pub id: u64,
    pub breaker: Name,
    pub maker: Name,
    pub second_half: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Known {
    /// It was dealt before, and that save is deleted or cannot be played.
    Begun,
    /// Another game was dealt from the same dice.
    GivenAway,
}

impl Source {
    /// The date whose dice dealt this. A seed can be a date.
    pub fn date(&self) -> Option<Date> {
        match self {
            Self::Daily { date, .. } | Self::KnownDaily { date, .. } => Some(*date),
            Self::Seed(seed) => {
                let text = seed.to_string();
                text.parse().ok().filter(|date: &Date| date.to_string() == text)
            }
            _ => None,
        }
    }
}

/// The game that a retry came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    /// Its number on the computer where the retry began, or else its file's name.
    pub game: Plain<255>,
    /// Its identity, which is the same on every computer. Formats 1 to 3 lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub identity: Option<u64>,
    pub after: usize,
    /// Whether another secret was dealt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fresh: bool,
}

impl Header {
    pub fn new(started: Timestamp, source: Source, retry: Option<Origin>, game: Deal) -> Self {
        Self { format: FORMAT, started, source, retry, root: None, sender: None, side: None, game }
    }

    pub fn with_root(self, root: Option<SecretOrigin>) -> Self {
        Self { root, ..self }
    }

    pub fn with_sender(self, sender: Option<Name>) -> Self {
        Self { sender, ..self }
    }

    pub(in crate::saves) fn seen_from(self, side: Seat) -> Self {
        Self { side: Some(side).filter(|&side| side != Seat::First), ..self }
    }

    /// What the friend who hid the secret is called, if a friend did.
    pub(in crate::saves) fn hider(&self) -> Option<Name> {
        let is_sent = matches!(self.source, Source::Accepted { .. })
            && self.retry.as_ref().is_none_or(|origin| !origin.fresh);
        self.sender.clone().or_else(|| "Your friend".parse().ok().filter(|_| is_sent))
    }

    /// The seat of the person whose game this is.
    pub fn side(&self) -> Seat {
        self.side.unwrap_or(Seat::First)
    }

    pub fn root(&self) -> SecretOrigin {
        let by_source = || match &self.source {
            Source::Seed(seed) => SecretOrigin::of(&format!("seed {seed}")),
            Source::Accepted { code: Some(code), .. } => SecretOrigin::of(&code.0.to_string()),
            _ => SecretOrigin::of(&self.identity().to_string()),
        };
        self.root.or(self.source.date().map(SecretOrigin::Date)).unwrap_or_else(by_source)
    }

    /// The person in the first seat, and the other of two people, as far as they are named.
    pub fn players(&self) -> (Option<Name>, Option<Name>) {
        match (&self.game, &self.source) {
            (Deal::Battleship { name, friend, .. }, _) => (Some(name.clone()), friend.clone()),
            (_, Source::Duel(duel)) => (Some(duel.breaker.clone()), Some(duel.maker.clone())),
            (_, Source::Shared(name) | Source::Accepted { name, .. }) => (name.clone(), None),
            _ => (None, None),
        }
    }

    /// The text of a save that begins with this.
    pub fn text<E: Serialize>(&self, records: &[Record<E>]) -> std::io::Result<String> {
        Ok(line::continuation(&[], &[self])? + &line::continuation(&[], records)?)
    }

    /// Two saves are the same game if this is the same.
    pub fn identity(&self) -> u64 {
        Dice::new("identity", self.text::<()>(&[]).unwrap_or_default()).roll()
    }

    /// The date whose daily this game shows, if any.
    pub fn date_dealt(&self) -> Option<Date> {
        if let Some(root) = self.root {
            return root.date();
        }
        // A share code of the first version does not say that it is of a daily. A friend's date can be two days ahead.
        let is_unlabelled =
            matches!(self.source, Source::Accepted { code: Some(_), .. } | Source::Shared(_));
        let began = TimeZone::UTC.to_datetime(self.started).date();
        let mut near =
            (-1..=2).filter(|_| is_unlabelled).flat_map(|days: i32| began.checked_add(days.days()));
        self.source.date().or_else(|| near.find(|date| self.game.is_dealt_by(&date.to_string())))
    }

    pub(in crate::saves) fn of(place: &str, bytes: &[u8]) -> Result<Self, Error> {
        read_header(place, bytes, Self::parse)
    }

    pub(in crate::saves) fn parse(text: &str) -> Result<Self, String> {
        match line::parse::<Self>(text) {
            Err(_) if !text.starts_with("Pegboard") => {
                Err("this is not a pegboard save: it does not start with a header".into())
            }
            header => header,
        }
    }
}
