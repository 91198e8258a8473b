//! The slow results behind a game's review, kept in the cache.

use crate::app::history::SavedGame;
use crate::app::host::App;
use crate::engine::{Memo, OUTPUT_DIGEST};
use crate::games::Game;
use crate::saves::{CacheEntry, GameId, Header};

/// The work behind the reviews of so many games is kept. That of an older one gives way.
const GAMES_KEPT: u32 = 32;

/// Where one game's slow results are kept.
#[derive(Clone)]
pub(in crate::app) struct KeptMemo(pub(in crate::app) CacheEntry);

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

impl<G: Game> SavedGame<G> {
    pub(in crate::app) fn kept_memo(&self) -> KeptMemo {
        KeptMemo::for_review(&self.app, &self.summary().id, &self.save.header)
    }
}
