//! Short puzzles from the player's own mistakes, and deductions when none is due.

use anyhow::Result;
use rayon::prelude::*;

use super::App;
use super::assessment::Assessment;
use crate::engine::Grade;
use crate::engine::mastermind::Space;
use crate::engine::mastermind::reasoning::Reasoning;
use crate::engine::puzzle::{self, Judgement};
use crate::games::schedule::{Attempt, Card, Kind, Schedule};
use crate::games::{Puzzle, Reply};
use crate::log::Journal;
use crate::saves::{Error, GameId, Index};
use crate::util::dice::Dice;
use crate::util::progress::UNWATCHED;
use crate::util::progress::{Stopped, Tick};

/// New mistakes are drawn from this many of the newest games.
pub const SOURCES: usize = 30;
pub const USUAL_COUNT: usize = 5;

/// What there is to train on.
#[derive(Default)]
pub struct Training {
    pub attempts: usize,
    pub solved: usize,
    pub errors: Vec<Error>,
    due: Vec<Card>,
}

#[derive(Clone)]
pub struct Exercise {
    pub kind: Kind,
    /// In disguise.
    pub puzzle: Puzzle,
    original: Puzzle,
}

/// One sitting. Its log is opened by the first answer.
pub struct Trainer {
    app: App,
    journal: Option<(Journal<Schedule>, String)>,
    pub exercises: Vec<Exercise>,
    /// Whether each exercise so far was solved.
    pub results: Vec<bool>,
}

impl App {
    /// Reviews the games that need it first, and ticks once for each of up to [`SOURCES`].
    pub fn training(&self, tick: Tick) -> Result<Training> {
        self.training_by(&self.index()?, |id| tick().and_then(|()| self.assess(id, UNWATCHED)))
    }

    pub(super) fn training_by(
        &self,
        index: &Index,
        assess: impl Fn(&GameId) -> Result<Option<Assessment>, Stopped> + Sync,
    ) -> Result<Training> {
        let (Schedule { mut cards, attempts, solved }, errors) =
            self.history.schedule(self.now())?;
        let sources = index
            .sound()
            .take(SOURCES)
            .filter(|(_, game)| game.status.is_over() && game.friend.is_none());
        let assessed: Result<Vec<_>, _> =
            Vec::from_iter(sources).par_iter().map(|(id, _)| assess(id)).collect();
        for lesson in assessed?.into_iter().flatten().flat_map(|it| it.lessons) {
            if cards.iter().all(|card| card.puzzle != lesson) {
                cards.push(Card::new(Kind::Mistake, lesson));
            }
        }
        let today = self.date();
        cards.retain(|card| card.is_due(today));
        cards.sort_by_key(|card| card.kind == Kind::Deduction);
        Ok(Training { attempts, solved, errors, due: cards })
    }
}

impl Training {
    pub fn due(&self) -> usize {
        self.due.len()
    }

    /// The same until an attempt is made or a game is finished.
    pub fn begin(&self, app: &App, count: usize) -> Trainer {
        let disguise = |card: &Card| {
            let dice =
                &mut Dice::new("disguise", format!("{:?}{}", card.puzzle.clues(), card.attempts));
            Exercise {
                kind: card.kind,
                puzzle: card.puzzle.disguised(dice),
                original: card.puzzle.clone(),
            }
        };
        let due =
            self.due.iter().filter(|card| card.attempts == 0 || puzzle::is_solvable(&card.puzzle));
        let deduce = |nth| {
            let puzzle = puzzle::deduction(&mut Dice::nth("deduction", self.attempts as u64, nth));
            Exercise { kind: Kind::Deduction, original: puzzle.clone(), puzzle }
        };
        let exercises = due.map(disguise).chain((0..).map(deduce)).take(count).collect();
        Trainer { app: app.clone(), journal: None, exercises, results: Vec::new() }
    }
}

impl Exercise {
    /// What follows from the rows, if the puzzle has rows.
    pub fn reasoning(&self) -> Option<Reasoning> {
        let Puzzle::Mastermind { rules, clues } = &self.puzzle else { return None };
        Some(Reasoning::new(&Space::new(*rules), clues))
    }

    /// Whether an answer calls for the way to the right one: a deduction was missed.
    pub fn needs_explaining(&self, judgement: &Judgement) -> bool {
        self.kind == Kind::Deduction && judgement.verdict().grade.is_mistake()
    }

    /// Fails on an answer that is no legal move.
    pub fn judge(&self, reply: Reply) -> Result<Judgement> {
        puzzle::judge(&self.puzzle, reply)
    }
}

impl Trainer {
    pub fn current(&self) -> Option<&Exercise> {
        self.exercises.get(self.results.len())
    }

    /// Logs the answer to the current exercise. As with a move, its verdict is shown only then.
    pub fn record(&mut self, judgement: &Judgement) -> Result<()> {
        let Some(Exercise { kind, original: puzzle, .. }) = self.current().cloned() else {
            return Ok(());
        };
        let (app, solved) =
            (&self.app, matches!(judgement.verdict().grade, Grade::Best | Grade::Good));
        let opened = self
            .journal
            .take()
            .map_or_else(|| app.history.training_journal(app.fresh_dice()), Ok)?;
        let (journal, place) = self.journal.insert(opened);
        let attempt = Attempt { on: app.date(), kind, solved, puzzle };
        let committed = journal.commit(|draft| draft.run(attempt, app.now()));
        committed
            .map_err(std::io::Error::other)
            .map_err(Error::io("save the answer to", place.clone()))??;
        self.results.push(solved);
        Ok(())
    }
}
