//! The one way in which a game begins. A front end asks [`App::next_step`] what is missing, supplies
//! it, and asks again.

use anyhow::Result;

use super::App;
use super::daily::{COMPUTER_FLEET, Daily};
use super::placing::FleetDraft;
use crate::games::battleship::{self, Fleet, Level, Memory, Setup};
use crate::games::mastermind::{self, Code};
use crate::games::{AnyGame, AnyTerms};
use crate::saves::{Deal, Header, SaveFile, Source, Summary};
use crate::util::dice::Dice;
use crate::util::plain::Name;

/// How many of the newest games are searched for the last answers given.
const MEMORY: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Placing {
    #[default]
    Auto,
    Custom,
}

/// How much of a new game is open to question.
#[derive(Clone, Copy, PartialEq)]
pub enum Asking {
    Nothing,
    /// The player's name and way of placing ships, unless they were given.
    Player {
        name: bool,
        placing: bool,
    },
    /// Those, and the opponent.
    Opponent,
    Everything,
}

/// A game that is not yet saved. Its fields are the answers so far, or their defaults.
#[derive(Clone)]
pub struct NewGame {
    pub game: AnyGame<(), ()>,
    pub asking: Asking,
    pub source: Source,
    pub mastermind: mastermind::Terms,
    pub battleship: battleship::Terms,
    /// As typed so far.
    pub name: String,
    pub placing: Placing,
    pub secret: Option<Code>,
    pub fleet: Option<Fleet>,
    pub answered: bool,
}

pub enum Step {
    /// Put [`NewGame::questions`], and set `answered`.
    Ask,
    /// Take the `secret`, unseen.
    TypeSecret,
    /// Take the `fleet`.
    PlaceFleet(Box<FleetDraft>),
    Play(SaveFile),
    /// This daily was begun before.
    Revisit(SaveFile),
}

impl NewGame {
    pub fn mastermind(source: Source) -> Self {
        Self {
            game: AnyGame::Mastermind(()),
            asking: Asking::Nothing,
            source,
            mastermind: Default::default(),
            battleship: Default::default(),
            name: Name::default().to_string(),
            placing: Placing::Auto,
            secret: None,
            fleet: None,
            answered: false,
        }
    }

    pub fn battleship(source: Source) -> Self {
        let asking = Asking::Player { name: true, placing: true };
        Self { game: AnyGame::Battleship(()), asking, ..Self::mastermind(source) }
    }

    pub fn asking(self, asking: Asking) -> Self {
        Self { asking, ..self }
    }

    pub fn terms(&self) -> AnyTerms {
        match self.game {
            AnyGame::Mastermind(()) => AnyGame::Mastermind(self.mastermind),
            AnyGame::Battleship(()) => AnyGame::Battleship(self.battleship),
        }
    }

    /// All of a game's chance comes from one seed. What a seed deals is promised never to change.
    fn dice(&self, purpose: &str) -> Dice {
        match &self.source {
            Source::Seed(seed) => Dice::new(purpose, seed.to_string()),
            Source::Daily { date, .. } | Source::KnownDaily { date, .. } => {
                Dice::new(purpose, date.to_string())
            }
            Source::Random | Source::Test => Dice::unseeded(),
        }
    }
}

impl App {
    /// Makes the last answers the defaults of the open questions. That is for a person at a
    /// terminal: a script must get the same defaults on every run.
    pub fn recall(&self, new: &mut NewGame) {
        let recent = || self.games().into_iter().flatten().take(MEMORY).flatten();
        let is_battleship = new.game == AnyGame::Battleship(());
        if is_battleship && !matches!(new.asking, Asking::Player { name: false, .. }) {
            new.name = recent().find_map(|game| game.player).unwrap_or_default().to_string();
        }
        // The rules of a daily were not chosen.
        let is_alike =
            |old: &Summary| old.daily().is_none() && old.player.is_some() == is_battleship;
        let last = || recent().find(is_alike).map(|old| old.terms);
        match (
            new.asking,
            matches!(new.asking, Asking::Opponent | Asking::Everything).then(last).flatten(),
        ) {
            (Asking::Opponent, Some(AnyGame::Battleship(last))) => {
                new.battleship.level = last.level
            }
            (_, Some(AnyGame::Battleship(last))) => new.battleship = last,
            (_, Some(AnyGame::Mastermind(last))) => new.mastermind = last,
            (_, None) => {}
        }
    }

    /// What is missing from a new game; or if nothing is, saves it.
    pub fn next_step(&self, new: &NewGame) -> Result<Step> {
        let mut source = new.source.clone();
        if let Source::Daily { date, late } = source {
            match self.daily_so_far(date, new.terms())? {
                Daily::Begun(file) => return Ok(Step::Revisit(file)),
                Daily::Known(why) if !late => source = Source::KnownDaily { date, why },
                Daily::Known(_) | Daily::Fresh => {}
            }
        }
        if !new.answered && !new.questions().is_empty() {
            return Ok(Step::Ask);
        }
        let deal = match (new.game, new.secret) {
            (AnyGame::Mastermind(()), None) if new.source == Source::Test => {
                return Ok(Step::TypeSecret);
            }
            (AnyGame::Mastermind(()), typed) => {
                let dealt = || new.mastermind.rules.deal(&mut new.dice("secret"));
                Deal::mastermind(new.mastermind, typed.unwrap_or_else(dealt))
            }
            (AnyGame::Battleship(()), _) => {
                let terms = new.battleship.check()?;
                terms.rules.check_dealable()?;
                let mut draft = FleetDraft::new(terms.rules, new.dice("player fleet"));
                if new.fleet.is_none() && new.placing == Placing::Auto {
                    draft.shuffle()?;
                }
                // Whoever ordered an auto fleet beforehand need not approve it.
                let is_ordered = matches!(new.asking, Asking::Player { placing: false, .. });
                let Some(player) = new.fleet.clone().or(draft.fleet.clone().filter(|_| is_ordered))
                else {
                    return Ok(Step::PlaceFleet(draft.into()));
                };
                let name = new.name.parse().unwrap_or_default();
                let computer = Fleet::deal(terms.rules, &mut new.dice(COMPUTER_FLEET));
                let opponent_seed = new.dice("opponent").roll();
                let memory = match terms.level {
                    Level::Rival => Memory::of(&self.fleets_placed(&name, terms.rules)?),
                    _ => Memory::default(),
                };
                Deal::battleship(Setup { terms, name, player, computer, opponent_seed, memory })
            }
        };
        let header = Header::new(self.clock.now(), source, None, deal);
        let file = self.folder.create(header.text::<()>(&[])?.as_bytes(), None)?;
        self.folder.mark_dated(&header);
        Ok(Step::Play(file))
    }
}
