//! A game that is not yet saved: the answers so far.

use crate::games::battleship::{self, Fleet};
use crate::games::mastermind::{self, Code};
use crate::games::{AnyGame, AnyTerms};
use crate::saves::{Source, Summary};
use crate::util::plain::Name;

/// A second player's name, until they give another.
pub const FRIEND: &str = "Friend";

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
    pub company: Company,
}

/// Who else has a part in a new game.
#[derive(Clone)]
pub enum Company {
    Computer,
    /// At this keyboard: their name as typed, and the first player's fleet once it is placed.
    Friend {
        name: String,
        first_fleet: Option<Fleet>,
    },
    /// The secret or fleet is for someone far away, and there is no game here.
    Challenge,
    /// The secret or fleet came in a code.
    Sender(Hidden),
}

/// A front end holds this, but cannot look inside.
#[derive(Clone)]
pub struct Hidden(pub(super) AnyGame<Code, Fleet>);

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
            company: Company::Computer,
        }
    }

    pub fn battleship(source: Source) -> Self {
        let asking = Asking::Player { name: true, placing: true };
        Self { game: AnyGame::Battleship(()), asking, ..Self::mastermind(source) }
    }

    pub fn asking(self, asking: Asking) -> Self {
        Self { asking, ..self }
    }

    pub fn with(self, company: Company) -> Self {
        Self { company, ..self }
    }

    /// After the first of two people, the second is asked how to place.
    pub fn with_fleet(mut self, fleet: Fleet) -> Self {
        match &mut self.company {
            Company::Friend { first_fleet: first @ None, .. } => {
                *first = Some(fleet);
                let placing = !matches!(self.asking, Asking::Player { placing: false, .. });
                Self { answered: false, ..self.asking(Asking::Player { name: false, placing }) }
            }
            _ => Self { fleet: Some(fleet), ..self },
        }
    }

    /// Of two people: who hides something now, and who must look away.
    pub fn hider_and_seeker(&self) -> Option<[Name; 2]> {
        if let Source::Duel(duel) = &self.source {
            return Some([duel.maker.clone(), duel.breaker.clone()]);
        }
        let Company::Friend { name, first_fleet } = &self.company else { return None };
        let friend = name.parse().or_else(|_| FRIEND.parse()).unwrap_or_default();
        let own = self.name.parse().unwrap_or_default();
        Some(if first_fleet.is_none() && self.game == AnyGame::Battleship(()) {
            [own, friend]
        } else {
            [friend, own]
        })
    }

    pub fn terms(&self) -> AnyTerms {
        match self.game {
            AnyGame::Mastermind(()) => AnyGame::Mastermind(self.mastermind),
            AnyGame::Battleship(()) => AnyGame::Battleship(self.battleship),
        }
    }
}

impl Summary {
    /// Another game like this one, on a new deal.
    pub fn again(&self) -> NewGame {
        let mut new = match self.terms {
            AnyGame::Mastermind(mastermind) => {
                NewGame { mastermind, ..NewGame::mastermind(Source::Random) }
            }
            AnyGame::Battleship(battleship) => {
                NewGame { battleship, ..NewGame::battleship(Source::Random) }
            }
        };
        new.name = self.player.clone().unwrap_or_default().to_string();
        let friend = self
            .friend
            .as_ref()
            .map(|name| Company::Friend { name: name.to_string(), first_fleet: None });
        new.asking(Asking::Player { name: false, placing: true })
            .with(friend.unwrap_or(Company::Computer))
    }
}
