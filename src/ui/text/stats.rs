//! Results over time.

use itertools::Itertools;

use super::battleship::grid;
use super::charts::{bars, columns};
use super::layout::{paint, wrap};
use super::progress::with_progress;
use crate::app::stats::{Group, Stats, histogram};
use crate::app::{AnyTerms, App};
use crate::ui::look;
use crate::ui::words::stats as words;

pub fn read(app: &App) -> anyhow::Result<Stats> {
    let stats = with_progress("Reading", app.game_ids()?.len(), |tick| app.stats(tick))?;
    with_progress("Reviewing (Ctrl-C stops)", stats.reviews(), |tick| stats.reviewed(app, tick))
}

pub fn stats(stats: &Stats) -> String {
    let groups = stats.groups.iter().map(|(terms, results)| group(terms, results));
    let nothing =
        (stats.groups.is_empty() && stats.duels.is_empty()).then(|| wrap(words::NO_RESULTS));
    let habits = words::habits(stats)
        .into_iter()
        .map(wrap)
        .chain(words::calendar(&stats.calendar))
        .join("\n");
    let left_out = words::left_out(stats).into_iter().map(wrap).join("\n");
    groups.chain(nothing).chain([habits, left_out]).filter(|part| !part.is_empty()).join("\n\n")
}

fn group(terms: &AnyTerms, group: &Group) -> String {
    let (heading, moves) = words::heading(*terms);
    let lines = words::results(group, moves).into_iter().map(wrap).join("\n");
    let trend = words::accuracy_chart(&group.counted);
    let trend = trend.map(|(heights, caption)| format!("{caption}:\n{}", columns(&heights)));
    let wins = Some(histogram(&group.counted.wins(), 10)).filter(|wins| !wins.is_empty());
    let wins = wins.map(|wins| format!("Wins by {moves}:\n{}", bars(&wins)));
    let mistakes = words::mistakes(group, moves)
        .map(|(heading, kinds)| format!("{heading}\n{}", kinds.join("\n")));
    let head = format!("{}\n{lines}", paint(look::STRONG, heading));
    [Some(head), trend, wins, mistakes, group.findings.as_ref().map(grid::findings)]
        .into_iter()
        .flatten()
        .join("\n\n")
}
