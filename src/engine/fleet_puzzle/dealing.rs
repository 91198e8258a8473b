//! Dealing a puzzle: a fleet, and as few of its squares as the techniques of a level need.

use itertools::Itertools;

use super::{Failure, Grid, Reason, Step};
use crate::games::battleship::{Rules, Ship, Size, Square, Squares};
use crate::games::fleet_puzzle::{
    Breach, FleetClues, Given, Piece, Sketch, Technique, usual_rules,
};
use crate::games::puzzle::Difficulty;
use crate::util::dice::Dice;

/// Rules are taken to have no puzzle of a level once so many fleets have given none.
const FLEETS: usize = 400;
/// A fleet is taken not to fit once so many tries have failed to lay it out.
const LAYOUTS: usize = 20_000;
/// Where the techniques stick, so many squares are tried, and the one that leads furthest is given.
const CANDIDATES: usize = 6;
/// A dealt puzzle supposes at most so often. Each time takes at most so many steps, which between
/// them name at most so many squares.
const SUPPOSITIONS: usize = 2;
const CHAIN: usize = 3;
const CHAIN_SQUARES: usize = 4;

/// Whether the fleet can be laid out on the grid. The dice are fixed, and so is the answer.
pub fn fits(rules: Rules) -> bool {
    lay_out(rules, &mut Dice::new("dealable", [])).is_some()
}

/// A puzzle that needs the techniques of its level, with its steps. Seeds rely on exactly these rolls.
pub fn deal(rules: Rules, level: Difficulty, dice: &mut Dice) -> Option<(FleetClues, Vec<Step>)> {
    // One seed must not give its fleet away at an easier level.
    let dice = &mut Dice::nth("fleet puzzle", dice.roll(), level as usize);
    for tried in 0..FLEETS {
        let fleet = lay_out(rules, dice)?;
        let mut dealer = Dealer { grid: Grid::new(FleetClues::counting(rules, fleet)), fleet };
        let easier = level.min(Difficulty::Medium);
        dealer.give_enough(easier, dice);
        dealer.take_back(easier);
        if level > easier {
            dealer.take_back(level);
        }
        let way = dealer.way(level, dealer.grid.clues.opening());
        let of_level =
            way.iter().filter_map(Step::technique).filter(|it| it.level() == level).count();
        // Rules that cannot keep to these aims are let off by and by.
        let (slack, is_large) = (tried / 20, rules.side() >= 8);
        let most_givens = rules.side() / 2 - 1 - usize::from(level == Difficulty::Medium) + slack;
        let least_of_level = 1 + usize::from(is_large && level == Difficulty::Medium && slack < 2);
        if of_level >= least_of_level && dealer.grid.clues.givens.len() <= most_givens {
            return Some((dealer.grid.clues, way));
        }
    }
    None
}

/// A step by a technique, in a small puzzle where nothing easier is left to do.
pub fn drill(technique: Technique, dice: &mut Dice) -> Option<(FleetClues, Step)> {
    let rules = usual_rules(Size::SMALL);
    (0..FLEETS).find_map(|_| {
        let (clues, mut way) = deal(rules, technique.level(), dice)?;
        way.retain(|step| step.technique() == Some(technique));
        way.retain(|step| !matches!(step.reason, Reason::EmptyLines(_) | Reason::WholeFleet));
        (!way.is_empty()).then(|| (clues, way.swap_remove(dice.below(way.len()))))
    })
}

/// Each ship goes to any place that the longer ones have left it.
fn lay_out(rules: Rules, dice: &mut Dice) -> Option<Squares> {
    // With its water below and to the right, a ship takes two rows of a grid that is one larger.
    let room: usize = rules.lineup.lengths().map(|length| 2 * (length + 1)).sum();
    let mut place = |fleet: Squares, length| {
        let (berths, taken) =
            (Ship::berths(length, rules.side()).iter(), fleet.with_surroundings());
        let free = berths.map(|&(_, squares)| squares).filter(|it| !it.meets(taken)).collect_vec();
        (!free.is_empty()).then(|| fleet | dice.pick(&free))
    };
    let mut tries = (0..LAYOUTS).take_while(|_| room <= (rules.side() + 1).pow(2));
    tries.find_map(|_| rules.lineup.lengths().try_fold(Squares::NONE, &mut place))
}

struct Dealer {
    grid: Grid,
    fleet: Squares,
}

impl Dealer {
    /// The steps that a player is asked to take, as far as they lead.
    fn way(&self, level: Difficulty, from: Sketch) -> Vec<Step> {
        let (mut way, mut sketch, mut suppositions) = (Vec::new(), from, 0);
        while let Some(step) = self.grid.next(&sketch, level, Some(self.fleet)) {
            if let Reason::DeadEnd { chain, failure, .. } = &step.reason {
                let squares: usize = chain.iter().map(|it| it.finds.known().len()).sum();
                // These name several ships, which takes as long to tell as a step.
                let is_long =
                    matches!(failure, Failure::NoPlace { .. } | Failure::Breach(Breach::Spare(_)));
                let steps = chain.len() + usize::from(is_long);
                suppositions += 1;
                if suppositions > SUPPOSITIONS || steps > CHAIN || squares > CHAIN_SQUARES {
                    break;
                }
            }
            sketch = step.after();
            way.push(step);
        }
        way
    }

    fn reach(&self, level: Difficulty, from: Sketch) -> Sketch {
        let from = from | self.grid.clues.opening();
        self.way(level, from).last().map_or(from, Step::after)
    }

    fn given(&self, square: Square) -> Given {
        let shape = self.fleet.contains(square).then(|| Sketch::whole(self.fleet).shape_at(square));
        Given { square, piece: shape.unwrap_or(Piece::Water) }
    }

    fn give_enough(&mut self, level: Difficulty, dice: &mut Dice) {
        let mut sketch = self.reach(level, Sketch::default());
        loop {
            // A piece of a ship tells most, and one square of water is tried for variety.
            let [ships, water] =
                [self.fleet, !self.fleet].map(|it| dice.shuffled((it & sketch.open()).iter()));
            let candidates =
                ships.into_iter().take(CANDIDATES - 1).chain(water.into_iter().take(1));
            let tried = candidates.map(|square| {
                self.grid.clues.givens.push(self.given(square));
                let reached = self.reach(level, sketch);
                (self.grid.clues.givens.pop(), reached)
            });
            let Some((given, reached)) = tried.min_by_key(|(_, it)| it.open().len()) else { break };
            self.grid.clues.givens.extend(given);
            sketch = reached;
        }
        self.grid.clues.givens.sort_unstable();
    }

    fn take_back(&mut self, level: Difficulty) {
        for nth in (0..self.grid.clues.givens.len()).rev() {
            let given = self.grid.clues.givens.remove(nth);
            if !self.reach(level, Sketch::default()).open().is_empty() {
                self.grid.clues.givens.insert(nth, given);
            }
        }
    }
}
