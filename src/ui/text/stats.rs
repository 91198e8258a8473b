//! Results over time.

use anyhow::Result;
use itertools::Itertools;

use super::battleship::grid;
use super::charts::{bars, columns};
use super::layout::{paint, wrap};
use super::progress::with_progress;
use crate::app::stats::{Group, Stats, histogram};
use crate::app::{AnyTerms, App};
use crate::ui::look;
use crate::ui::terminal::say;
use crate::ui::words::stats as words;

/// To review more games than this is too long to wait with nothing to read.
const QUICK_TO_REVIEW: usize = 10;

pub fn show(app: &App) -> Result<()> {
    let known = so_far(app)?;
    if known.unassessed.len() > QUICK_TO_REVIEW {
        say(format_args!("{}\n", stats(&known)))?;
        let whole = filled_in(app, known)?;
        return say(format_args!(
            "{}\n\n{}",
            paint(look::STRONG, "With those games reviewed:"),
            stats(&whole)
        ));
    }
    say(stats(&filled_in(app, known)?))
}

pub fn so_far(app: &App) -> Result<Stats> {
    with_progress("Reading", app.game_ids()?.len(), |tick| app.stats(tick))
}

pub fn filled_in(app: &App, stats: Stats) -> Result<Stats> {
    let games = &stats.unassessed;
    if games.is_empty() {
        return Ok(stats);
    }
    with_progress("Reviewing (Ctrl-C stops)", games.len(), |tick| app.assess_all(games, tick))?;
    so_far(app)
}

fn stats(stats: &Stats) -> String {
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
