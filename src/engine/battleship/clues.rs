//! The odds for a game on a real table, from clues that may well contradict each other.

use itertools::Itertools;

use super::odds::{self, Odds};
use super::sinkings::{self, Sinking};
use crate::games::battleship::{Answer, Chart, Clue, Report, Rules, Square, Squares};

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
    #[error("{0}; {1}=sunk is a ship of one square, and {1}=sank is a shot that sank any ship")]
    NoSingle(Box<Self>, Square),
    #[error("no fleet fits this grid")]
    NoFleet,
    #[error("there are too many ways to count them all exactly")]
    TooMany,
}

/// What the reports tell, as far as some one of them.
#[derive(Clone)]
struct Told {
    /// It has a shot that sank as a hit.
    chart: Chart,
    sinkings: Vec<Sinking>,
}

/// The chart that the reports make, and its odds: `exact` ones however long they take, if asked.
pub fn solve(rules: Rules, reports: &[Report], exact: bool) -> Result<(Chart, Odds), Conflict> {
    for &report in reports {
        if let Report::Sank(_, Some(length)) = report
            && !rules.lineup.lengths().contains(&length)
        {
            return Err(Conflict::NoSuchShip(report, length));
        } else if !as_clue(report).place.squares().within(rules.grid()) {
            return Err(Conflict::Outside(report));
        }
    }
    let reports = reports.iter().copied().unique_by(Report::to_string).collect_vec();
    weigh(rules, &reports, exact).map_err(|conflict| with_remedy(conflict, &reports))
}

/// A shot that sank is at least a hit.
fn as_clue(report: Report) -> Clue {
    match report {
        Report::Known(clue) => clue,
        Report::Sank(square, _) => Clue { place: square.into(), answer: Answer::Hit },
    }
}

fn squares_of(reports: &[Report], is_wanted: impl Fn(Clue) -> bool) -> Squares {
    let clues = reports.iter().copied().map(as_clue);
    clues.filter(|&clue| is_wanted(clue)).map(|clue| clue.place).collect()
}

fn hits_in(reports: &[Report]) -> Squares {
    squares_of(reports, |clue| clue.answer == Answer::Hit)
}

/// A ship of one square that makes no sense is mostly a slip for `sank`.
fn with_remedy(conflict: Conflict, reports: &[Report]) -> Conflict {
    let singles = squares_of(reports, |clue| clue.is_wreck() && clue.place.length() == 1);
    let suspects = match conflict {
        Conflict::NoSuchShip(Report::Known(clue), _) => singles & clue.place.squares(),
        Conflict::TooMany => Squares::NONE,
        _ => singles & hits_in(reports).neighbours(),
    };
    match suspects.iter().next() {
        Some(square) => Conflict::NoSingle(conflict.into(), square),
        None => conflict,
    }
}

fn weigh(rules: Rules, reports: &[Report], exact: bool) -> Result<(Chart, Odds), Conflict> {
    // With the wrecks first, each further report can only rule fleets out.
    let reports =
        reports.iter().copied().sorted_by_key(|&it| !as_clue(it).is_wreck()).collect_vec();
    let stages = stages(rules, &reports)?;
    let all = &stages[reports.len()];
    let fuel = match exact {
        true => odds::MOST_FUEL,
        false if all.sinkings.is_empty() => odds::FUEL,
        false => odds::LAST_FUEL,
    };
    match all.odds(fuel) {
        Some((_, odds)) if exact && !odds.is_exact() => Err(Conflict::TooMany),
        Some(solved) => Ok(solved),
        None if reports.is_empty() => Err(Conflict::NoFleet),
        None => {
            let fitting = stages[1..reports.len()].partition_point(|it| it.odds(0).is_some());
            Err(match reports[fitting] {
                Report::Known(clue) => Conflict::Others(clue),
                sank => Conflict::NothingSank(sank),
            })
        }
    }
}

/// What is told before the first report, and after each.
fn stages(rules: Rules, reports: &[Report]) -> Result<Vec<Told>, Conflict> {
    let mut told = Told { chart: Chart::new(rules), sinkings: Vec::new() };
    let mut stages = vec![told.clone()];
    for (nth, &report) in reports.iter().enumerate() {
        let clue = as_clue(report);
        let is_against = |other: &&Report| clue.contradicts(as_clue(**other), rules);
        if let Some(&other) = reports[..nth].iter().find(is_against) {
            return Err(Conflict::Pair(report, other));
        } else if clue.is_wreck() && !told.chart.afloat().contains(&clue.place.length()) {
            return Err(Conflict::NoSuchShip(report, clue.place.length()));
        }
        told.chart.note_clue(clue);
        if let Report::Sank(square, length) = report {
            told.sinkings.push(Sinking { square, length, hits: told.chart.hits });
        }
        stages.push(told.clone());
    }
    Ok(stages)
}

impl Told {
    /// With a chart that has every wreck whose squares are certain. `None` if no fleet fits.
    fn odds(&self, fuel: usize) -> Option<(Chart, Odds)> {
        let mut chart = self.chart.clone();
        if self.sinkings.is_empty() {
            return Odds::new(&chart, fuel).map(|odds| (chart, odds));
        }
        let (odds, wrecks) = sinkings::odds(&chart, &self.sinkings, fuel)?;
        chart.sunk.extend(wrecks);
        Some((chart, odds))
    }
}
