//! An opponent, played against many fleets.

use super::Shooter;
use crate::games::battleship::{Answer, Chart, Fleet, Rules, Square};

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
        let square = shooter.square(&chart);
        let answer = chart.fire(fleet, square);
        bout.shots.push(square);
        after_shot();
        if matches!(answer, Answer::Sunk(ship) if ship.length() > 1) {
            bout.long_ships = bout.shots.len();
        }
    }
    bout
}
