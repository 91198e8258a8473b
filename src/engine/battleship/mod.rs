//! Battleship's opponents.

mod classic;

use super::Engine;
use crate::dice::Dice;
use crate::games::Battleship;
use crate::games::battleship::{AREA, Brief, Square};

impl Engine for Battleship {
    fn reply(Brief { seed, chart, .. }: &Brief) -> Square {
        // Dice of its own for each shot, so that a resumed game goes on as it would have.
        let mut dice = Dice::nth("shot", *seed, AREA - chart.untried().len());
        classic::shot(chart, &mut dice)
    }
}
