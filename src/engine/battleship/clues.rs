//! The odds for a game on a real table, from clues that may well contradict each other.

use itertools::Itertools;

use super::odds::{self, Odds};
use crate::games::battleship::{Answer, Chart, Clue, Report, Rules, Ship, Square, Squares};
use crate::util::order::InOrder;

/// So many ways of placing the ships that sank are weighed.
const MOST_READINGS: usize = 200;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Conflict {
    #[error("{0} conflicts with {1}")]
    Pair(Report, Report),
    #[error("{0} does not fit the fleet: no ship of length {1} is left")]
    NoSuchShip(Report, usize),
    #[error("{0} conflicts with the other clues: no fleet fits them all")]
    Others(Clue),
    #[error("{0} is off the grid")]
    Outside(Report),
    #[error(
        "{0} conflicts with what is known: no ship can lie on just that square and hits that are listed before it"
    )]
    NothingSank(Report),
    #[error(
        "the ships that sank can lie in too many ways; give the squares of one, such as C3-C5=sunk"
    )]
    TooVague,
    #[error("{0}; {1}=sunk is a ship of one square, and {1}=sank is a shot that sank any ship")]
    NoSingle(Box<Self>, Square),
    #[error("no fleet fits this grid")]
    NoFleet,
    #[error("there are too many ways to count them all exactly")]
    TooMany,
}

/// The chart that the reports make, and its odds: `exact` ones however long they take, if asked.
pub fn solve(rules: Rules, reports: &[Report], exact: bool) -> Result<(Chart, Odds), Conflict> {
    let (mut known, mut hits, mut singles) = (Vec::new(), Squares::NONE, Squares::NONE);
    let mut sinkings = Vec::new();
    let reports = reports.iter().copied().unique_by(Report::to_string).collect_vec();
    for &report in &reports {
        let clue = match report {
            Report::Known(clue) => clue,
            Report::Sank(_, Some(length)) if !rules.lineup.lengths().contains(&length) => {
                return Err(Conflict::NoSuchShip(report, length));
            }
            Report::Sank(square, length) => {
                sinkings.push((report, sunk_by(square, length, hits, rules)));
                Clue { place: square.into(), answer: Answer::Hit }
            }
        };
        let squares = clue.place.squares();
        squares.within(rules.grid()).then_some(()).ok_or(Conflict::Outside(report))?;
        match clue.answer {
            Answer::Hit => hits |= squares,
            Answer::Sunk(_) if squares.len() == 1 => singles |= squares,
            _ => {}
        }
        known.push(clue);
    }
    // A shot that sank is weighed as a hit, and must be named as it was typed.
    let as_typed = |weighed| {
        let typed = known.iter().zip(&reports).find(|(clue, _)| Report::Known(**clue) == weighed);
        typed.map_or(weighed, |(_, &report)| report)
    };
    weigh(rules, &known, &sinkings, exact).map_err(|conflict| {
        let conflict = match conflict {
            Conflict::Pair(one, other) => Conflict::Pair(as_typed(one), as_typed(other)),
            _ => conflict,
        };
        let suspect = match conflict {
            Conflict::NoSuchShip(Report::Known(clue), _) => singles & clue.place.squares(),
            Conflict::TooMany | Conflict::TooVague => Squares::NONE,
            _ => singles & hits.neighbours(),
        };
        match suspect.iter().next() {
            Some(square) => Conflict::NoSingle(conflict.into(), square),
            None => conflict,
        }
    })
}

/// The ships that a shot can have sunk, after these hits.
fn sunk_by(square: Square, length: Option<usize>, hits: Squares, rules: Rules) -> Vec<Clue> {
    let lengths =
        rules.lineup.lengths().dedup().filter(|&it| length.is_none_or(|length| length == it));
    let berths = lengths.flat_map(|length| Ship::berths(length, rules.side()));
    let sunk = berths
        .filter(|(_, squares)| squares.contains(square) && squares.within(hits | square.into()));
    sunk.map(|&(place, _)| Clue { place, answer: Answer::Sunk(place) }).collect()
}

/// Each way that the sunk ships can lie is a chart of its own, and counts by the fleets that fit it.
fn weigh(
    rules: Rules,
    known: &[Clue],
    sinkings: &[(Report, Vec<Clue>)],
    exact: bool,
) -> Result<(Chart, Odds), Conflict> {
    let mut readings = vec![known.to_vec()];
    for (report, wrecks) in sinkings {
        let with = |(clues, &wreck): (&Vec<Clue>, &Clue)| [&clues[..], &[wreck]].concat();
        let extended = readings.iter().cartesian_product(wrecks).map(with);
        let sound = extended.filter(|clues| charts(rules, clues).is_ok()).collect_vec();
        if sound.is_empty() || sound.len() > MOST_READINGS {
            charts(rules, known)?;
            return Err(if sound.is_empty() {
                Conflict::NothingSank(*report)
            } else {
                Conflict::TooVague
            });
        }
        readings = sound;
    }
    // Only counts can be weighed against each other.
    let solved = readings.iter().map(|clues| odds_of(rules, clues, exact || readings.len() > 1));
    let (fitting, conflicts): (Vec<_>, Vec<_>) = solved.partition_result();
    if conflicts.contains(&Conflict::TooMany) {
        return Err(if readings.len() > 1 { Conflict::TooVague } else { Conflict::TooMany });
    }
    let (charts, odds): (Vec<_>, Vec<_>) = fitting.into_iter().unzip();
    let Some(mut chart) = charts.first().cloned() else {
        return Err(match (conflicts.into_iter().next(), sinkings.last()) {
            (Some(Conflict::Others(clue)), Some((report, _)))
                if readings.len() > 1 || !known.contains(&clue) =>
            {
                Conflict::NothingSank(*report)
            }
            (conflict, _) => conflict.unwrap_or(Conflict::NoFleet),
        });
    };
    chart.sunk.retain(|ship| charts.iter().all(|it| it.sunk.contains(ship)));
    Ok((chart, Odds::of_either(odds)))
}

/// Each clue, and the chart as far as that one.
fn charts(rules: Rules, clues: &[Clue]) -> Result<(Vec<Clue>, Vec<Chart>), Conflict> {
    // With the wrecks first, each further clue can only rule fleets out.
    let wrecks_first = clues.iter().in_order_of(|clue| !clue.is_wreck());
    let (mut clues, mut charts) = (Vec::<Clue>::new(), Vec::new());
    let mut chart = Chart::new(rules);
    for &clue in wrecks_first {
        if clues.contains(&clue) {
            continue;
        } else if let Some(&other) = clues.iter().find(|other| clue.contradicts(**other, rules)) {
            return Err(Conflict::Pair(Report::Known(clue), Report::Known(other)));
        }
        if clue.is_wreck() && !chart.afloat().contains(&clue.place.length()) {
            return Err(Conflict::NoSuchShip(Report::Known(clue), clue.place.length()));
        }
        chart.note_clue(clue);
        clues.push(clue);
        charts.push(chart.clone());
    }
    Ok((clues, charts))
}

fn odds_of(rules: Rules, clues: &[Clue], exact: bool) -> Result<(Chart, Odds), Conflict> {
    let (clues, charts) = charts(rules, clues)?;
    let chart = charts.last().cloned().unwrap_or_else(|| Chart::new(rules));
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
