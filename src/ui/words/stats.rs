//! Results over time, in words.

use itertools::Itertools;

use super::{count, percent};
use crate::app::stats::{Results, Stats, Trend};
use crate::app::{AnyTerms, Flaw, Unsound};

pub const NO_RESULTS: &str = "No finished games yet. Play one with `pegboard`, and your wins, streaks and progress will show here.";

/// "Mastermind: 4 pegs, 6 colours", and what the game's moves are called.
pub fn heading(terms: AnyTerms) -> (String, &'static str) {
    let (game, rules, moves) = super::terms(terms);
    (format!("{game}: {rules}"), moves)
}

pub fn results(results: &Results, moves: &str) -> Vec<String> {
    let (played, won) = (results.played(), results.wins().len());
    let totals = (played > 0).then(|| {
        let (share, streak, longest) =
            (percent(won as f64 / played as f64), results.streak(), results.best_streak());
        format!("Played {played}, won {won} ({share}). Streak {streak}, longest {longest}.")
    });
    let speed = results.best().zip(results.mean());
    let speed = speed.map(|(best, mean)| {
        format!("A win takes {mean:.2} {moves} on average; your best is {best}.")
    });
    let apart = [(results.assisted, "assisted"), (results.practice, "practice")];
    let apart = apart
        .iter()
        .filter(|(games, _)| *games > 0)
        .map(|(games, kind)| format!("{games} {kind}"))
        .join(", ");
    let apart = (!apart.is_empty()).then(|| format!("Counted apart: {apart}."));
    let trend = (won > 0).then(|| trend(results.trend(), moves));
    [totals, speed, trend, apart].into_iter().flatten().collect()
}

fn trend(trend: Option<Trend>, moves: &str) -> String {
    let Some(Trend { wins, lately, before, clear }) = trend else {
        return "After six wins, this will say whether you are improving.".into();
    };
    let verdict = match (clear, lately < before) {
        (true, true) => "Improving",
        (true, false) => "Slower lately",
        (false, _) => "No clear change",
    };
    format!(
        "{verdict}: {lately:.1} {moves} in your last {wins} wins, {before:.1} in the {wins} before."
    )
}

/// What the totals leave out.
pub fn left_out(stats: &Stats) -> Vec<String> {
    let unfinished = (stats.unfinished > 0).then(|| {
        format!(
            "{} not counted yet.",
            count(stats.unfinished, ["unfinished game is", "unfinished games are"])
        )
    });
    let copies = (stats.copies > 0).then(|| {
        format!(
            "{} left out: a game counts once.",
            count(stats.copies, ["copy or fork is", "copies or forks are"])
        )
    });
    unfinished.into_iter().chain(copies).chain(damage(stats)).collect()
}

pub fn damage(stats: &Stats) -> Vec<String> {
    let by_flaw = stats.unsound.iter().into_group_map_by(|unsound| unsound.error.flaw());
    let tell = |(flaw, saves): (Flaw, Vec<&Unsound>)| {
        let some = saves.iter().take(5).map(|unsound| unsound.file.label()).join(", ");
        let more = if saves.len() > 5 { ", …" } else { "" };
        let saves = count(saves.len(), [&format!("{flaw} save is"), &format!("{flaw} saves are")]);
        format!("{saves} left out (number {some}{more}); `pegboard list --all` says why.")
    };
    by_flaw.into_iter().sorted_by_key(|&(flaw, _)| flaw).map(tell).collect()
}
