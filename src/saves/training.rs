//! The logs of attempts at puzzles. There may be several: one that is full, damaged or in use is
//! left as it is, and a sync tool's copies count too.

use std::path::PathBuf;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::folder::names;
use super::{Error, Folder};
use crate::games::schedule::Schedule;
use crate::log::{self, Decider, FileStore, Journal, line};
use crate::util::disk;

const TRAINING: &str = "training";
const FORMAT: u64 = 2;
/// Well short of the limit on a file.
const FULL: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Training {
    format: u64,
    /// Tells a copy of a log from another log.
    id: u64,
}

fn id(header: &str) -> Result<u64, String> {
    match line::parse(header)? {
        Training { format: FORMAT, id } => Ok(id),
        _ => Err("it is from a newer pegboard; upgrade to read it".into()),
    }
}

impl Folder {
    fn training_logs(&self) -> Result<Vec<PathBuf>, Error> {
        let folder = self.path(TRAINING)?;
        let paths = names(&folder)?.into_iter().sorted().map(|name| folder.join(name));
        Ok(paths.filter(|path| path.extension().is_some_and(|it| it == "ron")).collect())
    }

    /// The fold of every sound attempt, and what is wrong with the logs.
    pub fn schedule(&self) -> Result<(Schedule, Vec<Error>), Error> {
        let (mut records, mut errors) = (Vec::new(), Vec::new());
        for path in self.training_logs()? {
            let damaged = |damage| Error::bad_header(&self.unnumbered(path.clone()), damage);
            let read = disk::read(&path).map_err(Error::io("read", &path)).and_then(|bytes| {
                let id = log::header(&bytes, id).map_err(damaged)?;
                let (log, report) = log::load(&bytes, Schedule::default());
                records.extend(log.records().iter().map(|record| (id, record.clone())));
                report.damage.map(damaged).map_or(Ok(()), Err)
            });
            errors.extend(read.err());
        }
        records.sort_by_key(|(id, record)| (record.at, *id, record.n));
        records.dedup();
        let mut schedule = Schedule::default();
        records.iter().for_each(|(_, record)| schedule.apply(&record.event));
        Ok((schedule, errors))
    }

    /// A log to add to, and where it is.
    pub fn training_journal(&self) -> Result<(Journal<Schedule>, PathBuf), Error> {
        let opening = |header: &str| id(header).map(|_| Schedule::default());
        let open = |path: PathBuf| {
            let journal = FileStore::lock(&path).and_then(|store| Journal::open(store, opening));
            let journal =
                journal.map_err(std::io::Error::other).map_err(Error::io("add to", &path))?;
            Ok((journal, path))
        };
        let has_room = |path: &PathBuf| path.metadata().is_ok_and(|file| file.len() < FULL);
        if let Some(Ok(opened)) = self.training_logs()?.pop().filter(has_room).map(open) {
            return Ok(opened);
        }
        let folder = self.path(TRAINING)?;
        let paths = (self.training_logs()?.len() + 1..).map(|n| folder.join(format!("{n:06}.ron")));
        let header = line::continuation(&[], &[Training { format: FORMAT, id: rand::random() }]);
        let created = header.and_then(|header| disk::create(&folder, paths, header.as_bytes()));
        open(created.map_err(Error::io("keep your attempts in", &folder))?)
    }
}
