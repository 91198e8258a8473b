//! What the index keeps of a save: enough to choose among games and to count them.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::fmt::serde::timestamp::second::required as seconds;
use serde::{Deserialize, Serialize};

use crate::games::finish::Finish;
use crate::games::{AnyGame, AnyTerms, Game, Status, battleship, mastermind};
use crate::log::line;
use crate::saves::{Save, SecretId, Source};
use crate::util::plain::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// Two saves are the same game if this is the same.
    pub identity: u64,
    #[serde(with = "seconds")]
    pub started: Timestamp,
    /// When the last record was made.
    #[serde(with = "seconds")]
    pub touched: Timestamp,
    #[serde(with = "terms")]
    pub terms: AnyTerms,
    pub player: Option<Name>,
    pub friend: Option<Name>,
    pub status: Status,
    pub moves: usize,
    pub assisted: bool,
    /// Whether no line of the save is damaged. If one is, the rest tells of the sound part.
    pub is_sound: bool,
    pub can_resume: bool,
    pub is_retry: bool,
    pub is_from_a_friend: bool,
    /// Whether the save itself says that the player could have known the secret.
    pub is_practice: bool,
    /// The id of the duel that this is half of, and whether it is the second half.
    pub duel: Option<(u64, bool)>,
    pub secret: Option<SecretId>,
    /// A retry has its original's deal, unless it is fresh; and its first record, if it kept any.
    pub deal: u32,
    pub first_record: Option<u32>,
    pub dated: Option<Dated>,
}

/// What the rule for dailies needs of a game that a date dealt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dated {
    pub date: Date,
    /// Whether it was played as that date's daily, and not by a seed, a share code or a retry.
    pub is_daily: bool,
    /// The checksum of each event, to tell an earlier state of a game from a fork of it.
    pub events: Vec<u32>,
}

impl Outline {
    pub fn of<G: Game>(Save { summary: game, header, log }: &Save<G>) -> Self {
        let dated = |date| Dated { date, is_daily: game.daily().is_some(), events: log.trail() };
        Self {
            identity: header.identity(),
            started: game.started,
            touched: log.records().last().map_or(game.started, |record| record.at),
            terms: game.terms,
            player: game.player.clone(),
            friend: game.friend.clone(),
            status: game.status,
            moves: game.moves,
            assisted: game.assisted,
            is_sound: game.check_sound().is_ok(),
            can_resume: game.can_resume(),
            is_retry: game.retry.is_some(),
            is_from_a_friend: matches!(game.source, Source::Accepted { .. }),
            is_practice: game.is_practice(),
            duel: game.duel().map(|duel| (duel.id, duel.second_half)),
            deal: line::checksum(&header.game),
            first_record: log.records().first().map(line::checksum),
            secret: header
                .game
                .open(None)
                .ok()
                .map(|deal| SecretId::new(header.root(), &deal, game.side)),
            dated: header.date_dealt().map(dated),
        }
    }

    /// Of the ways that one game went, the least by this counts: it ended first, and so showed the
    /// secret. A tie is broken alike on every computer.
    pub fn rank_among_forks(&self) -> impl Ord + use<> {
        (
            !self.status.is_over(),
            self.touched,
            self.status == Status::Won,
            std::cmp::Reverse(self.moves),
            self.identity,
        )
    }

    /// How it ended, if it has.
    pub fn finish(&self) -> Option<Finish> {
        let &Self { status, moves, assisted, started, touched: ended, .. } = self;
        status.is_over().then_some(Finish { status, moves, assisted, started, ended })
    }

    /// The date whose daily this is.
    pub fn daily(&self) -> Option<Date> {
        self.dated.as_ref().filter(|dated| dated.is_daily).map(|dated| dated.date)
    }
}

/// A save's form of the terms leaves out what is usual, which a binary form cannot.
pub(super) mod terms {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use super::*;

    #[derive(Serialize, Deserialize)]
    enum Flat {
        Mastermind(u8, u8, bool, bool, Option<u16>),
        Battleship(battleship::Rules, bool, bool, battleship::Level),
    }

    pub fn serialize<S: Serializer>(terms: &AnyTerms, to: S) -> Result<S::Ok, S::Error> {
        let flat = match *terms {
            AnyGame::Mastermind(mastermind::Terms { rules, tries }) => Flat::Mastermind(
                rules.pegs() as u8,
                rules.colors() as u8,
                rules.repeats(),
                rules.digits,
                tries,
            ),
            AnyGame::Battleship(battleship::Terms { rules, shoot_again, salvo, level }) => {
                Flat::Battleship(rules, shoot_again, salvo, level)
            }
        };
        flat.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<AnyTerms, D::Error> {
        Ok(match Flat::deserialize(from)? {
            Flat::Mastermind(pegs, colors, repeats, digits, tries) => {
                let rules = mastermind::Rules::new(pegs, colors, repeats).map_err(Error::custom)?;
                AnyGame::Mastermind(mastermind::Terms { rules: rules.in_digits(digits), tries })
            }
            Flat::Battleship(rules, shoot_again, salvo, level) => {
                AnyGame::Battleship(battleship::Terms { rules, shoot_again, salvo, level })
            }
        })
    }
}
