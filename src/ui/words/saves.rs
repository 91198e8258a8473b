//! Importing and deleting, in words.

use itertools::Itertools;
use strum::VariantArray;

use super::{capitalized, count, date_and_time, thousands};
use crate::app::{
    Activity, App, Exported, Filter, GameId, Imported, LogKind, Loss, Merged, NextStep, SaveError,
    Taken,
};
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
        Ok(Taken { merged, game: None, .. }) => format!("{kind}, {merged}"),
        Ok(Taken { merged, game: Some(game), was_deleted }) => match merged {
            _ if *was_deleted => {
                format!("added as {game}, which brings back a game that you deleted")
            }
            Merged::Added => format!("added as {game}"),
            Merged::Extended => format!("extended {game}"),
            Merged::Known => format!("known already, as {game}"),
            Merged::Forked => format!("forked from a game of yours, and kept beside it as {game}"),
        },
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
            .map(|taken| &taken.merged);
        let counts = results
            .sorted()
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
    let taken = all.iter().flat_map(|imported| &imported.result);
    let back = taken.filter(|it| it.was_deleted).filter_map(|it| it.game.as_ref()).collect_vec();
    let back = (!back.is_empty()).then(|| {
        let games = count(back.len(), ["game", "games"]);
        format!(
            "That brings back {games} that you deleted: {}.",
            first_few(back.iter().map(|it| it.label()))
        )
    });
    LogKind::VARIANTS.iter().filter_map(of_kind).chain(back).join(" ")
}

/// A list that stays short enough to read.
fn first_few(items: impl ExactSizeIterator<Item = String>) -> String {
    const NAMED: usize = 5;
    let more = items.len().checked_sub(NAMED).filter(|&more| more > 0);
    let more = more.map(|more| format!("and {} more", thousands(more)));
    items.take(NAMED).chain(more).join(", ")
}

/// What an export lacks, or holds in a state that an import will refuse.
pub fn export_warnings(exported: &Exported) -> Vec<String> {
    let damaged = exported.damaged.iter().map(|(log, cause)| {
        format!("{log} does not open whole ({cause}). It is in the export, but will not be taken in whole until it is mended")
    });
    let left_out = exported.left_out.iter().map(|(log, why)| format!("{log} is left out: {why}"));
    damaged.chain(left_out).map(printable).collect()
}

/// "2 games would be lost, which …".
pub fn losses(app: &App, losses: &[Loss]) -> String {
    let of_kind = |&kind: &LogKind| {
        let lost = losses.iter().filter(|loss| loss.kind == kind).collect_vec();
        let each = lost.iter().map(|Loss { line, started, .. }| match started {
            Some(time) => format!("{} at line {line}", date_and_time(app.local_time(*time))),
            None => format!("at line {line}"),
        });
        let names = match kind {
            LogKind::Game => ["game".into(), "games".into()],
            LogKind::Trace => ["record of a daily".into(), "records of dailies".into()],
            _ => [format!("{kind} log"), format!("{kind} logs")],
        };
        let counted = count(lost.len(), names.each_ref().map(String::as_str));
        (!lost.is_empty()).then(|| format!("{counted} ({})", first_few(each)))
    };
    let lost = LogKind::VARIANTS.iter().filter_map(of_kind).join(" and ");
    format!("what it holds of {lost} is missing or damaged here, and would be lost")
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
