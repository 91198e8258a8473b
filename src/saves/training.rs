//! The logs of attempts at puzzles. There may be many: each computer adds to one of its own, one
//! that is full, damaged or in use is left as it is, and a sync tool's copies count too.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::storage::{Area, Key};
use super::{Error, History, Merged};
use crate::games::schedule::{Attempt, Schedule};
use crate::log::{self, Damage, Decider, Journal, Record, line};
use crate::util::dice::Dice;

/// Format 3 added themes, and answers to puzzles by level. A log of format 2 is only read.
const FORMAT: u64 = 3;
const OLDEST_FORMAT: u64 = 2;
/// This is well short of the limit on a log.
const FULL: usize = 1 << 20;
/// A log whose name begins so is another computer's. To add attempts to it would fork it.
const IMPORTED: &str = "imported-";

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Training {
    format: u64,
    /// This tells a copy of a log from another log.
    id: u64,
}

struct TrainingLog {
    header: Training,
    records: Vec<Record<Attempt>>,
    damage: Option<Damage>,
}

fn header(line: &str) -> Result<Training, String> {
    match line::parse(line)? {
        known @ Training { format: OLDEST_FORMAT..=FORMAT, .. } => Ok(known),
        _ => Err("it is from a newer pegboard; upgrade to read it".into()),
    }
}

impl TrainingLog {
    fn parse(bytes: &[u8]) -> Result<Self, Damage> {
        let (header, (log, report)) =
            (log::header(bytes, header)?, log::load(bytes, Schedule::default()));
        Ok(Self { header, records: log.records().into(), damage: report.damage })
    }

    fn text(&self) -> std::io::Result<String> {
        Ok(line::continuation(&[], &[self.header])? + &line::continuation(&[], &self.records)?)
    }

    /// When each attempt was made, as far as a wrong clock lets that be known. No attempt is later
    /// than the next one in its log, and one that is still to come has no time of its own.
    fn true_times(&self, now: Timestamp) -> Vec<Timestamp> {
        let past = |record: &Record<Attempt>| Some(record.at).filter(|&at| at <= now);
        let mut next = self.records.iter().rev().find_map(past).unwrap_or(Timestamp::MIN);
        let mut times = Vec::new();
        for record in self.records.iter().rev() {
            next = next.min(record.at);
            times.push(next);
        }
        times.reverse();
        times
    }
}

impl History {
    fn training_log(&self, key: &Key) -> Result<TrainingLog, Error> {
        TrainingLog::parse(&self.read(key)?)
            .map_err(|damage| Error::bad_header(&self.storage.place(key), damage))
    }

    /// The fold of every sound attempt, and what is wrong with the logs.
    pub fn schedule(&self, now: Timestamp) -> Result<(Schedule, Vec<Error>), Error> {
        let (mut attempts, mut errors) = (Vec::new(), Vec::new());
        for key in self.logs(Area::Training)? {
            match self.training_log(&key) {
                Ok(log) => {
                    let times = log.true_times(now);
                    errors.extend(
                        log.damage
                            .map(|damage| Error::bad_header(&self.storage.place(&key), damage)),
                    );
                    attempts.extend(
                        log.records
                            .into_iter()
                            .zip(times)
                            .map(|(record, time)| (log.header.id, record, time)),
                    );
                }
                Err(error) => errors.push(error),
            }
        }
        // Copies of a log share records, and two forks may differ only in an event.
        let place = |(id, record, _): &(u64, Record<Attempt>, _)| (*id, record.n, record.at);
        let event = |(_, record, time): &(_, Record<Attempt>, Timestamp)| {
            (format!("{:?}", record.event), *time)
        };
        attempts.sort_by(|a, b| place(a).cmp(&place(b)).then_with(|| event(a).cmp(&event(b))));
        attempts.dedup_by(|a, b| (a.0, &a.1) == (b.0, &b.1));
        attempts.sort_by_key(|&(_, _, time)| time);
        let mut schedule = Schedule::default();
        attempts.iter().for_each(|(_, record, _)| schedule.apply(&record.event));
        Ok((schedule, errors))
    }

    /// A log to add to, and where it is.
    pub fn training_journal(&self, mut dice: Dice) -> Result<(Journal<Schedule>, String), Error> {
        let has_room = |key: &Key| {
            self.read(key).is_ok_and(|bytes| {
                bytes.len() < FULL
                    && log::header(&bytes, header).is_ok_and(|it| it.format == FORMAT)
            })
        };
        let own =
            self.logs(Area::Training)?.into_iter().filter(|key| !key.name.starts_with(IMPORTED));
        if let Some(opened) =
            own.rev().filter(has_room).find_map(|key| self.open_training(&key).ok())
        {
            return Ok(opened);
        }
        let new = TrainingLog {
            header: Training { format: FORMAT, id: dice.roll() },
            records: Vec::new(),
            damage: None,
        };
        let key = Area::Training.key(format!("{:016x}.ron", new.header.id));
        let text = new.text().map_err(Error::io("write", self.storage.place(&key)))?;
        self.keep_once(key.clone(), text.as_bytes())?;
        self.open_training(&key)
    }

    fn open_training(&self, key: &Key) -> Result<(Journal<Schedule>, String), Error> {
        let opening = |line: &str| header(line).map(|_| Schedule::default());
        let (journal, place) = (
            self.storage.lock(key).and_then(|store| Journal::open(store, opening)),
            self.storage.place(key),
        );
        Ok((
            journal.map_err(std::io::Error::other).map_err(Error::io("add to", place.clone()))?,
            place,
        ))
    }

    /// Takes in a training log, as a save is taken in. The sound part of a damaged one counts where
    /// it came from, so that is taken in too, and the damage is then reported.
    pub(super) fn merge_training(&self, place: &str, bytes: &[u8]) -> anyhow::Result<Merged> {
        let theirs =
            TrainingLog::parse(bytes).map_err(|damage| Error::bad_header(place, damage))?;
        let merged = self.merge_sound_part(&theirs)?;
        let reported = |Damage { line, cause }| Damage {
            line,
            cause: cause + "; the attempts before it were taken in",
        };
        theirs
            .damage
            .map_or(Ok(merged), |damage| Err(Error::bad_header(place, reported(damage)).into()))
    }

    fn merge_sound_part(&self, theirs: &TrainingLog) -> anyhow::Result<Merged> {
        let mut ours = Vec::new();
        for key in self.logs(Area::Training)? {
            // A log of ours that cannot be read may be this very one.
            let bytes = self.read(&key).map_err(|error| anyhow::anyhow!("{error}"))?;
            ours.extend(
                TrainingLog::parse(&bytes)
                    .ok()
                    .filter(|log| log.header.id == theirs.header.id)
                    .map(|log| (log, key)),
            );
        }
        if ours.iter().any(|(ours, _)| ours.records.starts_with(&theirs.records)) {
            return Ok(Merged::Known);
        }
        let earlier = ours.iter().filter(|(ours, _)| theirs.records.starts_with(&ours.records));
        let mut opened = earlier.flat_map(|(_, key)| self.open_training(key));
        if let Some((mut journal, place)) =
            opened.find(|(ours, _)| theirs.records.starts_with(ours.log().records()))
        {
            let extended = journal.catch_up(&theirs.records).map_err(std::io::Error::other);
            return extended.map_err(Error::io("add to", place))?.map(|()| Merged::Extended);
        }
        let names =
            &mut (1..).map(|copy| format!("{IMPORTED}{:016x}-{copy}.ron", theirs.header.id));
        let created = self.storage.create(Area::Training, names, theirs.text()?.as_bytes());
        created.map_err(Error::io("write in", self.storage.place_of_area(Area::Training)))?;
        Ok(if ours.is_empty() { Merged::Added } else { Merged::Forked })
    }
}
