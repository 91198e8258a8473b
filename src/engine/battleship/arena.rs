//! An opponent, played against many fleets.

use super::playout::Playouts;
use super::waters::Waters;
use super::{Shooter, Tuning};
use crate::games::battleship::{Answer, Chart, Fleet, Rules, Square, Squares};

/// One fleet, shot at until it is sunk.
pub struct Bout {
    pub shots: Vec<Square>,
    /// The number of the shot that sank the last ship longer than 1.
    pub long_ships: usize,
}

pub fn bout(rules: Rules, shooter: &Shooter, fleet: &Fleet, mut after_shot: impl FnMut()) -> Bout {
    let mut chart = Chart::new(rules);
    let mut bout = Bout { shots: Vec::new(), long_ships: 0 };
    while !chart.all_sunk() {
        let square = shooter.volley(&chart, 1).squares()[0];
        let answer = chart.fire(fleet, square);
        bout.shots.push(square);
        after_shot();
        if matches!(answer, Answer::Sunk(ship) if ship.length() > 1) {
            bout.long_ships = bout.shots.len();
        }
    }
    bout
}

/// How many shots a square saves over the likeliest, if every later shot is the likeliest; or 0
/// while the fleets are too many to list. Summed along a game, that is what a shooter gains in that
/// phase, with nearly all the luck taken out.
pub fn saving(chart: &Chart, square: Square) -> f64 {
    let hunted = chart.afloat().into_iter().filter(|&length| length > 1 || chart.rules.no_touch);
    let waters = Waters::new(chart, hunted.collect());
    let saving = |mut playouts: Playouts| {
        let chances = playouts.chances();
        let likeliest =
            Square::all().min_by(|a, b| chances[b.index()].total_cmp(&chances[a.index()]))?;
        (likeliest != square).then(|| {
            playouts.misses(likeliest, Squares::NONE) - playouts.misses(square, Squares::NONE)
        })
    };
    Playouts::new(&waters, 3 * Tuning::FITTED.listed / 2, |_| 1.0).and_then(saving).unwrap_or(0.0)
}
