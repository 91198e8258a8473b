//! Results over time, in words.

use itertools::Itertools;

use super::{Words, count, percent};
use crate::app::stats::{Record, Stats, Trend};
use crate::games::{AnyGame, AnyTerms, Battleship, Mastermind};
use crate::saves::Place;

pub const NO_RESULTS: &str = "No finished games yet. Play one with `pegboard`, and your wins, streaks and progress will show here.";

/// "Mastermind: 4 pegs, 6 colours", and what the game's moves are called.
pub fn heading(terms: &AnyTerms) -> (String, &'static str) {
    fn of<G: Words>(terms: G::Terms) -> (String, &'static str) {
        (format!("{}: {}", G::NAME, G::rules(terms)), G::MOVE[1])
    }
    match *terms {
        AnyGame::Mastermind(terms) => of::<Mastermind>(terms),
        AnyGame::Battleship(terms) => of::<Battleship>(terms),
    }
}

pub fn record(record: &Record, moves: &str) -> Vec<String> {
    let (played, won) = (record.played(), record.wins().len());
    let results = (played > 0).then(|| {
        let (share, streak, longest) =
            (percent(won as f64 / played as f64), record.streak(), record.best_streak());
        format!("Played {played}, won {won} ({share}). Streak {streak}, longest {longest}.")
    });
    let speed = record.best().zip(record.mean());
    let speed = speed.map(|(best, mean)| {
        format!("A win takes {mean:.2} {moves} on average; your best is {best}.")
    });
    let apart = [(record.assisted, "assisted"), (record.practice, "practice")];
    let apart = apart
        .iter()
        .filter(|(games, _)| *games > 0)
        .map(|(games, kind)| format!("{games} {kind}"))
        .join(", ");
    let apart = (!apart.is_empty()).then(|| format!("Counted apart: {apart}."));
    let trend = (won > 0).then(|| trend(record.trend(), moves));
    [results, speed, trend, apart].into_iter().flatten().collect()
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
    unfinished.into_iter().chain(damage(stats)).collect()
}

pub fn damage(stats: &Stats) -> Option<String> {
    let some = stats.damaged.iter().take(5).map(Place::label).join(", ");
    let more = if stats.damaged.len() > 5 { ", …" } else { "" };
    let saves = count(stats.damaged.len(), ["damaged save is", "damaged saves are"]);
    (!some.is_empty())
        .then(|| format!("{saves} left out (number {some}{more}); `pegboard list --all` says why."))
}
