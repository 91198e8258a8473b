//! What can be chosen before a game.

use crate::games::battleship::{Level, Lineup, SIDE, SMALLEST_SIDE};
use crate::games::mastermind::{MAX_COLORS, MAX_PEGS};

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Placing {
    #[default]
    Auto,
    Custom,
}

/// What a question before a game is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Pegs,
    Colors,
    Repeats,
    Tries,
    Digits,
    Secret,
    Opponent,
    Fleet,
    Grid,
    Touch,
    Turns,
    Placing,
    Name,
    FriendsName,
}

/// Answers that cannot all hold. They are kept, since another answer may yet make room for them.
#[derive(Clone)]
pub(in crate::app) struct Clash {
    /// In the order given, so a later one overrides an earlier one on its topic.
    pub(super) answers: Vec<(Topic, Setting)>,
    pub(super) why: String,
}

/// One answer to a question that has options.
#[derive(Clone, Copy, PartialEq, derive_more::Display)]
pub(super) enum Setting {
    Pegs(usize),
    Colors(usize),
    #[display("{}", yes_or_no(*_0))]
    Repeats(bool),
    #[display("{}", _0.map_or("no limit".into(), |tries| tries.to_string()))]
    Tries(Option<u16>),
    #[display("{}", yes_or_no(*_0))]
    Digits(bool),
    #[display("{}", if *_0 { "typed" } else { "random" })]
    TypedSecret(bool),
    Opponent(Level),
    #[display("{_0} ships")]
    Fleet(Lineup),
    #[display("{_0}×{_0}")]
    Grid(usize),
    #[display("{}", yes_or_no(*_0))]
    Touch(bool),
    #[display("{}", if *shoot_again { "shoot again" } else if *salvo { "salvo" } else { "one shot each" })]
    Turns {
        shoot_again: bool,
        salvo: bool,
    },
    Placing(Placing),
}

fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}

impl Topic {
    pub(in crate::app) const ALL_OF_MASTERMIND: &[Self] =
        &[Self::Pegs, Self::Colors, Self::Repeats, Self::Tries, Self::Digits, Self::Secret];
    pub(in crate::app) const ALL_OF_BATTLESHIP: &[Self] = &[
        Self::Opponent,
        Self::Fleet,
        Self::Grid,
        Self::Touch,
        Self::Turns,
        Self::Placing,
        Self::Name,
    ];

    pub(super) fn label_and_about(self) -> (&'static str, &'static str) {
        match self {
            Self::Pegs => ("Pegs", "How long the secret is, from 2 to 6."),
            Self::Colors => ("Colours", "How many colours are in play, from 2 to 10."),
            Self::Repeats => (
                "Repeats",
                "Without repeats, neither the secret nor a guess has a colour twice, so there must be as many colours as pegs.",
            ),
            Self::Tries => ("Tries", "The game is lost after so many guesses."),
            Self::Digits => (
                "Digits",
                "Shows codes as digits. With 10 of them and no repeats, that is Bulls and Cows.",
            ),
            Self::Secret => {
                ("Secret", "Type one unseen, for a friend to find. That game counts as practice.")
            }
            Self::Opponent => (
                "Opponent",
                "Classic hunts at random and finishes what it wounds. Expert plays the odds. Rival also learns where you hide, from your saved games. None of them peeks. Solo has no opponent: you only sink the fleet.",
            ),
            Self::Fleet => (
                "Fleet",
                "Ten ships (4 3 3 2 2 2 1 1 1 1), where finding the smallest is luck; five (5 4 3 3 2), which is quicker and rewards skill; or three, quicker still.",
            ),
            Self::Grid => ("Grid", "From 5×5 to 10×10, as long as the fleet has room."),
            Self::Touch => (
                "Ships may touch",
                "If they may not, a sunk ship rules out every square around it.",
            ),
            Self::Turns => (
                "Turns",
                "One shot each; or a side that hits shoots again; or a salvo, with a shot for each of your ships afloat.",
            ),
            Self::Placing => {
                ("Set-up", "Auto places your ships at random. Custom lets you place each ship.")
            }
            Self::Name => {
                ("Your name", "It stands above your side of the game, and in what you send.")
            }
            Self::FriendsName => ("Your friend's name", "The score is kept between the two names."),
        }
    }

    pub(super) fn settings(self) -> Vec<Setting> {
        let turns = |(shoot_again, salvo)| Setting::Turns { shoot_again, salvo };
        match self {
            Self::Pegs => (2..=MAX_PEGS).map(Setting::Pegs).collect(),
            Self::Colors => (2..=MAX_COLORS).map(Setting::Colors).collect(),
            Self::Repeats => [true, false].map(Setting::Repeats).into(),
            Self::Tries => [None]
                .into_iter()
                .chain([6, 8, 10, 12, 15, 20].map(Some))
                .map(Setting::Tries)
                .collect(),
            Self::Digits => [false, true].map(Setting::Digits).into(),
            Self::Secret => [false, true].map(Setting::TypedSecret).into(),
            Self::Opponent => {
                Level::ENGINES.into_iter().chain([Level::Solo]).map(Setting::Opponent).collect()
            }
            Self::Fleet => [Lineup::TEN, Lineup::FIVE, Lineup::THREE].map(Setting::Fleet).into(),
            Self::Grid => (SMALLEST_SIDE..=SIDE).map(Setting::Grid).collect(),
            Self::Touch => [true, false].map(Setting::Touch).into(),
            Self::Turns => [(false, false), (true, false), (false, true)].map(turns).into(),
            Self::Placing => [Placing::Auto, Placing::Custom].map(Setting::Placing).into(),
            Self::Name | Self::FriendsName => Vec::new(),
        }
    }
}
