//! The flags that several commands share.

use anyhow::Result;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, value_parser};

use crate::app::{GameName, Placing, Standing};
use crate::engine::mastermind::Strategy;
use crate::games::battleship::{self, Level, Lineup};
use crate::games::mastermind::{self, MAX_COLORS, MAX_PEGS};

/// Wrong usage that clap cannot see, since it lies between arguments.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misuse(String);

pub fn misuse(reason: impl ToString) -> anyhow::Error {
    Misuse(reason.to_string()).into()
}

#[derive(Args, Clone, Copy)]
pub struct Screen {
    /// Use the full screen
    #[arg(long, display_order = 99)]
    pub tui: bool,
}

#[derive(Args, Clone, Copy)]
pub struct ScreenOrJson {
    #[command(flatten)]
    pub screen: Screen,
    /// Print one JSON value
    #[arg(long, conflicts_with = "tui")]
    pub json: bool,
}

#[derive(Args)]
pub struct Output {
    /// Print one JSON value
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CodeRules {
    /// Pegs in a code, 2 to 6
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(2..=MAX_PEGS as i64))]
    pegs: u8,
    /// Colours in play, 2 to 10: r o y g b v c m t s
    #[arg(long, alias = "colours", value_name = "N", default_value_t = 6, value_parser = value_parser!(u8).range(2..=MAX_COLORS as i64))]
    colors: u8,
    /// No colour twice, in the secret or in a guess
    #[arg(long)]
    no_repeats: bool,
}

impl CodeRules {
    pub fn rules(&self) -> Result<mastermind::Rules> {
        mastermind::Rules::new(self.pegs, self.colors, !self.no_repeats).map_err(misuse)
    }
}

#[derive(Args)]
pub struct FleetRules {
    /// Ten ships (4 3 3 2 2 2 1 1 1 1) or five (5 4 3 3 2)
    #[arg(long, default_value = "ten")]
    fleet: Lineup,
    /// Ships may not touch, even at a corner
    #[arg(long)]
    no_touch: bool,
}

impl FleetRules {
    pub fn rules(&self) -> battleship::Rules {
        battleship::Rules { lineup: self.fleet, no_touch: self.no_touch }
    }
}

/// Lets clap offer the values of a type that knows nothing of clap.
macro_rules! named_values {
    ($($kind:ty),*) => {$(
        impl ValueEnum for $kind {
            fn value_variants<'a>() -> &'a [Self] {
                <Self as strum::VariantArray>::VARIANTS
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(self.to_string().into())
            }
        }
    )*};
}
named_values!(Lineup, Level, Placing, Strategy, GameName, Standing);
