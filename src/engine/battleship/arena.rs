//! An opponent, played against many fleets.

use crate::engine::Engine;
use crate::games::Battleship;
use crate::games::battleship::{Answer, Brief, Chart, Fleet, Level, Rules, Square};

/// One fleet, shot at until it is sunk.
pub struct Bout {
    pub shots: Vec<Square>,
    /// The number of the shot that sank the last ship longer than 1.
    pub long_ships: usize,
}

pub fn bout(
    rules: Rules,
    level: Level,
    seed: u64,
    fleet: &Fleet,
    mut after_shot: impl FnMut(),
) -> Bout {
    let mut brief = Brief { level, seed, chart: Chart::new(rules) };
    let mut bout = Bout { shots: Vec::new(), long_ships: 0 };
    while !brief.chart.all_sunk() {
        let square = Battleship::reply(&brief);
        let answer = brief.chart.answer(fleet, square);
        brief.chart.note(square, answer);
        bout.shots.push(square);
        after_shot();
        if matches!(answer, Answer::Sunk(ship) if ship.length() > 1) {
            bout.long_ships = bout.shots.len();
        }
    }
    bout
}
