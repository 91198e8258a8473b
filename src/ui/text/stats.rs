//! Results over time.

use itertools::Itertools;

use super::charts::bars;
use super::layout::{paint, wrap};
use super::progress::with_progress;
use crate::app::stats::{Results, Stats, histogram};
use crate::app::{AnyTerms, App, SaveError};
use crate::ui::look;
use crate::ui::words::stats as words;

pub fn read(app: &App) -> Result<Stats, SaveError> {
    with_progress("Reading", app.files()?.len(), |tick| app.stats(tick))
}

pub fn stats(stats: &Stats) -> String {
    let groups = stats.groups.iter().map(|(terms, results)| group(terms, results));
    let nothing = stats.groups.is_empty().then(|| wrap(words::NO_RESULTS));
    let left_out = words::left_out(stats).into_iter().map(wrap).join("\n");
    groups.chain(nothing).chain([left_out]).join("\n\n").trim_end().to_owned()
}

fn group(terms: &AnyTerms, results: &Results) -> String {
    let (heading, moves) = words::heading(*terms);
    let lines = words::results(results, moves).into_iter().map(wrap).join("\n");
    let chart = match &histogram(&results.wins(), 10)[..] {
        [] => String::new(),
        wins => format!("\n\nWins by {moves}:\n{}", bars(wins)),
    };
    format!("{}\n{lines}{chart}", paint(look::STRONG, heading))
}
