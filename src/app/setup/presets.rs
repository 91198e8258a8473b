//! The games that people know from their own table.

use super::new_game::NewGame;
use crate::games::battleship::{self, Lineup, Size};
use crate::games::{AnyGame, AnyTerms, mastermind};

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    Super,
    BullsAndCows,
    Standard,
    Russian,
    Salvo,
    Quick,
    Lock,
}

impl Preset {
    pub(in crate::app) fn title(self) -> &'static str {
        [
            "Super Mastermind",
            "Bulls and Cows",
            "Standard Battleship",
            "Russian Battleship",
            "Salvo",
            "Quick Battleship",
            "Crack the lock",
        ][self as usize]
    }

    /// The words that choose it from a menu.
    pub(in crate::app) fn words(self) -> &'static [&'static str] {
        [
            &["super"],
            &["bulls and cows"],
            &["standard"],
            &["russian"],
            &["salvo"],
            &["quick"],
            &["lock"],
        ][self as usize]
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Super => "5 pegs, 8 colours and 12 tries",
            Self::BullsAndCows => "four different digits, scored in bulls and cows",
            Self::Standard => "as in the box: five ships, where skill shows",
            Self::Russian => "ten ships that never touch; a hit fires again",
            Self::Salvo => "five ships, and a shot for each of yours afloat",
            Self::Quick => "three ships on a 7×7 grid, in a few minutes",
            Self::Lock => "three digits of ten, as in the newspaper puzzle",
        }
    }

    pub fn terms(self) -> AnyTerms {
        let codes = |pegs, colors, repeats| {
            mastermind::Rules::new(pegs, colors, repeats).unwrap_or_default()
        };
        let pegs = |rules, tries| AnyGame::Mastermind(mastermind::Terms { rules, tries });
        let ships = |lineup| battleship::Terms {
            rules: battleship::Rules::of(lineup),
            ..Default::default()
        };
        let mut terms = match self {
            Self::Super => return pegs(codes(5, 8, true), Some(12)),
            Self::BullsAndCows => return pegs(codes(4, 10, false).in_digits(true), None),
            Self::Lock => return pegs(mastermind::Rules::LOCK, None),
            Self::Standard | Self::Salvo => ships(Lineup::FIVE),
            Self::Russian => ships(Lineup::TEN),
            Self::Quick => ships(Lineup::THREE),
        };
        match self {
            Self::Russian => (terms.rules.no_touch, terms.shoot_again) = (true, true),
            Self::Salvo => terms.salvo = true,
            Self::Quick => terms.rules.size = Size::QUICK,
            _ => {}
        }
        AnyGame::Battleship(terms)
    }

    pub fn new_game(self) -> NewGame {
        NewGame::asking_for_opponent(self.terms())
    }
}
