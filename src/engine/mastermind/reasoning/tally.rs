//! What a score counts.

use super::knowledge::Fact;
use crate::games::mastermind::Row;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tally {
    InCode,
    InPlace,
}

impl Tally {
    pub const BOTH: [Self; 2] = [Self::InCode, Self::InPlace];

    /// Unless the row does not tell it.
    pub fn of(self, row: Row) -> Option<usize> {
        row.count(self == Self::InPlace)
    }

    /// A fact for each peg of a row. The tally is how many of them are true.
    pub(super) fn parts(self, row: &Row) -> impl Iterator<Item = Fact> + Clone {
        let pegs = row.code.pegs();
        pegs.iter().enumerate().map(move |(peg, &color)| match self {
            Self::InCode => {
                Fact::AtLeast(color, pegs[..=peg].iter().filter(|&&it| it == color).count())
            }
            Self::InPlace => Fact::At(color, peg),
        })
    }
}
