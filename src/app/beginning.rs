//! The one way in which a game begins. A front end asks [`App::begin`] what is missing, supplies it,
//! and asks again.

use anyhow::{Result, ensure};

use super::daily::Daily;
use super::new_game::Topic;
use super::new_game::{Handover, NewGame, OtherSide, Placing};
use super::placing::FleetDraft;
use super::{Activity, App, GameKind};
use crate::games::battleship::{self, Fleet, Level, Memory, Setup};
use crate::games::{AnyGame, Battleship, Mastermind, mastermind, with_game};
use crate::saves::{
    COMPUTER_FLEET_DICE, Duel, Header, Outline, SECRET_DICE, Saved, Source, share_code,
};
use crate::util::dice::Dice;

pub enum Step {
    /// Put [`NewGame::questions`], and go on with [`NewGame::answered`].
    Ask,
    /// Take a secret under these rules, unseen, and go on with [`NewGame::with_secret`].
    TypeSecret(mastermind::Rules),
    /// Finish this fleet, and go on with [`NewGame::with_fleet`].
    PlaceFleet(Box<FleetDraft>),
    /// The game is saved, and this plays it.
    Begun(Activity),
    /// The share code of a challenge.
    Send(String),
}

impl App {
    /// Makes the last answers the defaults of the open questions. That is for a person: a script
    /// must get the same defaults on every run.
    pub fn recall(&self, new: &mut NewGame) {
        let index = (!new.open.is_empty()).then(|| self.index().ok()).flatten().unwrap_or_default();
        let recent = || index.sound().map(|(_, game)| game);
        if new.open.contains(&Topic::Name) {
            // The second half of a duel is the friend's, and a share code may be anyone's.
            let is_own = |game: &&Outline| {
                game.duel.is_none_or(|(_, is_second)| !is_second) && !game.is_retry
            };
            new.name = recent()
                .filter(is_own)
                .find_map(|game| game.player.clone())
                .unwrap_or_default()
                .to_string();
        }
        // The rules of a daily were not chosen.
        let kind = GameKind::of(&new.terms);
        let is_alike = |old: &&Outline| {
            old.daily().is_none() && old.friend.is_none() && GameKind::of(&old.terms) == kind
        };
        let last = || recent().find(is_alike).map(|old| old.terms);
        if new.open.contains(&Topic::Pegs) || new.open.contains(&Topic::Fleet) {
            new.terms = last().filter(|&terms| NewGame::new(terms).is_ok()).unwrap_or(new.terms);
        } else if new.open.contains(&Topic::Opponent)
            && let (AnyGame::Battleship(terms), Some(AnyGame::Battleship(last))) =
                (&mut new.terms, last())
        {
            terms.level = last.level;
        }
    }

    /// Says what is missing from a new game; or if nothing is, saves it.
    pub fn begin(&self, new: &NewGame) -> Result<Step> {
        let mut source = new.source.clone();
        if let Source::Daily { date, late } = source {
            match self.daily_so_far(date, new.terms)? {
                Daily::Begun(id) => return Ok(Step::Begun(Activity::Revisit(id))),
                Daily::Known(why) if !late => source = Source::KnownDaily { date, why },
                Daily::Known(_) | Daily::Fresh => {}
            }
        }
        if !new.open.is_empty() {
            return Ok(Step::Ask);
        }
        if let Some(Handover { hider, seeker }) = new.players() {
            ensure!(
                hider != seeker,
                "both players are called {hider}, and a score needs two names"
            );
            if let (OtherSide::FriendHere { .. }, AnyGame::Mastermind(_)) =
                (&new.other_side, new.terms)
            {
                let id = self.fresh_dice().roll();
                source =
                    Source::Duel(Duel { id, breaker: seeker, maker: hider, second_half: false });
            }
        }
        let made = match new.terms {
            AnyGame::Mastermind(terms) => self.make_mastermind(new, terms).map(AnyGame::Mastermind),
            AnyGame::Battleship(terms) => {
                self.make_battleship(new, terms)?.map(AnyGame::Battleship)
            }
        };
        let deal = match made {
            Err(missing) => return Ok(missing),
            Ok(game) if matches!(new.other_side, OtherSide::FriendAway) => {
                return Ok(Step::Send(with_game!(game, game => share_code::of_challenge(&game))));
            }
            Ok(game) => with_game!(game, game => game.deal(&mut self.fresh_dice())),
        };
        let header = Header::new(self.now(), source, None, deal);
        let id = self.history.create(header.text::<()>(&[])?.as_bytes(), None)?;
        self.mark(&id);
        Ok(Step::Begun(Activity::Play(id)))
    }

    /// Gives the game, or the step that is missing.
    fn make_mastermind(&self, new: &NewGame, terms: mastermind::Terms) -> Result<Mastermind, Step> {
        let secret = match (&new.other_side, new.secret) {
            (OtherSide::Sender(AnyGame::Mastermind(sent)), _) => *sent,
            (_, Some(typed)) => {
                terms.rules.admit(typed.pegs()).or(Err(Step::TypeSecret(terms.rules)))?
            }
            (OtherSide::Computer, _)
                if !matches!(new.source, Source::TypedSecret | Source::Duel(_)) =>
            {
                terms.rules.deal(&mut self.dice(new, SECRET_DICE))
            }
            _ => return Err(Step::TypeSecret(terms.rules)),
        };
        Ok(Mastermind::new(terms, secret))
    }

    /// Gives the game, or the step that is missing.
    fn make_battleship(
        &self,
        new: &NewGame,
        mut terms: battleship::Terms,
    ) -> Result<Result<Battleship, Step>> {
        let (rules, purpose) =
            (terms.rules, if new.is_second_fleet() { COMPUTER_FLEET_DICE } else { "player fleet" });
        let mut draft = FleetDraft::new(rules, self.dice(new, purpose));
        if terms.is_solo() {
            draft.fleet = Some(Fleet::NONE);
        } else if new.fleet.is_none() && new.placing == Placing::Auto {
            draft.shuffle()?;
        }
        let Some(placed) = new
            .fleet
            .clone()
            .or(draft.fleet.clone().filter(|_| new.was_placing_ordered || terms.is_solo()))
        else {
            return Ok(Err(Step::PlaceFleet(draft.into())));
        };
        let (player, computer) = match new.other_side.clone() {
            OtherSide::FriendHere { first_fleet: None, .. } => {
                return self.make_battleship(&new.clone().with_fleet(placed), terms);
            }
            OtherSide::FriendHere { first_fleet: Some(first), .. } => (first, placed),
            OtherSide::FriendAway => (placed.clone(), placed),
            OtherSide::Sender(AnyGame::Battleship(sent)) => (placed, sent),
            _ => (placed, Fleet::deal(rules, &mut self.dice(new, COMPUTER_FLEET_DICE))),
        };
        let (name, friend) =
            (new.name.parse().unwrap_or_default(), new.players().map(|second| second.hider));
        terms.level = if friend.is_some() { Level::Human } else { terms.level };
        let memory = match terms.level {
            Level::Rival => Memory::of(&self.fleets_placed(&self.index()?, &name, rules)),
            _ => Memory::default(),
        };
        let opponent_seed = self.dice(new, "opponent").roll();
        Ok(Ok(Battleship::new(Setup {
            terms,
            name,
            friend,
            sender: None,
            player,
            computer,
            opponent_seed,
            memory,
        })))
    }

    /// All of a game's chance comes from one seed. What a seed deals is promised never to change.
    fn dice(&self, new: &NewGame, purpose: &str) -> Dice {
        match &new.source {
            Source::Seed(seed) => Dice::new(purpose, seed.to_string()),
            Source::Daily { date, .. } | Source::KnownDaily { date, .. } => {
                Dice::new(purpose, date.to_string())
            }
            _ => self.fresh_dice(),
        }
    }
}
