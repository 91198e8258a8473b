//! How what is known, or supposed, can be seen to be impossible.

use itertools::{Itertools, iproduct};

use super::knowledge::{Fact, Knowledge};
use super::tally::Tally;
use crate::games::mastermind::{Color, Row, Technique};

/// Rows and pegs are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Clash {
    /// These parts of the row are true, and they are more than it scored.
    TooMany(usize, Tally, Vec<Fact>),
    /// Only the first parts of the row can be true, and they are fewer than it scored.
    TooFew(usize, Tally, [Vec<Fact>; 2]),
    /// The row has no white, and this colour would score one.
    Adrift(usize, Color),
    NoColor(usize),
    /// The colour must be there at least so often, and can be there at most so often.
    NoRoom(Color, usize, usize),
    /// The code would need all these.
    Overfull(Vec<Fact>),
}

impl Clash {
    pub(super) fn find(rows: &[Row], among: &[usize], known: &Knowledge) -> Option<Self> {
        let (rules, colors) = (known.rules, known.rules.palette());
        let miscounted = |(&row, tally): (&usize, Tally)| {
            let (parts, scored) = (tally.parts(&rows[row]), tally.of(rows[row])?);
            let sure = parts.clone().filter(|&part| known.holds(part));
            let possible = parts.clone().filter(|&part| !known.denies(part));
            let denied = parts.filter(|&part| known.denies(part));
            if sure.clone().count() > scored {
                return Some(Self::TooMany(row, tally, sure.collect()));
            }
            (possible.clone().count() < scored)
                .then(|| Self::TooFew(row, tally, [possible.collect(), denied.collect()]))
        };
        let adrift = |&row: &usize| {
            let code = Some(rows[row]).filter(|row| row.white == Some(0))?.code;
            let is_adrift = |&color: &Color| {
                let open = known.pegs_of(color).filter(|&peg| code.pegs()[peg] == color);
                known.least(color).min(code.count(color)) > open.count()
            };
            Some(Self::Adrift(row, code.pegs().iter().copied().find(is_adrift)?))
        };
        let bare = (0..rules.pegs()).find(|&peg| known.colors_of(peg).next().is_none());
        let cramped = colors.clone().find(|&color| known.least(color) > known.most(color));
        let needed = colors.flat_map(|it| (1..=known.least(it)).map(move |n| Fact::AtLeast(it, n)));
        (bare.map(Self::NoColor))
            .or(cramped.map(|color| Self::NoRoom(color, known.least(color), known.most(color))))
            .or_else(|| iproduct!(among, Tally::BOTH).find_map(miscounted))
            .or_else(|| among.iter().find_map(adrift))
            .or_else(|| {
                (needed.clone().count() > rules.pegs())
                    .then(|| Self::Overfull(needed.collect_vec()))
            })
    }

    /// The parts of a row that could count before something was supposed, and now cannot.
    pub fn lost_since(&self, before: &Knowledge) -> Vec<Fact> {
        let Self::TooFew(.., [_, denied]) = self else { return Vec::new() };
        denied.iter().copied().filter(|&part| !before.denies(part)).collect()
    }

    pub(super) fn row(&self) -> Option<usize> {
        match *self {
            Self::TooMany(row, ..) | Self::TooFew(row, ..) | Self::Adrift(row, _) => Some(row),
            _ => None,
        }
    }

    pub(super) fn technique(&self) -> Technique {
        match self {
            Self::TooMany(..) => Technique::UsedUp,
            Self::TooFew(..) => Technique::JustEnough,
            Self::Adrift(..) => Technique::AllInPlace,
            _ => Technique::HeadCount,
        }
    }
}
