//! An outline of every puzzle: enough to list them, to resume one, and to fold levels and streaks.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;
use jiff::fmt::serde::timestamp::second::required as seconds;
use serde::{Deserialize, Serialize};

use crate::games::finish::Finish;
use crate::games::notes::{Clues, Hint, Note, Stage};
use crate::games::puzzle::{Difficulty, Outcome, PuzzleEvent};
use crate::games::{AnyClues, AnyTerms, with_puzzle};
use crate::saves::logs::{LogHeader, PuzzleHeader, PuzzleSource, Stored, kind_of_puzzle};
use crate::saves::storage::{Area, Key};
use crate::saves::{Error, History, SecretId};
use crate::util::progress::UNWATCHED;

#[derive(Clone, Serialize, Deserialize)]
pub struct PuzzleOutline {
    pub identity: u64,
    /// A puzzle of format 3 has no file until it is opened.
    file: Option<String>,
    #[serde(with = "seconds")]
    pub started: Timestamp,
    #[serde(with = "seconds")]
    pub touched: Timestamp,
    pub source: PuzzleSource,
    pub level: Difficulty,
    #[serde(with = "super::outline::terms")]
    pub terms: AnyTerms,
    /// As `solve` takes them, with a space between.
    pub clues: String,
    pub outcome: Outcome,
    pub hints: usize,
    pub wrong_answers: usize,
    pub has_marks: bool,
    pub first_try: Option<FirstTry>,
    /// The techniques that it needs and that no hint was about, and those that one was about.
    pub unhinted: Vec<String>,
    pub hinted: Vec<String>,
}

/// The first answer, or giving up before any.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct FirstTry {
    #[serde(with = "seconds")]
    pub at: Timestamp,
    pub solved: bool,
    pub hints: usize,
}

#[derive(Default)]
pub struct Puzzles {
    /// The one that was begun last is in front. Each is there once, however many copies it has.
    pub all: Vec<PuzzleOutline>,
    pub broken: Vec<Error>,
}

impl PuzzleOutline {
    fn of<C: Clues>(
        file: Option<String>,
        Stored { header, log, .. }: &Stored<PuzzleHeader<C>>,
    ) -> Self {
        let (puzzle, mut hints) = (log.state(), 0);
        let first_try = log.records().iter().find_map(|record| {
            let solved = match record.event {
                PuzzleEvent::Answer { fits, .. } => fits,
                PuzzleEvent::Resign => false,
                PuzzleEvent::Note(ref note) => {
                    hints +=
                        usize::from(matches!(note, Note::Hint(Hint { stage: Stage::Point, .. })));
                    return None;
                }
            };
            Some(FirstTry { at: record.at, solved, hints })
        });
        let touched = log.records().last().map_or(header.started, |record| record.at);
        // Marks alone may have solved it.
        let by_marks = FirstTry { at: touched, solved: true, hints };
        let first_try = first_try.or(puzzle.answer.as_ref().map(|_| by_marks));
        let hinted = &puzzle.notes.hinted_techniques;
        Self {
            identity: header.identity(),
            file,
            started: header.started,
            touched,
            source: header.source.clone(),
            level: header.level,
            terms: header.clues.terms(),
            clues: header.clues.written().join(" "),
            outcome: puzzle.outcome,
            hints: puzzle.notes.hints,
            wrong_answers: puzzle.wrong_answers,
            has_marks: puzzle.notes.marks.can_undo(),
            first_try,
            unhinted: header
                .techniques
                .iter()
                .filter(|it| !hinted.contains(*it))
                .cloned()
                .collect(),
            hinted: hinted.iter().cloned().collect(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome != Outcome::Unfinished
    }

    pub fn secret(&self) -> SecretId {
        SecretId::of_puzzle(self.terms, &self.clues)
    }

    /// How it ended, if it has.
    pub fn finish(&self) -> Option<Finish> {
        let moves = self.wrong_answers + usize::from(self.outcome == Outcome::Solved);
        let (status, assisted) = (self.outcome.status(), self.hints > 0);
        self.is_over().then_some(Finish {
            status,
            moves,
            assisted,
            started: self.started,
            ended: self.touched,
        })
    }

    /// In digits or in colours, it is the same puzzle.
    pub fn has_clues(&self, clues: &AnyClues) -> bool {
        self.terms.plain() == clues.terms().plain() && self.clues == clues.written().join(" ")
    }

    /// Of the ways that one puzzle went, the least by this counts: the first to end, or else the
    /// one that was worked on last.
    pub fn rank_among_forks(&self) -> impl Ord + use<> {
        let end = self.is_over().then_some(self.touched).ok_or(Reverse(self.touched));
        (
            end,
            self.outcome == Outcome::Solved,
            Reverse(self.hints),
            self.file.is_none(),
            self.identity,
        )
    }
}

impl History {
    pub fn puzzles(&self, now: Timestamp) -> Result<Puzzles, Error> {
        let read = |key: Key| {
            let (place, bytes) = (self.storage.place(&key), self.read(&key)?);
            with_puzzle!(kind_of_puzzle(&place, &bytes)?, () => {
                let stored = Stored::<PuzzleHeader<C>>::parse(&place, &bytes)?;
                match stored.report.damage {
                    Some(damage) => Err(Error::damaged(&place, damage)),
                    None => Ok(PuzzleOutline::of(Some(key.name), &stored)),
                }
            })
        };
        let outlines = self.outlines(Area::Puzzles, |key| read(key).ok(), UNWATCHED);
        let (mut all, mut broken) = (Vec::new(), Vec::new());
        for (name, outline) in outlines.unwrap_or(Ok(Vec::new()))? {
            match outline {
                Some(outline) => all.push(*outline),
                None => broken.extend(read(Area::Puzzles.key(name)).err()),
            }
        }
        all.extend(self.format_3_puzzles(now)?.iter().map(|it| PuzzleOutline::of(None, it)));
        all.sort_unstable_by_key(|it| (Reverse(it.started), it.identity));
        #[expect(clippy::result_large_err, reason = "this is how `coalesce` is told to keep both")]
        let better = |a: PuzzleOutline, b: PuzzleOutline| match a.identity == b.identity {
            true => Ok(std::cmp::min_by_key(a, b, PuzzleOutline::rank_among_forks)),
            false => Err((a, b)),
        };
        Ok(Puzzles { all: all.into_iter().coalesce(better).collect(), broken })
    }

    /// The name of a puzzle's file, which is made now if it has none.
    pub fn file_of(&self, puzzle: &PuzzleOutline, now: Timestamp) -> Result<String, Error> {
        if let Some(file) = &puzzle.file {
            return Ok(file.clone());
        }
        let old = self.format_3_puzzles(now)?.into_iter();
        let mut same = old.filter(|it| it.header.identity() == puzzle.identity);
        same.try_for_each(|it| self.keep_format_3_puzzle(it))?;
        Ok(format!("{:016x}.ron", puzzle.identity))
    }
}
