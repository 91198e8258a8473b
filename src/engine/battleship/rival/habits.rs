//! The kinds of habit, and the style that each reads from a player's fleets.

use itertools::{Itertools, iproduct};

use super::placing_style::{PlacingStyle, SLOTS, slot};
use crate::engine::battleship::waters::{Berth, Waters};
use crate::games::battleship::{AREA, Fleet, Heading, Rules, SIDE, Ship, Square, Squares};

/// How much a fleet counts, beside the one after it.
pub const FADING: f64 = 0.92;
/// Older fleets than this have faded away.
const LASTING: usize = 30;
/// How many of the newest fleets mark out a region, and how a berth outside it is liked.
const REGION_FLEETS: usize = 12;
const STRAYING: f64 = 0.01;
/// In a fleet that is a little changed: the chance that a ship stays, and that it moves far.
const STAYS: f64 = 0.6;
pub const LEAVES: f64 = 0.15;
/// How many ships' worth of chance is mixed into each count.
const DOUBT: f64 = 4.0;
/// How many fleets' worth of chance is mixed into the count for a favourite square.
const FAVOURITE_DOUBT: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    /// Every fleet alike.
    Chance,
    /// As people in general do.
    People,
    Direction,
    /// How far from the edge.
    Depth,
    /// Which rows and columns.
    Lines,
    Region,
    Squares,
    /// One square that nearly always has a ship.
    Favourite,
    /// Each ship near where one like it has been.
    Places,
    /// Direction, depth and squares together.
    Several,
    /// A whole fleet again.
    Again,
    /// The same, turned or mirrored.
    Mirrored,
    /// Either of those, a little changed.
    Altered,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spacing {
    Any,
    Apart,
    Packed,
}

impl Spacing {
    pub(super) fn closeness(self) -> f64 {
        match self {
            Self::Any => 1.0,
            Self::Apart => 0.02,
            Self::Packed => 8.0,
        }
    }
}

/// A player's fleets so far, oldest first, with the empty grid that they lay on.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub rules: Rules,
    pub open: &'a Waters,
    pub people: &'a PlacingStyle,
    pub fleets: &'a [Fleet],
}

impl Past<'_> {
    /// Of a habit that is about single ships.
    pub fn style(self, habit: Habit) -> PlacingStyle {
        let side = self.rules.side();
        let depth = |at: Square| {
            [at.row(), at.column()].map(|line| line.min(side - 1 - line)).into_iter().min()
        };
        match habit {
            Habit::People => self.people.clone(),
            Habit::Direction => self.by_kind(|berth| {
                usize::from(berth.ship.is_down()) + 2 * usize::from(berth.length == 1)
            }),
            Habit::Depth => self.by_kind(|berth| {
                let depths = || berth.squares.iter().filter_map(depth);
                2 * depths().min().unwrap_or(0) + usize::from(depths().min() == depths().max())
            }),
            Habit::Lines => self.by_kind(|Berth { ship, .. }| {
                if ship.is_down() { SIDE + ship.bow().column() } else { ship.bow().row() }
            }),
            Habit::Region => self.region(),
            Habit::Squares => self.squares(),
            Habit::Favourite => self.through_favourite(),
            Habit::Places => self.places(),
            Habit::Several => {
                let parts =
                    [Habit::Direction, Habit::Depth, Habit::Squares].map(|part| self.style(part));
                PlacingStyle::new(self.open, |berth| {
                    let [direction, depth, squares] =
                        parts.each_ref().map(|part| part.of(berth.ship));
                    direction * depth.sqrt() * squares
                })
            }
            Habit::Chance | Habit::Again | Habit::Mirrored | Habit::Altered => {
                PlacingStyle::new(self.open, |_| 1.0)
            }
        }
    }

    /// Each ship placed, and how much it still counts.
    fn ships(self) -> impl Iterator<Item = (Berth, f64)> {
        let counts = std::iter::successors(Some(1.0), |count| Some(count * FADING));
        self.fleets.iter().rev().take(LASTING).zip(counts).flat_map(move |(fleet, count)| {
            fleet
                .ships()
                .iter()
                .map(move |&ship| (Berth::new(self.rules, ship, ship.squares()), count))
        })
    }

    /// Likes each kind of berth by how much oftener than by chance it was used.
    fn by_kind(self, kind: impl Fn(&Berth) -> usize) -> PlacingStyle {
        let (mut used, mut by_chance) = ([0.0; 2 * SIDE], [0.0; 2 * SIDE]);
        self.ships().for_each(|(berth, count)| used[kind(&berth)] += count);
        let shares = self.style(Habit::Chance).alone(self.open);
        self.open
            .berths
            .iter()
            .zip(shares)
            .for_each(|(berth, share)| by_chance[kind(berth)] += share);
        let doubt = DOUBT / self.open.ships.len() as f64;
        PlacingStyle::new(self.open, |berth| used[kind(berth)] / by_chance[kind(berth)] + doubt)
    }

    fn region(self) -> PlacingStyle {
        let used: Squares =
            self.fleets.iter().rev().take(REGION_FLEETS).map(Fleet::squares).collect();
        let span =
            |line: fn(Square) -> usize| used.iter().map(line).min()..=used.iter().map(line).max();
        let (rows, columns) = (span(Square::row), span(Square::column));
        let is_inside =
            |at: &Square| rows.contains(&Some(at.row())) && columns.contains(&Some(at.column()));
        let region: Squares = Square::all().filter(is_inside).collect();
        PlacingStyle::new(
            self.open,
            |berth| if berth.squares.within(region) { 1.0 } else { STRAYING },
        )
    }

    /// A berth is liked as its least used squares are, each with its neighbours to steady the count.
    fn squares(self) -> PlacingStyle {
        let mut used = [0.0; AREA];
        for (berth, count) in self.ships() {
            berth.squares.iter().for_each(|at| used[at.index()] += count);
        }
        let by_chance = self.open.spread(self.style(Habit::Chance).alone(self.open));
        let around = |counts: &[f64; AREA], at: Square| {
            let neighbours = Squares::from(at).neighbours().iter().map(|it| counts[it.index()]);
            counts[at.index()] + neighbours.sum::<f64>() / 4.0
        };
        let doubt = DOUBT / self.open.ships.len() as f64;
        let rarity: Vec<f64> = Square::all()
            .map(|at| 1.0 / (around(&used, at) / around(&by_chance, at) + doubt))
            .collect();
        PlacingStyle::new(self.open, |berth| {
            let liking = berth.length as f64
                / berth.squares.iter().map(|at| rarity[at.index()]).sum::<f64>();
            liking * liking.sqrt()
        })
    }

    /// The square whose odds of having a ship have been the furthest above chance, and by what factor.
    pub fn favourite(self) -> (Square, f64) {
        let counts = std::iter::successors(Some(1.0), |count| Some(count * FADING));
        let fleets =
            self.fleets.iter().rev().take(LASTING).map(Fleet::squares).zip(counts).collect_vec();
        let by_chance = self.open.spread(self.style(Habit::Chance).alone(self.open));
        let factor = |at: Square| {
            let sum = |has| {
                fleets.iter().filter(|it| it.0.contains(at) == has).map(|it| it.1).sum::<f64>()
            };
            let (chance, used, spared) =
                (by_chance[at.index()].clamp(0.01, 0.99), sum(true), sum(false));
            (used / chance + FAVOURITE_DOUBT) / (spared / (1.0 - chance) + FAVOURITE_DOUBT)
        };
        let each = Squares::grid(self.rules.side()).iter().map(|at| (at, factor(at)));
        each.max_by(|a, b| a.1.total_cmp(&b.1)).expect("a grid has squares")
    }

    fn through_favourite(self) -> PlacingStyle {
        let (square, factor) = self.favourite();
        PlacingStyle::new(
            self.open,
            |berth| if berth.squares.contains(square) { factor } else { 1.0 },
        )
    }

    fn places(self) -> PlacingStyle {
        let mut used = vec![0.0; SLOTS];
        for (berth, count) in self.ships() {
            nearby(berth.ship).for_each(|(ship, share)| used[slot(ship)] += count * share);
        }
        PlacingStyle::new(self.open, |berth| used[slot(berth.ship)] + 1.0 / AREA as f64)
    }
}

/// Where a ship may lie next time, each place with its share: mostly there, or else a step away.
pub fn nearby(ship: Ship) -> impl Iterator<Item = (Ship, f64)> {
    let [own, other] = if ship.is_down() {
        [Heading::Down, Heading::Across]
    } else {
        [Heading::Across, Heading::Down]
    };
    let steps = iproduct!(-1..=1, -1..=1).map(move |step| (step, own)).chain([((0, 0), other)]);
    steps.filter_map(move |((down, right), heading)| {
        let moved = Ship::heading(ship.bow().step(down, right)?, heading, ship.length()).ok()?;
        Some((
            moved,
            if (down, right, heading) == (0, 0, own) {
                STAYS
            } else {
                (1.0 - STAYS - LEAVES) / 9.0
            },
        ))
    })
}
