//! Taking one log in. An append-only log makes merging exact: the same header is the same log, and a
//! prefix is an earlier state of it. Each step is a whole new log or one append, so a kill loses nothing.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::{self, ErrorKind};

use anyhow::{Result, anyhow, bail};
use itertools::Itertools;
use jiff::Timestamp;

use crate::log::JournalError;
use crate::saves::history::names_after;
use crate::saves::logs::{AnyLog, LogKind};
use crate::saves::storage::{Key, NewText};
use crate::saves::{Error, History};
use crate::util::progress::UNWATCHED;

/// What an import did with a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Merged {
    Added,
    Extended,
    Known,
    Forked,
}

/// A history's own logs, to hold others against.
pub(super) struct OwnLogs<'a> {
    history: &'a History,
    now: Timestamp,
    /// A kind is looked up when the first log of it comes.
    kinds: HashMap<LogKind, OfOneKind>,
    last_game_added: Option<u32>,
    /// After a failure, logs are added one at a time, so that each has its own cause.
    has_failed: bool,
}

#[derive(Default)]
struct OfOneKind {
    by_identity: HashMap<u64, Vec<Key>>,
    /// Why one of them cannot be read. It may be any log at all.
    unread: Option<String>,
}

pub(super) struct OwnCopy {
    key: Key,
    bytes: Vec<u8>,
    pub log: AnyLog,
}

impl<'a> OwnLogs<'a> {
    pub fn of(history: &'a History, now: Timestamp) -> Self {
        Self { history, now, kinds: HashMap::new(), last_game_added: None, has_failed: false }
    }

    fn of_kind(&mut self, kind: LogKind) -> Result<&mut OfOneKind> {
        let history = self.history;
        let vacant = match self.kinds.entry(kind) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(vacant) => vacant,
        };
        let identified = if kind == LogKind::Game {
            let games = history.index(self.now, UNWATCHED)?.games.into_iter().rev();
            games.filter_map(|it| Some((it.id.key()?, it.outline.map(|it| it.identity)))).collect()
        } else {
            let identity = |key: &Key| history.any_log(kind, key).ok().map(|log| log.identity);
            history
                .logs(kind.area())?
                .into_iter()
                .map(|it| (it.clone(), identity(&it)))
                .collect_vec()
        };
        let own = vacant.insert(OfOneKind::default());
        for (key, identity) in identified {
            match identity {
                Some(identity) => own.by_identity.entry(identity).or_default().push(key),
                None => own.unread = own.unread.take().or_else(|| history.why_unread(kind, key)),
            }
        }
        Ok(own)
    }

    /// Every state and fork of a log that there is here, damaged ones too.
    pub fn copies_of(&mut self, theirs: &AnyLog) -> Result<Vec<OwnCopy>> {
        let history = self.history;
        let read = |key: &Key| {
            let bytes = history.read(key)?;
            let log = theirs.kind.read(&history.storage.place(key), &bytes)?;
            Ok(OwnCopy { key: key.clone(), bytes, log })
        };
        let keys = self.of_kind(theirs.kind)?.by_identity.get(&theirs.identity);
        // The error becomes text, so that it is not taken to lie in their log.
        keys.into_iter().flatten().map(read).try_collect().map_err(|ours: Error| anyhow!("{ours}"))
    }

    /// Takes in the sound part of a log that was read from these bytes, and says where it now is.
    pub fn merge(&mut self, theirs: &AnyLog, bytes: &[u8]) -> Result<(Merged, Key)> {
        let history = self.history;
        let first =
            self.of_kind(theirs.kind)?.by_identity.get(&theirs.identity).and_then(|it| it.first());
        if let Some(same) = first.filter(|key| history.read(key).is_ok_and(|ours| ours == bytes)) {
            return Ok((Merged::Known, same.clone()));
        }
        let mut ours = self.copies_of(theirs)?;
        ours.retain(|ours| ours.log.is_sound() || ours.log.kind.counts_when_damaged());
        if let Some(ours) = ours.iter().find(|ours| theirs.leads_to(&ours.log)) {
            return Ok((Merged::Known, ours.key.clone()));
        }
        let (earlier, forks): (Vec<_>, Vec<_>) =
            ours.into_iter().partition(|ours| ours.log.leads_to(theirs));
        if let Some(ours) = earlier.into_iter().find(|it| it.log.is_sound() && !it.log.report.utf16)
        {
            return self.extend(&ours, theirs).map(|()| (Merged::Extended, ours.key));
        }
        let key = self.add(theirs, bytes)?;
        Ok((if forks.is_empty() { Merged::Added } else { Merged::Forked }, key))
    }

    /// Adds some of these logs at once, from the first on, for as long as they are whole, new and of
    /// one kind. It says where each now is, and leaves the rest to [`Self::merge`].
    pub fn add_new<'b>(
        &mut self,
        logs: impl Iterator<Item = (&'b AnyLog, &'b [u8])>,
    ) -> Option<Vec<Key>> {
        let (history, mut logs) = (self.history, logs.peekable());
        let kind = logs.peek().filter(|_| !self.has_failed)?.0.kind;
        let own = self.of_kind(kind).ok().filter(|own| own.unread.is_none())?;
        let mut new = Vec::<(&AnyLog, &[u8])>::new();
        for (log, bytes) in logs.take_while(|(log, _)| log.kind == kind && log.is_whole()) {
            let is_twin = |(other, _): &(&AnyLog, _)| other.identity == log.identity;
            if own.by_identity.contains_key(&log.identity) || new.iter().any(is_twin) {
                break;
            }
            new.push((log, bytes));
        }
        new.get(1)?;
        let highest = match kind {
            LogKind::Game => Some(self.last_game_added.or_else(|| history.highest_number().ok())?),
            _ => None,
        };
        let text = |(&(log, bytes), nth): (&(&'b AnyLog, &'b [u8]), u32)| -> NewText<'b> {
            match highest {
                Some(highest) => (Box::new(names_after(highest.saturating_add(nth))), bytes),
                None => (Box::new(kind.area().names_for(&log.file_stem)), bytes),
            }
        };
        let keys =
            history.storage.create_many(kind.area(), new.iter().zip(0..).map(text).collect());
        self.has_failed = keys.len() < new.len();
        new.iter().zip(&keys).for_each(|((log, _), key)| self.note_added(log, key));
        Some(keys)
    }

    fn extend(&self, ours: &OwnCopy, theirs: &AnyLog) -> Result<()> {
        let (storage, name) = (&self.history.storage, self.history.name_of(theirs.kind, &ours.key));
        let extended = storage.lock(&ours.key).and_then(|store| theirs.extend(store, &ours.bytes));
        extended.map_err(|error| match error {
            JournalError::Busy => anyhow!("{}", Error::in_play(name)),
            JournalError::Tampered(_) => anyhow!("{name} has just changed; import again"),
            other => anyhow!("cannot add to {}: {other}", storage.place(&ours.key)),
        })
    }

    fn add(&mut self, theirs: &AnyLog, bytes: &[u8]) -> Result<Key> {
        let (history, kind) = (self.history, theirs.kind);
        if let Some(unread) = &self.of_kind(kind)?.unread {
            bail!("{unread}; mend that, and import again");
        }
        // A log keeps its comments, unless it could not be added to without a warning.
        let rewritten = (!theirs.is_whole()).then(|| theirs.text()).transpose()?;
        let bytes = rewritten.as_ref().map_or(bytes, String::as_bytes);
        let key = if kind == LogKind::Game {
            history.key(&history.create(bytes, self.last_game_added)?)?
        } else {
            history.create_named(kind.area(), &theirs.file_stem, bytes)?
        };
        self.note_added(theirs, &key);
        Ok(key)
    }

    fn note_added(&mut self, log: &AnyLog, key: &Key) {
        self.last_game_added = self.history.game_at(key.clone()).number().or(self.last_game_added);
        let own = self.kinds.entry(log.kind).or_default();
        own.by_identity.entry(log.identity).or_default().push(key.clone());
    }
}

impl AnyLog {
    fn is_whole(&self) -> bool {
        self.is_sound() && self.report.torn_bytes == 0
    }
}

impl LogKind {
    /// These logs hold the events of many days, and damage to one spoils none before it.
    pub(super) fn counts_when_damaged(self) -> bool {
        matches!(self, Self::Training | Self::Challenge | Self::Friends)
    }
}

/// What is too large or no file is no log at all.
pub(super) fn is_no_log(cause: &io::Error) -> bool {
    [ErrorKind::FileTooLarge, ErrorKind::InvalidInput].contains(&cause.kind())
}

impl History {
    fn why_unread(&self, kind: LogKind, key: Key) -> Option<String> {
        let cause = self.storage.read(&key).err().filter(|cause| !is_no_log(cause))?;
        let name = self.name_of(kind, &key);
        Some(format!("your {name} cannot be read ({cause}), and may be this very one"))
    }

    /// "game 12", or "training log 3f….ron".
    pub(super) fn name_of(&self, kind: LogKind, key: &Key) -> String {
        match kind {
            LogKind::Game => self.game_at(key.clone()).to_string(),
            _ => format!("{kind} log {}", key.name),
        }
    }
}
