//! The whole core at work on a toy: a jar of sweets, from which one to three may be taken.
//! Each test reads: given these events, when these commands, then these events.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::journal::Store;
use super::memory::MemoryStore;
use super::*;

#[derive(Clone, Debug)]
struct Jar(u8);

struct Take(u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Took {
    sweets: u8,
    left: u8,
}

impl Decider for Jar {
    type Command = Take;
    type Event = Took;
    type Refusal = &'static str;

    fn decide(&self, Take(sweets): Take) -> Result<Took, &'static str> {
        if !(1..=3).contains(&sweets) {
            return Err("take one to three");
        }
        Ok(Took { sweets, left: self.0.checked_sub(sweets).ok_or("too few are left")? })
    }

    fn apply(&mut self, took: &Took) {
        self.0 = took.left;
    }

    fn cause(took: &Took) -> Take {
        Take(took.sweets)
    }
}

/// The text of a jar of seven with these events, each as the sweets taken and the sweets left.
fn text(events: &[(u8, u8)]) -> String {
    let record = |(&(sweets, left), n): (&(u8, u8), usize)| {
        let event = format!("Took(sweets: {sweets}, left: {left})");
        format!("Record(n: {n}, at: \"1970-01-01T00:00:00Z\", event: {event})\n")
    };
    "7\n".to_owned() + &events.iter().zip(1..).map(record).collect::<String>()
}

fn open(store: impl Store + 'static) -> Result<Journal<Jar>, JournalError> {
    Journal::open(Box::new(store), |header| line::parse(header).map(Jar))
}

fn take(journal: &mut Journal<Jar>, takes: &[u8]) -> Result<(), String> {
    let committed = journal.commit(|draft| {
        takes.iter().try_for_each(|&sweets| draft.run(Take(sweets), Timestamp::UNIX_EPOCH))
    });
    Ok(committed.map_err(|error| error.to_string())??)
}

struct Story {
    store: MemoryStore,
    journal: Journal<Jar>,
    result: Result<(), String>,
}

fn given(text: impl Into<Vec<u8>>) -> Story {
    let store = MemoryStore::holding(text);
    Story { journal: open(store.clone()).unwrap(), store, result: Ok(()) }
}

impl Story {
    fn when(mut self, takes: &[u8]) -> Self {
        self.result = take(&mut self.journal, takes);
        self
    }

    /// The store holds exactly these events, and memory agrees with it.
    #[track_caller]
    fn then(self, events: &[(u8, u8)]) -> Self {
        assert_eq!(self.store.text(), text(events));
        assert_eq!(self.journal.log().state().0, events.last().map_or(7, |&(_, left)| left));
        self
    }

    #[track_caller]
    fn because(self, reason: &str) -> Self {
        assert_eq!(self.result, Err(reason.to_owned()));
        self
    }
}

#[test]
fn a_command_is_decided_by_the_events_before_it() {
    given(text(&[(3, 4)])).when(&[2]).then(&[(3, 4), (2, 2)]);
}

#[test]
fn a_refusal_leaves_no_trace() {
    let events = [(3, 4), (3, 1)];
    given(text(&events)).when(&[2]).then(&events).because("too few are left");
}

#[test]
fn commands_committed_together_all_happen_or_none_does() {
    given(text(&[])).when(&[1, 2]).then(&[(1, 6), (2, 4)]);
    given(text(&[])).when(&[1, 9]).then(&[]).because("take one to three");
}

#[test]
fn what_cannot_be_stored_is_not_adopted_and_can_be_tried_again() {
    let story = given(text(&[]));
    story.store.disk().capacity = Some(20);
    let story = story.when(&[1]).then(&[]).because("no storage space");
    story.store.disk().capacity = None;
    story.when(&[2]).then(&[(2, 5)]);
}

#[test]
fn a_write_that_cannot_be_taken_back_is_owned_up_to_and_cut_off_by_the_next() {
    let story = given(text(&[]));
    story.store.disk().fuse.replace(Some(1));
    let story = story.when(&[1]);
    assert!(story.result.as_ref().is_err_and(|why| why.ends_with("it may yet be there")));
    story.store.disk().fuse.replace(None);
    story.when(&[2]).then(&[(2, 5)]);
}

#[test]
fn a_write_cut_short_at_any_byte_is_replaced_by_the_next() {
    let (before, after) = (text(&[(3, 4)]), text(&[(3, 4), (1, 3)]));
    for cut in before.len()..after.len() - 1 {
        given(&after[..cut]).when(&[2]).then(&[(3, 4), (2, 2)]);
    }
}

#[test]
fn a_last_line_that_no_record_begins_with_is_damage() {
    let whole = text(&[(3, 4), (1, 3)]);
    let (before, last) = whole.trim_end().rsplit_once('\n').unwrap();
    for line in [
        "x".to_owned(),
        last.replace("Record", "Recrod"),
        last.replace("n: 2", "n: 1").replace("))", ""),
        last.replace("sweets", "sewets").replace("))", ""),
        last.replace("left: 3))", "lf"),
        last.replace(", left: 3", ""),
        last.replace("Z\"", "Z"),
        last.replace("1970", "year").replace("))", ""),
        last.replace("Took(", "Took"),
        last.to_owned() + ")",
    ] {
        let opened = open(MemoryStore::holding(format!("{before}\n{line}")));
        assert!(matches!(opened, Err(JournalError::Damaged(Damage { line: 3, .. }))), "{line}");
    }
}

#[test]
fn a_stored_event_is_decided_again() {
    for (stored, cause) in [
        (text(&[(3, 4), (1, 2)]), "line 3: the recorded result disagrees"),
        (text(&[(3, 4), (4, 0)]), "line 3: this could not have happened: take one to three"),
        (text(&[(3, 4), (1, 3)]).replace("n: 2", "n: 3"), "line 3: record 3 stands where 2"),
    ] {
        let (log, report) = load(stored.as_bytes(), Jar(7));
        assert_eq!((log.records().len(), log.state().0), (1, 4));
        assert!(report.damage.unwrap().to_string().starts_with(cause), "{cause}");
        assert!(matches!(open(MemoryStore::holding(stored)), Err(JournalError::Damaged(_))));
    }
}

#[test]
fn a_change_behind_the_writer_s_back_is_not_written_over() {
    let story = given(text(&[]));
    story.store.disk().bytes = text(&[(1, 6)]).into();
    let story = story.when(&[2]).because("it was changed while it was open");
    assert_eq!(story.store.text(), text(&[(1, 6)]));
}

#[test]
fn a_file_serves_as_memory_does_and_has_one_writer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("jar");
    std::fs::write(&path, text(&[(3, 4)])).unwrap();
    let mut journal = open(FileStore::lock(&path).unwrap()).unwrap();
    assert!(matches!(FileStore::lock(&path), Err(JournalError::Busy)));
    take(&mut journal, &[2]).unwrap();
    assert_eq!(std::fs::read(&path).unwrap(), text(&[(3, 4), (2, 2)]).as_bytes());
}
