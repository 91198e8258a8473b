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
use crate::saves::storage::{Area, Key};
use crate::saves::{Error, GameId, Header, History};
use crate::util::progress::Tick;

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

struct Importer<'a> {
    history: &'a History,
    own: OwnLogs<'a>,
    deletions: Deletions,
    imported: Vec<Imported>,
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
            if let Err(error) = importer.take_stored(kind, key) {
                importer.fail(kind, self.storage.place(key), error);
            }
            tick()?;
        }
        Ok(importer.imported)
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
        Ok(importer.imported)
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
        Ok(Self { history, own, deletions, imported: Vec::new(), _only_one })
    }

    fn fail(&mut self, kind: LogKind, place: String, error: Error) {
        self.imported.push(Imported { place, line: None, kind, result: Err(error.into()) });
    }

    fn take_stored(&mut self, kind: LogKind, key: &Key) -> Result<(), Error> {
        let (history, place) = (self.history, self.history.storage.place(key));
        let stray = (key.area == Area::Games).then(|| history.game_at(key.clone()));
        stray.iter().try_for_each(|stray| history.check_deletable(stray).map(drop))?;
        let before = self.imported.len();
        let taken = history.storage.stream(key).and_then(|text| self.take_text(kind, &place, text));
        taken.map_err(Error::io("read", place))?;
        let is_safe = self.imported[before..].iter().all(|imported| imported.result.is_ok());
        stray.iter().filter(|_| is_safe).try_for_each(|stray| history.trash(stray).map(drop))
    }

    /// A log is of the `usual` kind unless its header says otherwise.
    fn take_text(&mut self, usual: LogKind, place: &str, text: impl BufRead) -> io::Result<()> {
        let mut pieces = Pieces::new(text)?;
        // An export may be of an empty history, but any other text is meant to hold a log.
        let first = pieces.next().or_else(|| (!pieces.is_export).then(|| Ok(Piece::default())));
        let (is_export, mut others) = (pieces.is_export, pieces.peekable());
        let is_alone = !is_export && others.peek().is_none();
        for piece in first.into_iter().chain(others) {
            let piece = piece?;
            // In its folder, a trace looks like any save.
            let kind = piece.kind.filter(|_| usual != LogKind::Trace).unwrap_or(usual);
            let result = self.take(&piece, kind, place);
            // Traces are only bookkeeping, and are not worth a word unless one fails.
            if kind != LogKind::Trace || result.is_err() {
                let line = Some(piece.line).filter(|_| !is_alone);
                self.imported.push(Imported { place: place.into(), line, kind, result });
            }
        }
        Ok(())
    }

    fn take(&mut self, piece: &Piece, kind: LogKind, place: &str) -> Result<Taken> {
        let theirs = piece.read(kind, place)?;
        if let Some(Damage { line, mut cause }) = theirs.report.damage.clone() {
            if kind.counts_when_damaged() {
                self.own.merge(&theirs, &[])?;
                cause += "; the lines before it were taken in";
            }
            return Err(Error::damaged(place, Damage { line, cause }).into());
        }
        let (merged, key) = self.own.merge(&theirs, &piece.bytes())?;
        let was_deleted = kind == LogKind::Game && self.brings_back(&theirs, merged)?;
        let game = (kind == LogKind::Game).then(|| self.history.game_at(key));
        Ok(Taken { merged, game, was_deleted })
    }

    fn brings_back(&self, game: &AnyLog, merged: Merged) -> Result<bool, Error> {
        let is_new = matches!(merged, Merged::Added | Merged::Forked);
        let numbers = if is_new { self.deletions.numbers_of(game) } else { Vec::new() };
        let noted: Vec<()> =
            numbers.iter().map(|&it| self.history.note_brought_back(it)).try_collect()?;
        Ok(!noted.is_empty())
    }
}
