//! Battleship: sink the computer's hidden fleet before it sinks yours.

mod chart;
mod clue;
mod fleet;
mod layouts;
mod memory;
mod rules;
mod ship;
mod square;
#[cfg(test)]
mod tests;
mod view;
mod volley;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use chart::{Answer, Chart, Sight};
pub use clue::{Clue, Report};
pub use fleet::{BadFleet, Dock, Fleet};
pub use layouts::read_layouts;
pub use memory::Memory;
pub use rules::{BadRules, Lineup, MAX_SHIPS, Rules, SMALLEST_SIDE, Size};
pub use ship::{BadShip, Heading, LONGEST, Ship};
pub use square::{AREA, BadSquare, SIDE, SYMMETRIES, Square, Squares};
pub use view::{Exchange, View};
pub use volley::{Fired, Illegal, Volley};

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
)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    #[default]
    Classic,
    Expert,
    /// The expert, with a belief about where this player puts ships.
    Rival,
    /// A second person, at the same keyboard.
    Human,
    /// Nobody fires back, and the player has no fleet.
    Solo,
}

impl Level {
    pub const ENGINES: [Self; 3] = [Self::Classic, Self::Expert, Self::Rival];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Seat,
    /// Which of that seat's moves it was in, counted from 0.
    pub turn: usize,
    pub square: Square,
    pub result: Answer,
}

/// What is agreed before a game, apart from the fleets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terms {
    pub rules: Rules,
    pub shoot_again: bool,
    pub salvo: bool,
    pub level: Level,
}

impl Terms {
    pub fn check(self) -> Result<Self, BadRules> {
        match self {
            Self { salvo: true, shoot_again: true, .. } => Err(BadRules::SalvoAgain),
            _ if self.is_solo() && (self.salvo || self.shoot_again) => Err(BadRules::TurnsAlone),
            _ => Ok(self),
        }
    }

    pub fn is_solo(self) -> bool {
        self.level == Level::Solo
    }

    /// The same fleet to sink, with nobody firing back.
    pub fn alone(self) -> Self {
        Self { rules: self.rules, level: Level::Solo, shoot_again: false, salvo: false }
    }

    /// The rule that [`Self::alone`] drops, if there is one.
    pub fn lost_alone(self) -> Option<&'static str> {
        match self {
            Self { salvo: true, .. } => Some("a solo game has no turns, so it has no salvos"),
            Self { shoot_again: true, .. } => {
                Some("a solo game has no turns, so shooting again after a hit is left out")
            }
            _ => None,
        }
    }

    /// A salvo has a shot for each of the shooter's ships afloat.
    fn volley_size(self, home: &Chart, target: &Chart) -> usize {
        if self.salvo { home.afloat().len().min(target.untried().len()) } else { 1 }
    }
}

/// A game before its first shot. Both fleets must be legal under `terms.rules`.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub terms: Terms,
    pub name: Name,
    /// The person in the second seat, at [`Level::Human`].
    pub friend: Option<Name>,
    /// Who hid the second seat's fleet, if it came from a friend.
    pub sender: Option<Name>,
    /// In a solo game this has no ships.
    pub player: Fleet,
    /// The second seat's, whoever has it.
    pub computer: Fleet,
    /// Seeds the opponent's choices, and has nothing to do with either fleet.
    pub opponent_seed: u64,
    pub memory: Memory,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Battleship {
    setup: Setup,
    /// What each side has found out, by [`Seat`].
    charts: [Chart; 2],
    shots: Vec<Shot>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Opponent {
    pub level: Level,
    pub seed: u64,
    pub memory: Memory,
}

impl Opponent {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, memory: Memory::default() }
    }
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

    fn name(&self, seat: Seat) -> Option<Name> {
        if seat == Seat::First { Some(self.setup.name.clone()) } else { self.setup.friend.clone() }
    }

    fn moves_by(&self, seat: Seat) -> usize {
        self.shots.iter().rfind(|shot| shot.by == seat).map_or(0, |shot| shot.turn + 1)
    }

    fn check_count(&self, given: usize) -> Result<(), Illegal> {
        let wanted =
            self.setup.terms.volley_size(self.chart(self.turn().other()), self.chart(self.turn()));
        if given == wanted { Ok(()) } else { Err(Illegal::Count { wanted, given }) }
    }

    pub fn fleet(&self, owner: Seat) -> &Fleet {
        if owner == Seat::First { &self.setup.player } else { &self.setup.computer }
    }
}

impl Game for Battleship {
    const NAME: &'static str = "Battleship";
    type Terms = Terms;
    type Move = Volley;
    type Outcome = Fired;
    type Illegal = Illegal;
    type View = View;
    type Opponent = Opponent;

    fn terms(&self) -> Terms {
        self.setup.terms
    }

    fn read(&self, text: &str) -> Result<Volley, Illegal> {
        let Terms { rules, salvo, .. } = self.setup.terms;
        if !salvo {
            return Ok(Square::read(text, rules.side())?.into());
        }
        let squares = Volley::read(text, rules.side())?;
        self.check_count(squares.len()).map(|()| squares.into_iter().collect())
    }

    fn judge(&self, volley: Volley) -> Result<Fired, Illegal> {
        let (by, squares) = (self.turn(), volley.squares());
        let (chart, fleet) = (self.chart(by), self.fleet(by.other()));
        self.check_count(squares.len())?;
        squares.iter().try_for_each(|&square| chart.check(square))?;
        if let ([square], false) = (squares, self.setup.terms.salvo) {
            return Ok(Fired::Shot { by, square: *square, result: chart.answer(fleet, *square) });
        } else if let Some(&twice) = squares.iter().duplicates().next() {
            return Err(Illegal::Twice(twice));
        }
        let mut chart = chart.clone();
        Ok(Fired::Salvo {
            by,
            shots: squares.iter().map(|&it| (it, chart.fire(fleet, it))).collect(),
        })
    }

    fn apply(&mut self, fired: &Fired) {
        let (by, turn) = (self.turn(), self.moves_by(self.turn()));
        for (square, result) in fired.shots() {
            self.charts[by as usize].note(square, result);
            self.shots.push(Shot { by, turn, square, result });
        }
    }

    fn cause(fired: &Fired) -> Volley {
        fired.shots().map(|(square, _)| square).collect()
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
        self.moves_by(Seat::First)
    }

    fn turn(&self) -> Seat {
        match self.shots.last() {
            _ if self.setup.terms.is_solo() => Seat::First,
            Some(shot) if self.setup.terms.shoot_again && shot.result != Answer::Miss => shot.by,
            last => last.map_or(Seat::First, |shot| shot.by.other()),
        }
    }

    fn has_second_side(&self) -> bool {
        !self.setup.terms.is_solo()
    }

    fn opponent(&self, seat: Seat) -> Option<Opponent> {
        let Setup { terms, opponent_seed, ref memory, .. } = self.setup;
        (seat == Seat::Second && Level::ENGINES.contains(&terms.level)).then(|| Opponent {
            level: terms.level,
            seed: opponent_seed,
            memory: memory.clone(),
        })
    }

    fn credited(view: View, player: Option<Name>) -> View {
        View { player, ..view }
    }

    fn view(&self, seat: Seat, status: Status) -> View {
        View {
            player: None,
            seat,
            terms: self.setup.terms,
            studied: self.setup.memory.games(),
            name: self.name(seat).unwrap_or_else(|| "The computer".parse().unwrap_or_default()),
            sender: self.setup.sender.clone().filter(|_| seat == Seat::First),
            foe: self.name(seat.other()),
            fleet: Some(self.fleet(seat))
                .filter(|it| {
                    !it.ships().is_empty() && (status.is_over() || self.setup.friend.is_none())
                })
                .cloned(),
            home: self.chart(seat.other()).clone(),
            target: self.chart(seat).clone(),
            shots: self.shots.clone(),
            status,
            enemy: status.is_over().then(|| self.fleet(seat.other()).clone()),
        }
    }
}
