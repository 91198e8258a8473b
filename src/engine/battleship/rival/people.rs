//! How people in general place ships.

use super::placing_style::PlacingStyle;
use crate::engine::battleship::waters::Waters;
use crate::games::battleship::{AREA, Rules, SIDE, Square};

/// How many of a thousand fleets cover each square, of 59,708 that people placed (5 4 3 3 2, which
/// may touch). From C. Liam Brown's cliambrown/battleship-data, under the MIT licence.
pub const COVERED: [[u8; SIDE]; SIDE] = [
    [181, 176, 192, 191, 194, 188, 186, 188, 176, 169],
    [180, 166, 169, 173, 170, 170, 170, 169, 167, 187],
    [201, 171, 158, 155, 150, 150, 155, 159, 170, 203],
    [197, 176, 157, 152, 151, 154, 157, 157, 174, 197],
    [198, 178, 156, 154, 158, 160, 154, 157, 166, 193],
    [190, 178, 157, 155, 156, 160, 153, 155, 164, 189],
    [188, 176, 159, 156, 154, 154, 151, 155, 164, 184],
    [188, 166, 158, 156, 154, 153, 151, 156, 160, 187],
    [169, 163, 167, 170, 165, 166, 163, 163, 156, 178],
    [166, 180, 197, 190, 190, 181, 180, 184, 181, 182],
];
const ROUNDS: usize = 30;

/// The style that covers each square about as often as people do. Round by round, a square that is
/// covered too seldom is liked a little better. A smaller grid takes the table shrunk.
pub fn style(rules: Rules, open: &Waters) -> PlacingStyle {
    let stretch = |line: usize| (2 * line * (SIDE - 1) / (rules.side() - 1)).div_ceil(2);
    let share = |at: Square| f64::from(COVERED[stretch(at.row())][stretch(at.column())]);
    let scale =
        open.ships.iter().sum::<usize>() as f64 / rules.grid().iter().map(share).sum::<f64>();
    let mut likings = [1.0; AREA];
    let style = |likings: [f64; AREA]| {
        PlacingStyle::new(open, |berth| {
            berth.squares.iter().map(|at| likings[at.index()]).product()
        })
    };
    for _ in 0..ROUNDS {
        let covered = open.spread(style(likings).alone(open));
        for at in rules.grid().iter() {
            likings[at.index()] *= (scale * share(at) / covered[at.index()]).sqrt().sqrt();
        }
    }
    style(likings)
}
