//! The odds for a game on a real table, from clues that may well contradict each other.

use std::str::FromStr;

use itertools::Itertools;

use super::odds::{self, Odds};
use crate::games::battleship::{Answer, BadShip, Chart, Rules, Ship};
use crate::util::plain::{folded, quoted};

/// A square or a run of squares, and what is known of it.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display)]
#[display("{place}={answer}")]
pub struct Clue {
    place: Ship,
    answer: Answer,
}

#[derive(Debug, thiserror::Error)]
pub enum BadClue {
    #[error("{0} is not a clue; type such as A1=miss, B2=hit or C3-C5=sunk")]
    Notation(String),
    #[error(transparent)]
    Place(BadShip),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Conflict {
    #[error("{0} conflicts with {1}")]
    Pair(Clue, Clue),
    #[error("{0} does not fit the fleet: no ship of length {length} is left", length = .0.place.length())]
    NoSuchShip(Clue),
    #[error("{0} conflicts with the other clues: no fleet fits them all")]
    Others(Clue),
}

impl FromStr for Clue {
    type Err = BadClue;

    fn from_str(text: &str) -> Result<Self, BadClue> {
        let (plain, notation) = (folded(text), || BadClue::Notation(quoted(text)));
        let (place, answer) = plain.split_once('=').ok_or_else(notation)?;
        let place = place.parse().map_err(|bad| match bad {
            BadShip::Notation(_) => notation(),
            bad => BadClue::Place(bad),
        })?;
        let answer = match answer.trim() {
            "miss" => Answer::Miss,
            "hit" => Answer::Hit,
            "sunk" => Answer::Sunk(place),
            _ => return Err(notation()),
        };
        Ok(Self { place, answer })
    }
}

impl Clue {
    fn contradicts(self, other: Self, rules: Rules) -> bool {
        let (here, there) = (self.place.squares(), other.place.squares());
        match (self.answer, other.answer) {
            (Answer::Sunk(_), Answer::Sunk(_)) => rules.claim(here).meets(there),
            (Answer::Miss, Answer::Miss) => false,
            (Answer::Miss, _) | (_, Answer::Miss) => here.meets(there),
            _ => false,
        }
    }
}

/// The chart that the clues make, and its odds: `exact` ones however long they take, if asked.
pub fn solve(rules: Rules, clues: &[Clue], exact: bool) -> Result<(Chart, Odds), Conflict> {
    // With the wrecks first, each further clue can only rule fleets out.
    let wrecks_first = clues.iter().sorted_by_key(|clue| !matches!(clue.answer, Answer::Sunk(_)));
    let (mut clues, mut charts) = (Vec::<Clue>::new(), Vec::new());
    let mut chart = Chart::new(rules);
    for &clue in wrecks_first {
        if clues.contains(&clue) {
            continue;
        } else if let Some(&other) = clues.iter().find(|other| clue.contradicts(**other, rules)) {
            return Err(Conflict::Pair(clue, other));
        }
        match clue.answer {
            Answer::Sunk(ship) if !chart.afloat().contains(&ship.length()) => {
                return Err(Conflict::NoSuchShip(clue));
            }
            Answer::Sunk(ship) => chart.note(ship.bow(), clue.answer),
            _ => clue.place.squares().iter().for_each(|square| chart.note(square, clue.answer)),
        }
        clues.push(clue);
        charts.push(chart.clone());
    }
    match Odds::new(&chart, if exact { usize::MAX } else { odds::FUEL }) {
        Some(odds) => Ok((chart, odds)),
        None => {
            let fits = |chart: &Chart| Odds::new(chart, 0).is_some();
            Err(Conflict::Others(clues[charts[..charts.len() - 1].partition_point(fits)]))
        }
    }
}
