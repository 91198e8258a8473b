//! Thinking while the player thinks: the opponent's next move, and the verdicts on the moves so far.
//! It only fills the cache, so a front end may run it anywhere, or not at all.

use crate::app::history::SavedGame;
use crate::app::review::KeptMemo;
use crate::engine::{Engine, Memo};
use crate::games::{Seat, State};
use crate::util::progress::{Stopped, Tick};

/// A game as it stands, to think about.
pub struct ThinkingAhead<G: Engine> {
    pub(in crate::app) state: State<G>,
    /// The seat whose moves will be reviewed.
    pub(in crate::app) seat: Seat,
    pub(in crate::app) review: KeptMemo,
    pub(in crate::app) reply: KeptMemo,
}

impl<G: Engine> ThinkingAhead<G> {
    /// This is wanted sooner than the verdicts.
    pub fn prepare_reply(&self) {
        let (seat, memo) = (self.state.turn().other(), Memo::default());
        if let Some(opponent) = self.state.game().opponent(seat) {
            G::reply(&opponent, &self.state.view(seat), &memo);
            self.reply.0.put_bytes(&memo.bytes());
        }
    }

    pub fn prepare_verdicts(&self, tick: Tick) -> Result<(), Stopped> {
        let view = self.state.view(self.seat);
        self.review.with_memo(|memo| G::review(&view, 0, &[], memo, tick)).map(drop)
    }
}

impl<G: Engine> SavedGame<G> {
    /// For a thread that shares no memory with the game in play.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn thinking_ahead(&self) -> ThinkingAhead<G> {
        let (state, seat) = (self.save.log.state().clone(), self.summary().side);
        ThinkingAhead {
            state,
            seat,
            review: self.kept_memo(),
            reply: KeptMemo::for_reply(&self.app),
        }
    }
}
