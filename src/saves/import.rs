//! Taking logs in. An append-only log makes merging exact: the same header is the same game, and a
//! prefix is an earlier state of it. Each step is a whole new log or one append, so a kill loses nothing.

use std::collections::HashMap;
use std::io::{self, ErrorKind};

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use jiff::Timestamp;
use rayon::prelude::*;

use super::bundle::{LogKind, Piece, Pieces};
use super::storage::{Area, Key};
use super::{AnySave, Error, GameId, Header, History, Merged, Save, Saved};
use crate::games::{Game, with_game};
use crate::log::{JournalError, Store};
use crate::util::order::InOrder;
use crate::util::progress::{Tick, UNWATCHED};

pub struct Imported {
    /// Where the storage says that the log came from, and its line there if it was one of several.
    pub place: String,
    pub line: Option<usize>,
    pub kind: LogKind,
    /// What was done; and for a game, which now holds its moves.
    pub result: Result<(Merged, Option<GameId>)>,
}

struct Importer<'a> {
    history: &'a History,
    /// Our saves, by the identity of their game.
    own: HashMap<u64, Vec<GameId>>,
    /// A save of ours that cannot be read, and so may be any game.
    unread: Option<String>,
    last_added: Option<u32>,
    /// Two imports at once would each add every game.
    _only_one: Box<dyn Store>,
}

impl History {
    /// Takes in what each text holds, the oldest game first. A text comes with the area that it
    /// belongs in. A stray goes to the trash once its moves are safe. Ticks once for each text.
    pub fn import(
        &self,
        mut texts: Vec<(Area, Key)>,
        now: Timestamp,
        tick: Tick,
    ) -> Result<Vec<Imported>> {
        if texts.is_empty() {
            return Ok(Vec::new());
        }
        let started = |key| {
            Some(Header::of("", self.pieces(key).ok()?.next()?.ok()?.text.as_bytes()).ok()?.started)
        };
        let order: Vec<_> = texts.par_iter().map(|(area, key)| (*area, started(key))).collect();
        texts = texts
            .into_iter()
            .zip(order)
            .in_order_of(|(_, order)| *order)
            .map(|(text, _)| text)
            .collect();
        let (mut importer, mut all) = (Importer::new(self, now)?, Vec::new());
        for (area, key) in texts {
            let (stray, before) =
                ((key.area == Area::Games).then(|| self.game_at(key.clone())), all.len());
            let failed = |error: Error| Imported {
                place: self.storage.place(&key),
                line: None,
                kind: kind_in(area),
                result: Err(error.into()),
            };
            let deletable =
                stray.iter().try_for_each(|stray| self.check_deletable(stray).map(drop));
            let read = deletable.and_then(|()| importer.take_text(area, &key, &mut all));
            let is_safe = all[before..].iter().all(|imported| imported.result.is_ok());
            all.extend(
                read.and_then(|()| {
                    stray.iter().filter(|_| is_safe).try_for_each(|it| self.trash(it).map(drop))
                })
                .err()
                .map(failed),
            );
            tick()?;
        }
        Ok(all)
    }

    fn pieces(&self, key: &Key) -> io::Result<Pieces<'static>> {
        Pieces::new(self.storage.stream(key)?)
    }
}

fn kind_in(area: Area) -> LogKind {
    match area {
        Area::Training => LogKind::Training,
        Area::Challenges => LogKind::Challenge,
        Area::Marks => LogKind::Mark,
        _ => LogKind::Game,
    }
}

impl<'a> Importer<'a> {
    fn new(history: &'a History, now: Timestamp) -> Result<Self> {
        let lock = Area::Marks.key("import");
        history.keep_once(lock.clone(), &[])?;
        let _only_one = history.storage.lock(&lock).map_err(|error| match error {
            JournalError::Busy => anyhow!("another import is running"),
            other => {
                Error::io("lock", history.storage.place(&lock))(io::Error::other(other)).into()
            }
        })?;
        let games = history.index(now, UNWATCHED)?.games;
        // What is too large or no file is no save at all.
        let unread = games.iter().filter(|game| game.outline.is_none()).find_map(|game| {
            match history.bytes(&game.id) {
                Err(Error::Io { cause, .. })
                    if ![ErrorKind::FileTooLarge, ErrorKind::InvalidInput]
                        .contains(&cause.kind()) =>
                {
                    Some(format!(
                        "your {} cannot be read ({cause}), and may be this very game",
                        game.id
                    ))
                }
                _ => None,
            }
        });
        let identified =
            games.into_iter().rev().filter_map(|game| Some((game.outline?.identity, game.id)));
        Ok(Self { history, own: identified.into_group_map(), unread, last_added: None, _only_one })
    }

    fn take_text(&mut self, area: Area, key: &Key, all: &mut Vec<Imported>) -> Result<(), Error> {
        let (history, place) = (self.history, self.history.storage.place(key));
        let mut pieces = history.pieces(key).map_err(Error::io("read", place.clone()))?;
        // An export may be of an empty history, but any other text is meant to hold a log.
        let (first, is_export) = (pieces.next(), pieces.is_export);
        let (mut next, mut pieces) =
            (first.or((!is_export).then(|| Ok(Piece::default()))), pieces.peekable());
        let is_alone = !is_export && pieces.peek().is_none();
        while let Some(piece) = next.transpose().map_err(Error::io("read", place.clone()))? {
            let kind = piece.kind.filter(|_| area != Area::Marks).unwrap_or(kind_in(area));
            let line = Some(piece.line).filter(|_| !is_alone);
            let result = match piece.damage {
                // A save that is alone in its text is kept as it is, comments and all.
                _ if is_alone && piece.kind != Some(LogKind::Mark) => history
                    .read(key)
                    .map_err(Into::into)
                    .and_then(|bytes| self.take(kind, &place, &bytes)),
                Some(damage) => Err(Error::bad_header(&place, damage).into()),
                None if piece.kind == Some(LogKind::Mark) => {
                    let text =
                        piece.text.replacen(kind.header_name(), LogKind::Game.header_name(), 1);
                    self.take(kind, &place, text.as_bytes())
                }
                None => self
                    .take(kind, &place, piece.text.as_bytes())
                    .map_err(|error| counted_from(piece.line, error)),
            };
            // Marks are only bookkeeping, and are not worth a word unless one fails.
            if kind != LogKind::Mark || result.is_err() {
                all.push(Imported { place: place.clone(), line, kind, result });
            }
            next = pieces.next();
        }
        Ok(())
    }

    fn take(
        &mut self,
        kind: LogKind,
        place: &str,
        bytes: &[u8],
    ) -> Result<(Merged, Option<GameId>)> {
        let id = GameId::Unnumbered(Area::Elsewhere(0).key("").into(), place.into());
        let save = || AnySave::parse(&id, place.into(), bytes);
        Ok(match kind {
            LogKind::Training => (self.history.merge_training(place, bytes)?, None),
            LogKind::Challenge => (self.history.merge_challenge(place, bytes)?, None),
            LogKind::Mark => with_game!(save()?, save => self.history.mark(&save))
                .map(|_| (Merged::Known, None))?,
            LogKind::Game => with_game!(save()?, save => self.merge(&save, bytes))
                .map(|(merged, game)| (merged, Some(game)))?,
        })
    }

    fn merge<G: Saved>(&mut self, theirs: &Save<G>, bytes: &[u8]) -> Result<(Merged, GameId)> {
        theirs.summary.check_sound()?;
        let (history, copies) =
            (self.history, self.own.entry(theirs.header.identity()).or_default());
        let read: Vec<_> = copies
            .iter()
            .map(|id| history.load(id))
            .try_collect()
            .map_err(|ours: Error| anyhow!("{ours}"))?;
        let ours = read
            .into_iter()
            .filter_map(G::narrow)
            .filter(|save| save.summary.check_sound().is_ok())
            .collect_vec();
        if let Some(ours) = ours.iter().find(|ours| leads_to(theirs, ours)) {
            return Ok((Merged::Known, ours.summary.id.clone()));
        }
        let (earlier, forks): (Vec<_>, Vec<_>) =
            ours.iter().partition(|ours| leads_to(ours, theirs));
        if let Some(ours) = earlier.into_iter().find(|ours| ours.summary.check_playable().is_ok()) {
            // The error becomes text, so that it is not taken to lie in their save.
            extend(history, ours, theirs).map_err(|error| anyhow!("{error}"))?;
            return Ok((Merged::Extended, ours.summary.id.clone()));
        } else if let Some(unread) = &self.unread {
            bail!("{unread}; mend that, and import again");
        }
        // A save is written anew only if it could not otherwise be played on without a warning.
        let report = &theirs.summary.report;
        let rewritten = (report.utf16 || report.torn_bytes > 0)
            .then(|| theirs.header.text(theirs.log.records()))
            .transpose()?;
        let id =
            history.create(rewritten.as_ref().map_or(bytes, String::as_bytes), self.last_added)?;
        self.last_added = id.number();
        copies.push(id.clone());
        Ok((if forks.is_empty() { Merged::Added } else { Merged::Forked }, id))
    }
}

/// Makes the line of any damage that of the whole text, in which the log began on line `first`.
fn counted_from(first: usize, mut error: anyhow::Error) -> anyhow::Error {
    if let Some(Error::Damaged { damage, .. }) = error.downcast_mut() {
        damage.line += first.saturating_sub(1);
    }
    error
}

/// Whether the later save holds all the events of the earlier. When each was made is no matter.
fn leads_to<G: Game>(earlier: &Save<G>, later: &Save<G>) -> bool {
    let (earlier, later) = (earlier.log.records(), later.log.records());
    earlier.len() <= later.len() && earlier.iter().zip(later).all(|(a, b)| a.event == b.event)
}

fn extend<G: Game>(history: &History, ours: &Save<G>, theirs: &Save<G>) -> Result<()> {
    let mut journal = history.journal(ours)?;
    ensure!(
        journal.log().records() == ours.log.records(),
        "{} has just changed; import again",
        ours.summary.id
    );
    Ok(journal
        .catch_up(theirs.log.records())
        .map_err(|error| ours.summary.error(error, "add to"))??)
}
