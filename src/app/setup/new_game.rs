//! A game that is not yet saved: what is settled so far, and which questions are still open.

use super::settings::{Clash, Placing, Topic};
use crate::games::battleship::{BadRules, Fleet};
use crate::games::mastermind::Code;
use crate::games::{AnyGame, AnyTerms};
use crate::saves::{GameId, SecretOrigin, Source, Summary};
use crate::util::plain::{Name, Seed};

/// A second player's name, until they give another.
pub(in crate::app) const FRIEND: &str = "Friend";

#[derive(Clone)]
pub struct NewGame {
    /// A fleet can always be dealt under these.
    pub(in crate::app) terms: AnyTerms,
    /// Answers that make no game together. While there are any, the questions stay open.
    pub(in crate::app) clash: Option<Clash>,
    pub(in crate::app) source: Source,
    pub(in crate::app) other_side: OtherSide,
    /// The player's name, as typed so far.
    pub(in crate::app) name: String,
    pub(in crate::app) placing: Placing,
    /// Whoever ordered an auto fleet beforehand need not approve it.
    pub(in crate::app) was_placing_ordered: bool,
    /// The questions still to ask. Their order is promised to scripts.
    pub(in crate::app) open: Vec<Topic>,
    /// The first half of the duel that this is to be the second half of.
    pub(in crate::app) first_half: Option<GameId>,
    /// What the puzzle came from and who sent it, if it came in a share code.
    pub(in crate::app) root: Option<SecretOrigin>,
    pub(in crate::app) sender: Option<Name>,
    pub(in crate::app) arrival: Arrival,
    /// Whether the open questions are shown together, to be taken as they stand with one key.
    pub(in crate::app) is_overview: bool,
    pub(in crate::app) is_recalled: bool,
    /// Whether the other of two people has been told to look away from the next fleet.
    pub(in crate::app) is_handed_over: bool,
    pub(in crate::app) secret: Option<Code>,
    pub(in crate::app) fleet: Option<Fleet>,
}

#[derive(Clone)]
pub(in crate::app) enum OtherSide {
    Computer,
    /// A friend at this keyboard: their name as typed, and the first player's fleet once it is placed.
    FriendHere {
        name: String,
        first_fleet: Option<Fleet>,
    },
    /// The secret or fleet is a challenge for someone far away, and there is no game here.
    FriendAway(Addressing),
    /// The secret or fleet came in a share code.
    Sender(AnyGame<Code, Fleet>),
}

/// What goes into a letter with a challenge.
#[derive(Clone, Default)]
pub(in crate::app) struct Addressing {
    pub to: Option<Name>,
    /// The player's game on what that friend sent last.
    pub answer: Option<GameId>,
    pub closes_round: bool,
    /// Whether the player is asked for their name, which is then kept.
    pub is_name_new: bool,
}

/// How a player came to a game.
#[derive(Clone, Default)]
pub struct Arrival {
    /// Whether they asked for a new game, and get one that they had begun.
    pub(in crate::app) was_begun: bool,
    /// Whether a friend's message led to it; and the friend's own game, if the message had one.
    pub(in crate::app) is_answer: bool,
    pub(in crate::app) theirs: Option<GameId>,
}

/// Of two people at one keyboard: who hides something now, and who must look away.
pub struct Handover {
    pub hider: Name,
    pub seeker: Name,
}

impl NewGame {
    /// A random game against the computer.
    pub fn new(terms: AnyTerms) -> Result<Self, BadRules> {
        if let AnyGame::Battleship(terms) = terms {
            terms.check()?.rules.check_dealable()?;
        }
        Ok(Self::of(terms))
    }

    /// The terms must be known to be dealable.
    pub(in crate::app) fn of(terms: AnyTerms) -> Self {
        let has_own_fleet = matches!(terms, AnyGame::Battleship(terms) if !terms.is_solo());
        Self {
            terms,
            clash: None,
            source: Source::Random,
            other_side: OtherSide::Computer,
            name: Name::default().to_string(),
            placing: Placing::Auto,
            was_placing_ordered: false,
            open: if has_own_fleet { vec![Topic::Name, Topic::Placing] } else { Vec::new() },
            first_half: None,
            root: None,
            sender: None,
            arrival: Arrival::default(),
            is_overview: false,
            is_recalled: false,
            is_handed_over: false,
            secret: None,
            fleet: None,
        }
    }

    /// A game from a menu, where Battleship also asks whom to play.
    pub(in crate::app) fn asking_for_opponent(terms: AnyTerms) -> Self {
        match terms {
            AnyGame::Mastermind(_) => Self::of(terms),
            AnyGame::Battleship(_) => {
                Self::of(terms).asking(&[Topic::Name, Topic::Opponent, Topic::Placing])
            }
        }
    }

    pub(in crate::app) fn asking(self, topics: &[Topic]) -> Self {
        Self { open: topics.into(), ..self }
    }

    pub(in crate::app) fn dealt_by(self, source: Source) -> Self {
        Self { source, ..self }
    }

    pub fn seeded(self, seed: Seed) -> Self {
        self.dealt_by(Source::Seed(seed))
    }

    pub fn with_typed_secret(self) -> Self {
        self.dealt_by(Source::TypedSecret)
    }

    pub fn with_friend_here(self, name: &str) -> Self {
        Self { other_side: OtherSide::FriendHere { name: name.into(), first_fleet: None }, ..self }
    }

    pub fn for_a_friend(self) -> Self {
        self.addressed(Addressing::default())
    }

    pub(in crate::app) fn addressed(self, addressing: Addressing) -> Self {
        Self { other_side: OtherSide::FriendAway(addressing), ..self.settled(Topic::Name) }
    }

    /// Settles whichever of these answers are given beforehand, so that they are not asked for.
    pub fn given(mut self, name: Option<Name>, placing: Option<Placing>) -> Self {
        if let Some(name) = name {
            self = Self { name: name.to_string(), ..self.settled(Topic::Name) };
        }
        if let Some(placing) = placing {
            self = Self { placing, was_placing_ordered: true, ..self.settled(Topic::Placing) };
        }
        self
    }

    pub(in crate::app) fn settled(mut self, topic: Topic) -> Self {
        self.open.retain(|&open| open != topic);
        self
    }

    /// Takes the answers as they stand, unless they clash.
    pub fn answered(self) -> Self {
        if self.clash.is_some() {
            return self;
        }
        let terms = match self.terms {
            AnyGame::Battleship(terms) if terms.is_solo() => AnyGame::Battleship(terms.alone()),
            other => other,
        };
        Self { name: self.name.trim().into(), terms, ..self.asking(&[]) }
    }

    /// What a player must be told who chose rules with turns, and then to play alone.
    pub fn turns_dropped(&self) -> Option<&'static str> {
        match self.terms {
            AnyGame::Battleship(terms) if terms.is_solo() => terms.lost_alone(),
            _ => None,
        }
    }

    pub fn handed_over(self) -> Self {
        Self { is_handed_over: true, ..self }
    }

    /// Only what the computer would deal by chance can come from a seed.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn can_be_seeded(&self) -> bool {
        matches!((&self.other_side, &self.source), (OtherSide::Computer, Source::Random))
    }

    pub fn is_for_a_friend_away(&self) -> bool {
        matches!(self.other_side, OtherSide::FriendAway(_))
    }

    /// The friend whom a challenge is for, if it is for one.
    pub fn addressee(&self) -> Option<&Name> {
        if let OtherSide::FriendAway(addressing) = &self.other_side {
            addressing.to.as_ref()
        } else {
            None
        }
    }

    pub fn is_overview(&self) -> bool {
        self.is_overview
    }

    pub fn with_secret(self, secret: Code) -> Self {
        Self { secret: Some(secret), ..self }
    }

    /// After the first of two people, the second is asked how to place.
    pub fn with_fleet(mut self, fleet: Fleet) -> Self {
        match &mut self.other_side {
            OtherSide::FriendHere { first_fleet: first @ None, .. } => {
                (*first, self.is_handed_over) = (Some(fleet), false);
                if self.was_placing_ordered { self } else { self.asking(&[Topic::Placing]) }
            }
            _ => Self { fleet: Some(fleet), ..self },
        }
    }

    pub fn terms(&self) -> AnyTerms {
        self.terms
    }

    pub fn first_half(&self) -> Option<&GameId> {
        self.first_half.as_ref()
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub(in crate::app) fn is_second_fleet(&self) -> bool {
        matches!(self.other_side, OtherSide::FriendHere { first_fleet: Some(_), .. })
    }

    /// Who must look away from the step that is next. The first questions are for both.
    pub fn handover(&self) -> Option<Handover> {
        self.players().filter(|_| self.open.is_empty() || self.is_second_fleet())
    }

    pub(in crate::app) fn players(&self) -> Option<Handover> {
        if let Source::Duel(duel) = &self.source {
            return Some(Handover { hider: duel.maker.clone(), seeker: duel.breaker.clone() });
        }
        let OtherSide::FriendHere { name, .. } = &self.other_side else { return None };
        let friend = name.parse().or_else(|_| FRIEND.parse()).unwrap_or_default();
        let own = self.name.parse().unwrap_or_default();
        Some(match self.terms {
            AnyGame::Battleship(_) if !self.is_second_fleet() => {
                Handover { hider: own, seeker: friend }
            }
            _ => Handover { hider: friend, seeker: own },
        })
    }
}

impl Summary {
    /// Another game like this one, on a new deal.
    pub fn again(&self) -> Option<NewGame> {
        let new = NewGame::new(self.terms)
            .ok()?
            .given(Some(self.player.clone().unwrap_or_default()), None);
        // The second half of a duel has its players the other way round.
        if let Some(duel) = self.duel().filter(|duel| duel.second_half) {
            return Some(
                new.given(Some(duel.maker.clone()), None)
                    .with_friend_here(&duel.breaker.to_string()),
            );
        }
        Some(match &self.friend {
            // A rematch asks nothing: each player is shown a fleet to take or to change.
            Some(friend) => new.with_friend_here(&friend.to_string()).settled(Topic::Placing),
            None => new,
        })
    }
}
