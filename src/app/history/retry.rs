//! Playing on from a move of an earlier game, in a copy.

use anyhow::{Result, ensure};

use super::games::SavedGame;
use crate::app::host::App;
use crate::engine::Engine;
use crate::games::{Game, Seat, with_game};
use crate::saves::{GameId, Header, Origin, Saved};
use crate::util::plain::excerpt;

/// Which retry a player asks for.
#[derive(Clone)]
pub struct RetryOrder {
    pub game: GameId,
    /// How many moves are kept. By default that is none, or all that a damaged game has left.
    pub after: Option<usize>,
    /// Whether it has another secret that fits the moves that are kept.
    pub fresh: bool,
}

impl App {
    /// Saves a practice game that begins with the first moves of another, which is left untouched.
    /// A `fresh` one has another secret that fits those moves.
    pub fn retry(&self, id: &GameId, after: Option<usize>, fresh: bool) -> Result<GameId> {
        with_game!(self.open(id)?, saved => {
            let (game, save, dice) = (saved.summary(), &saved.save, &mut self.fresh_dice());
            ensure!(!game.can_resume(), game.unfinished("a retry would give its secret away"));
            let latest = saved.latest_retry();
            let after = after.unwrap_or(if game.check_playable().is_err() { latest } else { 0 });
            ensure!(after <= latest, "{id} can be retried after move 0 to {latest}, not {after}");
            let origin = Origin { game: excerpt(id.label(), 200).parse()?, identity: Some(save.header.identity()), after, fresh };
            let mut redeal = || {
                let view = save.frames(Seat::First)[after].view(Seat::First);
                save.log.opening().game().redeal(&view, dice).deal(dice)
            };
            let deal = if fresh { redeal() } else { save.header.game.clone() };
            let header = Header::new(self.now(), game.source.clone(), Some(origin), deal);
            let header = header.with_sender(game.sender.clone().filter(|_| !fresh));
            Ok(self.history.create(header.text(save.records_until(after))?.as_bytes(), None)?)
        })
    }
}

impl<G: Game> SavedGame<G> {
    /// The last move that a game can be retried after. A damaged one may be copied whole, to
    /// rescue it; otherwise a move must be left to make.
    pub(in crate::app) fn latest_retry(&self) -> usize {
        let state = self.save.log.state();
        let played_out = self.summary().check_playable().is_ok() && !state.is_resigned();
        state.moves().saturating_sub(played_out.into())
    }
}
