//! Rows for columns. Before the first shot, that spares a count one of its two sweeps.

use rustc_hash::FxHashMap;

use super::waters::Waters;
use crate::games::battleship::Square;

/// For each berth, the number of its image.
pub struct Mirror(Vec<usize>);

impl Mirror {
    /// Unless the waters differ from their image.
    pub fn of(waters: &Waters) -> Option<Self> {
        waters.wounds.is_empty().then_some(())?;
        let numbers: FxHashMap<_, _> =
            waters.berths.iter().map(|it| it.squares.bits()).zip(0..).collect();
        let images = waters.berths.iter().map(|it| it.ship.moved(Self::square).squares().bits());
        images.map(|image| numbers.get(&image).copied()).collect::<Option<_>>().map(Self)
    }

    pub fn square(square: Square) -> Square {
        Square::at(square.column(), square.row()).unwrap_or(square)
    }

    pub fn berth(&self, number: usize) -> usize {
        self.0[number]
    }
}
