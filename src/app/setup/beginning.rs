//! The one way in which a game begins. A front end asks [`App::begin`] what is missing, supplies it,
//! and asks again.

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::new_game::{Addressing, Arrival, Handover, NewGame, OtherSide};
use super::placing::FleetDraft;
use super::settings::Placing;
use crate::app::history::Daily;
use crate::app::host::App;
use crate::games::battleship::{self, Fleet, Level, Memory, Setup};
use crate::games::{AnyGame, Battleship, Mastermind, mastermind, with_game};
use crate::saves::share_code::Letter;
use crate::saves::{
    COMPUTER_FLEET_DICE, Duel, GameId, Header, SECRET_DICE, Saved, SecretOrigin, Source, share_code,
};
use crate::util::dice::Dice;
use crate::util::plain::Name;

pub enum SetupStep {
    /// Put [`NewGame::questions`], and go on with [`NewGame::answered`].
    Ask,
    /// Take a secret under these rules, unseen, and go on with [`NewGame::with_secret`].
    TypeSecret(mastermind::Rules),
    /// Have the other of two people look away, and go on with [`NewGame::handed_over`].
    HandOver,
    /// Finish this fleet, and go on with [`NewGame::with_fleet`].
    PlaceFleet(Box<FleetDraft>),
    /// The game is saved.
    Begun(GameId, Arrival),
    /// The challenge is kept, so that its answer will be known, and this is its share code.
    Send(String),
}

impl App {
    /// Makes a new game the puzzle of a date, by default today's. It is practice once that date has passed.
    pub fn daily(&self, new: NewGame, date: Option<Date>) -> Result<NewGame> {
        let date = self.date_of_daily(date)?;
        Ok(new.dealt_by(Source::Daily { date, late: date < self.date() }))
    }

    /// Says what is missing from a new game; or if nothing is, saves it.
    pub fn begin(&self, new: &NewGame) -> Result<SetupStep> {
        let mut source = new.source.clone();
        if let Source::Daily { date, late } = source {
            match self.daily_so_far(date, new.terms)? {
                Daily::Begun(id) => {
                    return Ok(SetupStep::Begun(
                        id,
                        Arrival { was_begun: true, ..new.arrival.clone() },
                    ));
                }
                Daily::Known(why) if !late => source = Source::KnownDaily { date, why },
                Daily::Known(_) | Daily::Fresh => {}
            }
        }
        let shows_a_fleet = matches!(new.terms, AnyGame::Battleship(_))
            && !(new.was_placing_ordered && new.placing == Placing::Auto);
        if shows_a_fleet && !new.is_handed_over && new.fleet.is_none() && new.handover().is_some() {
            return Ok(SetupStep::HandOver);
        } else if !new.open.is_empty() {
            return Ok(SetupStep::Ask);
        }
        if let Some(Handover { hider, seeker }) = new.players() {
            ensure!(
                hider != seeker,
                "both players are called {hider}, and a score needs two names"
            );
            source = if matches!(source, Source::Seed(_)) { Source::Random } else { source };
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
            Ok(game) if let OtherSide::FriendAway(addressing) = &new.other_side => {
                return self.set_challenge(&game, &new.name, addressing).map(SetupStep::Send);
            }
            Ok(game) => with_game!(game, game => game.deal(&mut self.fresh_dice())),
        };
        let header = Header::new(self.now(), source, None, deal)
            .with_root(new.root)
            .with_sender(new.sender.clone());
        let id = self.history.create(header.text::<()>(&[])?.as_bytes(), None)?;
        self.leave_trace(&id);
        Ok(SetupStep::Begun(id, new.arrival.clone()))
    }

    fn set_challenge(
        &self,
        game: &AnyGame<Mastermind, Battleship>,
        name: &str,
        Addressing { to, answer, closes_round, is_name_new }: &Addressing,
    ) -> Result<String> {
        let given = name.parse().ok().and_then(Name::if_given);
        if *is_name_new && given.is_some() {
            self.set_name(name)?;
        }
        let from = given.or_else(|| self.name());
        let answer = answer.as_ref().map(|game| self.own_letter(game, from.clone()));
        let answer = answer.transpose()?.unwrap_or_default();
        // Both parts carry one name, and an answer may have been given one when it was opened.
        let from = from.or_else(|| answer.share_code().decode().ok()?.from);
        let root = SecretOrigin::of(&self.fresh_dice().roll().to_string());
        let challenge =
            Some(with_game!(game, game => share_code::of_challenge(game, from.as_ref(), root)));
        // A secret that another had set is only a game that both have played.
        let is_answer =
            answer.is_answer && answer.to.as_ref().map(Name::key) == to.as_ref().map(Name::key);
        let code =
            Letter { to: to.clone(), is_answer, challenge, closes_round: *closes_round, ..answer }
                .share_code();
        self.history.keep_challenge(&code, self.now()).map(|()| code.word())
    }

    /// Gives the game, or the step that is missing.
    fn make_mastermind(
        &self,
        new: &NewGame,
        terms: mastermind::Terms,
    ) -> Result<Mastermind, SetupStep> {
        let secret = match (&new.other_side, new.secret) {
            (OtherSide::Sender(AnyGame::Mastermind(sent)), _) => *sent,
            (_, Some(typed)) => {
                terms.rules.admit(typed.pegs()).or(Err(SetupStep::TypeSecret(terms.rules)))?
            }
            (OtherSide::Computer, _)
                if !matches!(new.source, Source::TypedSecret | Source::Duel(_)) =>
            {
                terms.rules.deal(&mut self.dice(new, SECRET_DICE))
            }
            _ => return Err(SetupStep::TypeSecret(terms.rules)),
        };
        Ok(Mastermind::new(terms, secret))
    }

    /// Gives the game, or the step that is missing.
    fn make_battleship(
        &self,
        new: &NewGame,
        mut terms: battleship::Terms,
    ) -> Result<Result<Battleship, SetupStep>> {
        let rules = terms.rules;
        let mut draft = FleetDraft::new(rules, self.dice(new, "player fleet"));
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
            return Ok(Err(SetupStep::PlaceFleet(draft.into())));
        };
        let (player, computer) = match new.other_side.clone() {
            OtherSide::FriendHere { first_fleet: None, .. } => {
                return self.make_battleship(&new.clone().with_fleet(placed), terms);
            }
            OtherSide::FriendHere { first_fleet: Some(first), .. } => (first, placed),
            OtherSide::FriendAway(_) => (placed.clone(), placed),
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
            // Either of two people could work out the other's fleet from a seed.
            _ if new.players().is_some() => self.fresh_dice(),
            Source::Seed(seed) => Dice::new(purpose, seed.to_string()),
            Source::Daily { date, .. } | Source::KnownDaily { date, .. } => {
                Dice::new(purpose, date.to_string())
            }
            _ => self.fresh_dice(),
        }
    }
}
