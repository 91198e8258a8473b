//! The one writer of a log. It appends and syncs before it adopts, so whatever fails, memory is
//! never ahead of the store: what has been shown cannot be lost.

use std::io;

use super::fold::{Decider, Draft, Log, Record};
use super::line;
use super::load::{Damage, header, load};

/// Somewhere to keep bytes. Those not yet synced may be lost at any moment.
pub trait Store {
    fn read(&mut self) -> Result<Vec<u8>, JournalError>;
    fn append(&mut self, bytes: &[u8]) -> io::Result<()>;
    fn truncate(&mut self, length: usize) -> io::Result<()>;
    fn sync(&mut self) -> io::Result<()>;
}

#[derive(Debug, thiserror::Error)]
pub enum JournalError {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// What was written could be neither synced nor taken back, so a later reader may find it.
    #[error("{0}; it could not be taken back either, so it may yet be there")]
    Unsettled(io::Error),
    #[error(transparent)]
    Damaged(#[from] Damage),
    #[error("it is in UTF-16, which can be read but not added to")]
    Utf16,
    #[error("another writer has it")]
    Busy,
    #[error("it was {0} while it was open")]
    Tampered(Tampering),
}

/// What something else did to a store while a journal had it open.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Tampering {
    Changed,
    Replaced,
    Deleted,
}

pub struct Journal<S: Decider> {
    log: Log<S>,
    store: Box<dyn Store>,
    /// What the store held when last seen, to tell if anything else has changed it.
    seen: Vec<u8>,
    torn_bytes: usize,
}

impl<S: Decider> Journal<S> {
    /// Folds what the store holds, from the state that `opening` makes of its header.
    pub fn open(
        mut store: Box<dyn Store>,
        opening: impl Fn(&str) -> Result<S, String>,
    ) -> Result<Self, JournalError> {
        let seen = store.read()?;
        // The last writer may have been killed before it could sync what is about to be shown.
        store.sync()?;
        let (log, report) = load(&seen, header(&seen, opening)?);
        match report.damage {
            Some(damage) => Err(damage.into()),
            None if report.utf16 => Err(JournalError::Utf16),
            None => Ok(Self { log, store, seen, torn_bytes: report.torn_bytes }),
        }
    }

    pub fn log(&self) -> &Log<S> {
        &self.log
    }

    /// Makes all the commands of a plan happen, in one write. After a refusal or an error, none has.
    pub fn commit(
        &mut self,
        plan: impl FnOnce(&mut Draft<S>) -> Result<(), S::Refusal>,
    ) -> Result<Result<(), S::Refusal>, JournalError> {
        let mut draft = self.log.draft();
        let decided = plan(&mut draft);
        if decided.is_ok() && !draft.records.is_empty() {
            self.write(&draft)?;
            self.log.adopt(draft);
        }
        Ok(decided)
    }

    /// Adds the records that a later state of this log has beyond it, each with its own time.
    pub fn catch_up(
        &mut self,
        later: &[Record<S::Event>],
    ) -> Result<Result<(), S::Refusal>, JournalError> {
        let mut missing = later.iter().skip(self.log.records().len());
        self.commit(|draft| {
            missing.try_for_each(|record| draft.run(S::cause(&record.event), record.at))
        })
    }

    fn write(&mut self, draft: &Draft<S>) -> Result<(), JournalError> {
        if self.store.read()? != self.seen {
            return Err(JournalError::Tampered(Tampering::Changed));
        }
        if self.torn_bytes > 0 {
            self.store.truncate(self.seen.len() - self.torn_bytes)?;
            self.seen.truncate(self.seen.len() - std::mem::take(&mut self.torn_bytes));
            self.store.sync()?;
        }
        let text = line::continuation(&self.seen, &draft.records)?;
        if let Err(error) = self.store.append(text.as_bytes()).and_then(|()| self.store.sync()) {
            return Err(self.take_back(error));
        }
        self.seen.extend(text.as_bytes());
        Ok(())
    }

    /// Undoes a write that failed. If even that fails, the next write cuts off what is left of it.
    fn take_back(&mut self, cause: io::Error) -> JournalError {
        let kept = self.seen.len();
        if self.store.truncate(kept).is_ok() {
            let _ = self.store.sync();
        } else if let Ok(found) = self.store.read()
            && found.len() > kept
            && found.starts_with(&self.seen)
        {
            (self.torn_bytes, self.seen) = (found.len() - kept, found);
            return JournalError::Unsettled(cause);
        }
        cause.into()
    }
}
