//! Taking in whatever some texts hold.

use std::io::{self, BufRead};

use anyhow::{Result, anyhow};
use itertools::Itertools;
use jiff::Timestamp;
use rayon::prelude::*;
use strum::VariantArray;

use super::bundle::{Piece, Pieces};
use super::merge::{Merged, OwnLogs};
use crate::log::{Damage, JournalError, Store};
use crate::saves::logs::{AnyLog, Deletions, LogKind};
use crate::saves::projections::Outlined;
use crate::saves::storage::{Area, Key};
use crate::saves::{Error, GameId, Header, History};
use crate::util::digest::digest;
use crate::util::progress::{Tick, UNWATCHED};

pub struct Imported {
    /// Where the storage says that the log came from, and its line there if it was one of several.
    pub place: String,
    pub line: Option<usize>,
    pub kind: LogKind,
    pub result: Result<Taken>,
}

#[derive(Debug)]
pub struct Taken {
    pub merged: Merged,
    /// The game that now holds its moves, if it is a game.
    pub game: Option<GameId>,
    /// Whether it brings back a game that was deleted here.
    pub was_deleted: bool,
}

/// Logs are checked and written in batches. A batch ends at so many logs, which may all be open at
/// once, or so many bytes.
const BATCH: (usize, usize) = (128, 4 << 20);

/// A log that has been found, and is still to be checked.
struct Waiting {
    piece: Piece,
    kind: LogKind,
    place: String,
    line: Option<usize>,
}

/// The same, with what it holds, and its text as it would stand on the disk.
type Checked = (Waiting, Result<AnyLog, Error>, Vec<u8>);

struct Importer<'a> {
    history: &'a History,
    own: OwnLogs<'a>,
    deletions: Deletions,
    waiting: Vec<Waiting>,
    checked: Vec<Checked>,
    imported: Vec<Imported>,
    /// The games that were added, so that the index need not play them again.
    outlined: Outlined,
    /// Two imports at once would each add every game.
    _only_one: Box<dyn Store>,
}

impl History {
    /// Takes in what each text holds, the oldest game first. A text comes with the area that it
    /// belongs in. A stray goes to the trash once its moves are safe. Ticks once for each text.
    pub fn import(
        &self,
        texts: Vec<(Area, Key)>,
        now: Timestamp,
        tick: Tick,
    ) -> Result<Vec<Imported>> {
        if texts.is_empty() {
            return Ok(Vec::new());
        }
        let started = |key| {
            let first = Pieces::new(self.storage.stream(key).ok()?).ok()?.next()?.ok()?;
            Some(Header::of("", first.text.as_bytes()).ok()?.started)
        };
        let mut order: Vec<_> =
            texts.par_iter().map(|(area, it)| (*area, started(it), it)).collect();
        order.sort_by_key(|&(area, started, _)| (area, started));

        let mut importer = Importer::new(self, now)?;
        for (area, _, key) in order {
            let kind = LogKind::VARIANTS.iter().find(|kind| kind.area() == area);
            let kind = kind.copied().unwrap_or(LogKind::Game);
            if area == Area::Cache {
                self.read(key).ok().and_then(|stored| self.adopt_cached(&key.name, &stored));
            } else if let Err(error) = importer.take_stored(kind, key) {
                importer.fail(kind, self.storage.place(key), error);
            }
            tick()?;
        }
        Ok(importer.finish())
    }

    /// Takes in a text that is in no storage, and can be read only once.
    pub fn import_stream(
        &self,
        place: &str,
        text: impl BufRead,
        now: Timestamp,
    ) -> Result<Vec<Imported>> {
        let mut importer = Importer::new(self, now)?;
        if let Err(cause) = importer.take_text(LogKind::Game, place, text) {
            importer.fail(LogKind::Game, place.into(), Error::io("read", place.into())(cause));
        }
        Ok(importer.finish())
    }
}

impl<'a> Importer<'a> {
    fn new(history: &'a History, now: Timestamp) -> Result<Self> {
        let lock = Area::Traces.key("import");
        history.keep_once(lock.clone(), &[])?;
        let _only_one = history.storage.lock(&lock).map_err(|error| match error {
            JournalError::Busy => anyhow!("another import is running"),
            other => {
                Error::io("lock", history.storage.place(&lock))(io::Error::other(other)).into()
            }
        })?;
        let (own, deletions) = (OwnLogs::of(history, now), history.deletions()?);
        Ok(Self {
            history,
            own,
            deletions,
            waiting: Vec::new(),
            checked: Vec::new(),
            imported: Vec::new(),
            outlined: Outlined::new(),
            _only_one,
        })
    }

    fn finish(mut self) -> Vec<Imported> {
        self.take_waiting();
        if !self.outlined.is_empty() {
            // An index that is behind costs only time.
            let _ = self.history.indexed(Area::Games, &self.outlined, UNWATCHED);
        }
        self.imported
    }

    fn fail(&mut self, kind: LogKind, place: String, error: Error) {
        self.take_waiting();
        self.imported.push(Imported { place, line: None, kind, result: Err(error.into()) });
    }

    fn take_stored(&mut self, kind: LogKind, key: &Key) -> Result<(), Error> {
        let (history, place) = (self.history, self.history.storage.place(key));
        let stray = (key.area == Area::Games).then(|| history.game_at(key.clone()));
        stray.iter().try_for_each(|stray| history.check_deletable(stray).map(drop))?;
        stray.iter().for_each(|_| self.take_waiting());
        let before = self.imported.len();
        let taken = history.storage.stream(key).and_then(|text| self.take_text(kind, &place, text));
        taken.map_err(Error::io("read", place))?;
        let Some(stray) = stray else { return Ok(()) };
        self.take_waiting();
        let is_safe = self.imported[before..].iter().all(|imported| imported.result.is_ok());
        is_safe.then(|| history.trash(&stray)).transpose().map(drop)
    }

    /// A log is of the `usual` kind unless its header says otherwise.
    fn take_text(&mut self, usual: LogKind, place: &str, text: impl BufRead) -> io::Result<()> {
        let mut pieces = Pieces::new(text)?;
        // An export may be of an empty history, but any other text is meant to hold a log.
        let first = pieces.next().or_else(|| (!pieces.is_export).then(|| Ok(Piece::default())));
        let (is_export, mut others) = (pieces.is_export, pieces.by_ref().peekable());
        let is_alone = !is_export && others.peek().is_none();
        for piece in first.into_iter().chain(others) {
            let piece = piece?;
            // In its folder, a trace looks like any save.
            let kind = piece.kind.filter(|_| usual != LogKind::Trace).unwrap_or(usual);
            let line = Some(piece.line).filter(|_| !is_alone);
            self.waiting.push(Waiting { piece, kind, place: place.into(), line });
            let bytes: usize = self.waiting.iter().map(|it| it.piece.text.len()).sum();
            if self.waiting.len() >= BATCH.0 || bytes >= BATCH.1 {
                self.advance();
            }
        }
        for (name, stored) in pieces.reviews.iter().filter_map(|it| it.split_once(' ')) {
            self.history.adopt_cached(name, stored.as_bytes());
        }
        Ok(())
    }

    fn take_waiting(&mut self) {
        while !(self.waiting.is_empty() && self.checked.is_empty()) {
            self.advance();
        }
    }

    /// Checks the logs that wait, and meanwhile takes in those that were checked before.
    fn advance(&mut self) {
        let (waiting, mut checked) = (std::mem::take(&mut self.waiting), Vec::new());
        let check = |it: Waiting| {
            let (log, bytes) = (it.piece.read(it.kind, &it.place), it.piece.bytes());
            (it, log, bytes)
        };
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| checked = waiting.into_par_iter().map(check).collect());
            self.take_checked();
        });
        self.checked = checked;
    }

    fn take_checked(&mut self) {
        let mut logs = std::mem::take(&mut self.checked).into_iter();
        let mut added = Vec::new().into_iter();
        loop {
            if added.len() == 0 {
                let ahead = logs.as_slice().iter();
                let ahead =
                    ahead.map_while(|(_, log, bytes)| Some((log.as_ref().ok()?, &bytes[..])));
                added = self.own.add_new(ahead).unwrap_or_default().into_iter();
            }
            let Some((Waiting { kind, place, line, .. }, log, bytes)) = logs.next() else { break };
            let result = log
                .map_err(Into::into)
                .and_then(|log| self.take(log, &bytes, &place, added.next()));
            // Traces are only bookkeeping, and are not worth a word unless one fails.
            if kind != LogKind::Trace || result.is_err() {
                self.imported.push(Imported { place, line, kind, result });
            }
        }
    }

    /// It comes with a key if it has just been added, along with others.
    fn take(
        &mut self,
        theirs: AnyLog,
        bytes: &[u8],
        place: &str,
        added: Option<Key>,
    ) -> Result<Taken> {
        if let Some(Damage { line, mut cause }) = theirs.report.damage.clone() {
            if theirs.kind.counts_when_damaged() {
                self.own.merge(&theirs, &[])?;
                cause += "; the lines before it were taken in";
            }
            return Err(Error::damaged(place, Damage { line, cause }).into());
        }
        let (merged, key) = match added {
            Some(key) => (Merged::Added, key),
            None => self.own.merge(&theirs, bytes)?,
        };
        if theirs.kind != LogKind::Game {
            return Ok(Taken { merged, game: None, was_deleted: false });
        }
        let was_deleted = self.brings_back(&theirs, merged)?;
        let outline = theirs.outline.filter(|_| merged != Merged::Known);
        self.outlined.extend(outline.map(|outline| (digest("", bytes), outline)));
        Ok(Taken { merged, game: Some(self.history.game_at(key)), was_deleted })
    }

    fn brings_back(&self, game: &AnyLog, merged: Merged) -> Result<bool, Error> {
        let is_new = matches!(merged, Merged::Added | Merged::Forked);
        let numbers = if is_new { self.deletions.numbers_of(game) } else { Vec::new() };
        let noted: Vec<()> =
            numbers.iter().map(|&it| self.history.note_brought_back(it)).try_collect()?;
        Ok(!noted.is_empty())
    }
}
