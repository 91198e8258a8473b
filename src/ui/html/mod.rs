//! A finished game and its review as one web page. See `docs/web-page.md`.

mod battleship;
mod chart;
mod file;
mod mastermind;
mod page;

use std::path::Path;

use anyhow::{Context, Result};

use crate::app::{AnyGame, Battleship, Mastermind, SavedGame, Tick, with_game};

/// Refuses an unfinished game, and replaces no file but an earlier page. Ticks once for each move.
pub fn write(
    game: AnyGame<SavedGame<Mastermind>, SavedGame<Battleship>>,
    path: &Path,
    tick: Tick,
) -> Result<()> {
    let failed = || format!("cannot write {}", path.display());
    // A review takes time, so a refusal comes first.
    file::Target::find(path).with_context(failed)?;
    let page = with_game!(game, game => page::render(&game.replay().reviewed(tick)?))?;
    file::Target::find(path).and_then(|target| target.write(&page)).with_context(failed)
}
