//! Share codes: giving one, and setting two games side by side.

use anyhow::Result;

use super::Console;
use super::layout::{paint, wrap};
use super::progress::with_progress;
use crate::app::{Activity, App, GameId};
use crate::ui::look;
use crate::ui::models::ASKING_NAME;
use crate::ui::terminal::message::Message;
use crate::ui::terminal::{command, is_attended, say};
use crate::ui::words::friends as words;
use crate::util::plain::printable;

/// A person is told what the message is for. A pipe gets only the message.
pub fn share(app: &App, activity: &Activity) -> Result<()> {
    let message = Message::of(app, activity)?;
    if is_attended() {
        let page = if let Activity::Share(game) = activity {
            Some(Activity::WebPage(game.clone()))
        } else {
            None
        };
        let page = page.map(|it| command::suggest(&it.offered("As a web page")) + "\n");
        say(format_args!("{}\n", paint(look::FAINT, page.unwrap_or_default() + &message.lead())))?;
    }
    say(message.printed())
}

pub fn ask_name(console: &mut Console, app: &App, then: &Activity) -> Result<Activity> {
    let known = app.name().or_else(|| app.remembered_name()).map(|name| name.to_string());
    say(paint(look::FAINT, wrap(ASKING_NAME)))?;
    let prompt =
        known.as_ref().map_or("Your name: ".into(), |name| format!("Your name [{name}]: "));
    console.ask_verbatim(&prompt, |typed| {
        let name = known.as_deref().filter(|_| typed.is_empty()).unwrap_or(typed);
        app.take_name(name, then).map_err(|why| printable(format_args!("{why:#}")))
    })
}

/// Only a person is asked for their name.
pub fn named(console: &mut Console, app: &App, activity: Activity) -> Result<Activity> {
    match is_attended().then(|| app.naming_first(activity.clone())) {
        Some(Activity::AskName(then)) => ask_name(console, app, &then),
        _ => Ok(activity),
    }
}

pub fn comparison(app: &App, ids: &[GameId; 2]) -> Result<crate::app::Comparison> {
    let moves = app.summary(&ids[0])?.moves + app.summary(&ids[1])?.moves;
    with_progress("Reviewing", moves, |tick| app.compare(ids, tick))
}

pub fn compare(app: &App, ids: &[GameId; 2]) -> Result<String> {
    Ok(words::compared(&comparison(app, ids)?).join("\n"))
}
