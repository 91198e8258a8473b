//! How a game comes to be: dealt afresh, or retried from an earlier one.

use anyhow::{Result, bail, ensure};
use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::games::battleship::{self, Fleet, Setup};
use crate::games::game::Status;
use crate::games::mastermind::{self, Code};
use crate::games::{AnyGame, AnyTerms, Battleship, Mastermind, with_game};
use crate::saves::{AnyLog, Deal, Error, Folder, Header, Origin, Place, Save, Source};
use crate::util::clock::{now, today};
use crate::util::dice::Dice;
use crate::util::plain::{Name, excerpt};

pub const NOT_SAVED: &str = "No game was saved: its set-up was not complete.";
/// How many of the newest games are searched for the last rules used.
const MEMORY: usize = 100;

#[derive(
    Clone, Copy, Debug, PartialEq, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Placing {
    Auto,
    Custom,
}

/// What is settled of a game of Battleship. The rest is asked for.
#[derive(Clone, Default)]
pub struct Orders {
    pub terms: battleship::Terms,
    pub name: Option<Name>,
    pub placing: Option<Placing>,
    /// Whether the terms are only an offer.
    pub ask_terms: bool,
}

/// Rolls all of a new game's chance from one seed. What a seed deals is promised never to change.
pub struct Dealer {
    source: Source,
    seed: Vec<u8>,
}

impl Dealer {
    pub fn new(source: Source) -> Self {
        let seed = match &source {
            Source::Seed(seed) => seed.to_string().into(),
            Source::Daily { date, .. } => date.to_string().into(),
            Source::Random | Source::Test => rand::random::<[u8; 32]>().into(),
        };
        Self { source, seed }
    }

    pub fn secret(&self, rules: mastermind::Rules) -> Code {
        rules.deal(&mut Dice::new("secret", &self.seed))
    }

    pub fn computer_fleet(&self, rules: battleship::Rules) -> Fleet {
        Fleet::deal(rules, &mut Dice::new("computer fleet", &self.seed))
    }

    /// The dice for placing the player's ships automatically.
    pub fn player_dice(&self) -> Dice {
        Dice::new("player fleet", &self.seed)
    }

    pub fn mastermind(
        self,
        folder: &Folder,
        terms: mastermind::Terms,
        secret: Code,
    ) -> Result<Place, Error> {
        let header = Header::new(now(), self.source, Deal::mastermind(terms, secret));
        folder.create::<Mastermind>(&header, &[])
    }

    pub fn battleship(
        self,
        folder: &Folder,
        terms: battleship::Terms,
        name: Name,
        player: Fleet,
    ) -> Result<Place, Error> {
        let computer = self.computer_fleet(terms.rules);
        let opponent_seed = Dice::new("opponent", &self.seed).roll();
        let deal = Deal::battleship(Setup { terms, name, player, computer, opponent_seed });
        folder.create::<Battleship>(&Header::new(now(), self.source, deal), &[])
    }
}

/// The puzzle of a date, which is practice once that date has passed.
pub fn daily(date: Date) -> Source {
    Source::Daily { date, late: date < today() }
}

/// The game already begun on this daily, if it is one. Other tries or another opponent make no
/// other puzzle.
pub fn begun(folder: &Folder, source: &Source, terms: AnyTerms) -> Result<Option<Save>, Error> {
    let &Source::Daily { date, .. } = source else { return Ok(None) };
    // In no time zone does a date begin two days early, so older games need no reading.
    let recent = |save: &Save| {
        let started = save.log.header().started.to_zoned_datetime(TimeZone::UTC).date();
        started >= date.saturating_sub(2.days())
    };
    let same = |save: &Save| {
        save.log.header().daily() == Some(date)
            && match (save.log.terms(), &terms) {
                (AnyGame::Mastermind(old), AnyGame::Mastermind(new)) => old.rules == new.rules,
                (AnyGame::Battleship(old), AnyGame::Battleship(new)) => old.rules == new.rules,
                _ => false,
            }
    };
    Ok(folder.games()?.flat_map(|(_, save)| save).take_while(recent).find(same))
}

/// What `read` finds in the newest game that it can, a daily aside: its rules were not chosen.
pub fn last_used<T>(folder: &Folder, read: impl Fn(&AnyLog) -> Option<T>) -> Option<T> {
    let saves = folder.games().ok()?.take(MEMORY).flat_map(|(_, save)| save);
    saves.filter(|save| save.log.header().daily().is_none()).find_map(|save| read(&save.log))
}

/// The last move that a game can be retried after. A damaged one may be copied whole, to rescue
/// it; otherwise a move must be left to make.
pub fn latest_retry(save: &Save) -> usize {
    let played_out = save.check_playable().is_ok() && save.log.status() != Status::Resigned;
    save.log.moves().saturating_sub(played_out.into())
}

/// Saves a practice game that begins with the first moves of another, which is left untouched.
pub fn retry(folder: &Folder, save: &Save, after: Option<usize>) -> Result<Place> {
    let Save { place, log, .. } = save;
    let (moves, stuck) = (log.moves(), save.check_playable().is_err());
    if !stuck && !log.status().is_over() {
        bail!(
            "{place} is unfinished, and a retry would give its secret away; finish it first: {}",
            place.command("resume {}")
        );
    }
    let after = after.unwrap_or(if stuck { moves } else { 0 });
    let latest = latest_retry(save);
    ensure!(after <= latest, "{place} can be retried after move 0 to {latest}, not {after}");

    let mut header = log.header().clone();
    header.started = now();
    header.retry = Some(Origin { game: excerpt(place.label(), 200).parse()?, after });
    Ok(with_game!(log, log => folder.create(&header, log.records_until(after))?))
}
