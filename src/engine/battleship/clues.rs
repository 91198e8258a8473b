//! The odds for a game on a real table, from clues that may well contradict each other.

use itertools::Itertools;

use super::odds::{self, Odds};
use crate::games::battleship::{Chart, Clue, Rules};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Conflict {
    #[error("{0} conflicts with {1}")]
    Pair(Clue, Clue),
    #[error("{0} does not fit the fleet: no ship of length {length} is left", length = .0.place.length())]
    NoSuchShip(Clue),
    #[error("{0} conflicts with the other clues: no fleet fits them all")]
    Others(Clue),
    #[error("{0} is off the grid")]
    Outside(Clue),
    #[error("no fleet fits this grid")]
    NoFleet,
    #[error("there are too many ways to count them all exactly")]
    TooMany,
}

/// The chart that the clues make, and its odds: `exact` ones however long they take, if asked.
pub fn solve(rules: Rules, clues: &[Clue], exact: bool) -> Result<(Chart, Odds), Conflict> {
    // With the wrecks first, each further clue can only rule fleets out.
    let wrecks_first = clues.iter().sorted_by_key(|clue| !clue.is_wreck());
    let (mut clues, mut charts) = (Vec::<Clue>::new(), Vec::new());
    let mut chart = Chart::new(rules);
    for &clue in wrecks_first {
        if clues.contains(&clue) {
            continue;
        } else if !clue.place.squares().within(rules.grid()) {
            return Err(Conflict::Outside(clue));
        } else if let Some(&other) = clues.iter().find(|other| clue.contradicts(**other, rules)) {
            return Err(Conflict::Pair(clue, other));
        }
        if clue.is_wreck() && !chart.afloat().contains(&clue.place.length()) {
            return Err(Conflict::NoSuchShip(clue));
        }
        chart.note_clue(clue);
        clues.push(clue);
        charts.push(chart.clone());
    }
    match Odds::new(&chart, if exact { odds::MOST_FUEL } else { odds::FUEL }) {
        Some(odds) if exact && !odds.is_exact() => Err(Conflict::TooMany),
        None if clues.is_empty() => Err(Conflict::NoFleet),
        Some(odds) => Ok((chart, odds)),
        None => {
            let fits = |chart: &Chart| Odds::new(chart, 0).is_some();
            Err(Conflict::Others(clues[charts[..charts.len() - 1].partition_point(fits)]))
        }
    }
}
