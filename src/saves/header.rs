//! The first line of a save: all that was settled before the first move.
//! Every name here is part of the save format; a field added later needs a default.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use super::share_code::MAX_SHARE_CODE;
use super::{Deal, Error};
use crate::games::battleship::Level;
use crate::log::{self, Record, line};
use crate::util::dice::Dice;
use crate::util::plain::{Name, Plain, Seed};

const NEWEST_FORMAT: u64 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Pegboard", deny_unknown_fields)]
pub struct Header {
    format: u64,
    pub started: Timestamp,
    pub source: Source,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry: Option<Origin>,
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
pub struct Hidden<T>(pub(super) T);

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
    /// Its number, or else its file's name.
    pub game: Plain<255>,
    pub after: usize,
    /// Whether another secret was dealt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fresh: bool,
}

impl Header {
    pub fn new(started: Timestamp, source: Source, retry: Option<Origin>, game: Deal) -> Self {
        // The oldest that will do, so that an older release opens all that it can.
        let is_fresh = retry.as_ref().is_some_and(|origin| origin.fresh);
        let is_old_source = matches!(
            source,
            Source::Random | Source::TypedSecret | Source::Seed(_) | Source::Daily { .. }
        );
        let is_solo = matches!(game, Deal::Battleship { level: Level::Solo, .. });
        let format = if is_solo {
            3
        } else if is_fresh || game.is_newer() || !is_old_source {
            2
        } else {
            1
        };
        Self { format, started, source, retry, game }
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
        // A share code may not say that it is of a daily. A friend's date can be two days ahead.
        let is_unlabelled =
            matches!(self.source, Source::Accepted { code: Some(_), .. } | Source::Shared(_));
        let began = TimeZone::UTC.to_datetime(self.started).date();
        let mut near =
            (-1..=2).filter(|_| is_unlabelled).flat_map(|days: i32| began.checked_add(days.days()));
        self.source.date().or_else(|| near.find(|date| self.game.is_dealt_by(&date.to_string())))
    }

    pub(super) fn of(place: &str, bytes: &[u8]) -> Result<Self, Error> {
        /// What a later release must keep, so that its saves are not called damaged.
        #[derive(Deserialize)]
        struct Pegboard {
            format: u64,
        }
        let header = log::header(bytes, Self::parse);
        let probe = || log::header(bytes, line::parse).map(|Pegboard { format }| format).ok();
        match header.as_ref().map_or_else(|_| probe(), |header| Some(header.format)) {
            Some(format) if format > NEWEST_FORMAT => {
                Err(Error::Newer { place: place.into(), format })
            }
            _ => header.map_err(|damage| Error::bad_header(place, damage)),
        }
    }

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        match line::parse::<Self>(text) {
            Ok(Self { format: 0, .. }) => Err("there is no save format 0".into()),
            Err(_) if !text.starts_with("Pegboard") => {
                Err("this is not a pegboard save: it does not start with a header".into())
            }
            header => header,
        }
    }
}
