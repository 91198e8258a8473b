//! A log that is being added to now and then. It is locked only for each commit, so any number of
//! windows may have it open.

use std::io;

use jiff::Timestamp;

use super::{LogHeader, Stored};
use crate::log::{Decider, Log, line};
use crate::saves::storage::Key;
use crate::saves::{Error, History};

pub struct OpenLog<H: LogHeader> {
    pub header: H,
    state: H::State,
    /// A log that is only for practice is kept nowhere.
    home: Option<Home>,
}

struct Home {
    history: History,
    key: Key,
    /// What its file begins with, until there is one.
    unwritten: Option<String>,
}

impl<H: LogHeader> OpenLog<H> {
    pub fn unkept(header: H) -> anyhow::Result<Self> {
        Ok(Self { state: header.opening().map_err(anyhow::Error::msg)?, header, home: None })
    }

    pub(super) fn at(history: &History, key: Key, Stored { header, log, .. }: Stored<H>) -> Self {
        let home = Home { history: history.clone(), key, unwritten: None };
        Self { header, state: log.state().clone(), home: Some(home) }
    }

    /// Its file is made by the first commit.
    pub(super) fn to_be_at(history: &History, key: Key, header: H, log: &Log<H::State>) -> Self {
        let text = line::continuation(&[], &[&header])
            .and_then(|first| Ok(first + &line::continuation(&[], log.records())?));
        let home = Home { history: history.clone(), key, unwritten: text.ok() };
        Self { header, state: log.state().clone(), home: Some(home) }
    }

    pub fn state(&self) -> &H::State {
        &self.state
    }

    pub fn is_kept(&self) -> bool {
        self.home.is_some()
    }

    /// Makes sure that it has a file.
    pub fn keep(&mut self) -> Result<(), Error> {
        if let Some(Home { history, key, unwritten: unwritten @ Some(_) }) = &mut self.home {
            history.keep_once(key.clone(), unwritten.as_deref().unwrap_or_default().as_bytes())?;
            *unwritten = None;
        }
        Ok(())
    }

    /// Makes all the commands happen, or none. The state is then that of the file, with whatever
    /// another window has added.
    pub fn commit(
        &mut self,
        commands: impl IntoIterator<Item = <H::State as Decider>::Command>,
        now: Timestamp,
    ) -> anyhow::Result<()>
    where
        H::State: Decider<Refusal = anyhow::Error>,
    {
        self.keep()?;
        let Some(Home { history, key, .. }) = &self.home else {
            let mut state = self.state.clone();
            for command in commands {
                state.apply(&state.decide(command)?);
            }
            self.state = state;
            return Ok(());
        };
        let mut journal = history.journal_at::<H>(key)?;
        let committed =
            journal.commit(|draft| commands.into_iter().try_for_each(|it| draft.run(it, now)));
        self.state = journal.log().state().clone();
        committed
            .map_err(io::Error::other)
            .map_err(Error::io("add to", history.storage.place(key)))?
    }
}
