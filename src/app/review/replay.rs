//! A game move by move, with its verdicts: the one value that every front end draws.

use anyhow::{Result, anyhow, ensure};

use super::memo::KeptMemo;
use crate::app::history::{RetryOrder, SavedGame};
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
    latest_retry: usize,
    kept_memo: KeptMemo,
}

impl<G: Engine> SavedGame<G> {
    pub fn replay(self) -> Replay<G> {
        let side = self.summary().side;
        self.frames_for(side)
    }

    /// Replays either side. The summary's status and moves are then that seat's too.
    pub fn replay_for(self, seat: Seat) -> Result<Replay<G>> {
        let seat = self.seat(seat)?;
        Ok(self.frames_for(seat))
    }

    /// The seat of the game's own player, or for `Second` the other, unless that one is empty or
    /// would show a secret that is still in play.
    pub(in crate::app) fn seat(&self, asked: Seat) -> Result<Seat> {
        let game @ Summary { id, side, .. } = self.summary();
        if asked == Seat::First {
            return Ok(*side);
        }
        let halves =
            if game.duel().is_some() { "; each half of a duel is a game of its own" } else { "" };
        ensure!(self.save.log.state().game().has_second_side(), "{id} has one player{halves}");
        ensure!(
            game.friend.is_some() || game.status.is_over(),
            game.unfinished("the computer's side is a secret")
        );
        Ok(side.other())
    }

    fn frames_for(self, seat: Seat) -> Replay<G> {
        let states = self.save.frames(seat);
        let frames = states
            .iter()
            .map(|state| G::credited(state.view(seat), self.summary().credit()))
            .collect();
        let (moves, status) = (states.len() - 1, self.save.log.state().status(seat));
        let (latest_retry, kept_memo) = (self.latest_retry(), self.kept_memo());
        let summary = Summary { moves, status, ..self.save.summary };
        Replay {
            summary,
            seat,
            frames,
            review: None,
            verdicts: Vec::new(),
            accuracy: None,
            states,
            latest_retry,
            kept_memo,
        }
    }
}

impl<G: Engine> Replay<G> {
    pub fn frame(&self, at: usize) -> Result<&G::View> {
        let Summary { id, moves, .. } = &self.summary;
        self.frames.get(at).ok_or_else(|| anyhow!("{id} has moves 0 to {moves}, and no move {at}"))
    }

    /// The summary as it stood in one of the frames.
    pub fn summary_at(&self, at: usize) -> Summary {
        let mut summary = self.summary.clone();
        summary.follow(&self.states[at]);
        Summary { moves: at, status: self.states[at].status(self.seat), ..summary }
    }

    /// A practice game from the position after a move; or if `fresh`, from just before that move
    /// and with another secret.
    pub fn retry(&self, at: usize, fresh: bool) -> RetryOrder {
        let after = self.states[at.saturating_sub(fresh.into())].moves().min(self.latest_retry);
        RetryOrder { game: self.summary.id.clone(), after: Some(after), fresh }
    }

    pub fn end(&self) -> &G::View {
        &self.frames[self.summary.moves]
    }

    /// Ticks once for each move.
    pub fn reviewed(self, tick: Tick) -> Result<Self> {
        self.summary.check_reviewable()?;
        let hints: Vec<_> = self.states.iter().map(State::told).collect();
        let review =
            self.kept_memo.with_memo(|memo| G::review(self.end(), 0, &hints, memo, tick))?;
        let accuracy =
            G::accuracy(&review).filter(|_| !self.states[self.summary.moves].is_resigned());
        Ok(Self { verdicts: G::verdicts(&review), review: Some(review), accuracy, ..self })
    }
}
