//! The rules and the secrets, as a header keeps them. Every name here is part of the save format.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::sealed::Sealed;
use crate::games::battleship::{self, Dock, Fleet, Level, Lineup, Memory, Setup, Size};
use crate::games::mastermind::{self, Code, MAX_GUESSES};
use crate::games::{AnyGame, Battleship, Game, Mastermind};
use crate::util::dice::Dice;
use crate::util::plain::Name;

/// A field with a default is left out when it has it, as it was in format 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Deal {
    Mastermind {
        pegs: u8,
        colors: u8,
        repeats: bool,
        #[serde(default, skip_serializing_if = "Not::not")]
        digits: bool,
        tries: Option<u16>,
        secret: Sealed,
    },
    Battleship {
        #[serde(default, skip_serializing_if = "Size::is_full")]
        size: Size,
        fleet: Lineup,
        touch: bool,
        shoot_again: bool,
        #[serde(default, skip_serializing_if = "Not::not")]
        salvo: bool,
        level: Level,
        name: Name,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        friend: Option<Name>,
        /// With a friend, it is sealed too.
        player: String,
        computer: Sealed,
        opponent_seed: u64,
        #[serde(default, skip_serializing_if = "Memory::is_empty")]
        memory: Memory,
    },
}

/// What the dice of a seed or a date are for. These words are part of the promise.
pub const SECRET_DICE: &str = "secret";
pub const COMPUTER_FLEET_DICE: &str = "computer fleet";

/// The computer's fleet for a seed, unless the rules leave no room for one.
pub fn seeded_fleet(rules: battleship::Rules, seed: &str) -> Option<Fleet> {
    Dock::new(rules).complete(&mut Dice::new(COMPUTER_FLEET_DICE, seed)).ok()
}

impl Deal {
    /// Whether a seed deals this very secret.
    pub(in crate::saves) fn is_dealt_by(&self, seed: &str) -> bool {
        self.open(None).is_ok_and(|game| match game {
            AnyGame::Mastermind(game) => {
                game.secret() == game.terms().rules.deal(&mut Dice::new(SECRET_DICE, seed))
            }
            AnyGame::Battleship(game) => seeded_fleet(game.terms().rules, seed)
                .is_some_and(|it| it.is_like(&game.setup().computer)),
        })
    }

    pub fn mastermind(
        mastermind::Terms { rules, tries }: mastermind::Terms,
        secret: Code,
        dice: &mut Dice,
    ) -> Self {
        Self::Mastermind {
            pegs: rules.pegs() as u8,
            colors: rules.colors() as u8,
            repeats: rules.repeats(),
            digits: rules.digits,
            tries,
            secret: Sealed::new(secret, dice),
        }
    }

    pub fn battleship(
        Setup { terms, name, friend, player, computer, opponent_seed, memory, .. }: Setup,
        dice: &mut Dice,
    ) -> Self {
        Self::Battleship {
            size: terms.rules.size,
            fleet: terms.rules.lineup,
            touch: !terms.rules.no_touch,
            shoot_again: terms.shoot_again,
            salvo: terms.salvo,
            level: terms.level,
            name,
            player: if friend.is_some() { Sealed::new(player, dice).0 } else { player.to_string() },
            friend,
            computer: Sealed::new(computer, dice),
            memory,
            opponent_seed,
        }
    }

    /// The game before its first move. An error never gives away what is sealed.
    pub fn open(&self, sender: Option<Name>) -> Result<AnyGame<Mastermind, Battleship>, String> {
        match self.clone() {
            Self::Mastermind { pegs, colors, repeats, digits, tries, secret } => {
                let rules =
                    mastermind::Rules::new(pegs, colors, repeats).map_err(|e| e.to_string())?;
                if let Some(tries) = tries.filter(|tries| !(1..=MAX_GUESSES).contains(tries)) {
                    return Err(format!("a game has 1 to {MAX_GUESSES} tries, not {tries}"));
                }
                let secret = secret.open().ok_or("the sealed secret is garbled")?;
                let secret =
                    rules.read(&secret).or(Err("the secret is illegal under these rules"))?;
                let terms = mastermind::Terms { rules: rules.in_digits(digits), tries };
                Ok(AnyGame::Mastermind(Mastermind::new(terms, secret)))
            }
            Self::Battleship {
                size,
                fleet,
                touch,
                shoot_again,
                salvo,
                level,
                name,
                friend,
                player,
                computer,
                opponent_seed,
                memory,
            } => {
                let rules = battleship::Rules { lineup: fleet, no_touch: !touch, size };
                let terms = battleship::Terms { rules, shoot_again, salvo, level };
                if friend.is_some() != (level == Level::Human) {
                    return Err("a friend's name goes with the level Human, and no other".into());
                }
                let player = match friend {
                    Some(_) => Sealed(player)
                        .open()
                        .and_then(|it| Fleet::read(rules, &it).ok())
                        .ok_or("the first sealed fleet is garbled")?,
                    None if terms.is_solo() => Some(Fleet::NONE)
                        .filter(|_| player.is_empty())
                        .ok_or("a solo player has no fleet")?,
                    None => Fleet::read(rules, &player)
                        .map_err(|error| format!("the player's fleet is illegal: {error}"))?,
                };
                let computer = computer.open().ok_or("the computer's sealed fleet is garbled")?;
                Ok(AnyGame::Battleship(Battleship::new(Setup {
                    terms: terms.check().map_err(|error| error.to_string())?,
                    name,
                    friend,
                    sender,
                    player,
                    computer: Fleet::read(rules, &computer)
                        .or(Err("the computer's fleet is illegal under these rules"))?,
                    opponent_seed,
                    memory,
                })))
            }
        }
    }
}
