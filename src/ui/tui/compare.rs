//! Two games of one puzzle, side by side.

use anyhow::Result;

use super::friends::NoteScreen;
use super::screen::{Context, Screen};
use crate::app::{App, GameId, Tick};
use crate::ui::words::friends;

pub fn screen(context: &Context, games: [GameId; 2]) -> Result<Box<dyn Screen>> {
    let write =
        move |app: &App, tick: Tick| Ok(friends::compared(&app.compare(&games, tick)?).join("\n"));
    Ok(Box::new(NoteScreen::new(context, "Side by side", write)))
}
