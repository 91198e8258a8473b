//! Battleship: sink the computer's hidden fleet before it sinks yours.

mod chart;
mod clue;
mod fleet;
mod layouts;
mod ship;
mod square;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use chart::{Answer, Chart, Mark};
pub use clue::Clue;
pub use fleet::{BadFleet, Dock, Fleet, Lineup, Rules};
pub use layouts::read_layouts;
pub use ship::{BadShip, Heading, LONGEST, Ship};
pub use square::{AREA, BadSquare, SIDE, Square, Squares, TURNS};

use super::game::{Game, Seat, Status};
use crate::util::plain::Name;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    #[default]
    Classic,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub by: Seat,
    pub square: Square,
    pub result: Answer,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Illegal {
    #[error(transparent)]
    Square(#[from] BadSquare),
    #[error("{0} has already been tried")]
    Tried(Square),
}

/// What is agreed before a game, apart from the fleets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terms {
    pub rules: Rules,
    pub shoot_again: bool,
    pub level: Level,
}

/// A game before its first shot. Both fleets must be legal under `terms.rules`.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub terms: Terms,
    pub name: Name,
    pub player: Fleet,
    pub computer: Fleet,
    /// Seeds the opponent's choices, and has nothing to do with either fleet.
    pub opponent_seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Battleship {
    setup: Setup,
    /// What each side has found out, by [`Seat`].
    charts: [Chart; 2],
    shots: Vec<Shot>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub seat: Seat,
    pub terms: Terms,
    pub name: Name,
    pub fleet: Fleet,
    /// The other seat's shots at this one's fleet.
    pub home: Chart,
    /// This seat's shots at the other's fleet.
    pub target: Chart,
    /// Both sides' shots, oldest first.
    pub shots: Vec<Shot>,
    pub status: Status,
    /// Known once the game is over.
    pub enemy: Option<Fleet>,
}

impl View {
    /// Each shot of this seat's, followed by the other's replies to it.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &[Shot]> {
        self.shots.chunk_by(|_, next| next.by != self.seat).filter(|shots| shots[0].by == self.seat)
    }

    pub fn last_move(&self) -> &[Shot] {
        self.moves().next_back().unwrap_or_default()
    }

    /// Where a side fired in the last move.
    pub fn last_shots(&self, by: Seat) -> Squares {
        self.last_move().iter().filter(|shot| shot.by == by).map(|shot| shot.square).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opponent {
    pub level: Level,
    pub seed: u64,
}

impl Battleship {
    pub fn new(setup: Setup) -> Self {
        let chart = Chart::new(setup.terms.rules);
        Self { setup, charts: [chart.clone(), chart], shots: Vec::new() }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    fn chart(&self, shooter: Seat) -> &Chart {
        &self.charts[shooter as usize]
    }

    fn fleet(&self, owner: Seat) -> &Fleet {
        if owner == Seat::First { &self.setup.player } else { &self.setup.computer }
    }
}

impl Game for Battleship {
    const NAME: &'static str = "Battleship";
    type Terms = Terms;
    type Move = Square;
    type Outcome = Shot;
    type Illegal = Illegal;
    type View = View;
    type Opponent = Opponent;

    fn terms(&self) -> Terms {
        self.setup.terms
    }

    fn read(&self, text: &str) -> Result<Square, Illegal> {
        Ok(text.parse()?)
    }

    fn judge(&self, square: Square) -> Result<Shot, Illegal> {
        let by = self.turn();
        if !self.chart(by).untried().contains(square) {
            return Err(Illegal::Tried(square));
        }
        Ok(Shot { by, square, result: self.chart(by).answer(self.fleet(by.other()), square) })
    }

    fn apply(&mut self, shot: Shot) {
        self.charts[shot.by as usize].note(shot.square, shot.result);
        self.shots.push(shot);
    }

    fn cause(shot: Shot) -> Square {
        shot.square
    }

    fn status(&self) -> Status {
        if self.chart(Seat::First).all_sunk() {
            Status::Won
        } else if self.chart(Seat::Second).all_sunk() {
            Status::Lost
        } else {
            Status::Unfinished
        }
    }

    fn moves(&self) -> usize {
        AREA - self.chart(Seat::First).untried().len()
    }

    fn turn(&self) -> Seat {
        match self.shots.last() {
            Some(shot) if self.setup.terms.shoot_again && shot.result != Answer::Miss => shot.by,
            last => last.map_or(Seat::First, |shot| shot.by.other()),
        }
    }

    fn opponent(&self, seat: Seat) -> Option<Opponent> {
        let Setup { terms, opponent_seed, .. } = self.setup;
        (seat == Seat::Second).then_some(Opponent { level: terms.level, seed: opponent_seed })
    }

    fn view(&self, seat: Seat, status: Status) -> View {
        View {
            seat,
            terms: self.setup.terms,
            name: self.setup.name.clone(),
            fleet: self.fleet(seat).clone(),
            home: self.chart(seat.other()).clone(),
            target: self.chart(seat).clone(),
            shots: self.shots.clone(),
            status,
            enemy: status.is_over().then(|| self.fleet(seat.other()).clone()),
        }
    }
}
