//! The ways in which people work a fleet out.

use crate::games::puzzle::Difficulty;

/// In the order in which they are taught. The names are typed by players and kept in their history,
/// so none is also that of a technique for codes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    FullLine,
    JustRoom,
    NoTouching,
    GivenShape,
    TooLong,
    TooSmall,
    WhichShip,
    OnlyPlace,
    EitherWay,
    TightLine,
    DeadEnd,
}

impl Technique {
    pub fn level(self) -> Difficulty {
        match self {
            _ if self >= Self::TightLine => Difficulty::Hard,
            _ if self >= Self::TooLong => Difficulty::Medium,
            _ => Difficulty::Easy,
        }
    }
}
