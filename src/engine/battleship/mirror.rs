//! Rows for columns. Before the first shot, that spares a count one of its two sweeps.

use rustc_hash::FxHashMap;

use super::waters::Waters;
use crate::games::battleship::{SIDE, Square};

/// The one of a grid's symmetries that does nothing else.
const ROWS_FOR_COLUMNS: usize = 4;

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
        square.turned(ROWS_FOR_COLUMNS, SIDE)
    }

    pub fn berth(&self, number: usize) -> usize {
        self.0[number]
    }
}
