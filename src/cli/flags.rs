//! The flags that several commands share.

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, value_parser};
use strum::VariantArray;

use crate::app::{Difficulty, GameKind, Placing, Preset, Seat, Standing};
use crate::engine::mastermind::{Strategy, Told};
use crate::games::battleship::{self, Level, Lineup, Size};
use crate::games::fleet_puzzle::{FleetClues, usual_rules};
use crate::games::mastermind::{self, MAX_COLORS, MAX_PEGS};
use crate::games::{AnyGame, AnyTerms};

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
    /// A game that you know; other flags override it
    #[arg(long = "rules", value_name = "NAME", value_parser = presets(|terms| matches!(terms, AnyGame::Mastermind(_))))]
    preset: Option<Preset>,
    /// Pegs in a code, 2 to 6 [default: 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=MAX_PEGS as i64))]
    pegs: Option<u8>,
    /// Colours in play, 2 to 10: r o y g b v c m t s [default: 6]
    #[arg(long, alias = "colours", value_name = "N", value_parser = value_parser!(u8).range(2..=MAX_COLORS as i64))]
    colors: Option<u8>,
    /// No colour twice, in the secret or in a guess
    #[arg(long)]
    no_repeats: bool,
    /// Show codes as digits
    #[arg(long)]
    digits: bool,
}

impl CodeRules {
    fn preset(&self) -> Option<mastermind::Terms> {
        match self.preset?.terms() {
            AnyGame::Mastermind(terms) => Some(terms),
            _ => None,
        }
    }

    pub fn are_given(&self) -> bool {
        self.preset.is_some()
            || self.pegs.or(self.colors).is_some()
            || self.no_repeats
            || self.digits
    }

    pub fn told(&self) -> Told {
        let &Self { pegs, colors, no_repeats, digits, .. } = self;
        let preset = self.preset().map(|terms| terms.rules);
        Told { preset, pegs, colors, no_repeats, digits, palette: None }
    }

    pub fn terms(&self) -> Result<mastermind::Terms> {
        let rules = self.told().rules().map_err(misuse)?;
        Ok(mastermind::Terms { rules, ..self.preset().unwrap_or_default() })
    }
}

#[derive(Args)]
pub struct FleetRules {
    /// A game that you know; other flags override it
    #[arg(long = "rules", value_name = "NAME", value_parser = presets(|terms| matches!(terms, AnyGame::Battleship(_))))]
    preset: Option<Preset>,
    /// The side of the grid, 5 to 10 [default: 10]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// ten (4,3,3,2,2,2,1,1,1,1), five (5,4,3,3,2), or up to ten lengths of 1 to 5 [default: ten]
    #[arg(long, value_name = "LENGTHS")]
    fleet: Option<Lineup>,
    /// Ships may not touch, even at a corner
    #[arg(long)]
    no_touch: bool,
}

impl FleetRules {
    pub fn terms(&self) -> Result<battleship::Terms> {
        let usual = match self.preset.map(Preset::terms) {
            Some(AnyGame::Battleship(terms)) => terms,
            _ => Default::default(),
        };
        let rules = battleship::Rules {
            lineup: self.fleet.unwrap_or(usual.rules.lineup),
            no_touch: self.no_touch || usual.rules.no_touch,
            size: self.size.map_or(Ok(usual.rules.size), TryFrom::try_from).map_err(misuse)?,
        };
        Ok(battleship::Terms { rules, ..usual })
    }

    pub fn for_puzzle(&self) -> FleetFlags {
        let preset = self.preset.and_then(|_| self.terms().ok()).map(|terms| terms.rules);
        FleetFlags {
            size: self.size.or(preset.map(battleship::Rules::side)),
            fleet: self.fleet.or(preset.map(|rules| rules.lineup)),
        }
    }

    pub fn dealable(&self) -> Result<battleship::Rules> {
        self.terms()?.rules.check_dealable().map_err(misuse)
    }
}

/// The size and the fleet of a puzzle, as far as flags name them.
pub struct FleetFlags {
    pub size: Option<usize>,
    pub fleet: Option<Lineup>,
}

impl FleetFlags {
    pub fn rules(&self) -> Result<battleship::Rules> {
        let usual = usual_rules(self.size.map_or(Ok(Size::FULL), Size::try_from).map_err(misuse)?);
        Ok(battleship::Rules { lineup: self.fleet.unwrap_or(usual.lineup), ..usual })
    }

    pub fn read(&self, clues: &[String]) -> Result<FleetClues> {
        let clues = FleetClues::read(&clues.join("\n"), self.fleet).map_err(misuse)?;
        let (side, size) = (clues.rules.side(), self.size.unwrap_or(clues.rules.side()));
        ensure!(
            side == size,
            misuse(format!("the size is {size}, and there are {side} counts each way"))
        );
        Ok(clues)
    }
}

fn presets(is_of_game: fn(AnyTerms) -> bool) -> impl TypedValueParser<Value = Preset> {
    let presets = Preset::VARIANTS.iter().copied().filter(move |preset| is_of_game(preset.terms()));
    let names =
        presets.clone().map(|preset| PossibleValue::new(preset.to_string()).help(preset.about()));
    let named = move |name: String| {
        presets.clone().find(|it| it.to_string() == name).ok_or("no such rules")
    };
    PossibleValuesParser::new(names).try_map(named)
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ENGINES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.to_string().into())
    }
}

#[derive(Args, Clone, Copy)]
pub struct Whose {
    /// The player in Battleship: 1, or 2 for the second
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
    seat: u8,
}

impl Whose {
    pub fn seat(self) -> Seat {
        if self.seat == 1 { Seat::First } else { Seat::Second }
    }
}

/// Lets clap offer the values of a type that knows nothing of clap.
macro_rules! named_values {
    ($($kind:ty),*) => {$(
        impl ValueEnum for $kind {
            fn value_variants<'a>() -> &'a [Self] {
                <Self as VariantArray>::VARIANTS
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(self.to_string().into())
            }
        }
    )*};
}
named_values!(Difficulty, Placing, Strategy, GameKind, Standing);
