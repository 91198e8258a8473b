//! Importing and deleting, in words.

use itertools::Itertools;
use strum::VariantArray;

use super::{capitalized, count, thousands};
use crate::app::{Activity, App, Filter, GameId, Imported, LogKind, Merged, NextStep, SaveError};
use crate::util::order::InOrder;
use crate::util::plain::printable;

pub const NOTHING_TO_IMPORT: &str = "No games or training were found to take in.";

/// "2 stray saves are not among your games", and how to mend that.
pub fn strays(strays: usize) -> Option<(String, NextStep)> {
    let strays = Some(strays).filter(|&strays| strays > 0)?;
    let saves = count(strays, ["stray save is", "stray saves are"]);
    let merge = Activity::Import(None).offered("To merge");
    Some((format!("{saves} not among your games, perhaps from a sync conflict"), merge))
}

pub fn imported(Imported { place, line, kind, result }: &Imported) -> String {
    let what = match result {
        Ok((Merged::Added, Some(game))) => format!("added as {game}"),
        Ok((Merged::Extended, Some(game))) => format!("extended {game}"),
        Ok((Merged::Known, Some(game))) => format!("known already, as {game}"),
        Ok((Merged::Forked, Some(game))) => {
            format!("forked from a game of yours, and kept beside it as {game}")
        }
        Ok((merged, None)) => format!("{kind}, {merged}"),
        Err(error) => format!("not taken in: {}", why_not(error)),
    };
    let line = line.map(|line| format!(", from line {line}")).unwrap_or_default();
    printable(format_args!("{place}{line}: {what}"))
}

/// "Games: 3 added, 40 known.", and the same for each other kind of log.
pub fn tally(all: &[Imported]) -> String {
    let of_kind = |&kind: &LogKind| {
        let results = all
            .iter()
            .filter(|it| it.kind == kind)
            .flat_map(|it| &it.result)
            .map(|(merged, _)| merged);
        let counts = results
            .in_order_of(|&it| *it)
            .dedup_with_count()
            .map(|(logs, merged)| format!("{} {merged}", thousands(logs)))
            .join(", ");
        let logs = if kind == LogKind::Game {
            "Games".into()
        } else {
            capitalized(format_args!("{kind} logs"))
        };
        (!counts.is_empty()).then(|| format!("{logs}: {counts}."))
    };
    LogKind::VARIANTS.iter().filter_map(of_kind).join(" ")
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
