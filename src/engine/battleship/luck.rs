//! A shooter's game with most of the luck taken out, to measure strength on uniform fleets.

use itertools::izip;

use super::playout::Playouts;
use super::sample::Sampler;
use super::waters::{Berth, Waters};
use super::{Shooter, Tuning};
use crate::games::battleship::{Chart, Fleet, LONGEST, Squares};
use crate::util::dice::Dice;

/// The opening ends once so few fleets fit, which is before a shooter begins to play squares out.
const LISTED: usize = 3 * Tuning::FITTED.listed / 2;
const SAMPLES: usize = 1500;

/// What a shot can hit: by length, a ship that was wounded or not. Each is told apart by whether
/// the shortest ship was sunk, and counted once plainly and once by how much is left to search.
const KINDS_OF_LUCK: usize = LONGEST * 8;

/// A game up to where its fleets can be listed.
pub struct Opening {
    chart: Chart,
    /// The shots so far, and exactly the mean of the rest if each were at the likeliest square.
    pub shots: f64,
    /// For each kind of hit, how many more there were than the odds promised. Each is 0 on
    /// average, so any multiple of it can be taken off the shots without moving their mean.
    pub luck: [f64; KINDS_OF_LUCK],
}

impl Opening {
    pub fn play(shooter: &Shooter, mut chart: Chart, fleet: &Fleet) -> Self {
        let (mut luck, lineup) = ([0.0; KINDS_OF_LUCK], chart.afloat());
        // The shooter's own dice would favour the square that it chose by them.
        let dice = &mut Dice::nth("luck", shooter.seed, 0);
        loop {
            let waters = Waters::new(&chart, chart.afloat());
            let playouts = Playouts::new(&waters, LISTED, |_| 1.0);
            if playouts.is_some() || chart.all_sunk() {
                let misses =
                    playouts.map_or(0.0, |mut it| it.misses(it.likeliest(), Squares::NONE));
                let shots = (chart.misses.len() + fleet.squares().len()) as f64 + misses;
                return Self { chart, shots, luck };
            }
            let (square, mut sampler) = (shooter.square(&chart), Sampler::new(&waters, 1));
            sampler.run(SAMPLES, dice);
            let on_square = |(berth, _): &(&Berth, f64)| berth.squares.contains(square);
            for (berth, using) in izip!(&waters.berths, sampler.using()).filter(on_square) {
                let surprise =
                    f64::from(fleet.ships().contains(&berth.ship)) - using / sampler.fleets();
                let kind = 8 * (berth.length - 1)
                    + 4 * usize::from(berth.squares.meets(waters.wounds))
                    + 2 * usize::from(waters.ships.last() == lineup.last());
                luck[kind] += surprise;
                luck[kind + 1] += surprise * chart.open().len() as f64;
            }
            chart.fire(fleet, square);
        }
    }

    /// Plays the rest. The sum of what each square saves over the likeliest is, on average, how
    /// many fewer shots the game takes than [`Self::shots`] says.
    pub fn saved_later(self, shooter: &Shooter, fleet: &Fleet) -> f64 {
        let (mut chart, mut saved) = (self.chart, 0.0);
        while !chart.all_sunk() {
            let (waters, square) = (Waters::new(&chart, chart.afloat()), shooter.square(&chart));
            let mut playouts =
                Playouts::new(&waters, 10 * LISTED, |_| 1.0).expect("they were listed");
            let likeliest = playouts.likeliest();
            if square != likeliest {
                saved += playouts.misses(likeliest, Squares::NONE)
                    - playouts.misses(square, Squares::NONE);
            }
            chart.fire(fleet, square);
        }
        saved
    }
}
