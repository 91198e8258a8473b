//! One puzzle in hand, of any kind.

use anyhow::Result;
use jiff::civil::Date;

use super::coach::{Hinted, Marking};
use super::ladder::{Ladder, Ladders};
use crate::app::history::GameKind;
use crate::app::host::App;
use crate::engine::Reasoner;
use crate::games::puzzle::{Difficulty, Outcome, Puzzle, PuzzleAction};
use crate::saves::{LogHeader, OpenLog, PuzzleHeader, PuzzleSource};

pub struct OpenPuzzle<C: Reasoner> {
    app: App,
    log: OpenLog<PuzzleHeader<C>>,
    /// The player's level when it was opened, and their standing now.
    pub level_before: Difficulty,
    pub ladder: Ladder,
}

impl<C: Reasoner> OpenPuzzle<C> {
    pub(super) fn new(app: &App, log: OpenLog<PuzzleHeader<C>>, ladders: &Ladders) -> Self {
        let ladder = ladders.at(GameKind::of(&log.header.clues.terms())).clone();
        Self { app: app.clone(), log, level_before: ladder.level, ladder }
    }

    pub fn header(&self) -> &PuzzleHeader<C> {
        &self.log.header
    }

    pub fn state(&self) -> &Puzzle<C> {
        self.log.state()
    }

    /// What finds it again. One whose answer the player has seen before is not kept, and has none.
    pub fn id(&self) -> Option<u64> {
        self.log.is_kept().then(|| self.header().identity())
    }

    pub fn is_over(&self) -> bool {
        self.state().outcome != Outcome::Unfinished
    }

    /// The day that solving it would add to the streak.
    pub fn day(&self) -> Option<Date> {
        let PuzzleSource::Daily { date, late: false } = self.header().source else { return None };
        self.id().map(|_| date)
    }

    /// The hint that was on show when the puzzle was left.
    pub fn standing_hint(&self) -> Option<Hinted<C>> {
        Hinted::standing(&self.header().clues, &self.state().notes).filter(|_| !self.is_over())
    }

    pub fn mark(&mut self, marking: Marking<C::Mark>) -> Result<()> {
        self.act([PuzzleAction::Note(marking.note(&self.state().notes.marks))])
    }

    /// Gives `None` if the marks hold all that follows.
    pub fn hint(&mut self) -> Result<Option<Hinted<C>>> {
        let Some(hinted) = Hinted::next(&self.header().clues, &self.state().notes) else {
            return Ok(None);
        };
        self.act(hinted.notes().map(PuzzleAction::Note)).map(|()| Some(hinted))
    }

    pub fn answer(&mut self, answer: C::Answer) -> Result<()> {
        self.act([PuzzleAction::Answer(answer)])
    }

    pub fn give_up(&mut self) -> Result<()> {
        self.act([PuzzleAction::Resign])
    }

    pub(super) fn act(&mut self, actions: impl IntoIterator<Item = PuzzleAction<C>>) -> Result<()> {
        self.log.commit(actions, self.app.now())?;
        if self.is_over() {
            self.ladder = self.app.ladders().at(GameKind::of(&self.header().clues.terms())).clone();
        }
        Ok(())
    }
}
