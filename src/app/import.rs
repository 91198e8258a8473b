//! Taking saves in, and putting them away. An append-only log makes merging exact: the same header
//! is the same game, and a prefix is an earlier state of it.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use rayon::prelude::*;

use super::App;
use crate::games::{Game, State, with_game};
use crate::log::Decider;
use crate::saves::{AnySave, Error, Header, Save, SaveFile, Saved};
use crate::util::disk;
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
    pub path: PathBuf,
    /// What was done, and the game that now holds its moves.
    pub result: Result<(Merged, SaveFile)>,
}

/// The files to take in, oldest game first.
pub struct ImportPlan {
    pub files: Vec<SaveFile>,
    are_strays: bool,
}

/// Our saves, by the game that each is of.
struct OwnSaves {
    games: HashMap<u64, Vec<SaveFile>>,
    last_added: Option<u32>,
}

impl App {
    /// How many saves in the games folder have no proper number, and the command that takes them in.
    pub fn strays(&self) -> Option<(usize, String)> {
        let strays = self.folder.strays().ok()?.len();
        (strays > 0).then(|| (strays, format!("pegboard import{}", self.folder.flag)))
    }

    /// The saves at these paths, which may be folders; without any, the strays.
    pub fn plan_import(&self, paths: &[PathBuf]) -> Result<ImportPlan> {
        // A folder that cannot be listed is reported in its turn, as a file that cannot be read.
        let at = |path: &PathBuf| {
            let within = path.is_dir().then(|| self.folder.saves_in(path).ok()).flatten();
            within.unwrap_or_else(|| vec![self.folder.unnumbered(path.clone())])
        };
        let are_strays = paths.is_empty();
        let mut files =
            if are_strays { self.folder.strays()? } else { paths.iter().flat_map(at).collect() };
        files.par_sort_by_cached_key(|file| Header::read(file).ok().map(|header| header.started));
        Ok(ImportPlan { files, are_strays })
    }

    /// Each step is a whole new file or one append, so a kill loses nothing. Ticks once a file.
    pub fn import(
        &self,
        ImportPlan { files, are_strays }: ImportPlan,
        tick: Tick,
    ) -> Result<Vec<Imported>> {
        let _only_one = files.first().map(|_| self.folder.lock_for_import()).transpose()?;
        let identified = |file: SaveFile| Some((Header::read(&file).ok()?.identity(), file));
        let ours: Vec<_> = self.files()?.into_par_iter().rev().filter_map(identified).collect();
        let mut own = OwnSaves { games: ours.into_iter().into_group_map(), last_added: None };
        let mut take_in = |file: &SaveFile| {
            if are_strays {
                self.folder.check_deletable(file)?;
            }
            let bytes = disk::read(&file.path).map_err(Error::io("read", &file.path))?;
            let merged = with_game!(AnySave::parse(file, &bytes)?, save => self.merge(&mut own, &save, &bytes))?;
            if are_strays {
                self.folder.trash(file)?;
            }
            Ok(merged)
        };
        let imported =
            files.into_iter().map(|file| Imported { result: take_in(&file), path: file.path });
        imported.map(|imported| Ok(tick().map(|()| imported)?)).collect()
    }

    fn merge<G: Saved>(
        &self,
        own: &mut OwnSaves,
        theirs: &Save<G>,
        bytes: &[u8],
    ) -> Result<(Merged, SaveFile)> {
        theirs.summary.check_sound()?;
        let copies = own.games.entry(theirs.summary.identity).or_default();
        let read = copies.iter().flat_map(AnySave::read).filter_map(G::narrow);
        let ours = read.filter(|save| save.summary.check_sound().is_ok()).collect_vec();
        if let Some(ours) = ours.iter().find(|ours| leads_to(theirs, ours)) {
            return Ok((Merged::Known, ours.summary.file.clone()));
        }
        let (earlier, forks): (Vec<_>, Vec<_>) =
            ours.iter().partition(|ours| leads_to(ours, theirs));
        if let Some(ours) = earlier.into_iter().find(|ours| ours.summary.check_playable().is_ok()) {
            // As text, so that the error is not taken to lie in their file.
            extend(ours, theirs).map_err(|error| anyhow!("{error}"))?;
            return Ok((Merged::Extended, ours.summary.file.clone()));
        }
        // As it is, comments and all, unless it could not then be played on without a warning.
        let report = &theirs.summary.report;
        let rewritten = theirs.header.text(theirs.log.records())?;
        let bytes =
            if report.utf16 || report.torn_bytes > 0 { rewritten.as_bytes() } else { bytes };
        let file = self.folder.create(bytes, own.last_added)?;
        own.last_added = file.id;
        copies.push(file.clone());
        Ok((if forks.is_empty() { Merged::Added } else { Merged::Forked }, file))
    }

    /// Moves saves to the trash, and says where each now is. If one is refused, none is moved.
    pub fn delete(
        &self,
        files: &[SaveFile],
    ) -> Result<impl Iterator<Item = Result<(SaveFile, SaveFile), Error>>, Error> {
        files.iter().try_for_each(|file| self.folder.check_deletable(file))?;
        let once_each = files.iter().unique_by(|file| file.path.file_name());
        Ok(once_each.map(|file| Ok((file.clone(), self.folder.trash(file)?))))
    }
}

/// Whether the later save holds all the events of the earlier. When each was made is no matter.
fn leads_to<G: Game>(earlier: &Save<G>, later: &Save<G>) -> bool {
    let (earlier, later) = (earlier.log.records(), later.log.records());
    earlier.len() <= later.len() && earlier.iter().zip(later).all(|(a, b)| a.event == b.event)
}

fn extend<G: Game>(ours: &Save<G>, theirs: &Save<G>) -> Result<()> {
    let (mut journal, known) = (ours.journal()?, ours.log.records());
    ensure!(
        journal.log().records() == known,
        "{} has just changed; import again",
        ours.summary.file
    );
    let mut missing = theirs.log.records()[known.len()..].iter();
    let added = journal.commit(|draft| {
        missing.try_for_each(|record| draft.run(State::cause(&record.event), record.at))
    });
    Ok(added.map_err(|error| ours.summary.error(error, "add to"))??)
}
