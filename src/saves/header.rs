//! The first line of a save: all that was settled before the first move.
//! Every name here is part of the save format; a field added later needs a default.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::sealed::Sealed;
use crate::games::battleship::{self, Fleet, Level, Lineup, Setup};
use crate::games::mastermind::{self, Code, MAX_GUESSES};
use crate::games::{AnyGame, Battleship, Mastermind};
use crate::log::line;
use crate::util::plain::{Name, Plain, Seed};

const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Pegboard", deny_unknown_fields)]
pub struct Header {
    format: u64,
    pub started: Timestamp,
    pub source: Source,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry: Option<Origin>,
    pub game: Deal,
}

/// Where the secret came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Source {
    Random,
    /// Someone typed it.
    Test,
    Seed(Seed),
    /// `late` is kept because the date on which a game began depends on where it is read.
    Daily {
        date: Date,
        late: bool,
    },
}

/// The game that a retry came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    /// Its number, or else its file's name.
    pub game: Plain<255>,
    pub after: usize,
}

/// The rules and the secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Deal {
    Mastermind {
        pegs: u8,
        colors: u8,
        repeats: bool,
        tries: Option<u16>,
        secret: Sealed,
    },
    Battleship {
        fleet: Lineup,
        touch: bool,
        shoot_again: bool,
        level: Level,
        name: Name,
        player: String,
        computer: Sealed,
        opponent_seed: u64,
    },
}

impl Header {
    pub fn new(started: Timestamp, source: Source, game: Deal) -> Self {
        Self { format: FORMAT, started, source, retry: None, game }
    }

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        /// Reads what a later release must keep, so that its saves are not called damaged.
        #[derive(Deserialize)]
        struct Pegboard {
            format: u64,
        }
        let header = line::parse::<Self>(text);
        let probe = || line::parse(text).map(|Pegboard { format }| format).ok();
        match header.as_ref().map_or_else(|_| probe(), |header| Some(header.format)) {
            Some(FORMAT) => header,
            Some(0) => Err("there is no save format 0".into()),
            Some(format) => Err(format!(
                "this save is in format {format}, from a newer pegboard; upgrade to open it"
            )),
            None if text.starts_with("Pegboard") => header,
            None => Err("this is not a pegboard save: it does not start with a header".into()),
        }
    }
}

impl Deal {
    pub fn mastermind(mastermind::Terms { rules, tries }: mastermind::Terms, secret: Code) -> Self {
        let (pegs, colors) = (rules.pegs() as u8, rules.colors() as u8);
        Self::Mastermind {
            pegs,
            colors,
            repeats: rules.repeats(),
            tries,
            secret: Sealed::new(secret),
        }
    }

    pub fn battleship(Setup { terms, name, player, computer, opponent_seed }: Setup) -> Self {
        Self::Battleship {
            fleet: terms.rules.lineup,
            touch: !terms.rules.no_touch,
            shoot_again: terms.shoot_again,
            level: terms.level,
            name,
            player: player.to_string(),
            computer: Sealed::new(computer),
            opponent_seed,
        }
    }

    /// The game before its first move. An error never gives away what is sealed.
    pub(super) fn open(&self) -> Result<AnyGame<Mastermind, Battleship>, String> {
        match *self {
            Self::Mastermind { pegs, colors, repeats, tries, ref secret } => {
                let rules =
                    mastermind::Rules::new(pegs, colors, repeats).map_err(|e| e.to_string())?;
                if let Some(tries) = tries.filter(|tries| !(1..=MAX_GUESSES).contains(tries)) {
                    return Err(format!("a game has 1 to {MAX_GUESSES} tries, not {tries}"));
                }
                let secret = secret.open().ok_or("the sealed secret is garbled")?;
                let secret =
                    rules.read(&secret).or(Err("the secret is illegal under these rules"))?;
                Ok(AnyGame::Mastermind(Mastermind::new(mastermind::Terms { rules, tries }, secret)))
            }
            Self::Battleship {
                fleet,
                touch,
                shoot_again,
                level,
                ref name,
                ref player,
                ref computer,
                opponent_seed,
            } => {
                let rules = battleship::Rules { lineup: fleet, no_touch: !touch };
                let computer = computer.open().ok_or("the computer's sealed fleet is garbled")?;
                Ok(AnyGame::Battleship(Battleship::new(Setup {
                    terms: battleship::Terms { rules, shoot_again, level },
                    name: name.clone(),
                    player: Fleet::read(rules, player)
                        .map_err(|error| format!("the player's fleet is illegal: {error}"))?,
                    computer: Fleet::read(rules, &computer)
                        .or(Err("the computer's fleet is illegal under these rules"))?,
                    opponent_seed,
                })))
            }
        }
    }
}
