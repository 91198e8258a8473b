//! What format 3 kept outside any log of its own: the answers to puzzles, in the training log; and
//! hints and marks, in the jottings. They are read as the logs that they would be today.
//!
//! Nothing old is changed. The same answers give the same header on every computer, so a log that
//! is written from them takes their place wherever it goes.

use itertools::Itertools;
use jiff::Timestamp;

use super::puzzles::key_of;
use super::{OpenLog, PuzzleHeader, PuzzleSource, Stored};
use crate::games::marks::Change;
use crate::games::mastermind::{CodeClues, Color, Mark, Rules};
use crate::games::notes::{Clues, Hint, Note, Notes, Stage};
use crate::games::puzzle::{Puzzle, PuzzleAction};
use crate::games::schedule::Attempt;
use crate::games::{AnyGame, Game};
use crate::log::{Decider, Log, Record, line};
use crate::saves::storage::Area;
use crate::saves::{Error, Header, History, Index};

type CodePuzzle = PuzzleHeader<CodeClues>;

/// No puzzle had more steps than this.
const MOST_HINTS: usize = 1000;

/// Adds to a log whatever of these commands is not refused.
fn extend<S: Decider>(
    log: &mut Log<S>,
    commands: impl IntoIterator<Item = S::Command>,
    at: Timestamp,
) {
    for command in commands {
        if let Ok(event) = log.state().decide(command) {
            let _ = log.verify(Record { n: log.records().len() + 1, at, event });
        }
    }
}

/// The hints that a puzzle lacks, to have had so many.
fn hints_up_to(hints: usize, puzzle: &Puzzle<CodeClues>) -> Vec<PuzzleAction<CodeClues>> {
    let hint =
        |_| PuzzleAction::Note(Note::Hint(Hint { stage: Stage::Point, technique: None, about: 0 }));
    (puzzle.notes.hints..hints.min(MOST_HINTS)).map(hint).collect()
}

fn marking(marks: Vec<Mark>) -> Option<Note<Mark>> {
    (!marks.is_empty()).then(|| Note::Mark(Change::adding(marks)))
}

impl History {
    /// The puzzles whose answers are in the training logs.
    pub(in crate::saves) fn format_3_puzzles(
        &self,
        now: Timestamp,
    ) -> Result<Vec<Stored<CodePuzzle>>, Error> {
        let answers = self.answers_in_format_3(now)?.into_iter();
        let by_puzzle = answers.into_group_map_by(|it| line::of(&it.event.position).ok());
        Ok(by_puzzle.into_values().filter_map(|answers| self.puzzle_of(&answers)).collect())
    }

    fn puzzle_of(&self, answers: &[Record<Attempt>]) -> Option<Stored<CodePuzzle>> {
        let Record { at: started, event: first, .. } = answers.first()?;
        let (AnyGame::Mastermind(mut clues), answer) =
            (first.position.board(), first.answer.as_ref()?)
        else {
            return None;
        };
        // It was kept in colours, however it was shown.
        clues.rules = clues.rules.in_digits(clues.rules.in_digits(true) == Rules::LOCK);
        let end = answers.iter().map(|it| &it.event).find(|it| it.solved).unwrap_or(first);
        let source = answer.daily.map(|date| PuzzleSource::Daily { date, late: date != end.on });
        let mut log = Log::new(Puzzle::new(clues.clone()));
        for Record { at, event, .. } in answers {
            let answer = event.answer.as_ref()?;
            let hints = hints_up_to(answer.hints, log.state());
            let last = answer.code.map_or(PuzzleAction::Resign, PuzzleAction::Answer);
            extend(&mut log, hints.into_iter().chain([last]), *at);
        }
        let jotted = self.jotted_actions(log.state());
        extend(&mut log, jotted, answers.last()?.at);
        let header = PuzzleHeader::new(
            *started,
            source.unwrap_or_default(),
            answer.level,
            Vec::new(),
            clues,
        );
        Some(Stored {
            header: PuzzleHeader { format: 3, ..header },
            log,
            report: Default::default(),
        })
    }

    /// What the jottings on a puzzle add to it. They are filed under a digest of its rows, so only
    /// a puzzle that is met again can find them.
    pub fn jotted_actions(&self, puzzle: &Puzzle<CodeClues>) -> Vec<PuzzleAction<CodeClues>> {
        let jotting = self.jotting(&puzzle.notes.clues.rows.iter().join(" ")).unwrap_or_default();
        let (hints, _wrong, crossed): (usize, usize, Vec<(usize, usize)>) =
            ron::from_str(&jotting).unwrap_or_default();
        let out = |(peg, color)| Some(Mark::Out { color: Color::all().nth(color)?, peg });
        let marks = crossed.into_iter().filter(|&(peg, _)| peg < puzzle.notes.clues.rules.pegs());
        let marks = marks.filter_map(out).filter(|&it| puzzle.notes.clues.check_mark(it).is_ok());
        let marks = marking(marks.collect()).map(PuzzleAction::Note);
        hints_up_to(hints, puzzle).into_iter().chain(marks).collect()
    }

    /// The colours that were crossed out in a game.
    pub(super) fn jotted_notes(&self, game: &Header, rules: Rules) -> Log<Notes<CodeClues>> {
        let jotting = game.text::<()>(&[]).ok().and_then(|owner| self.jotting(&owner));
        let crossed =
            rules.palette().filter(|it| jotting.iter().any(|text| text.contains(it.letter())));
        let marks = crossed.flat_map(|color| Mark::everywhere(rules, color));
        let mut log = Log::new(Notes::on(CodeClues { rules, rows: Vec::new() }));
        extend(&mut log, marking(marks.collect()), game.started);
        log
    }

    /// Gives a puzzle of format 3 a file, so that it can be opened like any other.
    pub(in crate::saves) fn keep_format_3_puzzle(
        &self,
        puzzle: Stored<CodePuzzle>,
    ) -> Result<(), Error> {
        OpenLog::to_be_at(self, key_of(&puzzle.header), puzzle.header, &puzzle.log).keep()
    }

    /// Puts into logs what is still only in the jottings, so that an export carries it.
    pub(in crate::saves) fn settle_jottings(
        &self,
        index: &Index,
        now: Timestamp,
    ) -> Result<(), Error> {
        if self.names(Area::Jottings)?.is_empty() {
            return Ok(());
        }
        let puzzles = self.format_3_puzzles(now)?.into_iter();
        let mut open = puzzles.filter(|it| !it.log.state().outcome.status().is_over());
        open.try_for_each(|puzzle| self.keep_format_3_puzzle(puzzle))?;
        for (id, _) in index.sound().filter(|(_, game)| game.can_resume) {
            if let AnyGame::Mastermind(save) = self.load(id)? {
                let mut notes = self.notes_of(&save.header, save.log.state().game().terms().rules);
                if notes.state().marks.can_undo() {
                    notes.keep()?;
                }
            }
        }
        Ok(())
    }
}
