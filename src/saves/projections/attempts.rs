//! An outline of every attempt in training: enough to fold the schedule from.

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::games::schedule::{Attempt, AttemptOutline, Schedule};
use crate::games::{PositionId, TrainingPosition};
use crate::log::{self, Damage, Record};
use crate::saves::logs::{LogHeader, Stored, TrainingHeader};
use crate::saves::storage::{Area, Key};
use crate::saves::{Error, History};
use crate::util::progress::UNWATCHED;

#[derive(Serialize, Deserialize)]
struct TrainingOutline {
    id: u64,
    /// The sound ones.
    attempts: Vec<Record<AttemptOutline>>,
    damage: Option<(usize, String)>,
}

impl TrainingOutline {
    fn of(Stored { header, log, report }: Stored<TrainingHeader>) -> Self {
        let outline = |&Record { n, at, ref event }: &Record<Attempt>| Record {
            n,
            at,
            event: event.outline(),
        };
        Self {
            id: header.identity(),
            attempts: log.records().iter().map(outline).collect(),
            damage: report.damage.map(|it| (it.line, it.cause)),
        }
    }
}

impl History {
    /// The fold of every sound attempt, and what is wrong with the logs.
    pub fn schedule(&self, now: Timestamp) -> Result<(Schedule, Vec<Error>), Error> {
        let (mut logs, mut errors) = (Vec::new(), Vec::new());
        for (key, outline) in self.training_outlines()? {
            let Some(TrainingOutline { id, attempts, damage }) = outline else {
                errors.extend(self.stored::<TrainingHeader>(&key).err());
                continue;
            };
            let damage = damage.map(|(line, cause)| Damage { line, cause });
            errors.extend(damage.map(|it| Error::damaged(&self.storage.place(&key), it)));
            logs.push((id, attempts));
        }
        let order = in_order(logs.iter().map(|(id, attempts)| (*id, &attempts[..])), now);
        Ok((Schedule::of(order.into_iter().map(|record| &record.event)), errors))
    }

    /// The position of one of the schedule's cards.
    pub fn position_tried(&self, id: PositionId) -> Option<TrainingPosition> {
        let is_on_it = |record: &Record<AttemptOutline>| matches!(record.event, AttemptOutline::Exercise { position, .. } if position == Some(id));
        self.training_outlines().ok()?.into_iter().find_map(|(key, outline)| {
            let n = outline?.attempts.into_iter().find(is_on_it)?.n;
            let attempt: Attempt = log::unchecked_record(&self.read(&key).ok()?, n)?.event;
            Some(attempt.position).filter(|position| position.id() == Some(id))
        })
    }

    /// The attempts that are answers to puzzles, each once and in order of time.
    pub(in crate::saves) fn answers_in_format_3(
        &self,
        now: Timestamp,
    ) -> Result<Vec<Record<Attempt>>, Error> {
        let is_answer = |record: &Record<_>| record.event == AttemptOutline::Format3Answer;
        let with_answers = |(key, outline): (Key, Option<TrainingOutline>)| {
            outline?
                .attempts
                .iter()
                .any(is_answer)
                .then(|| self.stored::<TrainingHeader>(&key).ok())?
        };
        let logs = self.training_outlines()?.into_iter().filter_map(with_answers).collect_vec();
        let order = in_order(logs.iter().map(|it| (it.header.identity(), it.log.records())), now);
        Ok(order.into_iter().filter(|record| record.event.answer.is_some()).cloned().collect())
    }

    /// In the order of their names.
    fn training_outlines(&self) -> Result<Vec<(Key, Option<TrainingOutline>)>, Error> {
        let outline = |key: Key| self.stored(&key).ok().map(TrainingOutline::of);
        let all = self.outlines(Area::Training, outline, UNWATCHED).unwrap_or(Ok(Vec::new()))?;
        let by_name = std::collections::BTreeMap::from_iter(all).into_iter();
        Ok(by_name.map(|(name, it)| (Area::Training.key(name), it.map(|it| *it))).collect())
    }
}

/// The records of some logs, which come with their ids: each once, and in order of time.
fn in_order<'a, E: PartialEq + Serialize>(
    logs: impl Iterator<Item = (u64, &'a [Record<E>])>,
    now: Timestamp,
) -> Vec<&'a Record<E>> {
    let mut all = Vec::new();
    for (id, records) in logs {
        all.extend(records.iter().zip(true_times(records, now)).map(|(it, time)| (id, it, time)));
    }
    // Copies of a log share records, and two forks may differ only in an event.
    let place = |&(id, record, _): &(u64, &Record<E>, _)| (id, record.n, record.at);
    let event = |&(_, record, time): &(_, &Record<E>, Timestamp)| {
        (postcard::to_allocvec(&record.event).ok(), time)
    };
    all.sort_by(|a, b| place(a).cmp(&place(b)).then_with(|| event(a).cmp(&event(b))));
    all.dedup_by_key(|&mut (id, record, _)| (id, record));
    all.sort_by_key(|&(_, _, time)| time);
    all.into_iter().map(|(_, record, _)| record).collect()
}

/// When each attempt was made, as far as a wrong clock lets that be known. No attempt is later
/// than the next one in its log, and one that is still to come has no time of its own.
fn true_times<E>(records: &[Record<E>], now: Timestamp) -> Vec<Timestamp> {
    let past = |record: &Record<E>| Some(record.at).filter(|&at| at <= now);
    let mut next = records.iter().rev().find_map(past).unwrap_or(Timestamp::MIN);
    let mut times = Vec::new();
    for record in records.iter().rev() {
        next = next.min(record.at);
        times.push(next);
    }
    times.reverse();
    times
}
