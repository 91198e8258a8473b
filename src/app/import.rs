//! Taking saves in, and putting them away. An append-only log makes merging exact: the same header
//! is the same game, and a prefix is an earlier state of it.

use std::collections::HashMap;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use rayon::prelude::*;

use super::App;
use crate::games::{Game, State, with_game};
use crate::log::Decider;
use crate::saves::{AnySave, Error, GameId, History, Save, Saved};
use crate::util::progress::Tick;

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Merged {
    Added,
    Extended,
    Known,
    Forked,
}

pub struct Imported {
    /// Where the storage says that the save came from.
    pub place: String,
    /// What was done, and the game that now holds its moves.
    pub result: Result<(Merged, GameId)>,
}

/// Our saves, by the game that each is of.
struct OwnSaves {
    games: HashMap<u64, Vec<GameId>>,
    last_added: Option<u32>,
}

impl App {
    /// The saves among the games that have no proper number.
    pub fn strays(&self) -> Vec<GameId> {
        self.history.strays().unwrap_or_default()
    }

    /// Takes in the strays, and moves each to the trash once its moves are safe.
    pub fn import_strays(&self, tick: Tick) -> Result<Vec<Imported>> {
        self.take_in(self.history.strays()?, true, tick)
    }

    /// Takes in saves, and leaves them as they are.
    pub fn import(&self, saves: Vec<GameId>, tick: Tick) -> Result<Vec<Imported>> {
        self.take_in(saves, false, tick)
    }

    /// Each step is a whole new save or one append, so a kill loses nothing. Ticks once a save.
    fn take_in(
        &self,
        mut saves: Vec<GameId>,
        are_strays: bool,
        tick: Tick,
    ) -> Result<Vec<Imported>> {
        let history = &self.history;
        saves.par_sort_by_cached_key(|id| history.header(id).ok().map(|header| header.started));
        let _only_one = saves.first().map(|_| history.lock_for_import()).transpose()?;
        let identified = |id: GameId| Some((history.header(&id).ok()?.identity(), id));
        let ours: Vec<_> = self.game_ids()?.into_par_iter().rev().filter_map(identified).collect();
        let mut own = OwnSaves { games: ours.into_iter().into_group_map(), last_added: None };
        let mut take_in = |id: &GameId| {
            if are_strays {
                history.check_deletable(id)?;
            }
            let bytes = history.bytes(id)?;
            let merged = with_game!(AnySave::parse(id, history.place(id), &bytes)?, save => self.merge(&mut own, &save, &bytes))?;
            if are_strays {
                history.trash(id)?;
            }
            Ok(merged)
        };
        let imported =
            saves.iter().map(|id| Imported { result: take_in(id), place: history.place(id) });
        imported.map(|imported| Ok(tick().map(|()| imported)?)).collect()
    }

    fn merge<G: Saved>(
        &self,
        own: &mut OwnSaves,
        theirs: &Save<G>,
        bytes: &[u8],
    ) -> Result<(Merged, GameId)> {
        theirs.summary.check_sound()?;
        let copies = own.games.entry(theirs.summary.identity).or_default();
        let read = copies.iter().flat_map(|id| self.history.load(id)).filter_map(G::narrow);
        let ours = read.filter(|save| save.summary.check_sound().is_ok()).collect_vec();
        if let Some(ours) = ours.iter().find(|ours| leads_to(theirs, ours)) {
            return Ok((Merged::Known, ours.summary.id.clone()));
        }
        let (earlier, forks): (Vec<_>, Vec<_>) =
            ours.iter().partition(|ours| leads_to(ours, theirs));
        if let Some(ours) = earlier.into_iter().find(|ours| ours.summary.check_playable().is_ok()) {
            // As text, so that the error is not taken to lie in their file.
            extend(&self.history, ours, theirs).map_err(|error| anyhow!("{error}"))?;
            return Ok((Merged::Extended, ours.summary.id.clone()));
        }
        // As it is, comments and all, unless it could not then be played on without a warning.
        let report = &theirs.summary.report;
        let rewritten = (report.utf16 || report.torn_bytes > 0)
            .then(|| theirs.header.text(theirs.log.records()))
            .transpose()?;
        let id = self
            .history
            .create(rewritten.as_ref().map_or(bytes, String::as_bytes), own.last_added)?;
        own.last_added = id.number();
        copies.push(id.clone());
        Ok((if forks.is_empty() { Merged::Added } else { Merged::Forked }, id))
    }

    /// Moves saves to the trash, and says where each now is. If one is refused, none is moved.
    pub fn delete(
        &self,
        ids: &[GameId],
    ) -> Result<impl Iterator<Item = Result<(GameId, GameId), Error>>, Error> {
        ids.iter().try_for_each(|id| self.history.check_deletable(id).map(drop))?;
        let once_each = ids.iter().unique();
        Ok(once_each.map(|id| Ok((id.clone(), self.history.trash(id)?))))
    }
}

/// Whether the later save holds all the events of the earlier. When each was made is no matter.
fn leads_to<G: Game>(earlier: &Save<G>, later: &Save<G>) -> bool {
    let (earlier, later) = (earlier.log.records(), later.log.records());
    earlier.len() <= later.len() && earlier.iter().zip(later).all(|(a, b)| a.event == b.event)
}

fn extend<G: Game>(history: &History, ours: &Save<G>, theirs: &Save<G>) -> Result<()> {
    let (mut journal, known) = (history.journal(ours)?, ours.log.records());
    ensure!(journal.log().records() == known, "{} has just changed; import again", ours.summary.id);
    let mut missing = theirs.log.records()[known.len()..].iter();
    let added = journal.commit(|draft| {
        missing.try_for_each(|record| draft.run(State::cause(&record.event), record.at))
    });
    Ok(added.map_err(|error| ours.summary.error(error, "add to"))??)
}
