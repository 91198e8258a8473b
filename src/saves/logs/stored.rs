//! A log of a known kind, as it is read from a history and added to.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::log::{self, Decider, Journal, LoadReport, Log, line};
use crate::saves::format::read_header;
use crate::saves::storage::Key;
use crate::saves::{Error, History};

/// The first line of a kind of log: all that is settled before its first event.
pub trait LogHeader: Serialize + DeserializeOwned + PartialEq {
    type State: Decider + 'static;

    /// The state before the first event, or why there can be none.
    fn opening(&self) -> Result<Self::State, String>;
    /// Two logs are states or forks of one another if this is the same.
    fn identity(&self) -> u64;
    /// What its file is called, less the ending.
    fn file_stem(&self) -> String {
        format!("{:016x}", self.identity())
    }
}

pub struct Stored<H: LogHeader> {
    pub header: H,
    /// The sound part, which is all of it unless the report says otherwise.
    pub log: Log<H::State>,
    pub report: LoadReport,
}

impl<H: LogHeader> Stored<H> {
    pub fn parse(place: &str, bytes: &[u8]) -> Result<Self, Error> {
        let (opening, header) = read_header(place, bytes, |text| {
            line::parse(text).and_then(|header: H| Ok((header.opening()?, header)))
        })?;
        let (log, report) = log::load(bytes, opening);
        Ok(Self { header, log, report })
    }
}

impl History {
    pub(in crate::saves) fn stored<H: LogHeader>(&self, key: &Key) -> Result<Stored<H>, Error> {
        Stored::parse(&self.storage.place(key), &self.read(key)?)
    }

    /// Opens a log to add to. It has no other writer until the journal is dropped.
    pub(super) fn journal_at<H: LogHeader>(&self, key: &Key) -> Result<Journal<H::State>, Error> {
        let opening = |text: &str| line::parse::<H>(text)?.opening();
        let journal = self.storage.lock(key).and_then(|store| Journal::open(store, opening));
        journal.map_err(io::Error::other).map_err(Error::io("add to", self.storage.place(key)))
    }
}
