//! A finished game and its review as one web page. See `docs/web-page.md`.

mod battleship;
mod chart;
mod mastermind;
mod page;

use anyhow::Result;

use crate::app::{App, GameId, Tick, with_game};

/// Refuses an unfinished game. Ticks once for each move.
pub fn page(app: &App, game: &GameId, tick: Tick) -> Result<String> {
    with_game!(app.open(game)?, game => page::render(&game.replay().reviewed(tick)?))
}
