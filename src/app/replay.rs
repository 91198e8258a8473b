//! A game move by move, with its verdicts: the one value that every front end draws.

use anyhow::{Result, anyhow, ensure};

use super::SavedGame;
use crate::engine::{Engine, Verdict};
use crate::games::{Seat, State};
use crate::saves::Summary;
use crate::util::progress::Tick;

#[derive(Clone)]
pub struct Replay<G: Engine> {
    pub summary: Summary,
    pub seat: Seat,
    /// The game as the player saw it at the start, and after each move.
    pub frames: Vec<G::View>,
    /// This and the verdicts are empty until [`Self::reviewed`], which takes time.
    pub review: Option<G::Review>,
    pub verdicts: Vec<Verdict>,
    /// A game that was resigned has none.
    pub accuracy: Option<f64>,
    states: Vec<State<G>>,
}

impl<G: Engine> SavedGame<G> {
    pub fn replay(self) -> Replay<G> {
        self.replay_for(Seat::First)
    }

    /// The summary's status and moves are then that seat's too.
    pub fn replay_for(self, seat: Seat) -> Replay<G> {
        let states = self.save.frames(seat);
        let frames = states.iter().map(|state| state.view(seat)).collect();
        let (moves, status) = (states.len() - 1, self.save.log.state().status(seat));
        let summary = Summary { moves, status, ..self.save.summary };
        Replay { summary, seat, frames, review: None, verdicts: Vec::new(), accuracy: None, states }
    }
}

impl<G: Engine> Replay<G> {
    pub fn frame(&self, at: usize) -> Result<&G::View> {
        let Summary { file, moves, .. } = &self.summary;
        self.frames
            .get(at)
            .ok_or_else(|| anyhow!("{file} has moves 0 to {moves}, and no move {at}"))
    }

    /// The summary as it stood in one of the frames.
    pub fn summary_at(&self, at: usize) -> Summary {
        let mut summary = self.summary.clone();
        summary.follow(&self.states[at]);
        summary
    }

    pub fn end(&self) -> &G::View {
        &self.frames[self.summary.moves]
    }

    /// Ticks once for each move.
    pub fn reviewed(self, tick: Tick) -> Result<Self> {
        self.summary.check_reviewable()?;
        let hints: Vec<_> = self.states.iter().map(State::told).collect();
        let review = G::review(self.end(), 0, &hints, tick)?;
        let accuracy =
            G::accuracy(&review).filter(|_| !self.states[self.summary.moves].is_resigned());
        Ok(Self { verdicts: G::verdicts(&review), review: Some(review), accuracy, ..self })
    }
}

impl Summary {
    pub fn check_reviewable(&self) -> Result<()> {
        self.check_over("its review would be a free hint")
    }

    pub(super) fn check_over(&self, or_else: &str) -> Result<()> {
        self.check_sound()?;
        let (file, resume) = (&self.file, self.file.command("resume {}"));
        ensure!(
            self.status.is_over(),
            "{file} is unfinished, and {or_else}; finish it first: {resume}"
        );
        Ok(())
    }
}
