//! Share codes: giving one, and setting two games side by side.

use anyhow::Result;

use super::layout::paint;
use super::progress::with_progress;
use crate::app::{Activity, App, GameId};
use crate::ui::look;
use crate::ui::terminal::message::Message;
use crate::ui::terminal::{command, is_attended, say};
use crate::ui::words::friends as words;

pub fn message(app: &App, game: &GameId) -> Result<Message> {
    with_progress("Reviewing", app.summary(game)?.moves, |tick| Message::of_game(app, game, tick))
}

/// A person is told what the message is for. A pipe gets only the message.
pub fn offered(heading: &str, message: &Message) -> String {
    let heading = is_attended().then(|| format!("{}\n\n", paint(look::FAINT, heading)));
    heading.unwrap_or_default() + &message.whole()
}

pub fn share(app: &App, game: &GameId) -> Result<()> {
    let page = command::command(&Activity::WebPage(game.clone()));
    say(offered(
        &format!("As a web page: {page}\nOr send this, which gives nothing away:"),
        &message(app, game)?,
    ))
}

pub fn comparison(app: &App, ids: &[GameId; 2]) -> Result<crate::app::Comparison> {
    let moves = app.summary(&ids[0])?.moves + app.summary(&ids[1])?.moves;
    with_progress("Reviewing", moves, |tick| app.compare(ids, tick))
}

pub fn compare(app: &App, ids: &[GameId; 2]) -> Result<String> {
    Ok(words::compared(&comparison(app, ids)?).join("\n"))
}
