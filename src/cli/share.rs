//! `share --html`.

use std::path::Path;

use anyhow::Result;

use crate::app::{App, SaveFile, Tick};
use crate::ui::terminal::say;
use crate::ui::text::progress::with_progress;
use crate::ui::{html, text, words};
use crate::util::plain::printable;

pub fn page(app: &App, file: &SaveFile, path: &Path) -> Result<()> {
    let game = app.summary(file)?;
    text::warn_if_torn(&game);
    say(with_progress("Reviewing", game.moves, |tick| write(app, file, path, tick))?)
}

/// Returns what to tell the player.
pub fn write(app: &App, file: &SaveFile, path: &Path, tick: Tick) -> Result<String> {
    html::write(app.open(file)?, path, tick)?;
    let (game, path) = (words::mention(&app.summary(file)?), printable(path.display()));
    Ok(format!("Wrote {game} to {path}. It opens in any browser."))
}
