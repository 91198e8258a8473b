//! The ways in which people work a code out.

use crate::games::puzzle::Difficulty;

/// In the order in which they are taught. The names are typed by players and kept in their history.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    /// How a row is scored. No step uses it.
    Scoring,
    EmptyRow,
    NoneInPlace,
    JustEnough,
    UsedUp,
    OnlyPeg,
    AllInPlace,
    HeadCount,
    Leftovers,
    Swap,
    NearTwins,
    AddUp,
    WhatIf,
}

impl Technique {
    pub fn level(self) -> Difficulty {
        match self {
            Self::WhatIf => Difficulty::Hard,
            Self::Swap | Self::NearTwins | Self::AddUp => Difficulty::Medium,
            _ => Difficulty::Easy,
        }
    }
}
