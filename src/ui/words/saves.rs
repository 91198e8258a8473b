//! Importing and deleting, in words.

use super::count;
use crate::app::{Activity, App, Filter, GameId, Imported, Merged, NextStep, SaveError};
use crate::util::plain::printable;

pub const NOTHING_TO_IMPORT: &str = "No saves were found to take in.";

/// "2 stray saves are not among your games", and how to mend that.
pub fn strays(app: &App) -> Option<(String, NextStep)> {
    let strays = Some(app.strays().len()).filter(|&strays| strays > 0)?;
    let saves = count(strays, ["stray save is", "stray saves are"]);
    let merge = Activity::Import(None).offered("To merge");
    Some((format!("{saves} not among your games, perhaps from a sync conflict"), merge))
}

pub fn imported(Imported { place, result }: &Imported) -> String {
    let what = match result {
        Ok((Merged::Added, id)) => format!("added as {id}"),
        Ok((Merged::Extended, id)) => format!("extended {id}"),
        Ok((Merged::Known, id)) => format!("known already, as {id}"),
        Ok((Merged::Forked, id)) => {
            format!("forked from a game of yours, and kept beside it as {id}")
        }
        Err(error) => format!("not taken in: {}", why_not(error)),
    };
    printable(format_args!("{place}: {what}"))
}

pub fn why_not(error: &anyhow::Error) -> String {
    error.downcast_ref().map_or_else(|| error.to_string(), SaveError::cause)
}

pub fn deleted(app: &App, (game, trashed): (GameId, GameId)) -> (String, NextStep) {
    let is_sound = app.summary(&trashed).is_ok_and(|game| game.check_sound().is_ok());
    let lead = if is_sound { "To bring it back" } else { "To bring it back, once it is mended" };
    (format!("Moved {game} to the trash."), Activity::Import(Some(trashed)).offered(lead))
}

/// "won battleship games".
pub fn filtered(Filter { game, status }: Filter) -> String {
    let words = [status.map(|it| it.to_string()), game.map(|it| it.to_string())];
    words.into_iter().flatten().map(|word| word + " ").collect::<String>() + "games"
}
