//! The logs of attempts at puzzles. There may be several: one that is full, damaged or in use is
//! left as it is, and a sync tool's copies count too.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::storage::{Area, Key};
use super::{Error, History, is_log_name};
use crate::games::schedule::Schedule;
use crate::log::{self, Decider, Journal, line};
use crate::util::dice::Dice;

const FORMAT: u64 = 2;
/// Well short of the limit on a file.
const FULL: usize = 1 << 20;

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

impl History {
    fn training_logs(&self) -> Result<Vec<Key>, Error> {
        let names = self.names(Area::Training)?.into_iter().filter(|name| is_log_name(name));
        Ok(names.sorted().map(|name| Area::Training.key(name)).collect())
    }

    /// The fold of every sound attempt, and what is wrong with the logs.
    pub fn schedule(&self) -> Result<(Schedule, Vec<Error>), Error> {
        let (mut records, mut errors) = (Vec::new(), Vec::new());
        for key in self.training_logs()? {
            let damaged = |damage| Error::Damaged {
                place: self.storage.place(&key),
                damage,
                sound_part: None,
            };
            let read = self.read(&key).and_then(|bytes| {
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
    pub fn training_journal(&self, mut dice: Dice) -> Result<(Journal<Schedule>, String), Error> {
        let opening = |header: &str| id(header).map(|_| Schedule::default());
        let open = |key: Key| {
            let journal = self.storage.lock(&key).and_then(|store| Journal::open(store, opening));
            let place = self.storage.place(&key);
            Ok((
                journal
                    .map_err(std::io::Error::other)
                    .map_err(Error::io("add to", place.clone()))?,
                place,
            ))
        };
        let has_room = |key: &Key| self.read(key).is_ok_and(|bytes| bytes.len() < FULL);
        if let Some(Ok(opened)) = self.training_logs()?.pop().filter(has_room).map(open) {
            return Ok(opened);
        }
        let names = &mut (self.training_logs()?.len() + 1..).map(|n| format!("{n:06}.ron"));
        let header = line::continuation(&[], &[Training { format: FORMAT, id: dice.roll() }]);
        let created =
            header.and_then(|header| self.storage.create(Area::Training, names, header.as_bytes()));
        open(created.map_err(Error::io(
            "keep your attempts in",
            self.storage.place_of_area(Area::Training),
        ))?)
    }
}
