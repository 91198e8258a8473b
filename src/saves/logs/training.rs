//! The logs of attempts at exercises and drills. There may be many, and a sync tool's copies count too.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::per_device::{DeviceHeader, imported_stem};
use super::{LogHeader, Stored};
use crate::games::schedule::{Attempt, Schedule};
use crate::log::{Decider, Journal, Record, line};
use crate::saves::format::FORMAT;
use crate::saves::storage::{Area, Key};
use crate::saves::{Error, History};
use crate::util::dice::Dice;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Training")]
pub(super) struct TrainingHeader {
    format: u64,
    id: u64,
}

impl LogHeader for TrainingHeader {
    type State = Schedule;

    fn opening(&self) -> Result<Schedule, String> {
        Ok(Schedule::default())
    }

    fn identity(&self) -> u64 {
        self.id
    }

    fn file_stem(&self) -> String {
        imported_stem(self.id)
    }
}

impl DeviceHeader for TrainingHeader {
    const AREA: Area = Area::Training;
    /// This is well short of the limit on a log.
    const FULL: usize = 1 << 20;

    fn new(id: u64) -> Self {
        Self { format: FORMAT, id }
    }

    fn format(&self) -> u64 {
        self.format
    }
}

impl Stored<TrainingHeader> {
    /// When each attempt was made, as far as a wrong clock lets that be known. No attempt is later
    /// than the next one in its log, and one that is still to come has no time of its own.
    fn true_times(&self, now: Timestamp) -> Vec<Timestamp> {
        let past = |record: &Record<Attempt>| Some(record.at).filter(|&at| at <= now);
        let mut next = self.log.records().iter().rev().find_map(past).unwrap_or(Timestamp::MIN);
        let mut times = Vec::new();
        for record in self.log.records().iter().rev() {
            next = next.min(record.at);
            times.push(next);
        }
        times.reverse();
        times
    }
}

impl History {
    /// The fold of every sound attempt, and what is wrong with the logs.
    pub fn schedule(&self, now: Timestamp) -> Result<(Schedule, Vec<Error>), Error> {
        let (attempts, errors) = self.attempts(self.logs(Area::Training)?, now);
        let mut schedule = Schedule::default();
        attempts.iter().for_each(|record| schedule.apply(&record.event));
        Ok((schedule, errors))
    }

    pub(super) fn attempts_in_format_3(
        &self,
        now: Timestamp,
    ) -> Result<Vec<Record<Attempt>>, Error> {
        let logs = self.logs(Area::Training)?.into_iter();
        Ok(self
            .attempts(
                logs.filter(|key| {
                    self.format_and_size::<TrainingHeader>(key).is_some_and(|it| it.0 == 3)
                }),
                now,
            )
            .0)
    }

    /// The sound attempts of some logs, each once and in order of time.
    fn attempts(
        &self,
        logs: impl IntoIterator<Item = Key>,
        now: Timestamp,
    ) -> (Vec<Record<Attempt>>, Vec<Error>) {
        let (mut attempts, mut errors) = (Vec::new(), Vec::new());
        for key in logs {
            match self.stored::<TrainingHeader>(&key) {
                Ok(stored) => {
                    let records = stored.log.records().iter().cloned().zip(stored.true_times(now));
                    attempts.extend(records.map(|(record, time)| (stored.header.id, record, time)));
                    let place = self.storage.place(&key);
                    errors.extend(stored.report.damage.map(|it| Error::damaged(&place, it)));
                }
                Err(error) => errors.push(error),
            }
        }
        // Copies of a log share records, and two forks may differ only in an event.
        let place = |(id, record, _): &(u64, Record<Attempt>, _)| (*id, record.n, record.at);
        let event = |(_, record, time): &(_, Record<Attempt>, Timestamp)| {
            (line::checksum(&record.event), *time)
        };
        attempts.sort_by(|a, b| place(a).cmp(&place(b)).then_with(|| event(a).cmp(&event(b))));
        attempts.dedup_by(|a, b| (a.0, &a.1) == (b.0, &b.1));
        attempts.sort_by_key(|&(_, _, time)| time);
        (attempts.into_iter().map(|(_, record, _)| record).collect(), errors)
    }

    /// A log to add to, and where it is.
    pub fn training_journal(&self, dice: Dice) -> Result<(Journal<Schedule>, String), Error> {
        self.own_journal::<TrainingHeader>(dice)
    }
}
