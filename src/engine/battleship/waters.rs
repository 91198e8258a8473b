//! Where the ships still afloat could lie, each on its own.

use crate::games::battleship::{AREA, Chart, LONGEST, Rules, Ship, Squares};

#[derive(Clone, Copy)]
pub struct Berth {
    pub ship: Ship,
    pub length: usize,
    pub squares: Squares,
    /// Where no other ship may lie, if one lies here.
    pub claim: Squares,
}

impl Berth {
    pub fn new(rules: Rules, ship: Ship, squares: Squares) -> Self {
        Self { ship, length: ship.length(), squares, claim: rules.claim(squares) }
    }
}

/// The problem that a chart poses: put these ships in these berths, apart, covering every wound.
#[derive(Clone)]
pub struct Waters {
    /// The lengths to place, longest first.
    pub ships: Vec<usize>,
    /// By length, and then by bow in reading order.
    pub berths: Vec<Berth>,
    pub wounds: Squares,
    pub edge: Squares,
}

impl Waters {
    pub fn new(chart: &Chart, ships: Vec<usize>) -> Self {
        Self::with_berths(chart, ships, Self::has_room(chart))
    }

    pub fn with_berths(chart: &Chart, ships: Vec<usize>, is_open: impl Fn(&Berth) -> bool) -> Self {
        let rules = chart.rules;
        let lengths = (1..=LONGEST).filter(|length| ships.contains(length));
        let all = lengths.flat_map(|length| Ship::berths(length, rules.side()));
        let all = all.map(|&(ship, squares)| Berth::new(rules, ship, squares));
        Self {
            berths: all.filter(is_open).collect(),
            ships,
            wounds: chart.wounds(),
            edge: rules.edge(),
        }
    }

    /// Whether a ship that is afloat could lie in a berth.
    pub fn has_room(chart: &Chart) -> impl Fn(&Berth) -> bool + use<> {
        let (is_clear, wounds) = (Self::is_clear(chart), chart.wounds());
        // A ship lying wholly on hits would have been announced as sunk.
        move |berth| is_clear(berth) && !berth.squares.within(wounds)
    }

    /// Whether no miss, wreck or other ship's wound is in a berth's way.
    pub fn is_clear(chart: &Chart) -> impl Fn(&Berth) -> bool + use<> {
        let (rules, wounds) = (chart.rules, chart.wounds());
        let room = rules.grid() - (chart.misses | rules.claim(chart.wrecks()));
        move |&Berth { squares, claim, .. }| {
            squares.within(room) && !(claim - squares).meets(wounds)
        }
    }

    /// For each square, the sum of the values of the berths on it.
    pub fn spread(&self, values: impl IntoIterator<Item = f64>) -> [f64; AREA] {
        let mut sums = [0.0; AREA];
        for (berth, value) in self.berths.iter().zip(values) {
            berth.squares.iter().for_each(|square| sums[square.index()] += value);
        }
        sums
    }
}

/// How many times over a fleet counts for having a ship on these squares.
pub fn worth(ship: Squares, edge: Squares, lean: usize) -> usize {
    if ship.within(edge) { lean } else { 1 }
}
