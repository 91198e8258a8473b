//! Once the fleets that fit can be listed, a shot is worth what the rest of the game then takes:
//! that is found by playing on, at the likeliest square, against every one of them.

use std::array::from_fn;
use std::cmp::Reverse;

use itertools::Itertools;

use super::listing::list;
use super::sample::Sampler;
use super::waters::Waters;
use crate::engine::simd::vectorized;
use crate::games::battleship::{AREA, SIDE, Square, Squares};
use crate::util::dice::Dice;

/// The samples that tell roughly how many fleets fit.
const GLANCE: usize = 200;
/// The weight of a fleet that is as likely as any.
const HEAVIEST: f64 = 255.0;
/// A search likes a square on its pattern by this many quarters.
const ON_PATTERN: u32 = 6;
const OFF_PATTERN: u32 = 4;

/// The answer to a shot. Any other number is a berth whose ship is sunk.
const MISS: u16 = u16::MAX;
const HIT: u16 = u16::MAX - 1;

/// For each square that is still to hit, the weight of the fleets that have a ship there.
type Weights = [u32; AREA];

#[derive(Clone, Copy)]
struct Listed {
    squares: Squares,
    /// Where its berths begin in the list.
    berths: u32,
    weight: u32,
    answer: u16,
}

pub struct Playouts<'a> {
    waters: &'a Waters,
    berths: Vec<u16>,
    fleets: Vec<Listed>,
    weights: Weights,
}

/// How a game that is being played out stands.
#[derive(Clone, Copy)]
struct Course<'a> {
    hits: Squares,
    wounds: Squares,
    /// How many of the shortest ships are afloat. The pattern is for them.
    shortest_afloat: usize,
    likings: &'a Weights,
}

/// Every `length`th diagonal meets every ship that long. These are all such sets of diagonals.
pub fn patterns(length: usize) -> impl Iterator<Item = Squares> {
    let diagonals = move |(offset, slope): (usize, usize)| -> Squares {
        Square::all().filter(|at| (at.row() + slope * at.column()) % length == offset).collect()
    };
    (0..length).cartesian_product([1, length - 1]).map(diagonals).dedup()
}

fn weigh(fleets: &[Listed], hits: Squares) -> Weights {
    let mut weights = [0; AREA];
    for fleet in fleets {
        (fleet.squares - hits).iter().for_each(|square| weights[square.index()] += fleet.weight);
    }
    weights
}

impl<'a> Playouts<'a> {
    /// Unless more than `most` fleets fit. A fleet is as likely as the product of its berths' likings.
    pub fn new(waters: &'a Waters, most: usize, liking: impl Fn(usize) -> f64) -> Option<Self> {
        waters.ships.first()?;
        // A glance spares the listing of what is plainly too much.
        let mut glance = Sampler::new(waters, 1);
        glance.run(GLANCE, &mut Dice::new("glance", []));
        (glance.fleets() < 1.3 * most as f64).then_some(())?;
        let (berths, ships) = (list(waters, most)?, waters.ships.len());
        let each =
            || berths.chunks(ships).map(|fleet| fleet.iter().map(|&berth| usize::from(berth)));
        let likings = each().map(|fleet| fleet.map(&liking).product()).collect_vec();
        let best = likings.iter().copied().reduce(f64::max)?;
        let listed = |(nth, (fleet, liking)): (usize, (std::iter::Map<_, _>, f64))| Listed {
            squares: fleet.map(|berth: usize| waters.berths[berth].squares).collect(),
            berths: (nth * ships) as u32,
            weight: ((HEAVIEST * liking / best) as u32).max(1),
            answer: MISS,
        };
        let fleets = each().zip(likings).enumerate().map(listed).collect_vec();
        Some(Self { waters, weights: weigh(&fleets, waters.wounds), berths, fleets })
    }

    pub fn size(&self) -> usize {
        self.fleets.len()
    }

    fn total(&self) -> u32 {
        self.fleets.iter().map(|fleet| fleet.weight).sum()
    }

    pub fn chances(&self) -> [f64; AREA] {
        let total = f64::from(self.total());
        self.weights.map(|weight| f64::from(weight) / total)
    }

    /// The first of the likeliest squares, as a play-out with no pattern would choose it.
    pub fn likeliest(&self) -> Square {
        Square::all().min_by_key(|at| Reverse(self.weights[at.index()])).unwrap_or_default()
    }

    /// The mean misses to the end, if this square is next and each search then leans to a pattern.
    pub fn misses(&mut self, first: Square, pattern: Squares) -> f64 {
        let mut likings = [OFF_PATTERN; AREA];
        pattern.iter().for_each(|square| likings[square.index()] = ON_PATTERN);
        let Waters { wounds, ships, .. } = self.waters;
        let shortest_afloat = ships.iter().filter(|&it| Some(it) == ships.last()).count();
        let course = Course { hits: *wounds, wounds: *wounds, shortest_afloat, likings: &likings };
        let (total, mut fleets) = (self.total(), std::mem::take(&mut self.fleets));
        let misses = self.play(&mut fleets, self.weights, total, course, Some(first));
        self.fleets = fleets;
        misses as f64 / f64::from(total)
    }

    /// The weight of the fleets times their misses. The commonest answer is followed in place, and
    /// its weights are what the others leave.
    fn play(
        &self,
        mut fleets: &mut [Listed],
        mut weights: Weights,
        mut total: u32,
        mut course: Course,
        mut first: Option<Square>,
    ) -> u64 {
        let mut misses = 0;
        loop {
            let square = match (first.take(), &*fleets) {
                (Some(square), _) => square,
                (_, [] | [_]) => return misses,
                (_, [a, b]) => {
                    return misses
                        + u64::from(if a.squares == b.squares {
                            0
                        } else {
                            a.weight.min(b.weight)
                        });
                }
                _ if let Some(square) = course.likeliest(&weights) => square,
                _ => return misses,
            };
            let hit = weights[square.index()];
            misses += u64::from(total - hit);
            let usual = if 2 * hit > total { HIT } else { MISS };
            let (kept, others) = self.part(fleets, square, course, usual);
            for group in others.chunk_by_mut(|a, b| a.answer == b.answer) {
                let (after, weight) = (
                    self.after(course, square, group[0].answer),
                    group.iter().map(|it| it.weight).sum(),
                );
                let theirs = weigh(group, course.hits | square.into());
                (weights, total) = (from_fn(|at| weights[at] - theirs[at]), total - weight);
                if group.len() > 1 {
                    misses += self.play(group, theirs, weight, after, None);
                }
            }
            weights[square.index()] = 0;
            (fleets, course) = (kept, self.after(course, square, usual));
        }
    }

    /// The fleets that give the usual answer, and the others by their answers.
    fn part<'f>(
        &self,
        fleets: &'f mut [Listed],
        square: Square,
        course: Course,
        usual: u16,
    ) -> (&'f mut [Listed], &'f mut [Listed]) {
        let (shot, ships) = (Squares::from(square), self.waters.ships.len());
        let may_sink =
            shot.neighbours().meets(course.wounds) || self.waters.ships.last() == Some(&1);
        let sinks = |&&berth: &&u16| {
            let squares = self.waters.berths[usize::from(berth)].squares;
            squares - course.wounds == shot
        };
        let mut kept = 0;
        for at in 0..fleets.len() {
            let fleet = &mut fleets[at];
            fleet.answer = if fleet.squares.meets(shot) { HIT } else { MISS };
            if may_sink && fleet.answer == HIT {
                fleet.answer = self.berths[fleet.berths as usize..][..ships]
                    .iter()
                    .find(sinks)
                    .copied()
                    .unwrap_or(HIT);
            }
            let is_usual = fleet.answer == usual;
            fleets.swap(kept, at);
            kept += usize::from(is_usual);
        }
        let (kept, others) = fleets.split_at_mut(kept);
        if may_sink {
            others.sort_unstable_by_key(|fleet| fleet.answer);
        }
        (kept, others)
    }

    fn after<'c>(&self, mut course: Course<'c>, square: Square, answer: u16) -> Course<'c> {
        if answer != MISS {
            (course.hits, course.wounds) =
                (course.hits | square.into(), course.wounds | square.into());
        }
        if let Some(sunk) = self.waters.berths.get(usize::from(answer)) {
            course.wounds = course.wounds - sunk.squares;
            course.shortest_afloat -= usize::from(self.waters.ships.last() == Some(&sunk.length));
        }
        course
    }
}

impl Course<'_> {
    fn likeliest(&self, weights: &Weights) -> Option<Square> {
        let likings = if self.wounds.is_empty() && self.shortest_afloat > 0 {
            self.likings
        } else {
            &[1; AREA]
        };
        let (most, at) = vectorized(
            #[inline(always)]
            || {
                let appeal: Weights = from_fn(|at| weights[at].wrapping_mul(likings[at]));
                let most = appeal.into_iter().fold(0, u32::max);
                (
                    most,
                    (0..AREA as u32).zip(appeal).fold(u32::MAX, |first, (at, it)| {
                        first.min(if it == most { at } else { u32::MAX })
                    }),
                )
            },
        );
        Square::at(at as usize / SIDE, at as usize % SIDE).filter(|_| most > 0)
    }
}
