//! Importing and deleting, in words.

use super::count;
use crate::app::{App, Filter, Imported, Merged, SaveError, SaveFile};
use crate::util::plain::printable;

pub const NOTHING_TO_IMPORT: &str = "No saves were found to take in.";

/// "2 saves … are not among your games", and the command that mends that.
pub fn strays(app: &App) -> Option<(String, String)> {
    let (strays, command) = app.strays()?;
    let saves = count(strays, ["stray save is", "stray saves are"]);
    Some((format!("{saves} not among your games, perhaps from a sync conflict"), command))
}

pub fn imported(Imported { path, result }: &Imported) -> String {
    let what = match result {
        Ok((Merged::Added, file)) => format!("added as {file}"),
        Ok((Merged::Extended, file)) => format!("extended {file}"),
        Ok((Merged::Known, file)) => format!("known already, as {file}"),
        Ok((Merged::Forked, file)) => {
            format!("forked from a game of yours, and kept beside it as {file}")
        }
        Err(error) => format!("not taken in: {}", why_not(error)),
    };
    printable(format_args!("{}: {what}", path.display()))
}

pub fn why_not(error: &anyhow::Error) -> String {
    error.downcast_ref().map_or_else(|| error.to_string(), SaveError::cause)
}

pub fn deleted(app: &App, (file, trashed): &(SaveFile, SaveFile)) -> String {
    let is_sound = app.summary(trashed).is_ok_and(|game| game.check_sound().is_ok());
    let once = if is_sound { "" } else { ", once it is mended" };
    format!("Moved {file} to the trash. To bring it back{once}: {}", trashed.command("import {}"))
}

/// "won battleship games".
pub fn filtered(Filter { game, status }: Filter) -> String {
    let words = [status.map(|it| it.to_string()), game.map(|it| it.to_string())];
    words.into_iter().flatten().map(|word| word + " ").collect::<String>() + "games"
}
