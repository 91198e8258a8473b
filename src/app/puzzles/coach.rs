//! Where a mark and a hint are decided, alike in a puzzle, in training and in a game.

use anyhow::Result;

use crate::app::host::App;
use crate::engine::{Lead, Reasoner};
use crate::games::AnyTechnique;
use crate::games::marks::{Change, Marks};
use crate::games::mastermind::{CodeClues, Guess, Mark, Rules};
use crate::games::notes::{Clues, Hint, Note, Notes, Stage};
use crate::log::line;
use crate::saves::{Header, NotesHeader, OpenLog};

/// What a player does with their marks.
pub enum Marking<M> {
    /// Makes these, or takes them back if they all stand.
    Toggle(Vec<M>),
    Change(Change<M>),
    Undo,
}

/// A hint, as far as it has been given.
#[derive(Clone)]
pub struct Hinted<C: Reasoner> {
    pub stage: Stage,
    pub lead: Lead<C>,
}

impl<M: Copy + Ord> Marking<M> {
    pub(super) fn note(self, marks: &Marks<M>) -> Note<M> {
        match self {
            Self::Toggle(these) => Note::Mark(marks.toggle(these)),
            Self::Change(change) => Note::Mark(change),
            Self::Undo => Note::Undo,
        }
    }
}

impl<C: Reasoner> Hinted<C> {
    /// The last hint, if it is still the one that the marks call for.
    pub(super) fn standing(clues: &C, notes: &Notes<C>) -> Option<Self> {
        let last = notes.last_hint.as_ref().filter(|last| last.stage != Stage::Mark)?;
        let hinted = Self { stage: last.stage, lead: clues.lead(&notes.marks)? };
        (hinted.logged().about == last.about).then_some(hinted)
    }

    /// The next stage of that hint, or else the first of another.
    pub(super) fn next(clues: &C, notes: &Notes<C>) -> Option<Self> {
        let first = Self { stage: Stage::Point, lead: clues.lead(&notes.marks)? };
        let same = notes.last_hint.as_ref().filter(|last| last.about == first.logged().about);
        let stage = match same.map(|last| last.stage) {
            Some(Stage::Point) => Stage::Explain,
            Some(Stage::Explain) => Stage::Mark,
            Some(Stage::Mark) | None => Stage::Point,
        };
        Some(Self { stage, ..first })
    }

    pub fn technique(&self) -> Option<AnyTechnique> {
        if let Lead::Step(step) = &self.lead { C::technique(step) } else { None }
    }

    /// Whether the marks are as this hint would leave them.
    pub fn is_heeded(&self, marks: &Marks<C::Mark>) -> bool {
        let Change { add, remove } = self.change();
        add.iter().all(|&it| marks.has(it)) && !remove.iter().any(|&it| marks.has(it))
    }

    fn change(&self) -> Change<C::Mark> {
        match &self.lead {
            Lead::Wrong(marks) => Change::removing(marks.clone()),
            Lead::Step(step) => Change::adding(C::finds(step)),
        }
    }

    fn logged(&self) -> Hint {
        Hint {
            stage: self.stage,
            technique: self.technique().map(|it| it.to_string()),
            about: line::checksum(&self.change()),
        }
    }

    /// What giving this stage adds to a log.
    pub(super) fn notes(&self) -> impl Iterator<Item = Note<C::Mark>> + use<C> {
        let marks = (self.stage == Stage::Mark).then(|| Note::Mark(self.change()));
        [Note::Hint(self.logged())].into_iter().chain(marks)
    }
}

/// Marks and hints on rows that are no puzzle of their own.
pub struct Notepad {
    app: App,
    log: OpenLog<NotesHeader>,
}

impl Notepad {
    pub(in crate::app) fn of_game(app: &App, game: &Header, rules: Rules) -> Self {
        Self { app: app.clone(), log: app.history.notes_of(game, rules) }
    }

    /// One for an exercise, which is thrown away with it.
    pub(in crate::app) fn scrap(app: &App, rules: Rules) -> Result<Self> {
        Ok(Self { app: app.clone(), log: OpenLog::unkept(NotesHeader::new(0, rules))? })
    }

    pub fn rules(&self) -> Rules {
        self.log.state().clues.rules
    }

    pub fn marks(&self) -> &Marks<Mark> {
        &self.log.state().marks
    }

    pub fn mark(&mut self, marking: Marking<Mark>) -> Result<()> {
        self.log.commit([marking.note(self.marks())], self.app.now())
    }

    /// Gives `None` if nothing more follows from these rows.
    pub(in crate::app) fn hint(&mut self, rows: &[Guess]) -> Result<Option<Hinted<CodeClues>>> {
        let clues = CodeClues { rules: self.rules(), rows: rows.into() };
        clues.check()?;
        let Some(hinted) = Hinted::next(&clues, self.log.state()) else { return Ok(None) };
        self.log.commit(hinted.notes(), self.app.now()).map(|()| Some(hinted))
    }
}
