//! A log of any kind, checked by its own rules. This is all that a transfer sees of one.

use std::io;

use itertools::Itertools;

use super::challenges::ChallengeHeader;
use super::training::TrainingHeader;
use super::{FriendsHeader, LogHeader, NotesHeader, PuzzleHeader, Stored, kind_of_puzzle, traces};
use crate::games::{with_game, with_puzzle};
use crate::log::{Decider, Journal, JournalError, LoadReport, Log, Store, Tampering, line};
use crate::saves::storage::{Area, Key};
use crate::saves::{AnySave, Error, GameId, History, Outline};
use crate::util::dice::Dice;

/// The names are those of `import --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum LogKind {
    Game,
    Notes,
    Puzzle,
    Training,
    Challenge,
    Friends,
    #[strum(to_string = "mark")]
    Trace,
}

impl LogKind {
    pub fn area(self) -> Area {
        match self {
            Self::Game => Area::Games,
            Self::Notes => Area::Notes,
            Self::Puzzle => Area::Puzzles,
            Self::Training => Area::Training,
            Self::Challenge => Area::Challenges,
            Self::Friends => Area::Friends,
            Self::Trace => Area::Traces,
        }
    }

    /// The word that its header begins with in an export. On the disk, a trace is a plain save.
    pub(in crate::saves) fn header_name(self) -> &'static str {
        match self {
            Self::Game => "Pegboard",
            Self::Notes => "Notes",
            Self::Puzzle => "Puzzle",
            Self::Training => "Training",
            Self::Challenge => "Challenge",
            Self::Friends => "Friends",
            Self::Trace => "Mark",
        }
    }

    pub fn read(self, place: &str, bytes: &[u8]) -> Result<AnyLog, Error> {
        match self {
            Self::Game | Self::Trace => self.read_save(place, bytes),
            Self::Notes => self.read_as::<NotesHeader>(place, bytes),
            Self::Puzzle => {
                with_puzzle!(kind_of_puzzle(place, bytes)?, () => self.read_as::<PuzzleHeader<C>>(place, bytes))
            }
            Self::Training => self.read_as::<TrainingHeader>(place, bytes),
            Self::Challenge => self.read_as::<ChallengeHeader>(place, bytes),
            Self::Friends => self.read_as::<FriendsHeader>(place, bytes),
        }
    }

    fn read_as<H: LogHeader>(self, place: &str, bytes: &[u8]) -> Result<AnyLog, Error> {
        let Stored { header, log, report } = Stored::<H>::parse(place, bytes)?;
        Ok(AnyLog {
            kind: self,
            identity: header.identity(),
            file_stem: header.file_stem(),
            outline: None,
            header: line::of(&header).map_err(Error::io("read", place.into()))?,
            records: Box::new(log),
            report,
        })
    }

    fn read_save(self, place: &str, bytes: &[u8]) -> Result<AnyLog, Error> {
        let id = GameId::Unnumbered(Area::Elsewhere(0).key("").into(), place.into());
        with_game!(AnySave::parse(&id, place.into(), bytes)?, save => {
            let trace = if self == Self::Trace { traces::name_of(&save) } else { None };
            Ok(AnyLog {
                kind: self,
                // A trace never grows: each state of a game leaves one of its own.
                identity: trace.as_ref().map_or(save.header.identity(), |it| Dice::new("trace", it).roll()),
                file_stem: trace.unwrap_or_default(),
                outline: Some(Outline::of(&save).into()),
                header: line::of(&save.header).map_err(Error::io("read", place.into()))?,
                records: Box::new(save.log),
                report: save.summary.report,
            })
        })
    }
}

pub struct AnyLog {
    pub kind: LogKind,
    pub identity: u64,
    /// A game has none: it is given a number.
    pub file_stem: String,
    /// Only a save has one.
    pub outline: Option<Box<Outline>>,
    pub report: LoadReport,
    header: String,
    /// The sound part.
    records: Box<dyn Records>,
}

impl AnyLog {
    pub fn is_sound(&self) -> bool {
        self.report.damage.is_none()
    }

    pub fn trail(&self) -> Vec<u32> {
        self.records.trail()
    }

    /// Whether the other log holds all the events of this one. When each was made is no matter.
    pub fn leads_to(&self, later: &Self) -> bool {
        later.records.events().starts_with(&self.records.events())
    }

    /// The sound part, written afresh.
    pub fn text(&self) -> io::Result<String> {
        Ok(format!("{}\n{}", self.header, self.records.text()?))
    }

    /// Appends to a store the records that it lacks. It must hold an earlier state of this log, in
    /// exactly these bytes.
    pub fn extend(&self, mut store: Box<dyn Store>, seen: &[u8]) -> Result<(), JournalError> {
        if store.read()? != seen {
            return Err(JournalError::Tampered(Tampering::Changed));
        }
        self.records.append_missing_to(store)
    }
}

/// A [`Log`], with the type of its events left out.
trait Records: Send {
    fn trail(&self) -> Vec<u32>;
    fn events(&self) -> Vec<String>;
    fn text(&self) -> io::Result<String>;
    fn append_missing_to(&self, store: Box<dyn Store>) -> Result<(), JournalError>;
}

impl<S: Decider> Records for Log<S> {
    fn trail(&self) -> Vec<u32> {
        Log::trail(self)
    }

    fn events(&self) -> Vec<String> {
        self.records().iter().flat_map(|record| line::of(&record.event)).collect_vec()
    }

    fn text(&self) -> io::Result<String> {
        line::continuation(&[], self.records())
    }

    fn append_missing_to(&self, store: Box<dyn Store>) -> Result<(), JournalError> {
        let mut journal = Journal::open(store, |_| Ok(self.opening().clone()))?;
        journal
            .catch_up(self.records())?
            .map_err(|refusal| io::Error::other(refusal.to_string()).into())
    }
}

impl History {
    pub(in crate::saves) fn any_log(&self, kind: LogKind, key: &Key) -> Result<AnyLog, Error> {
        kind.read(&self.storage.place(key), &self.read(key)?)
    }
}
