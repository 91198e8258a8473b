//! Thinking while the player thinks: the opponent's next move, and the verdicts on the moves so far.
//! It only fills the cache, so a front end may run it anywhere, or not at all.

use super::{App, SavedGame};
use crate::engine::{Engine, Memo, OUTPUT_DIGEST};
use crate::games::{Seat, State};
use crate::saves::{CacheEntry, GameId, Header};
use crate::util::progress::{Stopped, Tick};

/// The work behind the reviews of so many games is kept. That of an older one gives way.
const GAMES_KEPT: u32 = 32;

/// Where one game's slow results are kept.
#[derive(Clone)]
pub(super) struct KeptMemo(CacheEntry);

impl KeptMemo {
    pub fn for_review(app: &App, game: &GameId, header: &Header) -> Self {
        let place = game.number().map_or(GAMES_KEPT, |number| number % GAMES_KEPT);
        let owner = header.text::<()>(&[]).unwrap_or_default();
        Self(app.history.cached_in(&format!("memo-{place}"), &format!("{OUTPUT_DIGEST}{owner}")))
    }

    pub fn for_reply(app: &App) -> Self {
        Self(app.history.cached_in("memo-reply", OUTPUT_DIGEST))
    }

    pub fn memo(&self) -> Memo {
        Memo::read(&self.0.bytes().unwrap_or_default())
    }

    /// Keeps what the work has added, even if it was stopped.
    pub fn with_memo<T>(&self, work: impl FnOnce(&Memo) -> T) -> T {
        let memo = self.memo();
        let (known, result) = (memo.size(), work(&memo));
        if memo.size() > known {
            self.0.put_bytes(&memo.bytes());
        }
        result
    }
}

/// A game as it stands, to think about.
pub struct Foresight<G: Engine> {
    pub(super) state: State<G>,
    /// The seat whose moves will be reviewed.
    pub(super) seat: Seat,
    pub(super) review: KeptMemo,
    pub(super) reply: KeptMemo,
}

impl<G: Engine> Foresight<G> {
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
    pub(super) fn kept_memo(&self) -> KeptMemo {
        KeptMemo::for_review(&self.app, &self.summary().id, &self.save.header)
    }

    /// For a thread that shares no memory with the game in play.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn foresight(&self) -> Foresight<G> {
        let (state, seat) = (self.save.log.state().clone(), self.summary().side);
        Foresight { state, seat, review: self.kept_memo(), reply: KeptMemo::for_reply(&self.app) }
    }
}
